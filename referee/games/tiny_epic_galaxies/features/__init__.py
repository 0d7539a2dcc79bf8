"""Commands are named after what the player did. An event's `total` is the seat's new VP towards 21."""

from typing import ClassVar, Literal

from referee.core.fields import Model
from referee.core.play import Command


class Action(Command):
    """A move of the game, and so refused once final scoring has begun."""


class Correction(Command):
    corrects: ClassVar[bool] = True


class Choice(Model):
    """A question that has no use for `track_ended` reads it as `yes`."""

    choice: Literal["yes", "no", "track_ended"] = "yes"
