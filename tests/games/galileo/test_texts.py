"""The answers, checklist, player aid and teaching cards, away from a table and at one."""

import re

import pytest

from referee.core.answers import TERM, answers, plain
from referee.core.box import Box
from referee.core.texts import worded
from referee.games.galileo import GAME
from referee.games.galileo.rules import cellar, deck, moon, objectives
from referee.games.galileo.rules.position import REPUTATION_TRACK, SUBJECTS
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import names
from tests.games.galileo.tables import KNOWN_DECK, NAMES
from tests.support.rules import Played

ASTRONOMERS = ["Galileo", "Kepler", "Copernicus", "Bruno"]


def table(players=2, **options):
    return Played(GAME, NAMES[:players], **options)


def said(game=None):
    found = answers(GAME, game.state, game.box) if game else answers(GAME, None, Box())
    return {each.id: plain(each.answer) for each in found}


def steps_of(game):
    steps = GAME.checklist(game.state, game.box)
    assert len({step.id for step in steps}) == len(steps), "ticks are kept by id"
    return {step.id: f"{step.text}. {step.detail}" for step in steps}


def checklist(players=2, layout="table", **options):
    return steps_of(table(players, mode="checklist", layout=layout, **options))


def text_of(cards, game, seat=None):
    cards = worded(cards, GAME.facts(game.state, game.box, seat))
    return " ".join(
        text for card in cards for text in (card.title, card.text, *(item.text for item in card.items))
    )


def numbers(text):
    return [int(each.replace("−", "-")) for each in re.findall(r"−?\d+", text)]


@pytest.mark.parametrize(
    ("answer", "figures"),
    [
        ("cellar-values", [*cellar.ORDINARY.interrogation, *cellar.ORDINARY.final]),
        ("bruno-cellar", [*cellar.BRUNO.interrogation, *cellar.BRUNO.final]),
        ("track-spaces", [*REPUTATION_TRACK, -3, -5]),
        ("track-end", [cellar.TRACK_END_POINTS] * 2),
        ("objective", [objectives.FIRST_POINTS, objectives.LATER_POINTS]),
        ("objective-list", list(objectives.SUBJECT_GOALS.values())),
        ("moon-cost", [moon.FIRST_COST, 1, moon.LAST_COST]),
        ("moon-goal", [objectives.MOON_POINTS, objectives.MOON_ICONS]),
        ("deck", [1, 2, *deck.TIERS[2], 3, *deck.TIERS[3], 4, *deck.TIERS[4]]),
        (
            "grand-double",
            [2 * value for each in (cellar.ORDINARY, cellar.BRUNO) for value in each.interrogation[:-1]],
        ),
        ("scoring-books", [4, 2]),
        ("scoring-comets", [2, 1]),
    ],
)
def test_an_answers_figures_are_the_rules(answer, figures):
    assert numbers(said()[answer]) == figures


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_phases_begin_where_the_answer_says(players):
    second, third = (deck.phase_begins(phase, players, Rulings()) for phase in (2, 3))
    assert f"{second} and {third} " in said()["phase-draws"]


@pytest.mark.parametrize(("ruling", "phases"), [("uncovered", (4, 10)), ("drawn", (5, 11))])
def test_at_a_table_the_phases_follow_its_players_and_its_ruling(ruling, phases):
    game = table(3, luna=True, rulings={"dividing_tile": ruling})
    assert numbers(said(game)["phase-draws"]) == [2, phases[0], 3, phases[1], 15]


def test_a_table_says_which_parts_it_plays_without():
    absent = {"no-luna", "no-tycho"}
    assert absent <= said(table()).keys()
    assert not absent & (said(table(1, luna=True)).keys() | said().keys())


def test_answers_follow_the_expansion_and_the_rival():
    optional = {"moon-cost", "moon_order", "tycho-turn", "tycho_tie", "tycho-grand"}
    assert optional <= said().keys()
    assert optional & said(table()).keys() == set()
    assert optional & said(table(luna=True)).keys() == {"moon-cost", "moon_order"}
    assert optional & said(table(1)).keys() == {"tycho-turn", "tycho_tie"}


def test_answers_follow_the_tables_astronomers():
    abilities = {name.lower() for name in ASTRONOMERS}
    chosen = said(table(astronomers=["Bruno", "Kepler"]))
    assert abilities & chosen.keys() == {"bruno", "kepler"}
    assert f"Bruno ({NAMES[0]})" in chosen["astronomers-tonight"]
    assert abilities & said(table(side="basic")).keys() == set()
    assert abilities <= said(table()).keys(), "an astronomer who is not named may be any"


def test_answers_follow_the_bonus_boards_side():
    game = table(luna=True)
    assert {"bonus-1a", "bonus-1b"} & said(game).keys() == {f"bonus-1{game.state.bonus_side.lower()}"}


def test_answers_follow_the_owners_box():
    box = {"moon_rewards": {"IV": [{"points": 5}]}, "astronomers": {"Zoë": "Two more dice"}}
    found = said(table(luna=True, box=box))
    assert "5 VP" in found["moon-tile-4"]
    assert "printed" in found["moon-tile-5"]
    assert "Two more dice" in found["luna-astronomer-1"]


@pytest.mark.parametrize("luna", [False, True])
@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("layout", ["deal", "table"])
def test_every_term_at_a_table_leads_to_one_of_its_answers(players, luna, layout):
    game = table(players, luna=luna, layout=layout, astronomers=ASTRONOMERS[:players])
    texts = [each.answer for each in answers(GAME, game.state, game.box)]
    texts += [text_of(GAME.texts.aid, game, 0), text_of(GAME.texts.cards, game)]
    assert {target for _words, target in TERM.findall(" ".join(texts))} <= said(game).keys()


def test_the_cards_show_tonights_deal():
    game = table(luna=True)
    cards, state = text_of(GAME.texts.cards, game), game.state
    for subject in SUBJECTS:
        assert (f"{names.SUBJECTS[subject]}: " in cards) == (subject in state.subjects)
        assert (str(names.OBJECTIVES[subject]) in cards) == (subject not in state.subjects)
    for numeral, tile in zip(("I", "IV", "VII"), state.scoring, strict=True):
        assert f"{numeral}: {names.SCORING[tile]}" in cards


def test_subjects_that_the_table_has_not_named_are_not_guessed():
    game = table(layout="table")
    assert "subjects-tonight" not in said(game)
    game.do("lay_out", subjects=["comets", "library", "upgrades", "inquisitors"])
    assert "Comets, Library, Upgrades, Inquisitors" in said(game)["subjects-tonight"]


def test_the_aid_shows_only_its_own_seats_astronomer():
    aid = text_of(GAME.texts.aid, table(astronomers=["Bruno", "Kepler"]), seat=1)
    assert ("Kepler" in aid, "Bruno" in aid) == (True, False)


@pytest.mark.parametrize(
    ("players", "from_the_bottom", "left"),
    [(1, [4, 5, 9], 12), (2, [4, 5, 9], 12), (3, [5, 6, 10], 15), (4, [6, 7, 12], 19)],
)
def test_the_deck_fits_the_players(players, from_the_bottom, left):
    steps = checklist(players)
    assert numbers(steps["deck"] + steps["deck-2"] + steps["deck-1"]) == from_the_bottom
    assert numbers(steps["display"]) == [left]


def test_the_checklist_runs_in_the_order_that_hands_work():
    order = list(checklist(luna=True))
    assert order[:2] == ["luna-pieces", "board"]
    assert order[order.index("deck") :][:6] == [
        "deck",
        "dividing",
        "deck-2",
        "dividing-2",
        "deck-1",
        "display",
    ]


def test_luna_has_steps_only_when_it_is_played():
    assert not re.search("Luna|Moon|Dividing", " ".join(checklist(1).values()))
    assert ["comet-book" in checklist(players, luna=True) for players in (2, 3)] == [True, False]


def test_astronomers_bring_their_pieces_on_the_ability_side_only():
    steps = checklist(4, astronomers=ASTRONOMERS)
    assert steps.keys() - checklist(4).keys() == {"kepler-1", "copernicus-2", "bruno-3"}
    assert "Kepler" not in " ".join(checklist(4, astronomers=ASTRONOMERS, side="basic").values())


def test_a_luna_astronomer_shows_the_owners_note():
    steps = checklist(luna=True, astronomers=["Zoë"], box={"astronomers": {"Zoë": "Two more dice"}})
    assert "Two more dice" in steps["astronomer-0"]


def test_what_the_app_dealt_is_named():
    game = table(1, luna=True)
    steps, state = steps_of(game), game.state
    assert ", ".join(str(names.SUBJECTS[each]) for each in state.subjects) in steps["subjects"]
    assert f"side {state.bonus_side}" in steps["bonus"]
    assert tuple(numbers(steps["tycho-row"])) == state.tycho.row
    for tile, numeral in zip(state.scoring, ("I", "IV", "VII"), strict=True):
        assert f"{names.SCORING[tile]} ({numeral})" in steps["scoring"]


def test_what_the_table_lays_out_is_not_named():
    steps = checklist(1, luna=True)
    assert {"subjects-shuffled", "scoring-shuffled", "bonus-random", "tycho-any-row"} <= steps.keys()
    assert not {"subjects", "scoring", "bonus", "tycho-row"} & steps.keys()


def test_the_moons_square_is_marked_until_the_owner_has_confirmed_it():
    box = {"moon": {"columns": ["I", "IV", "VII", "II", "V", "VIII", "III", "VI", "IX"]}}
    assert "unconfirmed" in checklist(luna=True)["moon"]
    assert "unconfirmed" not in " ".join(checklist(luna=True, box=box).values())


def test_tycho_is_set_up_only_in_a_solo_game_and_his_tiles_only_where_they_are_used():
    assert not [each for each in checklist(2) if each.startswith("tycho")]
    assert "Shuffle" in checklist(1)["tycho-movement"]
    assert "Easy" in checklist(1, box=KNOWN_DECK, difficulty="Easy")["tycho-drawn"]
    practice = checklist(1, tiles="practice")
    assert "not the printed tiles" in practice["tycho-practice"]
    assert "tycho-any-row" not in practice
