"""Ending a turn, and the game: the final counts, the facts that missions and ties need, and the score."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule, Stale
from referee.core.fields import Seat, Serial, Text
from referee.core.language import _
from referee.core.play import Command, Event, Play, Question, Step, Steps
from referee.core.turns import check_turn
from referee.core.wording import Line, joined, labelled
from referee.games.tiny_epic_galaxies import names
from referee.games.tiny_epic_galaxies.box import NOTES, mission_cards
from referee.games.tiny_epic_galaxies.features import Action, Choice, counts, turns
from referee.games.tiny_epic_galaxies.features.rogue.turn import take_turn
from referee.games.tiny_epic_galaxies.rules.final_score import (
    FinalScore,
    final_scores,
    missing_facts,
    solo_is_over,
)
from referee.games.tiny_epic_galaxies.rules.galaxy import MissionName
from referee.games.tiny_epic_galaxies.rules.missions import Ending, MissionCard
from referee.games.tiny_epic_galaxies.state import MOST_PLAYERS, State


def ending(state: State, box: Box) -> Ending:
    cards = dict([*mission_cards(box).items(), *state.missions.items()])
    return Ending(state.players, state.rulings, cards, state.ender)


def missions_changed(state: State, box: Box) -> bool:
    """Whether the box no longer has a card as the game was scored with it."""
    return any(card != mission_cards(box)[name] for name, card in state.missions.items())


class EndTurn(Action):
    """A Rogue that the app plays then takes its turn: played out, or asking at each die."""

    type: Literal["end_turn"]
    turn: Serial
    die_by_die: bool = False

    def decide(self, play: Play[State]) -> Steps:
        state = play.state
        if state.little:
            raise BrokenRule(_("This table records no turns."), fix="table")
        check_turn(state, self.turn)
        if state.rogue:
            return take_turn(play, self.die_by_die)
        following = (state.active + 1) % len(state.players)
        play.emit(turns.TurnEnded(seat=state.active, next=following, last=state.last_turn))
        return [AskCounts()] if state.last_turn else []


class Finish(Command):
    """Go to the final counts; with `confirmed`, take them as they stand and score."""

    # It also scores a finished game again.
    after_the_end: ClassVar[bool] = True
    type: Literal["finish"]
    confirmed: bool = False

    def decide(self, play: Play[State]) -> Steps:
        if play.state.counting or (play.state.final and not self.confirmed):
            raise Stale(_("Final scoring has begun already."))
        if missions_changed(play.state, play.box):
            play.emit(MissionsReread())
        return _counts_confirmed(play) if self.confirmed else [AskCounts()]


class MissionsReread(Event):
    type: Literal["missions_reread"] = "missions_reread"

    def apply(self, state: State) -> State:
        return replace(state, missions={})

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("Scored again, with the missions as the box has them now"), kind="note")


class AskCounts(Question):
    """Are these the final counts? `no` means that the game is not over yet."""

    final_counts: ClassVar[bool] = True
    type: Literal["ask_counts"] = "ask_counts"

    class Answer(Choice):
        pass

    def answered(self, play: Play[State], answer: Answer) -> Steps | None:
        if answer.choice != "no":
            return _counts_confirmed(play)
        now = ending(play.state, play.box)
        if play.state.solo and solo_is_over(now):
            raise BrokenRule(_("This solo game has been won. Undo or correct the win, and play goes on."))
        if now.ender is None and now.at_goal and not play.state.little:
            raise BrokenRule(_("Several players have 21 VP. Say who reached them first."), fix="table")
        _resume(play)
        return None


def _counts_confirmed(play: Play[State]) -> Steps:
    if play.state.questions:
        raise BrokenRule(_("A question is still open. Answer it, and then score the game."))
    if play.state.solo and not solo_is_over(ending(play.state, play.box)):
        raise BrokenRule(_("Nobody has 21 VP, and the Rogue is not at the end of its empire track."))
    return [ScoreGame()]


def _resume(play: Play[State]) -> None:
    state = play.state
    play.emit(Resumed())
    if state.played_out and state.ender is not None:
        # No turn follows the last, so it is that one which goes on.
        play.emit(turns.TurnCorrected(first=state.first, active=(state.first - 1) % len(state.players)))
    if play.state.watching:
        turns.trigger_if_due(play)


class Resumed(Event):
    type: Literal["resumed"] = "resumed"

    def apply(self, state: State) -> State:
        # Further play would make these stale.
        players = tuple(replace(each, energy=None, culture=None, mission_met=None) for each in state.players)
        return replace(state, players=players, final=(), missions={}, played_out=False)

    def lines(self, state: State) -> Iterable[Line]:
        yield Line(_("The game goes on"), kind="announce")


class PlayerFacts(counts.Facts):
    player: Seat


class AskFacts(Question):
    """What missions and ties need. That is worked out afresh, so that it follows corrections."""

    type: Literal["ask_facts"] = "ask_facts"

    class Answer(Choice):
        """`condition` is the Equalizer's, for the box."""

        facts: Annotated[tuple[PlayerFacts, ...], Field(max_length=MOST_PLAYERS)] = ()
        ender: Seat | None = None
        condition: Text | None = None

    def answered(self, play: Play[State], answer: Answer) -> Steps:
        if answer.choice == "no" and not play.state.final:
            return [] if play.state.pad else [AskCounts()]
        asked = missing_facts(ending(play.state, play.box))
        for facts in answer.facts:
            counts.set_numbers(play, facts.player, facts.model_dump(exclude={"player"}))
        if answer.ender is not None:
            turns.trigger(play, answer.ender, late=True)
        if answer.condition:
            play.teach(NOTES, "equalizer", answer.condition)
        for fact in missing_facts(ending(play.state, play.box)):
            if fact in asked:
                raise BadInput(_("This is still needed: {fact}.", fact=names.whose(play.state, *fact)))
        return [ScoreGame()]


class ScoreGame(Step):
    type: Literal["score_game"] = "score_game"

    def carry_out(self, play: Play[State]) -> Steps | None:
        state, now = play.state, ending(play.state, play.box)
        if state.solo and not solo_is_over(now):
            _resume(play)
            return None
        if missing_facts(now):
            return None if state.asks("ask_facts") else [AskFacts()]
        held = state.missions | {
            each.mission: now.cards[each.mission] for each in state.players if each.mission
        }
        if (scores := final_scores(now), held) != (state.final, state.missions):
            play.emit(Finished(scores=scores, missions=held))
        return None


class Finished(Event):
    type: Literal["finished"] = "finished"
    scores: Annotated[tuple[FinalScore, ...], Field(min_length=2, max_length=MOST_PLAYERS)]
    missions: dict[MissionName, MissionCard] = Field(default_factory=dict)

    def apply(self, state: State) -> State:
        if len(self.scores) != len(state.players):
            raise BadInput(_("A final score needs one entry for each seat."))
        return replace(state, final=self.scores, missions=self.missions)

    def lines(self, state: State) -> Iterable[Line]:
        totals = joined(f"{names.seat(state, seat)} {score.total}" for seat, score in enumerate(self.scores))
        yield Line(labelled(_("Final score"), totals), rule="end", kind="announce")
