"""One error for each way a request can be wrong. The message is a sentence for the player."""

from typing import TypeVar

from referee.core.language import _

T = TypeVar("T")


class Refusal(Exception):
    """Nothing was changed, and the message says why.

    `field` is the dotted name of the input at fault: a page shows the message beside it, and a script gets
    it in front. `fix` names the sheet (and `seat` whose) on which the state behind the refusal is corrected.
    """

    def __init__(self, message: str, *, field: str = "", fix: str = "", seat: int | None = None) -> None:
        super().__init__(f"{field}: {message}" if field else message)
        self.message = message
        self.field = field
        self.fix = fix
        self.seat = seat


class BadInput(Refusal):
    """The input has the wrong form."""


class BrokenRule(Refusal):
    """The rules, or the pieces in the box, do not allow it."""


class Stale(Refusal):
    """The table has moved on since the command was made."""


class TooMuch(Refusal):
    """A stated limit was passed."""


class NotFound(Refusal):
    """There is no such game, page or entry."""


class Unreadable(Refusal):
    """A stored game cannot be read by this version."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "This game cannot be read: it is damaged, or was saved by a newer Table Referee. It was left "
                "as it is, and other games are not affected. Update Table Referee, or restore a backup."
            )
        )


def needed(value: T | None, field: str) -> T:
    """An input that is optional in general, but that this case cannot do without."""
    if value is None:
        raise BadInput(_("This is needed here, but is missing."), field=field)
    return value
