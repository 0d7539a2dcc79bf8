from itertools import compress, product
from random import Random

import pytest

from referee.games.galileo.rules.payment import Die, Payment, fault, payments, shortfall

COLOURS = {"r": "red", "y": "yellow", "b": "blue"}
PAID_IN = {
    "moon": "ryb",
    "orange": "ry",
    "green": "yb",
    "purple": "rb",
    "red": "r",
    "yellow": "y",
    "blue": "b",
}


def dice(text):
    return tuple(Die(COLOURS[word[0]], int(word[1])) for word in text.split())


@pytest.mark.parametrize(
    ("cost", "target", "paid", "comets", "cause"),
    [
        (8, "orange", "r5 y2 r1", (), None),
        (5, "red", "r3 r1 r1", (), None),
        (5, "moon", "r6 y6 b6 b1", (), None),
        (6, "moon", "r1 y1 b1", (1, 2), None),
        (5, "moon", "r2 y1 b1", (2,), None),
        (8, "orange", "r5 y2 b1", (), "blue die"),
        (5, "moon", "r6 y6", (), "blue die"),
        (5, "moon", "r2 y1", (2,), "blue die"),
        (2, "red", "", (2,), "red die"),
        (6, "moon", "r2 y2 b1", (), "1 pip"),
        (9, "moon", "r2 y2", (), "5 pips"),
        (5, "moon", "r2 y2 b1", (1,), "not needed"),
        (5, "moon", "r1 y1 b1", (1, 2), "worth 1"),
    ],
)
def test_which_payments_are_legal(cost, target, paid, comets, cause):
    found = fault(Payment(dice(paid), comets), cost, target)
    assert found is None if cause is None else cause in found


def brute_force(cost, target, held, spotted):
    """Tries every way to pick up the pieces, straight from the wording of the rules."""

    def pays(some, helping):
        colours = {die.colour[0] for die in some}
        return colours == set(PAID_IN[target]) and sum(die.value for die in some) + sum(helping) >= cost

    def picks(pieces):
        return [sorted(compress(pieces, mask)) for mask in product((0, 1), repeat=len(pieces))]

    def less_one(pieces):
        return [pieces[:at] + pieces[at + 1 :] for at in range(len(pieces))]

    return {
        (tuple(some), tuple(helping))
        for some, helping in product(picks(held), picks(spotted))
        if pays(some, helping)
        and not any(pays(fewer, helping) for fewer in less_one(some))
        and not any(pays(some, fewer) for fewer in less_one(helping))
    }


@pytest.mark.parametrize("target", PAID_IN)
def test_payments_against_brute_force(target):
    random, payable = Random(target), 0
    for _ in range(200):
        colours = random.choices(PAID_IN[target] * 3 + "ryb", k=random.randint(0, 5))
        held = [Die(COLOURS[colour], random.randint(1, 6)) for colour in colours]
        spotted, cost = random.choices((1, 2), k=random.randint(0, 3)), random.randint(1, 13)
        found = payments(cost, target, held, spotted)
        assert sorted((p.dice, p.comets) for p in found) == sorted(brute_force(cost, target, held, spotted))
        lost = [sum(die.value for die in p.dice) + sum(p.comets) - cost for p in found]
        assert lost == sorted(lost)
        assert (shortfall(cost, target, held, spotted) is None) == bool(found)
        payable += bool(found)
    assert 20 < payable < 180


def test_the_shortfall_leaves_out_dice_of_other_colours():
    assert "2 pips" in shortfall(8, "orange", dice("r2 y3 b6"), (1,))
