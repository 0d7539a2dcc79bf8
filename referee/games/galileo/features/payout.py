"""What an observed Moon tile's Scoring tile pays, and what becomes of the tile and its Grand Inquisitor."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.errors import BrokenRule, Stale, needed
from referee.core.fields import Between, Model, Score, Seat, Serial
from referee.core.language import _
from referee.core.play import Command, Event, Question, Step, Steps, YesNo, at_seat, with_item
from referee.core.wording import Line, joined
from referee.games.galileo import box as boxed
from referee.games.galileo.features.actions import Scored
from referee.games.galileo.features.base import Lines, Notice, Number, Play, Seated
from referee.games.galileo.features.cellar import InquisitorCame
from referee.games.galileo.features.counts import CellarCounts, Counts, cellar_of, correct_counts
from referee.games.galileo.features.rewards import BonusTaken, gains
from referee.games.galileo.rules.cellar import plan_of
from referee.games.galileo.rules.moon import Numeral, Payout, ScoringTile, Slot, counts_for, payouts
from referee.games.galileo.rules.position import MOST_INQUISITORS, Cellar
from referee.games.galileo.rules.rewards import Rewards, free_spaces, printed_points
from referee.games.galileo.state import PLAYER, TYCHO, LastPayout, State
from referee.games.galileo.text import names, sentences

# The tiles that count one tracked number, which a confirmed count then corrects. The others count sums.
TRACKED_AS: dict[ScoringTile, str] = {
    "upgrades": "upgrades",
    "comets": "comets",
    "books": "book",
    "constellations": "constellations",
    "major_objects": "major_objects",
    "achievements": "achievements",
}
TileCount = Annotated[int, Between(0, 200)]


class SeatCount(Model):
    """For Inquisitor steps, `cellar` may take the place of `count`: the app then counts the steps."""

    player: Seat
    count: TileCount | None = None
    cellar: CellarCounts | None = None


SeatCounts = Annotated[tuple[SeatCount, ...], Field(max_length=4)]


class Observation(Seated):
    """One observation of the Moon, as its later steps need to know it."""

    slot: Slot
    numeral: Numeral
    scoring: ScoringTile

    def identity(self) -> dict[str, Any]:
        """Returns the fields from which the next step of this observation is made."""
        return self.model_dump(include=set(Observation.model_fields))

    def tile_now(self, state: State) -> ScoringTile:
        """Its Scoring tile, which may have been put right since the observation began."""
        return state.scoring[self.slot] if self.slot < len(state.scoring) else self.scoring

    def payouts(self, state: State) -> tuple[Payout, ...]:
        """Returns what each seat would be paid now. A count that nobody has given is 0."""
        counts = [count or 0 for count in known_counts(state, self.scoring)]
        return payouts(self.scoring, self.seat, counts, state.rulings, by_tycho=state.is_rival(self.seat))

    def uncounted(self, state: State) -> tuple[int, ...]:
        """Returns the seats whose points depend on a count that nobody has given."""
        known = known_counts(state, self.scoring)
        return tuple(seat for seat in range(len(known)) if known[paid_for(state, self.seat, seat)] is None)

    def pay_out(self, play: Play) -> None:
        state, seat = play.state, self.seat
        question = next((each.id for each in play.before.questions if each.question == self), 0)
        paid, uncounted, only_his = self.payouts(state), self.uncounted(state), _pays_only_tycho(state)
        if only_his:
            paid, uncounted = (Payout(0, 0), paid[TYCHO]), ()
        play.emit(
            TilePaid(
                seat=seat,
                scoring=self.scoring,
                payouts=paid,
                only_his=only_his,
                uncounted=uncounted,
                question=question,
            )
        )
        if state.is_rival(seat):
            play.emit(BonusTaken(seat=seat, side=state.bonus_side, space=free_spaces(state.bonus_board)[0]))
        else:
            play.emit(InquisitorCame(seat=seat, grand=True))
        play.emit(MoonTileTurned(numeral=self.numeral))


def paid_for(state: State, observer: int, seat: int) -> int:
    """Returns the seat whose pieces `seat` is paid for: its own, or by ruling the observer's."""
    return observer if state.rulings.basic_points == "observer" else seat


def _pays_only_tycho(state: State) -> bool:
    return state.tycho_alone and state.rulings.basic_points == "own"


def seats_to_count(state: State, observer: int) -> set[int]:
    """Returns the seats whose counts the table must confirm. Tycho's are known."""
    counted = {paid_for(state, observer, seat) for seat in state.people}
    return set() if _pays_only_tycho(state) else counted.intersection(state.people)


def count_limit(state: State, box: Box, seat: int, tile: ScoringTile) -> int:
    if tile in TRACKED_AS:
        return state.most(seat)[TRACKED_AS[tile]]
    if tile == "lectures":
        return len(state.subjects) * boxed.top_row(box)
    steps_each = plan_of(state.players[seat]).rightmost - 1
    return MOST_INQUISITORS * (steps_each if tile == "inquisitor_steps" else 1)


def known_counts(state: State, tile: ScoringTile) -> list[int | None]:
    """Returns, by seat, what the table has counted for this payout, or else what the app has kept up."""
    said, counts = state.counted.get(tile, {}), counts_for(tile, state.players)
    return [said.get(seat, count if state.kept_up(seat) else None) for seat, count in enumerate(counts)]


class CountMoon(Step, Observation):
    type: Literal["count_moon"] = "count_moon"

    def carry_out(self, play: Play) -> Steps:
        seen = self.model_copy(update={"scoring": self.tile_now(play.state)})
        if seats_to_count(play.state, self.seat):
            return [AskMoonCounts(**seen.identity())]
        seen.pay_out(play)
        return []


class AskMoonCounts(Question, Observation):
    """The counts that the Scoring tile pays for. With `unknown_reward`, the tile's reward comes too."""

    type: Literal["ask_moon_counts"] = "ask_moon_counts"
    unknown_reward: bool = False

    class Answer(YesNo):
        """The counts. `rewards` records an unknown reward and applies it; `number` gives its VP."""

        tile_counts: SeatCounts = ()
        number: Number | None = None
        rewards: Rewards | None = None

        @property
        def whole_reward(self) -> Rewards | None:
            """The list of rewards, with the typed VP if it has none. An empty list leaves the VP alone."""
            if self.rewards is None or not self.number or printed_points(self.rewards):
                return self.rewards
            return ({"points": self.number}, *self.rewards) if self.rewards else None

    def answered(self, play: Play, answer: Answer) -> Steps:
        if self.unknown_reward and (rewards := answer.whole_reward) is not None:
            play.teach(boxed.MOON_REWARDS, self.numeral, rewards)
            return [*gains(self.seat, rewards, "moon"), CountMoon(**self.identity())]
        if self.unknown_reward:
            said, known = answer.number, boxed.moon_tile_points(play.box, self.numeral)
            # A 0 is not remembered: it is also what a table sends that did not look.
            if said and said != known:
                play.teach(boxed.MOON_POINTS, self.numeral, said)
            if points := known if said is None else said:
                play.emit(Scored(seat=self.seat, points=points, source="moon"))
        _take_counts(play, self.scoring, answer.tile_counts)
        self.pay_out(play)
        return []

    def overtaken(self, play: Play) -> Steps | None:
        tile = self.tile_now(play.state)
        return None if tile == self.scoring else [self.model_copy(update={"scoring": tile})]

    def known(self, state: State, box: Box) -> dict[str, Any] | None:
        rewards = box.get(boxed.MOON_REWARDS, self.numeral) if self.unknown_reward else None
        return None if rewards is None else {"rewards": boxed.MOON_REWARDS.plain(rewards)}


class CountForMoon(Command):
    """Gives counts for an open payout, or those that the latest payout lacked. `number` is the tile's VP."""

    type: Literal["count_for_moon"]
    question: Serial
    number: Number | None = None
    tile_counts: SeatCounts = ()
    # One seat's count may also be given by itself.
    player: Seat | None = None
    count: TileCount | None = None

    def decide(self, play: Play) -> None:
        counts = self.tile_counts
        if self.player is not None:
            counts += (SeatCount(player=self.player, count=needed(self.count, "count")),)
        if (last := play.state.last_payout) and last.question == self.question:
            _complete_payout(play, last, counts)
            return
        question = next((each.question for each in play.state.questions if each.id == self.question), None)
        if not isinstance(question, AskMoonCounts):
            raise _too_late()
        _take_counts(play, question.scoring, counts)
        if question.unknown_reward and self.number is not None:
            play.teach(boxed.MOON_POINTS, question.numeral, self.number)


def _too_late() -> Stale:
    return Stale(_("That payout was made before this count came. Undo it if it is wrong."))


def _count_of(play: Play, tile: ScoringTile, said: SeatCount) -> tuple[int | None, Cellar | None]:
    """Returns a seat's count, and the cellar that it was counted from."""
    player, count, cellar = at_seat(play.state.players, said.player), said.count, None
    if said.cellar is not None and tile == "inquisitor_steps":
        cellar = cellar_of(said.cellar)
        if len(cellar) > MOST_INQUISITORS:
            raise BrokenRule(names.at_most(player.name, names.SUBJECTS["inquisitors"], MOST_INQUISITORS))
        if any(each.space > plan_of(player).rightmost for each in cellar):
            raise BrokenRule(names.cellar_ends(player.name, plan_of(player).rightmost))
        count = counts_for(tile, [replace(player, cellar=cellar)])[0]
    if count is not None and count > (most := count_limit(play.state, play.box, said.player, tile)):
        raise BrokenRule(names.at_most(player.name, names.SCORING[tile], most))
    return count, cellar


def _take_counts(play: Play, tile: ScoringTile, counts: Sequence[SeatCount]) -> None:
    for said in counts:
        count, cellar = _count_of(play, tile, said)
        if count is None or (count == known_counts(play.state, tile)[said.player] and cellar is None):
            continue
        if play.state.kept_up(said.player) and (tracked := TRACKED_AS.get(tile)):
            correct_counts(play, said.player, Counts.model_validate({tracked: count}))
        else:
            play.emit(CountedForMoon(seat=said.player, scoring=tile, count=count, cellar=cellar))


def _complete_payout(play: Play, last: LastPayout, counts: Sequence[SeatCount]) -> None:
    """Pays the seats that were left uncounted. A count that was paid already cannot change."""
    state = play.state
    said = {each.player: _count_of(play, last.scoring, each)[0] for each in counts}
    if any(count is not None and last.counts[seat] not in (None, count) for seat, count in said.items()):
        raise _too_late()
    paid = payouts(
        last.scoring, last.observer, [said.get(seat) or 0 for seat in range(len(last.counts))], state.rulings
    )
    for seat, payout in enumerate(paid):
        if last.counts[seat] is None and said.get(paid_for(state, last.observer, seat)) is not None:
            play.emit(CountedLate(seat=seat, count=payout.count, points=payout.points))


class CountedForMoon(Event, Seated):
    type: Literal["counted_for_moon"] = "counted_for_moon"
    scoring: ScoringTile
    count: TileCount
    cellar: Cellar | None = None

    def apply(self, state: State) -> State:
        said = state.counted.get(self.scoring, {}) | {self.seat: self.count}
        tapped = {seat: cellar for seat, cellar in state.tapped.items() if seat != self.seat}
        if self.cellar is not None:
            tapped[self.seat] = self.cellar
        return replace(state, counted=state.counted | {self.scoring: said}, tapped=tapped)

    def lines(self, state: State) -> Lines:
        yield Line(
            _("{name} counts {n} for the payout", name=state.name(self.seat), n=self.count), kind="note"
        )


class TilePaid(Event, Seated):
    """A Scoring tile paid. With `only_his`, the solo player was not counted, and is told their rate.

    The `uncounted` seats were paid for a count of 0, because the table gave none.
    """

    type: Literal["tile_paid"] = "tile_paid"
    scoring: ScoringTile
    payouts: Annotated[tuple[Payout, ...], Field(max_length=4)]
    only_his: bool = False
    uncounted: Annotated[tuple[Seat, ...], Field(max_length=4)] = ()
    question: Serial = 0

    def apply(self, state: State) -> State:
        counts = (None if seat in self.uncounted else each.count for seat, each in enumerate(self.payouts))
        points = (each.points for each in self.payouts)
        last = LastPayout(self.question, self.seat, self.scoring, tuple(counts), tuple(points))
        counted = {tile: n for tile, n in state.counted.items() if tile != self.scoring}
        state = replace(state, counted=counted, tapped={}, last_payout=last)
        for seat, payout in zip(range(len(state.players)), self.payouts, strict=True):
            state = state.scored(seat, payout.points, "moon", out_of_turn=self.seat != TYCHO)
        if state.tycho and self.seat == PLAYER:
            return state.with_tycho(paid=state.tycho.paid | {self.scoring: self.payouts[TYCHO].points})
        return state

    def lines(self, state: State) -> Lines:
        """Yields everyone's points in one line, the observer's first, and then each one's sum."""
        players = [player.name for player in state.players]
        sums = sentences.payout_lines(players, self.seat, self.scoring, self.payouts, state.rulings)
        for at, seat in enumerate(sorted(range(len(players)), key=lambda seat: seat != self.seat)):
            if seat in self.uncounted:
                sums[at] = Line(f"{players[seat]} ?")
        if self.only_his:
            sums = [sums[0 if self.seat == TYCHO else 1]]
            yield sentences.rate_line(self.scoring, observer=self.seat != TYCHO)
        text = _("Payout: {gains}", gains=joined(line.text for line in sums))
        yield Line(text, sums[0].why, "scoring-tiles", icon="star")
        yield from (replace(line, kind="note") for line in sums if not self.only_his)
        if self.scoring == "achievements":
            yield sentences.ruling("moon_achievement")


class CountedLate(Event, Seated):
    """A seat is paid for a count that came after the payout."""

    type: Literal["counted_late"] = "counted_late"
    count: TileCount
    points: Score

    def apply(self, state: State) -> State:
        if (last := state.last_payout) is None:
            raise _too_late()
        counts = with_item(last.counts, self.seat, self.count)
        paid = replace(last, counts=counts, points=with_item(last.points, self.seat, self.points))
        gain = self.points - last.points[self.seat]
        return replace(state, last_payout=paid).scored(self.seat, gain, "moon", out_of_turn=True)

    def lines(self, state: State) -> Lines:
        yield Line(names.scores(state.name(self.seat), self.points), rule="scoring-tiles", icon="star")


class MoonTileTurned(Notice):
    type: Literal["moon_tile_turned"] = "moon_tile_turned"
    numeral: Numeral

    def lines(self, state: State) -> Lines:
        yield Line(names.turn_moon_tile(self.numeral), icon="moon")
