"""Seating the players, and dealing their Sponsors."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.chance import shuffled
from referee.core.ending import keep_values
from referee.core.errors import BadInput
from referee.core.fields import Distinct, Model, Name
from referee.core.game import Mode
from referee.core.language import _
from referee.core.play import Event, Play
from referee.core.state import Record
from referee.core.wording import Line, listed
from referee.games.luna_capital.features.base import Entry
from referee.games.luna_capital.features.pieces import check_promo
from referee.games.luna_capital.rules.rulings import Rulings
from referee.games.luna_capital.state import MOST_PLAYERS, SPONSORS, Player, Sponsor, State, TypedSponsor
from referee.games.luna_capital.text import names

Names = Annotated[tuple[Name, ...], Field(min_length=1, max_length=MOST_PLAYERS, fail_fast=True), Distinct]
_A_SEAT_EACH = Field(max_length=MOST_PLAYERS, fail_fast=True)


class Options(Model):
    """What a game is started with and also stores."""

    players: Names
    promo: bool = False
    record: Record = "all"
    rulings: Rulings = Field(default_factory=Rulings)


class Setup(Options):
    """With the promo, `sponsors` gives them by seat. Otherwise the app deals them, unless `deal` is off."""

    deal: bool = True
    sponsors: Annotated[tuple[TypedSponsor, ...], _A_SEAT_EACH, Distinct] = ()


def set_up(play: Play[State], setup: Setup, mode: Mode) -> None:
    play.emit(Started(players=setup.players, promo=setup.promo, rulings=setup.rulings, record=setup.record))
    keep_values(play)
    if setup.sponsors or (setup.promo and setup.deal and mode != "pad"):
        dealt = shuffled(SPONSORS, play.state.seed, "sponsors")[: len(setup.players)]
        play.emit(SponsorsDealt(sponsors=setup.sponsors or dealt))


def again(state: State, owned: Box) -> dict[str, object]:
    """Sponsors are dealt anew for every game."""
    return {"record": state.record, "sponsors": []}


class Started(Event, Options):
    type: Literal["started"] = "started"

    def apply(self, state: State) -> State:
        players = tuple(map(Player, self.players))
        return state.seated(players, self.record, promo=self.promo, rulings=self.rulings)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("A game for {names}", names=listed(self.players)), kind="note")


class GiveSponsor(Entry):
    """Enter what was dealt. Whoever had that Sponsor gets this player's in exchange."""

    type: Literal["give_sponsor"]
    sponsor: TypedSponsor

    def decide(self, play: Play[State]) -> None:
        held = [player.sponsor for player in play.state.players]
        if self.sponsor in held:
            held[held.index(self.sponsor)] = held[self.player]
        held[self.player] = self.sponsor
        play.emit(SponsorsDealt(sponsors=tuple(held)))


class SponsorsDealt(Event):
    type: Literal["sponsors_dealt"] = "sponsors_dealt"
    sponsors: Annotated[tuple[Sponsor | None, ...], _A_SEAT_EACH]

    def apply(self, state: State) -> State:
        check_promo(state)
        dealt = [sponsor for sponsor in self.sponsors if sponsor]
        if len(self.sponsors) != len(state.players) or len(set(dealt)) < len(dealt):
            raise BadInput(_("Each player needs one Sponsor, and each a different one."), field="sponsors")
        held = zip(state.players, self.sponsors, strict=True)
        players = tuple(replace(player, sponsor=sponsor) for player, sponsor in held)
        return replace(state, players=players)

    def lines(self, state: State) -> Iterable[Line]:
        # Options may have changed since, and with them the number of players.
        for player, sponsor in zip(state.players, self.sponsors, strict=False):
            if sponsor:
                text = _("{name}’s Sponsor is {sponsor}", name=player.name, sponsor=names.SPONSORS[sponsor])
                yield Line(text, "", "sponsors", "note")
