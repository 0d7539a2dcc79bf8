"""What is noted of a stored game when its format's fixtures are made, and compared ever after."""

from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"
EXPECTED = "expected.json"


def facts(tables, table_id):
    table = tables.get(table_id)
    standings = table.result.standings if table.result else ()
    return {
        "game": table.game.key,
        "mode": table.row.mode,
        "version": table.version,
        "moves": len(table.timeline.done),
        "can_redo": table.next_redo is not None,
        "ticks": table.ticks,
        "result": [[each.name, each.total, each.place] for each in standings],
        "state": table.game.public(table.state),
    }


def as_far_as(found, expected):
    """`found` without the fields that `expected` lacks, since a later version may have more."""
    if isinstance(found, dict) and isinstance(expected, dict) and expected:
        return {key: as_far_as(value, expected[key]) for key, value in found.items() if key in expected}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return [as_far_as(*pair) for pair in zip(found, expected, strict=True)]
    return found
