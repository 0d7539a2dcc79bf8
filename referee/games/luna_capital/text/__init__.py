"""The game in words: its text files, and the names of its pieces."""

from pathlib import Path

from referee.core.texts import Texts

TEXTS = Texts(Path(__file__).parent)
