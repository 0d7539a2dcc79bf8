"""What a game's pages must provide. The shared routes draw every game through this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Generic

from referee.core.box import Box
from referee.core.game import Game
from referee.core.play import S
from referee.tables.table import Table

Context = Mapping[str, Any]


@dataclass(frozen=True)
class View(Generic[S]):
    """One phone's look at a table. `seat` is whom it acts for, and `query` the page's decoded query."""

    table: Table
    state: S
    box: Box
    seat: int
    query: Mapping[str, Any]


def nothing(_: object) -> Context:
    return {}


@dataclass(frozen=True)
class Tool:
    """A quick calculator's page. `context` gets the decoded query, and may raise a refusal."""

    title: str
    about: str
    context: Callable[[Mapping[str, Any]], Context]


@dataclass(frozen=True, kw_only=True)
class Screens:
    """Templates live in `templates/<folder>/`; each function gives its template what the rules work out.

    board.html, pad.html: the page of a game and of a score pad. setup.html: the checklist's page.
    options.html, box.html: macros for the new-game form and the box's editors.
    sheets/<name>.html: one page for each of `sheets`. tools/<name>.html: one for each of `tools`.
    `words` is offered to every template under the folder's name.
    """

    game: Game[Any]
    folder: str
    whose_turn: Callable[[Any], int] = attrgetter("active")
    board: Callable[[View[Any]], Context]
    pad: Callable[[View[Any]], Context] = nothing
    sheets: Mapping[str, Callable[[View[Any]], Context]] = field(default_factory=dict)
    # Sheets that get a tab beside Play, with its label.
    tabs: Mapping[str, str] = field(default_factory=dict)
    tools: Mapping[str, Tool] = field(default_factory=dict)
    words: Context = field(default_factory=dict)
    # What a result's `role` is called in the history, such as "Astronomer".
    role: str = ""
