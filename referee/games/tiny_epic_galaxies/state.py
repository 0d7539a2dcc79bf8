"""What the app knows of a table."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from referee.core.errors import BrokenRule
from referee.core.fields import Seat
from referee.core.language import _
from referee.core.play import with_item
from referee.core.state import GameState
from referee.games.tiny_epic_galaxies.rules.empire import MOST_ROGUE_LEVELS, TOP_LEVEL
from referee.games.tiny_epic_galaxies.rules.final_score import ROGUE, FinalScore
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.planets import Planet
from referee.games.tiny_epic_galaxies.rules.rogue import Face, Outcome
from referee.games.tiny_epic_galaxies.rules.rogue_mats import Figures, MatName
from referee.games.tiny_epic_galaxies.rules.rulings import Rulings
from referee.games.tiny_epic_galaxies.rules.weapons import WEAPONS
from referee.games.tiny_epic_galaxies.text import names

MOST_PLAYERS = 5
ROGUE_NAME = "Rogue Galaxy"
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
class Rogue:
    """What the app keeps of a Rogue that it plays, besides its seat's galaxy and its ships in the row."""

    mat: MatName
    figures: Figures | None = None
    harder: bool = False
    dice: RogueDice = "app"
    # The faces that it rolls in each of its turns, before the seed takes over.
    set_rolls: tuple[tuple[Face, ...], ...] = ()
    energy: int = 0
    culture: int = 0

    # Its present turn, or else its last.
    playing: bool = False
    used: tuple[Outcome, ...] = ()
    emptied: tuple[str, ...] = ()
    left: int = 0
    rolls: int = 0
    bonus: bool = False
    # The die that lies rolled, and whether the harder option has had it rolled again.
    face: Face | None = None
    second_try: bool = False
    # The unusable face that the harder option sent back, until the die is rolled again.
    unusable: Face | None = None


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    players: tuple[Galaxy, ...] = ()
    expansion: bool = False
    rulings: Rulings = field(default_factory=Rulings)
    # The name of the Rogue's mat in the box. Only a solo game has one.
    rogue_mat: str = ""
    rogue: Rogue | None = None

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
    def follows_turns(self) -> bool:
        """A solo game is a race, so it is always followed."""
        return self.solo or super().follows_turns

    @property
    def records_live(self) -> bool:
        """Whether numbers come in as they happen, so that their order tells who was first to 21."""
        return self.follows_turns and not self.scoring

    @property
    def at_goal(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.at_goal]

    @property
    def planet_names(self) -> list[str]:
        """The names of all planets on the table, colonized or in the row."""
        owned = [planet.name for player in self.players for planet in player.planets]
        return [name for name in (*owned, *(slot.name for slot in self.row)) if name]

    @property
    def weapons_left(self) -> int:
        """The Super Weapons not yet destroyed, the face-up one included."""
        return WEAPONS - sum(player.weapons for player in self.players) if self.expansion else 0

    @property
    def counting(self) -> bool:
        return self.asks("ask_counts", "ask_facts")

    @property
    def scoring(self) -> bool:
        """Whether play has stopped, so that only what lies on the table at the end matters."""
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
        return self.solo and seat == ROGUE

    def top_level(self, seat: int) -> int:
        """Returns the highest level that a seat can have. A mat that the player runs may be longer."""
        return MOST_ROGUE_LEVELS if self.is_rival(seat) and not self.rogue else TOP_LEVEL

    def name(self, seat: int) -> str:
        """A checklist's old moves may name a seat that it no longer has."""
        if seat >= len(self.players):
            return _("Player {number}", number=seat + 1)
        name = self.players[seat].name
        return str(names.ROGUE) if self.is_rival(seat) and name == ROGUE_NAME else name

    def after_turn(self) -> Self:
        rogue = self.rogue and replace(self.rogue, playing=False)
        return replace(super().after_turn(), rogue=rogue, played_out=self.last_turn)

    def resumed(self) -> Self:
        """Forgets what was counted for the final score, since further play changes it."""
        players = tuple(
            replace(each, energy=None, culture=None, mission_met=None, mission_points=None)
            for each in self.players
        )
        return replace(self, players=players, played_out=False).with_record(self.record)

    def asks(self, *types: str) -> bool:
        return any(asked.question.type in types for asked in self.questions)

    def with_slot(self, slot: int, **changes: Any) -> "State":
        return replace(self, row=with_item(self.row, slot, replace(self.row[slot], **changes)))

    def with_rogue(self, **changes: Any) -> "State":
        return replace(self, rogue=replace(self.played_rogue, **changes))
