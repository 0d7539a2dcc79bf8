"""The rules in our own words. Tables are made from the figures that the app plays by."""

from dataclasses import dataclass

from referee.core.language import Lazy, lazy
from referee.core.reference import Topic
from referee.games.tiny_epic_galaxies import names
from referee.games.tiny_epic_galaxies.rules.empire import LEVELS
from referee.games.tiny_epic_galaxies.rules.missions import MISSIONS
from referee.games.tiny_epic_galaxies.rules.planets import PLANETS
from referee.games.tiny_epic_galaxies.rules.rogue_mats import COLONY_ACTIONS, ColonyAction


@dataclass(frozen=True, kw_only=True)
class _ColonyWords(Lazy):
    action: ColonyAction

    def __str__(self) -> str:
        return names.colony_action(self.action)


TOPICS = (
    Topic(
        "setup",
        lazy("Setup"),
        (
            lazy(
                "Each player starts at level 1 with 2 energy, 1 culture, two ships on the mat and two on "
                "its ship track, and keeps one of two Secret Missions."
            ),
            lazy(
                "With the expansion, each mat gets three satellites, and one of the six shuffled Super "
                "Weapons is turned up."
            ),
        ),
    ),
    Topic(
        "turn",
        lazy("A turn"),
        (
            lazy(
                "Roll as many dice as your empire allows, and use them one at a time: Move a Ship, Energy, "
                "Culture, Diplomacy, Economy or Colony. Colony upgrades your empire or uses a planet you "
                "have colonized."
            ),
            lazy(
                "Another player may follow a die for 1 culture. Nobody holds more than 7 energy or 7 culture."
            ),
        ),
    ),
    Topic(
        "empire",
        lazy("The empire"),
        (
            lazy(
                "An upgrade is paid all in energy or all in culture. Some planets change its price. Only the "
                "level you are on scores: the VP are not added up."
            ),
        ),
        (
            (lazy("Level"), lazy("Price"), lazy("VP"), lazy("Dice"), lazy("Ships")),
            *((str(n), str(each.price or "–"), *map(str, each[1:])) for n, each in LEVELS.items()),
        ),
    ),
    Topic(
        "planets",
        lazy("Planets and colonizing"),
        (
            lazy(
                "The row has two more planets than there are players, but six with five players and four in "
                "a solo game."
            ),
            lazy(
                "A ship advances along a planet’s track by Diplomacy or Economy, as the planet shows. At the "
                "end it colonizes the planet: the other ships there go home, and a new planet is dealt."
            ),
            lazy("Helios can remove an uncolonized planet from the row, which is then replaced."),
        ),
    ),
    Topic(
        "end",
        lazy("The end, and ties"),
        (
            lazy(
                "Once a player has 21 VP or more from planets, the empire and destroyed Super Weapons, play "
                "on until all have had the same number of turns. Then reveal missions, and add them and the "
                "satellites."
            ),
            lazy(
                "A tie goes to most planets, then the higher empire, then most energy plus culture. After "
                "that it is shared."
            ),
        ),
        also=lazy("tiebreak, victory points, scoring, winner"),
    ),
    Topic(
        "missions",
        lazy("Secret Missions"),
        (
            lazy("Each player keeps one of two. A tie at zero is still a tie."),
            lazy("This list is unconfirmed. You can confirm or correct each card in your box."),
        ),
        (
            (lazy("Mission"), lazy("Condition"), lazy("VP"), lazy("If tied")),
            *(
                (names.MISSIONS[name], names.CONDITIONS[name], str(card.points), str(card.tied or "–"))
                for name, card in MISSIONS.items()
            ),
        ),
    ),
    Topic(
        "satellites",
        lazy("Satellites"),
        (
            lazy(
                "Each mat starts with three on its dice track, at levels 2, 4 and 6 (unconfirmed). On "
                "reaching one, put it on an uncolonized planet at once."
            ),
            lazy("Whoever colonizes that planet acquires the satellite, no matter who placed it."),
            lazy(
                "Each acquired satellite is 1 VP at the end, but does not count towards the 21 that trigger "
                "it. One still on a dice track scores nothing."
            ),
        ),
    ),
    Topic(
        "exploit",
        lazy("Exploiting a Super Weapon"),
        (
            lazy(
                "At any time in your own turn, put one of your acquired satellites on the face-up weapon "
                "and use its ability. This takes no action. A satellite from the dice track cannot be used."
            ),
        ),
    ),
    Topic(
        "destroy",
        lazy("Destroying a Super Weapon"),
        (
            lazy(
                "Move a Ship puts a ship on its destruction track, which does not give its ability. A "
                "Diplomacy or Economy die advances the ship one space. The dice are unconfirmed."
            ),
            lazy(
                "At the end of the track, slide the card under your mat, destroyed side up, gain 2 VP and "
                "announce your total. Gain 1 energy for each satellite on it, within the cap of 7. Those "
                "satellites leave the game, and the next of the six weapons is turned up."
            ),
        ),
    ),
    Topic(
        "solo",
        lazy("Solo, against a Rogue Galaxy"),
        (
            lazy(
                "The Rogue starts at level 1 with four ships at home and no resources. Nobody has a "
                "mission, and you go first. It never follows your dice."
            ),
            lazy("The first to 21 VP wins at once. The Rogue also wins on reaching level 6."),
            names.NO_SOLO_RULE,
        ),
        also=lazy("one player, bot, automa"),
    ),
    Topic(
        "rogue_turn",
        lazy("The Rogue’s turn"),
        (
            lazy(
                "It rolls its level’s dice one at a time. Before a usable die is carried out, you may pay 1 "
                "energy and 1 culture for a reroll, as often as you can. Afterwards you may follow it for 1 "
                "culture."
            ),
            lazy(
                "A die that would do nothing is discarded, and cannot be followed. For a harder game, roll "
                "it again once."
            ),
            lazy(
                "After its dice, full energy takes it up a level and returns to 0. Then full culture gives "
                "it three extra dice, which you cannot follow, and returns to 0 after them. Energy that "
                "fills meanwhile waits until its next turn ends."
            ),
        ),
        (
            (lazy("Die"), names.ROGUE),
            (
                names.FACES["move"],
                lazy("A ship from home starts on the track of the leftmost planet where it has none."),
            ),
            (names.DICE["either"], lazy("All its ships on tracks of that kind advance 1.")),
            (
                lazy("Energy or Culture"),
                lazy("It gains 1 for each ship at home or at a planet that yields it, until it is full."),
            ),
            (names.FACES["colony"], lazy("It takes its mat’s action for its level.")),
        ),
    ),
    Topic(
        "rogue_mats",
        lazy("The Rogue’s Colony actions"),
        (
            lazy("Only Artemis’s are confirmed. A ship of yours that goes back never leaves its track."),
            lazy(
                "Artemis has 5, 5, 6, 6 and 7 dice, is worth 0, 1, 2, 4 and 7 VP, and is full at 6 "
                "(unconfirmed). The other mats’ figures are not published, so the app asks for them once."
            ),
        ),
        (
            (lazy("Level"), names.FACES["colony"]),
            *(
                (f"{names.MAT_NAMES[mat]} {level}", _ColonyWords("", action=action))
                for mat, actions in COLONY_ACTIONS.items()
                for level, action in enumerate(actions, 1)
            ),
        ),
    ),
    Topic(
        "planet_list",
        lazy("The forty planets"),
        (),
        (
            (lazy("Planet"), lazy("VP"), lazy("Advances"), lazy("Track"), lazy("Yields")),
            *(
                (
                    name,
                    str(card.points),
                    str(card.advances),
                    names.TRACKS[card.track or ""],
                    names.RESOURCES[card.yields or ""],
                )
                for name, card in PLANETS.items()
            ),
        ),
    ),
)
