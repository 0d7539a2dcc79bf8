"""Which seats have a phone, and who has finished entering final counts. Undo passes all this by."""

from typing import Literal

from referee.core.fields import Model

# A phone that loses its cookie sits down anew, so only the latest are remembered.
MOST_PHONES = 20

NextStep = Literal["next", "done", "wait", "score"]


class Seating(Model):
    """`entering` is the seat whose counts a phone without a seat entered last: it is waited for too."""

    phones: dict[str, int] = {}
    entering: dict[str, int] = {}
    done: tuple[int, ...] = ()
    # From the new-game form until someone taps Play, guests who join land on the checklist.
    in_setup: bool = False

    @property
    def taken(self) -> list[int]:
        return sorted(set(self.phones.values()))

    @property
    def still_counting(self) -> list[int]:
        return [seat for seat in self.taken if seat not in self.done]

    def with_phone(self, phone: str, seat: int | None) -> "Seating":
        """With None, the phone acts for everyone."""
        others = [pair for pair in self.phones.items() if pair[0] != phone][1 - MOST_PHONES :]
        entering = {other: at for other, at in self.entering.items() if other != phone}
        phones = dict(others if seat is None else [*others, (phone, seat)])
        return self.model_copy(update={"phones": phones, "entering": entering})

    def with_done(self, seat: int) -> "Seating":
        return self.model_copy(update={"done": tuple({*self.done, seat})})

    def with_entering(self, phone: str, seat: int) -> "Seating":
        return self.model_copy(update={"entering": {phone: seat}})

    def counting_anew(self) -> "Seating":
        return Seating(phones=self.phones)

    def next_step(self, shown: int, seats: int, own: int | None) -> tuple[NextStep, int]:
        """What a phone does after the counts of seat `shown`, and for whom. `seats` have counts to enter.

        Without a seat, it goes through them all. With one, it enters its own and those of seats that have
        no phone, and whoever is done last scores.
        """
        if own is None:
            return ("next", shown + 1) if shown + 1 < seats else ("score", shown)
        busy = sorted({*self.taken, *self.entering.values()} - {own, *self.done})
        if busy and own in self.done:
            return "wait", busy[0]
        if busy:
            return ("done", own) if shown == own else ("next", own)
        phoneless = sorted(set(range(seats)) - {own, *self.taken})
        later = [seat for seat in phoneless if seat > shown] if shown in phoneless else phoneless
        return ("next", later[0]) if later else ("score", shown)
