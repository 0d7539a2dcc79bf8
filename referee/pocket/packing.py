"""Packs the app for a quick start. It runs inside Pyodide, so that the bytecode is that Python's own."""

import importlib.util
import marshal
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from referee.pocket.app import Pocket
from referee.tables.demo import fill_with_demos

# Where the worker finds what was packed into Pyodide's own library.
TEMPLATES = "referee_templates"
# These need real files: one is compiled code, and the other reads its own folder.
UNPACKED = ("pydantic_core", "referee")
UNUSED = (
    "pydantic/v1/",
    "pydantic/mypy",
    "werkzeug/debug/",
    "sqlite_utils/cli",
    "referee/web/",
    "referee/cli",
)
NO_CODE = (".so", ".mo", ".svg", ".css", ".js")


def pack(site: str, stdlib: str, target: str) -> None:
    """Writes python_stdlib.zip, with the libraries and templates added, and app.zip."""
    with tempfile.TemporaryDirectory() as scratch:
        templates = Path(scratch, TEMPLATES)
        _try_out(scratch).app.jinja_env.compile_templates(templates, zip=None, ignore_errors=False)
        library = dict(_standard_library(stdlib)) | dict(_compiled(Path(scratch), templates))
    packages = dict(_compiled(Path(site), Path(site)))
    app = {name: data for name, data in packages.items() if name.partition("/")[0] in UNPACKED}
    _write(Path(target, "app.zip"), app)
    _write(
        Path(target, "python_stdlib.zip"), library | {name: packages[name] for name in packages.keys() - app}
    )


def _try_out(folder: str) -> Pocket:
    """Shows that the app runs here, and imports what it needs of the standard library."""
    pocket = Pocket(folder, "https://pocket.invalid/", "{}")
    tables = pocket.app.extensions["referee"].tables
    fill_with_demos(tables)
    for path in ("/", *(f"/t/{each.row.id}" for each in tables.summaries())):
        if (status := pocket.answer("GET", path, '{"Accept-Language": "de"}', b"")[0]) != 200:
            raise RuntimeError(f"{path} answered {status}")
    return pocket


def _standard_library(archive: str) -> Iterator[tuple[str, bytes]]:
    """What was imported comes as bytecode. The rest stays as source, which is smaller."""
    used = {
        str(getattr(module, "__file__", "")).partition(".zip/")[2] for module in list(sys.modules.values())
    }
    with zipfile.ZipFile(archive) as source:
        for name in source.namelist():
            data = source.read(name)
            # Pyodide's own code reads its docstrings.
            yield _bytecode(name, data, optimize=0) if name in used and name.endswith(".py") else (name, data)


def _compiled(root: Path, folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(root).as_posix()
        if name.startswith(UNUSED) or "__pycache__" in name:
            continue
        if file.suffix == ".py":
            yield _bytecode(name, file.read_bytes(), optimize=2)
        elif file.suffix in NO_CODE and name.partition("/")[0] in UNPACKED:
            yield name, file.read_bytes()


def _bytecode(name: str, source: bytes, optimize: int) -> tuple[str, bytes]:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    # The header of a .pyc that is never checked against its source.
    header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return f"{name}c", header + marshal.dumps(code)


def _write(path: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
