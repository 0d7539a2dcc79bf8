"""Advice against brute force. Paying is checked so in rules/test_payment.py."""

from copy import copy
from itertools import product
from random import Random

import pytest

from referee.games.galileo.calculators.advice import grand_inquisitor_cost, moon_offers, persuading
from tests.games.galileo.tables import COLUMNS, SUBJECTS, Galileo, figures

# The rules page's figures again, so that the brute force shares nothing with the program.
TRACK = [-10, -7, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8, 10]
INTERROGATION = {False: [-4, -2, -1, 1], True: [-5, -3, -2, -1, 1]}
AT_THE_END = {False: [-8, -4, -2, 1], True: [-10, -6, -4, -2, 1]}
WITH_INQUISITORS = ("inquisitors", *SUBJECTS[1:])


def by_the_rules(before, spaces, *, bruno, reputation, row, overshoot, interrogated=True):
    """The interrogation's total, and all the points that depend on the cellar."""
    rightmost, total, points = len(AT_THE_END[bruno]), 0, 0
    for figure, space in zip(before, spaces, strict=True):
        points += 3 * (bruno and figure.space < space == rightmost)
        if figure.grand and space == rightmost:
            points += 4
        else:
            total += INTERROGATION[bruno][space - 1] * (1 + figure.grand)
            points += AT_THE_END[bruno][space - 1] + row
    at = start = TRACK.index(reputation)
    pushed = 0
    for _ in range(abs(total) * interrogated):
        step = 1 if total > 0 else -1
        if 0 <= at + step < len(TRACK):
            at += step
        elif at == start or overshoot == "score":
            pushed = 2 * step
    return total, points + TRACK[at] + pushed


@pytest.mark.parametrize("seed", range(150))
def test_persuading_against_brute_force(seed):
    random = Random(seed)
    bruno, due, persuades = random.random() < 0.4, random.random() < 0.3, random.randint(1, 6)
    places = ["1", "2", "3", "4", "G1", "G2", "G3", *(["5", "G4"] * bruno)]
    cellar = " ".join([random.choice(("2", "G3")), *random.choices(places, k=random.randint(0, 4))])
    table = {
        "reputation": random.choice([-10, 10, *TRACK]),
        "row": random.randint(0, 4),
        "overshoot": random.choice(("stop", "score")),
    }
    options = {"astronomers": ["Bruno"] * bruno, "rulings": {"overshoot": table["overshoot"]}}
    game = Galileo(luna=True, subjects=WITH_INQUISITORS, **options)
    if due:
        game.set(cellar="1").act("persuade", space=1)
    game.set(cellar=cellar, reputation=table["reputation"], rows={"inquisitors": table["row"]})

    before = figures(cellar)
    start = [figure.space for figure in before]
    _, untouched = by_the_rules(before, start, bruno=bruno, interrogated=due, **table)
    outcomes = [
        by_the_rules(before, spaces, bruno=bruno, **table)
        for spaces in product(*(range(space, 5 + bruno) for space in start))
        if 1 <= sum(spaces) - sum(start) <= persuades
    ]
    outcomes = [(total, points - untouched) for total, points in outcomes]

    advice = persuading(game.state, game.box, 0, persuades)
    now, at_the_end = advice.for_interrogation, advice.for_final_score
    assert (now.interrogation.total, now.gain) == max(outcomes)
    assert (at_the_end.interrogation.total, at_the_end.gain) == max(outcomes, key=lambda each: each[::-1])
    assert advice.loses_points == all(gain < 0 for _, gain in outcomes)
    for plan in (now, at_the_end):
        played = copy(game)
        for move in plan.moves:
            played.act("persuade", space=move.space, grand=move.grand)
        assert (played.ada.cellar, len(plan.moves) <= persuades) == (plan.after, True)


@pytest.mark.parametrize(
    ("reputation", "gain", "warns"), [(0, 4 - 10, True), (-10, 4 - 2, False), (-3, -3, True)]
)
def test_persuading_warns_when_the_interrogation_costs_more_than_it_saves(reputation, gain, warns):
    game = Galileo().set(cellar="1 1", reputation=reputation)
    advice = persuading(game.state, game.box, 0, 1)
    assert (advice.for_final_score.gain, advice.loses_points) == (gain, warns)


def test_breaking_even_is_no_loss():
    game = Galileo().set(cellar="1 2 4", reputation=-1)
    advice = persuading(game.state, game.box, 0, 1)
    # −2 −2 +1 takes the token from −1 to −5, and the move saves 4.
    assert (advice.for_final_score.gain, advice.loses_points) == (0, False)


@pytest.mark.parametrize("cellar", ["", "4 4"])
def test_with_nobody_to_move_there_is_no_advice(cellar):
    game = Galileo().set(cellar=cellar)
    assert persuading(game.state, game.box, 0, 3) is None


def test_the_fullest_cellar_can_be_advised_on():
    game = Galileo(luna=True, astronomers=["Bruno"]).set(cellar="1 2 3 4 " * 8 + "G1 G2 G3 G4 " * 2)
    assert len(persuading(game.state, game.box, 0, 12).for_interrogation.moves) == 12


@pytest.mark.parametrize("seed", range(12))
def test_each_moon_offer_is_what_observing_that_tile_pays(seed):
    random = Random(seed)
    kinds = ("points", "comet", "upgrade", "inquisitor", "lecture", "constellation", "die")
    rewards = {
        numeral: [{kind: random.randint(1, 2)} for kind in random.sample(kinds, 5)]
        for numeral in ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    }
    rulings = {
        "moon_order": ("after", "before")[seed % 2],
        "basic_points": ("own", "own", "observer")[seed % 3],
    }
    game = Galileo(3, luna=True, box={"moon_rewards": rewards}, rulings=rulings)
    game.do("dividing_tile", tiles=COLUMNS[1]).do("dividing_tile", tiles=COLUMNS[2])
    for seat in range(3):
        counts = {
            name: random.randint(0, 5) for name in ("constellations", "book", "major_objects", "achievements")
        }
        cellar = " ".join(random.choices(["1", "2", "4", "G3"], k=3))
        game.set(seat, comets=random.randint(4, 7), upgrades=random.randint(3, 6), cellar=cellar, **counts)
        game.set(seat, rows={"library": random.randint(0, 4)})

    offers = moon_offers(game.state, game.box, 1)
    assert len(offers) == 9
    for offer in offers:
        played = copy(game).act("observe_moon", 1, tile=offer.numeral)
        while played.question:
            played.answer(subject="comets", number=0)
        ada, bo, cy = played.scores
        assert (offer.gain, offer.lead) == (bo, bo - max(ada, cy))


def test_an_unknown_reward_adds_nothing_to_an_offer():
    game = Galileo(luna=True, box={"moon_points": {"IV": 3}}).set(comets=2).set(1, comets=5)
    offers = moon_offers(game.state, game.box, 0)
    assert [(each.printed, each.gain, each.lead) for each in offers] == [
        (None, 4, -1),
        (3, 3, 3),
        (None, 0, 0),
    ]


def test_tychos_offer_leaves_out_the_reward_and_the_grand_inquisitor():
    box = {"moon_rewards": {"VII": [{"inquisitor": 1}, {"points": 1}]}}
    game = Galileo(1, luna=True, box=box, rulings={"moon_order": "before"}).set(1, cellar="1")
    assert moon_offers(game.state, game.box, 1)[2].gain == 2 + 1


@pytest.mark.parametrize(
    ("astronomer", "row", "cost"), [("Galileo", 0, -8), ("Bruno", 0, -10), ("Galileo", 3, -5)]
)
def test_what_a_grand_inquisitor_costs_if_never_persuaded(astronomer, row, cost):
    game = Galileo(luna=True, subjects=WITH_INQUISITORS, astronomers=[astronomer])
    assert grand_inquisitor_cost(game.set(cellar="2", rows={"inquisitors": row}).state, game.box, 0) == cost
