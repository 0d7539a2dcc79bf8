"""Recording what happened to the pieces that only Tycho has."""

from dataclasses import replace

from referee.core.errors import BrokenRule
from referee.core.legacy import without
from referee.games.galileo import events as e
from referee.games.galileo.state import TYCHO, State, Tycho


def tycho_after(state: State, event: e.TychoEvent) -> State:
    if state.tycho is None:
        raise BrokenRule("Tycho is not in this game.")
    tycho = state.tycho
    match event:
        case e.DifficultyChosen():
            tycho = replace(tycho, difficulty=event.name)
        case e.MovementTurned():
            if event.reshuffled:
                tycho = replace(tycho, turned=(), last_deck=tycho.turned, shuffles=tycho.shuffles + 1)
            score = state.players[TYCHO].score
            tycho = replace(tycho, turned=(*tycho.turned, event.movement), score_before_turn=score)
        case e.TelescopeMoved():
            tycho = replace(tycho, telescope=_index_of(tycho, event.tile))
        case e.TileFlipped() if event.tile:
            tycho = replace(tycho, upgraded=(*tycho.upgraded, event.tile))
        case e.DiceChanged():
            tycho = replace(tycho, dice=tycho.dice + event.by)
        case e.CometMoved():
            others = without(tycho.spotted, event.value)
            tycho = replace(tycho, spotted=(*others, 2) if event.value == 1 else others)
        case e.TychoCorrected():
            changes = {name: value for name, value in event.to if value is not None}
            ones, twos = (changes.pop(f"comets_on_{n}", tycho.spotted.count(n)) for n in (1, 2))
            changes["spotted"] = (1,) * ones + (2,) * twos
            if event.to.telescope:
                changes["telescope"] = _index_of(tycho, event.to.telescope)
            tycho = replace(tycho, **changes)
    state = replace(state, tycho=tycho)
    return state.with_player(TYCHO, replace(state.players[TYCHO], upgrades=len(tycho.upgraded)))


def his_pieces_after(state: State, event: e.PlayerEvent) -> Tycho:
    """Some of his counts also stand for pieces that only he has tracked."""
    tycho = state.rival
    match event:
        case e.Gained(count="comets"):
            return replace(tycho, spotted=(1, *tycho.spotted))
        case e.Scored(source="recorded"):
            return not_of_this_turn(tycho, event.points)
        case e.Corrected(to=counts):
            if counts.upgrades is not None:
                tiles = tuple(dict.fromkeys((*tycho.upgraded, *tycho.row)))
                tycho = replace(tycho, upgraded=tiles[: counts.upgrades])
            if counts.score is not None:
                tycho = not_of_this_turn(tycho, counts.score - state.players[TYCHO].score)
            return replace(tycho, spotted=tycho.spotted[: counts.comets])
    return tycho


def not_of_this_turn(tycho: Tycho, points: int) -> Tycho:
    """Points that reach him from outside his turn must not be announced as its gain, and moved twice."""
    return replace(tycho, score_before_turn=tycho.score_before_turn + points)


def _index_of(tycho: Tycho, tile: int) -> int:
    if tile not in tycho.row:
        raise BrokenRule(f"Tile {tile} is not in Tycho’s row.")
    return tycho.row.index(tile)
