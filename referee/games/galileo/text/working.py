"""Sums in words, shared by the log, the calculators and the advice."""

from collections.abc import Sequence

from referee.core.wording import Line, counted, listed, number, signed
from referee.games.galileo.rules import cellar, payment
from referee.games.galileo.rules.moon import SCORING, Payout, ScoringTile
from referee.games.galileo.rules.payment import Die, Target
from referee.games.galileo.rules.position import REPUTATION_TRACK, Cellar, Position
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import names


def payment_words(dice: Sequence[Die], comets: Sequence[int]) -> str:
    return listed([*(f"{die.colour} {die.value}" for die in dice), *(f"a “{n}” comet" for n in comets)])


def payment_lines(cost: int, target: Target, dice: Sequence[Die], comets: Sequence[int]) -> list[Line]:
    if missing := payment.shortfall(cost, target, dice, comets):
        return [Line(f"No way to pay {cost}. {missing}", rule="paying", kind="warning")]
    return [
        Line(
            f"Pay {payment_words(each.dice, each.comets)}",
            f"Worth {each.worth} for a cost of {cost}, so {counted(each.worth - cost, 'pip')} lost.",
            "paying",
        )
        for each in payment.payments(cost, target, dice, comets)
    ]


def payout_lines(
    players: Sequence[str], observer: int, tile: ScoringTile, payouts: Sequence[Payout], rulings: Rulings
) -> list[Line]:
    """The observer first."""
    bonus, what = SCORING[tile].bonus, names.SCORING_COUNTS[tile]
    own = f"Bonus: {bonus} × {payouts[observer].count} {what}."
    rule = "scoring-tiles"
    if tile == "inquisitors":
        counts = "counts" if rulings.moon_order == "before" else "does not count"
        own += f" By ruling, a player’s new Grand Inquisitor {counts}."
        rule = "moon_order"
    lines = [Line(f"{players[observer]} {signed(payouts[observer].points)}", own, rule)]
    whose = "their own" if rulings.basic_points == "own" else "the observer’s"
    for seat, payout in enumerate(payouts):
        if seat != observer:
            sum_ = (
                f"{bonus // 2} × {payout.count} {what}"
                if bonus > 1
                else f"half of {payout.count} {what}, rounded down"
            )
            why = f"Basic points: {sum_}. By ruling, the others count {whose} pieces."
            lines.append(Line(f"{players[seat]} {signed(payout.points)}", why, "basic_points"))
    return lines


def interrogation_preview(name: str, player: Position, rulings: Rulings) -> Line:
    outcome = cellar.interrogate(player, rulings)
    values = [cellar.plan_of(player).value(each) for each in player.cellar]
    return interrogation_line(
        name, player.cellar, values, player.reputation, outcome.reputation, outcome.points
    )


def interrogation_line(
    name: str, figures: Cellar, values: Sequence[int], was: int, now: int, points: int
) -> Line:
    total = sum(values)
    terms = [
        f"{signed(value // 2)} × 2 (Grand)" if each.grand else signed(value)
        for each, value in zip(figures, values, strict=True)
    ]
    way = f"{counted(abs(total), 'space')} {'left' if total < 0 else 'right'}" if total else "no move"
    why = f"Interrogation: {' '.join(terms) or 'an empty cellar'} = {number(total)}, so {way}."
    move = f"Tribunal token to {number(now)}" if now != was else f"Tribunal token stays on {number(was)}"
    overshot = now != was and REPUTATION_TRACK.index(now) - REPUTATION_TRACK.index(was) != total
    if overshot:
        scores = signed(points) if points else "nothing"
        why += f" It reaches the end with spaces to spare, which by ruling scores {scores}."
    elif points:
        why += " It is pushed against the end of the track."
    text = f"{name}: {move}" + (f", and {signed(points)} VP" if points else "")
    return Line(text, why, "overshoot" if overshot else "cellar")
