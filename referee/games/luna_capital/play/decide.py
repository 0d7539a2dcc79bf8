"""From a command to its events."""

from collections.abc import Sequence

from referee.core.box import Box
from referee.core.chance import shuffled
from referee.core.errors import BrokenRule
from referee.core.fields import Model
from referee.core.game import Mode
from referee.core.legacy import Play, at_seat
from referee.games.luna_capital import commands as c
from referee.games.luna_capital import events as e
from referee.games.luna_capital.apply import apply
from referee.games.luna_capital.box import values
from referee.games.luna_capital.play import building, concessions, flow, sponsors
from referee.games.luna_capital.result import scores_now
from referee.games.luna_capital.state import SPONSORS, State

# All else is a correction, which still works after the final score. The score then follows it.
_MOVES = (c.TakeDelivery, c.EndTurn, c.EndPhase, c.UseSponsor, c.CorrectTable)


def start(state: State, setup: c.Setup, box: Box, mode: Mode) -> Sequence[Model]:
    play = Play(state, box, apply)
    play.emit(e.Started(players=setup.players, promo=setup.promo, rulings=setup.rulings))
    play.emit(e.ValuesRead(values=values(box)))
    if setup.sponsors:
        play.emit(e.SponsorsDealt(sponsors=setup.sponsors))
    elif setup.promo and setup.deal and mode != "pad":
        play.emit(e.SponsorsDealt(sponsors=shuffled(SPONSORS, state.seed, "sponsors")[: len(setup.players)]))
    return play.events


def decide(state: State, command: c.Command, box: Box) -> Sequence[Model]:
    if state.final and isinstance(command, _MOVES):
        raise BrokenRule("The game is over. Its entries can still be corrected, or its scoring undone.")
    if isinstance(command, c.ByPlayer):
        at_seat(state.players, command.player)
    play = Play(state, box, apply)
    finishing = isinstance(command, c.Finish)
    if (finishing or not state.final) and values(box) != state.values:
        play.emit(e.ValuesRead(values=values(box)))
    _carry_out(play, command)
    if finishing or state.final:
        scores = scores_now(play.state, play.state.values)
        if finishing or scores != state.final:
            play.emit(e.Finished(scores=scores))
    return play.events


def _carry_out(play: Play[State], command: c.Command) -> None:
    match command:
        case c.TakeDelivery():
            flow.take_delivery(play, command)
        case c.EndTurn():
            flow.end_turn(play, command.turn)
        case c.EndPhase():
            flow.end_phase(play, command.phase)
        case c.Answer():
            (question, *_) = play.close(command.question)
            concessions.claim(play, command.concessions)
            flow.after_phase(play, question.phase)
        case c.CorrectConcessions():
            concessions.correct(play, command.concessions)
        case c.CorrectTable():
            flow.correct_table(play, command)
        case c.LayCard():
            building.lay_card(play, command)
        case c.Place():
            building.place_project(play, command)
        case c.Mark():
            play.emit(e.Marked(seat=command.player, spot=(command.x, command.y), mark=command.type))
        case c.GiveSponsor():
            sponsors.give(play, command.player, command.sponsor)
        case c.UseSponsor():
            sponsors.use(play, command)
        case c.RecordSponsor():
            sponsors.record(play, command)
        case c.PlaceSetAside():
            sponsors.place_set_aside(play, command)
        case c.Correct():
            _correct(play, command)
        case c.Finish():
            flow.check_no_question(play.state)


def _correct(play: Play[State], command: c.Correct) -> None:
    player = play.state.players[command.player]
    changes = c.Changes(**command.model_dump(exclude={"type", "player"}))
    # Counts from before the grid was painted would hide it.
    leaves_grid = (player.scored_from, changes.scored_from) == ("grid", "counts")
    dropped = leaves_grid and bool(player.settlement.sites)
    play.emit(e.Corrected(seat=command.player, to=changes, counts_dropped=dropped))
