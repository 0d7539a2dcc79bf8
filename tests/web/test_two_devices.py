"""After any mix of changes on two devices, and of files both ways, nothing has gone unchosen."""

import html
import re
from random import Random

import pytest

from tests.support.routes import scored

NAMES = ["Ada", "Bo", "Bob", "Cy", "Rob"]
NUMERALS = ["I", "II", "III"]


def play(device, random):
    first, second = random.sample(NAMES, 2)
    scored(device, {first: random.randrange(50, 99), second: random.randrange(49)})


def correct(device, random):
    device.do(random.choice(device.games()), "correct", player=1, counts={"score": random.randrange(49)})


def date(device, random):
    device.note(random.choice(device.games()), day=f"2024-03-{random.randrange(10, 29)}")


def note(device, random):
    device.note(random.choice(device.games()), note=random.choice(["", f"Note {random.randrange(999)}"]))


def delete(device, random):
    device.client.post(f"/t/{random.choice(device.games())}/delete")


def merge(device, random):
    device.merge(*random.sample(NAMES, 2))


def edit_the_box(device, random):
    form = random.choice([{"reset": "true"}, {"value": random.randrange(9)}, {"value": random.randrange(9)}])
    device.client.post(f"/box/galileo/edit/moon_points?key={random.choice(NUMERALS)}", data=form)


def facts(device):
    """All that a person has entered. A game is known by its seed, and a move by its id."""
    document, found = device.client.get("/everything.json").json, set()
    for game in document["games"]:
        found |= {("move", game["seed"], entry["id"]) for entry in game["log"]}
        found |= {("note", game["seed"], game.get("note", ""))} if "note" in game.get("edited", ()) else set()
        found |= {("day", game["seed"], game["ended"])} if "ended" in game.get("edited", ()) else set()
    found |= {("box", *pair) for pair in document["boxes"]["galileo"]["moon_points"].items()}
    return found | {("merged", *pair) for pair in document["aliases"].items()}


def subjects_asked(page):
    """The kinds of fact about which a preview lets the person choose."""
    asked = set()
    for legend in re.findall(r"<legend>(.*?)</legend>", html.unescape(page)):
        if legend in NAMES:
            asked.add("merged")
        elif "Galileo Galilei" not in legend:
            asked.add("box")
        elif "went on differently" in legend:
            asked.add("move")
        else:
            details = {"Note": {"note"}, "Played on": {"day"}}
            asked |= details.get(legend.rpartition(" · ")[2], {"move", "note", "day"})
    return asked


def carry(source, target, random):
    """The person keeps all that is here, or takes what the app marks as the later change."""
    had, offered, keeps = facts(target), facts(source), random.random() < 0.4
    asked = subjects_asked(target.takes(source, "ours" if keeps else None))
    has = facts(target)
    assert {fact[0] for fact in had - has} <= (set() if keeps else asked)
    assert {fact[0] for fact in offered - has} <= asked


# The later seeds bring a deleted copy back, or clear a note.
@pytest.mark.parametrize("seed", [*range(8), 30, 43, 60, 90])
def test_no_change_goes_unchosen_and_both_end_with_the_same_records(devices, seed):
    random = Random(seed)
    for _ in range(30):
        one, other = random.sample(devices, 2)
        act = random.choice([play, correct, correct, date, note, delete, merge, edit_the_box, carry, carry])
        if act is carry:
            carry(one, other, random)
        else:
            (act if one.games() else play)(one, random)
    phone, computer = devices
    computer.takes(phone)
    hidden = {each.row.id for each in phone.tables.summaries(deleted=True)}
    phone.takes(computer)
    # A deleted game is in no file, so what was changed in it travels only once it has been brought back.
    if hidden.intersection(phone.games()):
        computer.takes(phone)
    assert phone.records() == computer.records()
    assert facts(phone) == facts(computer)
