"""Writes docs/rulings.md from the games' own rulings: python -m tests.support.rulings_page"""

from referee.web.games import registered
from tests.support.server import ROOT

PAGE = ROOT / "docs" / "rulings.md"
OPENING = """# Rulings

Where a rulebook is silent or has two readings, the app decides as below, and names the ruling in the working
of a result that it decided. Where there are choices, the first is the default. A table can pick the other
under **Rulings** when it starts a game, and a script with `"rulings": {"overshoot": "score"}`.
"""


def decision(ruling):
    choices = (f"`{value}`: {str(text).rstrip('.')}." for value, text in ruling.choices.items())
    return "<br>".join(choices) or ruling.decision


def rulings_page():
    lines = [OPENING]
    for game in (screens.game for screens in registered()):
        lines += [f"## {game.title}", "", "| Ruling | Decision | Why |", "|---|---|---|"]
        lines += [
            f"| {each.title} (`{each.id}`) | {decision(each)} | {each.reason} |"
            for each in game.texts.rulings.values()
        ]
        lines += [""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(rulings_page(), "utf-8", newline="\n")
