"""Translates the events that earlier releases stored into today's."""

from typing import Any

Stored = dict[str, Any]


def released(event: Stored) -> list[Stored]:
    match event:
        case {"type": "began", "pad": _pad, **options}:
            return [{"type": "began", **options}]
        case {"type": "turn_ended", "seat": seat, "next": following}:
            return [{"type": "turn_ended", "seat": seat}, {"type": "turn_began", "seat": following}]
        case {"type": "corrected", "seat": seat, "was": was, "to": to} if "name" in was or "name" in to:
            renamed = [{"type": "renamed", "names": {seat: to["name"]}}] if to.get("name") else []
            return [*renamed, event | {"was": _without_name(was), "to": _without_name(to)}]
        case {"type": "asked", "steps": [{"type": "ask_facts"} as question]}:
            return [event | {"steps": [question, {"type": "score_game"}]}]
        case {"type": "finished", "missions": cards, **scored}:
            return [{"type": "values_kept", "values": {"missions": cards}}, {"type": "finished", **scored}]
        case {"type": "missions_reread"}:
            return []
    return [event]


def _without_name(numbers: Stored) -> Stored:
    return {name: value for name, value in numbers.items() if name != "name"}
