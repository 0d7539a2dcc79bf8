"""The setup checklist, fitted to the table's choices."""

from collections.abc import Iterator

from referee.core.box import Box
from referee.core.reference import SetupStep
from referee.core.wording import listed
from referee.games.galileo import box as boxed
from referee.games.galileo.rules.deck import TIERS
from referee.games.galileo.state import BASE_ASTRONOMERS, State
from referee.games.galileo.text import names

Item = tuple[str, str, str]

_OWN_PIECES = {
    "Kepler": "Put the special Action tile just before Upgrade. One basic tile waits on the character board.",
    "Copernicus": "Take his four Library tiles.",
    "Bruno": "Lay his five-space cellar tile over the cellar.",
}


def checklist(state: State, box: Box) -> list[SetupStep]:
    groups = {
        "The table": _table(state),
        "Luna": _luna(state, box) if state.luna else (),
        "Each player": _players(state, box),
        "Tycho": _tycho(state) if state.tycho else (),
    }
    return [
        SetupStep(id_, group, text, detail) for group, items in groups.items() for id_, text, detail in items
    ]


def _table(state: State) -> Iterator[Item]:
    one, two, three = TIERS[len(state.people)]
    yield "board", "Lay out the board and the supply", "Quadrants, the 30 dice and the Inquisitors."
    yield "tokens", "Score tokens on 0, Tribunal tokens on −3", ""
    yield (
        "deck",
        f"Stack {three} Tier III, then {two} Tier II, then {one} Tier I cards",
        "Drawn at random. Tier I ends on top.",
    )
    if state.luna:
        yield "dividing", "Put in the two Dividing tiles", "One on top of Tier III, one on top of Tier II."
    yield "display", "Deal the top six cards face up", f"{state.deck_size} stay in the deck."
    yield "scales", "Put four of the six Scale tiles in the university", "At random, either side up."
    if "subjects" in state.dealt:
        subjects = ", ".join(names.SUBJECTS[each] for each in state.subjects)
        others = listed(label for each, label in names.SUBJECTS.items() if each not in state.subjects)
        yield "subjects", f"Subjects, from the left: {subjects}", "Above the Scales, arch side up."
        yield "goals", f"Objectives: {others}", "At the top of the university, niche side up."
    else:
        yield "subjects", "Shuffle the Subject tiles, and put four above the Scales", "Arch side up."
        yield "goals", "The other two Subjects are objectives", "At the top of the university, niche side up."


def _luna(state: State, box: Box) -> Iterator[Item]:
    numerals = boxed.numerals(box)
    unsure = " (unconfirmed: see My box)" if box.source(boxed.MOON, "columns") == "unconfirmed" else ""
    yield (
        "moon",
        "Lay the nine Moon tiles in a square, dark side up",
        (f"Right of the board. Its columns: {boxed.MOON.read(numerals)}{unsure}."),
    )
    if "scoring" in state.dealt:
        face_up = listed(
            f"{names.SCORING[tile]} on {n}" for tile, n in zip(state.scoring[:3], numerals, strict=False)
        )
        yield "scoring", f"Scoring tiles face up: {face_up}", "Shuffle the other six face down onto the rest."
    else:
        yield "scoring", "Shuffle a Scoring tile onto each Moon tile", "Only the left column lies face up."
    yield "grand", "Stand a Grand Inquisitor on each Moon tile", ""
    side = f"side {state.bonus_side} up" if "bonus_side" in state.dealt else "a random side up"
    yield "bonus", f"Put the Bonus Board under the Moon, {side}", ""
    yield "observation", "Pile the Moon Observation tiles in order", "5 on top, 13 at the bottom."
    yield "moon-objective", "Put the Moon Achievement tile left of the university", "It hides the deck table."
    yield "quadrants", "Add Luna’s 10 Quadrants to the supply", ""
    if len(state.people) <= 2:
        yield (
            "comet-book",
            "Optional: lay the Comet book tile",
            "It hides the four pages that are not in use.",
        )


def _players(state: State, box: Box) -> Iterator[Item]:
    side = "ability" if state.abilities else "quadrant"
    yield (
        "boards",
        f"A player board, and a character board {side} side up",
        "Telescope on the upper crossed-out space.",
    )
    yield "dice", "A red, a yellow and a blue die, each showing 1", "Nobody starts with Quadrants."
    yield (
        "pieces",
        "Six Action tiles, light side up, and the tokens",
        ("4 Book tokens, 7 comets with “1” up, 7 Constellation tokens and 4 Achievement tokens."),
    )
    if state.luna:
        yield "fifth-token", "A fifth Achievement token", ""
    yield "university", "A University token on the stairs under each Scale", ""
    for seat in state.people if state.abilities else ():
        player = state.players[seat]
        own = _OWN_PIECES.get(player.astronomer, "")
        if player.astronomer not in ("", *BASE_ASTRONOMERS):
            own = (
                box.get(boxed.ASTRONOMERS, player.astronomer)
                or "Take the pieces that the character board shows."
            )
        if own:
            yield f"astronomer-{seat}", f"{player.name}, as {player.astronomer}", own
    if not state.tycho:
        yield "first", "Whoever last looked at the stars begins", "Play goes clockwise."


def _tycho(state: State) -> Iterator[Item]:
    tycho = state.rival
    yield (
        "tycho-board",
        "Keep his 7 comets, 7 Constellation tokens and Achievement tokens at hand",
        (
            "The app keeps the rest. To move it too: his character board, a folded player board, one Book "
            "token, three dice, and tokens on the tracks like yours."
        ),
    )
    if tycho.practice:
        yield (
            "tycho-practice",
            "Leave his tiles in the box",
            "The app plays a practice set: not the printed tiles.",
        )
        return
    row = f"from the left: {', '.join(map(str, tycho.row))}" if "row" in state.dealt else "in any order"
    yield "tycho-row", f"Lay his Action tiles {row}", "Blue (A) side up, his telescope under the leftmost."
    if state.luna and "row" not in state.dealt:
        yield "tycho-tile-6", "Tile 6 joins his row at a random place", ""
    if tycho.difficulty:
        yield (
            "tycho-movement",
            "Leave his Movement tiles in the box",
            f"The app draws them: {tycho.difficulty}.",
        )
    else:
        detail = "With Luna, the six of the difficulty you choose. " if state.luna else ""
        yield "tycho-movement", "Shuffle six Movement tiles face down", f"{detail}You go first."
