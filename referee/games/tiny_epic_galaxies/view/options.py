"""What the new-game form and the box's editors offer."""

from collections.abc import Mapping
from typing import Any

from referee.core.box import Box
from referee.core.fields import spelled_as
from referee.core.language import _, lazy
from referee.games.tiny_epic_galaxies.box import ROGUES
from referee.games.tiny_epic_galaxies.features.setup import OWN_MAT
from referee.games.tiny_epic_galaxies.rules.empire import LEVELS, MOST_ROGUE_LEVELS
from referee.games.tiny_epic_galaxies.text import names

SATELLITE_LEVELS = {level: level for level in LEVELS if level > 1}
LAST_LEVELS = {"": "–", **{str(level): str(level) for level in range(2, MOST_ROGUE_LEVELS + 1)}}
EFFECTS = {
    "lose_energy": lazy("You lose energy"),
    "lose_culture": lazy("You lose culture"),
    "steal_energy": lazy("It steals energy"),
    "steal_culture": lazy("It steals culture"),
    "steal_any": lazy("It steals your choice"),
    "gain_energy": lazy("It gains energy"),
    "gain_culture": lazy("It gains culture"),
    "advance": lazy("Its ships advance"),
    "back": lazy("One ship goes back"),
    "all_back": lazy("All ships go back"),
    "fewer_dice": lazy("Fewer dice"),
}


def own_mats(box: Box) -> dict[str, str]:
    """Returns the mats that only a player who runs the Rogue can use."""
    own = [name for name in box.keys(ROGUES) if name.lower() not in names.MAT_NAMES]
    return {name: name for name in own} | {OWN_MAT: _("My mat")}


def chosen_mat(options: Mapping[str, Any]) -> str:
    """Returns the name of the last game's mat, if the next game can use it."""
    mats = list(names.MAT_NAMES.values())
    name = spelled_as(options.get("rogue", OWN_MAT), mats)
    return name if name in mats or not options.get("rogue_plays") else mats[0]
