"""Putting right what the app has of a player, of Tycho, or of the shared board."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Between, Distinct, Model, Seat
from referee.core.language import _, lazy
from referee.core.play import Correction, Event, Steps, at_seat
from referee.core.record import given
from referee.core.wording import Line, listed
from referee.games.galileo.features.base import Lines, Play, SoloOnly
from referee.games.galileo.features.counts import Counts, correct_counts
from referee.games.galileo.features.deck import MOST_ROUNDS, CheckDeck, Drawn, Phase, Round
from referee.games.galileo.features.late import ScoringTiles, correct_gone
from referee.games.galileo.rules.faces import MOST_DICE, TileNumber
from referee.games.galileo.rules.moon import FIRST_COST, MoonCost, Slot
from referee.games.galileo.rules.position import GRAND_INQUISITORS, Comets
from referee.games.galileo.rules.rewards import BonusSpace
from referee.games.galileo.state import TYCHO, State

LABELS = {
    "cards_left": lazy("Cards in the deck"),
    "round": lazy("Round"),
    "last_round": lazy("Last round"),
    "active": lazy("Whose turn it is"),
    "phase": lazy("Moon phase"),
    "moon_cost": lazy("The Moon’s cost"),
    "gone": lazy("Observed Moon tiles"),
    "scoring": lazy("Scoring tiles"),
    "bonus_board": lazy("Bonus Board"),
    "dice": lazy("His dice"),
    "telescope": lazy("His telescope"),
    "upgraded": lazy("His upgraded tiles"),
    "comets_on_1": lazy("His “{value}” comets", value=1),
    "comets_on_2": lazy("His “{value}” comets", value=2),
}


class TychoCounts(Model):
    """Tycho's own numbers. `telescope` is the tile it stands under, and `upgraded` the tiles on side B."""

    dice: Annotated[int, Between(0, MOST_DICE)] | None = None
    telescope: TileNumber | None = None
    upgraded: Annotated[tuple[TileNumber, ...], Distinct] | None = None
    comets_on_1: Comets | None = None
    comets_on_2: Comets | None = None


class Correct(Correction):
    """Set any of a player's numbers; for Tycho, `tycho` sets those that only he has."""

    type: Literal["correct"]
    player: Seat
    counts: Counts = Field(default_factory=Counts)
    tycho: TychoCounts | None = None

    def decide(self, play: Play) -> None:
        correct_counts(play, self.player, self.counts)
        if self.tycho and self.tycho.model_fields_set:
            if not play.state.is_rival(self.player):
                raise BadInput(_("Only Tycho has these numbers."), field="tycho")
            play.emit(TychoCorrected(to=self.tycho))
            if len(play.state.rival.spotted) > play.state.players[TYCHO].comets:
                raise BrokenRule(_("Tycho cannot have more comets in play than are off his board."))


class TychoCorrected(Event, SoloOnly):
    type: Literal["tycho_corrected"] = "tycho_corrected"
    to: TychoCounts

    def apply(self, state: State) -> State:
        changes = given(self.to)
        ones, twos = (changes.pop(f"comets_on_{n}", state.rival.spotted.count(n)) for n in (1, 2))
        if self.to.telescope:
            changes["telescope"] = state.rival.index_of(self.to.telescope)
        return state.with_tycho(spotted=(1,) * ones + (2,) * twos, **changes)

    def lines(self, state: State) -> Lines:
        return _corrected(self.to)


class MoonCounts(Model):
    """The Moon and the Bonus Board. `gone` lists observed Moon tiles by slot, 0 to 8."""

    moon_cost: MoonCost | None = None
    gone: Annotated[tuple[Slot, ...], Distinct] | None = None
    scoring: ScoringTiles | None = None
    bonus_board: Annotated[tuple[BonusSpace, ...], Field(max_length=GRAND_INQUISITORS)] | None = None


class TableCounts(MoonCounts):
    """The shared board's numbers. `last_round` 0 takes the end trigger back."""

    cards_left: Drawn | None = None
    round: Annotated[int, Between(1, MOST_ROUNDS)] | None = None
    last_round: Round | None = None
    active: Seat | None = None
    phase: Phase | None = None


class CorrectTable(Correction, TableCounts):
    type: Literal["correct_table"]

    def decide(self, play: Play) -> Steps:
        state = play.state
        if (self.phase or 0) > state.phase:
            raise BrokenRule(_("To begin a later phase, say that the Dividing tile is showing."))
        if self.scoring is not None and len(self.scoring) != len(state.scoring):
            raise BadInput(_("Scoring tiles that have come up: {n}.", n=len(state.scoring)), field="scoring")
        if self.active is not None:
            at_seat(state.people, self.active, "active")
        payments = correct_gone(play, self.gone) if state.tycho and self.gone is not None else []
        play.emit(TableCorrected(to=TableCounts(**self.model_dump(exclude={"type"}))))
        return payments if self.cards_left is None else [*payments, CheckDeck()]


class TableCorrected(Event):
    type: Literal["table_corrected"] = "table_corrected"
    to: TableCounts

    def apply(self, state: State) -> State:
        changes = given(self.to)
        if "cards_left" in changes:
            changes["drawn"] = state.deck_size - changes.pop("cards_left")
        if "moon_cost" in changes:
            changes["observations"] = changes.pop("moon_cost") - FIRST_COST
        elif "gone" in changes:
            # Every tile observed has raised the cost by one.
            changes["observations"] = max(state.observations + len(changes["gone"]) - len(state.gone), 0)
        if "phase" in changes:
            changes["scoring"] = changes.get("scoring", state.scoring)[: 3 * changes.pop("phase")]
        return replace(state, **changes)

    def lines(self, state: State) -> Lines:
        return _corrected(self.to)


def _corrected(counts: Model) -> Lines:
    if changed := [label for field, label in LABELS.items() if field in given(counts)]:
        yield Line(_("Corrected: {things}", things=listed(changed)), kind="note")
