"""One die of the Rogue's: rolled, and then carried out or discarded."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field

from referee.core.box import Box
from referee.core.chance import shuffled
from referee.core.errors import BadInput, BrokenRule, needed
from referee.core.fields import Model, OptionalName
from referee.core.language import _
from referee.core.play import Event, Play, Step, Steps
from referee.core.prompts import Button, Input, Prompt
from referee.core.wording import Line, labelled
from referee.games.tiny_epic_galaxies.box import PLANETS
from referee.games.tiny_epic_galaxies.features import planets
from referee.games.tiny_epic_galaxies.features.rogue import (
    RogueQuestion,
    colonize_arrivals,
    position,
    stopped,
)
from referee.games.tiny_epic_galaxies.rules import rogue
from referee.games.tiny_epic_galaxies.rules.empire import Resource
from referee.games.tiny_epic_galaxies.rules.planets import (
    ADVANCES_BY_POINTS,
    MOST_ADVANCES,
    Advances,
    Planet,
    PlanetCard,
    Track,
    Yield,
)
from referee.games.tiny_epic_galaxies.rules.rogue import Face, Outcome, SoloSlot
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names


def seeded_face(seed: int, turn: int, number: int) -> Face:
    """Returns a face from the seed. Rolls are numbered within the turn, so an undone one comes again."""
    return shuffled(rogue.FACES, seed, f"rogue:{turn}:{number}")[0]


def roll(play: Play[State]) -> Steps:
    """Rolls the next die, or asks for the face of a real one."""
    state, played = play.state, play.state.played_rogue
    if played.dice == "table":
        return [AskFace()]
    faces = dict(enumerate(played.set_rolls, 1)).get(state.turn // 2, ())[played.rolls :]
    play.emit(Rolled(face=faces[0] if faces else seeded_face(state.seed, state.turn, played.rolls)))
    return []


class AskFace(RogueQuestion):
    """Which face did the real die show?"""

    type: Literal["ask_rogue_face"] = "ask_rogue_face"

    class Answer(Model):
        face: Face

    def answered(self, play: Play[State], answer: Answer) -> None:
        play.emit(Rolled(face=answer.face))

    def settled(self, play: Play[State]) -> bool:
        return play.state.played_rogue.dice == "app"


class Rolled(Event):
    type: Literal["rogue_rolled"] = "rogue_rolled"
    face: Face

    def apply(self, state: State) -> State:
        return state.with_rogue(face=self.face, unusable=None, rolls=state.played_rogue.rolls + 1)

    def lines(self, state: State) -> Iterable[Line]:
        return ()


class Rerolled(Event):
    """`forced` by the player, or else by the harder option, which a die gets only once."""

    type: Literal["rogue_rerolled"] = "rogue_rerolled"
    face: Face
    forced: bool

    def apply(self, state: State) -> State:
        if self.forced:
            return state.with_rogue(face=None)
        return state.with_rogue(face=None, second_try=True, unusable=self.face)

    def lines(self, state: State) -> Iterable[Line]:
        if self.forced:
            yield Line(
                _("Pay 1 energy and 1 culture for the reroll"), rule="rogue_turn", icon=f"teg-{self.face}"
            )
        else:
            text = labelled(names.FACES[self.face], _("It cannot use this die, and rolls it again"))
            yield Line(text, rule="rogue_turn", kind="piece", icon=f"teg-{self.face}")


def still_unknown(play: Play[State], face: Face) -> Steps:
    """Returns the first thing that must be asked before the effect of this die is known."""
    for slot in rogue.unknown_slots(position(play.state, play.box), face):
        return [AskCard(slot=slot) if play.state.row[slot].planet else AskPlanet(slot=slot)]
    return []


class AskPlanet(RogueQuestion):
    """Which planet fills this gap in the row?"""

    type: Literal["ask_rogue_planet"] = "ask_rogue_planet"
    slot: SoloSlot

    class Answer(planets.WhichPlanet):
        pass

    def answered(self, play: Play[State], answer: Answer) -> None:
        play.emit(planets.Dealt(slot=self.slot, planet=answer.given(play)))

    def settled(self, play: Play[State]) -> bool:
        return play.state.row[self.slot].planet is not None


class AskCard(RogueQuestion):
    """What does a planet show that is known only in part? `advances` defaults to the usual for its VP."""

    type: Literal["ask_rogue_card"] = "ask_rogue_card"
    slot: SoloSlot

    class Answer(Model):
        track: Track
        yields: Yield
        advances: Advances | None = None

    def answered(self, play: Play[State], answer: Answer) -> None:
        planet = needed(play.state.row[self.slot].planet, "planet")
        advances = needed(
            answer.advances or planet.advances or ADVANCES_BY_POINTS.get(planet.points), "advances"
        )
        card = PlanetCard(points=planet.points, track=answer.track, yields=answer.yields, advances=advances)
        play.emit(planets.Dealt(slot=self.slot, planet=Planet(name=planet.name, **card.model_dump())))
        if planet.name and not self.known(play.state, play.box):
            play.teach(PLANETS, planet.name, card)

    def prompt(self, state: State, box: Box) -> Prompt:
        planet = needed(state.row[self.slot].planet, "planet")
        advances = planet.advances or ADVANCES_BY_POINTS.get(planet.points)
        return Prompt(
            names.in_row(self.slot, planet),
            _("The Rogue has a ship there. What does the planet’s card show?"),
            [
                Input("track", _("Ships advance by"), "choice", planet.track, options=names.TRACKS),
                Input("yields", _("It yields"), "choice", planet.yields, options=names.RESOURCES),
                Input(
                    "advances",
                    _("Advances to colonize it"),
                    value=advances,
                    low=1,
                    high=MOST_ADVANCES,
                    quick=1,
                ),
            ],
            main=Button(_("Save")),
            icon="colonize",
        )

    def known(self, state: State, box: Box) -> dict[str, Any] | None:
        card = box.get(PLANETS, state.row[self.slot].name)
        return card.model_dump(exclude={"points"}) if card and card.complete else None

    def settled(self, play: Play[State]) -> bool:
        planet = play.state.row[self.slot].planet
        return planet is None or planet.complete


class UseDie(Step):
    """Carries out the die that lies rolled, with the row as it is by now."""

    type: Literal["rogue_uses_die"] = "rogue_uses_die"

    def carry_out(self, play: Play[State]) -> Steps | None:
        if (face := play.state.played_rogue.face) is None or stopped(play.state):
            return None
        if unknown := still_unknown(play, face):
            return [*unknown, self]
        if face == "colony" and rogue.loot_matters(position(play.state, play.box)):
            return [AskTheft(), self]
        _use(play, face)
        return None


class AskTheft(RogueQuestion):
    """How much can the Rogue steal? The app does not keep the player's resources."""

    type: Literal["ask_rogue_theft"] = "ask_rogue_theft"

    class Answer(Model):
        energy: Resource = 0
        culture: Resource = 0

    def answered(self, play: Play[State], answer: Answer) -> None:
        loot = answer.energy, answer.culture
        if loot not in rogue.possible_loot(position(play.state, play.box).colony):
            raise BadInput(
                _("That is more than the Rogue steals."), field="energy" if answer.energy else "culture"
            )
        _use(play, "colony", loot)

    def settled(self, play: Play[State]) -> bool:
        return bool(still_unknown(play, "colony")) or not rogue.loot_matters(position(play.state, play.box))


def _use(play: Play[State], face: Face, loot: rogue.Loot | None = None) -> None:
    outcome = rogue.outcome(position(play.state, play.box), face, loot)
    play.emit(DieUsed(outcome=outcome, planets=tuple(play.state.row[slot].name for slot in outcome.slots)))
    colonize_arrivals(play, outcome.slots)


class DieUsed(Event):
    """A die was carried out, or discarded as unusable. `planets` names those in the outcome's slots."""

    type: Literal["rogue_die_used"] = "rogue_die_used"
    outcome: Outcome
    planets: Annotated[tuple[OptionalName, ...], Field(max_length=rogue.SHIPS)] = ()

    def apply(self, state: State) -> State:
        was, (energy, culture) = state.played_rogue, self.outcome.gained
        if not was.left:
            raise BrokenRule(_("The Rogue has no die left."))
        for slot in self.outcome.slots:
            made = (state.row[slot].rogue_ship or 0) + self.outcome.steps
            state = state.with_slot(slot, rogue_ship=min(made, MOST_ADVANCES))
        return state.with_rogue(
            energy=was.energy + energy,
            culture=was.culture + culture,
            used=(*was.used, self.outcome),
            left=was.left - 1,
            face=None,
            second_try=False,
        )

    def lines(self, state: State) -> Iterable[Line]:
        outcome, mat = self.outcome, state.rogue.mat if state.rogue else ""
        colony = outcome.face == "colony"
        rule, entry = ("rogue_colony", ("rogue_colonies", mat)) if colony else ("rogue_turn", None)
        if colony and any(what.startswith("steal") for what in outcome.suffered):
            rule = "rogue_steals"
        for text in names.own_effects(outcome, self.planets):
            said = labelled(names.FACES[outcome.face], text)
            yield Line(said, rule=rule, kind="piece", box=entry, icon=f"teg-{outcome.face}")
        for what, count in outcome.suffered.items():
            yield Line(names.effect(what, count), rule=rule, box=entry, icon="teg-colony")
