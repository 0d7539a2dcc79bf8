"""A JSON document as a short text that survives a chat or a forum post.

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
BOX, CHALLENGE, END = "BOX1", "PLAY1", "END1"
GROUP = 30


def share_code(start: str, document: dict[str, Any]) -> str:
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
    letters = b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return " ".join([start, *wrap(letters, GROUP), END])


def unpacked(start: str, pasted: str) -> bytes:
    """Returns the document in a pasted text, which may have other words around it, or be the JSON itself."""
    codes = pasted.upper().split(start)[1:]
    for code in codes[:20]:
        inside = code.partition(END)[0]
        words = re.findall("[A-Z2-7]+", inside)
        # A chat that splits a long text puts a name and a time between the parts.
        groups = [word for word in words[:-1] if len(word) == GROUP] + words[-1:]
        if raw := _inflated("".join(words)) or _inflated("".join(groups)):
            return raw
    if found := re.search(r'\{\s*["“\'}].*', pasted, re.DOTALL):
        return (found[0][: found[0].rfind("}") + 1] or found[0]).encode(errors="replace")
    if not codes:
        cause = _("This text holds no code. Copy all of it, from {start} to {end}.", start=start, end=END)
    elif END not in codes[-1]:
        cause = _("This code is cut off. Copy all of it, from {start} to {end}.", start=start, end=END)
    else:
        cause = _(
            "Some letters of this code are missing or changed. Ask for it again, or paste all its parts."
        )
    raise BadInput(cause, field="text")


def _inflated(letters: str) -> bytes:
    reader = zlib.decompressobj()
    try:
        raw = reader.decompress(b32decode(letters + "=" * (-len(letters) % 8)), limits.BOX_FILE_BYTES)
    except (ValueError, zlib.error):
        return b""
    return raw if reader.eof else b""
