"""A difficulty is six Movement tiles, by their numbers in the owner's box: saving one, and importing one."""

from collections.abc import Iterable
from typing import Any, Literal

from referee.core.box import Box, Entries
from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Name, spelled_as
from referee.core.language import _
from referee.core.play import Command, Event
from referee.core.wording import Line
from referee.games.galileo.box import DIFFICULTIES, MOVEMENTS, difficulty_deck
from referee.games.galileo.features.base import Lines, Play, SoloOnly
from referee.games.galileo.rules.faces import (
    Movement,
    same_tiles,
)
from referee.games.galileo.state import State


class SaveDifficulty(Command):
    """Keep the six Movement tiles tapped in so far, and let the app draw from now on."""

    type: Literal["save_difficulty"]
    name: Name

    def decide(self, play: Play) -> None:
        """Takes up a name that the box has already, if that stands for the same six tiles."""
        tycho = play.state.tycho
        if tycho is None or tycho.practice or not (flips := tycho.six_flips):
            raise BrokenRule(_("A difficulty can be saved once six real Movement tiles have been tapped in."))
        name = spelled_as(self.name, play.box.keys(DIFFICULTIES))
        saved = difficulty_deck(play.box, name)
        if saved is None or not same_tiles(saved, flips):
            numbers = _numbers_in_box(play, flips)
            if tuple(sorted(play.box.get(DIFFICULTIES, name) or numbers)) != numbers:
                raise BadInput(
                    _("Your box has a difficulty “{name}” with other tiles.", name=name), field="name"
                )
            play.teach(DIFFICULTIES, name, numbers)
        play.emit(DifficultyChosen(name=name))


def _numbers_in_box(play: Play, flips: Iterable[Movement]) -> tuple[int, ...]:
    placed = place_movements(play.box, flips)
    if placed is None:
        raise BrokenRule(_("Your box holds eleven other Movement tiles. Correct them first."))
    for key, tile in placed.items():
        if play.box.get(MOVEMENTS, key) is None:
            play.teach(MOVEMENTS, key, tile)
    return tuple(sorted(map(int, placed)))


class DifficultyChosen(Event, SoloOnly):
    type: Literal["difficulty_chosen"] = "difficulty_chosen"
    name: Name

    def apply(self, state: State) -> State:
        return state.with_tycho(difficulty=self.name)

    def lines(self, state: State) -> Lines:
        yield Line(_("Saved as “{name}”. The app now draws his Movement tiles", name=self.name), icon="box")


def place_movements(box: Box, tiles: Iterable[Movement]) -> dict[str, Movement] | None:
    """Numbers tiles as their matches in the box, or else with its empty places. None if it has no room."""
    known = box.known(MOVEMENTS)
    placed: dict[str, Movement] = {}
    for tile in tiles:
        free = [key for key in box.keys(MOVEMENTS) if key not in placed]
        fitting = [key for key in free if known.get(key) == tile] or [key for key in free if key not in known]
        if not fitting:
            return None
        placed[fitting[0]] = tile
    return placed


def keep_difficulties(box: Box, entries: Entries) -> Entries:
    """Renumbers this box's difficulties, so that they keep their tiles when an import replaces those."""
    imported = list(entries.get(DIFFICULTIES.name, {}))
    for name in box.keys(DIFFICULTIES):
        deck, after = difficulty_deck(box, name), box.merged(entries)
        if deck is None or spelled_as(name, imported) in imported or difficulty_deck(after, name) == deck:
            continue
        if (placed := place_movements(after, deck)) is None:
            message = _("“{name}” would lose a Movement tile. Correct or delete it first.", name=name)
            raise BadInput(message, field=MOVEMENTS.name)
        moved = {key: MOVEMENTS.plain(tile) for key, tile in placed.items() if not after.get(MOVEMENTS, key)}
        kept = {MOVEMENTS.name: moved, DIFFICULTIES.name: {name: sorted(map(int, placed))}}
        entries = Box(entries).merged(kept).entries
    return entries


def renumber_movements(box: Box, entries: Entries, notes: list[str]) -> Entries:
    """Moves another owner's difficulties to free numbers, where this box has other tiles under theirs."""
    theirs, tiles, decks = Box(entries), dict(entries.get(MOVEMENTS.name, {})), {}
    placed_tiles: dict[str, Any] = {}
    for name, numbers in entries.get(DIFFICULTIES.name, {}).items():
        deck, own = difficulty_deck(theirs, name), box.entries.get(MOVEMENTS.name, {})
        taken = any(own.get(key, tiles.get(key)) != tiles.get(key) for key in map(str, numbers))
        if deck is not None and same_tiles(difficulty_deck(box, name) or (), deck):
            decks[name] = box.entries[DIFFICULTIES.name][name]
        elif deck is None or not taken or numbers == box.entries.get(DIFFICULTIES.name, {}).get(name):
            decks[name] = numbers
            placed_tiles |= {key: tiles[key] for key in map(str, numbers) if key in tiles}
        elif placed := place_movements(Box({MOVEMENTS.name: placed_tiles}).merged(box.entries), deck):
            decks[name] = sorted(map(int, placed))
            placed_tiles |= {key: MOVEMENTS.plain(tile) for key, tile in placed.items()}
        else:
            notes.append(_("“{name}” is left out: your box has no room for its Movement tiles.", name=name))
    used = {str(number) for numbers in entries.get(DIFFICULTIES.name, {}).values() for number in numbers}
    loose = {key: tile for key, tile in tiles.items() if key not in used}
    return {**entries, MOVEMENTS.name: loose | placed_tiles, DIFFICULTIES.name: decks}
