"""What other phones have done to the subject of a sheet since it was opened."""

from referee.core.errors import Stale
from referee.core.fields import Model
from referee.core.language import _
from referee.tables.table import Actor, Table


def check_unchanged(table: Table, seen: int, command: Model, actor: Actor) -> None:
    """Refuses a command if another phone has made the same move, or changed its player, since `seen`."""
    seat, kind = getattr(command, "player", None), getattr(command, "type", "")
    if seen >= table.version or hasattr(command, "version") or table.seat_or_none(seat) != seat:
        return
    undone = [move for _kept, moves in table.timeline.undone for move in moves if move.row.version <= seen]
    for before, move in zip(table.moves, table.moves[1:], strict=False):
        if move.row.version <= seen or move.row.phone == actor.phone or move.command.get("type") == "rename":
            continue
        same = (move.command.get("type"), move.command.get("player")) == (kind, seat)
        if same or (seat is not None and before.state.players[seat:][:1] != move.state.players[seat:][:1]):
            cause = _("Meanwhile another phone entered this: {move}.", move=table.gist(move).rstrip("."))
            raise Stale(f"{cause} {_('Check your entry, and send it again if it still holds.')}")
    if seat is not None and any(move.command.get("player") == seat for move in undone):
        cause = _("Meanwhile a move of {name}’s was undone.", name=table.state.name(seat))
        raise Stale(f"{cause} {_('Check your entry, and send it again if it still holds.')}")
