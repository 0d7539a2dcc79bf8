"""Observing the Moon, in its five steps."""

from collections.abc import Sequence
from typing import Any

from referee.core.box import Box
from referee.core.errors import BrokenRule, Stale
from referee.core.legacy import Play, at_seat
from referee.games.galileo import box
from referee.games.galileo import events as e
from referee.games.galileo.commands import Answer, CountForMoon, ObserveMoon, SeatCount
from referee.games.galileo.counts import Counts
from referee.games.galileo.pieces import most
from referee.games.galileo.play.corrections import correct_counts
from referee.games.galileo.play.gains import gains
from referee.games.galileo.rules import payment
from referee.games.galileo.rules.cellar import plan_of
from referee.games.galileo.rules.moon import ScoringTile, counts_for, payouts
from referee.games.galileo.rules.position import MOST_INQUISITORS
from referee.games.galileo.rules.rewards import free_spaces
from referee.games.galileo.state import State
from referee.games.galileo.steps import AskMoonCounts, CountMoon, Observation, Steps

# The tiles that count one tracked number, which a confirmed count then corrects. The others count sums.
TRACKED_AS: dict[ScoringTile, str] = {
    "upgrades": "upgrades",
    "comets": "comets",
    "books": "book",
    "constellations": "constellations",
    "major_objects": "major_objects",
    "achievements": "achievements",
}


def observe(play: Play[State], command: ObserveMoon) -> Steps:
    state, seat, numeral = play.state, command.player, command.tile
    slot = box.numerals(play.box).index(numeral)
    if not state.luna:
        raise BrokenRule("This game is played without Luna, so it has no Moon.")
    if slot in state.gone:
        raise BrokenRule(f"Moon tile {numeral} has been observed already.", fix="table")
    if slot not in state.open_tiles:
        raise BrokenRule(f"The Scoring tile on Moon tile {numeral} still lies face down.", fix="phase")
    if command.dice or command.comets:
        _check_payment(command, state.moon_cost)
    seen = observation(play, seat, slot)
    play.emit(e.MoonObserved(**seen, cost=state.moon_cost, dice=command.dice, comets=command.comets))
    rewards = play.box.get(box.MOON_REWARDS, numeral)
    if rewards is None:
        play.emit(e.RewardUnknown(seat=seat, numeral=numeral))
        return [AskMoonCounts(**seen, unknown_reward=True)]
    return [*gains(seat, rewards, "moon"), CountMoon(**seen)]


def observation(play: Play[State], seat: int, slot: int) -> dict[str, Any]:
    numeral = box.numerals(play.box)[slot]
    return {"seat": seat, "slot": slot, "numeral": numeral, "scoring": play.state.scoring[slot]}


def same_observation(step: Observation) -> dict[str, Any]:
    return step.model_dump(include=set(Observation.model_fields))


def tile_now(state: State, seen: Observation) -> ScoringTile:
    """Its Scoring tile, which may have been put right since the observation began."""
    return state.scoring[seen.slot] if seen.slot < len(state.scoring) else seen.scoring


def seats_to_count(state: State, observer: int) -> list[int]:
    """Whose counts the table must confirm: those that pay, unless they are Tycho's, which are known."""
    counted = [observer] if state.rulings.basic_points == "observer" else range(len(state.players))
    return [seat for seat in counted if not state.is_tycho(seat)]


def count_limit(state: State, owned: Box, seat: int, tile: ScoringTile) -> int:
    if tile in TRACKED_AS:
        return most(state, seat)[TRACKED_AS[tile]]
    if tile == "lectures":
        return len(state.subjects) * box.top_row(owned)
    steps_each = plan_of(state.players[seat]).rightmost - 1
    return MOST_INQUISITORS * (steps_each if tile == "inquisitor_steps" else 1)


def count_moon(play: Play[State], step: CountMoon) -> Steps:
    step = step.model_copy(update={"scoring": tile_now(play.state, step)})
    if seats_to_count(play.state, step.seat):
        return [AskMoonCounts(**same_observation(step))]
    return _pay_out(play, step, counts_for(step.scoring, play.state.players))


def counts_answered(play: Play[State], question: AskMoonCounts, answer: Answer) -> Steps:
    """`rewards` records an unknown reward and applies it; `number` gives just its VP."""
    if question.unknown_reward and answer.rewards is not None:
        play.teach(box.MOON_REWARDS, question.numeral, answer.rewards)
        return [*gains(question.seat, answer.rewards, "moon"), CountMoon(**same_observation(question))]
    if question.unknown_reward:
        _gain_printed_points(play, question, answer.number)
    _take_counts(play, question.scoring, answer.tile_counts)
    return _pay_out(play, question, counts_now(play.state, question.scoring))


def count_for_payout(play: Play[State], command: CountForMoon) -> Steps:
    question = next((each.question for each in play.state.questions if each.id == command.question), None)
    if not isinstance(question, AskMoonCounts):
        raise Stale("That payout had moved on before this count came. Look, and undo it if it is wrong.")
    _take_counts(play, question.scoring, command.tile_counts)
    if question.unknown_reward and command.number is not None:
        play.teach(box.MOON_POINTS, question.numeral, command.number)
    return []


def counts_now(state: State, tile: ScoringTile) -> list[int]:
    """What the table has counted for this payout, and else what the app has."""
    said = state.counted.get(tile, {})
    return [said.get(seat, count) for seat, count in enumerate(counts_for(tile, state.players))]


def _take_counts(play: Play[State], tile: ScoringTile, counts: Sequence[SeatCount]) -> None:
    for said in counts:
        name = at_seat(play.state.players, said.player).name
        if said.count is None or said.count == counts_now(play.state, tile)[said.player]:
            continue
        if said.count > (limit := count_limit(play.state, play.box, said.player, tile)):
            raise BrokenRule(f"{name}’s count for this tile can be at most {limit}.")
        if tracked := TRACKED_AS.get(tile):
            correct_counts(play, said.player, Counts.model_validate({tracked: said.count}))
        else:
            play.emit(e.CountedForMoon(seat=said.player, scoring=tile, count=said.count))


def _gain_printed_points(play: Play[State], seen: Observation, said: int | None) -> None:
    """A 0 is not remembered: it is also what a table sends that did not look."""
    known = box.moon_tile_points(play.box, seen.numeral)
    if said and said != known:
        play.teach(box.MOON_POINTS, seen.numeral, said)
    if points := known if said is None else said:
        play.emit(e.Scored(seat=seen.seat, points=points, source="moon"))


def _pay_out(play: Play[State], step: Observation, counts: list[int]) -> Steps:
    state, seat = play.state, step.seat
    paid = payouts(step.scoring, seat, counts, state.rulings, by_tycho=state.is_tycho(seat))
    play.emit(e.TilePaid(seat=seat, scoring=step.scoring, payouts=paid))
    if state.is_tycho(seat):
        play.emit(e.BonusTaken(seat=seat, side=state.bonus_side, space=free_spaces(state.bonus_board)[0]))
    else:
        play.emit(e.InquisitorCame(seat=seat, grand=True))
    play.emit(e.MoonTileTurned(numeral=step.numeral))
    return []


def _check_payment(command: ObserveMoon, cost: int) -> None:
    if len(command.dice) > payment.DICE_HELD:
        raise BrokenRule(f"dice: a player holds at most {payment.DICE_HELD} dice.", field="dice")
    if fault := payment.fault(payment.Payment(command.dice, command.comets), cost, "moon"):
        raise BrokenRule(f"dice: that does not pay the Moon’s cost of {cost}. {fault}", field="dice")
