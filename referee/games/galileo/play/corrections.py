"""Setting a tracked number to what the table shows."""

from typing import Any

from referee.core.errors import BadInput, BrokenRule
from referee.core.legacy import Play, at_seat
from referee.games.galileo import box
from referee.games.galileo.commands import Correct, CorrectTable
from referee.games.galileo.counts import CELLAR_PLACES, Counts, TableCounts
from referee.games.galileo.events import Corrected, TableCorrected, TychoCorrected
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.steps import CheckDeck, Steps
from referee.games.galileo.text import names


def correct_counts(play: Play[State], seat: int, counts: Counts) -> None:
    state, player = play.state, at_seat(play.state.players, seat)
    _check(play, seat, counts)
    was: dict[str, Any] = {}
    for name, value in counts:
        if name == "cellar" and value:
            was[name] = {place: player.cellar.count(CELLAR_PLACES[place]) for place in value}
        elif name == "rows" and value:
            was[name] = {subject: player.university[state.subjects.index(subject)] for subject in value}
        elif value is not None and name not in ("cellar", "rows"):
            was[name] = getattr(player, name)
    if was:
        play.emit(Corrected(seat=seat, was=Counts(**was), to=counts))


def correct(play: Play[State], command: Correct) -> Steps:
    correct_counts(play, command.player, command.counts)
    if command.tycho and command.tycho.model_fields_set:
        if not play.state.is_tycho(command.player):
            raise BadInput("tycho: only Tycho has these numbers.", field="tycho")
        play.emit(TychoCorrected(to=command.tycho))
        if len(play.state.rival.spotted) > play.state.players[TYCHO].comets:
            raise BrokenRule("Tycho cannot have more comets in play than are off his board.")
    return []


def correct_table(play: Play[State], command: CorrectTable) -> Steps:
    counts = TableCounts(**command.model_dump(exclude={"type"}))
    if (counts.phase or 0) > play.state.phase:
        raise BrokenRule("To begin a later phase, say that the Dividing tile is showing.")
    if counts.scoring is not None and len(counts.scoring) != len(play.state.scoring):
        raise BadInput(f"scoring: {len(play.state.scoring)} Scoring tiles have come up.", field="scoring")
    if counts.active is not None:
        at_seat(play.state.people, counts.active, "active")
    play.emit(TableCorrected(to=counts))
    return [CheckDeck()] if counts.cards_left is not None else []


def _check(play: Play[State], seat: int, counts: Counts) -> None:
    state = play.state
    for subject, row in (counts.rows or {}).items():
        if subject not in state.subjects:
            raise BadInput(f"{names.SUBJECTS[subject]} is not on a Scale in this game.", fix="layout")
        if row > box.top_row(play.box):
            raise BrokenRule(f"A Scale has only {box.top_row(play.box)} rows.")
    if stray := [each for each in counts.claimed or () if each not in state.objectives]:
        raise BadInput(f"“{names.OBJECTIVES[stray[0]]}” is no objective in this game.", fix="layout")
    if state.is_tycho(seat) and (counts.pips or counts.quadrants):
        raise BrokenRule("Tycho has no pips and no Quadrants.")
    if counts.name in [each.name for other, each in enumerate(state.players) if other != seat]:
        raise BadInput("counts.name: another player has that name.", field="counts.name")
