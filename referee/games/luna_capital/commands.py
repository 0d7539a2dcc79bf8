"""What a table can tell the app. Seats count from 0, and Deliveries from 1 at the left."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.fields import Between, Distinct, Model, Name, OptionalName, Points, Seat, Serial
from referee.games.luna_capital.rules.counting import Counts
from referee.games.luna_capital.rules.scoring import Entered
from referee.games.luna_capital.rules.tiles import Coordinate, Site, Spot, Tile
from referee.games.luna_capital.rules.turns import Delivery, Phase, RoundOfPhase
from referee.games.luna_capital.rules.values import Prize, Rulings
from referee.games.luna_capital.state import (
    CONCESSIONS,
    MOST_PLAYERS,
    ConcessionSlot,
    ScoredFrom,
    Seats,
    TypedSponsor,
)

Names = Annotated[tuple[Name, ...], Field(min_length=1, max_length=MOST_PLAYERS), Distinct]
# Cards lie on a grid of half the sites' size.
CardCoordinate = Annotated[int, Between(-99, 99)]


class Setup(Model):
    """With the promo, `sponsors` gives them by seat. Otherwise the app deals them, unless `deal` is off."""

    players: Names
    promo: bool = False
    deal: bool = True
    sponsors: Annotated[tuple[TypedSponsor, ...], Field(max_length=MOST_PLAYERS), Distinct] = ()
    rulings: Rulings = Field(default_factory=Rulings)


class TakeDelivery(Model):
    """By the player whose turn it is, unless `player` names another."""

    type: Literal["take_delivery"]
    delivery: Delivery
    player: Seat | None = None
    turn: Serial | None = None


class EndTurn(Model):
    type: Literal["end_turn"]
    turn: Serial


class EndPhase(Model):
    """Go straight to the Concessions, for a table that does not record each turn."""

    type: Literal["end_phase"]
    phase: Phase


class ByPlayer(Model):
    player: Seat


class LayCard(ByPlayer):
    """The card at column c and row r has the sites x = 2c, 2c + 1 and y = 2r, 2r + 1."""

    type: Literal["lay_card"]
    column: CardCoordinate
    row: CardCoordinate
    face_down: bool = False


class Place(ByPlayer, Site):
    """A tile, or a Project printed on the card. A demolition tile empties the site."""

    type: Literal["place"]


class Mark(ByPlayer):
    """Draw a site's scaffolding, turn its card face down, or erase the uppermost thing there."""

    type: Literal["scaffolding", "face_down", "erase"]
    x: Coordinate
    y: Coordinate


class UseSponsor(ByPlayer):
    """`sites`: where the tile goes and then, for LUNA Taxis, the sites that a tile moves from and to.

    A table without a grid leaves it out. `set_aside` is for Astroburger, `card_from` for Space Royal Cruise.
    """

    type: Literal["use_sponsor"]
    sites: Annotated[tuple[Spot, ...], Field(max_length=3)] = ()
    set_aside: Tile | None = None
    card_from: Delivery | None = None


class RecordSponsor(ByPlayer):
    """The Special Sponsor tile was used earlier. `sites` may hold where it lies.

    `set_aside` is the tile that still waits on Astroburger's card.
    """

    type: Literal["record_sponsor"]
    sites: Annotated[tuple[Spot, ...], Field(max_length=1)] = ()
    set_aside: Tile | None = None


class PlaceSetAside(ByPlayer):
    """Astroburger's tile. A table without a grid leaves the site out."""

    type: Literal["place_set_aside"]
    x: Coordinate | None = None
    y: Coordinate | None = None


class ConcessionCard(Model):
    """A name that the box knows needs no points."""

    name: OptionalName | None = None
    points: Prize | None = None


class ConcessionEntry(Model):
    slot: ConcessionSlot
    card: ConcessionCard = Field(default_factory=ConcessionCard)
    claimed_by: Seats | None = None


ConcessionEntries = Annotated[tuple[ConcessionEntry, ...], Field(max_length=CONCESSIONS)]


class Answer(Model):
    """Who meets the open Concessions at a phase's end. Slots 0 and 1 are short-term, and 2 is long-term."""

    type: Literal["answer"]
    question: Serial
    concessions: ConcessionEntries = ()


class CorrectConcessions(Model):
    """Name Concessions, or change their points or who has claimed them, at any time."""

    type: Literal["correct_concessions"]
    concessions: ConcessionEntries = ()


class Changes(Model):
    """Only what is given changes. Entering `counts` scores the player from counts."""

    name: Name | None = None
    sponsor_used: bool | None = None
    set_aside: Tile | None = None
    nothing_set_aside: bool = False
    scored_from: ScoredFrom | None = None
    counts: Counts = Field(default_factory=dict)
    points: dict[Entered, Points] = Field(default_factory=dict)
    tie_break: Annotated[int, Between(0, 99)] | None = None


class Correct(ByPlayer, Changes):
    type: Literal["correct"]


class GiveSponsor(ByPlayer):
    """Enter what was dealt. Whoever had that Sponsor gets this player's in exchange."""

    type: Literal["give_sponsor"]
    sponsor: TypedSponsor


class CorrectTable(Model):
    """Only what is given changes. `round` counts within the phase."""

    type: Literal["correct_table"]
    phase: Phase | None = None
    round: RoundOfPhase | None = None
    active: Seat | None = None
    first: Seat | None = None
    marker: Delivery | None = None
    delivered: bool | None = None


class Finish(Model):
    """Score the game as it stands. Sent again later, it scores anew with the box's present values."""

    type: Literal["finish"]


Command = (
    TakeDelivery
    | EndTurn
    | EndPhase
    | LayCard
    | Place
    | Mark
    | UseSponsor
    | RecordSponsor
    | PlaceSetAside
    | Answer
    | CorrectConcessions
    | Correct
    | GiveSponsor
    | CorrectTable
    | Finish
)
