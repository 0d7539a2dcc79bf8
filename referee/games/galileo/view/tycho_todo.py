"""What the latest move asks of the solo player's hands."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from textwrap import wrap
from unicodedata import east_asian_width

from referee.core.language import _, ngettext
from referee.core.play import Asked, Event
from referee.games.galileo.features.actions import Gained
from referee.games.galileo.features.deck import ColumnOpened
from referee.games.galileo.features.interrogation import Interrogated
from referee.games.galileo.features.late import PaidLate, PaymentTakenBack
from referee.games.galileo.features.moon import MoonObserved, RewardUnknown
from referee.games.galileo.features.objectives import TychoWasLater
from referee.games.galileo.features.payout import MoonTileTurned, TilePaid
from referee.games.galileo.features.tycho.effects import CometMoved
from referee.games.galileo.features.tycho.turn import TychoFinished
from referee.games.galileo.state import PLAYER, TYCHO, State
from referee.games.galileo.text.sentences import rate_line
from referee.tables.table import Table

# The questions whose answer depends on the cards and constellations that he has just taken.
_ASKED_AFTER_MOVING = {
    "ask_best",
    "ask_constellations_free",
    "ask_moon_board",
    "ask_column",
    "ask_deck_empty",
}
LETTERS_A_LINE, SMALL_LETTERS_A_LINE = 30, 48


@dataclass(frozen=True)
class Todo:
    """One line of his screen.

    Its `kind` is "do", "done", "yours" for VP that the player scores in his turn, "aside" for what needs no
    hand, or "piece" for those who move his pieces too.
    """

    icon: str
    text: str
    note: str = ""
    kind: str = "do"

    @property
    def words(self) -> list[str]:
        """Its text as plain words and numbers by turns, so that the numbers can stand out."""
        return re.split(r"([+−]?\d+|\b[IVX]{1,4}\b)", self.text)

    @property
    def height(self) -> int:
        """Its rough height, in pixels on a phone."""
        if self.kind == "piece":
            return 0
        lines, notes = _line_count(self.text, LETTERS_A_LINE), _line_count(self.note, SMALL_LETTERS_A_LINE)
        return 11 + 22 * lines + 16 * notes


def _line_count(text: str, width: int) -> int:
    """Returns how many lines a text takes. A Chinese or Japanese character is as wide as two letters."""
    return len(wrap("".join(each * 2 if east_asian_width(each) in "WF" else each for each in text), width))


def latest_events(table: Table) -> list[Event]:
    return [event for move in table.latest for event in move.events]


def todo(table: Table) -> list[Todo]:
    """Returns the lines of the latest move. Like ones are said once, and the player's VP come last."""
    done = _moved_already(table)
    lines = Counter(
        replace(line, kind="done", note="") if id(event) in done else line
        for event in latest_events(table)
        for line in _lines(table, event)
    )
    said = [_repeated(line, times) if times > 1 else line for line, times in lines.items()]
    return sorted(said, key=lambda line: line.kind == "yours")


def _repeated(line: Todo, times: int) -> Todo:
    if line.kind == "piece" or line.icon not in ("card", "comet"):
        text = ngettext("{step}. Do this {n} time", "{step}. Do this {n} times", times, step=line.text)
    elif line.icon == "card":
        text = ngettext("Give him the deck’s top {n} card", "Give him the deck’s top {n} cards", times)
    else:
        text = ngettext(
            "Put {n} of his comets on the game board, with “1” up",
            "Put {n} of his comets on the game board, each with “1” up",
            times,
        )
    return replace(line, text=text)


def first_do(table: Table) -> list[Todo]:
    """Returns what must move before the open question can be answered."""
    done = _moved_already(table)
    taken = [each for each in latest_events(table) if _changes_the_offer(each) and id(each) not in done]
    return [line for event in taken for line in _lines(table, event)]


def just_replayed(table: Table) -> bool:
    """A replay ends by saying what to change, so none of its own steps is left to do."""
    return bool(table.replay) and not table.state.questions


def _moved_already(table: Table) -> set[int]:
    """Returns the ids of the events that stood above a question which has been answered since."""
    if just_replayed(table):
        return {id(event) for event in latest_events(table)}
    shown: set[int] = set()
    taken: set[int] = set()
    for move in table.latest[:-1]:
        taken |= {id(event) for event in move.events if _changes_the_offer(event)}
        if any(isinstance(each, Asked) and each.question.type in _ASKED_AFTER_MOVING for each in move.events):
            shown |= taken
    return shown


def _changes_the_offer(event: Event) -> bool:
    return isinstance(event, Gained) and event.count in ("major_objects", "cards", "constellations")


def _lines(table: Table, event: Event) -> Iterator[Todo]:
    state: State = table.state
    match event:
        case MoonObserved(numeral=tile, cost=cost, forgotten=False):
            text = _("Take Observation tile {cost}, and the reward on Moon tile {tile}", cost=cost, tile=tile)
            if event.seat == TYCHO:
                text = _(
                    "Flip Moon tile {tile}, box its Scoring tile, and give him Observation tile {cost}",
                    tile=tile,
                    cost=cost,
                )
            yield Todo("moon", text)
        case TilePaid(only_his=False) if event.seat == TYCHO:
            text = _("You score {points} VP", points=event.payouts[PLAYER].points)
            yield Todo("star", text, kind="yours")
        case TilePaid(only_his=True):
            rate = rate_line(event.scoring, observer=event.seat == PLAYER)
            yield Todo("star", rate.text, rate.why, "do" if event.seat == PLAYER else "yours")
            if event.seat == PLAYER:
                text = _("Tycho scores {points} VP for it", points=event.payouts[TYCHO].points)
                yield Todo("galileo", text, kind="aside")
        case CometMoved():
            yield from (Todo("comet-down", line.text, line.why) for line in event.lines(state))
        case Gained(count="major_objects" | "constellations") if event.seat == TYCHO:
            line = next(event.lines(state))
            note = _("If several are worth that, he takes the leftmost.")
            if event.count == "major_objects":
                note = _("Of equals, he takes the leftmost. Box any tokens on it.")
            yield Todo(line.icon, line.text, note)
        case PaidLate() | PaymentTakenBack() | TychoWasLater():
            yield Todo("galileo", next(event.lines(state)).text, kind="aside")
        case Interrogated() if event.seat == TYCHO:
            text = _("He is interrogated, and his reputation stays at {now}", now=event.reputation)
            if event.was != event.reputation:
                places = {"was": event.was, "now": event.reputation}
                text = _("He is interrogated: the app moves his reputation from {was} to {now}", **places)
            yield Todo("tribunal", text, kind="aside")
        case MoonTileTurned() if _observed_by_him(table, event.numeral):
            pass
        case MoonObserved() | RewardUnknown() | ColumnOpened() | TychoFinished():
            pass
        case _:
            lines = (line for line in table.game.lines(event, state) if line.kind != "note")
            for line in lines:
                yield Todo(line.icon or "star", line.text, kind="piece" if line.kind == "piece" else "do")


def _observed_by_him(table: Table, numeral: str) -> bool:
    seen = (each for each in latest_events(table) if isinstance(each, MoonObserved))
    return any(each.seat == TYCHO and each.numeral == numeral for each in seen)
