"""Remembered addresses. A game's page has some thirty links, the same ones after every move."""

from typing import Any

from flask import Flask, has_request_context, request

MOST_LINKS = 10_000
LONGEST_LINK = 200


class App(Flask):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._links: dict[tuple[str, str, str], str] = {}

    def url_for(self, /, endpoint: str, **values: Any) -> str:
        # These depend on more of the request than its root.
        if not has_request_context() or endpoint.startswith(".") or values.get("_external"):
            return super().url_for(endpoint, **values)
        key = request.root_path, endpoint, repr(values)
        if (link := self._links.get(key)) is None:
            link = super().url_for(endpoint, **values)
            if len(self._links) >= MOST_LINKS:
                self._links.clear()
            if len(link) <= LONGEST_LINK:
                self._links[key] = link
        return link
