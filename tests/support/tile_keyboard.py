"""Copying one of Tycho's faces on the keyboard of its icons, as a player would."""

import json

CENTRE = """(selector) => {
  const shown = [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
  const { x, y, width, height } = shown.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


def key(phone, selector):
    """A tap on the spot where the key is, so that one which needs scrolling is missed."""
    phone.page.mouse.click(*phone.page.evaluate(CENTRE, f"[data-keyboard] {selector}"))
    phone.taps += 1
    return phone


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
