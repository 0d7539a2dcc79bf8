"""The calculator is open to all, so its work must grow only in step with what it is given."""

import sys

import pytest
from pydantic import ValidationError

from referee.games.luna_capital import GAME

SCORE = GAME.calculators["score"]


def steps(given):
    """How many lines of Python one calculation runs."""
    SCORE.run(given)
    lines, before = 0, sys.gettrace()

    def trace(*_):
        nonlocal lines
        lines += 1
        return trace

    sys.settrace(trace)
    try:
        SCORE.run(given)
    finally:
        sys.settrace(before)
    return lines


@pytest.mark.parametrize("gap", [1, 2])
@pytest.mark.parametrize(
    "tile",
    [
        {"tile": "hab_mod", "shows": "hab_mod"},
        {"tile": "residential_complex", "shows": "residential_complex"},
        {"tile": "water"},
    ],
)
def test_ten_times_the_sites_are_at_most_ten_times_the_work(tile, gap):
    few, many = (
        steps({"players": [{"sites": [{"x": gap * x, "y": 0, **tile} for x in range(sites)]}]})
        for sites in (40, 400)
    )
    assert many <= 10 * few


@pytest.mark.parametrize(
    ("adapter", "given"),
    [
        (SCORE.adapter, lambda bad: {"players": [{"sites": bad}]}),
        (SCORE.adapter, lambda bad: {"players": [{"sites": [each]} for each in bad]}),
        (GAME.commands, lambda bad: {"type": "use_sponsor", "player": 0, "sites": bad}),
        (GAME.commands, lambda bad: {"type": "correct_concessions", "concessions": bad}),
        (GAME.setups, lambda bad: {"players": bad}),
    ],
)
def test_a_long_bad_list_is_refused_at_its_first_item(adapter, given):
    with pytest.raises(ValidationError) as refusal:
        adapter.validate_python(given([{}] * 5000))
    # A site lacks its tile, x and y.
    assert refusal.value.error_count() <= 3
