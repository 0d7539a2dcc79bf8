"""The `referee` command."""

import io
import json
import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import click

from referee.core import limits
from referee.core.box_file import box_text, read_document
from referee.core.errors import BadInput, Refusal, TooMuch
from referee.core.fields import spelled_as
from referee.core.reading import read_object
from referee.pages.games import calculator, registered
from referee.pocket.build import build
from referee.pocket.fetching import BuildFault
from referee.store.backup import back_up
from referee.store.database import FILE_NAME, Store
from referee.store.faults import StorageFault
from referee.tables.archive import Arrivals, export_all, import_all
from referee.tables.demo import fill_with_demos
from referee.tables.service import Tables
from referee.tables.transfer import export_game, import_game
from referee.web import create_app, default_data_dir, server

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
@click.version_option(package_name="table-referee")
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
def calc(name: str, file: BinaryIO) -> None:
    """Run calculator NAME on a JSON FILE (- for standard input)."""
    reply = calculator(name).run(read_object(_read(file, limits.BODY_BYTES)))
    click.echo(json.dumps(reply, indent=2, ensure_ascii=False).encode())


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
        _write(file, json.dumps(export_all(tables), ensure_ascii=False) + "\n")
    elif what in tables.games:
        _write(file, box_text(tables.boxes.document(tables.game(what))))
    else:
        _write(file, json.dumps(export_game(tables, what), ensure_ascii=False) + "\n")


@main.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--game", help="The game of a box file that does not name it.")
@click.option("--yes", "-y", is_flag=True, help="Take a box file over without asking.")
@click.option("--dry-run", is_flag=True, help="Only show what a box file would change.")
@data_dir_option
def import_file(file: BinaryIO, game: str | None, yes: bool, dry_run: bool, data_dir: Path) -> None:
    """Read a game, a box or everything from FILE. A box's changes are shown first."""
    raw = _read(file, limits.GAME_FILE_BYTES)
    document = read_document(raw, limits.GAME_FILE_VALUES)
    tables = _tables(data_dir)
    if dry_run and document.keys() & {"log", "seed", "games"}:
        raise BadInput("--dry-run is for box files. A game is always imported as a new one.")
    if "games" in document:
        _report(import_all(tables, document))
        return
    if document.keys() & {"log", "seed"}:
        click.echo(f"Imported as game {import_game(tables, document).id}.")
        return
    rules = tables.game(game or _game_of_box(document, tables))
    changes = tables.boxes.preview(rules, raw)
    for change in changes:
        was = f"  (was: {change.old})" if change.old else ""
        click.echo(f"{change.section}, {change.label}: {change.new}{was}")
    if not changes:
        click.echo("Your box already holds everything in this file.")
    elif not dry_run and (yes or click.confirm("Take these into your box?", abort=True)):
        tables.boxes.take_over(rules, raw)
        click.echo(f"Your box for {rules.title} is updated.")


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


def _report(arrivals: Arrivals) -> None:
    click.echo(f"Games: {arrivals.new} new, {arrivals.continued} brought up to date, {arrivals.known} known.")
    if arrivals.forked:
        click.echo(f"Kept twice, because they went on differently: {arrivals.forked}.")
    for game in arrivals.disputed:
        click.echo(f"Your own entries for {game} differ from the file's, and were kept.")


def _tables(data_dir: Path) -> Tables:
    store = Store(data_dir)
    click.get_current_context().call_on_close(store.close)
    return Tables(store, [screens.game for screens in registered()])


def _existing(data_dir: Path) -> Path:
    if not (data_dir / FILE_NAME).exists():
        raise StorageFault(f"There is no database in {data_dir}. Give the right folder with --data-dir.")
    return data_dir


def _read(file: BinaryIO, limit: int) -> bytes:
    raw = file.read(limit + 1)
    if len(raw) > limit:
        raise TooMuch(f"That is too much: the file may be at most {limit // 1024:,} kB.")
    return raw


def _write(file: Path, text: str) -> None:
    """Whole or not at all, so that a full disk does not cost the export that was there."""
    if str(file) == "-":
        click.echo(text.encode(), nl=False)
        return
    if file.exists() and not file.is_file():
        # A pipe or a device is written to, never replaced.
        file.write_bytes(text.encode())
        return
    file = file.resolve()
    partial = file.with_name(f"{file.name}.partial")
    try:
        partial.write_bytes(text.encode())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def _game_of_box(document: dict[str, Any], tables: Tables) -> object:
    """The game that the file names, or else the only one that has its sections."""
    if "game" in document:
        return spelled_as(str(document["game"]), tables.games)
    names = document.keys() - {"format"}
    fitting = [key for key, game in tables.games.items() if names & {each.name for each in game.sections}]
    if len(fitting) != 1:
        raise BadInput("The file does not say which game's box it is. Give it with --game.")
    return fitting[0]
