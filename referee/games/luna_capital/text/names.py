"""The names of the pieces, and sentences that several screens share."""

from referee.core.language import Words, _, lazy, ngettext
from referee.games.luna_capital.rules import turns
from referee.games.luna_capital.rules.tiles import SYSTEMS, Tile
from referee.games.luna_capital.text import TEXTS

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
CATEGORIES: dict[str, Words] = {
    **{each.id: each.title for each in TEXTS.game.categories},
    "hand": lazy("Points for hand"),
    "landing_pads": lazy("Points for landing pads"),
    "meteorite_place": lazy("Meteorite runner-up"),
}
CATEGORY_ICONS = {
    **{each.id: each.icon for each in TEXTS.game.categories},
    "hand": "luna-hand",
    "landing_pads": "luna-landing_pad",
    "meteorite_place": "luna-meteorite",
}
# What a category's picture does not show.
COUNTING_HINTS = {
    **dict.fromkeys(SYSTEMS, lazy("A group may run across several cards.")),
    **dict.fromkeys(("hab_mods", "complexes"), lazy("A match is a Project of the type that it shows.")),
    "meteorites": lazy("Enter any points for lower places under “Other points”."),
    "tie_break": lazy("Look up the tie-break in your rulebook, and give its winner the highest number."),
}
# Whatever a correction can name.
NUMBERS: dict[str, Words] = {
    **CATEGORIES,
    **FRUITS,
    **dict.fromkeys(("set_aside", "nothing_set_aside"), lazy("Set aside")),
    "sponsor_used": KINDS["sponsor"],
    "scored_from": lazy("Scored from"),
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
NO_TILE = lazy("No tile")
SCORED_FROM = {"counts": lazy("Counts"), "grid": lazy("Grid")}
_ON_A_SITE = lazy("Put your Special Sponsor tile on an empty site without scaffolding.")
# What follows the price, step by step.
POWERS = {
    "moon_paradise": (
        lazy("Lay Moon Paradise on the table, beside a site of a card that you have played."),
        lazy("Later, you may put any Project tile on it. It never moves, and no card may cover it."),
    ),
    "luna_taxis": (
        _ON_A_SITE,
        lazy("You may move one Project tile that you have placed to an empty site where it is allowed."),
    ),
    "astroburger": (
        _ON_A_SITE,
        lazy(
            "You may keep one tile of this Delivery on your Sponsor card. Place it on a later turn, after "
            "choosing a Delivery."
        ),
    ),
    "space_royal_cruise": (
        _ON_A_SITE,
        lazy("You may take the card of any Delivery into your hand. Replace it with the deck’s top card."),
    ),
}
MISPRINT = lazy("The printed English sheet sends that card under the deck. That is a translation error.")
NOTHING_TO_SET_ASIDE = lazy("In a phase’s first round, no tile is left to set aside.")
OFFICE_IN_DOUBT = lazy("Whether scaffolding takes a sales office is in doubt. The app allows it.")
NO_RIVAL = lazy("The app does not know the solo rival, and scores your game without one.")
CONCESSION_SLOTS = (lazy("Short-term {n}", n=1), lazy("Short-term {n}", n=2), lazy("Long-term"))


def tile(named: Tile) -> str:
    detail = FRUITS[named.fruit] if named.fruit else KINDS[named.shows] if named.shows else None
    return f"{KINDS[named.tile]} ({detail})" if detail else str(KINDS[named.tile])


def set_aside(named: Tile) -> str:
    if named.tile == "other":
        return _("A tile is set aside")
    return _("{tile} is set aside", tile=tile(named))


def fill_deliveries(round: int) -> str:
    return ngettext(
        "Fill each Delivery to 1 card and {n} tile of phase {phase}",
        "Fill each Delivery to 1 card and {n} tiles of phase {phase}",
        turns.delivery_tiles(round),
        phase=turns.phase_of(round),
    )


def when(round: int) -> str:
    return _("Phase {phase}, round {n}", phase=turns.phase_of(round), n=turns.round_of_phase(round))


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)
