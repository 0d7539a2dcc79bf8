"""What a game's pages must provide. The shared routes draw every game through this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from referee.core.box import Box
from referee.core.game import Game
from referee.core.language import Words
from referee.views.view import View


@dataclass(frozen=True)
class Tool:
    """A quick calculator's page. `compute` gets the decoded query and the owner's box, and may refuse."""

    title: Words
    about: Words
    compute: Callable[[Mapping[str, Any], Box], Any]


@dataclass(frozen=True, kw_only=True)
class Screens:
    """A game's pages. Its own templates, if it has any, are in `templates/<folder>/`."""

    game: Game[Any]
    view: type[View[Any]] = View
    # The options of a first game on the pages, where they differ from the API's.
    defaults: Mapping[str, Any] = field(default_factory=dict)
    tools: Mapping[str, Tool] = field(default_factory=dict)
    # These are offered to every template, under the folder's name.
    exports: Mapping[str, Any] = field(default_factory=dict)
    # What a result's `role` is called in the records, and the words for those that are no proper names.
    role: Words = ""
    roles: Mapping[str, Words] = field(default_factory=dict)

    @property
    def folder(self) -> str:
        return self.game.key.replace("-", "_")
