"""Beginning to record every turn in mid-game: the app asks for what it has missed."""

from typing import Literal

from referee.core import record
from referee.core.box import Box
from referee.core.errors import BadInput
from referee.core.fields import Model, Seat
from referee.core.language import _
from referee.core.play import Question, Steps, YesNo, at_seat
from referee.core.prompts import Button, Input, Prompt
from referee.core.turns import correct_turn
from referee.games.galileo.features.base import Play, Seated
from referee.games.galileo.features.counts import Counts, correct_counts
from referee.games.galileo.features.deck import CheckDeck, DeckCounted, Drawn
from referee.games.galileo.state import State


class SetRecord(record.SetRecord):
    def catch_up(self, play: Play) -> Steps:
        state = play.state
        if play.before.follows_turns or not (numbers := numbers_to_ask(state)):
            return []
        return numbers if state.last_round else [*numbers, AskDeck()]


def numbers_to_ask(state: State) -> Steps:
    return [AskNumbers(seat=seat) for seat in state.stale if state.follows_turns and not state.pad]


class AskNumbers(Question, Seated):
    """Asks for a player's numbers, which are kept up from then on. The score must be among them."""

    type: Literal["ask_numbers"] = "ask_numbers"

    class Answer(YesNo):
        counts: Counts | None = None

    def answered(self, play: Play, answer: Answer) -> None:
        correct_counts(play, self.seat, answer.counts or Counts())
        if not play.state.knows(self.seat, "score"):
            raise BadInput(_("Enter the score that the track shows."), field="counts.score")
        play.emit(record.Counted(seat=self.seat))

    def overtaken(self, play: Play) -> Steps | None:
        return None if self in numbers_to_ask(play.state) else []


class AskDeck(Question):
    """Asks how many cards the deck holds, and in a group whose turn it is."""

    type: Literal["ask_deck"] = "ask_deck"

    class Answer(Model):
        cards_left: Drawn
        active: Seat | None = None

    def answered(self, play: Play, answer: Answer) -> Steps:
        state = play.state
        if answer.cards_left > state.deck_size:
            cause = _("The deck holds only {n} cards after the opening six.", n=state.deck_size)
            raise BadInput(cause, field="cards_left")
        if answer.active is not None:
            correct_turn(play, active=at_seat(state.people, answer.active, "active"))
        play.emit(DeckCounted(drawn=state.deck_size - answer.cards_left))
        return [CheckDeck()]

    def overtaken(self, play: Play) -> Steps | None:
        return None if play.state.follows_turns and not play.state.last_round else []

    def prompt(self, state: State, box: Box) -> Prompt:
        note = _("Do not count the Dividing tiles.") if state.luna else ""
        inputs = [Input("cards_left", _("Cards in the deck"), note=note, high=state.deck_size)]
        if not state.tycho:
            seats = {seat: state.name(seat) for seat in state.people}
            inputs.append(Input("active", _("Whose turn is it?"), "choice", state.active, options=seats))
        text = _("Count the cards that are left in the deck.")
        return Prompt(_("The deck"), text, inputs, main=Button(_("Play on")), icon="card")
