"""Events in words: what to move, then why."""

from collections.abc import Iterator

from referee.core.wording import Line, counted, listed, number, signed
from referee.games.luna_capital import events as e
from referee.games.luna_capital.commands import Changes
from referee.games.luna_capital.play.sponsors import can_set_aside
from referee.games.luna_capital.rules import turns
from referee.games.luna_capital.state import PhaseEnded, State
from referee.games.luna_capital.text import names

_MARKS = {
    "scaffolding": "scaffolding",
    "face_down": "a card face down",
    "erase": "erased from the grid",
    "paradise": "Moon Paradise is one more site",
}


def describe(event: e.Event, state: State) -> Iterator[Line]:
    if isinstance(event, e.OfSeat):
        yield from _of_seat(event, state, state.players[event.seat].name)
    match event:
        case e.Started():
            yield Line(f"A game for {listed(event.players)}", kind="note")
        case e.SponsorsDealt():
            # Options may have changed since, and with them the number of players.
            held = zip(state.players, event.sponsors, strict=False)
            dealt = [f"{player.name} has {names.SPONSORS[sponsor]}" for player, sponsor in held if sponsor]
            yield Line("Sponsors are dealt", f"{listed(dealt)}.", "sponsors", "note")
        case PhaseEnded():
            yield Line(f"Phase {event.question.phase} ends", "", "concessions", "announce")
        case e.PlayedOut():
            yield Line("The last phase is over: score the game", "", "scoring", "announce")
        case e.ConcessionSet():
            yield _concession(event, state)
        case e.TableCorrected():
            yield Line(
                f"Corrected: {_when(event.round)}, {state.players[event.active].name} to play", kind="note"
            )
        case e.Finished():
            yield Line("The game is scored", kind="note")


def _of_seat(event: e.OfSeat, state: State, name: str) -> Iterator[Line]:
    match event:
        case e.DeliveryTaken():
            yield from _delivery(event, state, name)
        case e.TurnBegan(new_round=True):
            tiles = counted(turns.delivery_tiles(event.round), "tile")
            why = f"It is {_when(event.round)}, and {name} begins it."
            yield Line(f"Each Delivery now holds {tiles} of phase {turns.phase_of(event.round)}", why, "turn")
        case e.TurnBegan():
            why = (
                f"Each Delivery should hold a card and {counted(turns.delivery_tiles(event.round), 'tile')}."
            )
            yield Line(f"{name}’s turn", why, "turn", "announce")
        case e.CardLaid():
            yield Line(f"{name} lays a card", kind="note")
        case e.TilePlaced() if event.tile.tile == "sponsor":
            why = "It fills that site, and is of no type in scoring."
            yield Line(f"{name}: {names.tile(event.tile)}", why, "sponsor_site", "note")
        case e.TilePlaced():
            yield Line(f"{name}: {names.tile(event.tile)}", kind="note")
        case e.Marked():
            yield Line(f"{name}: {_MARKS[event.mark]}", kind="note")
        case e.SponsorUsed():
            yield from _sponsor(event, name)
        case e.TileMoved():
            yield Line(f"Move a tile: {names.tile(event.tile)}", "", "luna_taxis")
        case e.SetAside():
            yield Line(f"Set aside on the Sponsor card: {names.tile(event.tile)}", "", "astroburger")
        case e.SetAsideTaken():
            yield Line(f"{name} places the tile set aside: {names.tile(event.tile)}", "", "astroburger")
        case e.Corrected():
            yield Line(f"{name}: {listed(_changes(event.to)) or 'nothing changed'}", kind="note")


def _when(round: int) -> str:
    return f"round {turns.round_of_phase(round)} of phase {turns.phase_of(round)}"


def _delivery(event: e.DeliveryTaken, state: State, name: str) -> Iterator[Line]:
    if event.paid:
        why = f"The Last Delivery marker stood on Delivery {event.delivery}, and stays there."
        yield Line(f"{name} pays a card from the hand", why, "turn")
    else:
        why = "If it stood there already, pay a card from the hand." if event.paid is None else ""
        yield Line(f"{name}: move the marker to Delivery {event.delivery}", why, "turn")
    if event.instead_of is not None:
        yield Line(f"It was {state.players[event.instead_of].name}’s turn", "", "turn_order", "warning")


def _sponsor(event: e.SponsorUsed, name: str) -> Iterator[Line]:
    sponsor, power = names.SPONSORS[event.sponsor], names.POWERS[event.sponsor]
    if event.round is None:
        yield Line(f"{name} has used {sponsor}", power, event.sponsor, "note")
        return
    yield Line(f"{name} discards a tile of the Delivery, and plays {sponsor}", power, event.sponsor)
    if event.card_from:
        text = f"Take Delivery {event.card_from}’s card into the hand, and replace it from the deck"
        yield Line(text, names.MISPRINT, event.sponsor)
    if event.sponsor == "astroburger" and not can_set_aside(turns.delivery_tiles(event.round)):
        yield Line("Nothing is left to set aside", names.NOTHING_TO_SET_ASIDE, event.sponsor, "warning")


def _concession(event: e.ConcessionSet, state: State) -> Line:
    card, points = names.concession(event.slot, event.to), event.to.points
    who = listed(state.players[seat].name for seat in event.to.claimed_by)
    if event.claimed_now:
        why = "All who meet it in this phase claim it. It is closed from now on."
        return Line(f"{card}: {signed(points or 0)} for {who}", why, "concessions")
    worth = "" if points is None else f", {counted(points, 'point')}"
    return Line(f"{card}{worth}: {f'claimed by {who}' if who else 'open'}", kind="note")


def _changes(to: Changes) -> Iterator[str]:
    for name, value in (*to.counts.items(), *to.points.items()):
        yield f"{names.COUNTS[name].lower()} {number(value)}"
    if to.name:
        yield "a new name"
    if to.sponsor_used is not None:
        yield f"Special Sponsor tile {'used' if to.sponsor_used else 'not used'}"
    if to.set_aside or to.nothing_set_aside:
        yield f"{names.tile(to.set_aside) if to.set_aside else 'nothing'} set aside"
    if to.scored_from:
        yield f"scored from the {to.scored_from}"
    if to.tie_break is not None:
        yield f"tie-break {to.tie_break}"
