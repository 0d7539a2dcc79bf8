"""The names of things."""

from referee.games.luna_capital.rules.tiles import Tile
from referee.games.luna_capital.state import Concession

KINDS = {
    "hydrogen": "hydrogen",
    "oxygen": "oxygen",
    "water": "water",
    "greenhouse": "greenhouse",
    "meteorite": "meteorite",
    "sales_office": "sales office",
    "hab_mod": "hab mod",
    "residential_complex": "residential complex",
    "landing_pad": "landing pad",
    "other": "another tile",
    "sponsor": "Special Sponsor tile",
    "demolition": "demolition",
}
# Words that fit on one site of the grid.
SHORT = {
    "hydrogen": "H₂",
    "oxygen": "O₂",
    "water": "Water",
    "greenhouse": "Green",
    "pear": "Pear",
    "apple": "Apple",
    "lemon": "Lemon",
    "meteorite": "Meteor",
    "sales_office": "Sales",
    "hab_mod": "Hab",
    "residential_complex": "Complex",
    "landing_pad": "Pad",
    "other": "Other",
    "sponsor": "Sponsor",
    "demolition": "Demolish",
}
CATEGORIES = {
    "hydrogen": "Hydrogen",
    "oxygen": "Oxygen",
    "water": "Water",
    "greenhouse": "Greenhouses",
    "fruit_sets": "Fruit sets",
    "hab_mods": "Hab mods",
    "complexes": "Residential complexes",
    "sales_offices": "Sales offices",
    "meteorites": "Meteorites",
    "concessions": "Concessions",
    "hand": "Cards left in hand",
    "landing_pads": "Landing pads",
    "meteorite_place": "A lower place in meteorites",
    "other": "Other points",
}
COUNTS = CATEGORIES | {"pear": "Pears", "apple": "Apples", "lemon": "Lemons"}
SPONSORS = {
    "moon_paradise": "Moon Paradise",
    "luna_taxis": "LUNA Taxis",
    "astroburger": "Astroburger",
    "space_royal_cruise": "Space Royal Cruise",
}
POWERS = {
    "moon_paradise": "Lay it on the table beside a Building Site of a card already played. It is one more "
    "site, for any tile. It never moves, no card may cover it, and it changes nothing about laying cards.",
    "luna_taxis": "Put it on an empty site. You may then move one Project tile to another empty site where "
    "that tile could normally go.",
    "astroburger": "Put it on an empty site. You may set aside one tile of this Delivery on your Sponsor "
    "card, and place it on any later turn, after choosing that turn’s Delivery.",
    "space_royal_cruise": "Put it on an empty site. You may take the card of any of the four Deliveries into "
    "your hand. The deck’s top card replaces it.",
}
PRICE = (
    "Once a game, right after taking a Delivery, discard one of its tiles to play your Special Sponsor tile."
)
MISPRINT = (
    "The printed English sheet sends that card to the bottom of the deck. That is a translation error: "
    "it goes into your hand."
)
NOTHING_TO_SET_ASIDE = (
    "In a phase’s first round Astroburger has no effect: the Delivery’s only tile is the price."
)
CONCESSION_SLOTS = ("Short-term Concession 1", "Short-term Concession 2", "Long-term Concession")


def tile(named: Tile) -> str:
    if named.fruit:
        return f"{named.fruit} greenhouse"
    return KINDS[named.tile] + (f" showing {KINDS[named.shows]}" if named.shows else "")


def concession(slot: int, card: Concession) -> str:
    return f"“{card.name}”" if card.name else CONCESSION_SLOTS[slot]


def table(points: tuple[int, ...]) -> str:
    return ", ".join(map(str, points))
