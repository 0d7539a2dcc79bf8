"""Recording what happened to one player's pieces."""

from dataclasses import replace
from typing import Any

from referee.core.legacy import with_item, without
from referee.games.galileo import events as e
from referee.games.galileo.counts import CELLAR_PLACES, Counts
from referee.games.galileo.rules.cellar import fully_persuaded, joined
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.position import Inquisitor
from referee.games.galileo.state import Player, State
from referee.games.galileo.steps import Source

_SOURCE_OF: dict[str, Source] = {"major_objects": "major_objects", "constellations": "constellations"}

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


def scored(player: Player, points: int, source: Source, **changes: Any) -> Player:
    earned = player.earned | {source: player.earned.get(source, 0) + points} if points else player.earned
    return replace(player, score=player.score + points, earned=earned, **changes)


def player_after(state: State, player: Player, event: e.PlayerEvent) -> Player:
    match event:
        case e.Scored():
            return scored(player, event.points, event.source)
        case e.Gained():
            return scored(
                player, event.points, _SOURCE_OF.get(event.count, "recorded"), **{event.count: event.to}
            )
        case e.Lectured():
            return replace(player, university=with_item(player.university, event.scale, event.row))
        case e.InquisitorCame():
            cellar = joined(player.cellar, Inquisitor(1, event.grand))
            return replace(player, cellar=cellar, fullest=max(player.fullest, len(cellar)))
        case e.Persuaded():
            others = without(player.cellar, event.inquisitor)
            cellar = others if event.leaves else joined(others, replace(event.inquisitor, space=event.to))
            return replace(player, cellar=cellar, moved=True)
        case e.Farewelled():
            return replace(player, cellar=without(player.cellar, fully_persuaded(player)[0]))
        case e.Interrogated():
            return scored(player, event.points, "tribunal", reputation=event.reputation, moved=False)
        case e.InterrogationSkipped():
            return replace(player, moved=False)
        case e.Claimed():
            claimed = (*player.claimed, event.objective)
            # The count may have been corrected by hand already, with this token in it.
            placed = max(player.achievements + (event.place != "already"), len(claimed))
            tokens = min(placed, state.achievement_tokens)
            return scored(player, event.points, "objectives", claimed=claimed, achievements=tokens)
        case e.ObjectivePassed():
            return replace(player, passed=player.passed | {event.objective: event.counts})
        case e.Corrected():
            return _corrected(state, player, event.to)
    return player


def _corrected(state: State, player: Player, counts: Counts) -> Player:
    changes = {name: value for name, value in counts if value is not None}
    if cellar := changes.pop("cellar", None):
        figures = [
            figure
            for place, figure in CELLAR_PLACES.items()
            for _ in range(cellar.get(place, player.cellar.count(figure)))
        ]
        # One that was never there did not count at the fullest moment either. Moving figures changes nothing.
        fullest = player.fullest - max(len(player.cellar) - len(figures), 0)
        changes |= {"cellar": tuple(sorted(figures)), "fullest": max(fullest, len(figures))}
    if rows := changes.pop("rows", None):
        changes["university"] = tuple(map(rows.get, state.subjects, player.university))
    stale = {objective for name in changes for objective in _COUNTS_TOWARDS.get(name, ())}
    changes["passed"] = {each: at for each, at in player.passed.items() if each not in stale}
    if "pips" in changes or "quadrants" in changes:
        changes["dice_counted"] = True
    return scored(player, changes.pop("score", player.score) - player.score, "recorded", **changes)
