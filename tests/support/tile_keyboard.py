"""Copying one of Tycho's faces on the keyboard of its icons, as a player would."""

import json


def key(phone, selector):
    return phone.press(phone.page.locator(f"[data-keyboard] {selector}").locator("visible=true").first)


def copy_effects(phone, effects):
    for effect in effects:
        ((name, number),) = effect.items()
        key(phone, f"[data-do={name}]")
        if number not in (1, 2, 3, 4, 5, 6, 8, 10):
            key(phone, "[data-open=numbers]")
        if number != 1:
            key(phone, f"[data-number='{number}']")
    return phone


def copy_face(phone, face):
    for clause in (each for row in face["rows"] for each in (row, row.get("bonus")) if each):
        key(phone, f"[data-if='{json.dumps(clause.get('if', {}), separators=(',', ':'))}']")
        copy_effects(phone, clause["do"])
    return phone
