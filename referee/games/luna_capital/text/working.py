"""The working of each line of a score."""

from referee.core.result import ScoreLine
from referee.core.wording import counted
from referee.games.luna_capital.rules.scoring import Part
from referee.games.luna_capital.rules.tiles import SYSTEMS
from referee.games.luna_capital.rules.values import Rulings, Values
from referee.games.luna_capital.text import names

_BOX_ENTRIES: dict[str, tuple[str, str]] = {
    **{str(system): ("tables", "groups") for system in SYSTEMS},
    "fruit_sets": ("tables", "fruit_sets"),
    "hab_mods": ("rates", "hab_mods"),
    "complexes": ("rates", "complexes"),
    "sales_offices": ("sales_offices", "points"),
    "meteorites": ("meteorites", "most"),
}


def score_line(part: Part, values: Values, rulings: Rulings) -> ScoreLine:
    topic = "concessions" if part.category == "concessions" else "scoring"
    rule = "meteorite_tie" if part.leaders > 1 else topic
    entry = _BOX_ENTRIES.get(part.category) if part.count else None
    return ScoreLine(names.CATEGORIES[part.category], part.points, _why(part, values, rulings), rule, entry)


def _why(part: Part, values: Values, rulings: Rulings) -> str:
    count = part.count
    match part.category:
        case "hydrogen" | "oxygen" | "water" | "greenhouse":
            return f"The largest group has {counted(count, 'tile')}{_capped(count, values.groups)}."
        case "fruit_sets":
            return f"{counted(count, 'set')} of pear, apple and lemon{_capped(count, values.fruit_sets)}."
        case "hab_mods":
            return f"{values.hab_mods} × {counted(count, 'neighbour')} of the type shown."
        case "complexes":
            return f"{values.complexes} × {counted(count, 'Project')} of the type shown."
        case "sales_offices":
            offices = counted(count, "sales office")
            if table := values.sales_offices.by_count:
                return f"{offices}{_capped(count, table)}, by the table in your box."
            return f"{values.sales_offices.each} × {offices}."
        case "meteorites":
            return f"{counted(count, 'meteorite')}{_meteorite_place(part, rulings)}."
        case "concessions":
            return f"{counted(count, 'Concession')} claimed."
    return "Entered as points: the app knows no value for this."


def _capped(count: int, table: tuple[int, ...]) -> str:
    return f", scored as {len(table)}" if count > len(table) else ""


def _meteorite_place(part: Part, rulings: Rulings) -> str:
    if part.leaders > 1:
        share = (
            "split the points, rounded down"
            if rulings.meteorite_tie == "split"
            else "each take the full points"
        )
        return f". By ruling, the {part.leaders} players tied for most {share}"
    return ": the most" if part.leaders else ": not the most" if part.count else ""
