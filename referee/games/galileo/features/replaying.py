"""Replaying a solo game: which answers hold a move of the player's, and what then differs on the table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from referee.core.box import Box
from referee.core.language import _, ngettext
from referee.core.replaying import Entered, Replaying
from referee.core.wording import Line
from referee.games.galileo.box import numerals
from referee.games.galileo.features.deck import AskColumn, ColumnOpened
from referee.games.galileo.features.late import PaidLate, time_matters
from referee.games.galileo.features.moon import MoonObserved
from referee.games.galileo.features.tycho.moon_board import AskMoonBoard
from referee.games.galileo.features.tycho.rows import AskCondition
from referee.games.galileo.features.tycho.turn import AskFirst
from referee.games.galileo.state import PLAYER, TYCHO, State
from referee.games.galileo.text import names
from referee.games.galileo.text.sentences import rate_line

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
        if after.tycho:
            yield from _on_the_moon(before, after, numerals(box))
            yield from _the_players_gains(before, after, numerals(box))
            yield from _on_the_board(before, after)
            yield from _his_own(before, after)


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
    if (spaces := Counter(said.get("bonus_board", before.bonus_board))) != (
        was := Counter(before.bonus_board)
    ):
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
    """A correction of his dice or comets adds or removes as many as it first did."""

    def held(state: State) -> dict[str, int]:
        spotted = state.rival.spotted
        return {"dice": state.rival.dice, "comets_on_1": spotted.count(1), "comets_on_2": spotted.count(2)}

    said, was, now = move.command["tycho"], held(move.before), held(state)
    counts = {name: max(said[name] + now[name] - was[name], 0) for name in now if name in said}
    return {**move.command, "tycho": said | counts}


def _condition_answered(move: Entered, question: AskCondition, state: State) -> Commands:
    """What the table said of a condition still holds when the rest of the face was corrected."""
    wanted = question.model_dump(exclude={"reading"})
    same = [each.id for each in state.questions if each.question.model_dump(exclude={"reading"}) == wanted]
    return [{**move.command, "question": each} for each in same[:1]]


def _missing(before: Sequence[Any], after: Sequence[Any]) -> list[Any]:
    """Returns what `before` holds and `after` does not."""
    return list((Counter(before) - Counter(after)).elements())


def _on_the_moon(before: State, after: State, tiles: Sequence[str]) -> Iterator[Line]:
    for slot in _missing(before.gone, after.gone):
        text = _(
            "Turn Moon tile {tile} dark side up, and put a Grand Inquisitor and “{scoring}” on it",
            tile=tiles[slot],
            scoring=names.SCORING[before.scoring[slot]],
        )
        yield Line(text, icon="moon")
    for slot in _missing(after.gone, before.gone):
        text = _("Flip Moon tile {tile}, and box its Scoring tile", tile=tiles[slot])
        yield Line(text, icon="moon")
    if before.moon_cost != after.moon_cost:
        yield Line(
            _("The pile of Moon Observation tiles must show {cost}", cost=after.moon_cost), icon="moon"
        )
    for space in _missing(before.bonus_board, after.bonus_board):
        yield Line(_("Take the Grand Inquisitor off Bonus space {space}", space=space), icon="grand")
    for space in _missing(after.bonus_board, before.bonus_board):
        yield Line(_("Put a Grand Inquisitor on Bonus space {space}", space=space), icon="grand")


def _his_slots(state: State) -> list[int]:
    return [slot for slot in state.gone if state.scoring[slot] not in state.rival.paid]


def _the_players_gains(before: State, after: State, tiles: Sequence[str]) -> Iterator[Line]:
    """A tile that he observes pays the player too, and the app may not keep their score."""
    was, now = _his_slots(before), _his_slots(after)
    for slot in _missing(now, was):
        if slot in before.gone:
            text = _(
                "Tycho now has Moon tile {tile}. Give back its Observation tile, "
                "its Grand Inquisitor and all else that it gave you",
                tile=tiles[slot],
            )
            yield Line(text, icon="moon")
    if after.kept_up(PLAYER):
        return
    for slot in _missing(was, now):
        text = _("Take back the VP that you scored when Tycho observed Moon tile {tile}", tile=tiles[slot])
        yield Line(text, icon="star")
    for slot in _missing(now, was):
        text = _("Score the basic points of “{scoring}”", scoring=names.SCORING[after.scoring[slot]])
        rate = rate_line(after.scoring[slot], observer=False)
        yield rate if time_matters(after) else Line(text, rule=rate.rule, icon=rate.icon)


def _on_the_board(before: State, after: State) -> Iterator[Line]:
    was, now = before.players[TYCHO], after.players[TYCHO]
    objects, cards = now.major_objects - was.major_objects, now.cards - was.cards
    if objects < 0:
        text = ngettext(
            "Take back {n} Major Object from Tycho", "Take back {n} Major Objects from Tycho", -objects
        )
        yield Line(text, _("The cards that refilled their spaces go back on the deck."), icon="major-object")
    elif objects:
        text = ngettext(
            "Give Tycho {n} more Major Object, and refill its space",
            "Give Tycho {n} more Major Objects, and refill their spaces",
            objects,
        )
        yield Line(text, icon="major-object")
    if cards < 0:
        text = ngettext(
            "Put {n} of Tycho’s cards back on the deck",
            "Put {n} of Tycho’s cards back on top of the deck",
            -cards,
        )
        yield Line(text, icon="card")
    elif cards:
        text = ngettext(
            "Give Tycho {n} more card from the deck", "Give Tycho {n} more cards from the deck", cards
        )
        yield Line(text, icon="card")
    if (tokens := now.constellations - was.constellations) < 0:
        text = ngettext(
            "Take {n} token of Tycho’s off the constellations",
            "Take {n} tokens of Tycho’s off the constellations",
            -tokens,
        )
        yield Line(text, icon="constellation")
    elif tokens:
        text = ngettext(
            "Put {n} more token of Tycho’s on the best free constellation",
            "Put {n} more tokens of Tycho’s on the best free constellations",
            tokens,
        )
        yield Line(text, icon="constellation")
    spotted = after.rival.spotted
    if (was.comets, sorted(before.rival.spotted)) != (now.comets, sorted(spotted)):
        text = _(
            "Set Tycho’s comets: {ones} showing “1”, {twos} showing “2”, and {book} in the Book",
            ones=spotted.count(1),
            twos=spotted.count(2),
            book=now.comets - len(spotted),
        )
        yield Line(text, icon="comet")
    for each in _missing(was.claimed, now.claimed):
        text = _("Take Tycho’s token off the objective “{objective}”", objective=names.OBJECTIVES[each])
        yield Line(text, icon="flag")
    for each in _missing(now.claimed, was.claimed):
        text = _("Put Tycho’s token on the objective “{objective}”", objective=names.OBJECTIVES[each])
        yield Line(text, icon="flag")


def _his_own(before: State, after: State) -> Iterator[Line]:
    """The app keeps these, so they matter only to a player who moves his real pieces too."""
    was, now = before.players[TYCHO], after.players[TYCHO]
    for tile in sorted({*before.rival.upgraded} ^ {*after.rival.upgraded}):
        side = "B" if tile in after.rival.upgraded else "A"
        yield Line(
            _("Turn Tycho’s tile {tile} to side {side}", tile=tile, side=side), kind="piece", icon="upgrade"
        )
    if before.rival.telescope != after.rival.telescope:
        text = _("Move Tycho’s telescope to tile {tile}", tile=after.rival.row[after.rival.telescope])
        yield Line(text, kind="piece", icon="galileo")
    if before.rival.dice != after.rival.dice:
        text = ngettext("Tycho now holds {n} die", "Tycho now holds {n} dice", after.rival.dice)
        yield Line(text, kind="piece", icon="die")
    if any(
        getattr(was, name) != getattr(now, name) for name in ("cellar", "university", "book", "reputation")
    ):
        text = _("If you move Tycho’s own pieces, set them as “Tycho’s board” under More shows them")
        yield Line(text, kind="piece", icon="inquisitor")
