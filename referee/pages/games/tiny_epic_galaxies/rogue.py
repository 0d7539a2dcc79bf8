"""The Rogue's turn as its screen shows it."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from referee.core.box import Box
from referee.core.language import _
from referee.core.wording import Line, joined, signed
from referee.games.tiny_epic_galaxies import names
from referee.games.tiny_epic_galaxies.box import ROGUES, rogue_track
from referee.games.tiny_epic_galaxies.features.rogue import position
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.rules.rogue import SHIPS, Loot, Outcome, outcome, possible_loot
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MAT_LEVELS
from referee.games.tiny_epic_galaxies.state import State
from referee.pages.games.tiny_epic_galaxies.row import short_name
from referee.tables.table import Table

# An answer with one of these was given on the Rogue's screen, which showed what had happened before it.
_ON_ITS_SCREEN = {"choice", "face", "energy"}
# Pixels between the planets and the buttons, and about how many of them each thing takes.
_ROOM, _ROW_OF_DICE, _LINE, _LETTERS_A_LINE = 255, 40, 25, 26
_ASKING = {"ask_rogue_die": 75, "ask_rogue_face": 50, "ask_rogue_follow": 60, "ask_rogue_theft": 150}


@dataclass(frozen=True)
class Die:
    """`kind` is how it is drawn: used, spare (unusable), extra (for full culture) or level (no die).

    `sign` stands for the `deed` on a crowded screen.
    """

    icon: str
    label: str
    deed: str
    sign: str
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

    @cached_property
    def density(self) -> str:
        """How much is said of each die, so as to leave room for what is asked and to be done."""
        said = sum(1 + len(line.text) // _LETTERS_A_LINE for line in self.to_do)
        asking = sum(_ASKING.get(asked.question.type, 0) for asked in self.state.questions)
        room = _ROOM - max(said, 2) * _LINE - asking
        if ceil(len(self.dice) / 2) * _ROW_OF_DICE <= room:
            return "whole"
        return "short" if ceil(len(self.dice) / 3) * _ROW_OF_DICE <= room else "bare"

    @cached_property
    def dice(self) -> list[Die]:
        rogue = self.state.played_rogue
        drawn = [_die(each.outcome, each.planets, each.bonus) for each in rogue.used]
        if "energy" in rogue.emptied:
            rose = Die(
                "empire", _("Full energy"), names.level(self.state.players[ROGUE].level), "+1", "level"
            )
            drawn.insert(sum(not each.bonus for each in rogue.used), rose)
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
        return [
            replace(line, text=f"{n} × {line.text}") if n > 1 else line for line, n in Counter(lines).items()
        ]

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
    sign = "" if used.usable else "–"
    if used.usable and used.face in names.RESOURCES:
        deed = sign = signed(sum(used.gained))
    elif used.slots and not used.suffered:
        sign = signed(used.steps) if used.steps else "→"
        deed = f"{sign} {where[0]}" if len(where) == 1 else f"{sign} · {names.ships(len(where))}"
    kind = "spare" if not used.usable else "extra" if bonus else "used"
    if bonus:
        deed, sign = (_("{deed} (extra)", deed=each) for each in (deed, sign))
    return Die(f"teg-{used.face}", str(names.FACES[used.face]), deed, sign, kind)
