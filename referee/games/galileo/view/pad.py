"""The score pad: what the table calls out, in order."""

from collections.abc import Iterator

from referee.core.language import _
from referee.games.galileo.features.ending import scores_now
from referee.games.galileo.rules.position import Subject
from referee.games.galileo.state import State
from referee.games.galileo.text import names
from referee.views.pad import Category, Gap, Pad
from referee.views.view import View


def entered(view: View[State], seat: int, name: str, value: int) -> int | None:
    """None for a number that nobody has kept up or entered. Moon payouts alone are no score."""
    state = view.state
    followed = state.keeps(seat) and (view.table.row.mode != "pad" or bool(state.final))
    return value if followed or name in state.players[seat].told or (value and name != "score") else None


def cellar_in_doubt(view: View[State], seat: int) -> bool:
    """Whether nobody has entered it, or the app has put a figure there since."""
    return entered(view, seat, "cellar", 0) is None


def as_shown(view: View[State]) -> State:
    """A cellar in doubt is counted afresh."""
    state = view.state
    for seat, player in enumerate(state.players):
        if player.cellar and cellar_in_doubt(view, seat):
            state = state.with_player(seat, cellar=())
    return state


def count_of(subject: Subject) -> str:
    """The player's count that this Subject's Scale multiplies."""
    return "book" if subject == "library" else subject


def _gaps(view: View[State], seat: int) -> Iterator[Gap]:
    """A Scale that is left alone scores nothing, but half of one was surely not meant so."""
    player = view.state.players[seat]
    if entered(view, seat, "score", player.score) is None:
        yield Gap("score", seat, _("Enter the score"))
    if cellar_in_doubt(view, seat):
        yield Gap("cellar", seat, _("Enter the cellar"))
    for subject, row in zip(view.state.subjects, player.university, strict=True):
        if subject != "inquisitors":
            name = count_of(subject)
            count = entered(view, seat, name, getattr(player, name))
            if (row and count is None) or (count and entered(view, seat, f"rows.{subject}", row) is None):
                yield Gap(subject, seat, _("Finish the Scale"))


def score_pad(view: View[State]) -> Pad:
    state = as_shown(view)
    seats = list(range(len(state.players)) if view.table.row.mode == "pad" or state.final else state.people)
    scores = scores_now(state, view.box)
    categories = [
        Category("score", _("Score track"), _("Points gained during the game"), "star"),
        Category("reputation", _("Reputation"), _("The number under the Tribunal token"), "persuade"),
        Category(
            "cellar",
            _("Cellar"),
            _("Tap an arch for each Inquisitor"),
            "inquisitor",
            [sum(score.inquisitors) for score in scores],
        ),
        *(
            _scale(subject, [score.scales[at].points for score in scores])
            for at, subject in enumerate(state.subjects)
        ),
    ]
    if tied := [seat for seat in state.people if state.players[seat].dice_counted]:
        categories.append(Category("tie", _("Tie-break"), icon="die", seats=tied))
    return Pad(
        categories=categories,
        seats=seats,
        # Without its score on the track, a total would mean nothing.
        totals=[
            0 if entered(view, seat, "score", score.track) is None else score.total
            for seat, score in enumerate(scores)
        ],
        counts=lambda seat: {"type": "correct", "player": seat},
        gaps=[gap for seat in seats for gap in _gaps(view, seat)],
    )


def _scale(subject: Subject, points: list[int]) -> Category:
    counts = names.SCORING_COUNTS["books" if subject == "library" else subject]
    return Category(subject, names.scale(subject), str(counts), names.ICONS[subject], points)
