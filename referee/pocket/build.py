"""Writing the pocket edition: static files for any https host, under any path."""

import gzip
import hashlib
import json
import shutil
import tempfile
from base64 import b64encode
from contextlib import closing
from pathlib import Path

from jinja2 import Template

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
SERVICE_WORKER = "service-worker.js"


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
        _copy_app(work / "site" / "referee")
        (work / "out").mkdir()
        run("pack the app with Node", node, Path(__file__).with_name("pack.mjs"), work)
        files = _runtime(work) | _shell()
    idiomorph = (assets.folder("static") / "vendor" / "idiomorph-LICENSE.txt").read_text("utf-8")
    notices = (f"==== {name} ====\n\n{text}" for name, text in [*licences, ("Idiomorph", idiomorph)])
    files["licences.txt"] = "\n\n".join(notices).encode()
    # The service worker comes last: it is what tells a phone that there is a new version.
    for name, content in (files | {SERVICE_WORKER: _service_worker(files)}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _copy_app(target: Path) -> None:
    shutil.copytree(Path(referee.__file__).parent, target, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(assets.folder("static"), target / "static", dirs_exist_ok=True)
    with tempfile.TemporaryDirectory() as data, closing(Store(Path(data))) as store:
        templates = create_pages(store, Hosting()).jinja_env
        templates.compile_templates(target.with_name(TEMPLATES), zip=None, ignore_errors=False)


def _runtime(work: Path) -> dict[str, bytes]:
    files = [*(work / "pyodide" / name for name in RUNTIME), *(work / "out").iterdir()]
    # None of Pyodide's own packages is used.
    lock = json.loads((work / "pyodide" / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    packed = {f"runtime/{file.name}{PACKED}": gzip.compress(file.read_bytes(), 6, mtime=0) for file in files}
    return packed | {"runtime/pyodide-lock.json": json.dumps(lock).encode()}


def _shell() -> dict[str, bytes]:
    static = assets.folder("static")
    # The modules as they are written: from the phone's own cache, their number costs nothing.
    found = [*static.glob("js/**/*.js"), *static.glob("vendor/*.js")]
    scripts = {file.relative_to(static).as_posix(): file.read_text("utf-8") for file in sorted(found)}
    served = f"assets/{hashlib.sha256(repr([scripts, assets.version()]).encode()).hexdigest()[:8]}"
    texts = scripts | {"app.css": assets.sources()["app.css"]}
    files = {f"{served}/{name}": text.encode() for name, text in texts.items()}
    files |= {f"app/{file.name}": file.read_bytes() for file in (static / "app").iterdir()}
    # Here it has its own storage by design, so it may stand alone on the home screen.
    manifest = json.loads(files["app/manifest.json"]) | {"display": "standalone"}
    index = Template((static / "pocket" / "index.html").read_text("utf-8"), autoescape=True)
    page = index.render(
        assets=served,
        modules=[name for name in scripts if "pocket/" not in name],
        texts=json.dumps(_texts(), ensure_ascii=False),
    )
    return files | {"app/manifest.json": json.dumps(manifest).encode(), "index.html": page.encode()}


def _texts() -> dict[str, dict[str, str]]:
    """What the page says while Python is not there to say it, in every language."""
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


def _service_worker(files: dict[str, bytes]) -> bytes:
    listing = {
        name: {
            "size": len(content),
            "integrity": f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}",
        }
        for name, content in sorted(files.items())
    }
    version = hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:12]
    source = (assets.folder("static") / "pocket" / SERVICE_WORKER).read_text("utf-8")
    return f"const EDITION = {json.dumps({'version': version, 'files': listing})};\n{source}".encode()
