"""Step 1 of his turn: the Movement tile, turned over by the player or drawn from a saved difficulty."""

from typing import Literal

from referee.core.box import Box
from referee.core.chance import shuffled
from referee.core.language import _
from referee.core.play import Event, Question, Step, Steps, YesNo
from referee.core.wording import Line
from referee.games.galileo import box as boxed
from referee.games.galileo.features.base import Lines, Play, SoloOnly
from referee.games.galileo.features.tycho.difficulties import DifficultyChosen
from referee.games.galileo.features.tycho.effects import effect_steps
from referee.games.galileo.features.tycho.rows import read_face
from referee.games.galileo.rules.faces import MOST_STEPS, Movement, TileNumber
from referee.games.galileo.rules.moon import SCORING
from referee.games.galileo.rules.practice import practice_deck
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.text import names, sentences

ROUNDS_REMEMBERED = 40


def app_deck(state: State, box: Box) -> tuple[Movement, ...] | None:
    """Returns the six tiles that the app draws, or None where the player turns over real ones."""
    tycho = state.rival
    if tycho.deck:
        return tycho.deck
    return practice_deck(state.luna) if tycho.practice else boxed.difficulty_deck(box, tycho.difficulty)


class TychoStarts(Step, SoloOnly):
    type: Literal["tycho_starts"] = "tycho_starts"

    def carry_out(self, play: Play) -> Steps:
        state, tycho = play.state, play.state.rival
        if tycho.draws:
            return turn_over(play, tycho.draws[0])
        deck = app_deck(state, play.box)
        if deck is None:
            return [AskMovement()]
        shuffles = tycho.shuffles + 1 if tycho.needs_shuffle else tycho.shuffles
        order = shuffled(deck, state.seed, f"movement {shuffles}")
        return turn_over(play, tycho.still_to_come(order)[0])


class AskMovement(Question, SoloOnly):
    type: Literal["ask_movement"] = "ask_movement"

    class Answer(YesNo):
        movement: Movement

    def answered(self, play: Play, answer: Answer) -> Steps:
        return turn_over(play, answer.movement)

    def overtaken(self, play: Play) -> Steps | None:
        return [TychoStarts()] if any(isinstance(event, DifficultyChosen) for event in play.events) else None


def turn_over(play: Play, tile: Movement) -> Steps:
    """Turns a Movement tile over. Its bonus comes before he moves."""
    play.emit(MovementTurned(movement=tile, reshuffled=play.state.rival.needs_shuffle))
    return [*effect_steps(tile.bonus), TychoMoves(movement=tile)]


class MovementTurned(Event, SoloOnly):
    type: Literal["movement_turned"] = "movement_turned"
    movement: Movement
    reshuffled: bool

    def apply(self, state: State) -> State:
        if self.reshuffled:
            state = state.with_tycho(
                turned=(), last_deck=state.rival.turned, shuffles=state.rival.shuffles + 1
            )
        tycho, pieces = state.rival, state.players[TYCHO]
        counts = {name: tile.count(pieces) for name, tile in SCORING.items()}
        return state.with_tycho(
            turned=(*tycho.turned, self.movement),
            draws=tycho.draws[1:],
            score_before_turn=pieces.score,
            history=(*tycho.history[-ROUNDS_REMEMBERED:], (state.round, counts)),
        )

    def lines(self, state: State) -> Lines:
        if self.reshuffled:
            yield sentences.ruling("tycho_reshuffle")
        rule = "tycho_bonus" if self.movement.bonus else "tycho"
        yield Line(_("Movement tile: {tile}", tile=names.movement(self.movement)), rule=rule, kind="note")


class TychoMoves(Step, SoloOnly):
    type: Literal["tycho_moves"] = "tycho_moves"
    movement: Movement

    def carry_out(self, play: Play) -> Steps:
        tycho, tile = play.state.rival, self.movement
        onwards = [tycho.row[(tycho.telescope + step) % len(tycho.row)] for step in range(MOST_STEPS + 1)]
        if tile.steps is None:
            play.emit(TileFlipped(tile=next((each for each in onwards if each not in tycho.upgraded), None)))
        else:
            entered = onwards[1 : tile.steps + 1]
            stops = [each for each in entered if tile.kind == "stop" and each in tycho.upgraded]
            play.emit(TelescopeMoved(tile=stops[0] if stops else entered[-1]))
        return read_face(play)


class TelescopeMoved(Event, SoloOnly):
    type: Literal["telescope_moved"] = "telescope_moved"
    tile: TileNumber

    def apply(self, state: State) -> State:
        return state.with_tycho(telescope=state.rival.index_of(self.tile))

    def lines(self, state: State) -> Lines:
        yield Line(_("Move his telescope to tile {tile}", tile=self.tile), kind="piece", icon="galileo")


class TileFlipped(Event, SoloOnly):
    """A tile was upgraded. Without a `tile`, all were upgraded already."""

    type: Literal["tile_flipped"] = "tile_flipped"
    tile: TileNumber | None

    def apply(self, state: State) -> State:
        return state.with_tycho(upgraded=(*state.rival.upgraded, self.tile)) if self.tile else state

    def lines(self, state: State) -> Lines:
        if self.tile:
            yield Line(_("Flip his tile {tile} to side B", tile=self.tile), kind="piece", icon="upgrade")
        else:
            yield sentences.ruling("tycho_all_upgraded")
