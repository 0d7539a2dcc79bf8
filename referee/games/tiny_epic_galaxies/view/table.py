"""One phone's view of a table of Tiny Epic Galaxies."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from referee.core.errors import Refusal
from referee.core.language import _
from referee.core.wording import Line
from referee.games.tiny_epic_galaxies import box, names
from referee.games.tiny_epic_galaxies.features import counts, empire, satellites, weapons
from referee.games.tiny_epic_galaxies.pieces import NO_SHIP
from referee.games.tiny_epic_galaxies.rules.final_score import PLAYER
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.weapons import WeaponCard
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.view.rogue import RogueTurn
from referee.games.tiny_epic_galaxies.view.row import Row
from referee.games.tiny_epic_galaxies.view.scoring import Scoring
from referee.views.pad import Pad
from referee.views.view import Link, View


class GalaxiesView(View[State]):
    @property
    def board(self) -> str:
        return "rogue.html" if self.state.rogue else "little.html" if self.state.little else "board.html"

    @cached_property
    def seat(self) -> int:
        """While the app plays the Rogue, what is recorded is the player's, even in the Rogue's turn."""
        return PLAYER if self.state.rogue and self.opened_for is None else super().seat

    @property
    def more(self) -> list[Link]:
        state = self.state
        playing, turns = not state.scoring, not (state.scoring or state.little)
        links = (
            (
                state.rogue and not state.pad,
                Link(str(names.ROGUE), "rogue", "spaceship", _("its numbers, dice and mat")),
            ),
            (turns, Link(_("Correct the numbers"), "correct", "edit", self.seats[self.seat].name)),
            (turns and self.player.next_empire, Link(_("Upgrade at another price"), "upgrade", "empire")),
            (playing and state.weapons_left, Link(str(names.WEAPON), "track", "super-weapon")),
            (turns and state.expansion, Link(_("Where satellites are"), "satellites", "satellite")),
            (True, Link(_("Turns and the end"), "table", "people")),
            (
                playing and not state.solo,
                Link(_("What is recorded"), "record", "pad", str(names.RECORD[state.record])),
            ),
            (turns, Link(_("Final score"), "finish", "flag")),
        )
        return [link for wanted, link in links if wanted and self.table.row.mode != "checklist"]

    def score_pad(self) -> Pad:
        return self.scoring.pad()

    @cached_property
    def row(self) -> Row:
        return Row(self.state, self.box, self.query)

    @cached_property
    def rogue(self) -> RogueTurn:
        return RogueTurn(self.table, self.state, self.box)

    @cached_property
    def scoring(self) -> Scoring:
        return Scoring(self.state, self.box)

    @property
    def player(self) -> Galaxy:
        return self.state.players[self.seat]

    @property
    def as_entered(self) -> Galaxy | None:
        """The seat as the unsent form has it. None while that would show numbers that nobody has entered."""
        if self.entered.get("counts"):
            with suppress(Refusal):
                return self.rehearse(self.entered).state.players[self.seat]
        return self.player if self.player.kept or self.player.planets or self.player.level > 1 else None

    @property
    def to_do(self) -> list[Line]:
        return [*self._added_up(), *(line for line in self.lines if line.kind != "note")]

    def _added_up(self) -> Iterator[Line]:
        """A sum that nobody keeps up is shown once, right after it was entered."""
        if not self.state.little:
            return
        seats = {
            each.seat
            for each in self.table.latest[-1].events
            if isinstance(each, counts.PlanetsCorrected)
            or (isinstance(each, counts.Corrected) and each.to.level)
        }
        for seat in seats:
            player = self.state.players[seat]
            yield Line(
                _("{name} has {points} VP towards 21", name=player.name, points=player.running), icon="sum"
            )
            if player.at_goal:
                yield Line(_("Play goes on until all have had as many turns."), kind="announce", icon="flag")

    @property
    def next_level(self) -> int:
        return empire.next_level(self.state, self.seat)

    @property
    def last_round(self) -> str:
        """Right after the trigger, the referee's own lines say this."""
        state = self.state
        if state.ender is None or state.solo or any(line.rule == "end" for line in self.lines):
            return ""
        return names.last_turns(state, state.active, state.still_to_play)

    @property
    def places(self) -> dict[str, tuple[str, int]]:
        """Where satellites can be, with the count. Acquired ones come first, since they score."""
        state, census = self.state, satellites.census(self.state)
        planets = {satellites.planet(at): slot.name for at, slot in enumerate(state.row)}
        closed = {satellites.LOOSE, *([] if state.weapons_left else [satellites.WEAPON])}
        keys = sorted(
            (key for key in census if key not in closed), key=lambda key: not key.startswith("player")
        )
        return {key: (names.place(state, key, planets.get(key, "")), census[key]) for key in keys}

    @property
    def satellites_astray(self) -> bool:
        """After a corrected level: some are nowhere, or a dice track lacks one."""
        short = (satellites.reached(self.state, self.box, seat) < 0 for seat in self.people)
        return self.state.expansion and self.state.followed and (self.state.loose > 0 or any(short))

    @cached_property
    def weapon(self) -> WeaponCard:
        return box.weapon_card(self.box, weapons.face_up(self.state).weapon)

    @property
    def weapon_dice(self) -> tuple[str, ...]:
        return box.advancing_dice(self.box, self.state.weapon)

    @property
    def weapon_track(self) -> list[list[int]]:
        """The seats on each space. A track of unknown length runs on just past the leading ship."""
        ships = [player.ship for player in self.state.players]
        furthest = max((ship for ship in ships if ship is not None), default=0)
        last = max(self.weapon.length or 4, furthest + 1)
        return [[seat for seat, ship in enumerate(ships) if ship == space] for space in range(last + 1)]

    @property
    def weapon_spaces(self) -> dict[int, object]:
        spaces = max(self.weapon.length or 7, (self.player.ship or 0) + 1)
        return {NO_SHIP: "–", **{space: space for space in range(spaces)}}

    @property
    def weapons_to_name(self) -> dict[str, bool]:
        """Those in the box, and whether each has been destroyed."""
        return {name: name in self.state.destroyed for name in self.box.keys(box.WEAPONS)}
