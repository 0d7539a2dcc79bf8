"""The Rogue's turn as its screen shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from referee.core.box import Box
from referee.core.fields import spelled_as
from referee.core.language import _, ngettext
from referee.core.play import Event
from referee.core.prompts import Button
from referee.core.turns import TurnEnded
from referee.core.wording import joined, listed
from referee.games.tiny_epic_galaxies.box import ROGUES, rogue_track
from referee.games.tiny_epic_galaxies.features.planets import Colonized
from referee.games.tiny_epic_galaxies.features.rogue import position
from referee.games.tiny_epic_galaxies.rules.empire import LEVELS
from referee.games.tiny_epic_galaxies.rules.final_score import PLAYER, ROGUE
from referee.games.tiny_epic_galaxies.rules.planet_actions import EFFECTS, Effect, targets
from referee.games.tiny_epic_galaxies.rules.rogue import (
    FACES,
    SHIPS,
    Face,
    Loot,
    Outcome,
    arrivals,
    outcome,
    possible_loot,
)
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MAT_LEVELS
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names
from referee.tables.table import Table


@dataclass(frozen=True)
class Die:
    """A turn's dice of one face. `kind` is how they are drawn: used, spare (unusable), or extra (no die)."""

    icon: str
    label: str
    effect: str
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
        """The player's ships, and their dice less those that the Rogue took from their next turn."""
        empire = LEVELS[self.state.players[PLAYER].level]
        fewer = sum(each.suffered.get("fewer_dice", 0) for each in self.state.played_rogue.used)
        return joined(
            [names.dice(max(0, empire.dice - fewer)), ngettext("{n} ship", "{n} ships", empire.ships)]
        )

    @cached_property
    def dice(self) -> list[Die]:
        """The dice of its turn so far, face by face, and what full resources brought it."""
        rogue = self.state.played_rogue
        usable = [each for each in rogue.used if each.usable]
        by_face = {face: [each for each in usable if each.face == face] for face in FACES}
        drawn = [_used(face, dice) for face, dice in by_face.items() if dice]
        if unusable := [each.face for each in rogue.used if not each.usable]:
            drawn.append(_unusable(unusable))
        if "energy" in rogue.emptied:
            level = names.level(self.state.players[ROGUE].level)
            drawn.append(Die("empire", _("Full energy"), level, "extra"))
        if rogue.bonus:
            drawn.append(Die("teg-culture", _("Full culture"), _("3 extra dice"), "extra"))
        return drawn

    @property
    def would(self) -> str:
        """What the die that lies rolled is about to do."""
        if (face := self.state.played_rogue.face) is None or face == "colony":
            return self.action
        now = position(self.state, self.box)
        result = outcome(now, face)
        ships = [
            (ship or 0) + result.steps if slot in result.slots else ship
            for slot, ship in enumerate(now.ships)
        ]
        if reached := [names.in_row(*each) for each in arrivals(replace(now, ships=ships))]:
            return _("It advances, and colonizes {planets}", planets=listed(reached))
        return joined(names.own_effects(result, [self.state.row[slot].name for slot in result.slots]))

    def uses(self, planet: str) -> list[Button]:
        """Returns a button for each way in which that planet's action can touch the Rogue now."""
        if planet not in EFFECTS or self.state.scoring or not (self.state.rogue and self.state.rogue.figures):
            return []
        effect = EFFECTS[planet]
        return [
            Button(self._effect(effect, slots), {"planet": planet, "slots": slots})
            for slots in targets(position(self.state, self.box), effect)
        ]

    def _effect(self, effect: Effect, slots: Sequence[int]) -> str:
        where = listed(names.in_row(slot, self.state.row[slot].planet) for slot in slots)
        if effect.steps > 0:
            return _("Advance the Rogue at {planets}", planets=where)
        if effect.steps < 0:
            return _("Push the Rogue back at {planets}", planets=where)
        if effect.energy:
            return _("Give the Rogue 1 energy") if effect.energy > 0 else _("Take 1 energy from the Rogue")
        return _("Give the Rogue 1 culture") if effect.culture > 0 else _("Take 1 culture from the Rogue")

    @property
    def action(self) -> str:
        return names.colony_action(position(self.state, self.box).colony)

    @property
    def loot(self) -> list[Loot]:
        return possible_loot(position(self.state, self.box).colony)

    @property
    def _latest(self) -> list[Event]:
        return [event for move in self.table.latest for event in move.events]

    @property
    def has_just_moved_ships(self) -> bool:
        """Whether its turn has just ended, and left a ship where the table does not have it yet."""
        moved = (self.state.row[slot] for die in self.state.played_rogue.used for slot in die.slots)
        return TurnEnded(seat=ROGUE) in self._latest and any(each.rogue_ship is not None for each in moved)

    def taken_from(self, slot: int) -> str:
        """Returns a sentence if the Rogue has just colonized there, so that the player fills the gap."""
        for event in reversed(self._latest):
            if isinstance(event, Colonized) and (event.seat, event.slot) == (ROGUE, slot):
                return _("The Rogue took {planet}. Deal a new one.", planet=names.planet(event.planet))
        return ""

    @property
    def known_figures(self) -> dict[str, list[int | None]]:
        """What the owner entered for this mat while running it themselves."""
        own = spelled_as(self.state.played_rogue.mat, self.box.keys(ROGUES))
        return {"points": [rogue_track(self.box, own).at(level + 1) for level in range(MAT_LEVELS)]}


def _used(face: Face, dice: Sequence[Outcome]) -> Die:
    if face == "colony":
        effect = _("Took its action")
    elif face == "move":
        effect = ngettext("Sent {n} ship", "Sent {n} ships", len(dice))
    elif face in names.TRACKS:
        effect = _("Advanced {n}", n=len(dice))
    else:
        effect = _("Gained {n}", n=sum(sum(each.gained) for each in dice))
    return Die(f"teg-{face}", names.times(len(dice), names.FACES[face]), effect, "used")


def _unusable(faces: Sequence[Face]) -> Die:
    if len(set(faces)) > 1:
        return Die("die", names.dice(len(faces)), _("Unusable"), "spare")
    return Die(f"teg-{faces[0]}", names.times(len(faces), names.FACES[faces[0]]), _("Unusable"), "spare")
