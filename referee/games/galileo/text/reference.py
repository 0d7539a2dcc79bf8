"""The rules in our own words. Tables of figures come from the constants that the rules use."""

from dataclasses import dataclass
from typing import Any

from referee.core.language import Lazy, lazy
from referee.core.reference import Topic
from referee.core.wording import number, signed
from referee.games.galileo.rules import cellar, deck
from referee.games.galileo.rules.moon import SCORING
from referee.games.galileo.rules.position import REPUTATION_TRACK
from referee.games.galileo.rules.rewards import BONUS_BOARD, Side
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import names


@dataclass(frozen=True, kw_only=True)
class _BonusSpace(Lazy):
    message: str = ""
    side: Side
    space: int

    def __str__(self) -> str:
        return names.bonus_space(self.side, self.space)


def _phases(players: int) -> tuple[str, ...]:
    draws = [deck.phase_begins(phase, players, Rulings()) for phase in (2, 3)]
    return tuple(map(str, (*draws, deck.deck_size(players))))


def _topic(name: str, title: Lazy, *paragraphs: Lazy, **more: Any) -> Topic:
    return Topic(name, title, paragraphs, **more)


TOPICS = (
    _topic(
        "setup",
        lazy("Setup"),
        lazy(
            "Stack the deck from random cards, Tier III at the bottom, and deal six. The checklist has the "
            "rest."
        ),
        table=(
            (lazy("Players"), "I", "II", "III"),
            *((str(n), *map(str, tiers)) for n, tiers in deck.TIERS.items()),
        ),
    ),
    _topic(
        "turn",
        lazy("A turn"),
        lazy(
            "Move your telescope one to three spaces round its track: Observe; Die or Lecture; Spot a comet; "
            "Observe or Die; Upgrade, which has a Quadrant where the others have a tile."
        ),
        lazy(
            "Do the fixed action of that space and the action of its tile, in the order you like. Between "
            "actions you may spend Quadrants: 1 recolours a die or adds a pip, 2 buy a die or Write 3, 3 buy "
            "two Persuades, and 4 spot a comet."
        ),
        lazy(
            "Then clean up: the used tile goes to the start of the queue, used-up comets go to the Book of "
            "Comets, you are interrogated if it is due, and you check the objectives."
        ),
    ),
    _topic(
        "paying",
        lazy("Observing and paying"),
        lazy("One Observe gets you a Major Object, or one or two constellations."),
        lazy(
            "A constellation takes dice of its one colour. A Major Object takes at least one die of each of "
            "two: red and yellow for orange, yellow and blue for green, red and blue for purple. Spare pips "
            "are lost."
        ),
        lazy(
            "A spotted comet takes 1 off a cost, then on a later turn 2, and is then used up. You may use "
            "one only if the payment would fall short without it, and it never stands in for a colour."
        ),
        lazy(
            "You hold up to four dice, no more than three of a colour. A new die shows 1, and may replace "
            "one."
        ),
        lazy(
            "A Major Object gives its VP and sometimes an Inquisitor, and joins your library; the deck fills "
            "the gap. A constellation takes your leftmost token: gain its reward, then the one you "
            "uncovered."
        ),
    ),
    _topic(
        "library",
        lazy("The library and the Book of Comets"),
        lazy(
            "Write moves your Book tokens along four rows. Each row has one printed space (unconfirmed), and "
            "another for every card in your library. A card that you simply take is no Major Object."
        ),
        lazy(
            "Each page of the Book of Comets takes one comet and gives its reward; after that the Appendix "
            "gives 1 VP. Seven pages are always open, and four more with three or four players "
            "(unconfirmed)."
        ),
    ),
    _topic(
        "cellar",
        lazy("The cellar and the interrogation"),
        lazy(
            "Inquisitors arrive on space 1, and a Persuade moves one of them a space to the right. On the "
            "rightmost space it is fully persuaded, and a Farewell may swap it for a die and a Quadrant."
        ),
        lazy(
            "If any of yours moved right this turn, you are interrogated once in clean-up: add up your whole "
            "cellar, and move your Tribunal token that many spaces along {track}.",
            track=", ".join(map(number, REPUTATION_TRACK)),
        ),
        lazy(
            "A token that is already on an end and is pushed further stays put, and you lose 2 VP on the "
            "left or gain 2 VP on the right."
        ),
        lazy("Bruno’s cellar gives a Quadrant for entering space 3, and a die or 3 VP for space 5."),
        table=(
            (lazy("Space"), "1", "2", "3", "4", "5"),
            (lazy("Interrogation"), *map(signed, cellar.ORDINARY.interrogation), ""),
            (lazy("At the end"), *map(signed, cellar.ORDINARY.final), ""),
            (lazy("Bruno, interrogation"), *map(signed, cellar.BRUNO.interrogation)),
            (lazy("Bruno, at the end"), *map(signed, cellar.BRUNO.final)),
        ),
    ),
    _topic(
        "university",
        lazy("The university"),
        lazy(
            "A Lecture lifts one of your tokens a row. At the end, each Scale scores its Subject’s count "
            "times your row: 1, 2, 3 or 4, and nothing on the stairs. That one Lecture is one row is "
            "unconfirmed."
        ),
        lazy(
            "The Subjects count Major Objects in your library, the spaces moved by your leftmost Book token, "
            "Inquisitors in your cellar, upgraded tiles, and comets or Constellation tokens off your board."
        ),
    ),
    _topic(
        "objectives",
        lazy("Objectives"),
        lazy(
            "In clean-up, the first to meet an objective gains 7 VP and everyone after that 3 VP. Place an "
            "Achievement token, and take a Farewell if you wish. Each can be claimed once by each player."
        ),
        lazy(
            "Always in play: “{one}” and “{other}”. The two Subjects that are not on a Scale add theirs.",
            one=names.OBJECTIVES["observer"],
            other=names.OBJECTIVES["university"],
        ),
        lazy(
            "With Luna, your second Moon observation earns 3 VP or two of the icon on its tile, first or "
            "last."
        ),
        table=(
            (lazy("Subject"), lazy("As an objective")),
            *((name, names.OBJECTIVES[key]) for key, name in names.SUBJECTS.items()),
        ),
    ),
    _topic(
        "astronomers",
        lazy("The astronomers"),
        lazy("Galileo may take one more constellation with each Observe. His comet page gives 2 Quadrants."),
        lazy("Kepler has a seventh Action tile, which swaps tiles, so he can upgrade seven."),
        lazy(
            "Copernicus may add one of his four Library tiles each turn for free. His comet page moves two "
            "different Inquisitors up to two spaces each."
        ),
        lazy("Bruno has a cellar of five spaces. His comet pages give four Persuades, and an Upgrade."),
        lazy("Luna’s four astronomers are known only from your own box."),
    ),
    _topic(
        "end",
        lazy("The end and final scoring"),
        lazy(
            "When the last card leaves the deck, complete the round and play one more. Fill gaps with random "
            "Tier III cards from the box."
        ),
        lazy(
            "To your score add the four Scales, the end value of each Inquisitor in your cellar, and the "
            "number under your Tribunal token."
        ),
        lazy("A tie goes to more pips on remaining dice, then to more Quadrants, and is otherwise shared."),
        also=lazy("tiebreak, victory points, winner"),
    ),
    _topic(
        "phases",
        lazy("Luna: the Moon’s phases"),
        lazy(
            "At first only the Moon’s left column is open. Each Dividing tile that comes to light leaves the "
            "game and opens the next column: turn up its Scoring tiles. The table counts cards drawn after "
            "the opening six."
        ),
        table=(
            (lazy("Players"), lazy("Phase 2"), lazy("Phase 3"), lazy("End")),
            ("1–2", *_phases(2)),
            ("3", *_phases(3)),
            ("4", *_phases(4)),
        ),
    ),
    _topic(
        "moon",
        lazy("Luna: observing the Moon"),
        lazy(
            "It takes an Observe, and dice of all three colours. The first observation of the game costs 5, "
            "and each one after it 1 more, whoever makes it. Choose any Moon tile with a face-up Scoring "
            "tile."
        ),
        lazy(
            "In order: pay, and take the Observation tile; gain the Moon tile’s reward; the Scoring tile "
            "pays everyone; the Grand Inquisitor enters your cellar; remove the Scoring tile and flip the "
            "Moon tile."
        ),
    ),
    _topic(
        "scoring-tiles",
        lazy("Luna: the Scoring tiles"),
        lazy("The observer gains the bonus, and every other player the basic points."),
        table=(
            (lazy("What counts"), lazy("Bonus"), lazy("Basic")),
            *(
                (
                    names.SCORING_COUNTS[tile],
                    str(each.bonus),
                    str(each.bonus // 2) if each.bonus > 1 else lazy("1 for two"),
                )
                for tile, each in SCORING.items()
            ),
        ),
    ),
    _topic(
        "grand-inquisitors",
        lazy("Luna: Grand Inquisitors"),
        lazy(
            "A Grand Inquisitor counts double in an interrogation. Everywhere else, the end of the game "
            "included, it is one ordinary Inquisitor."
        ),
        lazy("On reaching the rightmost space it leaves at once for a free space of the Bonus Board."),
    ),
    _topic(
        "bonus-board",
        lazy("Luna: the Bonus Board"),
        lazy(
            "You choose the space, and gain what it shows. Only space 9 takes more than one figure. A reward "
            "can carry another Grand Inquisitor out, which then takes a space of its own."
        ),
        lazy(
            "You choose the colours of dice. On 2A you need a Constellation token, and gain the reward it "
            "covered. On 6A the tile then goes to the start of the queue; on 3B the tile there stays unused. "
            "On 7B you may decline Inquisitors."
        ),
        table=(
            (lazy("Space"), lazy("Side A"), lazy("Side B")),
            *(
                (str(n), _BonusSpace(side="A", space=n), _BonusSpace(side="B", space=n))
                for n in BONUS_BOARD["A"]
            ),
        ),
    ),
    _topic(
        "tycho",
        lazy("Tycho’s turn"),
        lazy(
            "Turn over a Movement tile. A number moves his telescope that far right, wrapping round. With "
            "“stop”, he halts on the first upgraded tile he enters. “Upgrade” keeps him in place and flips "
            "his tile, or the next one to the right that is not yet upgraded."
        ),
        lazy(
            "On the face he stands under, he takes the first row from the top whose condition he meets, pays "
            "any dice it asks for, and works from left to right. A partial condition can add a bonus."
        ),
        lazy(
            "If an Inquisitor of his moved right, he is interrogated, but never gains the 2 VP at the "
            "track’s right end. He claims objectives for the VP alone, and scores at the end like a player."
        ),
        also=lazy("solo, bot, automa"),
    ),
    _topic(
        "tycho-effects",
        lazy("Tycho’s effects"),
        lazy(
            "Of a Major Object or a free constellation he takes the one worth most VP, and only its VP. He "
            "never gains the rewards of Books, Lectures, comets or Farewells."
        ),
        lazy(
            "Moving a comet puts a “2” in the Book of Comets if he has one (unconfirmed), and otherwise "
            "turns a “1” into a “2”. He lectures on the Subject he counts highest, and persuades where it "
            "helps his interrogation most."
        ),
        lazy(
            "The Moon costs him two dice. He picks his largest Scoring tile bonus, takes any VP on the Moon "
            "tile, and you gain the basic points. His Grand Inquisitor goes straight to block a Bonus space."
        ),
    ),
)
