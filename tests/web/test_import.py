"""One import for a game, a box and everything: it shows what would change, and applies all or nothing."""

import json

import pytest

from referee.tables import import_file
from tests.support.formats import FIXTURES
from tests.support.importing import apply, imported, preview
from tests.support.routes import contents, scored
from tests.support.savings import BY_EDITORS

CARD = next(
    iter(json.loads((FIXTURES / "format-1/luna-capital.box.json").read_bytes())["concessions"].values())
)


@pytest.fixture
def both(devices):
    """Each holds one finished game, which Ada won 10 to 5."""
    phone, computer = devices
    scored(phone, {"Ada": 13, "Bo": 8})
    computer.takes(phone)
    return phone, computer


def totals(device):
    return [[each.total for each in device.tables.get(table).result.standings] for table in device.games()]


def correct(device, score):
    device.do(device.games()[0], "correct", player=1, counts={"score": score})


def test_a_game_goes_there_and_back_without_doubling_and_a_preview_changes_nothing(both):
    phone, computer = both
    assert "already holds all of that" in computer.takes(phone)
    correct(computer, 23)
    before = contents(phone.tables.store.path)
    file = computer.everything()
    shown = preview(phone.client, file)
    assert "1 game is brought up to date" in shown.text and contents(phone.tables.store.path) == before
    apply(phone.client, shown)
    assert totals(phone) == [[10, 20]]


def test_one_sides_date_note_and_colours_meet_the_others_correction(both):
    phone, computer = both
    (table,) = phone.games()
    phone.note(table, note="At Cy's", day="2024-03-09")
    phone.client.post(f"/t/{table}/options", data={"_count": "2", "_colour.0": "red", "_colour.1": "pink"})
    correct(computer, 23)
    phone.takes(computer)
    computer.takes(phone)
    for device in both:
        (table,) = device.games()
        assert (totals(device), device.details(table)) == ([[10, 20]], ("At Cy's", "2024-03-09"))
        assert device.tables.get(table).colours == ["red", "pink"]


def test_an_older_file_reverses_nothing_unshown(both):
    phone, _ = both
    scored(phone, {"Ada": 13, "Bob": 8})
    table = phone.games()[0]
    phone.merge("Bob", "Bo")
    phone.note(table, note="Close")
    phone.teach(moon_points={"IV": 3})
    older = phone.everything()
    phone.client.post("/person?name=Bo", data={"separate": "Bob"})
    phone.note(table, note="")
    phone.client.post("/box/galileo/edit/moon_points?key=IV", data={"reset": "true"})

    def kept():
        return phone.people(), phone.details(table)[0], phone.box()["moon_points"]

    assert phone.takes(older).count('value="ours" checked') == 3
    assert kept() == (["Ada", "Bo", "Bob"], "", {})
    phone.takes(older, "theirs")
    assert kept() == (["Ada", "Bo"], "Close", {"IV": 3})


def test_merges_of_both_sides_hold(devices):
    phone, computer = devices
    for name in ("Bob", "Rob", "Robert"):
        scored(phone, {"Ada": 13, name: 8})
    computer.takes(phone)
    phone.merge("Rob", "Robert")
    computer.merge("Bob", "Rob")
    phone.takes(computer)
    assert phone.people() == ["Ada", "Robert"]


def test_a_deleted_game_is_offered_back(both):
    phone, computer = both
    phone.client.post(f"/t/{phone.games()[0]}/delete")
    assert "Bring it back" in phone.takes(computer) and phone.games() == []
    phone.takes(computer, "theirs")
    assert totals(phone) == [[10, 5]]


@pytest.mark.parametrize(("take", "counts"), [("ours", [10, 20]), ("theirs", [10, 1])])
def test_of_two_corrections_the_person_chooses_and_the_other_side_follows(both, take, counts):
    phone, computer = both
    correct(phone, 23)
    correct(computer, 4)
    assert "Which one counts?" in phone.takes(computer, take)
    computer.takes(phone)
    assert totals(phone) == totals(computer) == [counts] and phone.records() == computer.records()


def test_a_single_game_that_is_here_is_not_doubled(both):
    phone, computer = both
    file = phone.client.get(f"/t/{phone.games()[0]}/export").data
    assert "1 game is here already" in imported(computer.client, file).text and len(computer.games()) == 1


def test_two_later_copies_of_one_game_in_one_file_are_both_imported(both):
    phone, computer = both
    (table,) = phone.games()
    copy = phone.client.post("/api/games/import", json=phone.client.get(f"/api/games/{table}/export").json)
    phone.do(table, "correct", player=1, counts={"score": 23})
    phone.do(copy.json["id"], "correct", player=1, counts={"score": 33})
    computer.takes(phone)
    assert sorted(totals(computer)) == [[10, 20], [10, 30]]


def test_a_box_with_no_room_keeps_the_games_out_too(devices):
    for device in devices:
        cards = {f"{device.tables.store.path.parent.name} {n}": CARD for n in range(120)}
        device.teach("luna-capital", concessions=cards)
    phone, computer = devices
    scored(phone, {"Ada": 13, "Bo": 8})
    file, before = phone.everything(), contents(computer.tables.store.path)
    shown = preview(computer.client, file)
    assert shown.status_code == 413 and "at most 200 entries" in shown.text
    assert computer.client.post(shown.request.full_path, data={"chosen": "true"}).status_code == 413
    assert contents(computer.tables.store.path) == before


def test_one_damaged_game_keeps_the_whole_file_out(devices):
    phone, computer = devices
    for _ in range(2):
        phone.start()
    document = json.loads(phone.everything())
    document["games"][1]["log"][0]["events"] = []
    shown = preview(computer.client, json.dumps(document).encode())
    assert shown.status_code == 422 and "Games 1: log.0" in shown.text and computer.games() == []


def test_a_choice_lapses_when_its_subject_changes_before_the_tap(both):
    phone, computer = both
    for device, note in zip(both, ("Ours", "Theirs"), strict=True):
        device.note(device.games()[0], note=note)
    file = computer.everything()
    shown = preview(phone.client, file)
    phone.note(phone.games()[0], note="Newer")
    assert apply(phone.client, shown, "theirs").status_code == 409
    assert phone.details(phone.games()[0])[0] == "Newer"


def test_an_unreadable_game_is_named_and_guests_entries_go_along(both):
    phone, computer = both
    broken, table = phone.start(), phone.start(players=["Cy", "Di"])
    phone.tables.boxes.put(phone.tables.game("galileo"), {"moon_points": {"IV": 3}}, table)
    with phone.tables.store.writing() as db:
        db.execute("UPDATE log SET events = 'x' WHERE table_id = ?", [broken])
    assert broken in phone.client.get("/export").text
    assert "could not read 1 game" in computer.takes(phone)
    guests = computer.tables.boxes.guest_entries(computer.tables.game("galileo"), computer.games()[0])
    assert guests == {"moon_points": {"IV": 3}} and computer.box()["moon_points"] == {}


def test_any_file_can_be_picked(client):
    assert "accept=" not in client.get("/import").text


@pytest.mark.parametrize("saving", ["byte-order mark", "UTF-16 with CRLF", "escapes and sorted keys"])
def test_a_large_file_is_read_a_game_at_a_time_however_it_was_saved(devices, monkeypatch, saving):
    monkeypatch.setattr(import_file, "READ_WHOLE_BYTES", 100)
    phone, computer = devices
    scored(phone, {"Zoë": 13, "Bo": 8})
    phone.teach(moon_points={"IV": 3})
    saved = BY_EDITORS[saving](json.loads(phone.everything()))
    assert "cut off" in preview(computer.client, saved[:-40]).text
    computer.takes(saved)
    assert (computer.records(), computer.box()) == (phone.records(), phone.box())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_shared_text_that_was_saved_as_a_file_is_read_too(client, encoding):
    texts = [
        (FIXTURES / name).read_text("utf-8")
        for name in ("format-2/galileo.box.txt", "challenge-1/galileo.txt")
    ]
    box, challenge = (preview(client, f"From Zoë:\r\n{text}".encode(encoding)).text for text in texts)
    assert "Face 1A" in box and "Ada challenges you" in challenge


@pytest.mark.parametrize("take", ["ours", "theirs", "both"])
def test_a_note_and_a_date_outlast_the_choice_between_two_corrections(both, take):
    phone, computer = both
    correct(phone, 23)
    correct(computer, 4)
    phone.note(phone.games()[0], note="At Cy's", day="2024-03-09")
    shown = phone.takes(computer, take)
    assert "Galileo Galilei, 9 Mar 2024" in shown and "is new" not in shown
    assert {phone.details(table) for table in phone.games()} == {("At Cy's", "2024-03-09")}


@pytest.mark.parametrize("take", ["ours", "theirs", "both"])
def test_the_files_note_arrives_whichever_correction_counts(both, take):
    phone, computer = both
    correct(phone, 23)
    correct(computer, 4)
    computer.note(computer.games()[0], note="At Bo's")
    assert phone.takes(computer, take).count("At Bo&#39;s") == 1
    assert {phone.details(table)[0] for table in phone.games()} == {"At Bo's"}


def test_the_preview_shows_a_score_that_would_change(both):
    phone, computer = both
    correct(computer, 23)
    assert "now Ada: 10, Bo: 20, was Ada: 10, Bo: 5" in phone.takes(computer)


def test_what_was_chosen_over_a_later_change_stays_chosen_on_both_devices(both):
    for device, words in zip(both, ("Ours", "Theirs"), strict=True):
        device.note(device.games()[0], note=words)
    phone, computer = both
    phone.takes(computer, "ours")
    phone.takes(computer)
    computer.takes(phone)
    assert [device.details(device.games()[0])[0] for device in both] == ["Ours", "Ours"]


def test_bringing_a_game_back_is_later_than_its_deletion_on_both_devices(both):
    phone, computer = both
    phone.client.post(f"/t/{phone.games()[0]}/delete")
    backup, (table,) = phone.everything(), computer.games()
    computer.takes(backup)
    assert computer.games() == []
    computer.client.post(f"/t/{table}/restore")
    computer.takes(backup)
    phone.takes(computer)
    assert totals(phone) == totals(computer) == [[10, 5]]
