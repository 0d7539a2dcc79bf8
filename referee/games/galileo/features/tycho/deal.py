"""Challenging a friend: the layout and the Movement tiles of one solo game, given to another."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from referee.core import limits
from referee.core.box import Box, Section
from referee.core.game import Deal
from referee.core.play import Event
from referee.games.galileo import box as boxed
from referee.games.galileo.features.base import Lines, Play, SoloOnly
from referee.games.galileo.features.deck import Column, ColumnOpened
from referee.games.galileo.features.layout import LaidOut, Layout
from referee.games.galileo.features.tycho.movement import MovementTurned, app_deck
from referee.games.galileo.rules.faces import MOVEMENT_DECK, Movement, same_tiles
from referee.games.galileo.rules.moon import NUMERALS
from referee.games.galileo.state import BASE_ASTRONOMERS, PLAYER, State

Draws = Annotated[tuple[Movement, ...], Field(max_length=limits.MOVES)]
Deck = Annotated[tuple[Movement, ...], Field(min_length=MOVEMENT_DECK, max_length=MOVEMENT_DECK)]
# The sections that his turns and his final score read, besides his tiles.
_VALUES: tuple[Section[Any], ...] = (boxed.LIBRARY, boxed.TYCHO_COMETS, boxed.SCALES)


class GivenDeal(Layout):
    """A layout, the Moon's first `column`, and the Movement tiles that he `draws` before his `deck`."""

    column: Column | None = None
    draws: Draws = ()
    deck: Deck | None = None

    def lay_out(self, play: Play) -> None:
        play.emit(LaidOut(subjects=self.subjects, bonus_side=self.bonus_side, row=self.row, dealt=True))
        if self.column:
            play.emit(ColumnOpened(phase=1, tiles=self.column, dealt=True))
        play.emit(DrawsGiven(draws=self.draws, deck=self.deck))


class DrawsGiven(Event, SoloOnly):
    type: Literal["draws_given"] = "draws_given"
    draws: Draws
    deck: Deck | None = None

    def apply(self, state: State) -> State:
        return state.with_tycho(draws=self.draws, deck=self.deck or ())

    def lines(self, state: State) -> Lines:
        yield from ()


def deal(events: Sequence[Event], state: State, box: Box) -> Deal | None:
    tycho = state.tycho
    if tycho is None or state.pad:
        return None
    # The box may have changed since the game was played, and what he drew is the truth.
    deck = app_deck(state, box)
    if tycho.six_flips and not same_tiles(deck or (), tycho.six_flips):
        deck = tycho.six_flips
    difficulty = boxed.difficulty_deck(box, tycho.difficulty)
    name = tycho.difficulty if deck and difficulty and same_tiles(deck, difficulty) else ""
    given = GivenDeal(
        subjects=state.subjects,
        bonus_side=state.bonus_side if state.luna else None,
        row=tycho.row,
        column=state.scoring[:3] or None,
        draws=(*(each.movement for each in events if isinstance(each, MovementTurned)), *tycho.draws),
        deck=deck,
    )
    setup: dict[str, Any] = {
        "luna": state.luna,
        "record": state.record,
        "tiles": "practice" if tycho.practice else "own",
        "difficulty": name,
        "rulings": state.rulings.model_dump(mode="json", exclude_defaults=True),
        "given": given.model_dump(mode="json", exclude_defaults=True),
    }
    # Luna's astronomers are entries of the sender's box, which stay there.
    if (astronomer := state.players[PLAYER].astronomer) in BASE_ASTRONOMERS:
        setup["astronomers"] = [astronomer]
    return Deal(setup, _entries(state, box, name))


def _entries(state: State, box: Box, difficulty: str) -> dict[str, dict[str, Any]]:
    wanted: dict[Section[Any], dict[str, Any]] = {section: box.known(section) for section in _VALUES}
    if not state.rival.practice:
        faces = box.known(boxed.FACES).items()
        wanted[boxed.FACES] = {key: face for key, face in faces if int(key[0]) in state.rival.row}
    if numbers := box.get(boxed.DIFFICULTIES, difficulty):
        wanted[boxed.DIFFICULTIES] = {difficulty: numbers}
        wanted[boxed.MOVEMENTS] = {key: box.value(boxed.MOVEMENTS, key) for key in map(str, numbers)}
    if state.luna:
        points = {str(numeral): boxed.moon_tile_points(box, numeral) for numeral in NUMERALS}
        wanted[boxed.MOON_POINTS] = {key: each for key, each in points.items() if each is not None}
        wanted[boxed.MOON] = box.known(boxed.MOON)
    return {
        section.name: {key: section.plain(value) for key, value in values.items()}
        for section, values in wanted.items()
        if values
    }
