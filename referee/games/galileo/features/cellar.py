"""Inquisitors coming, moving and leaving."""

from dataclasses import replace
from typing import Literal

from referee.core.errors import BrokenRule
from referee.core.language import _
from referee.core.play import Event, without
from referee.core.wording import Line
from referee.games.galileo.features.base import Lines, Play, Seated
from referee.games.galileo.rules import cellar
from referee.games.galileo.rules.position import Inquisitor, Space
from referee.games.galileo.state import State
from referee.games.galileo.text import names, sentences


class InquisitorCame(Event, Seated):
    type: Literal["inquisitor_came"] = "inquisitor_came"
    grand: bool = False

    def apply(self, state: State) -> State:
        player = state.players[self.seat]
        figures = cellar.joined(player.cellar, Inquisitor(1, self.grand))
        state = state.without_entered(self.seat, "cellar")
        return state.with_player(self.seat, cellar=figures, fullest=max(player.fullest, len(figures)))

    def lines(self, state: State) -> Lines:
        name = state.name(self.seat)
        if self.grand:
            why = _("It counts double in interrogations, and leaves when it reaches the rightmost space.")
            yield Line(names.grand_enters(name), why, "grand-inquisitors", icon="grand")
        else:
            text = _("Put an Inquisitor on {name}’s leftmost cellar space", name=name)
            yield Line(text, kind=self.kind_of_move(state), icon="inquisitor")


def move_inquisitor(
    play: Play, seat: int, inquisitor: Inquisitor, *, all_the_way: bool = False
) -> "Persuaded":
    player = play.state.players[seat]
    if inquisitor not in player.cellar:
        message = _(
            "The app knows of no such Inquisitor on space {space} of {name}’s cellar.",
            space=inquisitor.space,
            name=player.name,
        )
        raise BrokenRule(message, fix="correct", seat=seat)
    if inquisitor not in cellar.unpersuaded(player):
        raise BrokenRule(_("That Inquisitor is fully persuaded already."), fix="correct", seat=seat)
    to = cellar.plan_of(player).rightmost if all_the_way else inquisitor.space + 1
    moved = Persuaded(seat=seat, inquisitor=inquisitor, to=to, leaves=cellar.leaves(player, inquisitor, to))
    play.emit(moved)
    return moved


class Persuaded(Event, Seated):
    type: Literal["persuaded"] = "persuaded"
    inquisitor: Inquisitor
    to: Space
    leaves: bool

    def apply(self, state: State) -> State:
        others = without(state.players[self.seat].cellar, self.inquisitor)
        figures = others if self.leaves else cellar.joined(others, replace(self.inquisitor, space=self.to))
        return state.with_player(self.seat, cellar=figures, moved=True)

    def lines(self, state: State) -> Lines:
        name = state.name(self.seat)
        places = {"name": name, "was": self.inquisitor.space, "to": self.to}
        text = _("{name}’s Inquisitor moves from space {was} to {to}", **places)
        if self.inquisitor.grand:
            text = _("{name}’s Grand Inquisitor moves from space {was} to {to}", **places)
        if self.leaves:
            text = _("{name}’s Grand Inquisitor leaves for the Bonus Board", name=name)
            yield Line(text, sentences.decision("grand_left"), "grand_left", icon="grand")
        elif state.is_rival(self.seat):
            why = _("The move that improves his interrogation most; of two equal ones, the one further left.")
            yield Line(text, why, "tycho_persuade_tie", "piece", icon="persuade")
        else:
            yield Line(text, icon="persuade")
        if state.players[self.seat].bruno and self.inquisitor.space < cellar.BRUNO_QUADRANT_SPACE < self.to:
            yield sentences.ruling("bruno_jump")
        if state.players[self.seat].bruno and self.leaves:
            yield sentences.ruling("bruno_grand")


def farewell(play: Play, seat: int) -> None:
    player = play.state.players[seat]
    if not cellar.fully_persuaded(player):
        message = _("The app knows of no fully persuaded Inquisitor in {name}’s cellar.", name=player.name)
        raise BrokenRule(message, fix="correct", seat=seat)
    play.emit(Farewelled(seat=seat))


class Farewelled(Event, Seated):
    type: Literal["farewelled"] = "farewelled"

    def apply(self, state: State) -> State:
        player = state.players[self.seat]
        return state.with_player(self.seat, cellar=without(player.cellar, cellar.fully_persuaded(player)[0]))

    def lines(self, state: State) -> Lines:
        if state.is_rival(self.seat):
            yield Line(_("A fully persuaded Inquisitor of his leaves"), kind="piece", icon="farewell")
        else:
            text = _(
                "{name}: remove a fully persuaded Inquisitor, and take a die and a Quadrant",
                name=state.name(self.seat),
            )
            yield Line(text, rule="cellar", icon="farewell")
