"""A box file as a short text that survives a chat or a forum post.

It is compressed, and written in base 32: letters and digits only, which no markup changes. Spaces, line
breaks and quoting marks that creep in are ignored, and damage is found by the compression's checksum.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from textwrap import wrap
from typing import Any

from referee.core import limits
from referee.core.errors import BadInput
from referee.core.language import _

# Base 32 has no digit 1, so these cannot occur inside.
START, END = "BOX1", "END1"


def box_code(document: dict[str, Any]) -> str:
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    letters = b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return " ".join([START, *wrap(letters, 30), END])


def unpacked(pasted: str) -> bytes:
    """The box file in a pasted text, which may also be the file itself."""
    start, rest = pasted.upper().partition(START)[::2]
    if start.lstrip().startswith("{") or (not rest and "{" in start):
        return pasted.encode(errors="replace")
    letters = re.sub("[^A-Z2-7]", "", rest.partition(END)[0])
    reader = zlib.decompressobj()
    try:
        raw = reader.decompress(b32decode(letters + "=" * (-len(letters) % 8)), limits.BOX_FILE_BYTES)
    except (ValueError, zlib.error):
        raw = b""
    if not reader.eof:
        cause = _("This is not a whole box. Copy all of it, from {start} to {end}.", start=START, end=END)
        raise BadInput(cause, field="text")
    return raw
