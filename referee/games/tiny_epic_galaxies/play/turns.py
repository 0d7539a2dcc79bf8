"""Passing the turn, and the trigger that makes a round the last."""

from referee.core.legacy import Play, at_seat, check_can_end_turn
from referee.games.tiny_epic_galaxies import events as e
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.steps import AskCounts, Steps


def end_turn(play: Play[State], turn: int) -> Steps:
    state = play.state
    check_can_end_turn(state, turn)
    following = (state.active + 1) % len(state.players)
    play.emit(e.TurnEnded(seat=state.active, next=following, last=state.last_turn))
    return [AskCounts()] if state.last_turn else []


def trigger(play: Play[State], seat: int, field: str = "player", late: bool = False) -> None:
    state = play.state
    at_seat(state.players, seat, field)
    play.emit(e.EndTriggered(seat=seat, active=state.active, still_to_play=state.still_to_play, late=late))


def trigger_if_due(play: Play[State]) -> None:
    at_goal = [seat for seat, player in enumerate(play.state.players) if player.at_goal]
    if play.state.ender is None and at_goal:
        trigger(play, at_goal[0])


def watch_the_goal(play: Play[State], before: State, corrected: bool) -> Steps:
    """After every command. A trigger stands whatever is played later; only a correction takes it back."""
    crossed = [
        seat
        for seat, player in enumerate(play.state.players)
        if player.at_goal != before.players[seat].at_goal
    ]
    ender = play.state.ender
    if corrected and ender is not None and ender in crossed and before.players[ender].at_goal:
        play.emit(e.Plain(type="end_lifted"))
    # The order in which final counts are entered says nothing of who got there first.
    if play.state.scoring:
        return []
    if crossed:
        trigger_if_due(play)
    return [AskCounts()] if before.solo and _solo_won(play.state) and not _solo_won(before) else []


def _solo_won(state: State) -> bool:
    return state.ender is not None or state.players[ROGUE].track_ended
