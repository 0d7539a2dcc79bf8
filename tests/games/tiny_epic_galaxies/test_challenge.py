"""A finished solo game gives a friend the same mat, starting row and dice."""

from random import Random

import pytest

from referee.core.box import Box
from referee.games.tiny_epic_galaxies import GAME
from referee.games.tiny_epic_galaxies.rules.planets import PLANETS
from referee.tables.challenges import accept, challenge_of, read_challenge
from referee.tables.table import Actor
from tests.games.tiny_epic_galaxies import random_solo
from tests.support.routes import site_of
from tests.support.rules import Played

ROW = [{"planet": "Ours"}, {"planet": "Maia"}, {"points": 3}]
OURS = {"points": 4, "track": "economy", "advances": 4, "yields": "energy"}
BOX = {"planets": {"Ours": OURS, "Other": OURS}, "notes": {"solo": "Mine"}, "weapons": {"Secret": {}}}


def events(game):
    return [event for move in game.log for event in move]


def rolls(game):
    return [event.face for event in events(game) if event.type == "rogue_rolled"]


def play_on(game, random):
    """Plays to the end with no planet of the player's, so that only the Rogue's dice shape the game."""
    while not game.state.final:
        if game.question:
            game.answer(**random_solo.answer(random, game.state, game.box, game.question.type))
        else:
            game.do("end_turn", turn=game.state.turn)
    return game


def sent(dice):
    options = {"rogue_plays": True, "rogue": "hades", "rogue_dice": dice, "harder": True}
    game = Played(GAME, ["Ada"], seed=5, box=BOX, **options).answer(mat=random_solo.ASSUMED["hades"])
    for slot, planet in enumerate(ROW):
        game.do("deal", slot=slot, **planet)
    play_on(game, Random(1))
    return game, GAME.deal(events(game), game.state, game.box)


def taken(deal):
    own = {"rogue_mats": {"hades": {"dice": [1] * 5, "points": [0] * 5, "maximum": 9}}}
    return Played(GAME, ["Bo"], seed=5, box=own | dict(deal.entries), **deal.setup)


@pytest.mark.parametrize("dice", ["app", "table"])
def test_the_friend_has_the_same_mat_and_row(dice):
    game, deal = sent(dice)
    state = taken(deal).state
    assert (state.rogue.mat, state.rogue.figures, state.rogue.harder) == (
        "hades",
        game.state.rogue.figures,
        True,
    )
    assert [(slot.name, slot.planet.points) for slot in state.row[:3]] == [("Ours", 4), ("Maia", 5), ("", 3)]
    assert {name: list(entries) for name, entries in deal.entries.items()} == {
        "rogue_mats": ["hades"],
        "rogue_colonies": ["hades"],
        "planets": ["Ours"],
    }
    assert bool(deal.setup["rogue_rolls"]) == (dice == "table")


@pytest.mark.parametrize("dice", ["app", "table"])
def test_each_turn_brings_the_senders_dice_in_their_order(dice):
    def by_turn(game):
        marks = [
            vars(each).get("face", "|")
            for each in events(game)
            if each.type in ("rogue_rolled", "rogue_turn_began")
        ]
        return [turn.split() for turn in " ".join(marks).split("|")[1:]]

    game, deal = sent(dice)
    turns = list(zip(by_turn(game), by_turn(play_on(taken(deal), Random(2))), strict=False))
    assert len(turns) > 2
    for senders, friends in turns:
        both = min(len(senders), len(friends))
        assert both and senders[:both] == friends[:both]


def test_a_stored_game_gives_the_same_game_again_and_nothing_else_of_the_senders(app, api, client):
    tables, host = site_of(app).tables, Actor(host=True)
    *cards, second, third, fourth = ({"planet": name} for name in PLANETS)
    row = [{"planet": "Ours"}, second, third, fourth]

    def played(table):
        """Plays only the Rogue's turns, and fills each gap with the next of the same cards."""
        deck = iter(cards)
        while not (state := api.state(table.id))["final"]:
            if state["questions"]:
                api.answer(table.id, **next(deck))
            else:
                api.do(table.id, "end_turn", turn=state["turn"])
        return tables.get(table.id)

    def own(entries):
        assert client.patch(f"/api/boxes/{GAME.key}", json=entries).status_code == 200

    senders = BOX | {"rogue_colonies": {"artemis": [{"advance": 1}] * 5}}
    own(senders)
    options = {"players": ["Ada"], "rogue_plays": True, "expansion": True, "row": row}
    first = played(tables.start(GAME, options, host, seed=7))
    text = challenge_of(first, Box(senders)).model_dump_json()
    assert [word for word in ("Ada", "Other", "Mine", "Secret", first.id) if word in text] == ["Ada"]

    # By now the box is the friend's, and disagrees on all that the Rogue needs.
    own(
        {
            "planets": {"Ours": OURS | {"points": 9}},
            "rogue_mats": {"artemis": {"dice": [1] * 5, "points": [0] * 5, "maximum": 9}},
            "rogue_colonies": {"artemis": [{"lose_energy": 1}] * 5},
        }
    )
    again = played(accept(tables, read_challenge(tables, text), "Bo", host, None))
    assert again.state.expansion and len(again.moves) > 3
    assert again.moves[0].events[1:] == first.moves[0].events[1:]
    assert [move.events for move in again.moves[1:]] == [move.events for move in first.moves[1:]]


def test_a_discarded_planet_that_came_back_is_in_the_row_once():
    game = Played(GAME, ["Ada"], rogue_plays=True, row=[{"planet": "Gort"}])
    game.do("remove_planet", slot=0).do("deal", slot=1, planet="Gort")
    deal = GAME.deal(events(game), game.state, game.box)
    assert [slot.name for slot in taken(deal).state.row] == ["", "Gort", "", ""]


def test_the_seed_goes_on_where_the_rolls_run_out():
    def first_turn(**options):
        row = [{"planet": name} for name in ("Gort", "Maia", "Nibiru", "Gyore")]
        return rolls(
            Played(GAME, ["Bo"], seed=5, rogue_plays=True, row=row, **options).do("end_turn", turn=1)
        )

    assert first_turn(rogue_rolls=[["colony", "colony"]])[:5] == ["colony", "colony", *first_turn()[2:5]]


def test_the_next_game_forgets_the_challenge():
    game = taken(sent("table")[1])
    assert GAME.again(game.state, game.box).items() >= {"row": [], "rogue_rolls": []}.items()


def test_only_a_game_in_which_the_app_played_the_rogue_is_a_challenge():
    for game in (Played(GAME, ["Ada"]), Played(GAME, ["Ada"], mode="pad", rogue_plays=True), Played(GAME)):
        assert GAME.deal(events(game), game.state, game.box) is None
