"""Step 1 of his turn: the Movement tile, turned over by the player or drawn from a saved difficulty."""

from collections.abc import Iterable
from typing import Literal

from referee.core.box import Box
from referee.core.chance import shuffled
from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Name, spelled_as
from referee.core.language import _
from referee.core.play import Command, Event, Question, Step, Steps, YesNo
from referee.core.wording import Line
from referee.games.galileo import box as boxed
from referee.games.galileo.features.base import Lines, Play, SoloOnly
from referee.games.galileo.features.tycho.effects import effect_steps
from referee.games.galileo.features.tycho.rows import read_face
from referee.games.galileo.rules.faces import MOST_STEPS, Movement, TileNumber, same_tiles
from referee.games.galileo.rules.moon import SCORING
from referee.games.galileo.rules.practice import practice_deck
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.text import names, sentences

ROUNDS_REMEMBERED = 40


def app_deck(state: State, box: Box) -> tuple[Movement, ...] | None:
    """The six tiles that the app shuffles and draws, or None where the player turns over real ones."""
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
    """A bonus on the tile comes before he moves."""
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


class SaveDifficulty(Command):
    """Keep the six Movement tiles tapped in so far, and let the app draw from now on."""

    type: Literal["save_difficulty"]
    name: Name

    def decide(self, play: Play) -> None:
        """A name that the box has already is taken up if it stands for the same six tiles."""
        tycho = play.state.tycho
        if tycho is None or tycho.practice or not (flips := tycho.six_flips):
            raise BrokenRule(_("A difficulty can be saved once six real Movement tiles have been tapped in."))
        name = spelled_as(self.name, play.box.keys(boxed.DIFFICULTIES))
        saved = boxed.difficulty_deck(play.box, name)
        if saved is None or not same_tiles(saved, flips):
            numbers = _numbers_in_box(play, flips)
            if tuple(sorted(play.box.get(boxed.DIFFICULTIES, name) or numbers)) != numbers:
                raise BadInput(
                    _("Your box has a difficulty “{name}” with other tiles.", name=name), field="name"
                )
            play.teach(boxed.DIFFICULTIES, name, numbers)
        play.emit(DifficultyChosen(name=name))


def _numbers_in_box(play: Play, flips: Iterable[Movement]) -> tuple[int, ...]:
    placed = boxed.place_movements(play.box, flips)
    if placed is None:
        raise BrokenRule(_("Your box holds eleven other Movement tiles. Correct them first."))
    for key, tile in placed.items():
        if play.box.get(boxed.MOVEMENTS, key) is None:
            play.teach(boxed.MOVEMENTS, key, tile)
    return tuple(sorted(map(int, placed)))


class DifficultyChosen(Event, SoloOnly):
    type: Literal["difficulty_chosen"] = "difficulty_chosen"
    name: Name

    def apply(self, state: State) -> State:
        return state.with_tycho(difficulty=self.name)

    def lines(self, state: State) -> Lines:
        yield Line(_("Saved as “{name}”. The app now draws his Movement tiles", name=self.name), icon="box")
