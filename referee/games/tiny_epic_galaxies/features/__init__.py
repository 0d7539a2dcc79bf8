"""Commands are named after what the player did."""

from referee.core.play import Command


class Action(Command):
    """A move of the game, and so refused once final scoring has begun."""
