"""Every catalogue is complete and current, and each phone reads its own language."""

import re
from itertools import chain

import pytest

from referee.web.languages import LANGUAGES, translations
from tests.support import catalogues
from tests.support.routes import scored

OTHERS = [tag for tag in LANGUAGES if tag != "en"]


# On one worker, so that the messages are gathered once.
@pytest.mark.xdist_group("catalogues")
@pytest.mark.parametrize("tag", OTHERS)
def test_a_catalogue_has_every_message_and_no_other_with_the_same_places(tag):
    catalogue = catalogues.read(tag.replace("-", "_"))
    advice = "Run: python -m tests.support.catalogues"
    ours, theirs = (
        {(each.context, each.id) for each in found if each.id} for found in (catalogues.template(), catalogue)
    )
    assert ours ^ theirs == set(), advice
    assert [
        fault for message in catalogue if message.id for fault in catalogues.faults(message, catalogue)
    ] == []
    assert "model-translated" in catalogue.header_comment
    plain = [each for each in catalogue if each.id and not (each.context or each.pluralizable)]
    assert [each.id for each in plain if translations(tag).gettext(each.id) != each.string] == [], advice


def language_of(reply):
    return re.search(r'<html lang="(.*?)"', reply.text)[1]


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        *((tag, tag) for tag in LANGUAGES),
        ("de-AT,en;q=0.8", "de"),
        ("ja,fr-CA;q=0.7,en;q=0.5", "fr"),
        ("en;q=0.4,PL;q=0.9", "pl"),
        ("zh-CN", "zh-Hans"),
        ("zh-TW, en", "en"),
        ("de;q=0,ja", "en"),
        ("*", "en"),
        ("", "en"),
    ],
)
def test_pages_follow_the_browser(client, header, tag):
    assert language_of(client.get("/", headers={"Accept-Language": header})) == tag


def test_each_phone_at_a_table_may_choose_another(app, api):
    table, phones = scored(api, {"Ada": 13, "Bo": 8}), {tag: app.test_client() for tag in LANGUAGES}
    for tag, phone in phones.items():
        phone.post("/language", data={"language": tag})
    pages = {
        tag: phone.get(f"/t/{table}", headers={"Accept-Language": "de"}) for tag, phone in phones.items()
    }
    for tag, page in pages.items():
        assert (
            language_of(page) == tag
            and translations(tag).gettext("{name} wins").format(name="Ada") in page.text
        )
    assert len({re.search(r"<h2 data-say>(.*?)<", page.text)[1] for page in pages.values()}) == len(LANGUAGES)
    phones["fr"].post("/language")
    assert language_of(phones["fr"].get("/", headers={"Accept-Language": "de"})) == "de"


def test_polish_has_its_three_plurals():
    forms = {translations("pl").ngettext("{n} card left", "{n} cards left", n) for n in (1, 2, 5)}
    assert len(forms) == 3


@pytest.mark.parametrize("game", ["galileo", "luna-capital", "tiny-epic-galaxies"])
def test_what_is_stored_or_exported_does_not_depend_on_it(app, monkeypatch, game):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)
    tables = app.extensions["referee"].tables

    def stored(tag, demo):
        with tables.store.writing() as db:
            db.execute("DELETE FROM box")
        phone = app.test_client()
        phone.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag
        monkeypatch.setattr("secrets.randbits", lambda bits: demo.seed)
        table = phone.post("/api/games", json={"game": game, **demo.setup}).json["id"]
        commands = chain(
            demo.commands(lambda: tables.get(table).state), [{"type": "finish", "confirmed": True}]
        )
        for number, command in enumerate(commands):
            phone.post(f"/api/games/{table}/commands", json={"id": str(number), **command})
        row, state = tables.get(table).row, phone.get(f"/api/games/{table}").json["state"]
        files = [phone.get(path).json for path in (f"/api/games/{table}/export", f"/api/boxes/{game}")]
        return row.seats, row.result, state, files

    for demo in tables.game(game).demos:
        assert stored("zh-Hans", demo) == stored("en", demo)


@pytest.mark.parametrize(
    ("tag", "game", "question", "answers"),
    [
        ("de", "luna-capital", "was darf auf die baustelle", {"scaffolding", "buildings"}),
        ("es", "galileo", "cuanto cuesta la luna", {"moon-cost"}),
        ("fr", "galileo", "quand a lieu l'interrogatoire", {"interrogation-when"}),
        ("pl", "galileo", "ile kosztuje obserwacja ksiezyca", {"moon-cost"}),
        ("zh-Hans", "tiny-epic-galaxies", "Nibiru这个星球是干嘛的", {"planet-nibiru"}),
    ],
)
def test_a_question_is_understood_with_its_fillers_and_without_accents_or_spaces(
    client, tag, game, question, answers
):
    reply = client.get(f"/api/rules/{game}", query_string={"q": question}, headers={"Accept-Language": tag})
    assert reply.json["answers"][0]["id"] in answers
