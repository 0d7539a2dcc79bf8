"""How a game ended, in a form that is the same for every game."""

from dataclasses import dataclass

from referee.core.wording import listed


@dataclass(frozen=True)
class ScoreLine:
    label: str
    points: int
    why: str = ""
    rule: str = ""
    box: tuple[str, str] | None = None


@dataclass(frozen=True)
class Standing:
    """One seat's result. `lines` add up to `total`; `sources` may split it more finely for the chart."""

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
    """`variant` names the expansion in use, and `difficulty` the solo rival's."""

    standings: tuple[Standing, ...]
    variant: str = ""
    difficulty: str = ""
    practice: bool = False
    notes: tuple[str, ...] = ()

    def side_by_side(self) -> dict[str, list[int | None]]:
        """The points by seat of each item on which anyone scored. None: that seat has no such item."""
        points = [{line.label: line.points for line in standing.lines} for standing in self.standings]
        rows = {label: [each.get(label) for each in points] for own in points for label in own}
        return {label: row for label, row in rows.items() if any(row)}

    def box_entries(self) -> set[tuple[str, str]]:
        """The sections and keys of the box that it rests on."""
        return {line.box for standing in self.standings for line in standing.lines if line.box}

    def headline(self) -> str:
        winners = [standing.name for standing in self.standings if standing.place == 1]
        if len(self.standings) == 1:
            return f"{self.standings[0].name} scores {self.standings[0].total}"
        return f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
