"""A result links to the ruling that decided it."""

import pytest

from tests.games.galileo.tables import COLUMNS, Galileo, face, solo

ACHIEVEMENTS_FIRST = ("achievements", "comets", "books")


def grand_leaves(astronomer, space):
    game = Galileo(luna=True, astronomers=[astronomer]).set(cellar=f"G{space}")
    return game.act("persuade", space=space, grand=True)


def bruno_jumps(space):
    game = Galileo(luna=True, astronomers=["Bruno"]).do("lay_out", bonus_side="B").set(cellar=str(space))
    return game.act("bonus_space", space=5).answer(inquisitor={"space": space})


def tycho_persuades(reputation):
    return solo(face({"persuade": 1})).set(1, cellar="1", reputation=reputation).his_turn()


def payout(tile):
    return Galileo(luna=True, column=ACHIEVEMENTS_FIRST).act("observe_moon", tile=tile).answer()


def claim(moons):
    return Galileo(luna=True).set(moons=moons).act("claim", objective="observer")


@pytest.mark.parametrize(
    ("ruling", "decided", "otherwise"),
    [
        ("bruno_grand", lambda: grand_leaves("Bruno", 4), lambda: grand_leaves("Kepler", 3)),
        ("bruno_jump", lambda: bruno_jumps(2), lambda: bruno_jumps(3)),
        ("tycho_track_end", lambda: tycho_persuades(-10), lambda: tycho_persuades(0)),
        ("overshoot", lambda: tycho_persuades(-7), lambda: tycho_persuades(-5)),
        ("moon_achievement", lambda: payout("I"), lambda: payout("IV")),
        ("moon_is_major_object", lambda: claim(1), lambda: claim(0)),
        ("dividing_tile", lambda: Galileo(luna=True).do("dividing_tile", tiles=COLUMNS[1]), Galileo),
        (
            "tycho_moon_dice",
            lambda: solo(face({"observe_moon": 1}), luna=True).his_turn(),
            lambda: solo(luna=True).act("observe_moon", tile="I"),
        ),
    ],
)
def test_a_ruling_is_named_only_where_it_had_a_say(ruling, decided, otherwise):
    assert ruling in {line.rule for line in decided().lines()}
    assert ruling not in {line.rule for line in otherwise().lines()}
