"""Replaying Tycho's turns."""

from referee.core.replaying import Replaying
from referee.games.galileo.state import State


class TychoReplaying(Replaying[State]):
    sections = ("faces",)
