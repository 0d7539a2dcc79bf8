"""Translates the events that earlier releases stored into today's."""

from typing import Any

Stored = dict[str, Any]

# The fields that were stored, by event, and that nothing reads.
_DROPPED = {
    "began": ["pad"],
    "ship_moved": ["length"],
    "exploited": ["weapon"],
    "destroyed": ["total", "sent_home"],
    "upgraded": ["total"],
    "colonized": ["total"],
    "swapped": ["total"],
}


def released(event: Stored) -> list[Stored]:
    match event:
        case {"type": kind} if kind in _DROPPED:
            return [_without(event, *_DROPPED[kind])]
        case {"type": "turn_ended", "seat": seat, "next": following}:
            return [{"type": "turn_ended", "seat": seat}, {"type": "turn_began", "seat": following}]
        case {"type": "corrected", "seat": seat, "was": was, "to": to} if "name" in was or "name" in to:
            renamed = [{"type": "renamed", "names": {seat: to["name"]}}] if to.get("name") else []
            return [*renamed, event | {"was": _without(was, "name"), "to": _without(to, "name")}]
        case {"type": "asked", "steps": [{"type": "ask_facts"} as question]}:
            return [event | {"steps": [question, {"type": "score_game"}]}]
        case {"type": "finished", "missions": cards, **scored}:
            return [{"type": "values_kept", "values": {"missions": cards}}, {"type": "finished", **scored}]
        case {"type": "missions_reread"}:
            return []
    return [event]


def _without(fields: Stored, *dropped: str) -> Stored:
    return {name: value for name, value in fields.items() if name not in dropped}
