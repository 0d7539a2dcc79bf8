"""A game of Galileo Galilei, as far as the app follows it."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from referee.core.fields import Model
from referee.core.legacy import GameState, with_item
from referee.games.galileo.counts import ScaleRow
from referee.games.galileo.rules import deck, moon, position
from referee.games.galileo.rules.final_score import FinalScore
from referee.games.galileo.rules.moon import ScoringTile
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.position import SUBJECTS, Position, Subject
from referee.games.galileo.rules.rewards import Side
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.steps import Asked, Source
from referee.games.galileo.tycho.faces import Movement, face_id

TYCHO = 1
BASE_ASTRONOMERS = ("Galileo", "Kepler", "Copernicus", "Bruno")


@dataclass(frozen=True, kw_only=True)
class Player(Position):
    """`moved`: an Inquisitor has moved right since the last interrogation.

    `passed` holds the counts at which a proposed objective was turned down, so it is not asked again.
    """

    university: Annotated[tuple[ScaleRow, ...], Field(min_length=4, max_length=4)] = (0,) * 4
    astronomer: str = ""
    cards: int = 0
    moons: int = 0
    moved: bool = False
    fullest: int = 0
    claimed: tuple[Objective, ...] = ()
    passed: dict[Objective, tuple[int, ...]] = field(default_factory=dict)
    earned: dict[Source, int] = field(default_factory=dict)
    dice_counted: bool = False


@dataclass(frozen=True, kw_only=True)
class Tycho:
    """What he has besides a player's pieces. `telescope` is an index into `row`.

    `turned` holds the Movement tiles used since the last shuffle, and `last_deck` the six before it.
    """

    row: tuple[int, ...]
    upgraded: tuple[int, ...] = ()
    telescope: int = 0
    dice: int = 3
    spotted: tuple[int, ...] = ()
    turned: tuple[Movement, ...] = ()
    last_deck: tuple[Movement, ...] = ()
    shuffles: int = 0
    practice: bool = False
    difficulty: str = ""
    score_before_turn: int = 0

    def face_at(self, index: int) -> str:
        return face_id(self.row[index], self.row[index] in self.upgraded)

    @property
    def face(self) -> str:
        """The one under his telescope."""
        return self.face_at(self.telescope)


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    """`scoring` holds the Scoring tiles turned up so far, and `gone` the observed ones, both by slot.

    `dealt` names the parts of the layout that the app chose. `last_round` is 0 until the end is triggered.
    """

    questions: tuple[Asked, ...] = ()
    players: tuple[Player, ...] = ()
    tycho: Tycho | None = None
    luna: bool = False
    abilities: bool = True
    rulings: Rulings = field(default_factory=Rulings)

    subjects: tuple[Subject, ...] = SUBJECTS[:4]
    bonus_side: Side = "A"
    dealt: tuple[str, ...] = ()

    round: int = 1
    last_round: int = 0
    warned: bool = False
    drawn: int = 0

    scoring: tuple[ScoringTile, ...] = ()
    gone: tuple[int, ...] = ()
    observations: int = 0
    bonus_board: tuple[int, ...] = ()
    # What the table has counted for an open payout, by seat, where that is a sum of tracked numbers.
    counted: dict[ScoringTile, dict[int, int]] = field(default_factory=dict)

    final: tuple[FinalScore, ...] = ()

    @property
    def people(self) -> range:
        """The seats that persons play."""
        return range(1 if self.tycho else len(self.players))

    @property
    def rival(self) -> Tycho:
        if self.tycho is None:
            raise LookupError("Tycho is not in this game")
        return self.tycho

    @property
    def deck_size(self) -> int:
        return deck.deck_size(len(self.people))

    @property
    def cards_left(self) -> int:
        return self.deck_size - self.drawn

    @property
    def phase(self) -> int:
        return len(self.scoring) // 3

    @property
    def moon_cost(self) -> int:
        return moon.moon_cost(self.observations)

    @property
    def open_tiles(self) -> dict[int, ScoringTile]:
        return {slot: tile for slot, tile in enumerate(self.scoring) if slot not in self.gone}

    @property
    def objectives(self) -> tuple[Objective, ...]:
        """The two Subjects that are not on a Scale, the two printed on the board, and the Moon's."""
        always: tuple[Objective, ...] = ("observer", "university", "moon")
        return (*(each for each in SUBJECTS if each not in self.subjects), *always[: 3 if self.luna else 2])

    @property
    def achievement_tokens(self) -> int:
        return position.ACHIEVEMENT_TOKENS + self.luna

    def with_player(self, seat: int, player: Player) -> "State":
        return replace(self, players=with_item(self.players, seat, player))

    def is_tycho(self, seat: int) -> bool:
        return self.tycho is not None and seat == TYCHO

    def action_tiles(self, seat: int) -> int:
        """Kepler owns a seventh. So may one of Luna's astronomers, whose pieces are not known."""
        if self.is_tycho(seat):
            return len(self.rival.row)
        name = self.players[seat].astronomer
        seventh = self.abilities and (name == "Kepler" or name not in ("", *BASE_ASTRONOMERS))
        return position.ACTION_TILES + seventh

    def waiting_for(self, *kinds: type[Model]) -> bool:
        """Whether such a step is asked now, or is still to come in a chain."""
        return any(isinstance(step, kinds) for asked in self.questions for step in asked.steps)
