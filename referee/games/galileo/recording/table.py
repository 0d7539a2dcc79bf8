"""Recording what happened to the shared board and the order of play."""

from dataclasses import replace

from referee.core.errors import BadInput, BrokenRule
from referee.core.legacy import at_seat
from referee.games.galileo import events as e
from referee.games.galileo.counts import TableCounts
from referee.games.galileo.recording.player import scored
from referee.games.galileo.recording.tycho import not_of_this_turn
from referee.games.galileo.rules import moon
from referee.games.galileo.state import TYCHO, Player, State, Tycho
from referee.games.galileo.tycho.faces import ACTION_TILES


def started(state: State, event: e.Started) -> State:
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


def table_after(state: State, event: e.TableEvent) -> State:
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
            if event.unrecorded:
                state = state.with_player(event.seat, replace(state.players[event.seat], moved=True))
            return replace(state, bonus_board=(*state.bonus_board, event.space))
        case e.MoonObserved():
            player = state.players[event.seat]
            state = state.with_player(
                event.seat, replace(player, moons=min(player.moons + 1, len(moon.NUMERALS)))
            )
            return replace(state, gone=(*state.gone, event.slot), observations=state.observations + 1)
        case e.CountedForMoon():
            said = state.counted.get(event.scoring, {}) | {event.seat: event.count}
            return replace(state, counted=state.counted | {event.scoring: said})
        case e.TilePaid():
            still_open = {tile: said for tile, said in state.counted.items() if tile != event.scoring}
            state = replace(state, counted=still_open)
            for seat, (player, payout) in enumerate(zip(state.players, event.payouts, strict=True)):
                state = state.with_player(seat, scored(player, payout.points, "moon"))
            if state.tycho and event.seat != TYCHO:
                return replace(state, tycho=not_of_this_turn(state.tycho, event.payouts[TYCHO].points))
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
    elif "gone" in changes:
        # Every tile observed has raised the cost by one.
        changes["observations"] = max(state.observations + len(changes["gone"]) - len(state.gone), 0)
    if "phase" in changes:
        changes["scoring"] = changes.get("scoring", state.scoring)[: 3 * changes.pop("phase")]
    return replace(state, **changes)
