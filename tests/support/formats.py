"""What is noted of a stored game when its format's fixtures are made, and compared ever after."""

import gzip
import json
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures"
NOTED = ("game", "mode", "version", "moves", "can_redo", "ticks", "note", "commands", "result")


def released(folder, name):
    """A fixture's bytes. The larger ones are kept compressed."""
    path = FIXTURES / folder / name
    return path.read_bytes() if path.exists() else gzip.decompress(Path(f"{path}.gz").read_bytes())


def expected(folder):
    return json.loads(released(folder, "expected.json"))


def facts(tables, table_id):
    table = tables.get(table_id)
    standings = table.result.standings if table.result else ()
    moves = [move for move in table.moves if move.row.kind == "move"]
    return {
        "game": table.game.key,
        "mode": table.row.mode,
        "version": table.version,
        "moves": len(moves),
        "can_redo": table.next_redo is not None,
        "ticks": table.ticks,
        "note": table.row.note,
        "commands": [move.command["type"] for move in moves],
        "result": [[each.name, each.total, each.place] for each in standings],
        "state": table.game.public(table.state),
    }


def promised(noted):
    """The part that users are owed: the log, the names and scores, the open questions and the result."""
    state = noted["state"]
    return {name: noted[name] for name in NOTED if name in noted} | {
        "players": [(each["name"], each["score"]) for each in state["players"]],
        "questions": [(each["id"], each["steps"][0]["type"]) for each in state["questions"]],
    }


def as_far_as(found, expected):
    """`found` without the fields that `expected` lacks, since a later version may have more."""
    if isinstance(found, dict) and isinstance(expected, dict) and expected:
        return {key: as_far_as(value, expected[key]) for key, value in found.items() if key in expected}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return [as_far_as(*pair) for pair in zip(found, expected, strict=True)]
    return found


def flat(data, path=""):
    """Every value by its dotted path."""
    if not isinstance(data, (dict, list)):
        return {path: data}
    items = enumerate(data) if isinstance(data, list) else data.items()
    return {name: value for key, each in items for name, value in flat(each, f"{path}.{key}").items()}
