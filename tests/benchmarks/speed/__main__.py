"""Every speed goal beside its baseline from the same run: python -m tests.benchmarks.speed [ROW ...]"""

import os
import platform
import sys
import tempfile
from pathlib import Path

import click

from referee.web.games import registered
from tests.benchmarks.speed import answers, club, live, moves, pocket, transfer, visit

ROWS = {
    "visit": visit.first_visit,
    "moves": moves.long_games,
    "live": live.other_phones,
    "club": club.club_night,
    "answers": answers.rules_questions,
    "transfer": transfer.everything,
    "pocket": pocket.pocket_edition,
}
GAMES = {screens.game.key: screens.game for screens in registered()}


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--game", "keys", multiple=True, type=click.Choice(list(GAMES)), help="Default: every game.")
def main(rows, keys):
    """Prints a Markdown table, and ends with status 1 if a goal is missed."""
    # Real phones do not wait for each other's turn at one interpreter, as these threads do.
    sys.setswitchinterval(0.0005)
    games, missed = [GAMES[key] for key in keys or GAMES], 0
    print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| What | Measured | Baseline | Goal | Met |\n|---|---|---|---|---|")
    for name in rows or ROWS:
        # Not the system's temporary folder, which may be in memory, where a sync costs nothing.
        with tempfile.TemporaryDirectory(prefix="speed-", dir=".") as folder:
            for figure in ROWS[name](Path(folder).resolve(), games):
                print(figure, flush=True)
                missed += figure.met is False
    sys.exit(1 if missed else 0)


if __name__ == "__main__":
    main()
