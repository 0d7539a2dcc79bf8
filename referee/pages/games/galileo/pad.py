"""The score pad: what the table calls out, in order."""

from referee.core.language import _
from referee.games.galileo.features.ending import scores_now
from referee.games.galileo.rules.position import Subject
from referee.games.galileo.state import State
from referee.games.galileo.text import names
from referee.pages.pad import Category, Pad
from referee.pages.view import View


def entered(view: View[State], seat: int, name: str, value: int) -> int | None:
    """None for a number that nobody has kept up or entered. Moon payouts alone are no score."""
    state = view.state
    followed = state.keeps(seat) and (view.table.row.mode != "pad" or bool(state.final))
    return value if followed or name in state.players[seat].told or (value and name != "score") else None


def cellar_in_doubt(state: State, seat: int) -> bool:
    """Whether it holds figures that the app put there, and that nobody has looked at since."""
    player = state.players[seat]
    return bool(player.cellar) and not state.keeps(seat) and "cellar" not in player.told


def missing(state: State) -> list[tuple[str, int]]:
    """Each category and seat for which the app would score a number that the pad does not show."""
    unkept = [seat for seat in state.people if not state.keeps(seat)]
    return [
        *(("score", seat) for seat in unkept if "score" not in state.players[seat].told),
        *(("cellar", seat) for seat in unkept if cellar_in_doubt(state, seat)),
    ]


def as_shown(state: State) -> State:
    """A cellar in doubt is counted afresh."""
    for seat in state.people:
        state = state.with_player(seat, cellar=()) if cellar_in_doubt(state, seat) else state
    return state


def score_pad(view: View[State]) -> Pad:
    state = as_shown(view.state)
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
        finish={"type": "finish", "confirmed": True},
    )


def _scale(subject: Subject, points: list[int]) -> Category:
    counts = names.SCORING_COUNTS["books" if subject == "library" else subject]
    return Category(subject, names.scale(subject), str(counts), names.ICONS[subject], points)
