"""What each effect on his tiles does. One that he cannot carry out is skipped, and the row goes on."""

from collections.abc import Iterable

from referee.core.errors import needed
from referee.core.legacy import Play
from referee.games.galileo import box
from referee.games.galileo import events as e
from referee.games.galileo.commands import Answer
from referee.games.galileo.counts import MOST_DICE
from referee.games.galileo.pieces import most
from referee.games.galileo.play import actions, moon
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.parts import unpack
from referee.games.galileo.rules.payment import DICE_HELD
from referee.games.galileo.rules.position import MOST_INQUISITORS
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.steps import AskBest, AskMoonPoints, CountMoon, Observation, Steps, TychoDoes
from referee.games.galileo.tycho import choices
from referee.games.galileo.tycho.faces import Effect

MOON_DICE = 2

_RAISES: dict[str, e.Count] = {
    "spot_comet": "comets",
    "book": "book",
    "card": "cards",
    "constellation": "constellations",
    "major_object": "major_objects",
}


def effect_steps(
    effects: Iterable[Effect], dice_paid: int = 0, best_constellation: int | None = None
) -> Steps:
    """One step each time that an effect happens, since each may choose anew or ask the table."""
    steps: Steps = []
    for name, amount, text in map(unpack, effects):
        if name in ("points", "die", "other"):
            steps.append(TychoDoes(effect=name, amount=amount, text=text))
            continue
        for _ in range(amount):
            if name == "observe_moon":
                steps.append(TychoDoes(effect=name, paid=dice_paid >= MOON_DICE))
                dice_paid -= MOON_DICE
            elif name == "constellation":
                steps.append(TychoDoes(effect=name, points=best_constellation))
                best_constellation = None
            else:
                steps.append(TychoDoes(effect=name))
    return steps


def carry_out(play: Play[State], step: TychoDoes) -> Steps:
    steps = _try(play, step)
    if steps is None:
        play.emit(e.EffectShown(effect=step.effect, text=step.text))
    return steps or []


def _try(play: Play[State], step: TychoDoes) -> Steps | None:
    state, tycho = play.state, play.state.players[TYCHO]
    match step.effect:
        case "points":
            play.emit(e.Scored(seat=TYCHO, points=step.amount, source="tycho_tiles"))
        case "die" if (room := _dice_limit(state) - state.rival.dice) > 0:
            play.emit(e.DiceChanged(by=min(step.amount, room)))
            if step.amount > room:
                play.emit(e.EffectShown(effect="die"))
        case "move_comet" if value := choices.comet_to_move(
            state.rival.spotted, play.box.value(box.TYCHO_COMETS, "moves_first")
        ):
            play.emit(e.CometMoved(value=value, chosen=len(set(state.rival.spotted)) > 1))
        case "lecture" if subject := choices.subject_to_lecture(tycho, state.subjects, box.top_row(play.box)):
            actions.lecture(play, TYCHO, subject)
        case "persuade" if inquisitor := choices.inquisitor_to_persuade(tycho):
            actions.persuade(play, TYCHO, inquisitor)
        case "farewell" if cellar.fully_persuaded(tycho):
            actions.farewell(play, TYCHO)
        case "inquisitor" if len(tycho.cellar) < MOST_INQUISITORS:
            play.emit(e.InquisitorCame(seat=TYCHO))
        case "observe_moon":
            return _observe_moon(play, step.paid)
        case effect if effect in _RAISES and _has_room(play, _RAISES[effect]):
            if effect in ("constellation", "major_object") and step.points is None:
                return [AskBest.model_validate({"effect": effect})]
            return actions.gain_one(play, TYCHO, _RAISES[effect], step.points or 0)
        case _:
            return None
    return []


def best_answered(play: Play[State], question: AskBest, answer: Answer) -> Steps:
    if answer.choice == "no":
        play.emit(e.EffectShown(effect=question.effect))
        return []
    return [TychoDoes(effect=question.effect, points=needed(answer.number, "number"))]


def moon_points_answered(play: Play[State], question: AskMoonPoints, points: int) -> Steps:
    play.teach(box.MOON_POINTS, question.numeral, points)
    return _take_moon_points(play, question, points)


def _dice_limit(state: State) -> int:
    return DICE_HELD if state.rulings.tycho_dice_limit == "four" else MOST_DICE


def _has_room(play: Play[State], count: e.Count) -> bool:
    state, tycho = play.state, play.state.players[TYCHO]
    limit = most(state, TYCHO)[count]
    if count == "book" and state.rulings.tycho_library == "limited":
        limit = min(limit, play.box.value(box.LIBRARY, "printed_spaces") + tycho.major_objects + tycho.cards)
    return bool(getattr(tycho, count) < limit)


def _observe_moon(play: Play[State], paid: bool) -> Steps | None:
    state, numerals = play.state, box.numerals(play.box)
    face_up = {numerals[slot]: tile for slot, tile in state.open_tiles.items()}
    numeral = choices.moon_tile_to_take(state.players[TYCHO], face_up)
    if numeral is None or not (paid or state.rival.dice >= MOON_DICE):
        return None
    if not paid:
        play.emit(e.DiceChanged(by=-MOON_DICE))
    seen = moon.observation(play, TYCHO, numerals.index(numeral))
    play.emit(e.MoonObserved(**seen, cost=state.moon_cost))
    points = box.moon_tile_points(play.box, numeral)
    return [AskMoonPoints(**seen)] if points is None else _take_moon_points(play, Observation(**seen), points)


def _take_moon_points(play: Play[State], seen: Observation, points: int) -> Steps:
    if points:
        play.emit(e.Scored(seat=TYCHO, points=points, source="moon"))
    return [CountMoon(**moon.same_observation(seen))]
