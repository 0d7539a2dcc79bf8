"""Clean-up: the interrogation, and then the objectives."""

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule, needed
from referee.core.legacy import Play
from referee.games.galileo import box as boxed
from referee.games.galileo import events as e
from referee.games.galileo import steps as s
from referee.games.galileo.commands import Answer
from referee.games.galileo.counts import Counts
from referee.games.galileo.play.corrections import correct_counts
from referee.games.galileo.rules import cellar, objectives
from referee.games.galileo.rules.objectives import Need, Objective
from referee.games.galileo.state import State
from referee.games.galileo.steps import Steps
from referee.games.galileo.text import names


def clean_up(state: State, seat: int) -> Steps:
    due: Steps = [s.AskCellar(seat=seat, due=True)] if state.players[seat].moved else []
    return [*due, s.ProposeObjectives(seat=seat)]


def interrogate(play: Play[State], seat: int, counts: Counts | None = None) -> Steps:
    """`counts` puts the cellar or the Tribunal token right first."""
    if counts:
        correct_counts(play, seat, counts)
    player = play.state.players[seat]
    outcome = cellar.interrogate(player, play.state.rulings)
    play.emit(
        e.Interrogated(
            seat=seat,
            cellar=player.cellar,
            values=tuple(map(cellar.plan_of(player).value, player.cellar)),
            was=player.reputation,
            reputation=outcome.reputation,
            points=outcome.points,
        )
    )
    return []


def cellar_answered(play: Play[State], seat: int, answer: Answer) -> Steps:
    if answer.choice == "no":
        play.emit(e.InterrogationSkipped(seat=seat))
        return []
    return interrogate(play, seat, answer.counts)


def progress(state: State, box: Box, seat: int, objective: Objective) -> tuple[Need, ...]:
    player = state.players[seat]
    return objectives.needs(
        objective,
        player,
        moons=player.moons,
        fullest=player.fullest,
        top_row=boxed.top_row(box),
        rulings=state.rulings,
    )


def seem_met(state: State, box: Box, seat: int) -> list[Objective]:
    player = state.players[seat]
    unclaimed = {
        each: progress(state, box, seat, each) for each in state.objectives if each not in player.claimed
    }
    return [
        objective
        for objective, needs in unclaimed.items()
        if objectives.is_met(needs) and player.passed.get(objective) != _counts(needs)
    ]


def holders(state: State, objective: Objective) -> list[str]:
    return [player.name for player in state.players if objective in player.claimed]


def propose_objectives(play: Play[State], seat: int) -> Steps:
    return [s.AskObjective(seat=seat, objective=each) for each in seem_met(play.state, play.box, seat)]


def claim(
    play: Play[State], seat: int, objective: Objective, place: e.Place | None, icons: bool = False
) -> Steps:
    state = play.state
    if objective not in state.objectives:
        raise BrokenRule(f"“{names.OBJECTIVES[objective]}” is no objective in this game.", fix="layout")
    if icons and objective != "moon":
        raise BadInput("icons: only the Moon objective offers them.", field="icons")
    if icons and state.is_tycho(seat):
        raise BrokenRule("icons: Tycho always takes the Moon objective’s VP.", field="icons")
    earlier = [other for other, player in enumerate(state.players) if objective in player.claimed]
    if place == "first" and earlier and seat not in earlier and objective != "moon":
        message = f"{state.players[earlier[0]].name} was first to this objective, so it now gives less."
        raise BrokenRule(message, fix="correct", seat=earlier[0])
    place = place or ("later" if earlier else "first")
    points = 0 if place == "already" or icons else objectives.objective_points(objective, place == "first")
    play.emit(e.Claimed(seat=seat, objective=objective, place=place, points=points))
    if icons:
        return [s.Gain(seat=seat, kind="objective", amount=objectives.MOON_ICONS, source="objectives")]
    return []


def objective_answered(play: Play[State], question: s.AskObjective, answer: Answer) -> Steps:
    seat, objective = question.seat, question.objective
    choice = needed(answer.choice, "choice")
    if choice == "no":
        counts = _counts(progress(play.state, play.box, seat, objective))
        play.emit(e.ObjectivePassed(seat=seat, objective=objective, counts=counts))
        return []
    if choice == "first" or choice == "later" or choice == "already":
        return claim(play, seat, objective, choice)
    return claim(play, seat, objective, None, icons=choice == "icons")


def _counts(needs: tuple[Need, ...]) -> tuple[int, ...]:
    return tuple(need.have for need in needs)
