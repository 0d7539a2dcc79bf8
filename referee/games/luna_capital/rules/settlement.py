"""A Settlement: its cards, what stands on their sites, and where more may go."""

from dataclasses import dataclass, replace

from referee.core.errors import BrokenRule
from referee.core.language import _
from referee.core.play import without
from referee.games.luna_capital.rules.tiles import Site, Spot, Tile, groups, sides
from referee.games.luna_capital.rules.turns import ROUNDS

MOST_ROWS = 3
# One card a turn.
MOST_CARDS = ROUNDS
# Four to a card, and Moon Paradise.
MOST_SITES = 4 * MOST_CARDS + 1

# A card's place, as its column and row.
Slot = Spot


def slot_of(spot: Spot) -> Slot:
    return spot[0] // 2, spot[1] // 2


def spots_of(slot: Slot) -> tuple[Spot, ...]:
    """Returns a card's four sites, in reading order."""
    return tuple((2 * slot[0] + dx, 2 * slot[1] + dy) for dy in (0, 1) for dx in (0, 1))


@dataclass(frozen=True)
class Settlement:
    """Each change returns a new Settlement, or refuses with the rule that forbids it."""

    cards: tuple[Slot, ...] = ()
    face_down: tuple[Slot, ...] = ()
    scaffolding: tuple[Spot, ...] = ()
    sites: tuple[Site, ...] = ()
    paradise: Spot | None = None

    def tile_at(self, spot: Spot) -> Site | None:
        return next((site for site in self.sites if site.spot == spot), None)

    def card_sites(self) -> set[Spot]:
        return {spot for card in self.cards if card not in self.face_down for spot in spots_of(card)}

    def paradise_spots(self) -> set[Spot]:
        """Returns where Moon Paradise may lie: on the table, beside a Building Site."""
        beside = {side for spot in self.card_sites() for side in sides(spot)}
        return {spot for spot in beside if slot_of(spot) not in self.cards}

    def open_slots(self) -> set[Slot]:
        near = {side for card in self.cards for side in sides(card)} or {(0, 0)}
        return {slot for slot in near if not self._why_not_card(slot)}

    def with_card(self, slot: Slot) -> "Settlement":
        if reason := self._why_not_card(slot):
            raise BrokenRule(reason)
        return replace(self, cards=(*self.cards, slot))

    def _why_not_card(self, slot: Slot) -> str:
        rows = [row for _, row in (*self.cards, slot)]
        if slot in self.cards:
            return _("A card lies there already.")
        if len(self.cards) >= MOST_CARDS:
            return _("A Settlement has at most twelve cards, one for each turn.")
        if self.paradise and slot_of(self.paradise) == slot:
            return _("No card may be laid over Moon Paradise.")
        if self.cards and not sides(slot) & set(self.cards):
            return _("A card must touch another card by a full side.")
        if max(rows) - min(rows) >= MOST_ROWS:
            return _("A Settlement has at most three rows.")
        return ""

    def with_face_down(self, spot: Spot) -> "Settlement":
        self._check_site(spot)
        self._check_bare(slot_of(spot))
        return replace(self, face_down=(*self.face_down, slot_of(spot)))._holding_paradise()

    def _without_card(self, slot: Slot) -> "Settlement":
        self._check_bare(slot)
        cards = tuple(card for card in self.cards if card != slot)
        if len(groups(set(cards))) > 1:
            raise BrokenRule(_("Without that card, the Settlement would fall into separate parts."))
        return replace(self, cards=cards)._holding_paradise()

    def with_scaffolding(self, spot: Spot) -> "Settlement":
        self._check_empty(spot)
        if spot == self.paradise:
            raise BrokenRule(_("Moon Paradise has no scaffolding: it takes any tile."))
        if spot in self.scaffolding:
            raise BrokenRule(_("That site has scaffolding already."))
        return replace(self, scaffolding=(*self.scaffolding, spot))

    def with_tile(self, spot: Spot, tile: Tile) -> "Settlement":
        if tile.tile == "demolition":
            return self._demolished(spot)
        self._check_empty(spot)
        return replace(self, sites=(*self.sites, tile.on(spot)))

    def without_tile(self, spot: Spot) -> "Settlement":
        """Scaffolding that was under the tile shows again."""
        self._check_site(spot)
        if not self.tile_at(spot):
            raise BrokenRule(_("There is no tile on that site."))
        return replace(self, sites=tuple(site for site in self.sites if site.spot != spot))

    def with_paradise(self, spot: Spot) -> "Settlement":
        if self.paradise:
            raise BrokenRule(_("Moon Paradise can never be moved."))
        if spot not in self.paradise_spots():
            raise BrokenRule(_("Moon Paradise goes on the table, beside a Building Site."))
        return replace(self, paradise=spot)

    def erased(self, spot: Spot) -> "Settlement":
        """Takes back the uppermost thing drawn there. A correction, and no move of the game."""
        if self.tile_at(spot):
            return self.without_tile(spot)
        if spot in self.scaffolding:
            return self._demolished(spot)
        if spot == self.paradise:
            return replace(self, paradise=None)
        if slot_of(spot) in self.face_down:
            return replace(self, face_down=without(self.face_down, slot_of(spot)))
        return self._without_card(slot_of(spot))

    def _demolished(self, spot: Spot) -> "Settlement":
        """Returns it without the site's tile and scaffolding. One of the two must be there."""
        if spot not in self.scaffolding:
            return self.without_tile(spot)
        cleared = self.without_tile(spot) if self.tile_at(spot) else self
        return replace(cleared, scaffolding=without(self.scaffolding, spot))

    def _check_site(self, spot: Spot) -> None:
        if slot_of(spot) in self.face_down:
            raise BrokenRule(_("A card played face down has no sites."))
        if slot_of(spot) not in self.cards and spot != self.paradise:
            raise BrokenRule(_("There is no site there. Lay a card first."))

    def _check_empty(self, spot: Spot) -> None:
        self._check_site(spot)
        if self.tile_at(spot):
            raise BrokenRule(_("That site is not empty. Demolish what stands there, or erase a mistake."))

    def _check_bare(self, slot: Slot) -> None:
        if slot not in self.cards:
            raise BrokenRule(_("There is no site there. Lay a card first."))
        if any(self.tile_at(spot) or spot in self.scaffolding for spot in spots_of(slot)):
            raise BrokenRule(_("Something stands on that card. Erase that first."))

    def _holding_paradise(self) -> "Settlement":
        if self.paradise and self.paradise not in self.paradise_spots():
            raise BrokenRule(_("Moon Paradise goes on the table, beside a Building Site."))
        return self
