"""Step 1 of his turn: the Movement tile."""

from collections.abc import Iterable

from referee.core.box import Box
from referee.core.chance import shuffled
from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import spelled_as
from referee.core.legacy import Play
from referee.games.galileo import box as boxed
from referee.games.galileo.events import DifficultyChosen, MovementTurned, TelescopeMoved, TileFlipped
from referee.games.galileo.state import State, Tycho
from referee.games.galileo.steps import AskMovement, Steps, TychoMoves
from referee.games.galileo.tycho.effects import effect_steps
from referee.games.galileo.tycho.faces import MOST_STEPS, MOVEMENT_DECK, MOVEMENT_TILES, Movement
from referee.games.galileo.tycho.practice import practice_deck


def app_deck(state: State, box: Box) -> tuple[Movement, ...] | None:
    """The six tiles that the app shuffles and draws, or None where the player turns over real ones."""
    tycho = state.rival
    return practice_deck(state.luna) if tycho.practice else boxed.difficulty_deck(box, tycho.difficulty)


def six_flips(tycho: Tycho) -> tuple[Movement, ...]:
    """A whole deck as it was turned over, once one has been."""
    return tycho.turned if needs_shuffle(tycho) else tycho.last_deck


def needs_shuffle(tycho: Tycho) -> bool:
    return len(tycho.turned) == MOVEMENT_DECK


def still_to_come(tycho: Tycho, deck: Iterable[Movement]) -> list[Movement]:
    remaining = list(deck)
    for tile in () if needs_shuffle(tycho) else tycho.turned:
        if tile in remaining:
            remaining.remove(tile)
    return remaining


def start(play: Play[State]) -> Steps:
    state, tycho = play.state, play.state.rival
    deck = app_deck(state, play.box)
    if deck is None:
        return [AskMovement()]
    order = shuffled(deck, state.seed, f"movement {tycho.shuffles + needs_shuffle(tycho)}")
    return turn_over(play, still_to_come(tycho, order)[0])


def turn_over(play: Play[State], tile: Movement) -> Steps:
    """A bonus on the tile comes before he moves."""
    play.emit(MovementTurned(movement=tile, reshuffled=needs_shuffle(play.state.rival)))
    return [*effect_steps(tile.bonus), TychoMoves(movement=tile)]


def move(play: Play[State], tile: Movement) -> None:
    tycho = play.state.rival
    onwards = [tycho.row[(tycho.telescope + step) % len(tycho.row)] for step in range(MOST_STEPS + 1)]
    if tile.steps is None:
        play.emit(TileFlipped(tile=next((each for each in onwards if each not in tycho.upgraded), None)))
        return
    entered = onwards[1 : tile.steps + 1]
    stops = [each for each in entered if tile.kind == "stop" and each in tycho.upgraded]
    play.emit(TelescopeMoved(tile=stops[0] if stops else entered[-1]))


def save_difficulty(play: Play[State], name: str) -> Steps:
    """A name that the box has already is taken up if it stands for the same six tiles."""
    if play.state.tycho is None or play.state.rival.practice or not six_flips(play.state.rival):
        raise BrokenRule("A difficulty can be saved once six real Movement tiles have been tapped in.")
    flips = six_flips(play.state.rival)
    name = spelled_as(name, play.box.keys(boxed.DIFFICULTIES))
    saved = boxed.difficulty_deck(play.box, name)
    if saved is None or any(saved.count(flip) != flips.count(flip) for flip in flips):
        numbers = _numbers_in_box(play, flips)
        if tuple(sorted(play.box.get(boxed.DIFFICULTIES, name) or numbers)) != numbers:
            raise BadInput(f"name: your box has a difficulty “{name}” with other tiles.", field="name")
        play.teach(boxed.DIFFICULTIES, name, numbers)
    play.emit(DifficultyChosen(name=name))
    return []


def _numbers_in_box(play: Play[State], flips: Iterable[Movement]) -> tuple[int, ...]:
    """Flips that match tiles in the box use those; the others fill its empty places."""
    known = play.box.known(boxed.MOVEMENTS)
    empty = [key for key in play.box.keys(boxed.MOVEMENTS) if key not in known]
    numbers: list[int] = []
    for flip in flips:
        key = next((key for key, tile in known.items() if tile == flip and int(key) not in numbers), None)
        if key is None:
            if not empty:
                raise BrokenRule(f"Your box holds {MOVEMENT_TILES} other Movement tiles. Correct them first.")
            key = empty.pop(0)
            play.teach(boxed.MOVEMENTS, key, flip)
        numbers.append(int(key))
    return tuple(sorted(numbers))
