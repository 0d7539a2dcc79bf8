"""Translates the events that earlier releases stored into today's."""

from typing import Any


def released(event: dict[str, Any]) -> list[dict[str, Any]]:
    """Splits a correction that holds a new name into a renaming and the rest."""
    if event.get("type") != "corrected" or not event["to"].get("name"):
        return [event]
    renamed = {"type": "renamed", "names": {str(event["seat"]): event["to"]["name"]}}
    return [renamed, event | {part: event[part] | {"name": None} for part in ("was", "to")}]
