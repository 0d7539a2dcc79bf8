"""A game of Galileo Galilei, as far as the app follows it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from referee.core.errors import BadInput, BrokenRule
from referee.core.language import _
from referee.core.state import GameState
from referee.games.galileo.rules import deck, moon, position
from referee.games.galileo.rules.faces import MOVEMENT_DECK, Movement, face_id
from referee.games.galileo.rules.final_score import FinalScore
from referee.games.galileo.rules.moon import ScoringTile
from referee.games.galileo.rules.objectives import Objective
from referee.games.galileo.rules.position import SUBJECTS, Cellar, Position, ScaleRow, Subject
from referee.games.galileo.rules.rewards import Side
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import names

# The seats of a solo game.
PLAYER, TYCHO = 0, 1
BASE_ASTRONOMERS = ("Galileo", "Kepler", "Copernicus", "Bruno")

# Where points on the track came from.
Source = Literal[
    "recorded",
    "major_objects",
    "constellations",
    "moon",
    "bonus_board",
    "bruno",
    "objectives",
    "tribunal",
    "tycho_tiles",
]


@dataclass(frozen=True, kw_only=True)
class Player(Position):
    """A seat in a game. With `moved`, an Inquisitor has moved right since the last interrogation.

    `passed` holds the counts at which a proposed objective was turned down, so it is not asked again.
    `fullest` is the most Inquisitors that the cellar has held, and `dice_counted` that pips were entered.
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
    # The turn and the deck's count at which the Moon was last compared with the table.
    moon_seen: tuple[int, int] = (0, 0)
    # For moves told late: his counts as the latest rounds began, what each of the player's Scoring tiles
    # paid him, and the objectives that he scored as the first.
    history: tuple[tuple[int, dict[ScoringTile, int]], ...] = ()
    paid: dict[ScoringTile, int] = field(default_factory=dict)
    first_to: tuple[Objective, ...] = ()
    # In a challenge: the Movement tiles still to come in a set order, and the six that follow them.
    draws: tuple[Movement, ...] = ()
    deck: tuple[Movement, ...] = ()

    def face_at(self, index: int) -> str:
        return face_id(self.row[index], self.row[index] in self.upgraded)

    @property
    def face(self) -> str:
        """The one under his telescope."""
        return self.face_at(self.telescope)

    @property
    def needs_shuffle(self) -> bool:
        return len(self.turned) == MOVEMENT_DECK

    @property
    def six_flips(self) -> tuple[Movement, ...]:
        """A whole deck as it was turned over, once one has been."""
        return self.turned if self.needs_shuffle else self.last_deck

    def still_to_come(self, deck: Iterable[Movement]) -> list[Movement]:
        remaining = list(deck)
        for tile in () if self.needs_shuffle else self.turned:
            if tile in remaining:
                remaining.remove(tile)
        return remaining

    def index_of(self, tile: int) -> int:
        if tile not in self.row:
            raise BrokenRule(_("Tile {tile} is not in Tycho’s row.", tile=tile))
        return self.row.index(tile)


@dataclass(frozen=True)
class LastPayout:
    """The latest payout. `counts` are by seat, and None where the table gave none."""

    question: int
    observer: int
    scoring: ScoringTile
    counts: tuple[int | None, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    """The table. `scoring` holds the Scoring tiles turned up, and `gone` the observed ones, by slot.

    `dealt` names the parts of the layout that the app chose. `last_round` is 0 until the end is triggered.
    """

    players: tuple[Player, ...] = ()
    tycho: Tycho | None = None
    luna: bool = False
    abilities: bool = True
    rulings: Rulings = field(default_factory=Rulings)

    subjects: tuple[Subject, ...] = SUBJECTS[:4]
    bonus_side: Side = "A"
    dealt: tuple[str, ...] = ()

    last_round: int = 0
    warned: bool = False
    drawn: int = 0

    scoring: tuple[ScoringTile, ...] = ()
    gone: tuple[int, ...] = ()
    observations: int = 0
    bonus_board: tuple[int, ...] = ()
    # What the table has counted for an open payout, by seat, where that is a sum of tracked numbers.
    counted: dict[ScoringTile, dict[int, int]] = field(default_factory=dict)
    # The cellars that were tapped in to count Inquisitor steps, by seat.
    tapped: dict[int, Cellar] = field(default_factory=dict)
    last_payout: LastPayout | None = None

    final: tuple[FinalScore, ...] = ()
    # The multiplier that each row was scored with, for games of releases that kept no `scored_with`.
    multipliers_used: dict[int, int] = field(default_factory=dict)

    @property
    def rival(self) -> Tycho:
        return self.need_tycho()

    @property
    def tycho_alone(self) -> bool:
        """Whether this is a solo game in which only his pieces are followed."""
        return self.tycho is not None and not self.follows_turns

    @property
    def all_kept_up(self) -> bool:
        return not self.stale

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
        left_over = (each for each in SUBJECTS if each not in self.subjects)
        base: tuple[Objective, ...] = (*left_over, "observer", "university")
        return (*base, "moon") if self.luna else base

    @property
    def achievement_tokens(self) -> int:
        return position.ACHIEVEMENT_TOKENS + (1 if self.luna else 0)

    def need_tycho(self) -> Tycho:
        if self.tycho is None:
            raise BrokenRule(_("Tycho is not in this game."))
        return self.tycho

    def need_luna(self) -> None:
        if not self.luna:
            raise BrokenRule(_("This game is played without Luna."))

    def is_rival(self, seat: int) -> bool:
        return self.tycho is not None and seat == TYCHO

    def after_turn(self) -> Self:
        return replace(super().after_turn(), warned=False)

    def scale_of(self, subject: Subject, field: str = "") -> int:
        if subject not in self.subjects:
            message = _("“{subject}” is not on a Scale in this game.", subject=names.SUBJECTS[subject])
            raise BadInput(message, field=field, fix="layout")
        return self.subjects.index(subject)

    def most(self, seat: int) -> dict[str, int]:
        """Returns each count's limit. Kepler owns a seventh tile, and so may one of Luna's four."""
        name = self.players[seat].astronomer
        seventh = self.abilities and (name == "Kepler" or name not in ("", *BASE_ASTRONOMERS))
        tiles = position.ACTION_TILES + (1 if seventh else 0)
        return {
            "upgrades": len(self.rival.row) if self.is_rival(seat) else tiles,
            "comets": position.COMETS,
            "constellations": position.CONSTELLATION_TOKENS,
            "major_objects": position.MOST_CARDS,
            "cards": position.MOST_CARDS,
            "book": position.MOST_BOOK_SPACES,
            "achievements": self.achievement_tokens,
        }

    def with_tycho(self, **changes: Any) -> "State":
        state = replace(self, tycho=replace(self.rival, **changes))
        return (
            state.with_player(TYCHO, upgrades=len(state.rival.upgraded)) if "upgraded" in changes else state
        )

    def scored(
        self, seat: int, points: int, source: Source, out_of_turn: bool = False, **changes: Any
    ) -> "State":
        """Adds points to a score. Those that reach Tycho from outside his turn are not its gain."""
        state, player = self, self.players[seat]
        if self.is_rival(seat) and (out_of_turn or source == "recorded"):
            state = self.with_tycho(score_before_turn=self.rival.score_before_turn + points)
        earned = player.earned | {source: player.earned.get(source, 0) + points} if points else player.earned
        return state.with_player(seat, score=player.score + points, earned=earned, **changes)
