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

    def headline(self) -> str:
        winners = [standing.name for standing in self.standings if standing.place == 1]
        if len(self.standings) == 1:
            return f"{self.standings[0].name} scores {self.standings[0].total}"
        return f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
