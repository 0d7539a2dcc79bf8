"""Going up the empire track, for a player and for the Rogue."""

from referee.core.errors import BrokenRule, Stale, needed
from referee.core.legacy import Play
from referee.games.tiny_epic_galaxies import box, places
from referee.games.tiny_epic_galaxies.commands import Answer, Upgrade
from referee.games.tiny_epic_galaxies.events import RogueUpgraded, Upgraded
from referee.games.tiny_epic_galaxies.pieces import slot_at
from referee.games.tiny_epic_galaxies.play import satellites
from referee.games.tiny_epic_galaxies.rules.empire import LEVELS, MOST_ROGUE_LEVELS, TOP_LEVEL
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.steps import AskRogue, AskSatellite, Steps


def next_level(state: State, seat: int) -> int:
    player = state.players[seat]
    if player.level >= (MOST_ROGUE_LEVELS if state.is_rogue(seat) else TOP_LEVEL):
        raise BrokenRule(f"{player.name} is at the top of the empire track.", fix="correct", seat=seat)
    return player.level + 1


def upgrade(play: Play[State], command: Upgrade) -> Steps:
    seat, player = command.player, play.state.players[command.player]
    if command.level not in (None, player.level + 1):
        raise Stale(f"{player.name} is at level {player.level} now. Look, and try again.")
    level = next_level(play.state, seat)
    if play.state.is_rogue(seat):
        return _upgrade_rogue(play, level)
    price = LEVELS[level].price if command.price is None else command.price
    total = player.running - player.empire_points + LEVELS[level].points
    play.emit(Upgraded(seat=seat, level=level, price=price, total=total))
    return [AskSatellite(seat=seat)] if satellites.unasked(play, seat) > 0 else []


def satellite_answered(play: Play[State], seat: int, answer: Answer) -> None:
    """A correction may have moved the satellite while the question was open."""
    count = min(1, satellites.reached(play, seat))
    if answer.choice == "no":
        satellites.move(play, "corrected", places.track(seat), places.LOOSE, count)
        return
    slot = needed(answer.slot, "slot")
    planet = slot_at(play.state, slot).planet
    satellites.move(
        play, "placed", places.track(seat), places.planet(slot), count, planet.name if planet else ""
    )


def rogue_answered(play: Play[State], level: int, answer: Answer) -> None:
    if answer.choice == "no":
        _rogue_reaches(play, level, None, False)
        return
    name = play.state.rogue_mat
    mat, ended = box.rogue_mat(play.box, name), answer.choice == "track_ended"
    mat = (
        mat.model_copy(update={"end": level})
        if ended
        else mat.with_points(level, needed(answer.points, "points"))
    )
    play.teach(box.ROGUES, name, mat)
    _rogue_reaches(play, level, mat.at(level), ended)


def _upgrade_rogue(play: Play[State], level: int) -> Steps:
    if play.state.waiting_for(AskRogue):
        raise Stale("The app is asking about the Rogue’s next level already.")
    mat = box.rogue_mat(play.box, play.state.rogue_mat)
    if mat.at(level) is None and mat.end != level:
        return [AskRogue(level=level)]
    _rogue_reaches(play, level, mat.at(level), mat.end == level)
    return []


def _rogue_reaches(play: Play[State], level: int, points: int | None, ended: bool) -> None:
    worth = play.state.players[ROGUE].empire_points if points is None else points
    play.emit(RogueUpgraded(level=level, points=worth, track_ended=ended, known=points is not None))
