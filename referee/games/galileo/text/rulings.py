"""Naming a ruling that had a say in a result."""

from referee.core.language import _
from referee.core.wording import Line
from referee.games.galileo.rules.rulings import Rulings
from referee.games.galileo.text import TEXTS


def decision(name: str, chosen: Rulings | None = None) -> str:
    ruling = TEXTS.rulings[name]
    return str(ruling.choices[getattr(chosen, name)] if ruling.choices else ruling.decision)


def line(name: str, chosen: Rulings | None = None) -> Line:
    """Names a ruling that had a say. One with choices needs the table's."""
    text = _(
        "Ruling on “{title}”: {decision}", title=TEXTS.rulings[name].title, decision=decision(name, chosen)
    )
    return Line(text, rule=name, kind="note")
