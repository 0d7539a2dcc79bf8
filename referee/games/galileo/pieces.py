"""The counts of pieces that every state keeps true, whether it comes from play, a correction or a file."""

from referee.core import limits
from referee.core.errors import BrokenRule
from referee.core.legacy import at_seat
from referee.games.galileo.counts import MOST_DICE
from referee.games.galileo.rules import position
from referee.games.galileo.rules.cellar import plan_of
from referee.games.galileo.rules.rewards import SHARED_SPACE
from referee.games.galileo.state import Player, State
from referee.games.galileo.tycho.faces import MOVEMENT_DECK


def most(state: State, seat: int) -> dict[str, int]:
    """The highest that each of a player's counts can be."""
    return {
        "upgrades": state.action_tiles(seat),
        "comets": position.COMETS,
        "constellations": position.CONSTELLATION_TOKENS,
        "major_objects": position.MOST_CARDS,
        "cards": position.MOST_CARDS,
        "book": position.MOST_BOOK_SPACES,
        "achievements": state.achievement_tokens,
    }


_PIECES = {
    "upgrades": "has only {} Action tiles to upgrade",
    "comets": "has only {} comets",
    "constellations": "has only {} Constellation tokens",
    "major_objects": "cannot have more than {} Major Objects",
    "cards": "cannot have more than {} other cards",
    "book": "cannot move a Book token more than {} spaces",
    "achievements": "has only {} Achievement tokens",
}


def check_player(state: State, seat: int, player: Player) -> None:
    def refuse(cause: str) -> BrokenRule:
        return BrokenRule(f"{player.name} {cause}.", fix="correct", seat=seat)

    for count, limit in most(state, seat).items():
        if getattr(player, count) > limit:
            raise refuse(_PIECES[count].format(limit))
    if abs(player.score) > limits.SCORE:
        raise refuse(f"cannot have a score beyond {limits.SCORE:,}")
    if len(player.cellar) > position.MOST_INQUISITORS:
        raise refuse(f"cannot have more than {position.MOST_INQUISITORS} Inquisitors")
    if len(set(player.claimed)) < len(player.claimed):
        raise refuse("has claimed that objective already")
    rightmost = plan_of(player).rightmost
    if any(each.space > rightmost for each in player.cellar):
        raise refuse(f"has a cellar of only {rightmost} spaces")
    grand = [each for each in player.cellar if each.grand]
    if grand and (not state.luna or state.is_tycho(seat)):
        raise refuse("can have no Grand Inquisitor in this game")
    if len(grand) > position.GRAND_INQUISITORS:
        raise refuse(f"cannot have more than {position.GRAND_INQUISITORS} Grand Inquisitors")
    if any(each.space == rightmost for each in grand):
        raise refuse("cannot keep a Grand Inquisitor on the rightmost space: it goes to the Bonus Board")


def check_table(state: State) -> None:
    def refuse(message: str) -> BrokenRule:
        return BrokenRule(message, fix="table")

    at_seat(state.players, state.active, "active")
    if not 0 <= state.drawn <= state.deck_size:
        raise refuse(f"The deck holds only {state.deck_size} cards after the opening six.")
    if not state.luna and (state.scoring or state.gone or state.bonus_board):
        raise BrokenRule("This game is played without Luna, so it has no Moon and no Bonus Board.")
    if len(set(state.scoring)) < len(state.scoring):
        raise refuse("There is one of each Scoring tile, and one of these has come up already.")
    if len(state.scoring) % 3:
        raise refuse("Scoring tiles come up three at a time.")
    if len(set(state.gone)) < len(state.gone) or any(slot >= len(state.scoring) for slot in state.gone):
        raise refuse("A Moon tile can be observed only once, and only after its column has opened.")
    single = [space for space in state.bonus_board if space != SHARED_SPACE]
    if len(set(single)) < len(single):
        raise refuse("That space of the Bonus Board is taken.")
    if tycho := state.tycho:
        if not 0 <= tycho.dice <= MOST_DICE:
            raise BrokenRule(f"Tycho holds from 0 to {MOST_DICE} dice.")
        if len(tycho.spotted) > position.COMETS or len(tycho.turned) > MOVEMENT_DECK:
            raise BrokenRule(f"Tycho has only {position.COMETS} comets and {MOVEMENT_DECK} Movement tiles.")
        if len(set(tycho.upgraded) & set(tycho.row)) < len(tycho.upgraded):
            raise BrokenRule("Only tiles in Tycho’s row can be upgraded, each of them once.")
