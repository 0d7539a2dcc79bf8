"""How much a table records, and setting its numbers right."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal

from referee.core.fields import Model, Seat
from referee.core.language import Words, _, lazy, ngettext
from referee.core.play import Command, Event, Play, Steps, at_seat
from referee.core.state import Record, S
from referee.core.wording import Line, joined, labelled

RECORD: dict[Record, Words] = {"little": lazy("Record only what is needed"), "all": lazy("Record every turn")}


class SetRecord(Command):
    """Switches between recording little and recording all."""

    type: Literal["set_record"]
    record: Record

    def decide(self, play: Play[Any]) -> Steps | None:
        if self.record != play.state.record:
            play.emit(RecordSet(record=self.record))
        return self.catch_up(play)

    def catch_up(self, play: Play[Any]) -> Steps | None:
        """A game's subclass takes or asks for what went unrecorded, such as the round."""
        return None


class RecordSet(Event):
    type: Literal["record_set"] = "record_set"
    record: Record

    def apply(self, state: S) -> S:
        return state.with_record(self.record)

    def lines(self, state: S) -> Iterable[Line]:
        if self.record == "all":
            yield Line(_("From now on, tell the app of every turn"), kind="note")
        else:
            yield Line(_("From now on, the app asks only for what it needs"), kind="note")


class Counted(Event):
    """A seat's numbers are up to date again, and are kept up from here on."""

    type: Literal["counted"] = "counted"
    seat: Seat

    def apply(self, state: S) -> S:
        at_seat(state.players, self.seat)
        return replace(state, stale=tuple(seat for seat in state.stale if seat != self.seat))

    def lines(self, state: S) -> Iterable[Line]:
        yield Line(_("{name}’s numbers are up to date", name=state.name(self.seat)), kind="note")


def given(numbers: Model) -> dict[str, Any]:
    """Returns the fields that hold a value."""
    return {name: value for name, value in numbers if value is not None}


class Corrected(Event):
    """A seat's numbers were set to what the table shows.

    A game's subclass adds the `type`, and narrows `was` and `to` to its own model. A field of that which is
    a mapping holds several numbers, each named as in `rows.comets`.
    """

    seat: Seat
    was: Any
    to: Any

    def change(self, state: Any) -> Any:
        """Returns the state with the new numbers. By default each field is one of the player's."""
        return state.with_player(self.seat, **given(self.to))

    def label(self, number: str, state: Any) -> object:
        """Returns what a player calls that number."""
        return number

    def shown(self, number: str, value: Any) -> object:
        """Returns a value in words, where it is no plain number."""
        return value

    def numbers(self) -> Iterator[tuple[str, Any, Any]]:
        """Yields the name, the old value and the new value of each number."""
        for name, value in given(self.to).items():
            was = getattr(self.was, name, None)
            if isinstance(value, dict):
                yield from ((f"{name}.{key}", (was or {}).get(key), each) for key, each in value.items())
            else:
                yield name, was, value

    def apply(self, state: S) -> S:
        at_seat(state.players, self.seat)
        after: S = self.change(state)
        return after.with_entered(self.seat, *given(self.to), *(name for name, _was, _to in self.numbers()))

    def lines(self, state: S) -> Iterable[Line]:
        numbers = list(self.numbers())
        changed = [each for each in numbers if each[1] != each[2]] or numbers
        name, changes = state.name(self.seat), [self._change(state, *each) for each in changed]
        if len(changes) > 2:
            many = ngettext(
                "{name} corrected {n} number", "{name} corrected {n} numbers", len(changes), name=name
            )
            yield Line(many, joined(changes), kind="note")
        else:
            yield from (Line(f"{name} · {change}", kind="note") for change in changes)

    def _change(self, state: S, number: str, was: Any, to: Any) -> str:
        label, now = self.label(number, state), self.shown(number, to)
        if was in (None, to):
            return labelled(label, now)
        return _("{label}: now {now}, was {was}", label=label, now=now, was=self.shown(number, was))
