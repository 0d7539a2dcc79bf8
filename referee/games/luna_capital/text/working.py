"""The working of each line of a score."""

from referee.core.language import _, ngettext
from referee.core.result import ScoreLine
from referee.games.luna_capital.rules.final_score import Part
from referee.games.luna_capital.rules.rulings import Rulings
from referee.games.luna_capital.rules.tiles import SYSTEMS
from referee.games.luna_capital.rules.values import Values
from referee.games.luna_capital.text import names

BOX_ENTRIES: dict[str, tuple[str, str]] = {
    **dict.fromkeys(SYSTEMS, ("tables", "groups")),
    "fruit_sets": ("tables", "fruit_sets"),
    "hab_mods": ("rates", "hab_mods"),
    "complexes": ("rates", "complexes"),
    "sales_offices": ("sales_offices", "points"),
    "meteorites": ("meteorites", "most"),
}
_RULES: dict[str, str] = {
    **dict.fromkeys(SYSTEMS, "group"),
    "fruit_sets": "fruit-sets",
    "hab_mods": "hab-mod",
    "complexes": "complex",
    "sales_offices": "sales-office",
    "meteorites": "meteorite",
    "concessions": "concessions",
}


def score_line(part: Part, values: Values, rulings: Rulings) -> ScoreLine:
    return ScoreLine(
        label=str(names.CATEGORIES[part.category]),
        points=part.points,
        why=_why(part, values, rulings),
        rule="meteorite_tie" if part.leaders > 1 else _RULES.get(part.category, "scoring"),
        box=BOX_ENTRIES.get(part.category) if part.count else None,
        icon=names.CATEGORY_ICONS[part.category],
    )


def _why(part: Part, values: Values, rulings: Rulings) -> str:
    n = part.count
    match part.category:
        case "hydrogen" | "oxygen" | "water" | "greenhouse":
            group = ngettext("The largest group has {n} tile.", "The largest group has {n} tiles.", n)
            return _capped(group, n, values.groups)
        case "fruit_sets":
            sets = ngettext("{n} set of pear, apple and lemon.", "{n} sets of pear, apple and lemon.", n)
            return _capped(sets, n, values.fruit_sets)
        case "hab_mods" | "complexes":
            rate = getattr(values, part.category)
            return ngettext("{rate} × {n} matching Project.", "{rate} × {n} matching Projects.", n, rate=rate)
        case "sales_offices" if table := values.sales_offices.by_count:
            return _capped(_("By the table in your box, for {n}.", n=n), n, table)
        case "sales_offices":
            return f"{values.sales_offices.each} × {n}."
        case "meteorites" if part.leaders > 1 and rulings.meteorite_tie == "split":
            return _("Tied for most, with {n}. By ruling, the points are split, rounded down.", n=n)
        case "meteorites" if part.leaders > 1:
            return _("Tied for most, with {n}. By ruling, each takes the full points.", n=n)
        case "meteorites" if part.leaders:
            return _("With {n}, you have the most.", n=n)
        case "meteorites":
            return _("With {n}, you do not have the most.", n=n)
        case "concessions":
            return ngettext("{n} Concession claimed.", "{n} Concessions claimed.", n)
    return _("You entered these points.")


def _capped(working: str, count: int, table: tuple[int, ...]) -> str:
    return f"{working} {_('That scores as {n}.', n=len(table))}" if count > len(table) else working
