"""First wins, personal bests and records, as the result page says them."""

from collections.abc import Sequence

from referee.core.language import _
from referee.core.result import Result
from referee.tables.records import Played
from referee.web.names import is_typed


def honours(result: Result, earlier: Sequence[Played]) -> list[str]:
    """Returns what is new about a result, beside the earlier games of its kind. Names are the records'."""
    alike = [each.result for each in earlier if _kind(each.result) == _kind(result) and not each.result.open]
    before = [(standing, each.is_win(standing)) for each in alike for standing in each.standings]
    record = max((standing.total for standing, _won in before if not standing.rival), default=None)
    found = []
    for _seat, standing in () if result.open else result.ranked():
        if standing.rival or not is_typed(standing.name):
            continue
        name, total = standing.name, standing.total
        own = [(each.total, won) for each, won in before if each.name == name and not each.rival]
        if result.is_win(standing) and not any(won for _total, won in own):
            found.append(_("It is the first win for {name}.", name=name))
        if record is not None and total > record and standing.place == 1 and not result.solo:
            found.append(_("{name} sets a new record, by {n} VP.", name=name, n=total - record))
        elif own and total > max(own)[0]:
            found.append(_("{name} has a new personal best, by {n} VP.", name=name, n=total - max(own)[0]))
    return found


def _kind(result: Result) -> tuple[object, ...]:
    return result.solo, result.practice, result.difficulty
