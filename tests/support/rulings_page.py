"""Writes docs/rulings.md from the games' own rulings: python -m tests.support.rulings_page"""

from referee.core.answers import plain
from referee.web.games import registered
from tests.support.server import ROOT

PAGE = ROOT / "docs" / "rulings.md"
OPENING = """# Rulings

Where a rulebook is silent or has two readings, the app makes a ruling. All of them stand with their reasons
under **Rules**, and in each game's `text/rulings.toml`. A table can change those below under
**More options**, and a script with `"rulings": {"overshoot": "score"}`. The first choice is the default.
"""


def rulings_page():
    lines = [OPENING]
    for game in (screens.game for screens in registered() if screens.game.texts.rulings):
        lines += [f"## {game.title}", ""]
        for ruling in (each for each in game.texts.rulings.values() if each.choices):
            choices = " ".join(
                f"`{value}`: {str(text).rstrip('.')}." for value, text in ruling.choices.items()
            )
            lines += [f"- **{plain(ruling.title)}** (`{ruling.id}`) {choices}"]
        lines += [""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(rulings_page(), "utf-8", newline="\n")
