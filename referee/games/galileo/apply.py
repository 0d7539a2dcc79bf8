"""Recording events. No rule is decided here, but no event may leave more pieces than the box holds."""

from dataclasses import replace
from typing import Any

from referee.core.errors import BadInput, BrokenRule
from referee.core.play import Answered, Taught, apply_shared, at_seat, with_item, without
from referee.games.galileo import events as e
from referee.games.galileo.counts import CELLAR_PLACES, Counts, TableCounts
from referee.games.galileo.pieces import check_player, check_table
from referee.games.galileo.rules import moon
from referee.games.galileo.rules.cellar import fully_persuaded, joined
from referee.games.galileo.rules.position import Inquisitor
from referee.games.galileo.state import TYCHO, Player, State, Tycho
from referee.games.galileo.steps import Asked, Source
from referee.games.galileo.tycho.faces import ACTION_TILES

_SOURCE_OF: dict[str, Source] = {"major_objects": "major_objects", "constellations": "constellations"}


def apply(state: State, event: e.Event) -> State:
    after = record(state, event)
    for seat, player in enumerate(after.players):
        if seat >= len(state.players) or player is not state.players[seat]:
            check_player(after, seat, player)
    check_table(after)
    return after


def record(state: State, event: e.Event) -> State:
    if isinstance(event, e.Started):
        return _started(state, event)
    if not state.players:
        raise BadInput("The game has not been set up.")
    if isinstance(event, e.PlayerEvent):
        player = _player_after(state, at_seat(state.players, event.seat), event)
        return _seated(_his_pieces_after(state, event), event.seat, player)
    if isinstance(event, e.TychoEvent):
        return _tycho_after(state, event)
    if isinstance(event, Asked | Answered | Taught):
        return apply_shared(state, event, len(state.players))
    at_seat(state.players, getattr(event, "seat", 0))
    return _table_after(state, event)


def _started(state: State, event: e.Started) -> State:
    players = [
        Player(
            name=each.name, astronomer=each.astronomer, bruno=event.abilities and each.astronomer == "Bruno"
        )
        for each in event.players
    ]
    tycho = None
    if len(players) == 1:
        players.append(Player(name="Tycho"))
        row = tuple(range(1, ACTION_TILES + event.luna + 1))
        tycho = Tycho(row=row, practice=event.practice, difficulty=event.difficulty)
    return State(
        seed=state.seed,
        asked=state.asked,
        players=tuple(players),
        tycho=tycho,
        luna=event.luna,
        abilities=event.abilities,
        rulings=event.rulings,
    )


def _seated(state: State, seat: int, player: Player) -> State:
    return replace(state, players=with_item(state.players, seat, player))


def _scored(player: Player, points: int, source: Source, **changes: Any) -> Player:
    earned = player.earned | {source: player.earned.get(source, 0) + points} if points else player.earned
    return replace(player, score=player.score + points, earned=earned, **changes)


def _player_after(state: State, player: Player, event: e.PlayerEvent) -> Player:
    match event:
        case e.Scored():
            return _scored(player, event.points, event.source)
        case e.Gained():
            return _scored(
                player, event.points, _SOURCE_OF.get(event.count, "recorded"), **{event.count: event.to}
            )
        case e.Lectured():
            return replace(player, university=with_item(player.university, event.scale, event.row))
        case e.InquisitorCame():
            cellar = joined(player.cellar, Inquisitor(1, event.grand))
            return replace(player, cellar=cellar, fullest=max(player.fullest, len(cellar)))
        case e.Persuaded():
            others = without(player.cellar, event.inquisitor)
            cellar = others if event.leaves else joined(others, replace(event.inquisitor, space=event.to))
            return replace(player, cellar=cellar, moved=True)
        case e.Farewelled():
            return replace(player, cellar=without(player.cellar, fully_persuaded(player)[0]))
        case e.Interrogated():
            return _scored(player, event.points, "tribunal", reputation=event.reputation, moved=False)
        case e.InterrogationSkipped():
            return replace(player, moved=False)
        case e.Claimed():
            claimed = (*player.claimed, event.objective)
            # The count may have been corrected by hand already, with this token in it.
            placed = max(player.achievements + (event.place != "already"), len(claimed))
            tokens = min(placed, state.achievement_tokens)
            return _scored(player, event.points, "objectives", claimed=claimed, achievements=tokens)
        case e.ObjectivePassed():
            return replace(player, passed=player.passed | {event.objective: event.counts})
        case e.Corrected():
            return _corrected(state, player, event.to)
    return player


def _corrected(state: State, player: Player, counts: Counts) -> Player:
    changes = {name: value for name, value in counts if value is not None}
    if cellar := changes.pop("cellar", None):
        figures = [
            figure
            for place, figure in CELLAR_PLACES.items()
            for _ in range(cellar.get(place, player.cellar.count(figure)))
        ]
        changes |= {"cellar": tuple(sorted(figures)), "fullest": len(figures)}
    if rows := changes.pop("rows", None):
        changes["university"] = tuple(map(rows.get, state.subjects, player.university))
    if "pips" in changes or "quadrants" in changes:
        changes["dice_counted"] = True
    return _scored(player, changes.pop("score", player.score) - player.score, "recorded", **changes)


def _his_pieces_after(state: State, event: e.PlayerEvent) -> State:
    """Two of Tycho's counts also stand for pieces that only he has tracked."""
    if not state.is_tycho(event.seat):
        return state
    tycho = state.rival
    if isinstance(event, e.Gained) and event.count == "comets":
        return replace(state, tycho=replace(tycho, spotted=(1, *tycho.spotted)))
    if isinstance(event, e.Corrected) and event.to.upgrades is not None:
        tiles = tuple(dict.fromkeys((*tycho.upgraded, *tycho.row)))[: event.to.upgrades]
        tycho = replace(tycho, upgraded=tiles)
    if isinstance(event, e.Corrected) and event.to.comets is not None:
        tycho = replace(tycho, spotted=tycho.spotted[: event.to.comets])
    return replace(state, tycho=tycho)


def _tycho_after(state: State, event: e.TychoEvent) -> State:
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
    return _seated(state, TYCHO, replace(state.players[TYCHO], upgrades=len(tycho.upgraded)))


def _index_of(tycho: Tycho, tile: int) -> int:
    if tile not in tycho.row:
        raise BrokenRule(f"Tile {tile} is not in Tycho’s row.")
    return tycho.row.index(tile)


def _table_after(state: State, event: e.TableEvent) -> State:
    match event:
        case e.LaidOut():
            return _laid_out(state, event)
        case e.ColumnOpened():
            if event.phase != state.phase + 1:
                raise BrokenRule(f"The Moon is in phase {state.phase}, so phase {event.phase} cannot begin.")
            dealt = (*state.dealt, "scoring") if event.dealt else state.dealt
            return replace(state, scoring=(*state.scoring, *event.tiles), dealt=dealt)
        case e.DeckCounted():
            return replace(state, drawn=event.drawn)
        case e.EndTriggered():
            return replace(state, drawn=state.deck_size, last_round=event.last_round)
        case e.BonusTaken():
            player = replace(state.players[event.seat], moved=True)
            state = state if state.is_tycho(event.seat) else _seated(state, event.seat, player)
            return replace(state, bonus_board=(*state.bonus_board, event.space))
        case e.MoonObserved():
            player = state.players[event.seat]
            state = _seated(
                state, event.seat, replace(player, moons=min(player.moons + 1, len(moon.NUMERALS)))
            )
            return replace(state, gone=(*state.gone, event.slot), observations=state.observations + 1)
        case e.TilePaid():
            for seat, (player, payout) in enumerate(zip(state.players, event.payouts, strict=True)):
                state = _seated(state, seat, _scored(player, payout.points, "moon"))
        case e.OutOfTurn():
            return replace(state, warned=True)
        case e.TurnEnded():
            return replace(state, turn=state.turn + 1, warned=False)
        case e.TurnBegan():
            return replace(state, active=event.seat, round=event.round)
        case e.TableCorrected():
            return _table_corrected(state, event.to)
        case e.Finished():
            if len(event.scores) != len(state.players):
                raise BadInput("The final score needs one entry for each player.")
            return replace(state, final=event.scores)
    return state


def _laid_out(state: State, event: e.LaidOut) -> State:
    parts = [part for part in ("subjects", "bonus_side", "row") if getattr(event, part)]
    kept = tuple(part for part in state.dealt if part not in parts)
    state = replace(
        state,
        subjects=event.subjects or state.subjects,
        bonus_side=event.bonus_side or state.bonus_side,
        dealt=(*kept, *parts) if event.dealt else kept,
    )
    if event.row:
        if state.tycho is None or sorted(event.row) != sorted(state.tycho.row):
            raise BrokenRule(
                "row: Tycho has tiles 1 to 5, and with Luna also 6, in a solo game.", field="row"
            )
        state = replace(state, tycho=replace(state.tycho, row=event.row))
    if event.first is not None:
        at_seat(state.people, event.first, "first")
        state = replace(state, first=event.first, active=event.first if state.turn == 1 else state.active)
    return state


def _table_corrected(state: State, counts: TableCounts) -> State:
    changes = {name: value for name, value in counts if value is not None}
    if "cards_left" in changes:
        changes["drawn"] = state.deck_size - changes.pop("cards_left")
    if "moon_cost" in changes:
        changes["observations"] = changes.pop("moon_cost") - moon.FIRST_COST
    if "phase" in changes:
        changes["scoring"] = changes.get("scoring", state.scoring)[: 3 * changes.pop("phase")]
    return replace(state, **changes)
