"""Effects still to come, as data, so that a chain can wait on a question and survive a restart."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from referee.core import legacy as play
from referee.core.fields import Between, Model, OptionalText, Seat, Text
from referee.core.legacy import Question
from referee.games.galileo.counts import Drawn, Slot
from referee.games.galileo.rules.moon import Numeral, ScoringTile
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.parts import PrintedPoints
from referee.games.galileo.rules.rewards import RewardKind
from referee.games.galileo.tycho.faces import EffectName, FaceRows, Movement

# Where points on the track came from.
Source = Literal[
    "recorded",
    "major_objects",
    "constellations",
    "moon",
    "bonus_board",
    "bruno",
    "objectives",
    "tribunal",
    "tycho_tiles",
]
Amount = Annotated[int, Between(0, 1200)]
FaceId = Annotated[str, Field(pattern="^[1-6][AB]$")]
Phase = Annotated[int, Between(1, 3)]


class Seated(Model):
    seat: Seat


class Observation(Seated):
    """One observation of the Moon, as its later steps need to know it."""

    slot: Slot
    numeral: Numeral
    scoring: ScoringTile


# What the app does by itself.


class Gain(Seated):
    type: Literal["gain"] = "gain"
    kind: RewardKind
    amount: Amount
    text: OptionalText = ""
    source: Source


class CheckDeck(Model):
    type: Literal["check_deck"] = "check_deck"


class CountMoon(Observation):
    type: Literal["count_moon"] = "count_moon"


class CleanUp(Seated):
    """The interrogation if one is due, and then the objectives."""

    type: Literal["clean_up"] = "clean_up"


class ProposeObjectives(Seated):
    type: Literal["propose_objectives"] = "propose_objectives"


class PassTurn(Seated):
    type: Literal["pass_turn"] = "pass_turn"


class ScoreGame(Model):
    type: Literal["score_game"] = "score_game"


class TychoStarts(Model):
    type: Literal["tycho_starts"] = "tycho_starts"


class TychoMoves(Model):
    type: Literal["tycho_moves"] = "tycho_moves"
    movement: Movement


class TychoReads(Model):
    """One row's condition, or with `bonus` its partial condition, with what the table has said of it."""

    type: Literal["tycho_reads"] = "tycho_reads"
    face_id: FaceId
    face: FaceRows
    row: Annotated[int, Between(0, 5)] = 0
    bonus: bool = False
    constellations_free: bool | None = None
    best_constellation: PrintedPoints | None = None
    other_holds: bool | None = None

    @model_validator(mode="after")
    def _is_on_the_face(self) -> Self:
        if self.row >= len(self.face.rows):
            raise ValueError("the face has no such row")
        return self


class TychoDoes(Model):
    """`paid` says that the row's dice cover this Moon. `points` is what the table has already said."""

    type: Literal["tycho_does"] = "tycho_does"
    effect: EffectName
    amount: Amount = 1
    text: OptionalText = ""
    paid: bool = False
    points: PrintedPoints | None = None


class TychoInterrogated(Model):
    type: Literal["tycho_interrogated"] = "tycho_interrogated"


class TychoEnds(Model):
    """His objectives, and then the sum of his turn."""

    type: Literal["tycho_ends"] = "tycho_ends"


# What it has to ask.


class AskLayout(Question):
    type: Literal["ask_layout"] = "ask_layout"
    part: Literal["subjects", "bonus_side", "row"]


class AskColumn(Question):
    """Which Scoring tiles came up. `at` is the deck's count when the app proposed it, if it did."""

    type: Literal["ask_column"] = "ask_column"
    phase: Phase
    at: Drawn | None = None


class AskDeckEmpty(Question):
    type: Literal["ask_deck_empty"] = "ask_deck_empty"


class AskBonusSpace(Question, Seated):
    type: Literal["ask_bonus_space"] = "ask_bonus_space"


class AskReward(Question, Seated):
    """The choice or the number that a reward leaves to the player."""

    type: Literal["ask_reward"] = "ask_reward"
    kind: RewardKind
    amount: Amount
    source: Source


class AskMoonCounts(Question, Observation):
    """The counts that the Scoring tile pays for. With `unknown_reward`, the tile's reward comes too."""

    type: Literal["ask_moon_counts"] = "ask_moon_counts"
    unknown_reward: bool = False


class AskCellar(Question, Seated):
    """`due`: the app saw an Inquisitor move, so the question lapses once that has been interrogated."""

    type: Literal["ask_cellar"] = "ask_cellar"
    due: bool = False


class AskObjective(Question, Seated):
    type: Literal["ask_objective"] = "ask_objective"
    objective: Objective


class AskFinalCounts(Question):
    type: Literal["ask_final_counts"] = "ask_final_counts"


class AskTieBreak(Question):
    type: Literal["ask_tie_break"] = "ask_tie_break"


class AskMovement(Question):
    type: Literal["ask_movement"] = "ask_movement"


class AskFace(Question):
    type: Literal["ask_face"] = "ask_face"
    face_id: FaceId


class AskConstellationsFree(Question):
    """With `takes`, he will take one, so its VP are asked in the same tap."""

    type: Literal["ask_constellations_free"] = "ask_constellations_free"
    reading: TychoReads
    least: Amount
    takes: bool


class AskOtherCondition(Question):
    type: Literal["ask_other_condition"] = "ask_other_condition"
    reading: TychoReads
    text: Text


class AskBest(Question):
    type: Literal["ask_best"] = "ask_best"
    effect: Literal["constellation", "major_object"]


class AskMoonPoints(Question, Observation):
    type: Literal["ask_moon_points"] = "ask_moon_points"


TychoStep = (
    TychoStarts
    | TychoMoves
    | TychoReads
    | TychoDoes
    | TychoInterrogated
    | TychoEnds
    | AskMovement
    | AskFace
    | AskConstellationsFree
    | AskOtherCondition
    | AskBest
    | AskMoonPoints
)
Step = Annotated[
    Gain
    | CheckDeck
    | CountMoon
    | CleanUp
    | ProposeObjectives
    | PassTurn
    | ScoreGame
    | AskLayout
    | AskColumn
    | AskDeckEmpty
    | AskBonusSpace
    | AskReward
    | AskMoonCounts
    | AskCellar
    | AskObjective
    | AskFinalCounts
    | AskTieBreak
    | TychoStep,
    Field(discriminator="type"),
]
Steps = list[Step]


class Asked(play.Asked[Step]):
    pass
