"""Translates the events that earlier releases stored into today's."""

from typing import Any

Stored = dict[str, Any]


def released(event: Stored) -> list[Stored]:
    match event:
        case {"type": "values_read", "values": values}:
            return [{"type": "values_kept", "values": _as_box_entries(values)}]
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
