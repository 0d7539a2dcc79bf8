"""What a phone shows of a LUNA Capital table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from referee.core.language import _
from referee.core.prompts import Button, Input, Prompt
from referee.core.ranking import tied_seats
from referee.core.result import ScoreLine
from referee.core.wording import Line
from referee.games.luna_capital import box
from referee.games.luna_capital.features.sponsors import against_placing_set_aside
from referee.games.luna_capital.rules import turns
from referee.games.luna_capital.rules.counting import Count
from referee.games.luna_capital.rules.scoring import ENTERED, Part, earned_by, total
from referee.games.luna_capital.rules.tiles import Spot
from referee.games.luna_capital.rules.values import Values
from referee.games.luna_capital.state import Player, State
from referee.games.luna_capital.text import names
from referee.games.luna_capital.text.working import BOX_ENTRIES, score_line
from referee.games.luna_capital.view import scores, sponsors
from referee.views.pad import Gap, Pad
from referee.views.view import Link, View


class LunaView(View[State]):
    @property
    def board(self) -> str:
        return "turns.html" if self.state.follows_turns else "board.html"

    @property
    def more(self) -> Sequence[Link]:
        if self.table.row.mode == "checklist":
            return ()
        links = [
            Link(_("Correct the table"), "table", "edit", _("Tap what is wrong")),
            Link(_("Draw a Settlement"), "score", "luna-capital", self.player.name),
        ]
        if self.state.promo:
            links.append(Link(str(names.KINDS["sponsor"]), "sponsor", "luna-sponsor", self.player.name))
        if self.in_turns:
            links.append(Link(_("End the phase or the game"), "end", "flag"))
        return links

    def sheet(self, name: str) -> Prompt | None:
        if name != "end":
            return super().sheet(name)
        return Prompt(
            _("End the phase or the game"),
            _("The app skips the turns that you have not entered."),
            buttons=[Button(_("Final score"), {"type": "end_play"}, "sum")],
            main=Button(
                _("End phase {phase}", phase=self.state.phase),
                {"type": "end_phase", "phase": self.state.phase},
            ),
            icon="flag",
        )

    @property
    def catch_up(self) -> Sequence[Input]:
        state = self.state
        if state.follows_turns:
            return ()
        rounds = range(1, turns.ROUNDS_A_PHASE + 1)
        asked: list[tuple[str, str, object, dict[object, object]]] = [
            ("phase", _("Which phase is it?"), state.phase, {each: each for each in turns.PHASES}),
            ("round", _("Which round of that phase?"), state.round_of_phase, {each: each for each in rounds}),
            ("active", _("Whose turn is it?"), state.active, dict(enumerate(self.short_names))),
        ]
        return [
            Input(name, label, "choice", value, options=options, shown_if="record=all")
            for name, label, value, options in asked
            if len(options) > 1
        ]

    # The score pad.

    def score_pad(self) -> Pad:
        pad, state = super().score_pad(), self.state
        *categories, tie_break = pad.categories
        if self.tied:
            categories.append(replace(tie_break, seats=self.tied, points=()))
        can_go_on = self.table.row.mode == "game" and state.played_out and not state.final
        not_over = {"type": "correct_table"} if can_go_on else None
        return replace(pad, categories=categories, not_over=not_over, gaps=list(self._gaps()))

    def _gaps(self) -> Iterator[Gap]:
        for seat, player in enumerate(self.state.players):
            if player.scored_from == "grid" and not player.settlement.cards and not self.state.final:
                settle = Button(_("Enter counts instead"), {"scored_from": "counts"})
                yield Gap("hydrogen", seat, _("Draw the Settlement"), settle)
            elif self.grid_is_old(seat):
                settle = Button(_("The grid matches the table"), {"scored_from": "grid"})
                yield Gap("hydrogen", seat, _("Check the grid"), settle)
        if self.concessions_unchecked:
            yield Gap("concessions", 0, _("Check the Concessions"))

    def grid_is_old(self, seat: int) -> bool:
        """Whether a grid would score although turns have gone by unrecorded since it was last touched."""
        return self.state.players[seat].on_grid and not self.state.knows(seat, "grid")

    @property
    def concessions_unchecked(self) -> bool:
        state = self.state
        closed = all(each.claimed_by for each in state.concessions)
        return state.over and not (closed or state.concessions_checked or state.final)

    def pad_points(self, category: str) -> Sequence[int]:
        wanted = ENTERED if category == "other" else (category,)
        return [sum(part.points for part in parts if part.category in wanted) for parts in self.scores_now]

    def pad_inputs(self, category: str, seat: int) -> Sequence[Input]:
        player = self.state.players[seat]
        if category == "tie_break":
            return [Input(category, names.CATEGORIES[category], value=player.tie_break, quick=0)]
        if category == "other":
            return [
                Input(
                    f"points.{name}",
                    names.CATEGORIES[name],
                    value=player.points.get(name, 0) if self.state.knows_points(seat, name) else None,
                    low=-999,
                    high=999,
                )
                for name in ENTERED
                if name != "meteorite_place" or len(self.people) > 1
            ]
        if player.scored_from == "grid":
            return ()
        count: Count = "pear" if category == "fruit_sets" else category  # type: ignore[assignment]
        return [scores.count_input(self.part(seat, category), self.state.knows_count(seat, count))]

    @cached_property
    def pad_totals(self) -> list[int]:
        return [total(parts) for parts in self.scores_now]

    @cached_property
    def tied(self) -> list[int]:
        """The seats that may need a tie-break."""
        tied = tied_seats(self.pad_totals) if self.state.final else ()
        return [seat for seat, player in enumerate(self.state.players) if seat in tied or player.tie_break]

    def part(self, seat: int, category: str) -> Part:
        parts: Sequence[Part] = self.scores_now[seat]
        return next(part for part in parts if part.category == category)

    @cached_property
    def values(self) -> Values:
        return box.values(self.table.game.scoring.values(self.state, self.box))

    @cached_property
    def worth(self) -> dict[str, str]:
        return scores.worth(self.values)

    # The board and the sheets.

    @property
    def in_play(self) -> bool:
        return self.table.row.mode == "game" and not self.state.over

    @property
    def in_turns(self) -> bool:
        """Whether the game is being played, and turn by turn in the app."""
        return self.in_play and self.state.follows_turns

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def grid_lines(self) -> list[tuple[ScoreLine, list[Spot]]]:
        """What the Settlement scores, each line with the sites that earned it."""
        tiles = earned_by(self.player.settlement.sites)
        return [
            (score_line(part, self.values, self.state.rulings), sorted(tiles[part.category]))
            for part in self.scores_now[self.seat]
            if part.category in BOX_ENTRIES
        ]

    @cached_property
    def sponsor(self) -> sponsors.Use:
        return sponsors.use(self.state, self.seat, self.in_play)

    @cached_property
    def offer(self) -> str:
        return sponsors.offer(self.state)

    @property
    def can_place_set_aside(self) -> bool:
        """Whether the palette has Astroburger's tile. One of an unknown type is placed from its sheet."""
        known = self.player.set_aside and self.player.set_aside.tile != "other"
        return bool(known) and not against_placing_set_aside(self.state, self.seat)

    @property
    def can_lay_paradise(self) -> bool:
        return sponsors.can_lay_paradise(self.state, self.seat)

    @cached_property
    def known_concessions(self) -> dict[str, int]:
        return self.box.known(box.CONCESSIONS)

    @property
    def warnings(self) -> list[Line]:
        return [line for line in self.lines if line.kind == "warning"]

    @property
    def turn_steps(self) -> list[Line]:
        """What is left of a turn once its Delivery is taken."""
        return [
            *self.to_do,
            Line(_("Play one card from your hand"), icon="luna-hand"),
            Line(_("Place the Delivery’s tiles"), icon="luna-capital"),
        ]

    @property
    def to_do(self) -> list[Line]:
        return [line for line in self.lines if line.kind == "do"]
