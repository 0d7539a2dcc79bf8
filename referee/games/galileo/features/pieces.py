"""Checks every state against the pieces in the box, whether it comes from play, a correction or a file."""

from dataclasses import replace

from referee.core import limits
from referee.core.ending import Finished
from referee.core.errors import BrokenRule
from referee.core.language import _
from referee.core.play import Asked, Event, at_seat
from referee.games.galileo.features.base import SoloOnly
from referee.games.galileo.rules import position
from referee.games.galileo.rules.cellar import plan_of
from referee.games.galileo.rules.faces import MOST_DICE, MOVEMENT_DECK
from referee.games.galileo.rules.rewards import SHARED_SPACE
from referee.games.galileo.state import Player, State
from referee.games.galileo.text import names


def apply(state: State, event: Event) -> State:
    """Applies an event, and refuses one that leaves more pieces than the box holds."""
    if getattr(event, "type", "") != "started":
        at_seat(state.players, getattr(event, "seat", None) or 0)
    if any(isinstance(part, SoloOnly) for part in (event.steps if isinstance(event, Asked) else [event])):
        state.need_tycho()
    after: State = event.apply(state)
    for seat, player in enumerate(after.players):
        changed = seat >= len(state.players) or player is not state.players[seat]
        if changed and (fault := _player_fault(after, seat, player)):
            raise BrokenRule(fault, fix="correct", seat=seat)
    at_seat(after.players, after.active, "active")
    if after.scoring or after.gone or after.bonus_board:
        after.need_luna()
    if fault := _table_fault(after):
        raise BrokenRule(fault, fix="table")
    if after.tycho and (fault := _tycho_fault(after)):
        raise BrokenRule(fault)
    return _with_multipliers_used(after) if isinstance(event, Finished) else after


def _with_multipliers_used(state: State) -> State:
    used = {
        row: scale.multiplier
        for player, score in zip(state.players, state.final, strict=True)
        for row, scale in zip(player.university, score.scales, strict=False)
        if row
    }
    return replace(state, multipliers_used=state.multipliers_used | used)


def _player_fault(state: State, seat: int, player: Player) -> str | None:
    rightmost, grand = plan_of(player).rightmost, [each for each in player.cellar if each.grand]
    most_grand = position.GRAND_INQUISITORS if state.luna and not state.is_rival(seat) else 0
    for label, count, most in (
        *((names.COUNTS[name], getattr(player, name), most) for name, most in state.most(seat).items()),
        (names.COUNTS["score"], abs(player.score), limits.SCORE),
        (names.SUBJECTS["inquisitors"], len(player.cellar), position.MOST_INQUISITORS),
        (names.GRAND_INQUISITORS, len(grand), most_grand),
    ):
        if count > most:
            return names.at_most(player.name, label, most)
    if len(set(player.claimed)) < len(player.claimed):
        return _("{name} has claimed that objective already.", name=player.name)
    if any(each.space > rightmost for each in player.cellar):
        return names.cellar_ends(player.name, rightmost)
    if any(each.space == rightmost for each in grand):
        return _("A Grand Inquisitor never stays on the rightmost space: it goes to the Bonus Board.")
    return None


def _table_fault(state: State) -> str | None:
    single = [space for space in state.bonus_board if space != SHARED_SPACE]
    if not 0 <= state.drawn <= state.deck_size:
        return _("The deck holds only {n} cards after the opening six.", n=state.deck_size)
    if len(set(state.scoring)) < len(state.scoring):
        return _("There is one of each Scoring tile, and one of these has come up already.")
    if len(state.scoring) % 3:
        return _("Scoring tiles come up three at a time.")
    if len(set(state.gone)) < len(state.gone) or any(slot >= len(state.scoring) for slot in state.gone):
        return _("A Moon tile can be observed only once, and only after its column has opened.")
    return _("That space of the Bonus Board is taken.") if len(set(single)) < len(single) else None


def _tycho_fault(state: State) -> str | None:
    tycho = state.rival
    if not 0 <= tycho.dice <= MOST_DICE:
        return _("Tycho holds from 0 to {most} dice.", most=MOST_DICE)
    if len(tycho.spotted) > position.COMETS or len(tycho.turned) > MOVEMENT_DECK:
        return _("Tycho has only 7 comets and 6 Movement tiles.")
    if len(set(tycho.upgraded) & set(tycho.row)) < len(tycho.upgraded):
        return _("Only tiles in Tycho’s row can be upgraded, each of them once.")
    return None
