"""What a phone shows of a LUNA Capital table."""

from collections.abc import Sequence
from functools import cached_property

from referee.core.language import _
from referee.core.prompts import Button, Input, Prompt
from referee.core.result import ScoreLine
from referee.core.wording import Line
from referee.games.luna_capital import box
from referee.games.luna_capital.features.sponsors import why_not_place_set_aside
from referee.games.luna_capital.rules import turns
from referee.games.luna_capital.rules.final_score import earned_by
from referee.games.luna_capital.rules.tiles import Spot
from referee.games.luna_capital.state import Player
from referee.games.luna_capital.text import names
from referee.games.luna_capital.text.working import BOX_ENTRIES, score_line
from referee.games.luna_capital.view import sponsors
from referee.games.luna_capital.view.pad import PadView
from referee.views.view import Link


class LunaView(PadView):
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
        return bool(known) and not why_not_place_set_aside(self.state, self.seat)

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
    def grid_steps(self) -> list[Line]:
        """The same in fewer words, which leave room for a grid."""
        return [*self.to_do, Line(_("Play a card, and place the tiles"), icon="luna-hand")]

    @property
    def to_do(self) -> list[Line]:
        return [line for line in self.lines if line.kind == "do"]
