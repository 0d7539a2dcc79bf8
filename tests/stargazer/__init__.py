"""Stargazer: a made-up game with one move of its own. docs/architecture.md walks through it."""

from referee.core.pad_game import pad_game
from tests.stargazer import features

GAME = pad_game(__name__, features, sections=[features.STARS], replaying=features.StarReplaying())
