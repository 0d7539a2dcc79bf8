import re

import pytest

from referee.games.galileo import GAME
from referee.games.galileo.text import names
from tests.games.galileo.tables import KNOWN_DECK, NAMES
from tests.support.rules import Played


def steps_of(game):
    steps = GAME.checklist(game.state, game.box)
    assert len({step.id for step in steps}) == len(steps), "ticks are kept by id"
    return {step.id: f"{step.text}. {step.detail}" for step in steps}


def checklist(players=2, layout="table", **options):
    return steps_of(Played(GAME, NAMES[:players], mode="checklist", layout=layout, **options))


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


@pytest.mark.parametrize(
    ("players", "from_the_bottom", "left"),
    [(1, [4, 5, 9], 12), (2, [4, 5, 9], 12), (3, [5, 6, 10], 15), (4, [6, 7, 12], 19)],
)
def test_the_deck_fits_the_players(players, from_the_bottom, left):
    steps = checklist(players)
    assert (numbers(steps["deck"]), left in numbers(steps["display"])) == (from_the_bottom, True)


@pytest.mark.parametrize(
    ("players", "also"), [(1, {"comet-book", "tycho-tile-6"}), (2, {"comet-book"}), (3, set()), (4, set())]
)
def test_luna_adds_exactly_its_own_steps(players, also):
    base, luna = checklist(players).keys(), checklist(players, luna=True).keys()
    moon = {"moon", "scoring", "grand", "bonus", "observation", "moon-objective"}
    assert (base - luna, luna - base) == (set(), moon | {"dividing", "quadrants", "fifth-token"} | also)


def test_the_dividing_tiles_go_in_before_the_cards_are_dealt():
    order = list(checklist(luna=True))
    assert order.index("deck") < order.index("dividing") < order.index("display")


def test_astronomers_bring_their_pieces_on_the_ability_side_only():
    astronomers = ["Galileo", "Kepler", "Copernicus", "Bruno"]
    steps = checklist(4, astronomers=astronomers)
    assert "astronomer-0" not in steps
    for seat, piece in ((1, "Action tile"), (2, "Library tiles"), (3, "cellar tile")):
        assert piece in steps[f"astronomer-{seat}"]
    assert checklist(4, astronomers=astronomers, side="basic").keys() == checklist(4).keys()


def test_a_luna_astronomer_shows_the_owners_note():
    steps = checklist(luna=True, astronomers=["Zoë"], box={"astronomers": {"Zoë": "Two more dice"}})
    assert "Two more dice" in steps["astronomer-0"]


def test_what_the_app_dealt_is_named_and_no_face_down_tile_is():
    game = Played(GAME, ["Ada"], luna=True)
    steps, state = steps_of(game), game.state
    assert ", ".join(str(names.SUBJECTS[each]) for each in state.subjects) in steps["subjects"]
    assert f"side {state.bonus_side}" in steps["bonus"]
    assert tuple(numbers(steps["tycho-row"])) == state.rival.row
    for tile, numeral in zip(state.scoring, ("I", "IV", "VII"), strict=True):
        assert f"{names.SCORING[tile]} ({numeral})" in steps["scoring"]


def test_what_the_table_lays_out_is_not_named():
    steps = checklist(1, luna=True)
    assert ("Comets" in steps["subjects"], numbers(steps["tycho-row"]), "side A" in steps["bonus"]) == (
        False,
        [],
        False,
    )


def test_the_moons_square_is_marked_until_the_owner_has_confirmed_it():
    square = ["I", "IV", "VII", "II", "V", "VIII", "III", "VI", "IX"]
    assert "unconfirmed" in checklist(luna=True)["moon"]
    assert "unconfirmed" not in checklist(luna=True, box={"moon": {"columns": square}})["moon"]


def test_tycho_is_set_up_only_in_a_solo_game_and_his_tiles_only_where_they_are_used():
    assert not [each for each in checklist(2) if each.startswith("tycho")]
    assert "Shuffle" in checklist(1)["tycho-movement"]
    assert "Easy" in checklist(1, box=KNOWN_DECK, difficulty="Easy")["tycho-movement"]
    practice = checklist(1, tiles="practice")
    assert ("not the printed tiles" in practice["tycho-practice"], "tycho-row" in practice) == (True, False)
