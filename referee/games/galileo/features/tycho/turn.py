"""His turn as a whole, and its steps 3 and 4. The app keeps all his counts, so none is confirmed."""

from typing import Literal

from referee.core.box import Box
from referee.core.fields import Model, Score
from referee.core.language import _
from referee.core.play import Question, Step, Steps
from referee.core.prompts import Button, Prompt
from referee.core.wording import Line, signed
from referee.games.galileo.features.base import Lines, Notice, Play, SoloOnly
from referee.games.galileo.features.interrogation import interrogate
from referee.games.galileo.features.objectives import claim, holders, seem_met
from referee.games.galileo.features.tycho.rows import FaceId
from referee.games.galileo.rules.objectives import Objective, objective_points
from referee.games.galileo.state import PLAYER, TYCHO, State
from referee.games.galileo.text import names


class TychoInterrogated(Step, SoloOnly):
    type: Literal["tycho_interrogated"] = "tycho_interrogated"

    def carry_out(self, play: Play) -> None:
        if play.state.players[TYCHO].moved:
            interrogate(play, TYCHO)


class TychoEnds(Step, SoloOnly):
    """His objectives, and then the sum of his turn."""

    type: Literal["tycho_ends"] = "tycho_ends"

    def carry_out(self, play: Play) -> Steps:
        for objective in seem_met(play.state, play.box, TYCHO):
            if _first_in_doubt(play.state, objective):
                return [AskFirst(objective=objective), self]
            claim(play, TYCHO, objective)
        tycho, score = play.state.rival, play.state.players[TYCHO].score
        play.emit(TychoFinished(face_id=tycho.face, points=score - tycho.score_before_turn))
        return []


def _first_in_doubt(state: State, objective: Objective) -> bool:
    """Whether the player may have been first without telling. The Moon objective pays everyone alike."""
    return state.tycho_alone and objective != "moon" and not holders(state, objective)


class AskFirst(Question, SoloOnly):
    """Did the player have this objective already?"""

    type: Literal["ask_first"] = "ask_first"
    objective: Objective

    class Answer(Model):
        choice: Literal["yes", "no"]

    def answered(self, play: Play, answer: Answer) -> None:
        if answer.choice == "yes":
            claim(play, PLAYER, self.objective, "already")
        claim(play, TYCHO, self.objective)

    def prompt(self, state: State, box: Box) -> Prompt:
        def answer(label: str, choice: str) -> Button:
            points = objective_points(self.objective, first=choice == "no")
            return Button(label, {"choice": choice}, note=_("Tycho gets {points} VP", points=points))

        text = _(
            "Tycho meets the objective “{objective}”. Did you meet it before him?",
            objective=names.OBJECTIVES[self.objective],
        )
        buttons = [answer(_("Yes, I was first"), "yes"), answer(_("No, he is first"), "no")]
        return Prompt("Tycho", text, buttons=buttons, icon="tycho", rule="objectives")

    def overtaken(self, play: Play) -> Steps | None:
        met = self.objective in seem_met(play.state, play.box, TYCHO)
        return None if met and not holders(play.state, self.objective) else []


class TychoFinished(Notice, SoloOnly):
    type: Literal["tycho_finished"] = "tycho_finished"
    face_id: FaceId
    points: Score

    def lines(self, state: State) -> Lines:
        places = {"points": signed(self.points), "face": self.face_id}
        if state.rival.practice and self.face_id != "6A":
            yield Line(_("Tycho {points}, on practice tile {face}", **places), kind="announce")
        else:
            yield Line(_("Tycho {points}, on tile {face}", **places), kind="announce")
