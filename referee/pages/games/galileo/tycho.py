"""What Tycho's screen shows: his row, the face he took, what to move on the table, and how he stands."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from referee.core.language import _
from referee.core.play import Asked, Event
from referee.core.wording import signed
from referee.games.galileo import box as boxed
from referee.games.galileo.features.actions import Gained
from referee.games.galileo.features.cellar import InquisitorCame, Persuaded
from referee.games.galileo.features.deck import ColumnOpened
from referee.games.galileo.features.interrogation import Interrogated
from referee.games.galileo.features.moon import MoonObserved
from referee.games.galileo.features.payout import MoonTileTurned, TilePaid
from referee.games.galileo.features.tycho.effects import DiceChanged
from referee.games.galileo.features.tycho.movement import MovementTurned, TileFlipped, app_deck
from referee.games.galileo.features.tycho.rows import RowRead, face_of
from referee.games.galileo.features.tycho.turn import TychoFinished
from referee.games.galileo.forecast import Forecast, forecast
from referee.games.galileo.rules.cellar import ORDINARY
from referee.games.galileo.rules.faces import Movement
from referee.games.galileo.rules.moon import NUMERALS, Numeral, moon_cost
from referee.games.galileo.rules.objectives import objective_points
from referee.games.galileo.state import PLAYER, TYCHO, State
from referee.games.galileo.text import names
from referee.pages.games.galileo.tycho_tiles import Strip, strip, strips
from referee.pages.view import Link, View

E = TypeVar("E", bound=Event)
# What fits between his row and his score, in lines of text, and the letters of a line.
ROOM, LINE = 12, 28


@dataclass(frozen=True)
class Todo:
    """One thing for hands to do. `piece`: only for those who move his own pieces too."""

    icon: str
    text: str
    note: str = ""
    times: int = 1
    piece: bool = False
    done: bool = False

    @property
    def words(self) -> list[str]:
        """Plain words and numbers by turns, so that the numbers can stand out."""
        return re.split(r"([+−]?\d+|\b[IVX]{1,4}\b)", self.text)


@dataclass(frozen=True)
class Arch:
    """`new` of its `figures` came in this turn."""

    figures: int
    new: int


@dataclass(frozen=True)
class TychoScreen:
    view: View[State]

    @cached_property
    def events(self) -> list[Event]:
        return [event for move in self.view.table.latest for event in move.events]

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

    @cached_property
    def todo(self) -> list[Todo]:
        """Like moves are said once, with how often."""
        done = self._shown_before()
        moves = Counter(
            (each, any(event is other for other in done))
            for event in self.events
            for each in self._todo(event)
        )
        return [
            Todo(each.icon, each.text, each.note, times, each.piece, was_done)
            for (each, was_done), times in moves.items()
        ]

    @property
    def first_do(self) -> list[Todo]:
        """The cards and constellations that he took change the table's answer, so they move first."""
        done = self._shown_before()
        taken = [event for event in self.events if _changes_the_offer(event)]
        return [
            each for event in taken if not any(event is other for other in done) for each in self._todo(event)
        ]

    def _shown_before(self) -> list[Event]:
        """What stood above a question that has been answered since."""
        shown: list[Event] = []
        taken: list[Event] = []
        for move in self.view.table.latest[:-1]:
            taken += filter(_changes_the_offer, move.events)
            asked = [event.question.type for event in move.events if isinstance(event, Asked)]
            shown = taken[:] if set(asked) & _ASKED_AFTER_MOVING else shown
        return shown

    def _todo(self, event: Event) -> Iterator[Todo]:
        state, observed = self.view.state, [each for each in self.events if isinstance(each, MoonObserved)]
        forgotten = {each.scoring: each.numeral for each in observed if each.forgotten}
        match event:
            case MoonObserved() if event.seat == TYCHO:
                note = _("Take away its Scoring tile and the “{cost}”", cost=event.cost)
                yield Todo("moon", _("Turn Moon tile {tile} over", tile=event.numeral), note)
            case TilePaid() if event.scoring in forgotten:
                points = signed(event.payouts[TYCHO].points)
                text = _(
                    "Your Moon tile {tile} pays him {points}", tile=forgotten[event.scoring], points=points
                )
                yield Todo("moon", text, _("It was not recorded, so his present counts are used."))
            case TilePaid(only_his=False) if event.seat == TYCHO:
                yield Todo("star", _("You score {points}", points=signed(event.payouts[PLAYER].points)))
            case TilePaid() if event.seat == TYCHO:
                yield Todo("star", next(event.lines(state)).text)
            case MoonTileTurned() if self.movement:
                pass
            case MoonObserved(forgotten=True) | ColumnOpened() | TychoFinished():
                pass
            case _:
                for line in self.view.table.game.lines(event, state):
                    if line.kind != "note":
                        yield Todo(line.icon or "star", line.text, piece=line.kind == "piece")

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


_ASKED_AFTER_MOVING = {
    "ask_best",
    "ask_constellations_free",
    "ask_moon_board",
    "ask_column",
    "ask_deck_empty",
}


def _changes_the_offer(event: Event) -> bool:
    return isinstance(event, Gained) and event.count in ("major_objects", "cards", "constellations")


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
