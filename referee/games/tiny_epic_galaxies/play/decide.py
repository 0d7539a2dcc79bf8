"""From a command to its events."""

from collections.abc import Sequence

from referee.core.box import Box
from referee.core.errors import BrokenRule
from referee.core.fields import Model, spelled_as
from referee.core.game import Mode
from referee.core.legacy import Play, at_seat
from referee.games.tiny_epic_galaxies import commands as c
from referee.games.tiny_epic_galaxies import steps as s
from referee.games.tiny_epic_galaxies.apply import apply
from referee.games.tiny_epic_galaxies.box import ROGUES, rogue_mat
from referee.games.tiny_epic_galaxies.events import Began
from referee.games.tiny_epic_galaxies.play import (
    corrections,
    finish,
    row,
    satellites,
    turns,
    upgrades,
    weapons,
)
from referee.games.tiny_epic_galaxies.state import State


def start(_: State, options: c.Setup, box: Box, mode: Mode) -> Sequence[Model]:
    mat = spelled_as(options.rogue, box.keys(ROGUES))
    began = Began(
        players=options.players,
        expansion=options.expansion,
        rulings=options.rulings,
        pad=mode == "pad",
        rogue_mat=mat,
        rogue_points=rogue_mat(box, mat).at_the_start,
    )
    return [began]


def decide(state: State, command: c.Command, box: Box) -> Sequence[Model]:
    if state.scoring and isinstance(command, c.Action | c.EndTurn):
        raise BrokenRule("Play has stopped for final scoring. The numbers can still be corrected.")
    at_seat(state.players, getattr(command, "player", 0))
    play, corrected = Play(state, box, apply), isinstance(command, c.Correction)
    _run(play, _steps_for(play, command))
    _run(play, turns.watch_the_goal(play, state, corrected))
    if state.final and corrected and play.events:
        _run(play, [s.ScoreGame()])
    return play.events


def _run(play: Play[State], steps: s.Steps) -> None:
    # Scoring is the only step that is not a question.
    play.run(steps, lambda play, _: finish.score_game(play), s.Asked)


def _steps_for(play: Play[State], command: c.Command) -> s.Steps:
    if isinstance(command, c.AtWeapon):
        weapons.check_face_up(play.state, command.left)
    match command:
        case c.Answer():
            return _answered(play, command)
        case c.EndTurn():
            return turns.end_turn(play, command.turn)
        case c.Finish():
            return finish.finish(play, command.confirmed)
        case c.Upgrade():
            return upgrades.upgrade(play, command)
        case c.Deal():
            row.deal(play, command)
        case c.Colonize():
            row.colonize(play, command)
        case c.RemovePlanet():
            row.remove(play, command)
        case c.SwapPlanet():
            row.swap(play, command)
        case c.NameWeapon():
            weapons.name(play, command)
        case c.Exploit():
            weapons.exploit(play, command)
        case c.MoveShip():
            weapons.move_ship(play, command)
        case c.Destroy():
            weapons.destroy(play, command.player, command.energy)
        case c.Correct():
            corrections.correct(play, command.player, command.counts)
        case c.CorrectSatellites():
            satellites.correct(play, command.places)
        case c.CorrectTable():
            corrections.correct_table(play, command)
    return []


def _answered(play: Play[State], answer: c.Answer) -> s.Steps:
    question, *_ = play.close(answer.question)
    match question:
        case s.AskSatellite():
            upgrades.satellite_answered(play, question.seat, answer)
        case s.AskRogue():
            upgrades.rogue_answered(play, question.level, answer)
        case s.AskCounts() if answer.choice == "no":
            finish.not_over_yet(play)
        case s.AskCounts():
            return finish.counts_confirmed(play)
        case s.AskFacts():
            return finish.facts_answered(play, answer)
    return []
