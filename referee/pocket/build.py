"""Writing the pocket edition: static files for any https host, under any path."""

import gzip
import hashlib
import json
import re
import shutil
import tempfile
from base64 import b64encode
from contextlib import closing
from pathlib import Path

from flask import Flask

import referee
from referee.core.language import _, speaking
from referee.pocket.app import TEMPLATES
from referee.pocket.fetching import BuildFault, fetch_runtime, fetch_wheels, program, run
from referee.store.database import Store
from referee.web import assets
from referee.web.app import create_pages
from referee.web.hosting import Hosting
from referee.web.languages import LANGUAGES, translations

RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# These are compressed here, since not every host would. Some hosts unpack a file that is called .gz.
PACKED = ".packed"
# So that a download which breaks off loses little.
PART_BYTES = 1024 * 1024
SERVICE_WORKER, LISTING, NOT_FOUND = "service-worker.js", "edition.json", "404.html"

Files = dict[str, bytes]


def build(folder: Path) -> None:
    """The folder may hold an earlier edition, which is replaced, or other files, which stay."""
    node = program("node")
    if (folder / "index.html").exists() and not (folder / SERVICE_WORKER).exists():
        raise BuildFault(
            f"{folder} has an index.html that is not the pocket edition's. Choose another folder."
        )
    with tempfile.TemporaryDirectory(prefix="referee-pocket-") as scratch:
        work = Path(scratch)
        licences = [*fetch_runtime(work), *fetch_wheels(work)]
        with closing(Store(work / "data")) as store:
            app = create_pages(store, Hosting())
        _copy_app(app, work / "site" / "referee")
        (work / "out").mkdir()
        run("pack the app with Node", node, Path(__file__).with_name("pack.mjs"), work)
        own = _runtime(work) | _scripts()
    edition = f"edition-{hashlib.sha256(repr(sorted(own.items())).encode()).hexdigest()[:10]}"
    files = {f"{edition}/{name}": content for name, content in own.items()} | _shell(app, edition, own)
    licences.append(("htmx", (assets.folder("static") / "vendor" / "htmx-LICENSE.txt").read_text("utf-8")))
    notices = "\n\n".join(f"==== {name} ====\n\n{text}" for name, text in licences)
    # The listing comes last: it is what tells a phone that there is a new edition.
    _write(
        folder, files | _routing(app) | {"licences.txt": notices.encode(), LISTING: _listing(edition, files)}
    )
    for old in folder.glob("edition-??????????/static/js/pocket"):
        if old.parents[2].name != edition:
            shutil.rmtree(old.parents[2])


def _write(folder: Path, files: Files) -> None:
    theirs = folder / NOT_FOUND
    if theirs.exists() and b"Table Referee" not in theirs.read_bytes():
        del files[NOT_FOUND]
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _copy_app(app: Flask, target: Path) -> None:
    shutil.copytree(Path(referee.__file__).parent, target, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(assets.folder("static"), target / "static", dirs_exist_ok=True)
    app.jinja_env.compile_templates(target.with_name(TEMPLATES), zip=None, ignore_errors=False)


def _runtime(work: Path) -> Files:
    # None of Pyodide's own packages is used.
    lock = json.loads((work / "pyodide" / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {"runtime/pyodide-lock.json": json.dumps(lock).encode()}
    for file in (*(work / "pyodide" / name for name in RUNTIME), *(work / "out").iterdir()):
        packed = gzip.compress(file.read_bytes(), 9, mtime=0)
        for start in range(0, len(packed), PART_BYTES):
            files[f"runtime/{file.name}.{start // PART_BYTES:02}{PACKED}"] = packed[
                start : start + PART_BYTES
            ]
    return files


def _scripts() -> Files:
    static = assets.folder("static")
    found = sorted([*static.glob("js/**/*.js"), *static.glob("vendor/*.js")])
    scripts = {f"static/{file.relative_to(static).as_posix()}": file.read_bytes() for file in found}
    return scripts | {"static/app.css": assets.styles().encode()}


def _shell(app: Flask, edition: str, own: Files) -> Files:
    """Returns the files whose addresses outlast an edition, since a home screen remembers them."""
    files = {
        f"static/app/{file.name}": file.read_bytes() for file in (assets.folder("static") / "app").iterdir()
    }
    # Here it has its own storage by design, so it may stand alone on the home screen.
    manifest = json.loads(files["static/app/manifest.json"]) | {"display": "standalone"}
    modules = [name for name in own if re.fullmatch(r"static/(js|vendor)/[^/]+\.js", name)]
    texts = json.dumps(_texts(), ensure_ascii=False)
    page = app.jinja_env.get_template("pocket/index.html").render(
        edition=edition, modules=modules, texts=texts
    )
    return files | {"static/app/manifest.json": json.dumps(manifest).encode(), "index.html": page.encode()}


def _routing(app: Flask) -> Files:
    """Returns what leads the app's own addresses, and no others, to its one page."""
    rules = (
        rule.rule[1:] for rule in app.url_map.iter_rules() if not rule.rule.startswith(("/api", "/static"))
    )
    routes = json.dumps("|".join(sorted({re.sub("<.*?>", "[^/.]+", rule) for rule in rules if rule})))
    sources = {
        name: (assets.folder("static") / "pocket" / name).read_text("utf-8")
        for name in (SERVICE_WORKER, NOT_FOUND)
    }
    return {name: source.replace('"ROUTES"', routes).encode() for name, source in sources.items()}


def _texts() -> dict[str, dict[str, str]]:
    """Returns what the page says while Python is not there to say it, in every language."""
    texts = {}
    for tag in LANGUAGES:
        with speaking(translations(tag)):
            texts[tag] = {
                "downloading": _("Downloading the app. After this it works offline."),
                "starting": _("Starting…"),
                "elsewhere": _("Table Referee is open in another tab. Close that one, or go on here."),
                "here": _("Go on here"),
                "retry": _("Try again"),
                "failed": _("The app could not be loaded. Check the connection and the free space."),
                "unsupported": _("This needs https, and a recent browser that is not in private mode."),
                "full": _(
                    "This phone’s storage is full, so nothing was saved. Free some space and try again."
                ),
            }
    return texts


def _listing(edition: str, files: Files) -> bytes:
    listed = {
        name: {
            "size": len(content),
            "integrity": f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}",
        }
        for name, content in sorted(files.items())
    }
    return json.dumps({"edition": edition, "files": listed}).encode()
