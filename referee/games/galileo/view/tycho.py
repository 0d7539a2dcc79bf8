"""What Tycho's screen shows: what he did, his row, the face he took, and what to move on the table."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from referee.core.language import _, lazy, ngettext
from referee.core.play import Event
from referee.games.galileo import box as boxed
from referee.games.galileo.calculators.forecast import Forecast, forecast
from referee.games.galileo.features.actions import Gained
from referee.games.galileo.features.deck import next_phase_at
from referee.games.galileo.features.late import PaidLate, Period, periods, time_matters
from referee.games.galileo.features.moon import MoonObserved
from referee.games.galileo.features.tycho.movement import MovementTurned, TileFlipped, app_deck
from referee.games.galileo.features.tycho.rows import RowRead, face_of
from referee.games.galileo.features.tycho.turn import TychoFinished
from referee.games.galileo.rules.deck import PHASES
from referee.games.galileo.rules.faces import Movement
from referee.games.galileo.rules.moon import NUMERALS, Numeral, moon_cost
from referee.games.galileo.rules.objectives import MOON_OBSERVATIONS
from referee.games.galileo.state import PLAYER, TYCHO, State
from referee.games.galileo.view import tycho_late, tycho_todo
from referee.games.galileo.view.cellar import arches
from referee.games.galileo.view.moon import moon_objective_line
from referee.games.galileo.view.tycho_tiles import Strip, strip, strips
from referee.games.galileo.view.tycho_todo import Todo
from referee.views.view import View

E = TypeVar("E", bound=Event)
# Heights in pixels on a phone: what is free between his portrait and the buttons, and what may fill it.
ROOM, NOTICE, MOON_TILES, HIS_ROW, TAKEN_ROW, PASSED_ROW = 405, 80, 70, 60, 66, 34
# The app does not see the player's cards, and guesses one in this many rounds.
ROUNDS_A_CARD = 3
# By an event's type, or by the count that it raised. The first that he did is the headline.
_DEEDS = {
    "moon_observed": lazy("Tycho observes the Moon"),
    "major_objects": lazy("Tycho observes a Major Object"),
    "constellations": lazy("Tycho observes a constellation"),
    "comets": lazy("Tycho spots a comet"),
    "persuaded": lazy("Tycho persuades an Inquisitor"),
    "lectured": lazy("Tycho gives a Lecture"),
    "cards": lazy("Tycho takes a card"),
    "book": lazy("Tycho writes"),
    "comet_moved": lazy("Tycho moves a comet"),
    "inquisitor_came": lazy("Tycho gains an Inquisitor"),
    "scored": lazy("Tycho gains VP"),
    "dice_changed": lazy("Tycho gains dice"),
}


@dataclass(frozen=True)
class TychoScreen:
    view: View[State]

    @property
    def state(self) -> State:
        return self.view.state

    @cached_property
    def events(self) -> list[Event]:
        return tycho_todo.latest_events(self.view.table)

    @cached_property
    def _his_events(self) -> list[Event]:
        return [each for each in self.events if getattr(each, "seat", TYCHO) == TYCHO]

    def his(self, kind: type[E]) -> list[E]:
        """Returns his own events of that kind in the latest move."""
        return [each for each in self._his_events if isinstance(each, kind)]

    @cached_property
    def movement(self) -> Movement | None:
        """The tile of the turn that he has just had, or is having."""
        return next((each.movement for each in self.his(MovementTurned)), None)

    @property
    def subtitle(self) -> str:
        tycho = self.state.rival
        number = tycho.history[-1][0] if self.movement else self.state.round
        level = _("Practice") if tycho.practice else tycho.difficulty
        return " · ".join(filter(None, (_("Round {round}", round=number), level)))

    @property
    def headline(self) -> str:
        if self.state.questions and not self.view.final_counts:
            return _("It is Tycho’s turn")
        if self.movement is None:
            return _("It is your turn")
        done = {each.count if isinstance(each, Gained) else dict(each)["type"] for each in self._his_events}
        return next((str(text) for name, text in _DEEDS.items() if name in done), _("Tycho can do nothing"))

    @property
    def came_from(self) -> int:
        """Where his telescope stood before the latest move."""
        moves = self.view.table.moves[: -len(self.view.table.latest)]
        return int((moves[-1].state if moves else self.state).rival.telescope)

    @property
    def how_he_moved(self) -> str:
        tycho = self.state.rival
        if self.movement is None:
            return _("His telescope is under {face}.", face=tycho.face)
        if self.movement.steps is None:
            return _("His Movement tile upgrades, so he stays on {face}.", face=tycho.face)
        # A move that ends where it began went once round the row.
        steps = (tycho.telescope - self.came_from) % len(tycho.row) or len(tycho.row)
        steps = self.movement.steps if self.movement.kind == "move" else steps
        return ngettext(
            "He moved {n} tile, to {face}.", "He moved {n} tiles, to {face}.", steps, face=tycho.face
        )

    @property
    def gain(self) -> int | None:
        return next((each.points for each in self.his(TychoFinished)), None)

    @property
    def flipped(self) -> list[int | None]:
        return [each.tile for each in self.his(TileFlipped)]

    @cached_property
    def todo(self) -> list[Todo]:
        lines = tycho_todo.todo(self.view.table)
        if self._player_meets_the_moon_objective:
            claim = moon_objective_line(self.state, self.view.box, PLAYER)
            kind = "done" if tycho_todo.just_replayed(self.view.table) else "do"
            lines.append(Todo(claim.icon, claim.text, kind=kind))
        if any(each.kind in ("do", "done", "yours") for each in lines):
            return lines
        if self.view.final_counts:
            return [*lines, Todo("flag", _("The game is over. Go on to the final score"))]
        if self.movement:
            return [*lines, Todo("play", _("Take your turn. You need not move anything for him"))]
        kept = _("The app keeps his dice, cellar, Book token and score.")
        return [*lines, Todo("play", _("Take your turn on the table, then tap “Tycho’s turn”"), kept)]

    @property
    def _player_meets_the_moon_objective(self) -> bool:
        """Whether the latest move told of their second observation, where no objective is proposed."""
        player = self.state.players[PLAYER]
        told = sum(isinstance(each, MoonObserved) and each.seat == PLAYER for each in self.events)
        meets = player.moons - told < MOON_OBSERVATIONS <= player.moons
        return meets and self.state.tycho_alone and "moon" not in player.claimed

    @cached_property
    def first_do(self) -> list[Todo]:
        return tycho_todo.first_do(self.view.table)

    # What else his screen holds, in the order in which it gets the room.

    @cached_property
    def notice(self) -> str:
        """Which offer stands under the things to do: "when", "draw", "phase" or none."""
        if self.other_periods or self.asks_to_replay:
            return "when"
        if self.can_save and self.movement and self.state.rival.needs_shuffle:
            return "draw"
        fits = self._todo_height + NOTICE <= ROOM
        return "phase" if fits and self._dividing_tile_is_likely else ""

    @property
    def _todo_height(self) -> int:
        return sum(each.height for each in self.todo)

    @property
    def _room(self) -> int:
        return ROOM - self._todo_height - (NOTICE if self.notice else 0)

    @cached_property
    def moon_at_hand(self) -> list[Numeral]:
        """The open tiles, one tap each, where the screen has room for them."""
        tiles = [boxed.numerals(self.view.box)[slot] for slot in self.state.open_tiles]
        fits = self._room >= MOON_TILES and len(tiles) < len(NUMERALS)
        return sorted(tiles, key=NUMERALS.index) if fits and self.state.tycho_alone else []

    @property
    def _room_for_his_tiles(self) -> int:
        return self._room - (MOON_TILES if self.moon_at_hand else 0)

    @property
    def shows_row(self) -> bool:
        return self._room_for_his_tiles >= HIS_ROW

    @cached_property
    def rows_read(self) -> list[Strip]:
        """The rows that he has read in this turn, as they were then."""
        rows = [strip(each.clause, each.bonus, each) for each in self.his(RowRead)]
        reading = getattr(self.view.question, "reading", None)
        return [*rows, strip(reading.clause, reading.bonus)] if reading else rows

    @cached_property
    def tile(self) -> list[Strip]:
        """As much of his face as fits: all of it, the rows that he read, the row that he took, or nothing."""
        face, read = self.faces.get(self.face_id, []), self.rows_read
        whole = [*read, *(replace(each, fate="passed") for each in face[len(read) :])] if read else face
        room = self._room_for_his_tiles - HIS_ROW
        for rows in (whole, read, [each for each in read if each.fate == "taken"]):
            if sum(PASSED_ROW if row.fate == "passed" else TAKEN_ROW for row in rows) <= room:
                return rows
        return []

    @property
    def _dividing_tile_is_likely(self) -> bool:
        state = self.state
        if not (state.tycho_alone and 0 < state.phase < PHASES):
            return False
        began = next(move.state.round for move in self.view.table.moves if move.state.phase == state.phase)
        return bool(state.drawn + (state.round - began) // ROUNDS_A_CARD >= next_phase_at(state))

    @property
    def may_have_emptied_the_deck(self) -> bool:
        took = any(each.count in ("major_objects", "cards") for each in self.his(Gained))
        return took if self.movement else self.state.turn > 1

    # Moves told late.

    @cached_property
    def just_observed(self) -> MoonObserved | PaidLate | None:
        """The player's observation, if the latest move told of it or dated it outside his turn."""
        told = [each for each in self.events if isinstance(each, (MoonObserved, PaidLate))]
        mine = [each for each in told if getattr(each, "seat", PLAYER) == PLAYER]
        return mine[-1] if mine and not self.movement else None

    @cached_property
    def other_periods(self) -> list[Period]:
        """The rounds in which that observation would have paid him otherwise."""
        seen, paid = self.just_observed, self.state.rival.paid
        if not (isinstance(seen, MoonObserved) and seen.scoring in paid and time_matters(self.state)):
            return []
        return [each for each in periods(self.state, seen.scoring) if each.points != paid[seen.scoring]]

    @cached_property
    def his_moon_tiles(self) -> dict[Numeral, dict[str, Any]]:
        return tycho_late.tiles_taken(self.view.table)

    @cached_property
    def replays_due(self) -> list[tycho_late.Offer]:
        return [] if self.state.questions else tycho_late.offers(self.view.table)

    @property
    def asks_to_replay(self) -> bool:
        """Whether an observation that was just told late may have changed a turn of his."""
        told = any(isinstance(each, PaidLate) for each in self.events) or bool(self.view.table.replay)
        return told and bool(self.replays_due)

    # His board and his questions.

    @property
    def face_id(self) -> str:
        return next((each.face_id for each in self.his(RowRead)), self.state.rival.face)

    @cached_property
    def faces(self) -> dict[str, list[Strip]]:
        """The faces that lie up, from the left. One that is not known has no rows."""
        state = self.state
        ids = [state.rival.face_at(index) for index in range(len(state.rival.row))]
        return {each: strips(face) if (face := face_of(state, self.view.box, each)) else [] for each in ids}

    @property
    def arches(self) -> list[int]:
        return [sum(n for _grand, n in arch) for arch in arches(self.state.players[TYCHO])]

    @property
    def moon_cost(self) -> int:
        """The cost as the Moon question stands on the screen: each tile that is gone has raised it."""
        state = self.state
        more = len(self.view.entered.get("gone", state.gone)) - len(state.gone)
        return moon_cost(max(state.observations + more, 0))

    @property
    def forecast(self) -> Forecast | None:
        return None if self.state.questions else forecast(self.state, self.view.box)

    @property
    def can_save(self) -> bool:
        """Whether six real Movement tiles have been tapped in, and the app does not draw them yet."""
        return bool(self.state.rival.six_flips) and app_deck(self.state, self.view.box) is None

    @property
    def tiles_with_bonus(self) -> list[Movement]:
        """The Movement tiles with a bonus that were seen before, so that each is one tap."""
        tycho = self.state.rival
        seen = [*tycho.last_deck, *tycho.turned, *self.view.box.known(boxed.MOVEMENTS).values()]
        return [tile for at, tile in enumerate(seen) if tile.bonus and tile not in seen[:at]]
