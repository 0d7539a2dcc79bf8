"""Pyodide, the wheels and their licences, by name and version, through npm and pip."""

import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

# 314.0.8 lacks the guard against a crash of iOS 18.3.1 to 18.5. A test looks for it.
PYODIDE = "pyodide@314.0.7"
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
# These have no wheel for Pyodide. Any other will do, since they work without their compiled parts.
WITHOUT_WHEEL, ANY_PLATFORM = ("ijson==3.6.0", "markupsafe==3.0.4"), "win_amd64"
# Pyodide's package holds no licence texts.
LICENCE_TEXTS = "spdx-license-list@6.12.0"
RUNTIME_LICENCES = {
    "Pyodide (source: https://github.com/pyodide/pyodide)": "MPL-2.0",
    "Python, Copyright (c) 2001 Python Software Foundation": "Python-2.0",
    "Emscripten, Copyright (c) 2010-2014 Emscripten authors": "MIT",
}


class BuildFault(Exception):
    """The message says what is missing."""


def program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise BuildFault(
            f"The pocket edition is built with Node.js, and `{name}` was not found. Install Node 20 or newer."
        )
    return found


def run(purpose: str, *command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise BuildFault(f"Could not {purpose}:\n{done.stderr.strip()[-1500:]}")
    return done.stdout


def fetch_runtime(work: Path) -> Iterator[tuple[str, str]]:
    """Into pyodide/. Gives each licence's name and text."""
    _npm_package(PYODIDE, work / "pyodide")
    texts = json.loads((_npm_package(LICENCE_TEXTS, work / "spdx") / "spdx-full.json").read_bytes())
    return ((name, texts[licence]["licenseText"]) for name, licence in RUNTIME_LICENCES.items())


def fetch_wheels(work: Path) -> Iterator[tuple[str, str]]:
    """Into site/. Gives each licence's name and text."""
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    pip += ["--python-version", PYTHON, "--dest", str(work / "wheels"), "--platform"]
    run("fetch the wheels with pip", *pip, PLATFORM, "-r", Path(__file__).with_name("wheels.txt"))
    run("fetch the wheels with pip", *pip, ANY_PLATFORM, *WITHOUT_WHEEL)
    for wheel in (work / "wheels").iterdir():
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(work / "site")
    files = sorted((work / "site").glob("*.dist-info/**/LICEN[CS]E*"))
    names = (file.relative_to(work / "site").parts[0].removesuffix(".dist-info") for file in files)
    return ((name, file.read_text("utf-8")) for name, file in zip(names, files, strict=True))


def _npm_package(name: str, folder: Path) -> Path:
    folder.mkdir()
    said = run(
        f"fetch {name} with npm", program("npm"), "pack", "--silent", "--pack-destination", folder, name
    )
    with tarfile.open(folder / said.split()[-1]) as archive:
        for member in archive:
            if member.name.count("/") == 1 and (content := archive.extractfile(member)):
                (folder / Path(member.name).name).write_bytes(content.read())
    return folder
