"""The answers, checklist, player aid and teaching cards follow the table and the owner's box."""

import pytest

from referee.core.answers import answers, plain
from referee.core.box import Box
from referee.core.texts import worded
from referee.games.luna_capital import GAME
from tests.games.luna_capital.tables import table

CHECKED = {
    "tables": {"groups": [2, 4, 8], "fruit_sets": [6, 13]},
    "rates": {"hab_mods": 3, "complexes": 4},
    "sales_offices": {"points": {"by_count": [1, 4, 9]}},
    "meteorites": {"most": 12},
}


def answered(state=None, entries=None):
    return {each.id: each for each in answers(GAME, state, Box(entries or {}))}


def shown(cards, state=None, entries=None, seat=None):
    return worded(cards, GAME.facts(state, Box(entries or {}), seat))


def read(cards):
    parts = (part for card in cards for part in (card.title, card.text, *(item.text for item in card.items)))
    return " ".join(map(plain, parts))


def dealt():
    return table(promo=True, sponsors=["astroburger", "luna_taxis"]).state


@pytest.mark.parametrize(
    ("name", "published", "yours"),
    [
        ("group", "1, 3, 6, 10, 15, 20, 25, 30, 35, 40 points, for 1 to 10", "2, 4, 8 points, for 1 to 3"),
        ("group-limit", "It scores as 10", "It scores as 3"),
        ("fruit-sets", "5, 12, 22 points in all, for 1 to 3", "6, 13 points in all, for 1 to 2"),
        ("hab-mod", "2 VP for each", "3 VP for each"),
        ("complex", "1 VP for each", "4 VP for each"),
        ("sales-office", "2 VP each", "1, 4, 9"),
        ("meteorite", "10 VP for", "12 VP for"),
    ],
)
def test_a_point_value_is_unconfirmed_until_the_owner_has_entered_it(name, published, yours):
    before, after = answered()[name], answered(entries=CHECKED)[name]
    assert before.answer.startswith(published)
    assert after.answer.startswith(yours)
    assert (before.mark, after.mark) == ("unconfirmed", "box")


@pytest.mark.parametrize("cards", [GAME.texts.aid, GAME.texts.cards], ids=["aid", "teaching"])
def test_cards_call_the_values_unconfirmed_until_all_are_checked(cards):
    assert "values are unconfirmed" in read(shown(cards, entries=CHECKED | {"meteorites": {}}))
    checked = read(shown(cards, entries=CHECKED))
    assert "values are unconfirmed" not in checked
    assert "Sales offices score 1, 4, 9 in all" in checked
    assert "score 0 each" not in checked


@pytest.mark.parametrize("name", ["first-player", "no-room", "landing-pad", "hand-points", "tie-break"])
def test_what_the_known_rules_leave_open_is_sent_to_the_rulebook(name):
    assert (answered()[name].silent, answered()[name].mark) == (True, "box")


def test_the_cards_teach_the_sponsors_dealt_with_the_price_first():
    sponsors = shown(GAME.texts.cards, dealt())[6:]
    assert [card.title for card in sponsors] == ["Bo: LUNA Taxis", "Ada: Astroburger"]
    assert all(card.text.startswith("Once a game, discard one tile") for card in sponsors)


def test_all_four_sponsors_are_taught_until_the_deal_is_known():
    assert len(shown(GAME.texts.cards)) == 10
    assert len(shown(GAME.texts.cards, table(promo=True, deal=False).state)) == 10


def test_the_aid_of_a_seat_has_only_its_own_sponsor():
    aid = read(shown(GAME.texts.aid, dealt(), seat=1))
    assert "LUNA Taxis" in aid
    assert "Astroburger" not in aid


def test_the_base_game_leaves_the_promo_out():
    state = table().state
    assert "Sponsor" not in read(shown(GAME.texts.aid + GAME.texts.cards, state))
    assert not {"burger", "sponsor-price", "sponsor_site"} & set(answered(state))
    assert "no-promo" in answered(state)
    assert "no-promo" not in answered(dealt())


def test_the_meteorite_tie_follows_the_tables_ruling():
    state = table(rulings={"meteorite_tie": "split"}).state
    assert answered(state)["meteorite_tie"].answer.startswith("They split")


@pytest.mark.parametrize(
    ("players", "options", "extra"),
    [
        (4, {}, set()),
        (3, {"promo": True}, {"promo", "leave-out", "special"}),
        (1, {"promo": True, "deal": False}, {"promo", "board", "leave-out", "solo", "blind", "special"}),
    ],
)
def test_the_checklist_adds_steps_for_the_options(players, options, extra):
    steps = GAME.checklist(table(players, **options).state, Box())
    routine = ["sort", "cards", "deliveries", "marker", "concessions", "tokens", "sponsor"]
    assert [step.id for step in steps if step.routine] == routine
    assert {step.id for step in steps if not step.routine} == extra


def test_the_checklist_begins_with_the_promo_and_names_the_deal():
    steps = {step.id: step for step in GAME.checklist(dealt(), Box())}
    assert next(iter(steps)) == "promo"
    assert steps["sponsor"].detail == "Ada: Astroburger, Bo: LUNA Taxis"
