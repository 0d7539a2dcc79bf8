"""What holds before and after every command, and for every event."""

from referee.core.ending import ScoreGame, to_final_counts
from referee.core.errors import BrokenRule
from referee.core.language import _
from referee.core.play import Asked, Command, Event, Play, at_seat
from referee.games.tiny_epic_galaxies.features import Action, turns
from referee.games.tiny_epic_galaxies.features.setup import Began
from referee.games.tiny_epic_galaxies.pieces import check_pieces, check_solo
from referee.games.tiny_epic_galaxies.state import State


def apply(state: State, event: Event) -> State:
    """Applies an event, and refuses one that the pieces in the box do not allow."""
    if isinstance(event, Began):
        return event.apply(state)
    at_seat(state.players, vars(event).get("seat", 0), "seat")
    at_seat(state.players, vars(event).get("active", 0), "active")
    for step in event.steps if isinstance(event, Asked) else ():
        if "rogue" in step.type:
            check_solo(state)
        if "rogue_" in step.type and not state.rogue:
            raise BrokenRule(_("The app does not play a Rogue in this game."))
    return check_pieces(event.apply(state))


def before(play: Play[State], command: Command) -> None:
    if play.state.scoring and isinstance(command, Action):
        raise BrokenRule(_("Play has stopped for final scoring. The numbers can still be corrected."))


def after(play: Play[State], command: Command) -> None:
    """Triggers the end at 21 VP. That stands whatever is played later; only a correction takes it back."""
    was = play.before
    crossed = set(was.at_goal) ^ set(play.state.at_goal)
    if command.corrects and play.state.ender in crossed and play.state.ender in was.at_goal:
        play.emit(turns.EndLifted())
    if not play.state.records_live:
        return
    if crossed:
        turns.trigger_if_due(play)
    if play.state.solo_won and not was.solo_won:
        # The app has seen all of a game in which it plays the Rogue, so nothing is left to count.
        play.run([ScoreGame()] if was.rogue else to_final_counts(play))
