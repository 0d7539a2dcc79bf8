"""Setting a player's numbers to what the table shows. Only what was changed is sent and recorded."""

from collections import Counter
from typing import Annotated, Any, Literal, cast, get_args

from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Between, Distinct, Model, Name, Score
from referee.core.language import _
from referee.core.play import at_seat
from referee.core.record import Corrected, given
from referee.core.seats import rename
from referee.games.galileo import box
from referee.games.galileo.features.base import Play
from referee.games.galileo.rules import position
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.position import Cellar, Inquisitor, ScaleRow, Subject
from referee.games.galileo.state import State
from referee.games.galileo.text import names

CellarPlace = Literal[
    "space_1", "space_2", "space_3", "space_4", "space_5", "grand_1", "grand_2", "grand_3", "grand_4"
]
CellarCounts = dict[CellarPlace, Annotated[int, Between(0, position.MOST_INQUISITORS)]]
CELLAR_PLACES: dict[CellarPlace, Inquisitor] = {
    place: Inquisitor(int(place[-1]), place.startswith("grand")) for place in get_args(CellarPlace)
}
# Once such a count is put right, the number at which an objective was turned down no longer means anything.
_COUNTS_TOWARDS: dict[str, tuple[Objective, ...]] = {
    "major_objects": ("major_objects", "observer"),
    "moons": ("major_objects", "observer", "moon"),
    "constellations": ("constellations", "observer"),
    "comets": ("comets", "observer"),
    "upgrades": ("upgrades",),
    "book": ("library",),
    "cellar": ("inquisitors",),
    "university": ("university",),
}


class Counts(Model):
    """A player's numbers. `cellar` gives how many stand on each place, and `rows` the row by Subject."""

    name: Name | None = None
    score: Score | None = None
    reputation: position.Reputation | None = None
    cellar: CellarCounts | None = None
    rows: dict[Subject, ScaleRow] | None = None
    upgrades: position.Upgrades | None = None
    comets: position.Comets | None = None
    constellations: position.Constellations | None = None
    major_objects: position.Cards | None = None
    cards: position.Cards | None = None
    book: position.BookSpaces | None = None
    achievements: position.Achievements | None = None
    moons: Annotated[int, Between(0, 9)] | None = None
    claimed: Annotated[tuple[Objective, ...], Distinct] | None = None
    pips: position.Pips | None = None
    quadrants: position.Quadrants | None = None


def cellar_of(counts: CellarCounts, before: Cellar = ()) -> Cellar:
    """Returns the cellar with that many figures on each place. One that is not named stays as `before`."""
    numbers = {figure: counts.get(place, before.count(figure)) for place, figure in CELLAR_PLACES.items()}
    return tuple(sorted(Counter(numbers).elements()))


def correct_counts(play: Play, seat: int, counts: Counts) -> None:
    rename(play, {seat: counts.name}, "counts.name")
    counts = counts.model_copy(update={"name": None})
    state, player = play.state, at_seat(play.state.players, seat)
    scoring_box = play.game.scoring.values(state, play.box) if state.final else play.box
    was: dict[str, Any] = {}
    for name, value in given(counts).items():
        if name not in ("cellar", "rows"):
            was[name] = getattr(player, name)
        elif name == "cellar" and value:
            was[name] = {place: player.cellar.count(CELLAR_PLACES[place]) for place in value}
        elif value:
            was[name] = {subject: player.university[state.scale_of(subject)] for subject in value}
    if max((counts.rows or {}).values(), default=0) > (top := box.top_row(scoring_box)):
        raise BrokenRule(_("The top row of a Scale is row {row}.", row=top))
    if stray := [each for each in counts.claimed or () if each not in state.objectives]:
        raise BadInput(names.no_objective(stray[0]), fix="layout")
    if state.is_rival(seat) and (counts.pips or counts.quadrants):
        raise BrokenRule(_("Tycho has no pips and no Quadrants."))
    if was:
        play.emit(CountsCorrected(seat=seat, was=Counts(**was), to=counts))


class CountsCorrected(Corrected):
    type: Literal["corrected"] = "corrected"
    was: Counts
    to: Counts

    def change(self, state: State) -> State:
        player, changes = state.players[self.seat], given(self.to)
        if cellar := changes.pop("cellar", None):
            figures = cellar_of(cellar, player.cellar)
            # One that was never there did not count at the fullest moment either.
            fullest = player.fullest - max(len(player.cellar) - len(figures), 0)
            changes |= {"cellar": figures, "fullest": max(fullest, len(figures))}
        if rows := changes.pop("rows", {}):
            changes["university"] = tuple(map(rows.get, state.subjects, player.university))
        stale = {objective for name in changes for objective in _COUNTS_TOWARDS.get(name, ())}
        changes["passed"] = {each: at for each, at in player.passed.items() if each not in stale}
        if "pips" in changes or "quadrants" in changes:
            changes["dice_counted"] = True
        if state.is_rival(self.seat):
            # Some of his counts also stand for pieces that only he has tracked.
            tycho = state.rival
            tiles = tuple(dict.fromkeys((*tycho.upgraded, *tycho.row)))
            upgraded = tiles[: changes.get("upgrades", len(tycho.upgraded))]
            state = state.with_tycho(upgraded=upgraded, spotted=tycho.spotted[: self.to.comets])
        return state.scored(
            self.seat, changes.pop("score", player.score) - player.score, "recorded", **changes
        )

    def label(self, number: str, state: State) -> object:
        group, _dot, key = number.partition(".")
        if group == "cellar":
            return names.figures(CELLAR_PLACES[cast(CellarPlace, key)])
        if group == "rows":
            return _("Row on the {subject} Scale", subject=names.SUBJECTS[cast(Subject, key)])
        return names.COUNTS[number]

    def shown(self, number: str, value: Any) -> object:
        return len(value) if number == "claimed" else value
