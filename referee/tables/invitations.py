"""What admits a phone to one table: a long invitation for the QR code, and a short code to type."""

import secrets

from sqlite_utils import Database

from referee.store import rows

# No vowels, so no words; no look-alikes such as 0 and O.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6


def new_invitation() -> str:
    return secrets.token_urlsafe(12)


def new_code(db: Database) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if rows.find_table(db, "code", code) is None:
            return code


def tidy_code(typed: str) -> str:
    return "".join(character for character in typed.upper() if character.isalnum())
