"""The names of things."""

from referee.core.language import Words, _, lazy, ngettext
from referee.core.wording import labelled
from referee.games.luna_capital.rules import turns
from referee.games.luna_capital.rules.tiles import SYSTEMS, Tile
from referee.games.luna_capital.state import Concession

KINDS = {
    "hydrogen": lazy("Hydrogen"),
    "oxygen": lazy("Oxygen"),
    "water": lazy("Water"),
    "greenhouse": lazy("Greenhouse"),
    "meteorite": lazy("Meteorite"),
    "sales_office": lazy("Sales office"),
    "hab_mod": lazy("Hab mod"),
    "residential_complex": lazy("Residential complex"),
    "landing_pad": lazy("Landing pad"),
    "other": lazy("Another tile"),
    "sponsor": lazy("Special Sponsor tile"),
    "demolition": lazy("Demolition"),
}
FRUITS = {"pear": lazy("Pear"), "apple": lazy("Apple"), "lemon": lazy("Lemon")}
CATEGORIES = {
    **{system: KINDS[system] for system in ("hydrogen", "oxygen", "water")},
    "greenhouse": lazy("Greenhouses"),
    "fruit_sets": lazy("Fruit sets"),
    "hab_mods": lazy("Hab mods"),
    "complexes": lazy("Residential complexes"),
    "sales_offices": lazy("Sales offices"),
    "meteorites": lazy("Meteorites"),
    "concessions": lazy("Concessions"),
    "hand": lazy("Cards in hand"),
    "landing_pads": lazy("Landing pads"),
    "meteorite_place": lazy("Meteorite place"),
    "other": lazy("Other points"),
}
COUNTS = CATEGORIES | FRUITS
# The tile that stands for a category, where it has another name.
CATEGORY_TILES = {
    "fruit_sets": "apple",
    "hab_mods": "hab_mod",
    "complexes": "residential_complex",
    "sales_offices": "sales_office",
    "meteorites": "meteorite",
    "landing_pads": "landing_pad",
    "meteorite_place": "meteorite",
}
SPONSORS = {
    "moon_paradise": "Moon Paradise",
    "luna_taxis": "LUNA Taxis",
    "astroburger": "Astroburger",
    "space_royal_cruise": "Space Royal Cruise",
}
MARKS: dict[str, Words] = {
    "scaffolding": lazy("Scaffolding"),
    "face_down": lazy("Card face down"),
    "erase": lazy("Erased from the grid"),
    "paradise": SPONSORS["moon_paradise"],
}
USED = {True: lazy("Used"), False: lazy("Not used")}
RECORD = {"little": lazy("No turns are recorded"), "all": lazy("Every turn is recorded")}
SCORED_FROM = {"counts": lazy("Counts"), "grid": lazy("Grid")}
POWERS = {
    "moon_paradise": lazy(
        "Lay it on the table beside a Building Site of a card already played. It is one more site, for any "
        "tile. It never moves, no card may cover it, and it changes nothing about laying cards."
    ),
    "luna_taxis": lazy(
        "Put it on an empty site. You may then move one Project tile to another empty site where that tile "
        "could normally go."
    ),
    "astroburger": lazy(
        "Put it on an empty site. You may set aside one tile of this Delivery on your Sponsor card, and "
        "place it on any later turn, after choosing that turn’s Delivery."
    ),
    "space_royal_cruise": lazy(
        "Put it on an empty site. You may take the card of any of the four Deliveries into your hand. The "
        "deck’s top card replaces it."
    ),
}
PRICE = lazy("Once a game, right after taking a Delivery, discard one of its tiles to play yours.")
MISPRINT = lazy("The printed English sheet sends that card under the deck. That is a translation error.")
NOTHING_TO_SET_ASIDE = lazy("In a phase’s first round, no tile is left to set aside.")
OFFICE_IN_DOUBT = lazy("Whether scaffolding takes a sales office is in doubt. The app allows it.")
WITH_ALL = lazy("Rounds, Deliveries, and grids with a running score")
NO_RIVAL = lazy("The app does not know the solo rival, and scores your game without one.")
CONCESSION_SLOTS = (lazy("Short-term {n}", n=1), lazy("Short-term {n}", n=2), lazy("Long-term"))


def icon(category: str) -> str:
    return f"luna-{CATEGORY_TILES.get(category, category)}"


def tile(named: Tile) -> str:
    detail = FRUITS[named.fruit] if named.fruit else KINDS[named.shows] if named.shows else None
    return f"{KINDS[named.tile]} ({detail})" if detail else str(KINDS[named.tile])


def set_aside(named: Tile | None) -> str:
    return labelled(_("Set aside"), tile(named) if named else _("Nothing"))


def concession(slot: int, card: Concession) -> str:
    return card.name or str(CONCESSION_SLOTS[slot])


def when(round: int) -> str:
    return _("Phase {phase}, round {n}", phase=turns.phase_of(round), n=turns.round_of_phase(round))


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


# How each category is counted. The score pad shows these too.
COUNTING: dict[str, Words] = {
    **dict.fromkeys(SYSTEMS, lazy("Largest group, side to side")),
    "fruit_sets": lazy("A pear, an apple and a lemon"),
    "hab_mods": lazy("Matching neighbours of each"),
    "complexes": lazy("Matching Projects, for each"),
    "sales_offices": lazy("Anywhere in the Settlement"),
    "meteorites": lazy("Whoever has most scores"),
}
