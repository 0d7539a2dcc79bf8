"""What Tycho's screen shows: his row, the face he took, what to move on the table, and how he stands."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from referee.core.language import _
from referee.core.play import Event
from referee.games.galileo import box as boxed
from referee.games.galileo.features.actions import Gained
from referee.games.galileo.features.cellar import InquisitorCame, Persuaded
from referee.games.galileo.features.interrogation import Interrogated
from referee.games.galileo.features.tycho.effects import DiceChanged
from referee.games.galileo.features.tycho.forecast import Forecast, forecast
from referee.games.galileo.features.tycho.movement import MovementTurned, TileFlipped, app_deck
from referee.games.galileo.features.tycho.rows import RowRead, face_of
from referee.games.galileo.features.tycho.turn import TychoFinished
from referee.games.galileo.rules.cellar import ORDINARY
from referee.games.galileo.rules.faces import Movement
from referee.games.galileo.rules.moon import NUMERALS, Numeral, moon_cost
from referee.games.galileo.rules.objectives import objective_points
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.text import names
from referee.games.galileo.view.tycho_tiles import Strip, strip, strips
from referee.games.galileo.view.tycho_todo import LatestMove
from referee.views.view import Link, View

E = TypeVar("E", bound=Event)
# What fits between his row and his score, in lines of text, and the letters of a line.
ROOM, LINE = 12, 28


@dataclass(frozen=True)
class Arch:
    """`new` of its `figures` came in this turn."""

    figures: int
    new: int


@dataclass(frozen=True)
class TychoScreen(LatestMove):
    def all_of(self, kind: type[E]) -> list[E]:
        return [
            each for each in self.events if isinstance(each, kind) and getattr(each, "seat", TYCHO) == TYCHO
        ]

    @cached_property
    def movement(self) -> Movement | None:
        """The tile of the turn that he has just had, or is having."""
        return next((each.movement for each in self.all_of(MovementTurned)), None)

    @property
    def subtitle(self) -> str:
        state = self.view.state
        said = names.movement(self.movement) if self.movement else _("Round {round}", round=state.round)
        return f"{said} · {_('Practice')}" if state.rival.practice else said

    @property
    def flipped(self) -> list[int | None]:
        return [each.tile for each in self.all_of(TileFlipped)]

    @cached_property
    def tile(self) -> list[Strip]:
        """The rows that he read, as they were then; or, with nothing else to show, the face above him."""
        read, face = self.all_of(RowRead), face_of(self.view.state, self.view.box, self.face_id)
        rows = [strip(each.clause, each.bonus, each) for each in read]
        if reading := getattr(self.view.question, "reading", None):
            return [*rows, strip(reading.clause, reading.bonus, None)]
        to_move = self._lines_to_move
        if face is None or not rows:
            return strips(face) if face and not (self.movement or to_move) else rows
        # The rows below his, where there is room for them.
        below = strips(face)[len(rows) :] if to_move + 3 * len(face.rows) <= ROOM else []
        return [*rows, *(replace(each, fate="passed") for each in below)]

    @property
    def _lines_to_move(self) -> float:
        shown = [each for each in self.todo if not each.piece]
        return sum(1.4 + len(each.text) // LINE + bool(each.note) for each in shown)

    @property
    def moon_at_hand(self) -> list[Numeral]:
        """The open tiles, one tap each, where the screen has room for them."""
        state = self.view.state
        tiles = sorted((boxed.numerals(self.view.box)[slot] for slot in state.open_tiles), key=NUMERALS.index)
        used = self._lines_to_move + sum(1.5 if row.fate == "passed" else 2.6 for row in self.tile)
        return tiles if used <= ROOM and len(tiles) < len(NUMERALS) else []

    @property
    def may_have_emptied_the_deck(self) -> bool:
        took = any(each.count in ("major_objects", "cards") for each in self.all_of(Gained))
        return took if self.movement else self.view.state.turn > 1

    @property
    def face_id(self) -> str:
        return next((each.face_id for each in self.all_of(RowRead)), self.view.state.rival.face)

    @cached_property
    def faces(self) -> dict[str, list[Strip]]:
        """Those that lie face up, from the left. One that is not known has no rows."""
        state = self.view.state
        ids = [state.rival.face_at(index) for index in range(len(state.rival.row))]
        return {each: strips(face) if (face := face_of(state, self.view.box, each)) else [] for each in ids}

    @property
    def gain(self) -> int | None:
        return next((each.points for each in self.all_of(TychoFinished)), None)

    @property
    def dice_changed(self) -> int:
        return sum(each.by for each in self.all_of(DiceChanged))

    @property
    def reputation_was(self) -> int | None:
        return next((each.was for each in self.all_of(Interrogated) if each.was != each.reputation), None)

    @property
    def arches(self) -> list[Arch]:
        spaces = Counter(each.space for each in self.view.state.players[TYCHO].cellar)
        new = Counter({1: len(self.all_of(InquisitorCame))})
        for each in self.all_of(Persuaded):
            new[each.inquisitor.space] = max(new[each.inquisitor.space] - 1, 0)
            new[each.to] += 1
        return [Arch(spaces[at], min(new[at], spaces[at])) for at in range(1, ORDINARY.rightmost + 1)]

    def objective_points(self, first: bool) -> int:
        return objective_points(self.view.question.objective, first)

    @property
    def moon_cost(self) -> int:
        """As the Moon question stands on the screen: each tile that is gone has raised it."""
        state = self.view.state
        more = len(self.view.entered.get("gone", state.gone)) - len(state.gone)
        return moon_cost(max(state.observations + more, 0))

    @property
    def forecast(self) -> Forecast | None:
        return None if self.view.state.questions else forecast(self.view.state, self.view.box)

    @property
    def can_save(self) -> bool:
        """Six real Movement tiles have been tapped in, and the app does not draw them yet."""
        return bool(self.view.state.rival.six_flips) and app_deck(self.view.state, self.view.box) is None

    @property
    def tiles_with_bonus(self) -> list[Movement]:
        """Those seen before, so that each is one tap."""
        tycho = self.view.state.rival
        seen = [*tycho.last_deck, *tycho.turned, *self.view.box.known(boxed.MOVEMENTS).values()]
        return [tile for at, tile in enumerate(seen) if tile.bonus and tile not in seen[:at]]


class TychoView(View[State]):
    """What a solo game adds to a phone's view."""

    @cached_property
    def tycho(self) -> TychoScreen:
        return TychoScreen(self)

    @property
    def shows_tycho(self) -> bool:
        """A player who records all has a board of their own, and sees his after each of his turns."""
        if self.state.tycho is None:
            return False
        return self.state.tycho_alone or (self.tycho.movement is not None and "mine" not in self.query)

    @property
    def counting(self) -> bool:
        """His last turn is shown before the score pad."""
        return super().counting and not (self.state.tycho and self.tycho.movement)

    @property
    def tycho_links(self) -> list[Link]:
        if self.state.tycho is None or self.table.row.mode != "game":
            return []
        links = [Link(_("Tycho’s board and chances"), "tycho", "galileo")]
        return (
            [*links, Link(_("Let the app draw for him"), "difficulty", "shuffle")]
            if self.tycho.can_save
            else links
        )
