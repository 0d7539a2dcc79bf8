"""The Rogue's turn as its screen shows it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from referee.core.box import Box
from referee.core.language import _, ngettext
from referee.core.wording import Line, joined, signed
from referee.games.tiny_epic_galaxies import names
from referee.games.tiny_epic_galaxies.box import ROGUES, rogue_track
from referee.games.tiny_epic_galaxies.features.rogue import position
from referee.games.tiny_epic_galaxies.rules.empire import LEVELS
from referee.games.tiny_epic_galaxies.rules.final_score import PLAYER, ROGUE
from referee.games.tiny_epic_galaxies.rules.rogue import (
    BONUS_DICE,
    FACES,
    SHIPS,
    Face,
    Loot,
    Outcome,
    outcome,
    possible_loot,
)
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MAT_LEVELS
from referee.games.tiny_epic_galaxies.state import RogueDie, State
from referee.games.tiny_epic_galaxies.view.row import short_name
from referee.tables.table import Table

# An answer with one of these was given on the Rogue's screen, which showed what had happened before it.
_ON_ITS_SCREEN = {"choice", "face", "energy"}
# Pixels between the planets and the buttons, and about how many of them each thing takes.
_ROOM, _ROW_OF_DICE, _LINE, _LETTERS_A_LINE = 255, 40, 25, 26
_ASKING = {"ask_rogue_die": 75, "ask_rogue_face": 50, "ask_rogue_follow": 75, "ask_rogue_theft": 150}


@dataclass(frozen=True)
class Die:
    """`kind` is how it is drawn: used, spare (unusable), extra (for full culture) or level (no die)."""

    icon: str
    label: str
    deed: str
    kind: str


@dataclass(frozen=True)
class RogueTurn:
    table: Table
    state: State
    box: Box

    @property
    def round(self) -> int:
        return (self.state.turn + 1) // 2

    @property
    def at_home(self) -> int:
        return SHIPS - sum(slot.rogue_ship is not None for slot in self.state.row)

    @property
    def players_fleet(self) -> str:
        """Less the dice that the Rogue's Colony action has taken from the player's next turn."""
        empire = LEVELS[self.state.players[PLAYER].level]
        fewer = sum(each.outcome.suffered.get("fewer_dice", 0) for each in self.state.played_rogue.used)
        return names.fleet(empire._replace(dice=max(0, empire.dice - fewer)))

    @cached_property
    def crowded(self) -> bool:
        """Whether a line for each die would leave no room for what is asked and to be done."""
        rogue = self.state.played_rogue
        said = sum(1 + len(line.text) // _LETTERS_A_LINE for line in self.to_do)
        asking = sum(_ASKING.get(asked.question.type, 0) for asked in self.state.questions)
        rows = ceil((len(rogue.used) + ("energy" in rogue.emptied)) / 2)
        return rows * _ROW_OF_DICE > _ROOM - max(said, 2) * _LINE - asking

    @cached_property
    def dice(self) -> list[Die]:
        """In the order rolled, or on a crowded screen face by face."""
        rogue = self.state.played_rogue
        level = names.level(self.state.players[ROGUE].level)
        rose = [Die("empire", _("Full energy"), level, "level")] if "energy" in rogue.emptied else []
        if not self.crowded:
            drawn = [_die(each.outcome, each.planets, each.bonus) for each in rogue.used]
            usual = sum(not each.bonus for each in rogue.used)
            return [*drawn[:usual], *rose, *drawn[usual:]]
        by_face = {face: [each for each in rogue.used if each.outcome.face == face] for face in FACES}
        drawn = [*(_together(face, dice) for face, dice in by_face.items() if dice), *rose]
        if rogue.bonus:
            extra = _("{deed} (extra)", deed=ngettext("{n} die", "{n} dice", BONUS_DICE))
            drawn.append(Die("teg-culture", str(names.RESOURCES["culture"]), extra, "level"))
        return drawn

    @property
    def would(self) -> list[str]:
        """What the die that lies rolled is about to do."""
        if (face := self.state.played_rogue.face) is None or face == "colony":
            return [self.action]
        result = outcome(position(self.state, self.box), face)
        return names.own_deeds(result, [self.state.row[slot].name for slot in result.slots])

    @property
    def action(self) -> str:
        return names.colony_action(position(self.state, self.box).colony)

    @property
    def loot(self) -> dict[Loot, list[tuple[str, int]]]:
        """Each answer to what it can steal, with the resources in it."""
        possible = possible_loot(position(self.state, self.box).colony)
        return {
            each: [pair for pair in zip(names.RESOURCES, each, strict=True) if pair[1]] for each in possible
        }

    @cached_property
    def to_do(self) -> list[Line]:
        """What hands must do that no screen has shown yet. The same thing twice is said once."""
        moves = self.table.latest
        shown = max((at for at, move in enumerate(moves) if _ON_ITS_SCREEN & move.command.keys()), default=0)
        lines = [line for line in self.table.lines(*moves[shown:]) if line.kind not in ("note", "piece")]
        return [replace(line, text=_times(n, line.text)) for line, n in Counter(lines).items()]

    def taken_from(self, slot: int) -> str:
        """That it has just colonized there, which the player must hear before they can fill the gap."""
        events = [event for move in self.table.latest for event in move.events]
        taken = [vars(each) for each in events if vars(each)["type"] == "colonized"]
        planets = [
            names.planet(each["planet"]) for each in taken if (each["seat"], each["slot"]) == (ROGUE, slot)
        ]
        return _("The Rogue has colonized {planet}", planet=planets[-1]) if planets else ""

    @property
    def known_figures(self) -> dict[str, list[int | None]]:
        """What the owner entered for this mat while running it themselves."""
        own = next(
            (name for name in self.box.keys(ROGUES) if name.lower() == self.state.played_rogue.mat), ""
        )
        return {"points": [rogue_track(self.box, own).at(level + 1) for level in range(MAT_LEVELS)]}


def _die(used: Outcome, planets: tuple[str, ...], bonus: bool) -> Die:
    where = [short_name(slot, name) for slot, name in zip(used.slots, planets, strict=False)]
    # What it steals, it gains, so that is not said twice.
    own = [] if used.suffered and not used.slots else names.own_deeds(used, planets)
    deed = joined([*(names.effect(*each) for each in used.suffered.items()), *own])
    if used.usable and used.face in names.RESOURCES:
        deed = signed(sum(used.gained))
    elif used.slots and not used.suffered:
        sign = signed(used.steps) if used.steps else "→"
        deed = f"{sign} {where[0]}" if len(where) == 1 else f"{sign} · {names.ships(len(where))}"
    kind = "spare" if not used.usable else "extra" if bonus else "used"
    deed = _("{deed} (extra)", deed=deed) if bonus else deed
    return Die(f"teg-{used.face}", str(names.FACES[used.face]), deed, kind)


def _together(face: Face, dice: Sequence[RogueDie]) -> Die:
    """All of a turn's dice with one face, and what they came to."""
    usable = [each.outcome for each in dice if each.outcome.usable]
    if not usable:
        deed = _("Unusable")
    elif face == "colony":
        deeds = Counter(_die(each.outcome, each.planets, False).deed for each in dice)
        deed = joined(_times(n, text) for text, n in deeds.items())
    elif face == "move":
        deed = f"→ {names.ships(len(usable))}"
    else:
        deed = signed(sum(sum(each.gained) + each.steps for each in usable))
    return Die(f"teg-{face}", _times(len(dice), names.FACES[face]), deed, "used" if usable else "spare")


def _times(n: int, text: object) -> str:
    return f"{n} × {text}" if n > 1 else str(text)
