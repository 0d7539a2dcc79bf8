"""Birdwatch: a made-up game with only a checklist and a score pad."""

from referee.core.pad_game import pad_game

GAME = pad_game(__name__)
