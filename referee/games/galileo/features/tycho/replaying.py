"""Replaying a solo game: the answers and corrections that hold a move of the player's."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from referee.core.box import Box
from referee.core.replaying import Entered, Replaying
from referee.core.wording import Line
from referee.games.galileo.box import numerals
from referee.games.galileo.features.deck import AskColumn, ColumnOpened
from referee.games.galileo.features.late import PaidLate
from referee.games.galileo.features.moon import MoonObserved
from referee.games.galileo.features.tycho.differences import differences
from referee.games.galileo.features.tycho.moon_board import AskMoonBoard
from referee.games.galileo.features.tycho.rows import AskCondition
from referee.games.galileo.features.tycho.turn import AskFirst
from referee.games.galileo.state import PLAYER, State

Commands = list[Mapping[str, Any]]


class TychoReplaying(Replaying[State]):
    sections = ("faces",)

    def again(self, move: Entered, state: State) -> Commands:
        question, kind = move.question, move.command["type"]
        if isinstance(question, AskMoonBoard):
            asked = [each.id for each in state.questions if isinstance(each.question, AskMoonBoard)]
            confirmed = [{"type": "answer", "question": each, "choice": "yes"} for each in asked]
            return [*_columns(move, state), *_moon(move, state), *confirmed]
        if kind == "correct_table" and state.tycho:
            return _table_corrected(move, state)
        observed = (each.scoring for each in move.events if isinstance(each, MoonObserved))
        if kind == "observe_moon" and state.tycho and next(observed) in state.tycho.paid:
            # The replay has entered this observation in an earlier round.
            return []
        if kind == "correct" and "tycho" in move.command:
            return [_his_pieces_corrected(move, state)]
        if isinstance(question, AskCondition):
            return _condition_answered(move, question, state)
        opens = any(isinstance(event, ColumnOpened) and event.phase > 1 for event in move.events)
        if opens and (kind == "dividing_tile" or isinstance(question, AskColumn)):
            return _columns(move, state)
        commands = super().again(move, state)
        if not commands and isinstance(question, AskFirst) and move.command.get("choice") == "yes":
            claim = {"type": "claim", "player": PLAYER, "objective": question.objective, "place": "already"}
            return [] if question.objective in state.players[PLAYER].claimed else [claim]
        return commands

    def differences(self, before: State, after: State, box: Box) -> Iterator[Line]:
        return differences(before, after, numerals(box))


def _columns(move: Entered, state: State) -> Commands:
    opened = (each for each in move.events if isinstance(each, ColumnOpened) and each.phase > state.phase)
    return [{"type": "dividing_tile", "phase": each.phase, "tiles": list(each.tiles)} for each in opened]


def _moon(move: Entered, state: State) -> Commands:
    """Returns what the player changed on the Moon, as changes: he may have taken other tiles by now."""
    before, said = move.before, move.command
    rounds = {each.numeral: each.round for each in move.events if isinstance(each, PaidLate)}
    seen = [each for each in move.events if isinstance(each, MoonObserved) and each.seat == PLAYER]
    fields: dict[str, Any] = {}
    scoring = tuple(said.get("scoring", before.scoring))
    if scoring[: len(before.scoring)] != before.scoring:
        fields["scoring"] = [*scoring, *state.scoring[len(scoring) :]]
    if freed := set(before.gone) - set(said.get("gone", before.gone)):
        fields["gone"] = [slot for slot in state.gone if slot not in freed]
    was, spaces = Counter(before.bonus_board), Counter(said.get("bonus_board", before.bonus_board))
    if spaces != was:
        kept: Counter[int] = Counter(state.bonus_board) - (was - spaces)
        kept |= spaces - was
        fields["bonus_board"] = list(kept.elements())
    commands: Commands = [{"type": "correct_table", **fields}] if fields else []
    commands += [
        {"type": "observed_earlier", "tile": each.numeral, "round": rounds.get(each.numeral)} for each in seen
    ]
    if "moon_cost" in said:
        cost = said["moon_cost"] + state.moon_cost - before.moon_cost
        commands.append({"type": "correct_table", "moon_cost": cost})
    return commands


def _table_corrected(move: Entered, state: State) -> Commands:
    on_the_moon = ("scoring", "gone", "bonus_board", "moon_cost")
    rest = {name: value for name, value in move.command.items() if name not in on_the_moon}
    return [*_moon(move, state), rest] if len(rest) > 1 else _moon(move, state)


def _his_pieces_corrected(move: Entered, state: State) -> Mapping[str, Any]:
    """Returns a correction that adds or removes as many dice and comets as it first did."""

    def held(state: State) -> dict[str, int]:
        spotted = state.rival.spotted
        return {"dice": state.rival.dice, "comets_on_1": spotted.count(1), "comets_on_2": spotted.count(2)}

    said, was, now = move.command["tycho"], held(move.before), held(state)
    counts = {name: max(said[name] + now[name] - was[name], 0) for name in now if name in said}
    return {**move.command, "tycho": said | counts}


def _condition_answered(move: Entered, question: AskCondition, state: State) -> Commands:
    """Gives the same answer to the same condition, though the rest of the face was corrected."""
    wanted = question.model_dump(exclude={"reading"})
    same = [each.id for each in state.questions if each.question.model_dump(exclude={"reading"}) == wanted]
    return [{**move.command, "question": each} for each in same[:1]]
