"""What holds before and after every command, and for every event."""

from referee.core.errors import BadInput, BrokenRule
from referee.core.language import _
from referee.core.play import Asked, Command, Event, Play, at_seat
from referee.core.registry import Answer
from referee.games.tiny_epic_galaxies.features import Action, Correction, turns
from referee.games.tiny_epic_galaxies.features.ending import AskCounts, AskFacts, ScoreGame
from referee.games.tiny_epic_galaxies.features.setup import Began
from referee.games.tiny_epic_galaxies.pieces import check_pieces, check_solo
from referee.games.tiny_epic_galaxies.state import State


def apply(state: State, event: Event) -> State:
    if isinstance(event, Began):
        return event.apply(state)
    if not state.players:
        raise BadInput(_("The game has not been set up."))
    for name in ("seat", "next", "first", "active"):
        at_seat(state.players, vars(event).get(name, 0), name)
    for step in event.steps if isinstance(event, Asked) else ():
        if "rogue" in step.type:
            check_solo(state)
        if "rogue_" in step.type and not state.rogue:
            raise BrokenRule(_("The app does not play a Rogue in this game."))
    return check_pieces(event.apply(state))


def before(play: Play[State], command: Command) -> None:
    if play.state.scoring and isinstance(command, Action):
        raise BrokenRule(_("Play has stopped for final scoring. The numbers can still be corrected."))
    if _judges_a_mission(play.state, command):
        play.run([AskFacts()])


def _judges_a_mission(state: State, command: Command) -> bool:
    """A script may still answer the question about Equalizer, which the app has judged without asking."""
    if not (isinstance(command, Answer) and state.final and command.question == state.asked + 1):
        return False
    return any("mission_met" in each for each in command.model_dump()["facts"] or ())


def after(play: Play[State], command: Command) -> None:
    """The end's trigger stands whatever is played later; only a correction takes it back."""
    was, corrected = play.before, isinstance(command, Correction)
    crossed = set(was.at_goal) ^ set(play.state.at_goal)
    if corrected and play.state.ender in crossed and play.state.ender in was.at_goal:
        play.emit(turns.EndLifted())
    if play.state.watching:
        if crossed:
            turns.trigger_if_due(play)
        if play.state.solo_won and not was.solo_won:
            # The app has seen all of a game in which it plays the Rogue, so nothing is left to count.
            play.run([ScoreGame() if was.rogue else AskCounts()])
    if was.final and corrected and play.events:
        play.run([ScoreGame()])
