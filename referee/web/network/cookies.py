"""Cookies that outlast a wrong clock."""

from typing import Any

from flask import Flask
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import TimestampSigner, URLSafeTimedSerializer


class _AgelessSigner(TimestampSigner):
    def unsign(
        self, signed_value: str | bytes, max_age: int | None = None, return_timestamp: Any = False
    ) -> Any:
        return super().unsign(signed_value, None, return_timestamp)


class AgelessSessions(SecureCookieSessionInterface):
    """A Raspberry Pi may wake with its clock behind, and Flask refuses a cookie from the future.

    The browser still drops a cookie after its year.
    """

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer | None:
        serializer = super().get_signing_serializer(app)
        if serializer:
            serializer.signer = _AgelessSigner
        return serializer
