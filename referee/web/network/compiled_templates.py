"""Templates compiled by one run are kept for the next, which halves the wait for its first pages."""

from contextlib import suppress

import jinja2
from flask import Flask
from jinja2.bccache import Bucket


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
