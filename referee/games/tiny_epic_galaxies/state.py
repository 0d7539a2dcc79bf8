"""What the app knows of a table."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Field

from referee.core.errors import BrokenRule
from referee.core.fields import Seat
from referee.core.language import _
from referee.core.play import with_item
from referee.core.state import GameState
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE, FinalScore
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy, MissionName
from referee.games.tiny_epic_galaxies.rules.missions import MissionCard
from referee.games.tiny_epic_galaxies.rules.planets import Planet
from referee.games.tiny_epic_galaxies.rules.rogue import Face, Outcome
from referee.games.tiny_epic_galaxies.rules.rogue_mats import Figures, MatName
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.rules.weapons import WEAPONS

MOST_PLAYERS = 5
ROGUE_NAME = "Rogue Galaxy"
Record = Literal["all", "little"]
# Who rolls the Rogue's dice.
RogueDice = Literal["app", "table"]
Seats = Annotated[tuple[Seat, ...], Field(max_length=MOST_PLAYERS)]


@dataclass(frozen=True)
class RowSlot:
    """`planet` is None until someone enters it. `card` counts the cards that have left this slot."""

    planet: Planet | None = None
    satellites: int = 0
    card: int = 0
    # The advances that the Rogue's ship has made here. Its other ships are at home.
    rogue_ship: int | None = None

    @property
    def name(self) -> str:
        return self.planet.name if self.planet else ""


@dataclass(frozen=True)
class RogueDie:
    outcome: Outcome
    planets: tuple[str, ...]
    bonus: bool


@dataclass(frozen=True)
class Rogue:
    """What the app keeps of a Rogue that it plays, besides its seat's galaxy and its ships in the row."""

    mat: MatName
    figures: Figures | None = None
    harder: bool = False
    dice: RogueDice = "app"
    energy: int = 0
    culture: int = 0

    # Its present turn, or else its last.
    playing: bool = False
    used: tuple[RogueDie, ...] = ()
    emptied: tuple[str, ...] = ()
    left: int = 0
    rolls: int = 0
    bonus: bool = False
    # The die that lies rolled, and whether the harder option has had it rolled again.
    face: Face | None = None
    second_try: bool = False


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    players: tuple[Galaxy, ...] = ()
    expansion: bool = False
    rulings: Rulings = field(default_factory=Rulings)
    pad: bool = False
    # The name of the Rogue's mat in the box. Only a solo game has one.
    rogue_mat: str = ""
    rogue: Rogue | None = None
    record: Record = "all"
    # Whether every turn so far was recorded.
    followed: bool = True

    row: tuple[RowSlot, ...] = ()
    # The face-up Super Weapon's name, if someone has entered it.
    weapon: str = ""
    destroyed: tuple[str, ...] = ()
    on_weapon: int = 0
    gone: int = 0
    # Satellites that a correction took from one place without naming another.
    loose: int = 0

    ender: int | None = None
    # Whether scoring began because the last turn was over.
    played_out: bool = False
    final: tuple[FinalScore, ...] = ()
    # The mission cards that `final` was scored with. They stay until the table asks to score again.
    missions: dict[MissionName, MissionCard] = field(default_factory=dict)

    @property
    def solo(self) -> bool:
        return bool(self.rogue_mat)

    @property
    def played_rogue(self) -> Rogue:
        if self.rogue is None:
            raise BrokenRule(_("The app does not play a Rogue in this game."))
        return self.rogue

    @property
    def solo_won(self) -> bool:
        return self.solo and (self.ender is not None or self.players[ROGUE].track_ended)

    @property
    def little(self) -> bool:
        """A solo game is a race, so its planets and levels are always recorded."""
        return self.record == "little" and not self.solo

    @property
    def watching(self) -> bool:
        """Whether numbers come in as they happen, so that their order tells who was first to 21."""
        return not (self.little or self.scoring)

    @property
    def at_goal(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.at_goal]

    @property
    def planet_names(self) -> list[str]:
        """Of all that are on the table."""
        owned = [planet.name for player in self.players for planet in player.planets]
        return [name for name in (*owned, *(slot.name for slot in self.row)) if name]

    @property
    def weapons_left(self) -> int:
        """The face-up one included."""
        return WEAPONS - sum(player.weapons for player in self.players) if self.expansion else 0

    @property
    def counting(self) -> bool:
        return self.asks("ask_counts", "ask_facts")

    @property
    def scoring(self) -> bool:
        """Play has stopped, and only what lies on the table at the end matters."""
        return self.pad or bool(self.final) or self.counting

    @property
    def still_to_play(self) -> tuple[int, ...]:
        """The seats after the active one that have had a turn fewer."""
        seats = len(self.players)
        return tuple((self.active + n) % seats for n in range(1, (self.first - self.active - 1) % seats + 1))

    @property
    def last_turn(self) -> bool:
        return self.ender is not None and not self.still_to_play

    def is_rival(self, seat: int) -> bool:
        return self.is_rogue(seat)

    def is_rogue(self, seat: int) -> bool:
        return self.solo and seat == ROGUE

    def asks(self, *types: str) -> bool:
        return any(asked.question.type in types for asked in self.questions)

    def with_player(self, seat: int, **changes: Any) -> "State":
        return replace(self, players=with_item(self.players, seat, replace(self.players[seat], **changes)))

    def with_slot(self, slot: int, **changes: Any) -> "State":
        return replace(self, row=with_item(self.row, slot, replace(self.row[slot], **changes)))

    def with_rogue(self, **changes: Any) -> "State":
        return replace(self, rogue=replace(self.played_rogue, **changes))
