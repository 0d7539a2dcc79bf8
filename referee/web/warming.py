"""Doing ahead of time what would slow the first use of a page: compiling templates, building schemas."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import jinja2
from flask import Flask, request_finished
from jinja2.bccache import Bucket

from referee.pages.site import Site

FIRST_PAGE_SECONDS = 1.0
PAUSE_SECONDS = 0.005


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """In the user's own temporary folder, checked against each source. A fault here only costs time."""

    def load_bytecode(self, bucket: Bucket) -> None:
        try:
            super().load_bytecode(bucket)
        except Exception:
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def keep_compiled_templates(app: Flask) -> None:
    # Jinja checks only the source, but its version and these options shape the compiled code too.
    env = app.jinja_env
    pattern = f"referee-{jinja2.__version__}-{env.trim_blocks:d}{env.lstrip_blocks:d}-%s.cache"
    with suppress(OSError, RuntimeError):
        env.bytecode_cache = CompiledTemplates(pattern=pattern)


@contextmanager
def warming(app: Flask) -> Iterator[None]:
    """In the background. It begins after the first page, which it would only slow down."""
    served, stopped = threading.Event(), threading.Event()

    def note(*_: object, **__: object) -> None:
        served.set()

    def warm() -> None:
        with request_finished.connected_to(note, app):
            served.wait(FIRST_PAGE_SECONDS)
        for _ in first_uses(app):
            if stopped.wait(PAUSE_SECONDS):
                return
        # All of that stays for good, and walking it in a full collection would delay some move.
        gc.collect()
        gc.freeze()

    thread = threading.Thread(target=warm, name="warming", daemon=True)
    thread.start()
    try:
        yield
    finally:
        # A thread that is still inside pydantic's core when Python exits aborts the process.
        stopped.set()
        served.set()
        thread.join()


def first_uses(app: Flask) -> Iterator[object]:
    site: Site = app.extensions["referee"]
    for game in site.tables.games.values():
        for adapter in ("events", "commands", "states", "setups"):
            yield getattr(game, adapter)
    for name in app.jinja_env.list_templates(extensions=["html"]):
        yield app.jinja_env.get_template(name)
