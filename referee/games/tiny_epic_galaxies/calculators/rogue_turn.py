"""One Rogue turn from dice already rolled: a real solo game, whose questions the input answers."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.core.fields import AnyCase, Between, Model, Name
from referee.core.language import _
from referee.core.play import Play
from referee.games.tiny_epic_galaxies.box import ROGUE_COLONIES, ROGUE_MATS, planet_named
from referee.games.tiny_epic_galaxies.features import planets
from referee.games.tiny_epic_galaxies.features.rogue import dice, position, stopped
from referee.games.tiny_epic_galaxies.features.rogue.mat import ReadMat
from referee.games.tiny_epic_galaxies.features.rogue.turn import GoOn
from referee.games.tiny_epic_galaxies.rules import rogue_mats
from referee.games.tiny_epic_galaxies.rules.empire import FIRST_CULTURE, FIRST_ENERGY, Resource
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE
from referee.games.tiny_epic_galaxies.rules.galaxy import GOAL, Galaxy
from referee.games.tiny_epic_galaxies.rules.planets import MOST_ADVANCES, SOLO_ROW, Planet
from referee.games.tiny_epic_galaxies.rules.rogue import Face, Loot
from referee.games.tiny_epic_galaxies.rules.rogue_mats import ARTEMIS, COLONY_ACTIONS, Stock, What
from referee.games.tiny_epic_galaxies.state import ROGUE_NAME, Rogue, RowSlot, State


def _actions_named(value: object) -> object:
    if isinstance(value, str) and value.strip().lower() not in rogue_mats.MATS:
        raise ValueError(_("Must be {expected}", expected=", ".join(rogue_mats.MATS)))
    return COLONY_ACTIONS[value.strip().lower()] if isinstance(value, str) else value


class MatInput(rogue_mats.Figures):
    """As in a box file's `rogue_mats`. `colony` is a mat's name, or actions as in `rogue_colonies`."""

    colony: Annotated[
        rogue_mats.ColonyActions,
        BeforeValidator(_actions_named, json_schema_input_type=rogue_mats.ColonyActions | str),
    ] = COLONY_ACTIONS["artemis"]


def _mat_named(value: object) -> object:
    if isinstance(value, str) and value.strip().lower() != "artemis":
        raise ValueError(_("Only Artemis is known by name. Give another mat’s dice, points and maximum"))
    return ARTEMIS.model_dump() if isinstance(value, str) else value


class RogueInput(Model):
    level: Annotated[int, Between(1, rogue_mats.MAT_LEVELS)] = 1
    energy: Stock = 0
    culture: Stock = 0
    planet_points: Annotated[int, Between(0, GOAL - 1)] = 0


class PlayerInput(Model):
    energy: Resource = FIRST_ENERGY
    culture: Resource = FIRST_CULTURE


class SlotInput(Model):
    planet: Name
    ship: Annotated[int, Between(0, MOST_ADVANCES)] | None = None


class TurnInput(Model):
    """With `harder`, an unusable die is followed in `dice` by its second roll."""

    mat: Annotated[MatInput, BeforeValidator(_mat_named, json_schema_input_type=MatInput | str)] = Field(
        default_factory=lambda: MatInput(**ARTEMIS.model_dump())
    )
    rogue: RogueInput = Field(default_factory=RogueInput)
    player: PlayerInput = Field(default_factory=PlayerInput)
    row: Annotated[tuple[SlotInput, ...], Field(min_length=SOLO_ROW, max_length=SOLO_ROW)]
    deck: Annotated[tuple[Name, ...], Field(max_length=40)] = ()
    dice: Annotated[tuple[Annotated[Face, AnyCase], ...], Field(max_length=100)]
    harder: bool = False


def rogue_turn(given: TurnInput) -> dict[str, Any]:
    cards = _cards(given)
    play = _table(given, [next(cards) for _slot in given.row])
    deck, faces, seen = iter(list(cards)), iter(given.dice), 0
    purse = given.player.energy, given.player.culture
    play.run([ReadMat(), GoOn()])
    while play.state.questions:
        (asked,) = play.state.questions
        if isinstance(asked.question, dice.AskPlanet):
            raise BadInput(_("The Rogue needs another planet to fill a gap."), field="deck")
        if isinstance(asked.question, dice.AskTheft):
            action = position(play.state, play.box).colony
            energy, culture = _lost({what: n for what, n in action.items() if "steal" in what}, purse)
            play.run(play.answer(asked, dice.AskTheft.Answer(energy=energy, culture=culture)))
        elif face := next(faces, None):
            play.run(play.answer(asked, dice.AskFace.Answer(face=face)))
        else:
            raise BadInput(_("The Rogue’s turn needs more dice."), field="dice")
        for event in play.events[seen:]:
            if isinstance(event, planets.Colonized) and event.slot is not None and (card := next(deck, None)):
                play.emit(planets.Dealt(slot=event.slot, planet=card))
            elif isinstance(event, dice.DieUsed):
                energy, culture = _lost(event.outcome.suffered, purse)
                purse = purse[0] - energy, purse[1] - culture
        seen = len(play.events)
    return _reply(play, purse)


def _cards(given: TurnInput) -> Iterator[Planet]:
    named = {f"row.{at}.planet": slot.planet for at, slot in enumerate(given.row)}
    seen = set()
    for field, name in (named | {f"deck.{at}": name for at, name in enumerate(given.deck)}).items():
        if (card := planet_named(Box(), name, field)) in seen:
            raise BadInput(
                _("There is only one {planet}, and it is on the table already.", planet=card.name),
                field=field,
            )
        seen.add(card)
        yield card


def _table(given: TurnInput, cards: list[Planet]) -> Play[State]:
    rogue, mat = given.rogue, given.mat
    for name in ("energy", "culture"):
        if getattr(rogue, name) > mat.maximum:
            raise BadInput(_("The Rogue is full at {most}.", most=mat.maximum), field=f"rogue.{name}")
    for at, (slot, card) in enumerate(zip(given.row, cards, strict=True)):
        if (slot.ship or 0) >= (card.advances or 0):
            raise BadInput(
                _("That is the end of the track. Record the planet as colonized."), field=f"row.{at}.ship"
            )
    colonies = (Planet(points=1),) * rogue.planet_points
    state = State(
        players=(Galaxy(), Galaxy(ROGUE_NAME, rogue.level, colonies, rogue_points=0)),
        active=ROGUE,
        rogue_mat="Artemis",
        rogue=Rogue("artemis", harder=given.harder, dice="table", energy=rogue.energy, culture=rogue.culture),
        row=tuple(RowSlot(card, rogue_ship=slot.ship) for slot, card in zip(given.row, cards, strict=True)),
    )
    figures = mat.model_dump(exclude={"colony"})
    return Play(
        state, Box({ROGUE_MATS.name: {"artemis": figures}, ROGUE_COLONIES.name: {"artemis": mat.colony}})
    )


def _lost(action: Mapping[What, int], purse: Loot) -> Loot:
    """Returns what the player loses of what they have. Where they may choose, energy goes first."""
    energy = min(purse[0], action.get("lose_energy", 0) + action.get("steal_energy", 0))
    culture = min(purse[1], action.get("lose_culture", 0) + action.get("steal_culture", 0))
    chosen = min(purse[0] - energy, action.get("steal_any", 0))
    return energy + chosen, min(purse[1], culture + action.get("steal_any", 0) - chosen)


def _reply(play: Play[State], purse: Loot) -> dict[str, Any]:
    state, galaxy, rogue = play.state, play.state.players[ROGUE], play.state.played_rogue
    sentences = [line.sentence() for event in play.events for line in event.lines(state)]
    if galaxy.at_goal and not galaxy.track_ended:
        sentences.append(_("{name} was first to 21 VP, which wins at once.", name=_("Rogue Galaxy")))
    resources = {"energy": rogue.energy, "culture": rogue.culture}
    return {
        "wins": stopped(state),
        "rogue": {"level": galaxy.level, **resources, "planet_points": galaxy.planet_points},
        "points": galaxy.running,
        "row": [{"planet": slot.name or None, "ship": slot.rogue_ship} for slot in state.row],
        "player": {"energy": purse[0], "culture": purse[1]},
        "explanation": sentences,
    }
