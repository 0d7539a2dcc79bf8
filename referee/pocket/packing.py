"""Packs the app for a quick start. It runs inside Pyodide, so that the bytecode is that Python's own."""

import importlib.util
import json
import marshal
import re
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from referee.pocket.app import TEMPLATES, Pocket
from referee.tables.table import Actor

# These need real files: one is compiled code, and the other reads its own folder.
UNPACKED = ("pydantic_core", "referee")
# Left out, unless something imported it after all.
UNUSED = re.compile(
    r"referee/(web/network/|cli|pocket/(build|fetching))|sqlite_utils/cli|click/|dateutil/"
    r"|pydantic/(v1/|mypy|networks|color|experimental|deprecated)|werkzeug/(debug|middleware|_reloader|testapp)"
    r"|jinja2/(sandbox|native|meta)|flask/(testing|views)|ijson/(benchmark|backends/_?yajl)"
    r"|encodings/(?!utf|idna|punycode|ascii|latin|unicode|raw)|email/|urllib/(request|robot)|http/cookie"
    r"|pyodide/(console|http|_node)|_pyrepl|multiprocessing|pydoc|unittest|xmlrpc|doctest|pdb|bdb|tarfile"
    r"|_py(decimal|io|datetime)|wsgiref|argparse|optparse|getopt|(imap|smtp|ftp|pop|plist)lib|mailbox|dbm"
    r"|pickletools|ctypes|xml/(dom|sax)|asyncio|logging/|configparser|c?[pP]rofile|pstats|trace\.|tracemalloc"
    r"|symtable|modulefinder|concurrent|wave|webbrowser|shelve|compileall|py_compile|timeit|runpy|fileinput"
    r"|code\.|cmd|zipapp|tabnanny|pyclbr|filecmp|sched|rlcompleter|getpass|pty|netrc|html/parser|.*/__main__"
)
# The files that are no Python, but that the app reads. It names a game's scripts by looking for them.
DATA = re.compile(r"(pydantic_core|referee)/(.*\.(so|mo|svg|toml)|static/js/games/.*)")


def pack(site: str, stdlib: str, target: str) -> None:
    """Writes python_stdlib.zip, with the libraries and templates added, and app.zip."""
    with tempfile.TemporaryDirectory() as scratch:
        _try_out(scratch, f"{site}/{TEMPLATES}")
    files = dict(_files(Path(site)))
    used = {_packed_name(module) for module in list(sys.modules.values())}
    with zipfile.ZipFile(stdlib) as source:
        files |= {name: source.read(name) for name in source.namelist()}
    files = {name: data for name, data in files.items() if name in used or not UNUSED.match(name)}
    # What was not imported by now may never be, and stays as source, which is smaller.
    ours = {name for name in files if name.startswith("referee") and name.endswith(".py")}
    packed = dict(
        _bytecode(name, files[name]) if name in used | ours else (name, files[name]) for name in files
    )
    app = {name: data for name, data in packed.items() if name.partition("/")[0] in UNPACKED}
    _write(Path(target, "app.zip"), app)
    _write(Path(target, "python_stdlib.zip"), {name: packed[name] for name in packed.keys() - app})


def _try_out(folder: str, templates: str) -> None:
    """Shows that the app runs here, and imports what it needs of the standard library."""
    pocket = Pocket(folder, "https://pocket.invalid/", "{}", templates)
    tables = pocket.app.extensions["referee"].tables
    for game in tables.games.values():
        tables.start(game, {"players": ["Ada", "Bo"]}, Actor(host=True))
    headers = '{"Accept-Language": "de", "HX-Request": "true"}'
    pages = [("GET", f"/t/{each.row.id}") for each in tables.summaries()]
    for method, path in (("GET", "/"), ("GET", "/rules/galileo?q=mond"), ("POST", "/language"), *pages):
        if (status := json.loads(pocket.answer(method, path, headers, b"")[0])["status"]) != 200:
            raise RuntimeError(f"{path} answered {status}")


def _packed_name(module: object) -> str:
    file = str(getattr(module, "__file__", ""))
    return re.sub(r"^.*?(\.zip|/site)/", "", file) if file.endswith(".py") else ""


def _files(folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder).as_posix()
        if file.suffix == ".py" or DATA.fullmatch(name):
            yield name, file.read_bytes()


def _bytecode(name: str, source: bytes) -> tuple[str, bytes]:
    # Without docstrings, but for Pyodide's own code, which reads them.
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if "pyodide/" in name else 2)
    # The header of a .pyc that is never checked against its source.
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return f"{name}c", header + marshal.dumps(code)


def _write(path: Path, files: dict[str, bytes]) -> None:
    """Not compressed, so that no import has to inflate. The build compresses the whole for its download."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
