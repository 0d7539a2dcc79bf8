"""Observing, spotting, upgrading, lecturing, writing and scoring, whether by an action or as a reward."""

from typing import Annotated, Any, ClassVar, Literal

from referee.core.errors import BrokenRule
from referee.core.fields import Between, Points, Score, Seat
from referee.core.language import _, ngettext
from referee.core.play import Command, Event, Steps, with_item
from referee.core.wording import Line
from referee.games.galileo import box
from referee.games.galileo.features.base import Action, Amount, Lines, Play, Seated
from referee.games.galileo.features.cellar import InquisitorCame, farewell
from referee.games.galileo.features.deck import draw_card
from referee.games.galileo.rules.parts import PrintedPoints
from referee.games.galileo.rules.position import BookSpaces, ScaleRow, Subject
from referee.games.galileo.state import Source, State
from referee.games.galileo.text import names

Count = Literal["upgrades", "comets", "constellations", "major_objects", "cards", "book"]
_SOURCES: dict[str, Source] = {"major_objects": "major_objects", "constellations": "constellations"}
_RULES = {"moon": "moon", "bonus_board": "bonus-board", "bruno": "cellar", "objectives": "objectives"}


class MajorObject(Action):
    """Observe a Major Object. The card that refills its space is counted off the deck."""

    type: Literal["major_object"]
    points: PrintedPoints = 0
    inquisitor: bool = False

    def act(self, play: Play) -> Steps:
        steps = gain_one(play, self.player, "major_objects", self.points)
        if self.inquisitor:
            play.emit(InquisitorCame(seat=self.player))
        return steps


class Constellation(Action):
    type: Literal["constellation"]
    points: PrintedPoints = 0

    def act(self, play: Play) -> Steps:
        return gain_one(play, self.player, "constellations", self.points)


class Simple(Action):
    """Take the deck's top card, spot a comet, upgrade a tile, gain an Inquisitor, or bid one Farewell."""

    type: Literal["take_card", "comet", "upgrade", "inquisitor", "farewell"]

    def act(self, play: Play) -> Steps | None:
        counts: dict[str, Count] = {"take_card": "cards", "comet": "comets", "upgrade": "upgrades"}
        if self.type == "inquisitor":
            play.emit(InquisitorCame(seat=self.player))
        elif self.type == "farewell":
            farewell(play, self.player)
        return gain_one(play, self.player, counts[self.type]) if self.type in counts else None


class Write(Action):
    """Write. `book` is the space that the leftmost Book token has reached."""

    type: Literal["write"]
    book: BookSpaces

    def act(self, play: Play) -> None:
        play.emit(Gained(seat=self.player, count="book", to=self.book))


def gain_one(play: Play, seat: int, count: Count, points: int = 0) -> Steps:
    """Raises a count by one. A card for the library, Major Object or not, also takes one from the deck."""
    card = count in ("major_objects", "cards")
    to = getattr(play.state.players[seat], count) + 1
    play.emit(
        Gained(seat=seat, count=count, to=to, points=points, from_box=card and not play.state.cards_left)
    )
    return draw_card(play) if card else []


class Gained(Event, Seated):
    """One of a player's counts rose `to` a number, perhaps with points. `from_box`: the deck was empty."""

    type: Literal["gained"] = "gained"
    count: Count
    to: Amount
    points: Score = 0
    from_box: bool = False

    def apply(self, state: State) -> State:
        counts: dict[str, Any] = {self.count: self.to}
        if self.count == "comets" and state.is_rival(self.seat):
            state = state.with_tycho(spotted=(1, *state.rival.spotted))
        return state.scored(self.seat, self.points, _SOURCES.get(self.count, "recorded"), **counts)

    def lines(self, state: State) -> Lines:
        if state.is_rival(self.seat):
            yield self._for_tycho()
            return
        name = state.name(self.seat)
        text = self._total(name)
        why = str(names.STEPS.get(self.count, ""))
        if self.points and self.count == "major_objects":
            why = text
            text = _(
                "{name}: score {points} VP, put the card in your library, and refill its space",
                name=name,
                points=self.points,
            )
        elif self.points:
            text = _("{statement}, and scores {points} VP", statement=text, points=self.points)
        yield Line(text, why, icon=names.ICONS[self.count])
        if self.from_box:
            yield Line(_("Refill gaps with random Tier III cards from the box."), rule="end", icon="card")

    def _total(self, name: str) -> str:
        n = self.to
        return {
            "upgrades": ngettext(
                "{name} has {n} upgraded tile", "{name} has {n} upgraded tiles", n, name=name
            ),
            "comets": ngettext("{name} has spotted {n} comet", "{name} has spotted {n} comets", n, name=name),
            "constellations": ngettext(
                "{name} has {n} constellation", "{name} has {n} constellations", n, name=name
            ),
            "major_objects": ngettext(
                "{name} has {n} Major Object", "{name} has {n} Major Objects", n, name=name
            ),
            "cards": _("{name}: put the deck’s top card in your library", name=name),
            "book": _("{name}’s leftmost Book token is on space {n}", name=name, n=n),
        }[self.count]

    def _for_tycho(self) -> Line:
        icon, points = names.ICONS[self.count], self.points
        best = _("Of two that are worth the same, he takes the leftmost. He gains its VP and nothing else.")
        match self.count:
            case "major_objects":
                text = _("Give Tycho the Major Object worth {points} VP, and refill its space", points=points)
                if self.from_box:
                    text = _(
                        "Give Tycho the Major Object worth {points} VP, and refill its space from the box",
                        points=points,
                    )
                return Line(text, best, "tycho_card_tie", icon=icon)
            case "constellations":
                text = _("Put his token on the free constellation worth {points} VP", points=points)
                return Line(text, best, "tycho-effects", icon=icon)
            case "cards" if self.from_box:
                return Line(_("He takes a card from the box"), rule="tycho_cannot", kind="piece", icon=icon)
            case "cards":
                return Line(_("Give him the deck’s top card"), rule="tycho-effects", icon=icon)
            case "comets":
                return Line(_("Put one of his comets on the game board, with “1” up"), icon=icon)
        return Line(_("Move his Book token to space {space}", space=self.to), kind="piece", icon=icon)


class Lecture(Action):
    type: Literal["lecture"]
    subject: Subject

    def act(self, play: Play) -> None:
        lecture(play, self.player, self.subject)


def lecture(play: Play, seat: int, subject: Subject) -> None:
    player, scale = play.state.players[seat], play.state.scale_of(subject, field="subject")
    if player.university[scale] >= box.top_row(play.box):
        message = _("{name} is at the top of that Scale already.", name=player.name)
        raise BrokenRule(message, fix="correct", seat=seat)
    play.emit(Lectured(seat=seat, scale=scale, subject=subject, row=player.university[scale] + 1))


class Lectured(Event, Seated):
    type: Literal["lectured"] = "lectured"
    scale: Annotated[int, Between(0, 3)]
    subject: Subject
    row: ScaleRow

    def apply(self, state: State) -> State:
        rows = with_item(state.players[self.seat].university, self.scale, self.row)
        return state.with_player(self.seat, university=rows)

    def lines(self, state: State) -> Lines:
        places = {"name": state.name(self.seat), "subject": names.SUBJECTS[self.subject], "row": self.row}
        text = _("Move {name}’s token to row {row} of the {subject} Scale", **places)
        if state.is_rival(self.seat):
            why = _("The Subject he counts highest, the leftmost if tied, unless he is at its top.")
            yield Line(text, why, "tycho_full_scale", "piece", icon="lecture")
        else:
            yield Line(text, _("Then take the reward that this row shows."), "university", icon="lecture")


class AddPoints(Command):
    after_the_end: ClassVar[bool] = True
    type: Literal["add_points"]
    player: Seat
    points: Points

    def decide(self, play: Play) -> None:
        play.emit(Scored(seat=self.player, points=self.points, source="recorded"))


class Scored(Event, Seated):
    type: Literal["scored"] = "scored"
    points: Score
    source: Source

    def apply(self, state: State) -> State:
        return state.scored(self.seat, self.points, self.source)

    def lines(self, state: State) -> Lines:
        text = names.scores(state.name(self.seat), self.points)
        if self.source == "recorded":
            yield Line(text, icon="star")
        else:
            why = _("The points come from: {source}.", source=names.SOURCES[self.source])
            yield Line(text, why, _RULES.get(self.source, ""), self.kind_of_move(state), icon="star")
