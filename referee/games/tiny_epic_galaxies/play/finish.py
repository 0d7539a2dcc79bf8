"""Ending the game: the final counts, the facts that missions and ties need, and the score."""

from referee.core.box import Box
from referee.core.errors import BadInput, BrokenRule, Stale
from referee.core.legacy import Play
from referee.games.tiny_epic_galaxies import events as e
from referee.games.tiny_epic_galaxies.box import MISSIONS, NOTES
from referee.games.tiny_epic_galaxies.commands import Answer
from referee.games.tiny_epic_galaxies.play import corrections, turns
from referee.games.tiny_epic_galaxies.rules.final_score import (
    ROGUE,
    final_scores,
    missing_facts,
    solo_is_over,
)
from referee.games.tiny_epic_galaxies.rules.galaxy import GOAL
from referee.games.tiny_epic_galaxies.rules.missions import Ending
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.steps import AskCounts, AskFacts, ScoreGame, Steps
from referee.games.tiny_epic_galaxies.text import names


def ending(state: State, box: Box) -> Ending:
    cards = dict([*box.known(MISSIONS).items(), *state.missions.items()])
    return Ending(state.players, state.rulings, cards, state.ender)


def missions_changed(state: State, box: Box) -> bool:
    """Whether the box no longer has a card as the game was scored with it."""
    return any(card != box.value(MISSIONS, name) for name, card in state.missions.items())


def finish(play: Play[State], confirmed: bool) -> Steps:
    state = play.state
    if state.waiting_for(AskCounts, AskFacts) or (state.final and not confirmed):
        raise Stale("Final scoring has begun already.")
    if missions_changed(state, play.box):
        play.emit(e.Plain(type="missions_reread"))
    return counts_confirmed(play) if confirmed else [AskCounts()]


def counts_confirmed(play: Play[State]) -> Steps:
    if play.state.questions:
        raise BrokenRule("A question is still open. Answer it, and then score the game.")
    if play.state.solo and not solo_is_over(ending(play.state, play.box)):
        raise BrokenRule(f"Nobody has {GOAL} VP, and the Rogue is not at the end of its empire track.")
    return [ScoreGame()]


def not_over_yet(play: Play[State]) -> None:
    state, now = play.state, ending(play.state, play.box)
    if state.solo and solo_is_over(now):
        ran_out = state.players[ROGUE].track_ended
        why = "The Rogue is at the end of its empire track" if ran_out else f"{GOAL} VP have been reached"
        raise BrokenRule(f"{why}, which ends a solo game. Undo that or correct it, and play goes on.")
    if now.ender is None and now.at_goal:
        raise BrokenRule(f"Several players have {GOAL} VP. Say who reached them first.", fix="table")
    _resume(play)


def _resume(play: Play[State]) -> None:
    state = play.state
    play.emit(e.Plain(type="resumed"))
    if state.played_out and state.ender is not None:
        # No turn follows the last, so it is that one which goes on.
        play.emit(e.TurnCorrected(first=state.first, active=(state.first - 1) % len(state.players)))
    if not play.state.scoring:
        turns.trigger_if_due(play)


def facts_answered(play: Play[State], answer: Answer) -> Steps:
    if answer.choice == "no" and not play.state.final:
        return [] if play.state.pad else [AskCounts()]
    asked = missing_facts(ending(play.state, play.box))
    for facts in answer.facts:
        corrections.set_numbers(play, facts.player, facts.model_dump(exclude={"player"}))
    if answer.ender is not None:
        turns.trigger(play, answer.ender, "ender", late=True)
    if answer.condition:
        play.teach(NOTES, "equalizer", answer.condition)
    for fact in missing_facts(ending(play.state, play.box)):
        if fact in asked:
            raise BadInput(f"This is still needed: {names.fact(fact, play.state.players)}.")
    return [ScoreGame()]


def score_game(play: Play[State]) -> Steps:
    now = ending(play.state, play.box)
    if play.state.solo and not solo_is_over(now):
        _resume(play)
    elif missing_facts(now):
        return [] if play.state.waiting_for(AskFacts) else [AskFacts()]
    else:
        held = {player.mission: now.cards[player.mission] for player in play.state.players if player.mission}
        held = play.state.missions | held
        if (scores := final_scores(now), held) != (play.state.final, play.state.missions):
            play.emit(e.Finished(scores=scores, missions=held))
    return []
