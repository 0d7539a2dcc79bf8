"""From a command to its events."""

from collections.abc import Sequence

from referee.core.box import Box
from referee.core.errors import BrokenRule
from referee.core.fields import Model
from referee.core.game import Mode
from referee.core.legacy import Play, at_seat
from referee.games.galileo import commands as c
from referee.games.galileo import events as e
from referee.games.galileo import steps as s
from referee.games.galileo.apply import apply
from referee.games.galileo.play import (
    actions,
    clean_up,
    corrections,
    deck,
    finish,
    flow,
    moon,
    questions,
    setup,
    turns,
)
from referee.games.galileo.rules.position import Inquisitor
from referee.games.galileo.state import State
from referee.games.galileo.steps import Steps
from referee.games.galileo.tycho import movement

# These still work after the final score, which then follows them.
_CORRECTIONS = (c.Correct, c.CorrectTable, c.AddPoints, c.LayOut, c.Answer)


def start(state: State, options: c.Setup, box: Box, mode: Mode) -> Sequence[Model]:
    play = Play(state, box, apply)
    flow.run(play, setup.set_up(play, options, mode))
    return play.events


def decide(state: State, command: c.Command, box: Box) -> Sequence[Model]:
    if state.final and not isinstance(command, _CORRECTIONS):
        raise BrokenRule("The game is over. Its numbers can still be corrected, or its scoring undone.")
    play = Play(state, box, apply)
    flow.run(play, _steps_for(play, command))
    questions.drop_overtaken(play)
    if state.final:
        flow.run(play, [s.ScoreGame()])
    return play.events


def _steps_for(play: Play[State], command: c.Command) -> Steps:
    state = play.state
    if isinstance(command, c.ByPlayer):
        at_seat(state.players, command.player)
    if isinstance(command, c.Action | c.Interrogate) and state.is_tycho(command.player):
        raise BrokenRule(
            "The app plays Tycho’s turns, but you can correct his numbers.",
            fix="correct",
            seat=command.player,
        )
    if answer := questions.as_answer(state, command):
        return flow.answered(play, answer)
    match command:
        case c.Answer():
            return flow.answered(play, command)
        case c.AddPoints():
            play.emit(e.Scored(seat=command.player, points=command.points, source="recorded"))
            return []
        case c.Interrogate(counts=None):
            return [s.AskCellar(seat=command.player, due=state.players[command.player].moved)]
        case c.Interrogate():
            return clean_up.interrogate(play, command.player, command.counts)
        case c.Claim():
            return clean_up.claim(play, command.player, command.objective, command.place, command.icons)
        case c.EndTurn():
            return turns.end_turn(play, command)
        case c.DividingTile():
            question = deck.dividing_tile(state, command.phase)
            return deck.open_column(play, question, command.tiles) if command.tiles else [question]
        case c.DeckEmpty():
            return deck.deck_empty(play)
        case c.Finish():
            return finish.finish(state, command.confirmed)
        case c.LayOut():
            play.emit(e.LaidOut(**command.model_dump(exclude={"type"})))
            return []
        case c.Correct():
            return corrections.correct(play, command)
        case c.CorrectTable():
            return corrections.correct_table(play, command)
        case c.CountForMoon():
            return moon.count_for_payout(play, command)
        case c.SaveDifficulty():
            return movement.save_difficulty(play, command.name)
    steps = _act(play, command)
    # Only where End turn is in use does the app know whose turn it is. It says so once a turn.
    if state.turn > 1 and command.player != state.active and not state.warned:
        play.emit(e.OutOfTurn(seat=command.player, active=state.active))
    return steps


def _act(play: Play[State], command: c.Action) -> Steps:
    seat = command.player
    match command:
        case c.MajorObject():
            return actions.major_object(play, seat, command.points, command.inquisitor)
        case c.Constellation():
            return actions.gain_one(play, seat, "constellations", command.points)
        case c.Lecture():
            return actions.lecture(play, seat, command.subject)
        case c.Write():
            play.emit(e.Gained(seat=seat, count="book", to=command.book))
        case c.Persuade():
            return actions.persuade(play, seat, Inquisitor(command.space, command.grand))
        case c.TakeBonusSpace():
            return actions.grand_left_unrecorded(play, seat, command.space)
        case c.ObserveMoon():
            return moon.observe(play, command)
        case c.Simple(type="inquisitor"):
            play.emit(e.InquisitorCame(seat=seat))
        case c.Simple(type="farewell"):
            return actions.farewell(play, seat)
        case c.Simple():
            counts: dict[str, e.Count] = {"take_card": "cards", "comet": "comets", "upgrade": "upgrades"}
            return actions.gain_one(play, seat, counts[command.type])
    return []
