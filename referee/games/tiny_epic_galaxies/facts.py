"""What the texts may depend on: the options, a seat's next level, and the owner's cards and mats."""

import re
from itertools import starmap
from typing import Any

from referee.core.box import Box
from referee.core.language import _
from referee.core.wording import labelled, listed
from referee.games.tiny_epic_galaxies import box
from referee.games.tiny_epic_galaxies.rules.planets import PLANETS, PlanetCard
from referee.games.tiny_epic_galaxies.rules.rogue_mats import MATS, MatName
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names


def facts(state: State | None, owned: Box, seat: int | None) -> dict[str, Any]:
    mats = (state.rogue.mat,) if state and state.rogue else MATS
    return {
        **_table(state),
        **_upgrade(state, seat),
        **_planets(owned),
        "satellite_levels": listed(sorted(box.satellite_levels(owned))),
        "levels_checked": owned.source(box.SATELLITES, "levels") == "yours",
        "solo_rule": owned.get(box.NOTES, "solo") or names.NO_SOLO_RULE,
        "missions": _missions(owned),
        "mission_names": listed(names.MISSIONS.values()),
        "mats": [_mat(owned, mat) for mat in mats],
        "weapons": [
            {"number": number, "name": name, "card": names.weapon_card(card).rstrip(".")}
            for number, (name, card) in enumerate(owned.known(box.WEAPONS).items(), 1)
        ],
    }


def _table(state: State | None) -> dict[str, Any]:
    """Away from a table both `solo` and `group` hold, so that the reference has the rules of both."""
    if state is None:
        return dict.fromkeys(("expansion", "solo", "group", "app_rogue", "row"))
    return {
        "expansion": state.expansion,
        "solo": state.solo,
        "group": not state.solo,
        "app_rogue": state.rogue is not None,
        "row": len(state.row),
    }


def _upgrade(state: State | None, seat: int | None) -> dict[str, Any]:
    galaxy = state.players[seat] if state and seat is not None and state.kept_up(seat) else None
    if galaxy and galaxy.next_empire:
        return {"next_level": galaxy.level + 1, "price": galaxy.next_empire.price}
    return {"next_level": False}


def _planets(owned: Box) -> dict[str, Any]:
    """Each published planet is a fact of its own, such as `k_widow`. The owner's further ones are a list."""
    cards = {name: _planet_card(card) for name, card in owned.known(box.PLANETS).items()}
    added = [name for name in cards if name not in PLANETS]
    return {
        **{re.sub(r"\W", "_", name.lower()): cards[name] for name in PLANETS},
        "own_planets": [{"number": n, "name": name, "card": cards[name]} for n, name in enumerate(added, 1)],
    }


def _planet_card(card: PlanetCard) -> str:
    if not (card.advances and card.track and card.yields):
        return _("Your box says: {entry}.", entry=names.planet_card(card))
    return _(
        "The planet is worth {points} VP, takes {advances} by {track} and yields {resource}.",
        points=card.points,
        advances=names.advances(card.advances),
        track=names.TRACKS[card.track],
        resource=names.RESOURCES[card.yields],
    )


def _missions(owned: Box) -> list[dict[str, Any]]:
    return [
        {
            "key": key,
            "name": names.MISSIONS[key],
            "condition": card.condition.rstrip(".") or names.CONDITIONS[key],
            "points": card.points,
            "tied": card.tied,
            "contest": card.tied is not None,
        }
        for key, card in box.mission_cards(owned).items()
    ]


def _mat(owned: Box, mat: MatName) -> dict[str, Any]:
    figures, actions = owned.get(box.ROGUE_MATS, mat), owned.value(box.ROGUE_COLONIES, mat)
    return {
        "key": mat,
        "name": names.MAT_NAMES[mat],
        "grade": names.MAT_GRADES[mat],
        "figures": names.figures(figures) if figures else "",
        "unconfirmed": owned.source(box.ROGUE_COLONIES, mat) == "unconfirmed",
        "actions": " · ".join(
            labelled(names.level(level), " + ".join(starmap(names.effect, action.items())))
            for level, action in enumerate(actions, 1)
        ),
    }
