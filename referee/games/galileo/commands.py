"""What a table can tell the app, named after what the player did. Seats count from 0."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from referee.core.fields import (
    Between,
    Distinct,
    Model,
    Name,
    OptionalName,
    OptionalText,
    Points,
    Seat,
    Serial,
)
from referee.games.galileo.counts import Counts, TableCounts, TychoCounts
from referee.games.galileo.events import Column, Place, TychoRow
from referee.games.galileo.rules.moon import Numeral
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.parts import PrintedPoints
from referee.games.galileo.rules.payment import Dice, SpottedComets
from referee.games.galileo.rules.position import (
    BookSpaces,
    Inquisitor,
    Pips,
    Quadrants,
    Space,
    Subject,
    Subjects,
)
from referee.games.galileo.rules.rewards import BonusSpace, Rewards, Side
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.tycho.faces import Effects, Face, Movement


class Astronomer(Model):
    """One of the four of the base game, or a Luna astronomer. `new` names one that the box will learn."""

    name: OptionalName = ""
    new: Name | None = None
    note: OptionalText = ""


def _just_a_name(given: Any) -> Any:
    return {"name": given} if isinstance(given, str) else given


class Setup(Model):
    """One player means a solo game against Tycho. With `layout` "table", the app asks what lies there."""

    players: Annotated[tuple[Name, ...], Field(min_length=1, max_length=4), Distinct]
    luna: bool = False
    astronomers: Annotated[
        tuple[
            Annotated[Astronomer, BeforeValidator(_just_a_name, json_schema_input_type=Astronomer | str)], ...
        ],
        Field(max_length=4),
    ] = ()
    side: Literal["ability", "basic"] = "ability"
    layout: Literal["deal", "table"] = "deal"
    tiles: Literal["own", "practice"] = "own"
    difficulty: OptionalName = ""
    rulings: Rulings = Field(default_factory=Rulings)

    @model_validator(mode="after")
    def _fits_the_players(self) -> Self:
        if len(self.astronomers) > len(self.players):
            raise ValueError("there are more astronomers than players")
        if len(self.players) == 1 and self.side == "basic":
            raise ValueError("a solo game uses the ability side")
        return self


class ByPlayer(Model):
    player: Seat


class AddPoints(ByPlayer):
    type: Literal["add_points"]
    points: Points


class MajorObject(ByPlayer):
    """Also counts the card that refills its space."""

    type: Literal["major_object"]
    points: PrintedPoints = 0
    inquisitor: bool = False


class Constellation(ByPlayer):
    type: Literal["constellation"]
    points: PrintedPoints = 0


class Simple(ByPlayer):
    """Take the deck's top card, spot a comet, upgrade a tile, gain an Inquisitor, or bid one Farewell."""

    type: Literal["take_card", "comet", "upgrade", "inquisitor", "farewell"]


class Lecture(ByPlayer):
    type: Literal["lecture"]
    subject: Subject


class Write(ByPlayer):
    """`book` is the space that the leftmost Book token has reached."""

    type: Literal["write"]
    book: BookSpaces


class Persuade(ByPlayer):
    """Move the Inquisitor on `space` one space right."""

    type: Literal["persuade"]
    space: Space
    grand: bool = False


class TakeBonusSpace(ByPlayer):
    """A Grand Inquisitor has left the cellar, whether or not its moves were recorded."""

    type: Literal["bonus_space"]
    space: BonusSpace


class ObserveMoon(ByPlayer):
    """`dice` and `comets` are optional. If given, they are checked as the payment."""

    type: Literal["observe_moon"]
    tile: Numeral
    dice: Dice = ()
    comets: SpottedComets = ()


class Interrogate(ByPlayer):
    """Asks to confirm the cellar first, unless `counts` confirms it already."""

    type: Literal["interrogate"]
    counts: Counts | None = None


class Claim(ByPlayer):
    """Without `place`, it is first unless someone has it. `icons` takes the Moon objective's icons."""

    type: Literal["claim"]
    objective: Objective
    place: Place | None = None
    icons: bool = False


class EndTurn(Model):
    """`turn` is the state's. `player` says whose turn it really was, if not the one the app expects."""

    type: Literal["end_turn"]
    turn: Serial
    player: Seat | None = None


class DividingTile(Model):
    """The Dividing tile is showing. Without `tiles`, the app asks which came up."""

    type: Literal["dividing_tile"]
    phase: Annotated[int, Between(2, 3)] | None = None
    tiles: Column | None = None


class DeckEmpty(Model):
    type: Literal["deck_empty"]


class Finish(Model):
    """Asks to confirm the final counts first, unless `confirmed`."""

    type: Literal["finish"]
    confirmed: bool = False


class LayOut(Model):
    """What lies on the table: the Subjects from the left, Tycho's row, and who began."""

    type: Literal["lay_out"]
    subjects: Subjects | None = None
    bonus_side: Side | None = None
    row: TychoRow | None = None
    first: Seat | None = None


class Correct(ByPlayer):
    """Set any of a player's numbers; for Tycho, `tycho` sets those that only he has."""

    type: Literal["correct"]
    counts: Counts = Field(default_factory=Counts)
    tycho: TychoCounts | None = None


class CorrectTable(TableCounts):
    type: Literal["correct_table"]


class SaveDifficulty(Model):
    """Keep the six Movement tiles tapped in so far, and let the app draw from now on."""

    type: Literal["save_difficulty"]
    name: Name


class SeatCount(ByPlayer):
    count: Annotated[int, Between(0, 200)] | None = None


class CountForMoon(Model):
    """Counts for an open payout, which every phone then shows. `number` is the Moon tile's VP."""

    type: Literal["count_for_moon"]
    question: Serial
    number: Annotated[int, Between(0, 99)] | None = None
    tile_counts: Annotated[tuple[SeatCount, ...], Field(max_length=4)] = ()


class SeatDice(ByPlayer):
    pips: Pips = 0
    quadrants: Quadrants = 0


class ByHand(Model):
    """Tycho's row for one turn, without teaching the face: the dice he pays, and what he does."""

    dice: Annotated[int, Between(0, 12)] = 0
    do: Effects = ()


class Answer(Model):
    """Answers the open question with that id. docs/galileo.md says which fields each question takes."""

    type: Literal["answer"]
    question: Serial
    choice: Literal["yes", "no", "deal", "first", "later", "already", "icons"] | None = None
    number: Annotated[int, Between(0, 99)] | None = None
    subjects: Subjects | None = None
    subject: Subject | None = None
    bonus_side: Side | None = None
    row: TychoRow | None = None
    tiles: Column | None = None
    inquisitor: Inquisitor | None = None
    counts: Counts | None = None
    tile_counts: Annotated[tuple[SeatCount, ...], Field(max_length=4)] = ()
    rewards: Rewards | None = None
    tie_breaks: Annotated[tuple[SeatDice, ...], Field(max_length=4)] = ()
    movement: Movement | None = None
    face: Face | None = None
    by_hand: ByHand | None = None


Action = MajorObject | Constellation | Simple | Lecture | Write | Persuade | TakeBonusSpace | ObserveMoon
Command = (
    Action
    | AddPoints
    | Interrogate
    | Claim
    | EndTurn
    | DividingTile
    | DeckEmpty
    | Finish
    | LayOut
    | Correct
    | CorrectTable
    | SaveDifficulty
    | CountForMoon
    | Answer
)
