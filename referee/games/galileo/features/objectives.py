"""Objectives: proposed in clean-up when the counts seem to meet them, or claimed by hand."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule
from referee.core.fields import Model, Score, Seat
from referee.core.language import _
from referee.core.play import Command, Event, Question, Step, Steps, without
from referee.core.wording import Line
from referee.games.galileo.box import top_row
from referee.games.galileo.features.base import Amount, Lines, Play, Seated, SoloOnly, open_question
from referee.games.galileo.features.rewards import Gain
from referee.games.galileo.rules import objectives
from referee.games.galileo.rules.objectives import FIRST_POINTS, LATER_POINTS, Need, Objective
from referee.games.galileo.state import TYCHO, State
from referee.games.galileo.text import names, sentences

Place = Literal["first", "later", "already"]


def progress(state: State, box: Box, seat: int, objective: Objective) -> tuple[Need, ...]:
    player = state.players[seat]
    return objectives.needs(
        objective,
        player,
        moons=player.moons,
        fullest=player.fullest,
        top_row=top_row(box),
        rulings=state.rulings,
    )


def seem_met(state: State, box: Box, seat: int) -> list[Objective]:
    player = state.players[seat]
    return [
        each
        for each in state.objectives
        if each not in player.claimed
        and objectives.is_met(needs := progress(state, box, seat, each))
        and player.passed.get(each) != tuple(need.have for need in needs)
    ]


def holders(state: State, objective: Objective) -> list[int]:
    return [seat for seat, player in enumerate(state.players) if objective in player.claimed]


class ProposeObjectives(Step, Seated):
    type: Literal["propose_objectives"] = "propose_objectives"

    def carry_out(self, play: Play) -> Steps:
        met = seem_met(play.state, play.box, self.seat)
        return [AskObjective(seat=self.seat, objective=each) for each in met]


class AskObjective(Question, Seated):
    type: Literal["ask_objective"] = "ask_objective"
    objective: Objective

    class Answer(Model):
        choice: Literal["yes", "no", "icons", Place]

    def answered(self, play: Play, answer: Answer) -> Steps:
        seat, objective = self.seat, self.objective
        match answer.choice:
            case "no":
                counts = tuple(need.have for need in progress(play.state, play.box, seat, objective))
                play.emit(ObjectivePassed(seat=seat, objective=objective, counts=counts))
                return []
            case "yes" | "icons":
                return claim(play, seat, objective, icons=answer.choice == "icons")
            case place:
                return claim(play, seat, objective, place)

    def overtaken(self, play: Play) -> Steps | None:
        return None if self.objective in seem_met(play.state, play.box, self.seat) else []


class ObjectivePassed(Event, Seated):
    type: Literal["objective_passed"] = "objective_passed"
    objective: Objective
    counts: Annotated[tuple[Amount, ...], Field(max_length=3)]

    def apply(self, state: State) -> State:
        return state.with_player(
            self.seat, passed=state.players[self.seat].passed | {self.objective: self.counts}
        )

    def lines(self, state: State) -> Lines:
        name, objective = state.name(self.seat), names.OBJECTIVES[self.objective]
        yield Line(_("{name} has not met “{objective}” yet", name=name, objective=objective), kind="note")


class Claim(Command):
    """Claim an objective: without `place`, as the first unless someone has it. `icons` is for the Moon's."""

    type: Literal["claim"]
    player: Seat
    objective: Objective
    place: Place | None = None
    icons: bool = False

    def decide(self, play: Play) -> Steps:
        if asked := open_question(play.state, AskObjective, seat=self.player, objective=self.objective):
            answer = AskObjective.Answer(choice="icons" if self.icons else self.place or "yes")
            return play.answer(asked, answer)
        return claim(play, self.player, self.objective, self.place, self.icons)


def claim(
    play: Play, seat: int, objective: Objective, place: Place | None = None, icons: bool = False
) -> Steps:
    state, earlier = play.state, holders(play.state, objective)
    if objective not in state.objectives:
        raise BrokenRule(names.no_objective(objective), fix="layout")
    if icons and objective != "moon":
        raise BadInput(_("Only the Moon objective offers icons."), field="icons")
    if icons and state.is_rival(seat):
        raise BrokenRule(_("Tycho always takes the Moon objective’s VP."), field="icons")
    if place == "first" and seat != TYCHO and state.tycho and objective in state.tycho.first_to:
        play.emit(TychoWasLater(objective=objective))
    elif place == "first" and earlier and seat not in earlier and objective != "moon":
        message = _("{name} was first to this objective, so it now gives less.", name=state.name(earlier[0]))
        raise BrokenRule(message, fix="correct", seat=earlier[0])
    place = place or ("later" if earlier else "first")
    points = 0 if place == "already" or icons else objectives.objective_points(objective, place == "first")
    play.emit(Claimed(seat=seat, objective=objective, place=place, points=points))
    reward = Gain(seat=seat, kind="objective", amount=objectives.MOON_ICONS, source="objectives")
    return [reward] if icons else []


class TychoWasLater(Event, SoloOnly):
    """The player says late that they were first, so he keeps only the VP of those who come later."""

    type: Literal["tycho_was_later"] = "tycho_was_later"
    objective: Objective

    def apply(self, state: State) -> State:
        state = state.with_tycho(first_to=without(state.rival.first_to, self.objective))
        return state.scored(TYCHO, LATER_POINTS - FIRST_POINTS, "objectives", out_of_turn=True)

    def lines(self, state: State) -> Lines:
        text = _(
            "You were first, so Tycho scores {later} VP for that objective, not {first}",
            later=LATER_POINTS,
            first=FIRST_POINTS,
        )
        yield Line(text, rule="objectives", icon="flag")


class Claimed(Event, Seated):
    type: Literal["claimed"] = "claimed"
    objective: Objective
    place: Place
    points: Score

    def apply(self, state: State) -> State:
        player = state.players[self.seat]
        claimed = (*player.claimed, self.objective)
        # The count may have been corrected by hand already, with this token in it.
        placed = max(player.achievements + (0 if self.place == "already" else 1), len(claimed))
        tokens = min(placed, state.achievement_tokens)
        if state.is_rival(self.seat) and self.points == FIRST_POINTS:
            state = state.with_tycho(first_to=(*state.rival.first_to, self.objective))
        return state.scored(self.seat, self.points, "objectives", claimed=claimed, achievements=tokens)

    def lines(self, state: State) -> Lines:
        name, objective = state.name(self.seat), names.OBJECTIVES[self.objective]
        who, moon = names.gain(name, self.points) if self.points else name, self.objective == "moon"
        if self.place == "already":
            yield Line(
                _("{name} has scored “{objective}” already", name=name, objective=objective), kind="note"
            )
        elif state.is_rival(self.seat):
            why = _("He gains {points} VP, and takes no Farewell.", points=self.points)
            text = _("Put his token on the objective “{objective}”", objective=objective)
            yield Line(text, why, "tycho_moon" if moon else "objectives", icon="flag")
            yield Line(who, kind="note")
        elif moon:
            text = _("{name}: put an Achievement token on the Moon Achievement tile", name=name)
            yield Line(text, sentences.decision("moon_objective"), "moon_objective", icon="flag")
        else:
            text = _(
                "{name}: put an Achievement token on “{objective}”. You may take a Farewell",
                name=name,
                objective=objective,
            )
            yield Line(
                text, _("The first to meet it gains 7 VP, and the others 3."), "objectives", icon="flag"
            )
        if self.points and not state.is_rival(self.seat):
            yield Line(names.scores(name, self.points), icon="star")
        if self.objective in ("major_objects", "observer") and state.players[self.seat].moons:
            yield sentences.ruling("moon_is_major_object", state.rulings)
