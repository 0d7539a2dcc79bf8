"""What a game's pages must provide. The shared routes draw every game through this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from referee.core.box import Box
from referee.core.game import Game
from referee.core.language import Words
from referee.pages.view import View


@dataclass(frozen=True)
class Tool:
    """A quick calculator's page. `compute` gets the decoded query and the owner's box, and may refuse."""

    title: Words
    about: Words
    compute: Callable[[Mapping[str, Any], Box], Any]


@dataclass(frozen=True, kw_only=True)
class Screens:
    """Its templates live in `templates/<folder>/`. docs/architecture.md lists them."""

    game: Game[Any]
    folder: str
    view: type[View[Any]] = View
    # The options of a first game on the pages, where they differ from the API's.
    defaults: Mapping[str, Any] = field(default_factory=dict)
    tools: Mapping[str, Tool] = field(default_factory=dict)
    # Offered to every template, under the folder's name.
    exports: Mapping[str, Any] = field(default_factory=dict)
    # The command that gives a seat another name.
    rename: Callable[[int, str], Mapping[str, Any]] | None = None
    # What a result's `role` is called in the records, and the words for those that are no proper names.
    role: Words = ""
    roles: Mapping[str, Words] = field(default_factory=dict)
    # Box sections whose entries, once corrected, come with an offer to play again from their first use.
    retaken: Sequence[str] = ()
