"""The setup checklist, fitted to the table's choices."""

from collections.abc import Iterator

from referee.core.box import Box
from referee.core.language import _, lazy
from referee.core.reference import SetupStep
from referee.core.wording import joined, labelled, listed
from referee.games.galileo import box as boxed
from referee.games.galileo.rules.deck import TIERS
from referee.games.galileo.state import BASE_ASTRONOMERS, State
from referee.games.galileo.text import names

Item = tuple[str, str, str]

_OWN_PIECES = {
    "Kepler": lazy(
        "Put the special Action tile just before Upgrade. One basic tile waits on the character board."
    ),
    "Copernicus": lazy("Take his four Library tiles."),
    "Bruno": lazy("Lay his five-space cellar tile over the cellar."),
}
# These change from game to game, and are not in the picture of what was dealt.
# The Dividing tiles stay beside the deck, as they go in while it is stacked.
_VARYING = ("deck", "dividing", "astronomer", "tycho-row", "tycho-movement")


def checklist(state: State, box: Box) -> list[SetupStep]:
    groups = {
        _("The table"): _table(state),
        "Luna": _luna(state, box) if state.luna else (),
        _("Each player"): _players(state, box),
        "Tycho": _tycho(state) if state.tycho else (),
    }
    return [
        SetupStep(id_, group, text, detail, routine=not id_.startswith(_VARYING))
        for group, items in groups.items()
        for id_, text, detail in items
    ]


def _table(state: State) -> Iterator[Item]:
    one, two, three = TIERS[len(state.people)]
    yield "board", _("Lay out the board and the supply"), _("Quadrants, the 30 dice and the Inquisitors.")
    yield "tokens", _("Score tokens on 0, Tribunal tokens on −3"), ""
    text = _(
        "Stack {three} Tier III, then {two} Tier II, then {one} Tier I cards", one=one, two=two, three=three
    )
    yield "deck", text, _("Drawn at random. Tier I ends on top.")
    if state.luna:
        yield (
            "dividing",
            _("Put in the two Dividing tiles"),
            _("One on top of Tier III, one on top of Tier II."),
        )
    yield "display", _("Deal the top six cards face up"), _("{n} stay in the deck.", n=state.deck_size)
    yield "scales", _("Put four of the six Scale tiles in the university"), _("At random, either side up.")
    subjects, goals = (
        _("Shuffle the Subject tiles, and lay out four"),
        _("The other two Subjects are objectives"),
    )
    if "subjects" in state.dealt:
        others = listed(label for each, label in names.SUBJECTS.items() if each not in state.subjects)
        subjects, goals = names.subjects_in_order(state.subjects), labelled(_("Objectives"), others)
    yield "subjects", subjects, _("Above the Scales, arch side up.")
    yield "goals", goals, _("At the top of the university, niche side up.")


def _luna(state: State, box: Box) -> Iterator[Item]:
    numerals = boxed.numerals(box)
    detail = _("Right of the board. Its columns: {columns}.", columns=boxed.MOON.read(numerals))
    if box.source(boxed.MOON, "columns") == "unconfirmed":
        detail += " " + _("This order is unconfirmed: see My box.")
    yield "moon", _("Lay the nine Moon tiles in a square, dark side up"), detail
    if "scoring" in state.dealt:
        tiles = listed(
            f"{names.SCORING[tile]} ({n})" for tile, n in zip(state.scoring[:3], numerals, strict=False)
        )
        yield (
            "scoring",
            _("Scoring tiles face up: {tiles}", tiles=tiles),
            _("Shuffle the other six face down onto the rest."),
        )
    else:
        yield (
            "scoring",
            _("Shuffle a Scoring tile onto each Moon tile"),
            _("Only the left column lies face up."),
        )
    yield "grand", _("Stand a Grand Inquisitor on each Moon tile"), ""
    if "bonus_side" in state.dealt:
        yield "bonus", _("Put the Bonus Board under the Moon, side {side} up", side=state.bonus_side), ""
    else:
        yield "bonus", _("Put the Bonus Board under the Moon, a random side up"), ""
    yield "observation", _("Pile the Moon Observation tiles in order"), _("5 on top, 13 at the bottom.")
    yield "moon-objective", _("Put the Moon Achievement tile left of the university"), ""
    yield "quadrants", _("Add Luna’s 10 Quadrants to the supply"), ""
    if len(state.people) <= 2:
        yield (
            "comet-book",
            _("Optional: lay the Comet book tile"),
            _("It hides the four pages that are not in use."),
        )


def _players(state: State, box: Box) -> Iterator[Item]:
    boards = _("A player board, and a character board quadrant side up")
    if state.abilities:
        boards = _("A player board, and a character board ability side up")
    yield "boards", boards, _("Telescope on the upper crossed-out space.")
    yield "dice", _("A red, a yellow and a blue die, each showing 1"), _("Nobody starts with Quadrants.")
    tokens = _("4 Book tokens, 7 comets with “1” up, 7 Constellation tokens and 4 Achievement tokens.")
    yield "pieces", _("Six Action tiles, light side up, and the tokens"), tokens
    if state.luna:
        yield "fifth-token", _("A fifth Achievement token"), ""
    yield "university", _("A University token on the stairs under each Scale"), ""
    for seat in state.people if state.abilities else ():
        name, astronomer = state.name(seat), state.players[seat].astronomer
        own = str(_OWN_PIECES.get(astronomer, ""))
        if astronomer not in ("", *BASE_ASTRONOMERS):
            own = box.get(boxed.ASTRONOMERS, astronomer) or _(
                "Take the pieces that the character board shows."
            )
        if own:
            yield f"astronomer-{seat}", _("{name}, as {astronomer}", name=name, astronomer=astronomer), own
    if not state.tycho:
        yield "first", _("Whoever last looked at the stars begins"), _("Play goes clockwise.")


def _tycho(state: State) -> Iterator[Item]:
    tycho = state.rival
    pieces = _("Keep his 7 comets, 7 Constellation tokens and Achievement tokens at hand")
    yield "tycho-board", pieces, _("The app keeps the rest. You go first.")
    if tycho.practice:
        yield (
            "tycho-practice",
            _("Leave his tiles in the box"),
            _("The app plays a practice set: not the printed tiles."),
        )
        return
    row = _("Lay his Action tiles in any order")
    if "row" in state.dealt:
        row = _("Lay his Action tiles from the left: {tiles}", tiles=joined(tycho.row))
    yield "tycho-row", row, _("Blue (A) side up, his telescope under the leftmost.")
    if state.luna and "row" not in state.dealt:
        yield "tycho-tile-6", _("Tile 6 joins his row at a random place"), ""
    if tycho.difficulty:
        detail = _("The app draws them: {difficulty}.", difficulty=tycho.difficulty)
        yield "tycho-movement", _("Leave his Movement tiles in the box"), detail
    else:
        detail = _("With Luna, the six of the difficulty you choose.") if state.luna else ""
        yield "tycho-movement", _("Shuffle six Movement tiles face down"), detail
