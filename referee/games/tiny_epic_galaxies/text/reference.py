"""The rules in our own words. Tables are made from the figures that the app plays by."""

from referee.core.reference import Topic
from referee.games.tiny_epic_galaxies.rules.empire import LEVELS
from referee.games.tiny_epic_galaxies.rules.missions import MISSIONS
from referee.games.tiny_epic_galaxies.rules.planets import PLANETS
from referee.games.tiny_epic_galaxies.text import names

TOPICS = (
    Topic(
        "turn",
        "A turn",
        (
            "Roll as many dice as your empire allows, and use them one at a time: Move a Ship, Energy, "
            "Culture, Diplomacy, Economy or Colony. Colony upgrades your empire or uses a planet you have "
            "colonized.",
            "Another player may follow a die for 1 culture. Nobody holds more than 7 energy or 7 culture.",
        ),
    ),
    Topic(
        "empire",
        "The empire",
        (
            "An upgrade is paid all in energy or all in culture. Some planets change its price. Only the "
            "level you are on scores: the VP are not added up.",
        ),
        (
            ("Level", "Price", "VP", "Dice", "Ships"),
            *((str(n), str(each.price or "–"), *map(str, each[1:])) for n, each in LEVELS.items()),
        ),
    ),
    Topic(
        "planets",
        "Planets and colonizing",
        (
            "The row has two more planets than there are players, but six with five players and four in a "
            "solo game.",
            "A ship advances along a planet’s track by Diplomacy or Economy, as the planet shows. At the "
            "end it colonizes the planet: the other ships there go home, and a new planet is dealt.",
            "Helios can remove an uncolonized planet from the row, which is then replaced.",
        ),
    ),
    Topic(
        "end",
        "The end, and ties",
        (
            "Once a player has 21 VP or more from planets, the empire and destroyed Super Weapons, play on "
            "until all have had the same number of turns. Then reveal missions, and add them and the "
            "satellites.",
            "A tie goes to most planets, then the higher empire, then most energy plus culture. After that "
            "it is shared.",
        ),
    ),
    Topic(
        "missions",
        "Secret Missions",
        (
            "Each player keeps one of two. A tie at zero is still a tie.",
            "This list is unconfirmed, and the Equalizer’s condition is only on its card. You can confirm or "
            "correct each one in your box.",
        ),
        (
            ("Mission", "Condition", "Worth"),
            *(
                (name.capitalize(), names.CONDITIONS[name], names.mission_card(card))
                for name, card in MISSIONS.items()
            ),
        ),
    ),
    Topic(
        "satellites",
        "Satellites",
        (
            "Each mat starts with three on its dice track, at levels 2, 4 and 6 (unconfirmed). On reaching "
            "one, put it on an uncolonized planet at once.",
            "Whoever colonizes that planet acquires the satellite, no matter who placed it.",
            "Each acquired satellite is 1 VP at the end, but does not count towards the 21 that trigger it. "
            "One still on a dice track scores nothing.",
        ),
    ),
    Topic(
        "exploit",
        "Exploiting a Super Weapon",
        (
            "At any time in your own turn, put one of your acquired satellites on the face-up weapon and use "
            "its ability. This takes no action. A satellite from the dice track cannot be used.",
        ),
    ),
    Topic(
        "destroy",
        "Destroying a Super Weapon",
        (
            "Move a Ship puts a ship on its destruction track, which does not give its ability. A Diplomacy "
            "or Economy die advances the ship one space. The dice are unconfirmed.",
            "At the end of the track, slide the card under your mat, destroyed side up, gain 2 VP and "
            "announce your total. Gain 1 energy for each satellite on it, within the cap of 7. Those "
            "satellites leave the game, and the next of the six weapons is turned up.",
        ),
    ),
    Topic(
        "solo",
        "Solo, against a Rogue Galaxy",
        (
            "The Rogue starts with four ships and no resources. Nobody has a mission, and you go first. Run "
            "its dice from its mat, and record its planets and upgrades on its seat.",
            "The first to 21 VP wins. The Rogue also wins at the end of its empire track.",
            names.NO_SOLO_RULE,
        ),
    ),
    Topic(
        "planet_list",
        "The forty planets",
        (),
        (("Planet", "Card"), *((name, names.planet_card(card)) for name, card in PLANETS.items())),
    ),
)
