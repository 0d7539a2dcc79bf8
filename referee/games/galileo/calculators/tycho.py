"""The calculator for his turn: a position is laid out as a game, and the game's own rules play it."""

from dataclasses import asdict, dataclass, fields
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from referee.core.box import Box
from referee.core.errors import BadInput
from referee.core.fields import Between, Model
from referee.core.language import _
from referee.core.play import Event, Question
from referee.core.wording import Line
from referee.games.galileo import box as boxed
from referee.games.galileo.calculators import GivenPosition, Input, Reply, fits_its_cellar
from referee.games.galileo.calculators.forecast import rehearse
from referee.games.galileo.features.moon import MoonObserved
from referee.games.galileo.features.rewards import BonusTaken
from referee.games.galileo.features.tycho.effects import AskBest, AskMoonPoints
from referee.games.galileo.features.tycho.rows import (
    AskConstellationsFree,
    AskFace,
    AskOtherCondition,
    RowRead,
)
from referee.games.galileo.rules.faces import LUNA_TILE, MOST_DICE, Face, Movement, face_id
from referee.games.galileo.rules.moon import COLUMNS, Numeral, ScoringTile
from referee.games.galileo.rules.parts import PrintedPoints
from referee.games.galileo.rules.payment import SpottedComets
from referee.games.galileo.rules.position import Cards, Position, Subjects
from referee.games.galileo.rules.rewards import BonusSpace
from referee.games.galileo.state import TYCHO, Player, State, Tycho

OnOffer = Annotated[tuple[PrintedPoints, ...], Field(max_length=40)]


class ActionTile(Model):
    a: Face | None = None
    b: Face | None = None
    upgraded: bool = False


@dataclass(frozen=True, kw_only=True)
class TychoPosition(Position):
    dice: Annotated[int, Between(0, MOST_DICE)] = 3
    cards: Cards = 0
    telescope: Annotated[int, Between(0, LUNA_TILE - 1)] = 0
    spotted: SpottedComets = ()


class TableAnswers(Model):
    """The shared board. What is left out counts as not being there."""

    moon: dict[Numeral, ScoringTile] = Field(default_factory=dict)
    moon_points: dict[Numeral, PrintedPoints] = Field(default_factory=dict)
    bonus_board: Annotated[tuple[BonusSpace, ...], Field(max_length=18)] = ()
    major_objects: OnOffer = ()
    constellations: OnOffer = ()


class TychoTurnInput(Input):
    subjects: Subjects
    tiles: Annotated[tuple[ActionTile, ...], Field(min_length=1, max_length=LUNA_TILE)]
    movement: Movement
    tycho: Annotated[TychoPosition, AfterValidator(fits_its_cellar)] = TychoPosition()
    opponent: GivenPosition = Position()
    table: TableAnswers = Field(default_factory=TableAnswers)


def tycho_turn(given: TychoTurnInput) -> Reply:
    if given.tycho.telescope >= len(given.tiles):
        message = _("Must be {last} or less, as an index into tiles.", last=len(given.tiles) - 1)
        raise BadInput(message, field="tycho.telescope")
    before = _as_state(given)
    play = rehearse(before, _as_box(given), given.movement, _Table(given).answer)
    tycho, player = play.state.rival, play.state.players[TYCHO]

    def first(kind: type[Any], field: str) -> Any:
        found = (each for each in play.events if isinstance(each, kind) and not getattr(each, "lacks", None))
        return next((getattr(each, field) for each in found), None)

    own = {"dice": tycho.dice, "cards": player.cards, "telescope": tycho.telescope, "spotted": tycho.spotted}
    return {
        "row": first(RowRead, "row"),
        "upgraded": [tile in tycho.upgraded for tile in tycho.row],
        "tycho": asdict(TychoPosition(**_position(player, name=given.tycho.name, **own))),
        "opponent_points": play.state.players[0].score - given.opponent.score,
        "moon": first(MoonObserved, "numeral"),
        "bonus_space": first(BonusTaken, "space"),
        "explanation": [
            line.sentence() for event in play.events for line in _lines(event, play.state, given)
        ],
    }


def _lines(event: Event, state: State, given: TychoTurnInput) -> list[Line]:
    lines = list(event.lines(state))
    if isinstance(event, MoonObserved) and event.numeral not in given.table.moon_points:
        lines.append(Line(_("No VP were given for Moon tile {tile}", tile=event.numeral)))
    return lines


def _position(player: Position, **changes: object) -> dict[str, Any]:
    return {each.name: getattr(player, each.name) for each in fields(Position)} | changes


def _as_state(given: TychoTurnInput) -> State:
    row = tuple(range(1, len(given.tiles) + 1))
    upgraded = tuple(number for number, tile in zip(row, given.tiles, strict=True) if tile.upgraded)
    his = given.tycho
    opponent = Player(**_position(given.opponent, name=given.opponent.name or _("The player")))
    tycho = Player(**_position(his, name="Tycho", upgrades=len(upgraded)), cards=his.cards)
    return State(
        players=(opponent, tycho),
        tycho=Tycho(row=row, upgraded=upgraded, telescope=his.telescope, dice=his.dice, spotted=his.spotted),
        luna=True,
        rulings=given.rulings,
        subjects=given.subjects,
        # A Moon tile that is not named is as good as gone, so any Scoring tile can stand in for its own.
        scoring=tuple(given.table.moon.get(numeral, "comets") for numeral in COLUMNS),
        gone=tuple(slot for slot, numeral in enumerate(COLUMNS) if numeral not in given.table.moon),
        bonus_board=given.table.bonus_board,
    )


def _as_box(given: TychoTurnInput) -> Box:
    faces = {
        face_id(number, upgraded): boxed.FACES.plain(face)
        for number, tile in enumerate(given.tiles, 1)
        for upgraded, face in ((False, tile.a), (True, tile.b))
        if face
    }
    return Box({boxed.FACES.name: faces})


class _Table:
    """Answers his questions from the input. What he takes leaves its list."""

    def __init__(self, given: TychoTurnInput) -> None:
        self._moon_points = given.table.moon_points
        self._offers = {
            "major_object": sorted(given.table.major_objects),
            "constellation": sorted(given.table.constellations),
        }

    def answer(self, question: Question) -> dict[str, Any]:
        match question:
            case AskBest():
                offers = self._offers[question.effect]
                return {"number": offers.pop()} if offers else {"choice": "no"}
            case AskConstellationsFree():
                return {"choice": "yes" if len(self._offers["constellation"]) >= question.least else "no"}
            case AskMoonPoints():
                return {"number": self._moon_points.get(question.numeral, 0)}
            case AskFace(face_id=face):
                field = f"tiles.{int(face[0]) - 1}.{face[1].lower()}"
                raise BadInput(_("He lands on this face, but it is missing."), field=field)
            case AskOtherCondition():
                raise BadInput(
                    _("The condition “{text}” can only be answered in a game.", text=question.text),
                    field="other",
                )
        return {"choice": "no"}
