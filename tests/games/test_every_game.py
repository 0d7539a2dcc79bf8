"""What the core gives every game, tested once for all of them, through the API and the pages."""

import html
import re

import pytest

from referee.core.answers import TERM, answers, plain
from referee.core.box import Box
from referee.core.texts import worded
from referee.web import assets
from tests.support.pages import Page
from tests.support.routes import GAMES, site_of, tables_of
from tests.support.server import ROOT

pytestmark = pytest.mark.parametrize("game", GAMES)
QUESTIONS = [
    line.split("\t") for line in (ROOT / "tests/cases/questions.tsv").read_text("utf-8").splitlines()
]


def ask(client, game, question, **headers):
    return client.get(f"/api/rules/{game}", query_string={"q": question}, headers=headers).json["answers"]


def test_the_record_switch_goes_both_ways_and_is_undone(api, game):
    table = api.start(game, record="all")
    api.do(table, "set_record", record="little")
    assert api.state(table)["record"] == "little"
    api.undo(table)
    assert api.state(table)["record"] == "all"


def test_every_board_is_one_tap_from_the_rules_and_more_has_at_most_ten_entries(app, client, game):
    for table in tables_of(app, game):
        assert f"/t/{table.id}/rules" in Page(client.get(f"/t/{table.id}").text).links
        assert 0 < client.get(f"/t/{table.id}/more").text.count('class="row"') <= 10


def test_a_step_that_changes_loses_its_tick_and_the_others_keep_theirs(app, client, game):
    table = client.post(f"/checklist/{game}").location.split("/")[2]

    def steps():
        found = site_of(app).tables.get(table)
        return {step.id: step for step in found.game.checklist(found.state, Box())}, set(found.ticks)

    before = steps()[0]
    client.post(f"/t/{table}/ticks", data=dict.fromkeys(before, "true"))
    client.post(f"/t/{table}/options", data={"_count": "4"})
    client.post(f"/t/{table}/deal")
    after, ticks = steps()
    assert ticks == {name for name in after if after[name] == before.get(name)}
    assert 0 < len(ticks) < len(after)


def test_a_checklist_alone_asks_who_begins_and_its_game_follows(api, client, game):
    table = client.post(f"/checklist/{game}").location.split("/")[2]
    client.post(f"/t/{table}/options", data={"_count": "2"})
    form = Page(client.get(f"/t/{table}/setup").text).forms["first"]
    client.post(form.action, data=dict([*form.fields, *form.buttons[1]]))
    assert api.state(table)["first"] == 1


def test_a_guest_who_joins_during_setup_lands_on_the_checklist(app, client, stranger, game):
    table = client.post(f"/new/{game}", data={"_count": "2"}).location.split("/")[2]
    seats = stranger.get(f"/j/{site_of(app).tables.get(table).row.invitation}").location
    assert stranger.post(seats, data={"seat": "1"}).location == f"/t/{table}/setup"


def test_every_answer_is_short_and_its_terms_and_icons_exist(app, game):
    found = list(answers(site_of(app).tables.game(game), None, Box()))
    names = [each.id for each in found]
    assert len(names) == len(set(names))
    for each in found:
        assert len(plain(each.answer).split()) <= 70 and "{" not in str(each.answer), each.id
        assert {name for _term, name in TERM.findall(str(each.answer))} <= set(names), each.id
        assert set(re.findall(r":(?!die-)([\w-]+):", str(each.picture))) <= assets.icons().keys(), each.id


def test_the_example_questions_find_their_answers_first_on_the_page_too(client, game):
    for _game, question, wanted in (each for each in QUESTIONS if each[0] == game):
        found = ask(client, game, question)
        if not wanted:
            assert found == [], question
            continue
        assert found[0]["id"] in wanted.split(",") and len(found) <= 5, question
        page = html.unescape(client.get(f"/rules/{game}", query_string={"q": question}).text)
        assert all(each["question"] in page for each in found), question


def test_an_answer_says_so_where_the_rules_lack_a_word_of_the_question(client, game):
    def page(question):
        return client.get(f"/rules/{game}", query_string={"q": question}).text

    assert "no rule with the word “Bribe”" in page("Bribe a player on my turn?")
    # A slip, and a word that is still being typed, are both understood.
    assert "no rule with the word" not in page("what does a palyer do on their tur")


@pytest.mark.parametrize("typed", ['"', "NEAR(a b)", "a OR", "*", "answer: x", "-", "\0", "<b>", "x " * 5000])
def test_what_is_typed_is_never_query_syntax_or_markup(client, game, typed):
    reply = client.get(f"/rules/{game}", query_string={"q": typed})
    assert reply.status_code == 200 and 'value="<b>' not in reply.text


def test_an_english_term_is_found_on_a_german_phone_and_answered_in_german(client, game):
    term = {"galileo": "Farewell", "luna-capital": "scaffolding", "tiny-epic-galaxies": "Secret Mission"}[
        game
    ]
    english, german = ask(client, game, term), ask(client, game, term, **{"Accept-Language": "de"})
    assert english[0]["id"] in [each["id"] for each in german[:3]]
    assert english[0]["answer"] not in [each["answer"] for each in german]


def test_at_most_ten_cards_teach_any_table(app, client, game):
    for table in tables_of(app, game):
        cards = worded(table.game.texts.cards, table.game.facts(table.state, Box(), None))
        assert 0 < len(cards) <= 10
        assert client.get(f"/t/{table.id}/rules/teach?card=99").status_code == 200
