"""The rules in our own words, and the rulings."""

from referee.core.reference import Ruling, Topic
from referee.games.luna_capital.rules.values import Values
from referee.games.luna_capital.text import names

_VALUES = Values()
_MORE_TO_A_POWER = {"astroburger": (names.NOTHING_TO_SET_ASIDE,), "space_royal_cruise": (names.MISPRINT,)}

TOPICS = (
    Topic(
        "known",
        "What the app knows",
        (
            "The Special Sponsor tiles follow their printed rules. The base game’s flow comes from reviews "
            "that agree with each other. Its rulebook was not found, so every point value is unconfirmed "
            "until you have checked it against your own, under My box.",
            "The app does not know the Concessions, the points for landing pads, for cards left in hand or "
            "for lower places in meteorites, the tie-break, or the solo rival. You enter those points "
            "yourself, and a solo game is scored without a rival.",
        ),
    ),
    Topic(
        "turn",
        "Turns and Deliveries",
        (
            "The game has three phases, A, B and C, of four rounds each, so everyone has twelve turns. A "
            "Delivery holds one card, and one, two, three or four tiles in rounds 1, 2, 3 and 4 of a phase.",
            "First take one of the four Deliveries, and move the Last Delivery marker to it. If the marker "
            "stood on it already, that costs a card from your hand. Then play one card from your hand into "
            "your Settlement, and place the Delivery’s tiles.",
        ),
    ),
    Topic(
        "cards",
        "Cards, numbers and robots",
        (
            "A card must touch another by a full side, and a Settlement has at most three rows.",
            "Cards are numbered from 1 to 10. Within a row, each number must be higher than those to its "
            "left. A robot cancels a card’s number. A card played face down has no number and no sites.",
            "The app does not record numbers or robots: check them on the table.",
        ),
    ),
    Topic(
        "sites",
        "Sites, scaffolding and demolition",
        (
            "A card has four Building Sites, two by two. One is often printed with a Project or with "
            "scaffolding. On the app’s grid, enter a printed Project like a tile.",
            "A tile goes on an empty site. Scaffolding takes only building tiles. A demolition tile empties "
            "a site. Sites are neighbours across the edges of cards too.",
        ),
    ),
    Topic(
        "concessions",
        "Concessions",
        (
            "Two short-term Concessions and one long-term lie face up. Check them at the end of each phase. "
            "Everyone who meets one in the same phase claims it, and it is closed in later phases. Its "
            "condition and its points are on the card.",
        ),
    ),
    Topic(
        "scoring",
        "Scoring",
        ("These values are unconfirmed. Your games use those in My box, where you can change each one.",),
        (
            ("What", "Points"),
            (
                "Hydrogen, oxygen, water, greenhouses",
                f"For each, its largest group joined side to side: {names.table(_VALUES.groups)} for 1 to "
                "10 tiles. More score as 10.",
            ),
            (
                "Fruit sets",
                f"A pear, an apple and a lemon, anywhere: {names.table(_VALUES.fruit_sets)} in all for 1 to "
                "3 sets. More score as 3.",
            ),
            ("Hab mod", f"{_VALUES.hab_mods} for each of its eight neighbours that is of the type it shows."),
            ("Residential complex", f"{_VALUES.complexes} for each Project of the type it shows. Doubtful."),
            ("Sales office", f"{_VALUES.sales_offices.each} each. Doubtful: it may be a table by count."),
            ("Meteorites", f"{_VALUES.meteorites} for having most, with at least one."),
            ("Concessions", "As printed."),
            ("Cards in hand, landing pads, lower places in meteorites", "See your rulebook."),
        ),
    ),
    Topic(
        "sponsors",
        "The Special Sponsor tiles",
        (
            "With this promo, Sponsors are dealt blind. Each has its own tile, which waits on its card.",
            f"{names.PRICE} The tile is played straight away.",
        ),
    ),
    *(
        Topic(sponsor, name, (names.POWERS[sponsor], *_MORE_TO_A_POWER.get(sponsor, ())))
        for sponsor, name in names.SPONSORS.items()
    ),
)

RULINGS = (
    Ruling(
        "meteorite_tie",
        "A tie for most meteorites",
        "The only source gives the prize for having most, and says nothing of a tie.",
        choices={"full": "Each takes the full points", "split": "They split them, rounded down"},
    ),
    Ruling(
        "sponsor_site",
        "A Special Sponsor tile in the Settlement",
        "The sheet sends three of the tiles into the Settlement, without saying what they are there.",
        "It fills an empty site, and is of no type in scoring.",
    ),
    Ruling(
        "paradise_neighbour",
        "A Project on Moon Paradise",
        "The tile enlarges the Settlement by a site, and nothing sets that site apart in scoring.",
        "It scores as on any site, with the neighbours that its place on the table gives it.",
    ),
    Ruling(
        "astroburger_unplaced",
        "A tile still set aside at the end",
        "It lies on the Sponsor card, and only the Settlement is scored.",
        "It scores nothing.",
    ),
    Ruling(
        "building_tiles",
        "Which tiles are building tiles",
        "No source lists them, so the app goes by their names.",
        "Sales offices, hab mods and residential complexes, until you change the list in My box.",
    ),
    Ruling(
        "turn_order",
        "The order of play",
        "No source says whether the first player changes.",
        "Play goes round in seat order, and the same player begins every round. If yours differs, tap the "
        "round and correct it.",
    ),
)
