"""How a game ended, in a form that is the same for every game."""

from dataclasses import dataclass

from referee.core.language import _
from referee.core.wording import listed


@dataclass(frozen=True)
class ScoreLine:
    label: str
    points: int
    why: str = ""
    rule: str = ""
    box: tuple[str, str] | None = None
    icon: str = ""


@dataclass(frozen=True)
class Standing:
    """One seat's result. `lines` add up to `total`; `sources` may split it more finely.

    `role` is stored, so it is a proper name or an English word that the game's `Screens.roles` can show.
    """

    name: str
    total: int
    place: int
    role: str = ""
    rival: bool = False
    began: bool = False
    lines: tuple[ScoreLine, ...] = ()
    sources: tuple[ScoreLine, ...] = ()


@dataclass(frozen=True)
class Result:
    """`difficulty` is the solo rival's, by the owner's name. `followed`: the turns were recorded.

    A result is `open` while a correction has raised a question that may change it.
    """

    standings: tuple[Standing, ...]
    expansion: bool = False
    difficulty: str = ""
    practice: bool = False
    followed: bool = True
    open: bool = False
    notes: tuple[str, ...] = ()

    @property
    def solo(self) -> bool:
        return sum(not standing.rival for standing in self.standings) == 1

    @property
    def margin(self) -> int | None:
        """By how much the player beat the rival, if there was one."""
        if not any(standing.rival for standing in self.standings):
            return None
        return sum(-standing.total if standing.rival else standing.total for standing in self.standings)

    def is_win(self, standing: Standing) -> bool:
        """Whether that seat has won. Playing alone, with no rival, is no win."""
        return standing.place == 1 and len(self.standings) > 1

    def ranked(self) -> list[tuple[int, Standing]]:
        """Seats and their standings, the winner first."""
        return sorted(enumerate(self.standings), key=lambda pair: pair[1].place)

    def side_by_side(self) -> dict[str, list[ScoreLine | None]]:
        """Each item on which anyone scored, by seat. None: that seat has no such item."""
        lines = [{line.label: line for line in standing.lines} for standing in self.standings]
        rows = {label: [each.get(label) for each in lines] for own in lines for label in own}
        return {label: row for label, row in rows.items() if any(line and line.points for line in row)}

    def box_entries(self) -> set[tuple[str, str]]:
        """The sections and keys of the box that it rests on."""
        return {line.box for standing in self.standings for line in standing.lines if line.box}

    def headline(self) -> str:
        winners = [standing.name for standing in self.standings if standing.place == 1]
        if len(self.standings) == 1:
            return _("{name} scores {points}", name=self.standings[0].name, points=self.standings[0].total)
        if len(winners) == 1:
            return _("{name} wins", name=winners[0])
        return _("{names} share the win", names=listed(winners))
