"""Translates the events that earlier releases stored into today's."""

from typing import Any

Stored = dict[str, Any]


def translated(event: Stored) -> list[Stored]:
    match event:
        case {"type": "values_read", "values": values}:
            return [{"type": "values_kept", "values": _as_box_entries(values)}]
        case {"type": "turn_began", "new_round": True}:
            return [{"type": "round_began", "round": event["round"], "skipped": event.get("skipped", False)}]
        case {"type": "turn_began", "new_round": False, "seat": seat}:
            return [{"type": "turn_ended", "seat": seat}, {"type": "turn_began", "seat": seat}]
        case {"type": "corrected", "seat": seat} if "was" not in event:
            to = _without_nulls(event["to"])
            to["nothing_set_aside"] = to.get("nothing_set_aside") or None
            renamed = [{"type": "renamed", "names": {seat: to.pop("name")}}] if "name" in to else []
            return [*renamed, {**event, "was": {}, "to": to}]
    return [event]


def _as_box_entries(values: Stored) -> Stored:
    return {
        "tables": {"groups": values["groups"], "fruit_sets": values["fruit_sets"]},
        "rates": {"hab_mods": values["hab_mods"], "complexes": values["complexes"]},
        "sales_offices": {"points": _without_nulls(values["sales_offices"])},
        "meteorites": {"most": values["meteorites"]},
    }


def _without_nulls(fields: Stored) -> Stored:
    return {name: value for name, value in fields.items() if value is not None}
