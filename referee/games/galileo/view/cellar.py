"""A cellar as arches, and what an interrogation of it would come to."""

from collections import Counter
from dataclasses import dataclass

from referee.core.language import _
from referee.core.wording import joined, number
from referee.games.galileo.features.counts import CELLAR_PLACES
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.position import REPUTATION_TRACK, Inquisitor, Position
from referee.games.galileo.text import names

TRACK = {space: number(space) for space in REPUTATION_TRACK}


def places(player: Position) -> dict[str, int]:
    """Returns how many stand on each place that this cellar has."""
    plan = cellar.plan_of(player)
    return {
        place: player.cellar.count(figure)
        for place, figure in CELLAR_PLACES.items()
        if figure.space <= plan.rightmost and not plan.has_left(figure)
    }


def arches(player: Position) -> list[list[tuple[bool, int]]]:
    """Returns, for each space, the kinds of figure on it: whether they are Grand, and how many."""
    spaces: list[list[tuple[bool, int]]] = [[] for _value in cellar.plan_of(player).final]
    for figure, count in Counter(player.cellar).items():
        spaces[figure.space - 1].append((figure.grand, count))
    return spaces


def in_words(player: Position) -> str:
    return joined(map(names.figure, player.cellar)) or _("No Inquisitors")


def brings_a_choice(player: Position, figure: Inquisitor) -> bool:
    """Whether one Persuade takes it to a Bonus space, or to Bruno's die or VP."""
    return figure.space + 1 == cellar.plan_of(player).rightmost and (figure.grand or player.bruno)


@dataclass(frozen=True)
class Preview:
    """What an interrogation of this player would come to."""

    player: Position
    outcome: cellar.Interrogation

    @property
    def verdict(self) -> str:
        space, points = self.outcome.reputation, self.outcome.points
        text = _("Move the Tribunal token to {space}", space=space)
        if space == self.player.reputation:
            text = _("The Tribunal token stays on {space}", space=space)
        gain = (
            _("Score {points} VP.", points=points) if points > 0 else _("Lose {points} VP.", points=-points)
        )
        return _("{statement}. {reason}", statement=text, reason=gain) if points else text
