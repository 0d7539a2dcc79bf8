"""The sentences for rewards, rulings and sums, shared by the log, the calculators and the screens."""

from collections.abc import Sequence

from referee.core.language import _, lazy, ngettext
from referee.core.wording import Line, listed, signed
from referee.games.galileo.rules import payment
from referee.games.galileo.rules.moon import SCORING, Payout, ScoringTile
from referee.games.galileo.rules.payment import Die, Target
from referee.games.galileo.rules.position import REPUTATION_TRACK, Cellar
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import TEXTS, names

_ONCE = {
    "persuade": lazy("Persuade once."),
    "lecture": lazy("Give a Lecture."),
    "upgrade": lazy("Upgrade an Action tile."),
    "comet": lazy("Spot a comet."),
    "inquisitor": lazy("Put an Inquisitor on your leftmost cellar space."),
    "card": lazy("Put the deck’s top card in your library."),
    "farewell": lazy("You may take a Farewell."),
    "two_dice_showing_2": lazy("Take two dice of any colours, showing 2."),
    "die_showing_5": lazy("Take a die of any colour, showing 5."),
    "cheap_constellation": lazy("Observe a constellation of cost 4 or less for free."),
    "book_row_again": lazy("Take one Book token’s rewards again, from its space leftwards."),
    "any_action_tile": lazy("Use any Action tile, and move it to the queue’s start."),
    "swap_action_tiles": lazy("Swap two Action tiles."),
    "telescope_jump": lazy("Move your telescope to any space, for its fixed action only."),
    "straight_to_rightmost": lazy("Move one Inquisitor to the rightmost space."),
    "rightmost_book": lazy("Score 1 VP for each space of your rightmost Book token."),
    "university_again": lazy("Retake each University token’s reward. Inquisitors are optional."),
    "die_or_points": lazy("Take a die or 3 VP."),
    "7A": lazy("Take what the icon shows."),
}


def instruction(kind: str, n: int, text: str = "") -> str:
    """Returns the sentence for `n` of a reward. `text` is the owner's own wording."""
    if n == 1 and kind in _ONCE:
        return str(_ONCE[kind])
    counted = {
        "points": _("Score {points} VP.", points=n),
        "die": ngettext("Take {n} die.", "Take {n} dice.", n),
        "quadrant": ngettext("Take {n} Quadrant.", "Take {n} Quadrants.", n),
        "persuade": ngettext("Persuade {n} time.", "Persuade {n} times.", n),
        "partial_write": ngettext("Do “Write 1” {n} time.", "Do “Write 1” {n} times.", n),
    }
    return counted.get(kind) or _("Take this reward: {reward}.", reward=names.part(kind, n, text))


def decision(name: str, chosen: Rulings | None = None) -> str:
    """Returns what a ruling decides. One with choices needs the table's."""
    entry = TEXTS.rulings[name]
    return str(entry.choices[getattr(chosen, name)] if entry.choices else entry.decision)


def ruling(name: str, chosen: Rulings | None = None) -> Line:
    """Returns the note that names a ruling which had a say."""
    title, decided = TEXTS.rulings[name].title, decision(name, chosen)
    return Line(_("Ruling on “{title}”: {decision}", title=title, decision=decided), rule=name, kind="note")


def payment_words(dice: Sequence[Die], comets: Sequence[int]) -> str:
    paid = [f"{payment.DIE_NAMES[die.colour]} {die.value}" for die in dice]
    return listed([*paid, *(_("comet “{value}”", value=value) for value in comets)])


def payment_lines(cost: int, target: Target, dice: Sequence[Die], comets: Sequence[int]) -> list[Line]:
    if missing := payment.shortfall(cost, target, dice, comets):
        text = _("No way to pay {cost}. {reason}", cost=cost, reason=missing)
        return [Line(text, rule="paying", kind="warning")]
    return [
        Line(
            _("Pay: {payment}", payment=payment_words(each.dice, each.comets)),
            ngettext(
                "Worth {worth}, so {n} pip is lost.",
                "Worth {worth}, so {n} pips are lost.",
                each.worth - cost,
                worth=each.worth,
            ),
            "paying",
        )
        for each in payment.payments(cost, target, dice, comets)
    ]


def payout_lines(
    players: Sequence[str], observer: int, tile: ScoringTile, payouts: Sequence[Payout], rulings: Rulings
) -> list[Line]:
    """Returns a line for each seat's points, the observer's first."""
    bonus, lines = SCORING[tile].bonus, []
    for seat in sorted(range(len(payouts)), key=lambda seat: seat != observer):
        places, rule = {"what": names.SCORING_COUNTS[tile], "count": payouts[seat].count}, "basic_points"
        if seat == observer:
            why = _("{what}: {count} × {rate}, the observer’s bonus.", rate=bonus, **places)
            rule = "moon_order" if tile == "inquisitors" else ""
        elif bonus > 1:
            why = _("{what}: {count} × {rate}, the basic points.", rate=bonus // 2, **places)
        else:
            why = _("{what}: half of {count}, rounded down.", **places)
        why = f"{why} {ruling(rule, rulings).sentence()}" if rule else why
        lines.append(Line(names.gain(players[seat], payouts[seat].points), why, rule or "scoring-tiles"))
    return lines


def rate_line(tile: ScoringTile, *, observer: bool) -> Line:
    """Tells a player who counts their own pieces what each is worth."""
    rate = SCORING[tile].points(1, observer)
    text = {
        "upgrades": _("You score {rate} VP for each of your upgraded Action tiles", rate=rate),
        "comets": _("You score {rate} VP for each comet off your board", rate=rate),
        "books": _("You score {rate} VP for each space of your leftmost Book token", rate=rate),
        "lectures": _("You score 1 VP for each row that your University tokens have climbed")
        if observer
        else _("You score 1 VP for every two rows that your University tokens have climbed, rounded down"),
        "constellations": _("You score {rate} VP for each Constellation token off your board", rate=rate),
        "inquisitor_steps": _("You score 1 VP for each step of the Inquisitors in your cellar")
        if observer
        else _("You score 1 VP for every two steps of the Inquisitors in your cellar, rounded down"),
        "inquisitors": _("You score {rate} VP for each Inquisitor in your cellar", rate=rate),
        "major_objects": _("You score {rate} VP for each Major Object in your library", rate=rate),
        "achievements": _("You score {rate} VP for each Achievement token that you have placed", rate=rate),
    }[tile]
    why = _("Each space right of the leftmost is 1 step.") if tile == "inquisitor_steps" else ""
    return Line(text, why, "scoring-tiles", icon="star")


def interrogation_line(
    name: str, figures: Cellar, values: Sequence[int], was: int, now: int, points: int
) -> Line:
    total = sum(values)
    terms = " ".join(
        _("{value} × 2 (Grand)", value=signed(value // 2)) if each.grand else signed(value)
        for each, value in zip(figures, values, strict=True)
    )
    sum_ = f"{terms or 0} = {signed(total)}"
    why = _("Interrogation: {sum}, so no move.", sum=sum_)
    if total < 0:
        why = ngettext(
            "Interrogation: {sum}, so {n} space left.",
            "Interrogation: {sum}, so {n} spaces left.",
            -total,
            sum=sum_,
        )
    elif total:
        why = ngettext(
            "Interrogation: {sum}, so {n} space right.",
            "Interrogation: {sum}, so {n} spaces right.",
            total,
            sum=sum_,
        )
    overshot = now != was and REPUTATION_TRACK.index(now) - REPUTATION_TRACK.index(was) != total
    if overshot:
        why += " " + _(
            "It reaches the end with spaces to spare, which by ruling scores {points} VP.", points=points
        )
    elif total and now == was:
        why += " " + _("It is pushed against the end of the track.")
    text = _("{name}’s Tribunal token stays on {space}", name=name, space=was)
    if now != was:
        text = _("Move {name}’s Tribunal token to {space}", name=name, space=now)
    if points:
        text = _("{statement}. {reason}", statement=text, reason=names.scores(name, points))
    return Line(text, why, "overshoot" if overshot else "cellar", icon="tribunal")
