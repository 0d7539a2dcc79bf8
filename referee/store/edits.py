"""When a person last changed something that stands outside the logs, such as a note or a box entry.

An import tells by this whether both sides have changed a thing, also where one has removed it.
"""

import json
from typing import Any

from sqlite_utils import Database

# What was changed, as in ("note", game, seed, created) or ("box", game, scope, section, key).
Subject = tuple[Any, ...]
# Begins the subject of a deleted game that was brought back.
RESTORED = "restored"


def note(db: Database, subject: Subject, at: float) -> None:
    db.table("edits").insert({"subject": json.dumps(subject), "at": at}, replace=True)


def when(db: Database, subject: Subject) -> float | None:
    return next(
        (row["at"] for row in db.table("edits").rows_where("subject = ?", [json.dumps(subject)])), None
    )


def below(db: Database, start: Subject) -> dict[Subject, float]:
    """Returns the edits whose subjects begin so, by the rest of their subjects."""
    text = json.dumps(start).removesuffix("]") + ","
    found = db.table("edits").rows_where("subject > ? AND subject < ?", [text, text + "~"])
    return {tuple(json.loads(row["subject"])[len(start) :]): row["at"] for row in found}
