"""Steps 3 and 4 of his turn. The app keeps all his counts, so nothing here is proposed or confirmed."""

from referee.core.legacy import Play
from referee.games.galileo.events import TychoFinished
from referee.games.galileo.play import clean_up
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.steps import Steps


def interrogation(play: Play[State]) -> Steps:
    return clean_up.interrogate(play, TYCHO) if play.state.players[TYCHO].moved else []


def end(play: Play[State]) -> Steps:
    for objective in clean_up.seem_met(play.state, play.box, TYCHO):
        clean_up.claim(play, TYCHO, objective, None)
    tycho = play.state.rival
    points = play.state.players[TYCHO].score - tycho.score_before_turn
    play.emit(TychoFinished(face_id=tycho.face, points=points))
    return []
