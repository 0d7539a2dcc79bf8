"""What happened, as outcomes. Stored games hold these, so a released field never changes its meaning."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.fields import (
    Between,
    Distinct,
    Model,
    Name,
    OptionalName,
    OptionalText,
    Score,
    Seat,
)
from referee.core.legacy import Answered, Taught
from referee.games.galileo.counts import (
    Counts,
    Drawn,
    Round,
    ScaleRow,
    TableCounts,
    TileNumber,
    TychoCounts,
)
from referee.games.galileo.rules.final_score import FinalScore
from referee.games.galileo.rules.moon import Numeral, Payout, ScoringTile
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.payment import Dice, SpottedComets
from referee.games.galileo.rules.position import Cellar, Inquisitor, Reputation, Space, Subject, Subjects
from referee.games.galileo.rules.rewards import BonusSpace, RewardKind, Side
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.steps import Amount, Asked, FaceId, Observation, Phase, Seated, Source
from referee.games.galileo.tycho.faces import Clause, ConditionName, EffectName, Movement

Count = Literal["upgrades", "comets", "constellations", "major_objects", "cards", "book"]
Column = Annotated[tuple[ScoringTile, ...], Field(min_length=3, max_length=3), Distinct]
TychoRow = Annotated[tuple[TileNumber, ...], Field(min_length=5, max_length=6), Distinct]
Place = Literal["first", "later", "already"]


class Entrant(Model):
    name: Name
    astronomer: OptionalName = ""


class Started(Model):
    """With one entrant, Tycho takes the second seat."""

    type: Literal["started"] = "started"
    players: Annotated[tuple[Entrant, ...], Field(min_length=1, max_length=4)]
    luna: bool
    abilities: bool
    rulings: Rulings
    practice: bool = False
    difficulty: OptionalName = ""


class LaidOut(Model):
    type: Literal["laid_out"] = "laid_out"
    subjects: Subjects | None = None
    bonus_side: Side | None = None
    row: TychoRow | None = None
    first: Seat | None = None
    dealt: bool = False


class ColumnOpened(Model):
    type: Literal["column_opened"] = "column_opened"
    phase: Phase
    tiles: Column
    dealt: bool = False


class DeckCounted(Model):
    type: Literal["deck_counted"] = "deck_counted"
    drawn: Drawn


class EndTriggered(Model):
    type: Literal["end_triggered"] = "end_triggered"
    last_round: Round


class Scored(Seated):
    type: Literal["scored"] = "scored"
    points: Score
    source: Source


class Gained(Seated):
    """One of a player's counts rose `to` a number, perhaps with points. `from_box`: the deck was empty."""

    type: Literal["gained"] = "gained"
    count: Count
    to: Amount
    points: Score = 0
    from_box: bool = False


class Lectured(Seated):
    type: Literal["lectured"] = "lectured"
    scale: Annotated[int, Between(0, 3)]
    subject: Subject
    row: ScaleRow


class InquisitorCame(Seated):
    type: Literal["inquisitor_came"] = "inquisitor_came"
    grand: bool = False


class Persuaded(Seated):
    type: Literal["persuaded"] = "persuaded"
    inquisitor: Inquisitor
    to: Space
    leaves: bool


class Farewelled(Seated):
    type: Literal["farewelled"] = "farewelled"


class BonusTaken(Seated):
    """`unrecorded`: the app did not see the Grand Inquisitor move, so this makes the interrogation due."""

    type: Literal["bonus_taken"] = "bonus_taken"
    side: Side
    space: BonusSpace
    unrecorded: bool = False


class RewardShown(Seated):
    """A reward that touches nothing the app tracks, or, if `lost`, one that could not be taken."""

    type: Literal["reward_shown"] = "reward_shown"
    kind: RewardKind
    amount: Amount
    text: OptionalText = ""
    lost: bool = False


class Interrogated(Seated):
    """`values` holds what each Inquisitor of `cellar` counted."""

    type: Literal["interrogated"] = "interrogated"
    cellar: Cellar
    values: tuple[Score, ...]
    was: Reputation
    reputation: Reputation
    points: Score


class InterrogationSkipped(Seated):
    type: Literal["interrogation_skipped"] = "interrogation_skipped"


class Claimed(Seated):
    type: Literal["claimed"] = "claimed"
    objective: Objective
    place: Place
    points: Score


class ObjectivePassed(Seated):
    type: Literal["objective_passed"] = "objective_passed"
    objective: Objective
    counts: Annotated[tuple[Amount, ...], Field(max_length=3)]


class MoonObserved(Observation):
    type: Literal["moon_observed"] = "moon_observed"
    cost: Amount
    dice: Dice = ()
    comets: SpottedComets = ()


class RewardUnknown(Seated):
    type: Literal["reward_unknown"] = "reward_unknown"
    numeral: Numeral


class CountedForMoon(Seated):
    type: Literal["counted_for_moon"] = "counted_for_moon"
    scoring: ScoringTile
    count: Annotated[int, Between(0, 200)]


class TilePaid(Seated):
    type: Literal["tile_paid"] = "tile_paid"
    scoring: ScoringTile
    payouts: Annotated[tuple[Payout, ...], Field(max_length=4)]


class MoonTileTurned(Model):
    type: Literal["moon_tile_turned"] = "moon_tile_turned"
    numeral: Numeral


class OutOfTurn(Seated):
    type: Literal["out_of_turn"] = "out_of_turn"
    active: Seat


class TurnEnded(Seated):
    type: Literal["turn_ended"] = "turn_ended"


class TurnBegan(Seated):
    """`last` marks the first turn of the last round."""

    type: Literal["turn_began"] = "turn_began"
    round: Round
    last: bool = False


class Corrected(Seated):
    type: Literal["corrected"] = "corrected"
    was: Counts
    to: Counts


class TableCorrected(Model):
    type: Literal["table_corrected"] = "table_corrected"
    to: TableCounts


class Finished(Model):
    type: Literal["finished"] = "finished"
    scores: Annotated[tuple[FinalScore, ...], Field(max_length=4)]


class TychoCorrected(Model):
    type: Literal["tycho_corrected"] = "tycho_corrected"
    to: TychoCounts


class DifficultyChosen(Model):
    type: Literal["difficulty_chosen"] = "difficulty_chosen"
    name: Name


class MovementTurned(Model):
    type: Literal["movement_turned"] = "movement_turned"
    movement: Movement
    reshuffled: bool


class TelescopeMoved(Model):
    type: Literal["telescope_moved"] = "telescope_moved"
    tile: TileNumber


class TileFlipped(Model):
    """No tile: all were upgraded already."""

    type: Literal["tile_flipped"] = "tile_flipped"
    tile: TileNumber | None


class RowRead(Model):
    """A row, or with `bonus` its partial condition. If he did not take it, `lacks` says what, and `has`."""

    type: Literal["row_read"] = "row_read"
    face_id: FaceId
    row: Amount
    bonus: bool
    clause: Clause
    lacks: ConditionName | None = None
    has: Amount = 0


class DiceChanged(Model):
    type: Literal["dice_changed"] = "dice_changed"
    by: Score


class CometMoved(Model):
    """`chosen`: he had both kinds."""

    type: Literal["comet_moved"] = "comet_moved"
    value: Annotated[int, Between(1, 2)]
    chosen: bool


class EffectShown(Model):
    """An "other" effect, for the player to carry out, or one that he could not carry out."""

    type: Literal["effect_shown"] = "effect_shown"
    effect: EffectName
    text: OptionalText = ""


class TychoFinished(Model):
    type: Literal["tycho_finished"] = "tycho_finished"
    face_id: FaceId
    points: Score


TychoEvent = (
    TychoCorrected
    | DifficultyChosen
    | MovementTurned
    | TelescopeMoved
    | TileFlipped
    | RowRead
    | DiceChanged
    | CometMoved
    | EffectShown
    | TychoFinished
)
PlayerEvent = (
    Scored
    | Gained
    | Lectured
    | InquisitorCame
    | Persuaded
    | Farewelled
    | RewardShown
    | RewardUnknown
    | Interrogated
    | InterrogationSkipped
    | Claimed
    | ObjectivePassed
    | Corrected
)
TableEvent = (
    Started
    | LaidOut
    | ColumnOpened
    | DeckCounted
    | EndTriggered
    | BonusTaken
    | MoonObserved
    | CountedForMoon
    | TilePaid
    | MoonTileTurned
    | OutOfTurn
    | TurnEnded
    | TurnBegan
    | TableCorrected
    | Finished
)
Event = TychoEvent | PlayerEvent | TableEvent | Asked | Answered | Taught
