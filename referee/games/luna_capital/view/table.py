"""What a phone shows of a LUNA Capital table."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from referee.core.language import _
from referee.core.wording import Line
from referee.games.luna_capital import box
from referee.games.luna_capital.features.sponsors import against_placing_set_aside
from referee.games.luna_capital.state import Player, State
from referee.games.luna_capital.text import names
from referee.games.luna_capital.view import sponsors
from referee.games.luna_capital.view.scores import Scores, unconfirmed
from referee.views.pad import Pad
from referee.views.view import Link, View


class LunaView(View[State]):
    @property
    def board(self) -> str:
        return "turns.html" if self.state.record == "all" else "board.html"

    @property
    def more(self) -> Sequence[Link]:
        return list(self._links())

    def _links(self) -> Iterator[Link]:
        state, name = self.state, self.player.name
        if self.table.row.mode == "checklist":
            return
        if self.in_play and state.record == "all":
            yield Link(_("End the phase or the game"), "end", "flag")
            yield Link(_("Correct the turn"), "table", "edit", names.when(state.round))
        if state.promo:
            yield Link(str(names.KINDS["sponsor"]), "sponsor", "luna-sponsor", name)
        yield Link(str(names.CATEGORIES["concessions"]), "concessions", "luna-concessions")
        yield Link(_("Settlement"), "score", "luna-capital", name)
        yield Link(_("Correct a player"), "correct", "people", name)
        if self.in_play:
            yield Link(_("How much to record"), "record", "pad", str(names.RECORD[state.record]))

    def score_pad(self) -> Pad:
        return self.scores.pad(can_reopen=self.table.row.mode == "game")

    @property
    def in_play(self) -> bool:
        return self.table.row.mode == "game" and not (self.state.played_out or self.state.final)

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @cached_property
    def scores(self) -> Scores:
        return Scores(self.state, box.values(self.box))

    @property
    def unconfirmed(self) -> bool:
        return unconfirmed(self.box)

    @cached_property
    def sponsor(self) -> sponsors.Use:
        return sponsors.use(self.state, self.seat, self.in_play)

    @cached_property
    def offer(self) -> str:
        """What the player whose turn it is can do with their Special Sponsor tile just now."""
        return sponsors.offer(self.state)

    @property
    def can_place_set_aside(self) -> bool:
        return not against_placing_set_aside(self.state, self.seat)

    @cached_property
    def known_concessions(self) -> dict[str, int]:
        return self.box.known(box.CONCESSIONS)

    @property
    def warnings(self) -> list[Line]:
        return [line for line in self.lines if line.kind == "warning"]

    @property
    def to_do(self) -> list[Line]:
        return [line for line in self.lines if line.kind == "do"]
