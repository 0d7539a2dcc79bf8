"""Commands are named after what the player did. An event's `total` is the seat's new VP towards 21."""

from referee.core.play import Command


class Action(Command):
    """A move of the game, and so refused once final scoring has begun."""
