"""Recording one event. What no table could show is refused here, so an import is checked too."""

from dataclasses import replace

from referee.core.errors import BadInput, BrokenRule
from referee.core.legacy import Answered, Taught, apply_shared, at_seat, with_item
from referee.games.luna_capital import events as e
from referee.games.luna_capital.commands import Changes
from referee.games.luna_capital.rules import counting, turns
from referee.games.luna_capital.rules.settlement import MOST_SITES, Settlement, slot_of
from referee.games.luna_capital.state import PhaseEnded, Player, State


def apply(state: State, event: e.Event) -> State:
    if isinstance(event, e.Started):
        players = tuple(Player(name) for name in event.players)
        return State(seed=state.seed, players=players, promo=event.promo, rulings=event.rulings)
    if isinstance(event, e.OfSeat):
        at_seat(state.players, event.seat)
    match event:
        case e.ValuesRead():
            return replace(state, values=event.values)
        case e.SponsorsDealt():
            return _dealt(state, event)
        case e.DeliveryTaken():
            at_seat(state.players, event.instead_of or 0)
            return replace(state, active=event.seat, marker=event.delivery, delivered=True, built=False)
        case e.TurnBegan():
            marker = state.marker if state.delivered and not event.skipped else None
            state = replace(state, turn=state.turn + 1, marker=marker, delivered=False, built=False)
            return replace(state, active=event.seat, round=event.round)
        case e.PlayedOut():
            return replace(state, played_out=True, round=turns.ROUNDS)
        case e.ConcessionSet():
            return _concession_set(state, event)
        case e.TableCorrected():
            return _table_corrected(state, event)
        case e.Finished():
            if len(event.scores) != len(state.players):
                raise BadInput("A result needs one score for each player.")
            return replace(state, final=event.scores)
        case PhaseEnded() | Answered() | Taught():
            return apply_shared(state, event, len(state.players))
    players = with_item(state.players, event.seat, _player_after(state, event))
    built = isinstance(event, e.CardLaid | e.TilePlaced) and state.has_delivery(event.seat)
    return _checked(replace(state, players=players, built=state.built or built))


def _player_after(state: State, event: e.PlayerEvent) -> Player:
    player = state.players[event.seat]
    settlement = player.settlement
    match event:
        case e.CardLaid():
            # A player who begins a grid wants it scored.
            scored_from = player.scored_from if settlement.cards else "grid"
            return replace(player, settlement=settlement.with_card(event.slot), scored_from=scored_from)
        case e.TilePlaced():
            return replace(player, settlement=settlement.with_tile(event.spot, event.tile))
        case e.Marked():
            return replace(player, settlement=_marked(settlement, event))
        case e.TileMoved():
            moved = settlement.with_tile(event.target, event.tile).without_tile(event.source)
            return replace(player, settlement=moved)
        case e.SponsorUsed():
            if player.sponsor_used or player.sponsor != event.sponsor:
                raise BrokenRule(f"{player.name} does not have that Special Sponsor tile to use.")
            return replace(player, sponsor_used=True)
        case e.SetAside():
            return replace(player, set_aside=event.tile, set_aside_on_turn=state.turn)
        case e.SetAsideTaken():
            return replace(player, set_aside=None)
        case e.Corrected():
            return _corrected(replace(player, counts={}) if event.counts_dropped else player, event.to)


def _marked(settlement: Settlement, event: e.Marked) -> Settlement:
    match event.mark:
        case "scaffolding":
            return settlement.with_scaffolding(event.spot)
        case "face_down":
            return settlement.turned(slot_of(event.spot), face_down=True)
        case "paradise":
            return settlement.with_paradise(event.spot)
        case "erase":
            return settlement.erased(event.spot)


def _corrected(player: Player, to: Changes) -> Player:
    used = player.sponsor_used if to.sponsor_used is None else to.sponsor_used
    kept = player.set_aside if used and not to.nothing_set_aside else None
    return replace(
        player,
        name=to.name or player.name,
        sponsor_used=used,
        set_aside=to.set_aside or kept,
        scored_from=to.scored_from or ("counts" if to.counts else player.scored_from),
        counts=player.counts | to.counts,
        points=player.points | to.points,
        tie_break=player.tie_break if to.tie_break is None else to.tie_break,
    )


def _dealt(state: State, event: e.SponsorsDealt) -> State:
    dealt = [sponsor for sponsor in event.sponsors if sponsor]
    if not state.promo:
        raise BrokenRule("This game is played without the Special Sponsor tiles.")
    if len(event.sponsors) != len(state.players) or len(set(dealt)) < len(dealt):
        raise BadInput("sponsors: each player needs one Sponsor, and each a different one.", field="sponsors")
    players = (replace(each, sponsor=s) for each, s in zip(state.players, event.sponsors, strict=True))
    return _checked(replace(state, players=tuple(players)))


def _concession_set(state: State, event: e.ConcessionSet) -> State:
    for seat in event.to.claimed_by:
        at_seat(state.players, seat, "claimed_by")
    if event.to.claimed_by and event.to.points is None:
        raise BadInput("A Concession that is claimed needs its points. Read them off the card.")
    return replace(state, concessions=with_item(state.concessions, event.slot, event.to))


def _table_corrected(state: State, event: e.TableCorrected) -> State:
    at_seat(state.players, event.active, "active")
    at_seat(state.players, event.first, "first")
    same_turn = (event.round, event.active) == (state.round, state.active)
    return replace(
        state,
        **event.model_dump(exclude={"type"}),
        turn=state.turn if same_turn else state.turn + 1,
        built=state.built and same_turn and event.delivered,
        played_out=False,
    )


def _checked(state: State) -> State:
    if len({player.name for player in state.players}) < len(state.players):
        raise BadInput("name: another player has that name.", field="name")
    for player in state.players:
        _check_sponsor(player)
        if counting.sites_needed(player.counts) > MOST_SITES:
            raise BrokenRule(f"That is more tiles than the {MOST_SITES} sites of the largest Settlement.")
    return state


def _check_sponsor(player: Player) -> None:
    used = player.sponsor if player.sponsor_used else None
    tiles = counting.of_type(player.settlement.sites, "sponsor")
    if player.sponsor_used and not player.sponsor:
        raise BrokenRule(f"{player.name} would have used a Special Sponsor tile without having a Sponsor.")
    if len(tiles) > 1:
        raise BrokenRule("Each player has only one Special Sponsor tile.")
    if (tiles and used in (None, "moon_paradise")) or (
        player.settlement.paradise and used != "moon_paradise"
    ):
        raise BrokenRule(f"{player.name}’s Special Sponsor tile is on the grid. Erase it there first.")
    if player.set_aside and used != "astroburger":
        raise BrokenRule("Only a player who has used Astroburger can have a tile set aside.")
    if player.set_aside and player.set_aside.tile == "sponsor":
        raise BrokenRule("Only a Project tile can be set aside.")
