"""From a command to its events."""

from collections.abc import Callable, Sequence

from referee.core.box import Box
from referee.core.errors import BrokenRule, Stale
from referee.core.fields import Model
from referee.core.game import Mode
from referee.core.play import Play, at_seat
from referee.games.galileo import commands as c
from referee.games.galileo import events as e
from referee.games.galileo import steps as s
from referee.games.galileo.apply import apply
from referee.games.galileo.play import actions, clean_up, corrections, deck, finish, flow, moon, setup
from referee.games.galileo.rules.position import Inquisitor
from referee.games.galileo.state import State
from referee.games.galileo.steps import Step, Steps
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
    if state.final:
        flow.run(play, [s.ScoreGame()])
    return play.events


def _steps_for(play: Play[State], command: c.Command) -> Steps:
    state = play.state
    if isinstance(command, c.ByPlayer):
        at_seat(state.players, command.player)
    if isinstance(command, c.Action | c.Interrogate) and state.is_tycho(command.player):
        raise BrokenRule(
            "The app plays Tycho’s turns, but you can correct his numbers.", fix="correct", seat=1
        )
    if (answer := _as_answer(state, command)) is not None:
        return flow.answered(play, answer)
    match command:
        case c.Answer():
            return flow.answered(play, command)
        case c.AddPoints():
            play.emit(e.Scored(seat=command.player, points=command.points, source="recorded"))
            return []
        case c.Interrogate(counts=None):
            return [s.AskCellar(seat=command.player)]
        case c.Interrogate():
            return clean_up.cellar_answered(play, command.player, _answer(0, counts=command.counts))
        case c.Claim():
            return clean_up.claim(play, command.player, command.objective, command.place, command.icons)
        case c.EndTurn():
            return clean_up.end_turn(play, command)
        case c.DividingTile():
            question = deck.dividing_tile(state, command.phase)
            return (
                flow.take_answer(play, question, _answer(0, tiles=command.tiles))
                if command.tiles
                else [question]
            )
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


def _as_answer(state: State, command: c.Command) -> c.Answer | None:
    """A command that says just what an open question asks is its answer, or it would count twice."""

    def asking(wanted: Callable[[Step], bool], **fields: object) -> c.Answer | None:
        found = next((asked.id for asked in state.questions if wanted(asked.question)), None)
        return None if found is None else _answer(found, **fields)

    match command:
        case c.TakeBonusSpace(player=seat):
            return asking(lambda q: q == s.AskBonusSpace(seat=seat), number=command.space)
        case c.Interrogate(player=seat):
            answer = asking(lambda q: q == s.AskCellar(seat=seat), counts=command.counts)
            if answer and command.counts is None:
                raise Stale("That interrogation is being asked about already.")
            return answer
        case c.Claim(player=seat, objective=objective):
            choice = "icons" if command.icons else command.place or "yes"
            return asking(lambda q: q == s.AskObjective(seat=seat, objective=objective), choice=choice)
        case c.DeckEmpty():
            return asking(lambda q: isinstance(q, s.AskDeckEmpty), choice="yes")
        case c.DividingTile():
            phase = deck.dividing_tile(state, command.phase).phase
            answer = asking(lambda q: isinstance(q, s.AskColumn) and q.phase == phase, tiles=command.tiles)
            if answer and command.tiles is None:
                raise Stale("The app is asking for that column’s Scoring tiles already.")
            return answer
    return None


def _answer(question: int, **fields: object) -> c.Answer:
    return c.Answer.model_validate({"type": "answer", "question": question, **fields})
