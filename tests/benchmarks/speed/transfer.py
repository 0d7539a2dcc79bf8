"""The memory that exporting and importing everything takes, with a club's years of games."""

import subprocess
import time
from itertools import cycle, islice

import psutil

from referee.tables.game_file import export_game
from referee.tables.importing import import_as_new
from tests.benchmarks.speed.figures import Figure, mb
from tests.benchmarks.speed.stage import demos, filling
from tests.support.routes import played_demo
from tests.support.server import REFEREE

FEW, MANY = 10, 5000


def everything(folder, games):
    few, many = (_there_and_back(folder / str(count), games, count) for count in (FEW, MANY))
    size = (folder / str(MANY) / "everything.json").stat().st_size
    for what, (least, _), (memory, seconds) in zip(("Exporting", "Importing"), few, many, strict=True):
        measured, beside = f"{mb(memory)}, {seconds:.0f} s", f"{mb(least)} with {FEW}"
        yield Figure(f"{what} {MANY:,} games of {mb(size)}", measured, beside, "under 200 MB", memory < 200e6)


def _there_and_back(folder, games, count):
    with filling(folder / "there", games) as tables:
        played = [export_game(tables, played_demo(tables, game, demo).id) for _, game, demo in demos(games)]
        for seed, export in enumerate(islice(cycle(played), count - len(played))):
            import_as_new(tables, export | {"seed": seed})
    file = folder / "everything.json"
    return _run("export", "all", file, "--data-dir", folder / "there"), _run(
        "import", file, "--data-dir", folder / "back"
    )


def _run(*arguments):
    """The command's peak memory and its seconds."""
    began, process, memory = (
        time.monotonic(),
        psutil.Popen([*REFEREE, *arguments], stdout=subprocess.DEVNULL),
        0,
    )
    while process.poll() is None:
        memory = max(memory, process.memory_info().rss)
        time.sleep(0.02)
    assert process.returncode == 0
    return memory, time.monotonic() - began
