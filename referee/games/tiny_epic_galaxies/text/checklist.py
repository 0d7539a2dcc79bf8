"""Setting up, step by step."""

from referee.core.box import Box
from referee.core.language import _
from referee.core.reference import SetupStep
from referee.games.tiny_epic_galaxies.box import NOTES, SATELLITES, satellite_levels
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names


def checklist(state: State, box: Box) -> list[SetupStep]:
    own, middle = _("Your galaxy") if state.solo else _("Each player"), _("The middle of the table")
    steps = [
        SetupStep("mat", own, _("Take a Galaxy Mat")),
        SetupStep("ships", own, _("Put two ships on the mat, and two on its ship track")),
        SetupStep("tokens", own, _("Set energy to 2, culture to 1 and the empire to level 1")),
    ]
    if state.expansion:
        text = _("Put a satellite on each of the dice track’s three circled spaces")
        levels = SATELLITES.read(satellite_levels(box))
        detail = levels if box.source(SATELLITES, "levels") == "yours" else f"{levels} ({_('unconfirmed')})"
        steps.append(SetupStep("satellites", own, text, detail, routine=False))
    if state.solo:
        text = _("Give the Rogue its mat, four ships and no resources")
        text = _("The app keeps the Rogue’s mat, ships and resources") if state.rogue else text
        steps.append(SetupStep("rogue", str(names.ROGUE), text, _("Nobody has a mission, and you go first.")))
    else:
        steps.append(SetupStep("missions", own, _("Take two Secret Missions, and keep one")))
    if state.solo and state.expansion:
        text, rule = _("Look in your box for the expansion’s solo rule"), box.get(NOTES, "solo")
        steps.append(SetupStep("solo-expansion", str(names.ROGUE), text, rule or str(names.NO_SOLO_RULE)))
    steps.append(
        SetupStep("planets", middle, _("Lay out {count} planets", count=len(state.row)), routine=False)
    )
    if state.expansion:
        text = _("Shuffle the six Super Weapons into a face-down pile, next to the planets’")
        steps.append(SetupStep("weapon-pile", middle, text, routine=False))
        steps.append(SetupStep("weapon", middle, _("Turn one Super Weapon face up"), routine=False))
    return steps
