"""The score pad: its four Scales, and the counts that it still lacks."""

from collections.abc import Iterator
from dataclasses import replace

from referee.core.box import Box
from referee.core.language import _
from referee.core.prompts import Button
from referee.games.galileo.rules.position import count_of
from referee.games.galileo.scoring import scores_now
from referee.games.galileo.state import State
from referee.games.galileo.text import names
from referee.views.pad import Category, Gap, Pad


def as_shown(state: State) -> State:
    """Returns the state without the cellars and rows that nobody has kept up or entered."""
    for seat, player in enumerate(state.players):
        rows = zip(state.subjects, player.university, strict=True)
        state = state.with_player(
            seat,
            cellar=player.cellar if state.knows(seat, "cellar") else (),
            university=tuple(row if state.knows(seat, f"rows.{each}") else 0 for each, row in rows),
        )
    return state


def totals(state: State, box: Box) -> list[int]:
    """Returns each seat's total of the numbers that are known."""
    for seat in range(len(state.players)):
        unknown = (name for name in ("score", "reputation") if not state.knows(seat, name))
        state = state.with_player(seat, **dict.fromkeys(unknown, 0))
    return [score.total for score in scores_now(as_shown(state), box)]


def completed(pad: Pad, state: State, box: Box) -> Pad:
    """Adds this game's Scales, tie-break and gaps to the categories of the text file."""
    scores = scores_now(as_shown(state), box)
    cellars = [sum(score.inquisitors) for score in scores]
    categories = [
        replace(each, inputs=lambda seat: (), points=cellars if each.id == "cellar" else ())
        for each in pad.categories
    ]
    for at, subject in enumerate(state.subjects):
        # The Inquisitors were counted with the cellar.
        asks = names.SCORING_COUNTS if subject == "inquisitors" else names.HOW_MANY
        about = asks["books" if subject == "library" else subject]
        points = [score.scales[at].points for score in scores]
        categories.append(Category(subject, names.SCALES[subject], about, names.ICONS[subject], points))
    if tied := [seat for seat in state.people if state.players[seat].dice_counted]:
        categories.append(Category("tie", _("Tie-break"), icon="die", seats=tied))
    seats = pad.seats if state.pad or state.final else state.people
    gaps = [gap for seat in seats for gap in _gaps(state, seat)]
    return replace(pad, categories=categories, seats=seats, gaps=gaps)


def _gaps(state: State, seat: int) -> Iterator[Gap]:
    for number, label in (
        ("score", _("Enter the score")),
        ("reputation", _("Enter the reputation")),
        ("cellar", _("Enter the cellar")),
    ):
        if not state.knows(seat, number):
            yield Gap(number, seat, label)
    player = state.players[seat]
    no_row = [each for each in state.subjects if not state.knows(seat, f"rows.{each}")]
    no_count = [each for each in state.subjects if not state.knows(seat, count_of(each))]
    # Nobody enters a count for a Scale that scores nothing. The cellar is entered for its own sake.
    blank = [each for each in no_row if each in no_count or each == "inquisitors" or not player.count(each)]
    settle = Button(_("The blank Scales score 0"), {"counts": {"rows": dict.fromkeys(blank, 0)}})
    for subject, row in zip(state.subjects, player.university, strict=True):
        if subject in blank:
            yield Gap(subject, seat, _("Enter the Scale"), settle)
        elif subject in no_row or (row and subject in no_count):
            yield Gap(subject, seat, _("Finish the Scale"))
