"""One phone's view of a table of Tiny Epic Galaxies."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from referee.core.answers import answers
from referee.core.errors import Refusal
from referee.core.language import _
from referee.core.play import Asked
from referee.core.prompts import Input, Prompt
from referee.core.wording import Line
from referee.games.tiny_epic_galaxies import box
from referee.games.tiny_epic_galaxies.features import satellites, weapons
from referee.games.tiny_epic_galaxies.features.pieces import NO_SHIP
from referee.games.tiny_epic_galaxies.rules.final_score import PLAYER
from referee.games.tiny_epic_galaxies.rules.galaxy import Galaxy
from referee.games.tiny_epic_galaxies.rules.weapons import WeaponCard
from referee.games.tiny_epic_galaxies.text import names
from referee.games.tiny_epic_galaxies.view.pad import PadView
from referee.games.tiny_epic_galaxies.view.rogue import RogueTurn
from referee.games.tiny_epic_galaxies.view.row import Row
from referee.games.tiny_epic_galaxies.view.sheets import SHEETS, whose_turn
from referee.views.view import Link

# An answer with one of these fields was given on a screen that showed the steps before it.
_AFTER_STEPS = {"choice", "face", "energy", "slot"}


class GalaxiesView(PadView):
    @property
    def board(self) -> str:
        if self.state.rogue:
            return "rogue.html"
        return "turns.html" if self.state.follows_turns else "board.html"

    @cached_property
    def seat(self) -> int:
        """While the app plays the Rogue, what is recorded is the player's, even in the Rogue's turn."""
        return PLAYER if self.state.rogue and self.opened_for is None else super().seat

    @cached_property
    def asked(self) -> Asked | None:
        """A follower launches their satellite at once, before the Rogue's next die."""
        asked = super().asked
        if asked and asked.question.type.startswith("ask_rogue_"):
            launches = (each for each in self.state.questions if each.question.type == "ask_satellite")
            return next(launches, asked)
        return asked

    @property
    def more(self) -> list[Link]:
        state = self.state
        if self.table.row.mode == "checklist":
            return []
        links = [Link(_("Correct the table"), "table", "edit", _("Tap what is wrong"))]
        if state.scoring:
            return links
        if state.rogue:
            links.append(Link(_("How the Rogue plays"), "rogue-options", "spaceship"))
        if state.follows_turns and self.player.next_empire:
            links.append(Link(_("Upgrade at another price"), "upgrade", "empire", state.name(self.seat)))
        if state.follows_turns:
            links.append(Link(_("Final score"), "finish", "flag"))
        return links

    def sheet(self, name: str) -> Prompt | None:
        return SHEETS[name](self.state, self.box, self.seat) if name in SHEETS else super().sheet(name)

    @property
    def can_switch_record(self) -> bool:
        return super().can_switch_record and not self.state.solo

    @property
    def catch_up(self) -> Sequence[Input]:
        return [] if self.state.follows_turns else [replace(whose_turn(self.state), shown_if="record=all")]

    @cached_property
    def row(self) -> Row:
        return Row(self.state, self.box, self.query)

    @cached_property
    def rogue(self) -> RogueTurn:
        return RogueTurn(self.table, self.state, self.box)

    @property
    def player(self) -> Galaxy:
        return self.state.players[self.seat]

    @property
    def as_entered(self) -> Galaxy | None:
        """The seat as the unsent form has it. None while that would show numbers that nobody has entered."""
        if self.entered.get("counts"):
            with suppress(Refusal):
                return self.rehearse(self.entered).state.players[self.seat]
        return self.player if self.shows_score(self.seat) else None

    def shows_score(self, seat: int) -> bool:
        """Whether a seat's VP are kept up, or have at least been entered in a race that records little."""
        racing = not self.state.follows_turns and self.state.players[seat].running > 0
        return racing or self.state.kept_up(seat)

    def must_add_up(self, seat: int) -> bool:
        """Whether the table has gone back to recording every turn, and this seat has not caught up yet."""
        return self.state.follows_turns and not self.state.kept_up(seat)

    @property
    def to_play(self) -> int | None:
        return self.state.active if self.state.records_live else None

    def _new_steps(self) -> list[Line]:
        """Returns the steps that no screen has shown yet. One that repeats is counted, at its last place."""
        moves = self.table.latest
        shown = max((at for at, move in enumerate(moves) if _AFTER_STEPS & move.command.keys()), default=0)
        lines = [line for line in self.table.lines(*moves[shown:]) if line.kind not in ("note", "piece")]
        counted = reversed(Counter(reversed(lines)).items())
        return [replace(line, text=names.times(n, line.text)) for line, n in counted]

    @cached_property
    def to_do(self) -> list[Line]:
        """What the last move asks of hands, and from 21 VP on that this is the last round."""
        state, lines = self.state, self._new_steps()
        if state.rogue and self.rogue.has_just_moved_ships:
            lines.append(Line(_("Move its ships to match the planets above"), icon="spaceship"))
        if state.solo or any(line.rule == "end" for line in lines):
            return lines
        if state.follows_turns and state.ender is not None:
            text = names.last_turns(state, state.active, state.still_to_play)
        elif state.at_goal and not state.follows_turns:
            text = _("This is the last round. Play on until everyone has had the same number of turns")
        else:
            return lines
        return [*lines, Line(text, rule="end", kind="announce", icon="flag")]

    @cached_property
    def _answers(self) -> dict[str, object]:
        return {each.id: each.answer for each in answers(self.table.game, self.state, self.box)}

    def planet_action(self, name: str) -> object:
        """Returns a planet's action as the rules give it, or nothing for an owner's own planet."""
        return self._answers.get(f"planet-{name.lower().replace(' ', '-')}", "")

    @property
    def satellites_astray(self) -> bool:
        """Whether a corrected level has left a satellite nowhere, or a dice track short of one."""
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
        """The weapons in the box, and whether each has been destroyed."""
        return {name: name in self.state.destroyed for name in self.box.keys(box.WEAPONS)}
