"""What the board, the score pad and their sheets show, gathered from the rules."""

from typing import Any

from flask import g

from referee.core.play import Asked, Question
from referee.core.wording import Line
from referee.games.galileo import box as boxed
from referee.games.galileo.advice import moon_offers
from referee.games.galileo.features import deck, ending, payout, turns
from referee.games.galileo.features import objectives as goals
from referee.games.galileo.features.interrogation import AskCellar
from referee.games.galileo.features.tycho import movement, rows
from referee.games.galileo.forecast import forecast
from referee.games.galileo.rules.deck import PHASES
from referee.games.galileo.rules.objectives import objective_points
from referee.games.galileo.state import State
from referee.games.galileo.text import working
from referee.pages.screens import Context, View


def board(view: View[State]) -> Context:
    state = view.state
    to_next_phase = deck.next_phase_at(state) - state.drawn if 0 < state.phase < PHASES else None
    return {
        **pad(view),
        **objectives(view),
        **(tycho(view) if state.tycho else {}),
        "offers": {offer.slot: offer for offer in moon_offers(state, view.box, view.seat)},
        "to_next_phase": to_next_phase,
        "finishing": state.waiting_for(ending.AskFinalCounts),
        "ending": turns.whose_turn_ends(state, g.own_seat, view.table.latest[0].command),
    }


def pad(view: View[State]) -> Context:
    """The open question that this phone should see: its own seat's if there is one, else the oldest."""
    state = view.state
    ordered = sorted(
        state.questions,
        key=lambda asked: (
            isinstance(asked.question, ending.AskFinalCounts),
            getattr(asked.question, "seat", view.seat) != view.seat,
        ),
    )
    asked = ordered[0] if ordered else None
    return {
        "asked": asked,
        "hints": _hints(view, asked.question) if asked else {},
        "last_lines": _before_the_end(view, asked) if asked else [],
        "totals": [score.total for score in ending.scores_now(state, view.box)],
    }


def _before_the_end(view: View[State], asked: Asked) -> list[Line]:
    """What the move that opened the final counts asked of hands, as the board was not shown again."""
    if not isinstance(asked.question, ending.AskFinalCounts):
        return []
    opening = [move for move in view.table.latest if asked in move.events]
    return [line for line in view.table.lines(*opening) if line.kind == "do"]


def moon_sheet(view: View[State]) -> Context:
    offers = {offer.slot: offer for offer in moon_offers(view.state, view.box, view.seat)}
    chosen = next((offer for offer in offers.values() if offer.numeral == view.query.get("tile")), None)
    return {"offers": offers, "chosen": chosen}


def phase_sheet(view: View[State]) -> Context:
    return {"phase": deck.next_phase(view.state)}


def objectives(view: View[State]) -> Context:
    state, box = view.state, view.box
    return {
        "met": goals.seem_met(state, box, view.seat),
        "objectives": [_objective(view, objective) for objective in state.objectives],
    }


def tycho(view: View[State]) -> Context:
    state, box = view.state, view.box
    if state.tycho is None:
        return {"faces": {}, "forecast": None, "can_save": False}
    ids = [state.tycho.face_at(index) for index in range(len(state.tycho.row))]
    return {
        "faces": {face_id: rows.face_of(state, box, face_id) for face_id in ids},
        "forecast": None if state.questions else forecast(state, box),
        "can_save": bool(state.tycho.six_flips) and movement.app_deck(state, box) is None,
    }


def _objective(view: View[State], objective: Any) -> Context:
    state = view.state
    holders = [state.name(seat) for seat in goals.holders(state, objective)]
    return {
        "id": objective,
        "holders": holders,
        "needs": [goals.progress(state, view.box, seat, objective) for seat in range(len(state.players))],
        "first": objective_points(objective, first=True),
        "later": objective_points(objective, first=False),
    }


def _hints(view: View[State], question: Question) -> Context:
    """What the app knows that helps to answer."""
    state, box = view.state, view.box
    match question:
        case payout.AskMoonCounts():
            counts = payout.counts_now(state, question.scoring)
            seats = payout.seats_to_count(state, question.seat)
            return {
                "counts": {
                    seat: (counts[seat], payout.count_limit(state, box, seat, question.scoring))
                    for seat in seats
                },
                "kept": question.scoring in payout.TRACKED_AS,
                "printed": boxed.moon_tile_points(box, question.numeral) or 0,
            }
        case AskCellar():
            player = state.players[question.seat]
            return {"preview": working.interrogation_preview(player.name, player, state.rulings)}
        case goals.AskObjective():
            return _objective(view, question.objective)
        case ending.AskTieBreak():
            tied = ending.tied_people(state, box)
            return {"tied": tied, "names": [state.players[seat].name for seat in tied]}
        case movement.AskMovement():
            seen = [*state.rival.last_deck, *box.known(boxed.MOVEMENTS).values()]
            return {
                "with_bonus": [tile for at, tile in enumerate(seen) if tile.bonus and tile not in seen[:at]]
            }
    return {}
