"""Going up the empire track, for a player and for a Rogue that the player runs."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from referee.core.box import Box
from referee.core.errors import BrokenRule, Stale, needed
from referee.core.fields import Between, Model, Seat
from referee.core.language import _
from referee.core.play import Event, Play, Question, Steps
from referee.core.prompts import Button, Input, Prompt
from referee.core.wording import Line, labelled
from referee.games.tiny_epic_galaxies import box
from referee.games.tiny_epic_galaxies.features import Action, satellites
from referee.games.tiny_epic_galaxies.features.pieces import check_solo
from referee.games.tiny_epic_galaxies.rules import empire
from referee.games.tiny_epic_galaxies.rules.empire import LEVELS, RogueLevel, RoguePoints
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names


def next_level(state: State, seat: int) -> int:
    if state.players[seat].level >= state.top_level(seat):
        raise BrokenRule(_("That is past the top of the empire track."), fix="correct", seat=seat)
    return state.players[seat].level + 1


class Upgrade(Action):
    """Go up one empire level, at the printed price unless another is given. `level` is the new one.

    Without `ask_planet`, nobody is asked where its satellite goes.
    """

    type: Literal["upgrade"]
    player: Seat
    level: RogueLevel | None = None
    price: empire.Price | None = None
    ask_planet: bool = True

    def decide(self, play: Play[State]) -> Steps | None:
        state, seat, player = play.state, self.player, play.state.players[self.player]
        if self.level not in (None, player.level + 1) or (state.is_rival(seat) and state.asks("ask_rogue")):
            raise Stale(_("That upgrade has been recorded already."))
        if state.rogue and state.is_rival(seat):
            raise BrokenRule(_("The Rogue rises by itself. Correct its level instead."), fix="rogue")
        level = next_level(state, seat)
        if state.is_rival(seat):
            if not (question := AskRogue(level=level)).known(state, play.box):
                return [question]
            _rogue_reaches(play, level)
            return None
        price = LEVELS[level].price if self.price is None else self.price
        launches = state.expansion and level in box.satellite_levels(play.box)
        play.emit(Upgraded(seat=seat, level=level, price=price, launches=launches))
        if self.ask_planet:
            return [satellites.AskSatellite(seat=seat)] if satellites.unasked(play, seat) > 0 else None
        satellites.follow_level(play, seat)
        return None


class Upgraded(Event):
    """`launches`: the new level has a satellite."""

    type: Literal["upgraded"] = "upgraded"
    seat: Seat
    level: empire.Level
    price: empire.Price
    launches: bool = False

    def apply(self, state: State) -> State:
        return state.with_player(self.seat, level=self.level)

    def lines(self, state: State) -> Iterable[Line]:
        new, who = LEVELS[self.level], state.name(self.seat)
        text = _(
            "{name}: pay {price} energy or {price} culture, and go up to level {level}",
            name=who,
            price=self.price,
            level=self.level,
        )
        why = _("The printed price is {price}, all energy or all culture.", price=new.price)
        yield Line(text, why, "empire", icon="empire")
        if new.ships > LEVELS[max(1, self.level - 1)].ships:
            yield Line(
                _("Take a ship from your ship track. You now have {n} ships", n=new.ships), icon="spaceship"
            )
        else:
            yield Line(_("Your empire now has {n} dice", n=new.dice), icon="die")
        if self.launches:
            text = _("Put a satellite from your dice track on a planet in the row")
            why = _("Whoever colonizes that planet acquires the satellite.")
            yield Line(text, why, "satellites", box=("satellites", "levels"), icon="satellite")


class AskRogue(Question):
    """What does the Rogue's mat show at the level that it has just reached? `no` skips it."""

    type: Literal["ask_rogue"] = "ask_rogue"
    level: Annotated[int, Between(2, empire.MOST_ROGUE_LEVELS)]

    class Answer(Model):
        choice: Literal["yes", "no", "track_ended"] = "yes"
        points: RoguePoints | None = None

    def answered(self, play: Play[State], answer: Answer) -> None:
        if answer.choice == "no":
            return _rogue_reaches(play, self.level, skipped=True)
        mat = box.rogue_track(play.box, play.state.rogue_mat)
        if answer.choice == "track_ended":
            mat = mat.model_copy(update={"end": self.level})
        else:
            mat = mat.with_points(self.level, needed(answer.points, "points"))
        if mat != play.box.get(box.ROGUES, play.state.rogue_mat):
            play.teach(box.ROGUES, play.state.rogue_mat, mat)
        return _rogue_reaches(play, self.level)

    def prompt(self, state: State, owned: Box) -> Prompt:
        now = state.players[ROGUE].empire_points
        return Prompt(
            names.ROGUE,
            _("How many VP does the Rogue’s mat show at level {level}?", level=self.level),
            [Input("points", names.NUMBERS["rogue_points"], high=empire.MOST_ROGUE_POINTS, quick=now)],
            [
                Button(_("It has no such level"), {"choice": "track_ended"}, note=_("The Rogue wins")),
                Button(_("Skip"), {"choice": "no"}),
            ],
            Button(_("Save")),
            "empire",
        )

    def known(self, state: State, owned: Box) -> dict[str, Any] | None:
        mat = box.rogue_track(owned, state.rogue_mat)
        if mat.end == self.level:
            return {"choice": "track_ended"}
        return None if mat.at(self.level) is None else {"points": mat.at(self.level)}


def _rogue_reaches(play: Play[State], level: int, skipped: bool = False) -> None:
    mat = box.RogueTrack() if skipped else box.rogue_track(play.box, play.state.rogue_mat)
    points = mat.at(level)
    worth = play.state.players[ROGUE].empire_points if points is None else points
    play.emit(
        RogueUpgraded(level=level, points=worth, track_ended=mat.end == level, known=points is not None)
    )


class RogueUpgraded(Event):
    """Unless `known`, its mat's VP at this level were not given, and `points` are those that it had."""

    type: Literal["rogue_upgraded"] = "rogue_upgraded"
    level: RogueLevel
    points: RoguePoints
    track_ended: bool
    known: bool = True

    def apply(self, state: State) -> State:
        check_solo(state)
        return state.with_player(
            ROGUE, level=self.level, rogue_points=self.points, track_ended=self.track_ended
        )

    def lines(self, state: State) -> Iterable[Line]:
        text = _("The Rogue rises to level {level}", level=self.level)
        if self.track_ended:
            yield Line(text, str(names.TRACK_ENDED), "solo", "announce", icon="empire")
        elif self.known:
            yield Line(labelled(text, names.vp(self.points)), rule="solo", icon="empire")
        else:
            yield Line(text, _("Its VP there are not known, so it keeps those that it had."), "solo")
