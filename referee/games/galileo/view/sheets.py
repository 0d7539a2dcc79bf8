"""The sheets that need no template of their own."""

from collections.abc import Callable

from referee.core.errors import Stale
from referee.core.language import _
from referee.core.prompts import Button, Input, Prompt
from referee.core.wording import joined
from referee.games.galileo.features.corrections import LABELS
from referee.games.galileo.features.deck import MOST_ROUNDS
from referee.games.galileo.features.payout import count_limit, paid_for
from referee.games.galileo.rules.deck import PHASES
from referee.games.galileo.state import State
from referee.games.galileo.text import names
from referee.views.view import View


def deck(view: View[State]) -> Prompt:
    state, inputs = view.state, []
    if state.all_kept_up:
        note = _("Do not count the Dividing tiles.") if state.luna else ""
        inputs.append(
            Input("cards_left", LABELS["cards_left"], value=state.cards_left, note=note, high=state.deck_size)
        )
    inputs.append(Input("round", LABELS["round"], value=state.round, low=1, high=MOST_ROUNDS))
    if state.last_round:
        note = _("Enter 0 if the deck is not empty after all.")
        inputs.append(
            Input("last_round", LABELS["last_round"], value=state.last_round, note=note, high=MOST_ROUNDS)
        )
    if not state.tycho:
        seats = {seat: view.short_names[seat] for seat in state.people}
        inputs.append(Input("active", LABELS["active"], "choice", state.active, options=seats))
    return _table_correction(_("The deck"), _("Change what differs from your table."), inputs, "card")


def bonus_spaces(view: View[State]) -> Prompt:
    view.state.need_luna()
    taken, spaces = sorted(set(view.state.bonus_board)), {space: space for space in range(1, 10)}
    inputs = [Input("bonus_board", _("Spaces that are taken"), "choices", taken, options=spaces)]
    return _table_correction(
        _("Bonus Board"), _("Mark each space that holds a Grand Inquisitor."), inputs, "grand"
    )


def _table_correction(title: str, text: str, inputs: list[Input], icon: str) -> Prompt:
    command = {"type": "correct_table"}
    return Prompt(title, text, inputs, main=Button(_("Save")), icon=icon, command=command, tracked=True)


def end(view: View[State]) -> Prompt:
    state, buttons = view.state, []
    if 0 < state.phase < PHASES:
        buttons.append(Button(_("A Dividing tile is showing"), {"type": "dividing_tile"}, "moon"))
    if not (state.last_round or state.tycho):
        buttons.append(Button(_("The deck is empty"), {"type": "deck_empty"}, "card"))
    text = _("When the deck is empty, finish the round, and then play one more.")
    main = Button(_("Final score"), {"type": "finish"})
    return Prompt(_("The deck and the end"), text, buttons=buttons, main=main, icon="flag", rule="end")


def missing_count(view: View[State]) -> Prompt:
    state, last = view.state, view.state.last_payout
    if last is None or None not in last.counts:
        raise Stale(_("The last payout has all its counts."))
    seat = paid_for(state, last.observer, view.seat)
    if last.counts[seat] is not None:
        seat = last.counts.index(None)
    tile, command = last.scoring, {"type": "count_for_moon", "question": last.question, "player": seat}
    count = Input("count", names.SCORING[tile], high=count_limit(state, view.box, seat, tile), quick=0)
    main, icon = Button(_("Pay out")), names.ICONS[tile]
    return Prompt(_("The payout"), names.HOW_MANY[tile], [count], main=main, icon=icon, command=command)


def last_card(view: View[State]) -> Prompt:
    text = _("Who drew the last card? That decides which round is the last.")
    buttons = [Button(_("I drew it")), Button(_("Tycho drew it"), {"by_tycho": True})]
    return Prompt(_("The deck ran out"), text, buttons=buttons, icon="card", command={"type": "deck_empty"})


def difficulty(view: View[State]) -> Prompt:
    tiles = joined(names.movement(tile) for tile in view.state.rival.six_flips)
    return Prompt(
        _("Let the app draw"),
        _("Save these six Movement tiles, and you need not turn them over again: {tiles}.", tiles=tiles),
        [Input("name", _("Name of this difficulty"), "text", _("Standard"))],
        main=Button(_("Save them")),
        icon="shuffle",
        command={"type": "save_difficulty"},
    )


SHEETS: dict[str, Callable[[View[State]], Prompt]] = {
    "deck": deck,
    "bonus-spaces": bonus_spaces,
    "end": end,
    "count": missing_count,
    "last-card": last_card,
    "difficulty": difficulty,
}
