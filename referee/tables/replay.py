"""Replaying: after a box entry was put right or a move was told late, the later moves are entered again.

A replay stops at a question that was not asked before, and at a move that no longer fits. All that it needs
to go on stands in the log.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.errors import Refusal
from referee.core.language import _
from referee.core.play import Event, Taught
from referee.core.record import Corrected
from referee.core.replaying import Entered
from referee.core.wording import Line, joined
from referee.tables.table import Table
from referee.tables.timeline import Move

# These only mark a replay in the log, and are not entered again by a later one.
MARKS = ("replay", "replayed", "settle_clash")


@dataclass(frozen=True)
class Next:
    """The next move to enter again. With a `clash`, the player may keep it if it `still_works`."""

    move: Move
    commands: Sequence[Mapping[str, Any]]
    clash: str = ""
    still_works: bool = True


def first_use(table: Table, entry: tuple[str, str], before: float) -> Move | None:
    """Returns the move that began the first chain to rest on a box entry, `before` a moment."""
    start = None
    for move in table.moves:
        if move.row.at >= before:
            break
        if not move.row.follows:
            start = None if move.sets_up else move
        taught = [(each.section, each.key) for each in move.events if isinstance(each, Taught)]
        if start and entry in (*taught, *(line.box for line in table.lines(move))):
            return start
    return None


def next_move(table: Table, box: Box) -> Next | None:
    """Returns None at the end of the replay, and while a new question waits for its answer."""
    reached = max(move.row.replays or 0 for move in table.replay)
    for move, entered in _replaced(table):
        if move.row.version <= reached:
            continue
        if table.state.questions and not move.row.follows:
            return None
        if commands := table.game.replaying.again(entered, table.state):
            return _tried(table, box, Next(move, commands))
    return None


def left_out(table: Table) -> list[Move]:
    """Returns the moves of a finished replay that were not entered again. What the box learned is kept."""
    kept = {move.row.replays for move in table.replay if move.command.get("type") not in MARKS}
    missing = (move for move, _entered in _replaced(table) if move.row.version not in kept)
    return [move for move in missing if not any(isinstance(event, Taught) for event in move.events)]


def differences(table: Table, box: Box) -> list[Line]:
    """Returns what to change on the table after a replay."""
    before, after = table.replay[0].replaced[-1].state, table.state
    lines = list(table.game.replaying.differences(before, after, box))
    for was, now in zip(table.game.seats(before), table.seats, strict=True):
        if now.kept and was.score != now.score:
            text = _("{name} now has {now} VP, and had {was}", name=now.name, now=now.score, was=was.score)
            lines.append(Line(text, icon="star"))
    return lines


def _replaced(table: Table) -> Iterator[tuple[Move, Entered]]:
    state = table.replay[0].state
    for move in table.replay[0].replaced:
        asked = [each for each in state.questions if move.answers and each.id == move.command.get("question")]
        if move.command.get("type") not in MARKS:
            yield move, Entered(move.command, move.events, asked[0].question if asked else None, state)
        state = move.state


def _tried(table: Table, box: Box, wanted: Next) -> Next:
    game, state = table.game, table.state
    events: list[Event] = []
    try:
        for command in wanted.commands:
            decided = game.decide(state, checked(game.commands, dict(command)), box)
            state = game.fold(state, decided)
            events += decided
    except Refusal as refusal:
        return Next(wanted.move, wanted.commands, refusal.message, still_works=False)
    # A correction of a number that now stands elsewhere would undo what the replay has put right.
    then = {(event.seat, name): was for event, name, was in _corrected(wanted.move.events)}
    moved = [
        _("{label} is {now} by now", label=event.label(name, state), now=event.shown(name, was))
        for event, name, was in _corrected(events)
        if was is not None and then.get((event.seat, name), was) != was
    ]
    return Next(wanted.move, wanted.commands, _("{cause}.", cause=joined(moved)) if moved else "")


def _corrected(events: Sequence[Event]) -> list[tuple[Corrected, str, Any]]:
    corrections = [each for each in events if isinstance(each, Corrected)]
    return [(event, name, was) for event in corrections for name, was, _to in event.numbers()]


def has_more(table: Table) -> bool:
    """Whether moves are still to be entered again."""
    reached = max(move.row.replays or 0 for move in table.replay)
    return any(move.row.version > reached for move, _entered in _replaced(table))
