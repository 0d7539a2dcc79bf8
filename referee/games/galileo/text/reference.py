"""The rules in our own words. Tables of figures come from the constants that the rules use."""

from referee.core.reference import Topic
from referee.core.wording import listed, number, sentence_case, signed
from referee.games.galileo.rules import cellar, deck
from referee.games.galileo.rules.moon import SCORING
from referee.games.galileo.rules.position import REPUTATION_TRACK
from referee.games.galileo.rules.rewards import BONUS_BOARD, Side
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import names


def _bonus(side: Side, space: int) -> str:
    return sentence_case(listed(names.reward(*part) for part in BONUS_BOARD[side][space]))


def _phases(players: int) -> tuple[str, ...]:
    draws = [deck.phase_begins(phase, players, Rulings()) for phase in (2, 3)]
    return tuple(map(str, (*draws, deck.deck_size(players))))


TOPICS = (
    Topic(
        "turn",
        "A turn",
        (
            "Move your telescope one to three spaces round its track: Observe; Die or Lecture; Spot a comet; "
            "Observe or Die; Upgrade, which has a Quadrant where the others have a tile.",
            "Do the fixed action of that space and the action of its tile, in the order you like. Between "
            "actions you may spend Quadrants: 1 recolours a die or adds a pip, 2 buy a die or Write 3, 3 buy "
            "two Persuades, and 4 spot a comet.",
            "Then clean up: the used tile goes to the start of the queue, used-up comets go to the Book of "
            "Comets, you are interrogated if it is due, and you check the objectives.",
        ),
    ),
    Topic(
        "paying",
        "Observing and paying",
        (
            "One Observe gets you a Major Object, or one or two constellations.",
            "A constellation takes dice of its one colour. A Major Object takes at least one die of each of "
            "two: red and yellow for orange, yellow and blue for green, red and blue for purple. Spare "
            "pips are lost.",
            "A spotted comet takes 1 off a cost, then on a later turn 2, and is then used up. You may use "
            "one only if the payment would fall short without it, and it never stands in for a colour.",
            "You hold up to four dice, no more than three of a colour. A new die shows 1, and may replace "
            "one.",
            "A Major Object gives its VP and sometimes an Inquisitor, and joins your library; the deck "
            "fills the gap. A constellation takes your leftmost token: gain its reward, then the one you "
            "uncovered.",
        ),
    ),
    Topic(
        "library",
        "The library and the Book of Comets",
        (
            "Write moves your Book tokens along four rows. Each row has one printed space (unconfirmed), and "
            "another for every card in your library. A card that you simply take is no Major Object.",
            "Each page of the Book of Comets takes one comet and gives its reward; after that the Appendix "
            "gives 1 VP. Seven pages are always open, and four more with three or four players "
            "(unconfirmed).",
        ),
    ),
    Topic(
        "cellar",
        "The cellar and the interrogation",
        (
            "Inquisitors arrive on space 1, and a Persuade moves one of them a space to the right. On the "
            "rightmost space it is fully persuaded, and a Farewell may swap it for a die and a Quadrant.",
            "If any of yours moved right this turn, you are interrogated once in clean-up: add up your whole "
            "cellar, and move your Tribunal token that many spaces along "
            f"{', '.join(map(number, REPUTATION_TRACK))}.",
            "A token that is already on an end and is pushed further stays put, and you lose 2 VP on the "
            "left or gain 2 VP on the right.",
            "Bruno gains a Quadrant when an Inquisitor enters his space 3, and a die or 3 VP on space 5.",
        ),
        (
            ("Space", "1", "2", "3", "4", "5"),
            ("Interrogation", *map(signed, cellar.ORDINARY.interrogation), ""),
            ("At the end", *map(signed, cellar.ORDINARY.final), ""),
            ("Bruno, interrogation", *map(signed, cellar.BRUNO.interrogation)),
            ("Bruno, at the end", *map(signed, cellar.BRUNO.final)),
        ),
    ),
    Topic(
        "university",
        "The university",
        (
            "A Lecture lifts one of your tokens a row. At the end, each Scale scores its Subject’s count "
            "times your row: 1, 2, 3 or 4, and nothing on the stairs. That one Lecture is one row is "
            "unconfirmed.",
            "The Subjects count Major Objects in your library, the spaces moved by your leftmost Book token, "
            "Inquisitors in your cellar, upgraded tiles, and comets or Constellation tokens off your board.",
        ),
    ),
    Topic(
        "objectives",
        "Objectives",
        (
            "In clean-up, the first to meet an objective gains 7 VP and everyone after that 3 VP. Place an "
            "Achievement token, and take a Farewell if you wish. Each can be claimed once by each player.",
            f"Always in play: {names.OBJECTIVES['observer']}; and {names.OBJECTIVES['university']}. "
            "The two Subjects that are not on a Scale add theirs.",
            "With Luna, your second Moon observation earns 3 VP or two of the icon on its tile, first or "
            "last.",
        ),
        (
            ("Subject", "As an objective"),
            *((name, names.OBJECTIVES[key]) for key, name in names.SUBJECTS.items()),
        ),
    ),
    Topic(
        "astronomers",
        "The astronomers",
        (
            "Galileo may take one more constellation with each Observe. His comet page gives 2 Quadrants.",
            "Kepler has a seventh Action tile, which swaps tiles, so he can upgrade seven.",
            "Copernicus may add one of his four Library tiles each turn for free. His comet page moves two "
            "different Inquisitors up to two spaces each.",
            "Bruno has a cellar of five spaces. His comet pages give four Persuades, and an Upgrade.",
            "Luna’s four astronomers are known only from your own box.",
        ),
    ),
    Topic(
        "end",
        "The end and final scoring",
        (
            "When the last card leaves the deck, complete the round and play one more. Fill gaps with random "
            "Tier III cards from the box.",
            "To your score add the four Scales, the end value of each Inquisitor in your cellar, and the "
            "number under your Tribunal token.",
            "A tie goes to more pips on remaining dice, then to more Quadrants, and is otherwise shared.",
        ),
    ),
    Topic(
        "phases",
        "Luna: the Moon’s phases",
        (
            "At first only the Moon’s left column is open. Each Dividing tile that comes to light leaves the "
            "game and opens the next column: turn up its Scoring tiles. The table counts cards drawn after "
            "the opening six.",
        ),
        (
            ("Players", "Phase 2", "Phase 3", "End"),
            ("1–2", *_phases(2)),
            ("3", *_phases(3)),
            ("4", *_phases(4)),
        ),
    ),
    Topic(
        "moon",
        "Luna: observing the Moon",
        (
            "It takes an Observe, and dice of all three colours. The first observation of the game costs 5, "
            "and each one after it 1 more, whoever makes it. Choose any Moon tile with a face-up Scoring "
            "tile.",
            "In order: pay, and take the Observation tile; gain the Moon tile’s reward; the Scoring tile "
            "pays everyone; the Grand Inquisitor enters your cellar; remove the Scoring tile and flip the "
            "Moon tile.",
        ),
    ),
    Topic(
        "scoring-tiles",
        "Luna: the Scoring tiles",
        ("The observer gains the bonus, and every other player the basic points.",),
        (
            ("For each of the…", "Bonus", "Basic"),
            *(
                (names.SCORING_COUNTS[tile], str(each.bonus), str(each.bonus // 2 or "1 for two"))
                for tile, each in SCORING.items()
            ),
        ),
    ),
    Topic(
        "grand-inquisitors",
        "Luna: Grand Inquisitors",
        (
            "A Grand Inquisitor counts double in an interrogation. Everywhere else, the end of the game "
            "included, it is one ordinary Inquisitor.",
            "On reaching the rightmost space it leaves at once for a free space of the Bonus Board.",
        ),
    ),
    Topic(
        "bonus-board",
        "Luna: the Bonus Board",
        (
            "You choose the space, and gain what it shows. Only space 9 takes more than one figure. A reward "
            "can carry another Grand Inquisitor out, which then takes a space of its own.",
            "You choose the colours of dice. On 2A you need a Constellation token, and gain the reward it "
            "covered. On 6A the tile then goes to the start of the queue; on 3B the tile there stays unused. "
            "On 7B you may decline Inquisitors.",
        ),
        (
            ("Space", "Side A", "Side B"),
            *((str(n), _bonus("A", n), _bonus("B", n)) for n in BONUS_BOARD["A"]),
        ),
    ),
    Topic(
        "tycho",
        "Tycho’s turn",
        (
            "Turn over a Movement tile. A number moves his telescope that far right, wrapping round. With "
            "“stop”, he halts on the first upgraded tile he enters. “Upgrade” keeps him in place and flips "
            "his tile, or the next one to the right that is not yet upgraded.",
            "On the face he stands under, he takes the first row from the top whose condition he meets, pays "
            "any dice it asks for, and works from left to right. A partial condition can add a bonus.",
            "If an Inquisitor of his moved right, he is interrogated. He claims objectives for the VP alone, "
            "and scores at the end like a player.",
        ),
    ),
    Topic(
        "tycho-effects",
        "Tycho’s effects",
        (
            "Of a Major Object or a free constellation he takes the one worth most VP, and only its VP. He "
            "never gains the rewards of Books, Lectures, comets or Farewells.",
            "Moving a comet puts a “2” in the Book of Comets if he has one (unconfirmed), and otherwise "
            "turns a “1” into a “2”. He lectures on the Subject he counts highest, and persuades where it "
            "helps his interrogation most.",
            "The Moon costs him two dice. He picks his largest Scoring tile bonus, takes any VP on the Moon "
            "tile, and you gain the basic points. His Grand Inquisitor goes straight to block a Bonus space.",
        ),
    ),
)
