"""The `referee` command."""

import io
import json
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import click

import referee
from referee.core import limits
from referee.core.box_file import box_text
from referee.core.errors import Refusal, TooMuch
from referee.core.reading import read_object
from referee.pocket.build import build
from referee.pocket.fetching import BuildFault
from referee.store.backup import back_up
from referee.store.database import FILE_NAME, Store
from referee.store.faults import StorageFault
from referee.tables.demo import fill_with_demos
from referee.tables.exporting import export_all
from referee.tables.game_file import export_game
from referee.tables.import_file import read_file
from referee.tables.import_report import Difference, Report, Side, keep_ours
from referee.tables.importing import game_of_box, import_as_new, run_import
from referee.tables.service import Tables
from referee.web import create_app, default_data_dir
from referee.web.games import GAMES, calculator
from referee.web.network import server

F = TypeVar("F", bound=Callable[..., Any])
DEFAULT_PORT = 8000


class PlainErrors(click.Group):
    """A refusal is a sentence, not a traceback. Options with no command go to `serve`."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        # A name that the terminal cannot show must not stop the job.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        return super().main(*arguments, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (Refusal, StorageFault, BuildFault) as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"A file could not be read or written: {error}.") from None


def _origin(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", url.lower(), re.ASCII):
        raise click.BadParameter("give a scheme and a host with no path, such as https://referee.example")
    return url.lower() if url else None


data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_dir,
    help="Where games and boxes are kept.  [default: your user data folder]",
)


def serving_options(command: F) -> F:
    for option in (
        click.option("--no-browser", is_flag=True, help="Do not open the browser."),
        click.option("--public-url", callback=_origin, help="The address that phones use, behind a proxy."),
        click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True),
        click.option(
            "--host", default=server.EVERYWHERE, show_default=True, help="The interface to serve on."
        ),
    ):
        command = option(command)
    return command


@click.group(cls=PlainErrors)
@click.version_option(referee.__version__, prog_name="referee")
def main() -> None:
    """A companion for board games played on a real table. With no command, it serves."""


@main.command()
@serving_options
@data_dir_option
def serve(host: str, port: int, public_url: str | None, no_browser: bool, data_dir: Path) -> None:
    """Serve the app to phones on your network."""
    with server.listen(host, port) as listener:
        server.serve(create_app(data_dir, public_url), listener, not no_browser)


@main.command()
@serving_options
@click.option("--data-dir", hidden=True, expose_value=False, help="Ignored: a demo never touches real games.")
def demo(host: str, port: int, public_url: str | None, no_browser: bool) -> None:
    """Serve games in progress from a folder that is thrown away afterwards."""
    with (
        server.listen(host, port) as listener,
        tempfile.TemporaryDirectory(prefix="referee-demo-", ignore_cleanup_errors=True) as folder,
    ):
        app = create_app(folder, public_url)
        fill_with_demos(app.extensions["referee"].tables)
        server.serve(app, listener, not no_browser)


@main.command()
@click.argument("name")
@click.argument("file", type=click.File("rb"))
@data_dir_option
def calc(name: str, file: BinaryIO, data_dir: Path) -> None:
    """Run calculator NAME on a JSON FILE (- for standard input)."""
    calculation, raw, box = calculator(name), file.read(limits.BODY_BYTES + 1), None
    if len(raw) > limits.BODY_BYTES:
        raise TooMuch(f"That is too much: the file may be at most {limits.BODY_BYTES // 1024:,} kB.")
    if calculation.uses_box and (data_dir / FILE_NAME).exists():
        box = _tables(data_dir).boxes.box(GAMES[name.partition("/")[0]].game)
    click.echo(json.dumps(calculation.run(read_object(raw), box), indent=2, ensure_ascii=False).encode())


@main.command()
@click.argument("what", required=False)
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path), default="-")
@data_dir_option
def export(what: str | None, file: Path, data_dir: Path) -> None:
    """Write a game (by its id), a box (by its game's name) or `all` to FILE. By itself, list them."""
    tables = _tables(_existing(data_dir))
    if what is None:
        for key in tables.games:
            click.echo(f"{key}  (your box)")
        for each in tables.summaries():
            click.echo(f"{each.row.id}  {each.game.title}: {', '.join(seat.name for seat in each.seats)}")
    elif what == "all":
        unreadable: list[str] = []
        _write(file, export_all(tables, unreadable))
        if unreadable:
            raise click.ClickException(
                f"These games cannot be read, and were left out: {', '.join(unreadable)}."
            )
    elif what in tables.games:
        _write(file, [box_text(tables.boxes.document(tables.game(what)))])
    else:
        _write(file, [json.dumps(export_game(tables, what), ensure_ascii=False), "\n"])


@main.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--game", help="The game of a box file that does not name it.")
@click.option("--yes", "-y", is_flag=True, help="Take a box file over without asking.")
@click.option("--dry-run", is_flag=True, help="Only show what would change.")
@click.option(
    "--take",
    type=click.Choice(["ours", "theirs", "later", "ask"]),
    default="ours",
    show_default=True,
    help="What counts where an everything file and this folder differ.",
)
@data_dir_option
def import_file(
    file: BinaryIO, game: str | None, yes: bool, dry_run: bool, take: str, data_dir: Path
) -> None:
    """Read a game, a box or everything from FILE. A box's changes are shown first."""
    with tempfile.TemporaryFile() as copy:
        # Standard input cannot be rewound.
        shutil.copyfileobj(file, copy)
        given, tables = read_file(copy), _tables(data_dir)
        if given.kind == "box" and not game and given.document.keys() <= {"format"}:
            raise click.ClickException("This file does not say which game's box it is. Give --game.")
        if given.kind == "game" and not dry_run:
            click.echo(f"Imported as game {import_as_new(tables, given.document).id}.")
        elif given.kind != "box":
            report = run_import(tables, given, partial(_choose, take), preview=dry_run, by_hand=take == "ask")
            click.echo(
                f"Games: {report.new} new, {report.continued} brought up to date, {report.known} known."
            )
            _show(report)
        elif not _show(run_import(tables, given, partial(_choose, "theirs"), game=game, preview=True)):
            click.echo("Your box already holds everything in this file.")
        elif not dry_run and (yes or click.confirm("Take these into your box?", abort=True)):
            run_import(tables, given, partial(_choose, "theirs"), game=game)
            click.echo(f"Your box for {game_of_box(tables, given.document, game).title} is updated.")


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: Path) -> None:
    """Copy the whole database to FILE. Safe while serving."""
    back_up(_existing(data_dir) / FILE_NAME, file)
    click.echo(f"Backed up to {file}. To restore it, put it in an empty data folder as {FILE_NAME}.")


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def pocket(folder: Path) -> None:
    """Write the pocket edition to FOLDER: static files that run the app inside a phone's browser."""
    build(folder)
    click.echo(f"The pocket edition is in {folder}. Put its files on any https host.")


def _choose(take: str, difference: Difference) -> Side:
    if take == "ask":
        question = (
            f"{difference.subject}\n  here: {difference.ours}\n  file: {difference.theirs}\nTake the file's?"
        )
        return "theirs" if click.confirm(question, default=difference.later == "theirs") else "ours"
    sides: dict[str, Side] = {"ours": keep_ours(difference), "theirs": "theirs", "later": difference.later}
    return sides[take]


def _show(report: Report) -> bool:
    """Prints what an import changes besides games, and returns whether there was anything."""
    for arrival in report.arrivals:
        click.echo(f"{arrival.subject}: {arrival.value}")
    for difference in report.differences:
        outcomes = {
            "theirs": f"{difference.theirs}  (was: {difference.ours})",
            "ours": f"{difference.ours}  (kept; the file has: {difference.theirs})",
            "both": "both are kept",
        }
        click.echo(f"{difference.subject}: {outcomes[report.chosen[difference.id]]}")
    for note in report.notes:
        click.echo(note)
    return report.changes_something


def _tables(data_dir: Path) -> Tables:
    store = Store(data_dir)
    click.get_current_context().call_on_close(store.close)
    return Tables(store, [screens.game for screens in GAMES.values()])


def _existing(data_dir: Path) -> Path:
    if not (data_dir / FILE_NAME).exists():
        raise StorageFault(f"There is no database in {data_dir}. Give the right folder with --data-dir.")
    return data_dir


def _write(file: Path, pieces: Iterable[str]) -> None:
    """Writes whole or not at all, so that a full disk does not cost the export that was there."""
    # A pipe or a device is written to, never replaced.
    direct = str(file) == "-" or (file.exists() and not file.is_file())
    unfinished = file if direct else file.resolve().with_name(f"{file.name}.partial")
    try:
        with click.open_file(unfinished, "wb") as out:
            out.writelines(piece.encode() for piece in pieces)
        if not direct:
            unfinished.replace(file.resolve())
    finally:
        if not direct:
            unfinished.unlink(missing_ok=True)
