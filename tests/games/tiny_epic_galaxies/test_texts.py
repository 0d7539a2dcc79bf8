"""The answers, checklist, player aid and teaching cards follow the rules, the table and the owner's box."""

import re

import pytest

from referee.core.answers import TERM, answers, plain
from referee.core.box import Box
from referee.core.texts import worded
from referee.core.wording import listed
from referee.games.tiny_epic_galaxies import GAME
from referee.games.tiny_epic_galaxies.rules import empire
from referee.games.tiny_epic_galaxies.rules.galaxy import GOAL
from referee.games.tiny_epic_galaxies.rules.planets import ADVANCES_BY_POINTS, PLANETS, row_length
from referee.games.tiny_epic_galaxies.rules.weapons import WEAPON_POINTS

TABLES = [(players, expansion) for players in (["Ada"], ["Ada", "Bo"]) for expansion in (False, True)]


def answered(state=None, entries=None):
    return {each.id: each for each in answers(GAME, state, Box(entries or {}))}


def said(name, state=None, entries=None):
    return plain(answered(state, entries)[name].answer)


def texts_of(cards, state, seat=None):
    shown = worded(cards, GAME.facts(state, Box(), seat))
    return [text for card in shown for text in (card.title, card.text, *(item.text for item in card.items))]


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def test_every_planet_has_an_answer_with_the_figures_of_its_card():
    found = answered()
    for name, card in PLANETS.items():
        answer = found[f"planet-{name.lower().replace(' ', '-')}"].answer
        figures = f"{card.points} VP, takes {card.advances} advances by {card.track.capitalize()}"
        assert answer.endswith(f"{figures} and yields {card.yields.capitalize()}.")


def test_a_planet_that_the_owner_corrected_keeps_its_action():
    card = {"points": 3, "advances": 4, "track": "economy", "yields": "energy"}
    assert said("planet-jakks", entries={"planets": {"Jakks": card}}) == (
        "Gain 1 culture. The planet is worth 3 VP, takes 4 advances by Economy and yields Energy."
    )


def test_a_planet_that_the_owner_added_gets_an_answer_of_its_own():
    answer = answered(entries={"planets": {"Zork": {"points": 4}}})["own-planet-1"]
    assert (answer.question, answer.mark) == ("Zork", "box")
    assert "4 VP" in answer.answer


def test_the_empire_table_has_the_figures_of_the_rules():
    table = next(topic.table for topic in GAME.texts.topics if topic.id == "empire")
    assert list(table[1:]) == [
        (str(level), str(each.price or "–"), str(each.points), str(each.dice), str(each.ships))
        for level, each in empire.LEVELS.items()
    ]


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("starting-resources", f"{empire.FIRST_ENERGY} energy and {empire.FIRST_CULTURE} culture"),
        ("cap", f"{empire.RESOURCE_CAP} of each"),
        ("game-end", f"{GOAL} VP or more"),
        ("weapon-reward", f"{WEAPON_POINTS} VP, and 1 energy"),
    ],
)
def test_an_answer_has_the_figures_of_the_rules(name, figures):
    assert figures in said(name)


def test_the_answers_on_levels_agree_with_the_empire():
    def levels_with(name, value):
        return [level for level, each in empire.LEVELS.items() if getattr(each, name) == value]

    levels = empire.LEVELS.values()
    assert numbers(said("upgrade")) == [each.price for each in levels if each.price]
    assert numbers(said("empire-points")) == [*(each.points for each in levels), 1, empire.TOP_LEVEL]
    assert numbers(said("dice-count")) == [
        figure
        for dice in sorted({each.dice for each in levels})
        for figure in (dice, *levels_with("dice", dice))
    ]
    more_ships = [levels_with("ships", ships)[0] for ships in (3, 4)]
    assert numbers(said("ship-count")) == numbers(said("starting-ships")) == more_ships
    more_dice = [levels_with("dice", dice)[0] for dice in (5, 6, 7)]
    assert numbers(said("upgrade-gain")) == [*more_dice, *more_ships]


@pytest.mark.parametrize(
    ("pattern", "figure"),
    [
        (r"(?:towards the|[Rr]each\w*|[Rr]ace to|race is to|after) (\d\d)\b", GOAL),
        (r"(?:hold|up to|maximum of|beyond) (\d)\b(?! VP)", empire.RESOURCE_CAP),
        (r"(?:destroy it for|weapon (?:counts|scores)|You (?:then )?gain) (\d) VP", WEAPON_POINTS),
    ],
)
def test_a_figure_is_the_same_wherever_it_is_said(pattern, figure):
    texts = [
        *(each.answer for each in answered().values()),
        *texts_of([*GAME.texts.aid, *GAME.texts.cards], None),
    ]
    assert set(re.findall(pattern, plain(" ".join(texts)))) == {str(figure)}


def test_the_row_is_as_long_as_the_answer_says():
    assert said("row").startswith("Four with one or two players, five with three, and six with four or five")
    assert [row_length(people) for people in range(1, 6)] == [4, 4, 5, 6, 6]


@pytest.mark.parametrize("name", ["first-player", "own-reroll", "move-limits", "die-yield", "solo-expansion"])
def test_what_the_known_rules_leave_open_is_sent_to_the_rulebook(name):
    assert answered()[name].silent


def test_track_lengths_are_those_of_the_planets():
    points, advances = listed(ADVANCES_BY_POINTS), listed(ADVANCES_BY_POINTS.values())
    assert f"worth {points} VP take {advances} advances" in said("track")


@pytest.mark.parametrize(("players", "expansion"), TABLES)
def test_a_table_has_only_its_own_rules_and_every_link_leads_to_one(start, players, expansion):
    state = start(players=players, expansion=expansion).state
    found, solo = answered(state), len(players) == 1
    assert ("exploit-weapon" in found, "no-expansion" in found) == (expansion, not expansion)
    assert ("rogue-turn" in found, "mission-hermit" in found) == (solo, not solo)
    cards = texts_of([*GAME.texts.aid, *GAME.texts.cards], state)
    texts = [*cards, *(each.answer for each in found.values())]
    assert {name for text in texts for _, name in TERM.findall(text)} <= found.keys()
    assert ("satellite" in " ".join(cards), "Rogue" in " ".join(cards)) == (expansion, solo)
    assert len(worded(GAME.texts.cards, GAME.facts(state, Box(), None))) <= 10


@pytest.mark.parametrize(
    ("name", "entries", "before", "after"),
    [
        ("satellite-levels", {"satellites": {"levels": [2, 3, 5]}}, "2, 4 and 6", "2, 3 and 5"),
        ("weapon-dice", {"weapon_dice": {"advance": "economy"}}, "Diplomacy or Economy:", "Economy: such"),
        ("mission-hermit", {"missions": {"hermit": {"points": 4, "tied": 1}}}, "scores 3 VP", "scores 4 VP"),
        ("solo-expansion", {"notes": {"solo": "It never exploits"}}, "no solo rule", "It never exploits"),
        (
            "figures-hades",
            {"rogue_mats": {"hades": {"dice": [6] * 5, "points": [0, 2, 4, 6, 9], "maximum": 4}}},
            "printed only there",
            "full at 4",
        ),
    ],
)
def test_an_answer_follows_the_owners_box(name, entries, before, after):
    assert before in said(name)
    assert after in said(name, entries=entries)
    assert answered(entries=entries)[name].mark == "box"


def test_a_weapon_in_the_box_gets_an_answer_of_its_own():
    entries = {"weapons": {"Big Laser": {"ability": "Gain 2 energy"}}}
    assert "Gain 2 energy" in said("known-weapon-1", entries=entries)


def test_only_artemis_has_confirmed_colony_actions():
    found = answered()
    assert (found["mat-artemis"].mark, found["mat-hades"].mark) == ("rulebook", "unconfirmed")
    assert "Level 3: It steals 2 culture" in found["mat-hades"].answer


def test_the_aid_gives_a_seat_the_price_of_its_next_level(start):
    assert "Level 2 costs 2 energy or 2 culture." in texts_of(GAME.texts.aid, start().state, seat=0)


def test_the_checklist_begins_with_the_expansion_and_has_a_mat_before_its_satellites(start):
    steps = [step.id for step in GAME.checklist(start().state, Box())]
    assert steps[0] == "expansion"
    assert steps.index("mat") < steps.index("satellites") < steps.index("planets") < steps.index("weapon")
