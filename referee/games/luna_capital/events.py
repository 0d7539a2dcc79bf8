"""What happened, as outcomes. text/log.py puts them into words."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.fields import Model, Seat
from referee.core.legacy import Answered, Taught
from referee.games.luna_capital.commands import CardCoordinate, Changes, Names
from referee.games.luna_capital.rules.scoring import Part
from referee.games.luna_capital.rules.tiles import Spot, Tile
from referee.games.luna_capital.rules.turns import Delivery, Round
from referee.games.luna_capital.rules.values import Rulings, Values
from referee.games.luna_capital.state import MOST_PLAYERS, Concession, ConcessionSlot, PhaseEnded, Sponsor


class Started(Model):
    type: Literal["started"] = "started"
    players: Names
    promo: bool
    rulings: Rulings


class ValuesRead(Model):
    type: Literal["values_read"] = "values_read"
    values: Values


class SponsorsDealt(Model):
    type: Literal["sponsors_dealt"] = "sponsors_dealt"
    sponsors: Annotated[tuple[Sponsor | None, ...], Field(max_length=MOST_PLAYERS)]


class OfSeat(Model):
    seat: Seat


class DeliveryTaken(OfSeat):
    """`paid` is None where the app had lost sight of the marker."""

    type: Literal["delivery_taken"] = "delivery_taken"
    delivery: Delivery
    paid: bool | None
    instead_of: Seat | None = None


class TurnBegan(OfSeat):
    """`skipped` means that turns went by unrecorded since the last one."""

    type: Literal["turn_began"] = "turn_began"
    round: Round
    new_round: bool
    skipped: bool = False


class PlayedOut(Model):
    type: Literal["played_out"] = "played_out"


class CardLaid(OfSeat):
    type: Literal["card_laid"] = "card_laid"
    slot: tuple[CardCoordinate, CardCoordinate]


class TilePlaced(OfSeat):
    type: Literal["tile_placed"] = "tile_placed"
    spot: Spot
    tile: Tile


class Marked(OfSeat):
    type: Literal["marked"] = "marked"
    spot: Spot
    mark: Literal["scaffolding", "face_down", "erase", "paradise"]


class SponsorUsed(OfSeat):
    """`round` is None for a use that was recorded afterwards."""

    type: Literal["sponsor_used"] = "sponsor_used"
    sponsor: Sponsor
    round: Round | None = None
    card_from: Delivery | None = None


class TileMoved(OfSeat):
    type: Literal["tile_moved"] = "tile_moved"
    source: Spot
    target: Spot
    tile: Tile


class SetAside(OfSeat):
    type: Literal["set_aside"] = "set_aside"
    tile: Tile


class SetAsideTaken(OfSeat):
    type: Literal["set_aside_taken"] = "set_aside_taken"
    tile: Tile


class ConcessionSet(Model):
    type: Literal["concession_set"] = "concession_set"
    slot: ConcessionSlot
    to: Concession
    claimed_now: bool = False


class Corrected(OfSeat):
    type: Literal["corrected"] = "corrected"
    to: Changes
    counts_dropped: bool = False


class TableCorrected(Model):
    type: Literal["table_corrected"] = "table_corrected"
    round: Round
    active: Seat
    first: Seat
    marker: Delivery | None
    delivered: bool


class Finished(Model):
    type: Literal["finished"] = "finished"
    scores: Annotated[
        tuple[Annotated[tuple[Part, ...], Field(max_length=20)], ...], Field(max_length=MOST_PLAYERS)
    ]


PlayerEvent = CardLaid | TilePlaced | Marked | SponsorUsed | TileMoved | SetAside | SetAsideTaken | Corrected
Event = (
    Started
    | ValuesRead
    | SponsorsDealt
    | DeliveryTaken
    | TurnBegan
    | PlayedOut
    | PlayerEvent
    | ConcessionSet
    | TableCorrected
    | Finished
    | PhaseEnded
    | Answered
    | Taught
)
