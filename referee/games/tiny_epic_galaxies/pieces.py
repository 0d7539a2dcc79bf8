"""What the pieces in the box allow, whatever was played or imported."""

from referee.core.errors import BadInput, BrokenRule
from referee.games.tiny_epic_galaxies.rules.empire import TOP_LEVEL
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.planets import MOST_COLONIES
from referee.games.tiny_epic_galaxies.rules.weapons import WEAPONS
from referee.games.tiny_epic_galaxies.state import RowSlot, State


def slot_at(state: State, slot: int) -> RowSlot:
    if slot >= len(state.row):
        raise BadInput(f"slot: the row has slots 0 to {len(state.row) - 1}.", field="slot")
    return state.row[slot]


def check_pieces(state: State) -> State:
    for seat, player in enumerate(state.players):
        _check_galaxy(player, state.is_rogue(seat))
    if len({player.name for player in state.players}) < len(state.players):
        raise BadInput("counts.name: another player has that name.", field="counts.name")
    if not state.expansion and any(player.weapons for player in state.players):
        raise BrokenRule("This game is played without the expansion, so it has no Super Weapons.")
    if state.weapons_left < 0:
        raise BrokenRule(f"There are only {WEAPONS} Super Weapons for all players together.")
    if not state.weapons_left and any(player.ship is not None for player in state.players):
        raise BrokenRule("There is no Super Weapon on the table for a ship to be on.")
    _check_each_planet_once(state)
    return state


def _check_galaxy(player: Galaxy, rogue: bool) -> None:
    if rogue and player.mission:
        raise BrokenRule("Nobody has a mission in a solo game.")
    if not rogue and player.level > TOP_LEVEL:
        raise BrokenRule(f"The empire track ends at level {TOP_LEVEL}.")
    if not rogue and (player.rogue_points is not None or player.track_ended):
        raise BrokenRule("Only the Rogue Galaxy has VP of its own mat, or wins by its empire track.")
    if len(player.planets) > MOST_COLONIES:
        raise BrokenRule(f"A player can have at most {MOST_COLONIES} planets.")
    if (player.diplomacy or 0) > player.on(None):
        raise BrokenRule(f"Only {player.on(None)} of {player.name}’s planets were entered by VP alone.")


def _check_each_planet_once(state: State) -> None:
    planets = [*(slot.planet for slot in state.row), *(each for p in state.players for each in p.planets)]
    names = [planet.name for planet in planets if planet and planet.name]
    if twice := [name for name in names if names.count(name) > 1]:
        raise BrokenRule(f"There is only one {twice[0]}, and it is on the table already.")
