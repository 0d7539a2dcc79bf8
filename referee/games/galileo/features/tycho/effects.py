"""What each effect on his tiles does. One that he cannot carry out is skipped, and the row goes on."""

from collections.abc import Iterable
from typing import Annotated, Literal

from referee.core.box import Box
from referee.core.errors import needed
from referee.core.fields import Between, OptionalText, Score
from referee.core.language import _, ngettext
from referee.core.play import Event, Question, Step, Steps, YesNo, without
from referee.core.prompts import Button, Input, Prompt
from referee.core.wording import Line
from referee.games.galileo import box as boxed
from referee.games.galileo.features.actions import Count, Scored, gain_one, lecture
from referee.games.galileo.features.base import Amount, Lines, Notice, Number, Play, SoloOnly
from referee.games.galileo.features.cellar import InquisitorCame, farewell, move_inquisitor
from referee.games.galileo.features.moon import observe
from referee.games.galileo.features.payout import CountMoon, Observation
from referee.games.galileo.features.tycho.moon_board import look_at_the_moon, moon_in_doubt
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules import tycho as choices
from referee.games.galileo.rules.faces import MOST_DICE, Effect, EffectName
from referee.games.galileo.rules.parts import PrintedPoints, unpack
from referee.games.galileo.rules.payment import DICE_HELD
from referee.games.galileo.rules.position import MOST_INQUISITORS
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.text import names, sentences

MOON_DICE = 2

_RAISES: dict[str, Count] = {
    "spot_comet": "comets",
    "book": "book",
    "card": "cards",
    "constellation": "constellations",
    "major_object": "major_objects",
}


def effect_steps(
    effects: Iterable[Effect], dice_paid: int = 0, best_constellation: int | None = None
) -> Steps:
    """Returns a step for each time that an effect happens, since each may choose anew or ask the table."""
    steps = []
    for name, amount, text in map(unpack, effects):
        if name in ("points", "die", "other"):
            steps.append(TychoDoes(effect=name, amount=amount, text=text))
            continue
        for _each in range(amount):
            if name == "observe_moon":
                steps.append(TychoDoes(effect=name, paid=dice_paid >= MOON_DICE))
                dice_paid -= MOON_DICE
            elif name == "constellation":
                steps.append(TychoDoes(effect=name, points=best_constellation))
                best_constellation = None
            else:
                steps.append(TychoDoes(effect=name))
    return steps


class TychoDoes(Step, SoloOnly):
    """One effect. With `paid`, the row's dice cover this Moon. `points` is what the table has said."""

    type: Literal["tycho_does"] = "tycho_does"
    effect: EffectName
    amount: Amount = 1
    text: OptionalText = ""
    paid: bool = False
    points: PrintedPoints | None = None

    def carry_out(self, play: Play) -> Steps | None:
        state, box, tycho = play.state, play.box, play.state.players[TYCHO]
        can_pay = self.paid or state.rival.dice >= MOON_DICE
        match self.effect:
            case "points":
                play.emit(Scored(seat=TYCHO, points=self.amount, source="tycho_tiles"))
            case "die" if (room := _dice_limit(state) - state.rival.dice) > 0:
                play.emit(DiceChanged(by=min(self.amount, room)))
                if self.amount > room:
                    play.emit(EffectShown(effect="die"))
            case "move_comet" if spotted := state.rival.spotted:
                value = choices.comet_to_move(spotted, box.value(boxed.TYCHO_COMETS, "moves_first"))
                play.emit(CometMoved(value=value, chosen=len(set(spotted)) > 1))
            case "lecture" if subject := choices.subject_to_lecture(
                tycho, state.subjects, boxed.top_row(box)
            ):
                lecture(play, TYCHO, subject)
            case "persuade" if inquisitor := choices.inquisitor_to_persuade(tycho):
                move_inquisitor(play, TYCHO, inquisitor)
            case "farewell" if cellar.fully_persuaded(tycho):
                farewell(play, TYCHO)
            case "inquisitor" if len(tycho.cellar) < MOST_INQUISITORS:
                play.emit(InquisitorCame(seat=TYCHO))
            case "observe_moon" if can_pay and moon_in_doubt(state):
                return [*look_at_the_moon(play.state), self]
            case "observe_moon" if can_pay and state.open_tiles:
                return self._observe_moon(play)
            case effect if effect in _RAISES and _has_room(state, box, _RAISES[effect]):
                if effect in ("constellation", "major_object") and self.points is None:
                    return [AskBest.model_validate({"effect": effect})]
                return gain_one(play, TYCHO, _RAISES[effect], self.points or 0)
            case _:
                play.emit(EffectShown(effect=self.effect, text=self.text))
        return None

    def _observe_moon(self, play: Play) -> Steps:
        numerals = boxed.numerals(play.box)
        face_up = {numerals[slot]: tile for slot, tile in play.state.open_tiles.items()}
        numeral = choices.moon_tile_to_take(play.state.players[TYCHO], face_up)
        if not self.paid:
            play.emit(DiceChanged(by=-MOON_DICE))
        seen = observe(play, TYCHO, numerals.index(numeral))
        points = boxed.moon_tile_points(play.box, numeral)
        return [AskMoonPoints(**seen.identity())] if points is None else _take_moon_points(play, seen, points)


def _dice_limit(state: State) -> int:
    return DICE_HELD if state.rulings.tycho_dice_limit == "four" else MOST_DICE


def _has_room(state: State, box: Box, count: Count) -> bool:
    tycho, limit = state.players[TYCHO], state.most(TYCHO)[count]
    if count == "book" and state.rulings.tycho_library == "limited":
        limit = min(limit, box.value(boxed.LIBRARY, "printed_spaces") + tycho.major_objects + tycho.cards)
    return bool(getattr(tycho, count) < limit)


class AskBest(Question, SoloOnly):
    type: Literal["ask_best"] = "ask_best"
    effect: Literal["constellation", "major_object"]

    class Answer(YesNo):
        number: Number | None = None

    def answered(self, play: Play, answer: Answer) -> Steps:
        if answer.choice == "no":
            play.emit(EffectShown(effect=self.effect))
            return []
        return [TychoDoes(effect=self.effect, points=needed(answer.number, "number"))]


class AskMoonPoints(Question, Observation, SoloOnly):
    type: Literal["ask_moon_points"] = "ask_moon_points"

    class Answer(YesNo):
        number: Number

    def answered(self, play: Play, answer: Answer) -> Steps:
        play.teach(boxed.MOON_POINTS, self.numeral, answer.number)
        return _take_moon_points(play, self, answer.number)

    def prompt(self, state: State, box: Box) -> Prompt:
        text = _(
            "Tycho observes Moon tile {tile}. Lift its Scoring tile: how many VP does the Moon tile show?",
            tile=self.numeral,
        )
        points = Input("number", _("VP"), note=_("The app asks only once for each tile."), quick=0)
        return Prompt(_("The Moon"), text, [points], main=Button(_("Give him these VP")), icon="tycho")

    def known(self, state: State, box: Box) -> dict[str, int] | None:
        points = boxed.moon_tile_points(box, self.numeral)
        return None if points is None else {"number": points}


def _take_moon_points(play: Play, seen: Observation, points: int) -> Steps:
    if points:
        play.emit(Scored(seat=TYCHO, points=points, source="moon"))
    return [CountMoon(**seen.identity())]


class DiceChanged(Event, SoloOnly):
    type: Literal["dice_changed"] = "dice_changed"
    by: Score

    def apply(self, state: State) -> State:
        return state.with_tycho(dice=state.rival.dice + self.by)

    def lines(self, state: State) -> Lines:
        gains = ngettext("He gains {n} die", "He gains {n} dice", self.by)
        pays = ngettext("He pays {n} die", "He pays {n} dice", -self.by)
        yield Line(gains if self.by > 0 else pays, kind="piece", icon="die")


class CometMoved(Event, SoloOnly):
    """One of his spotted comets moved down. With `chosen`, he had both kinds."""

    type: Literal["comet_moved"] = "comet_moved"
    value: Annotated[int, Between(1, 2)]
    chosen: bool

    def apply(self, state: State) -> State:
        others = without(state.rival.spotted, self.value)
        return state.with_tycho(spotted=(*others, 2) if self.value == 1 else others)

    def lines(self, state: State) -> Lines:
        text, why = _("Turn one of his comets from “1” to “2”"), ""
        if self.value == 2:
            text = _("Put his “2” comet in the Book of Comets")
            why = _("Use the leftmost free 1–2 player page, or else the Appendix.")
        entry = ("tycho_comets", "moves_first") if self.chosen else None
        yield Line(text, why, "tycho-effects", box=entry, icon="comet")


class EffectShown(Notice, SoloOnly):
    """An "other" effect, for the player to carry out, or one that he could not carry out."""

    type: Literal["effect_shown"] = "effect_shown"
    effect: EffectName
    text: OptionalText = ""

    def lines(self, state: State) -> Lines:
        if self.effect == "other":
            why = _("Correct his numbers if this changes them.")
            yield Line(_("Do this for Tycho: {text}", text=self.text), why, icon="star")
            return
        rule = {"book": "tycho_library", "die": "tycho_dice_limit"}.get(self.effect, "tycho_cannot")
        entry = ("library", "printed_spaces") if self.effect == "book" else None
        text = _("He cannot do this, and skips it: {effect}", effect=names.PARTS[self.effect])
        yield Line(text, sentences.ruling(rule, state.rulings).sentence(), rule, "note", entry)
