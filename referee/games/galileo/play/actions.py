"""What a player does in a turn, whether by an action or as a reward."""

from referee.core.errors import BadInput, BrokenRule
from referee.core.legacy import Play
from referee.games.galileo import box
from referee.games.galileo.events import (
    BonusTaken,
    Count,
    Farewelled,
    Gained,
    InquisitorCame,
    Lectured,
    Persuaded,
)
from referee.games.galileo.play.deck import draw_card
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.position import GRAND_INQUISITORS, Inquisitor, Subject
from referee.games.galileo.rules.rewards import BONUS_BOARD
from referee.games.galileo.state import State
from referee.games.galileo.steps import AskBonusSpace, Gain, Steps
from referee.games.galileo.text import names


def gain_one(play: Play[State], seat: int, count: Count, points: int = 0) -> Steps:
    """A card for the library, Major Object or not, also takes one from the deck."""
    card = count in ("major_objects", "cards")
    to = getattr(play.state.players[seat], count) + 1
    play.emit(
        Gained(seat=seat, count=count, to=to, points=points, from_box=card and not play.state.cards_left)
    )
    return draw_card(play) if card else []


def major_object(play: Play[State], seat: int, points: int, inquisitor: bool) -> Steps:
    steps = gain_one(play, seat, "major_objects", points)
    if inquisitor:
        play.emit(InquisitorCame(seat=seat))
    return steps


def lecture(play: Play[State], seat: int, subject: Subject) -> Steps:
    state, player = play.state, play.state.players[seat]
    if subject not in state.subjects:
        raise BadInput(f"subject: {names.SUBJECTS[subject]} is not on a Scale in this game.", fix="layout")
    scale = state.subjects.index(subject)
    if player.university[scale] >= box.top_row(play.box):
        message = f"{player.name} is at the top of the {names.SUBJECTS[subject]} Scale already."
        raise BrokenRule(message, fix="correct", seat=seat)
    play.emit(Lectured(seat=seat, scale=scale, subject=subject, row=player.university[scale] + 1))
    return []


def persuade(play: Play[State], seat: int, inquisitor: Inquisitor, *, all_the_way: bool = False) -> Steps:
    player = play.state.players[seat]
    if inquisitor not in player.cellar:
        message = f"The app knows of no {names.figure(inquisitor)} in {player.name}’s cellar."
        raise BrokenRule(message, fix="correct", seat=seat)
    if inquisitor not in cellar.unpersuaded(player):
        raise BrokenRule("That Inquisitor is fully persuaded already.", fix="correct", seat=seat)
    rightmost = cellar.plan_of(player).rightmost
    to = rightmost if all_the_way else inquisitor.space + 1
    leaves = cellar.leaves(player, inquisitor, to)
    play.emit(Persuaded(seat=seat, inquisitor=inquisitor, to=to, leaves=leaves))
    steps: Steps = []
    if play.state.is_tycho(seat):
        return steps
    if player.bruno and to in (cellar.BRUNO_QUADRANT_SPACE, rightmost):
        steps.append(
            Gain(seat=seat, kind="die_or_points" if to == rightmost else "quadrant", amount=1, source="bruno")
        )
    return [*steps, AskBonusSpace(seat=seat)] if leaves else steps


def farewell(play: Play[State], seat: int) -> Steps:
    player = play.state.players[seat]
    if not cellar.fully_persuaded(player):
        message = f"The app knows of no fully persuaded Inquisitor in {player.name}’s cellar."
        raise BrokenRule(message, fix="correct", seat=seat)
    play.emit(Farewelled(seat=seat))
    return []


def take_bonus_space(play: Play[State], seat: int, space: int, *, unrecorded: bool = False) -> Steps:
    side = play.state.bonus_side
    play.emit(BonusTaken(seat=seat, side=side, space=space, unrecorded=unrecorded))
    return [
        Gain(seat=seat, kind=kind, amount=n, source="bonus_board") for kind, n in BONUS_BOARD[side][space]
    ]


def grand_left_unrecorded(play: Play[State], seat: int, space: int) -> Steps:
    """For a table that records no Persuades: the Grand Inquisitor nearest the door is the one that left."""
    if len(play.state.bonus_board) >= GRAND_INQUISITORS:
        raise BrokenRule(f"All {GRAND_INQUISITORS} Grand Inquisitors are on the Bonus Board.", fix="table")
    grand = [each for each in play.state.players[seat].cellar if each.grand]
    steps = persuade(play, seat, max(grand), all_the_way=True)[:-1] if grand else []
    return [*steps, *take_bonus_space(play, seat, space, unrecorded=not grand)]
