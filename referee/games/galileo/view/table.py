"""A phone's view of a game of Galileo Galilei."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from referee.core.box import Box
from referee.core.errors import Refusal
from referee.core.language import _, ngettext, pgettext
from referee.core.play import Asked, Event
from referee.core.wording import Line
from referee.games.galileo import box
from referee.games.galileo.calculators.advice import MoonOffer, moon_offers
from referee.games.galileo.features import deck, ending, objectives, turns
from referee.games.galileo.features.payout import AskMoonCounts, TilePaid
from referee.games.galileo.features.rewards import BonusTaken
from referee.games.galileo.rules.deck import PHASES
from referee.games.galileo.rules.objectives import MOON_ICONS, MOON_OBSERVATIONS, Objective
from referee.games.galileo.state import Player
from referee.games.galileo.text import names
from referee.games.galileo.view import cellar, pad
from referee.games.galileo.view.advice import Advice
from referee.games.galileo.view.goals import Goal, goal
from referee.games.galileo.view.moon import (
    BonusSpace,
    Payout,
    Tile,
    bonus_spaces,
    open_payout,
    reward_of,
    tiles,
)
from referee.games.galileo.view.tycho import TychoView
from referee.views.pad import Pad
from referee.views.view import Link


class GalileoView(TychoView):
    @property
    def board(self) -> str:
        if self.shows_tycho:
            return "tycho/board.html"
        return "board.html" if self.state.record == "all" else "little.html"

    @property
    def more(self) -> Sequence[Link]:
        state, mode = self.state, self.table.row.mode
        if mode == "checklist":
            return []
        fixes = [
            Link(_("Correct the numbers"), "correct", "edit"),
            Link(_("What lies on the table"), "layout", "lecture"),
            Link(_("Astronomers"), "astronomers", "people"),
        ]
        if mode == "pad" or state.final:
            return fixes
        followed = state.record == "all"
        offered = [
            (Link(_("Advice"), "advice", "galileo"), True),
            (Link(_("Overview"), "overview", "chart"), True),
            (
                Link(_("Next phase"), "phase", "moon"),
                0 < state.phase < PHASES and bool(followed or state.tycho),
            ),
            (Link(_("Bonus Board"), "bonus", "grand"), state.luna),
            (Link(_("The end"), "end", "flag", _("Final score")), bool(followed or state.tycho)),
            (Link(_("Correct the table"), "table", "card"), bool(followed or state.luna or state.tycho)),
        ]
        now = _("Record everything") if followed else _("Record little")
        return [
            *self.tycho_links,
            *(link for link, wanted in offered if wanted),
            Link(_("How much to record"), "record", "pad", now),
            *fixes,
        ]

    def is_mine(self, asked: Asked) -> bool:
        """Where nobody's counts are kept up, a payout needs every player's."""
        payout = isinstance(asked.question, AskMoonCounts) and self.state.record == "little"
        return payout or super().is_mine(asked)

    # The board.

    @cached_property
    def news(self) -> list[Line]:
        """What the last move asks of hands."""
        lines = self.table.lines(self.table.latest[-1])
        shown = [line for line in lines if line.kind in ("do", "announce", "warning")]
        if self.paid is None:
            return shown or lines[-1:] * (self.state.record == "all")
        if self.state.players[self.paid.seat].moons != MOON_OBSERVATIONS:
            return []
        return [
            Line(_("{name}: claim the Moon objective", name=self.state.name(self.paid.seat)), icon="flag")
        ]

    @cached_property
    def paid(self) -> TilePaid | None:
        """A payout that has just been made to a group that records little. Its own screen said the rest."""
        payouts = (each for each in self._last_events if isinstance(each, TilePaid))
        return next(payouts, None) if self.state.record == "little" else None

    @property
    def progress(self) -> str:
        """Rounds are known only where End turn is in use."""
        state = self.state
        if state.last_round:
            return _("The last round") if state.round >= state.last_round else _("One more round after this")
        said = [ngettext("{n} card left", "{n} cards left", state.cards_left)]
        if 0 < state.phase < PHASES and (draws := deck.next_phase_at(state) - state.drawn) > 0:
            said.append(pgettext("cards to draw", "phase {phase} in {n}", phase=state.phase + 1, n=draws))
        return " · ".join([_("Round {round}", round=state.round)] * (state.turn > 1) + said)

    @property
    def ending(self) -> int:
        return turns.whose_turn_ends(self.state, self.own_seat, self.table.latest[0].command)

    @cached_property
    def scoring_box(self) -> Box:
        """The box with the values that a finished game keeps."""
        return self.table.game.scoring.values(self.state, self.box)

    @cached_property
    def multipliers(self) -> tuple[int, ...]:
        """By row, from the stairs."""
        return (0, *box.multipliers(self.scoring_box))

    @cached_property
    def scale_rows(self) -> dict[int, str]:
        return {row: f"×{each}" for row, each in enumerate(self.multipliers)}

    def multiplier(self, seat: int, scale: int, lectures: int = 0) -> int:
        return self.multipliers[: self.state.players[seat].university[scale] + lectures + 1][-1]

    @cached_property
    def goals(self) -> dict[Objective, Goal]:
        return {each: goal(self.state, self.box, each) for each in self.state.objectives}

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
    def payout(self) -> Payout:
        return open_payout(self.state, self.box, self.question)

    @property
    def bonus_spaces(self) -> list[BonusSpace]:
        self.state.need_luna()
        return bonus_spaces(self.state, self.box)

    @property
    def moon_objective_icons(self) -> str:
        return names.part(*reward_of(self.box, "objective", MOON_ICONS))

    # The cellar.

    def hearing(self, seat: int) -> cellar.Hearing:
        """Of the cellar as it stands on the screen."""
        state = self.state
        if counts := self.entered.get("counts"):
            with suppress(Refusal):
                state = self.rehearse({"type": "correct", "player": seat, "counts": counts}).state
        return cellar.hearing(state.players[seat], state.rulings)

    @cached_property
    def just_gained(self) -> Line | None:
        """The reward of the Bonus space that was taken on the way to this interrogation."""
        for taken in self._last_events:
            if isinstance(taken, BonusTaken) and taken.seat == self.question.seat:
                return Line(
                    _("First: {reward}", reward=self.bonus_spaces[taken.space - 1].reward), icon="grand"
                )
        return None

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
    def last_words(self) -> list[Line]:
        """What the move that opened the final counts asks of hands, as the board is not shown again."""
        opened = (
            self.state.record == "all" and not self.state.tycho and self.final_counts in self._last_events
        )
        return [line for line in self.news if line.kind == "do" and line.icon] if opened else []

    @property
    def tied(self) -> list[int]:
        return ending.tied_people(self.state, self.scoring_box)

    @property
    def _last_events(self) -> Sequence[Event]:
        return self.table.latest[-1].events
