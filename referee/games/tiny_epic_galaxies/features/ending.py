"""The final counts, and the facts that missions and ties need after them."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.ending import AskFinalCounts
from referee.core.errors import BadInput
from referee.core.fields import Seat, Text
from referee.core.language import _
from referee.core.play import Play, Question, Steps, YesNo
from referee.games.tiny_epic_galaxies.box import NOTES, mission_cards
from referee.games.tiny_epic_galaxies.features import corrections, turns
from referee.games.tiny_epic_galaxies.rules.final_score import missing_facts
from referee.games.tiny_epic_galaxies.rules.missions import Ending
from referee.games.tiny_epic_galaxies.state import MOST_PLAYERS, State
from referee.games.tiny_epic_galaxies.text import names


def ending(state: State, box: Box) -> Ending:
    return Ending(state.players, state.rulings, mission_cards(box), state.ender)


class AskCounts(AskFinalCounts):
    type: Literal["ask_counts"] = "ask_counts"  # type: ignore[assignment]


class PlayerFacts(corrections.Facts):
    player: Seat


class AskFacts(Question):
    """Asks what missions and ties need. That is worked out afresh, so that it follows corrections."""

    type: Literal["ask_facts"] = "ask_facts"

    class Answer(YesNo):
        """`no` goes back to the counts. `condition` is the Equalizer's, for the box."""

        facts: Annotated[tuple[PlayerFacts, ...], Field(max_length=MOST_PLAYERS)] = ()
        ender: Seat | None = None
        condition: Text | None = None

    def ends_chain(self, answer: Answer) -> bool:
        return answer.choice == "no"

    def answered(self, play: Play[State], answer: Answer) -> Steps | None:
        if answer.choice == "no":
            return None if play.state.pad or play.state.final else [AskCounts()]
        box = play.game.scoring.values(play.state, play.box)
        asked = missing_facts(ending(play.state, box))
        for facts in answer.facts:
            corrections.set_numbers(play, facts.player, facts.model_dump(exclude={"player"}))
        if answer.ender is not None:
            turns.trigger(play, answer.ender, late=True)
        if answer.condition:
            play.teach(NOTES, "equalizer", answer.condition)
        for fact in missing_facts(ending(play.state, box)):
            if fact in asked:
                raise BadInput(_("This is still needed: {fact}.", fact=names.whose(play.state, *fact)))
        return None
