"""Recording events. No rule is decided here, but no event may leave more pieces than the box holds."""

from dataclasses import replace

from referee.core.errors import BadInput, BrokenRule
from referee.core.legacy import Answered, Taught, apply_shared, at_seat
from referee.games.galileo import events as e
from referee.games.galileo.pieces import check_player, check_table
from referee.games.galileo.recording.player import player_after
from referee.games.galileo.recording.table import started, table_after
from referee.games.galileo.recording.tycho import his_pieces_after, tycho_after
from referee.games.galileo.state import State
from referee.games.galileo.steps import Asked, TychoStep


def apply(state: State, event: e.Event) -> State:
    after = record(state, event)
    for seat, player in enumerate(after.players):
        if seat >= len(state.players) or player is not state.players[seat]:
            check_player(after, seat, player)
    check_table(after)
    return after


def record(state: State, event: e.Event) -> State:
    """Without counting the pieces."""
    if isinstance(event, e.Started):
        return started(state, event)
    if not state.players:
        raise BadInput("The game has not been set up.")
    if isinstance(event, e.PlayerEvent):
        player = player_after(state, at_seat(state.players, event.seat), event)
        if state.is_tycho(event.seat):
            state = replace(state, tycho=his_pieces_after(state, event))
        return state.with_player(event.seat, player)
    if isinstance(event, e.TychoEvent):
        return tycho_after(state, event)
    if isinstance(event, Asked) and not state.tycho and any(isinstance(s, TychoStep) for s in event.steps):
        raise BrokenRule("Tycho is not in this game.")
    if isinstance(event, Asked | Answered | Taught):
        return apply_shared(state, event, len(state.players))
    at_seat(state.players, getattr(event, "seat", 0))
    return table_after(state, event)
