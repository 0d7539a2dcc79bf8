"""A phone's view of a game of Galileo Galilei."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from referee.core.box import Box
from referee.core.errors import Refusal
from referee.core.language import _, ngettext
from referee.core.play import Asked, Event
from referee.core.prompts import Prompt
from referee.core.wording import Line, joined
from referee.games.galileo import box
from referee.games.galileo.calculators.advice import MoonOffer, moon_offers
from referee.games.galileo.features import deck, objectives
from referee.games.galileo.features.payout import AskMoonCounts, CountedLate, TilePaid
from referee.games.galileo.features.rewards import BonusTaken, RewardShown
from referee.games.galileo.rules.cellar import interrogate
from referee.games.galileo.rules.deck import PHASES
from referee.games.galileo.rules.objectives import (
    MOON_OBSERVATIONS,
    Objective,
    objective_points,
)
from referee.games.galileo.scoring import tied_people
from referee.games.galileo.state import LastPayout, Player, State
from referee.games.galileo.view import pad
from referee.games.galileo.view.advice import Advice
from referee.games.galileo.view.cellar import Preview
from referee.games.galileo.view.moon import (
    BonusSpace,
    Tile,
    bonus_spaces,
    moon_objective_icons,
    moon_objective_line,
    tiles,
)
from referee.games.galileo.view.sheets import SHEETS
from referee.games.galileo.view.tycho import TychoScreen
from referee.views.pad import Pad
from referee.views.view import Link, View


class GalileoView(View[State]):
    @cached_property
    def tycho(self) -> TychoScreen:
        return TychoScreen(self)

    @property
    def board(self) -> str:
        """The main page. A solo player who records all has their own, and sees Tycho's after his turns."""
        if self.state.tycho_alone or (self.tycho.movement and "mine" not in self.query):
            return "tycho/board.html"
        return "board.html" if self.state.follows_turns else "little.html"

    @property
    def counting(self) -> bool:
        """Whether the score pad is shown. Tycho's last turn comes before it."""
        return super().counting and not self.tycho.movement

    @property
    def more(self) -> Sequence[Link]:
        state = self.state
        if self.table.row.mode == "checklist":
            return []
        table = Link(_("The table"), "table", "edit", _("See it all, and tap what is wrong"))
        if state.pad or state.final:
            return [table]
        his = Link(_("Tycho’s board"), "tycho", "galileo", _("His chances, and what you forgot to tell"))
        links = [his, table] if state.tycho else [table]
        # The board of a table that records every turn has Advice, and a group's Moon has the end.
        if not state.follows_turns:
            links.append(Link(_("Advice"), "advice", "galileo", _("How to pay, and whom to persuade")))
        if state.luna and not state.tycho_alone:
            links.append(Link(_("Bonus Board"), "bonus", "grand", _("A Grand Inquisitor has left a cellar")))
        if state.follows_turns or state.tycho:
            note = _("Next phase, empty deck, final score") if state.luna else _("Empty deck, final score")
            links.append(Link(_("The deck and the end"), "end", "flag", note))
        return links

    def sheet(self, name: str) -> Prompt | None:
        return SHEETS[name](self) if name in SHEETS else super().sheet(name)

    def is_mine(self, asked: Asked) -> bool:
        """Whether this phone is asked. A payout is everyone's where the counts are not kept up."""
        payout = isinstance(asked.question, AskMoonCounts) and not self.state.all_kept_up
        return payout or super().is_mine(asked)

    # The board.

    @cached_property
    def news(self) -> list[Line]:
        """The physical steps that the last move leaves to do."""
        if self.paid is None:
            lines = self.table.lines(self.table.latest[-1])
            shown = [line for line in lines if line.kind in ("do", "announce", "warning")]
            if any(isinstance(each, TilePaid) for each in self._last_events):
                # The payout's own screen showed its VP, so the pieces to move come first.
                shown.sort(key=lambda line: line.icon == "star")
            return shown or (lines[-1:] if self.state.follows_turns else [])
        observer = self.state.players[self.paid.observer]
        if observer.moons != MOON_OBSERVATIONS or "moon" in observer.claimed:
            return []
        return [moon_objective_line(self.state, self.box, self.paid.observer)]

    @cached_property
    def paid(self) -> LastPayout | None:
        """The payout that was just made, if the board shows its VP by seat in place of its lines."""
        just_paid = any(isinstance(each, TilePaid | CountedLate) for each in self._last_events)
        return self.state.last_payout if just_paid and not self.state.follows_turns else None

    @property
    def progress(self) -> str:
        """How far the game has come. Rounds are known only where End turn is in use."""
        state = self.state
        if state.last_round:
            return _("The last round") if state.round >= state.last_round else _("One more round after this")
        said = [ngettext("{n} card left", "{n} cards left", state.cards_left)]
        if 0 < state.phase < PHASES and (draws := deck.next_phase_at(state) - state.drawn) > 0:
            phase = state.phase + 1
            said.append(
                ngettext("phase {phase} in {n} card", "phase {phase} in {n} cards", draws, phase=phase)
            )
        if state.turn > 1:
            said.insert(0, _("Round {round}", round=state.round))
        return " · ".join(said)

    @property
    def ending(self) -> int:
        """Whose turn End turn ends. It is optional, so a player who has just acted means their own."""
        last, own = self.table.latest[0].command, self.own_seat
        acted = last.get("player") == own and last["type"] not in ("correct", "end_turn")
        return own if acted and own is not None and not self.state.tycho else self.state.active

    @cached_property
    def scoring_box(self) -> Box:
        """The box with the values that a finished game keeps."""
        return self.table.game.scoring.values(self.state, self.box)

    @cached_property
    def multipliers(self) -> tuple[int, ...]:
        """The multiplier of each row, from the stairs up."""
        return (0, *box.multipliers(self.scoring_box))

    @cached_property
    def scale_rows(self) -> dict[int, str]:
        return {row: f"×{each}" for row, each in enumerate(self.multipliers)}

    def multiplier(self, seat: int, scale: int, lectures: int = 0) -> int:
        row = self.state.players[seat].university[scale] + lectures
        return self.multipliers[min(row, len(self.multipliers) - 1)]

    def claim_points(self, objective: Objective) -> int:
        """Returns what the next claim of an objective gains."""
        return objective_points(objective, first=not objectives.holders(self.state, objective))

    def progress_to(self, objective: Objective, seat: int) -> str:
        if objective in self.state.players[seat].claimed:
            return "✓"
        needs = objectives.progress(self.state, self.box, seat, objective)
        return joined(f"{min(need.have, need.goal)}/{need.goal}" for need in needs)

    @property
    def seems_met(self) -> bool:
        return bool(objectives.seem_met(self.state, self.box, self.seat))

    @cached_property
    def advice(self) -> Advice:
        return Advice(self)

    # The Moon.

    @cached_property
    def moon(self) -> list[Tile]:
        self.state.need_luna()
        return tiles(self.state, self.box)

    @cached_property
    def chosen_tile(self) -> Tile | None:
        return next(
            (each for each in self.moon if each.is_open and each.numeral == self.query.get("tile")), None
        )

    def offer(self, seat: int) -> MoonOffer:
        offers = moon_offers(self.state, self.box, seat)
        return next(each for each in offers if each.numeral == self.query.get("tile"))

    @property
    def next_phase(self) -> int:
        return deck.next_phase(self.state)

    @property
    def bonus_spaces(self) -> list[BonusSpace]:
        self.state.need_luna()
        return bonus_spaces(self.state, self.box)

    @property
    def moon_objective_icons(self) -> str:
        return moon_objective_icons(self.box)

    # The cellar.

    def interrogation(self, seat: int) -> Preview:
        """Returns the interrogation of the cellar as it stands on the screen."""
        state = self.state
        if counts := self.entered.get("counts"):
            with suppress(Refusal):
                state = self.rehearse({"type": "correct", "player": seat, "counts": counts}).state
        return Preview(state.players[seat], interrogate(state.players[seat], state.rulings))

    @cached_property
    def just_gained(self) -> list[Line]:
        """The rewards that came on the way to this question: Bruno's own, and a Bonus space's."""
        lines: list[Line] = []
        for event in self._last_events:
            if isinstance(event, RewardShown) and event.source == "bruno":
                lines += event.lines(self.state)
            elif isinstance(event, BonusTaken) and event.seat == self.question.seat:
                reward = self.bonus_spaces[event.space - 1].reward
                place = _("First put the Grand Inquisitor on Bonus space {space}.", space=event.space)
                lines.append(Line(f"{place} {reward}", icon="grand"))
        return lines

    # The end.

    def score_pad(self) -> Pad:
        return pad.completed(super().score_pad(), self.state, self.scoring_box)

    @property
    def pad_totals(self) -> list[int]:
        return pad.totals(self.state, self.scoring_box)

    @cached_property
    def on_the_pad(self) -> Sequence[Player]:
        return pad.as_shown(self.state).players

    @property
    def before_counting(self) -> list[Line]:
        """The steps left by the move that opened the final counts, as the board is not shown again."""
        opened = self.state.follows_turns and not self.state.tycho and self.final_counts in self._last_events
        return [line for line in self.news if line.kind == "do" and line.icon] if opened else []

    @property
    def tied(self) -> list[int]:
        return tied_people(self.state, self.scoring_box)

    @property
    def _last_events(self) -> Sequence[Event]:
        return self.table.latest[-1].events
