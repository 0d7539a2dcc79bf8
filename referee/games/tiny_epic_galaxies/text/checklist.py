"""Setting up, step by step."""

from referee.core.box import Box
from referee.core.reference import SetupStep
from referee.core.wording import listed
from referee.games.tiny_epic_galaxies.box import NOTES, SATELLITES, satellite_levels
from referee.games.tiny_epic_galaxies.rules.empire import FIRST_CULTURE, FIRST_ENERGY
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names

_MIDDLE, _ROGUE = "The middle of the table", "The Rogue Galaxy"


def checklist(state: State, box: Box) -> list[SetupStep]:
    own = "Your galaxy" if state.solo else "Each player"
    levels = f"Levels {listed(sorted(satellite_levels(box)))}"
    levels += "." if box.source(SATELLITES, "levels") == "yours" else " (unconfirmed)."
    solo_rule = box.get(NOTES, "solo") or names.NO_SOLO_RULE
    expansion, solo = state.expansion, state.solo
    steps = (
        (True, "mat", own, "Take a Galaxy Mat", ""),
        (True, "ships", own, "Put two ships on the mat, and two on its ship track", ""),
        (
            True,
            "tokens",
            own,
            f"Set energy to {FIRST_ENERGY}, culture to {FIRST_CULTURE} and the empire to level 1",
            "",
        ),
        (
            expansion,
            "satellites",
            own,
            "Put a satellite on each of the dice track’s three circled spaces",
            levels,
        ),
        (
            not solo,
            "missions",
            own,
            "Take two Secret Missions, and keep one",
            "The app asks for it only at the end.",
        ),
        (
            solo,
            "rogue",
            _ROGUE,
            "Give the Rogue its mat, four ships and no resources",
            "Nobody has a mission, and you go first.",
        ),
        (
            solo and expansion,
            "solo-expansion",
            _ROGUE,
            "Look in your box for the expansion’s solo rule",
            solo_rule,
        ),
        (True, "planets", _MIDDLE, f"Lay out {len(state.row)} planets", ""),
        (
            expansion,
            "weapon-pile",
            _MIDDLE,
            "Shuffle the six Super Weapons into their own face-down pile",
            "It goes next to the planets’ pile.",
        ),
        (expansion, "weapon", _MIDDLE, "Turn one Super Weapon face up", ""),
    )
    return [SetupStep(*step) for wanted, *step in steps if wanted]
