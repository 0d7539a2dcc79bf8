"""The rules in our own words, and the rulings."""

from referee.core.language import Words, lazy
from referee.core.reference import Ruling, Topic
from referee.games.luna_capital.rules.tiles import SYSTEMS
from referee.games.luna_capital.rules.values import Values
from referee.games.luna_capital.text import names

_VALUES = Values()
_MORE_TO_A_POWER = {"astroburger": (names.NOTHING_TO_SET_ASIDE,), "space_royal_cruise": (names.MISPRINT,)}
_GROUPS, _SETS = (", ".join(map(str, table)) for table in (_VALUES.groups, _VALUES.fruit_sets))

# How each category is counted. The score pad shows these too.
COUNTING: dict[str, Words] = {
    **dict.fromkeys(SYSTEMS, lazy("Largest group, side to side")),
    "fruit_sets": lazy("A pear, an apple and a lemon"),
    "hab_mods": lazy("Matching neighbours of each"),
    "complexes": lazy("Matching Projects, for each"),
    "sales_offices": lazy("Anywhere in the Settlement"),
    "meteorites": lazy("Whoever has most scores"),
}

TOPICS = (
    Topic(
        "known",
        lazy("What the app knows"),
        (
            lazy(
                "The Special Sponsor tiles follow their printed rules. The base game’s rulebook was not "
                "found: its flow comes from reviews that agree, and every point value is unconfirmed until "
                "you check it in your box."
            ),
            lazy(
                "You enter the points for Concessions, landing pads, cards left in hand and lower places in "
                "meteorites yourself, and any tie-break."
            ),
            names.NO_RIVAL,
        ),
        also=lazy("solo, tiebreak"),
    ),
    Topic(
        "turn",
        lazy("Turns and Deliveries"),
        (
            lazy(
                "Everyone starts with three cards and has twelve turns, clockwise: phases A, B and C, of "
                "four rounds each. Each of the four Deliveries holds one card, and as many tiles as the "
                "round’s number."
            ),
            lazy(
                "Take a Delivery, and move the Last Delivery marker to it. If the marker stood there "
                "already, that costs a card from your hand. Then play a card from your hand, and place the "
                "Delivery’s tiles."
            ),
        ),
        also=lazy("setup"),
    ),
    Topic(
        "cards",
        lazy("Laying cards"),
        (
            lazy(
                "A card must touch another by a full side, and is never turned or overlapped. A Settlement "
                "has at most three rows, of any length. In a row, each number is higher than those to its "
                "left. The app does not record numbers: check them on the table."
            ),
            lazy(
                "A card played face down has no number and no sites. Unconfirmed: you may play one so only "
                "when no card in your hand fits."
            ),
        ),
    ),
    Topic(
        "sites",
        lazy("Sites, scaffolding and demolition"),
        (
            lazy(
                "A card has four Building Sites. One is often printed with scaffolding, or with a Project, "
                "which you enter like a tile. A tile goes on an empty site, and a demolition tile empties "
                "one. Sites are neighbours across the edges of cards too."
            ),
            lazy(
                "Scaffolding takes only building tiles, which have a mark at their top right. Unconfirmed: "
                "those are hab mods, residential complexes and landing pads."
            ),
            names.OFFICE_IN_DOUBT,
        ),
    ),
    Topic(
        "tokens",
        lazy("Robots and Redistribution tokens"),
        (
            lazy("Some tiles give one when placed. A robot covers the number of the card being played."),
            lazy(
                "Unconfirmed: spend a Redistribution token at the start of a turn to swap one tile between "
                "two Deliveries. Neither token can be used in the turn that gave it."
            ),
        ),
    ),
    Topic(
        "concessions",
        names.CATEGORIES["concessions"],
        (
            lazy(
                "Two short-term Concessions and one long-term lie face up. Check them at the end of each "
                "phase. Everyone who meets one in the same phase claims it, and it is closed in later "
                "phases. Its condition and its points are on the card."
            ),
        ),
    ),
    Topic(
        "scoring",
        lazy("Scoring"),
        (
            lazy(
                "These values are unconfirmed, and those for complexes and sales offices are doubtful. Your "
                "games use the values in your box. More than a table lists score as its last entry."
            ),
            lazy(
                "A Project matches a hab mod or a complex if it is of the type shown on that tile. A hab mod "
                "counts its eight neighbours, and a complex the whole Settlement. Fruits may stand anywhere."
            ),
        ),
        (
            (lazy("Category"), lazy("What counts"), lazy("Points")),
            (lazy("Hydrogen, oxygen, water, greenhouses"), COUNTING["water"], _GROUPS),
            (names.CATEGORIES["fruit_sets"], COUNTING["fruit_sets"], _SETS),
            (names.CATEGORIES["hab_mods"], COUNTING["hab_mods"], f"× {_VALUES.hab_mods}"),
            (names.CATEGORIES["complexes"], COUNTING["complexes"], f"× {_VALUES.complexes}"),
            (names.CATEGORIES["sales_offices"], COUNTING["sales_offices"], f"× {_VALUES.sales_offices.each}"),
            (names.CATEGORIES["meteorites"], COUNTING["meteorites"], str(_VALUES.meteorites)),
        ),
        also=lazy("victory points"),
    ),
    Topic(
        "sponsors",
        lazy("Special Sponsor tiles"),
        (lazy("Sponsors are dealt blind. Each has its own tile, which waits on its card."), names.PRICE),
        also=lazy("setup"),
    ),
    *(
        Topic(sponsor, name, (names.POWERS[sponsor], *_MORE_TO_A_POWER.get(sponsor, ())))
        for sponsor, name in names.SPONSORS.items()
    ),
)

RULINGS = (
    Ruling(
        "meteorite_tie",
        lazy("A tie for most meteorites"),
        lazy("The only source says nothing of a tie."),
        choices={"full": lazy("Each takes the full points"), "split": lazy("They split them, rounded down")},
    ),
    Ruling(
        "sponsor_site",
        lazy("A Special Sponsor tile in the Settlement"),
        lazy("The sheet does not say what it is there."),
        lazy("It fills an empty site, and is of no type in scoring."),
    ),
    Ruling(
        "paradise_neighbour",
        lazy("A Project on Moon Paradise"),
        lazy("Nothing sets that site apart in scoring."),
        lazy("It scores as on any site, with the neighbours that its place on the table gives it."),
    ),
    Ruling(
        "astroburger_unplaced",
        lazy("A tile still set aside at the end"),
        lazy("It lies on the Sponsor card, and only the Settlement is scored."),
        lazy("It scores nothing."),
    ),
    Ruling(
        "turn_order",
        lazy("The order of play"),
        lazy("No source says whether the first player changes."),
        lazy("The same player begins every round. If yours differs, correct the turn."),
    ),
)
