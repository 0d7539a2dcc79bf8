"""The box follows undo and redo, and never overwrites an entry silently."""

import json
import re
import textwrap

import pytest

from referee.core.share_code import BOX, share_code
from referee.tables.table import Actor
from tests.support.formats import FIXTURES
from tests.support.importing import apply, preview
from tests.support.pages import Page
from tests.support.routes import GAMES, scored, site_of


def stars(star):
    return star.client.get("/api/boxes/stargazer").json["stars"]


def asked_about_vega(star):
    table = star.start()
    star.do(table, "spot", player=0, star="Vega")
    return table


def filled_in(star, table):
    return dict(Page(star.client.get(f"/t/{table}").text).forms["answer"].fields)["points"]


def redo(api, table):
    api.do(table, "redo", version=api.get(table)["version"])


def test_undo_takes_back_what_a_move_taught_and_redo_teaches_it_again(star):
    table = asked_about_vega(star)
    star.answer(table, points=9)
    star.undo(table)
    assert (stars(star), filled_in(star, table)) == ({}, "9")
    redo(star, table)
    assert stars(star) == {"Vega": 9}


def test_after_a_whole_turn_is_undone_and_played_again_its_question_returns_filled_in(star):
    table = asked_about_vega(star)
    star.answer(table, points=9)
    star.undo(table, whole=True)
    star.do(table, "spot", player=0, star="Sirius")
    assert filled_in(star, table) == ""
    star.undo(table)
    star.do(table, "spot", player=0, star="Vega")
    assert (stars(star), filled_in(star, table)) == ({}, "9")


def test_an_entry_that_was_edited_since_outlasts_undo_and_redo_and_fills_the_form(star):
    table = asked_about_vega(star)
    star.answer(table, points=9)
    star.client.post("/box/stargazer/edit/stars?key=Vega", data={"value": "4"})
    star.undo(table)
    assert (stars(star), filled_in(star, table)) == ({"Vega": 4}, "4")
    redo(star, table)
    assert stars(star) == {"Vega": 4}


def test_undo_brings_back_the_entry_that_a_move_replaced(star):
    table = asked_about_vega(star)
    star.client.patch("/api/boxes/stargazer", json={"stars": {"vega": 2}})
    star.answer(table, points=9)
    assert stars(star) == {"vega": 9}
    star.undo(table)
    assert stars(star) == {"vega": 2}


@pytest.mark.parametrize("editor", ["/box/stargazer/edit/stars", "/t/{}/box/stars"])
def test_play_goes_on_when_the_box_learns_the_answer_elsewhere(star, editor):
    table = asked_about_vega(star)
    star.client.post(editor.format(table) + "?key=Sirius", data={"value": "1"})
    assert star.state(table)["questions"]
    star.client.post(editor.format(table) + "?key=Vega", data={"value": "4"})
    assert (star.state(table)["questions"], star.scores(table)) == ([], [4, 0])


def test_adding_a_name_that_is_there_asks_first(star):
    def add(**more):
        form = {"_form": "entry", "name": "vega", "value": "7", **more}
        return star.client.post("/box/stargazer/edit/stars", data=form)

    star.client.patch("/api/boxes/stargazer", json={"stars": {"Vega": 2}})
    assert "Replace “Vega”" in add().text and stars(star) == {"Vega": 2}
    add(_with='{"replace": "Vega"}')
    assert stars(star) == {"Vega": 7}


def test_undoing_a_whole_turn_says_what_was_recorded_meanwhile(star):
    table = asked_about_vega(star)
    star.do(table, "correct", player=1, counts={"stars": 9})
    star.answer(table, points=3)
    warning = star.client.get(f"/t/{table}/undo?whole=1").text.partition("meanwhile goes too")[2]
    assert "Bo · Stars: 9" in warning.partition("</section>")[0]


def replay_with(star, table, name, points):
    offer = star.client.post(f"/t/{table}/box/stars?key={name}", data={"value": points}).location
    form = Page(star.client.get(offer).text).forms["sheet"]
    return star.client.post(form.action, data=dict(form.fields))


def test_a_corrected_entry_comes_with_an_offer_to_replay_which_keeps_later_entries(star):
    table = asked_about_vega(star)
    star.answer(table, points=9)
    star.do(table, "spot", player=1, star="Sirius")
    star.answer(table, points=2)
    star.do(table, "spot", player=1, star="Vega")
    replay_with(star, table, "Vega", 4)
    assert (star.scores(table), stars(star)) == ([4, 6], {"Vega": 4, "Sirius": 2})


def test_a_replay_waits_at_a_new_question_and_then_goes_on(star):
    star.client.patch("/api/boxes/stargazer", json={"stars": {"Sirius": 2}})
    table = asked_about_vega(star)
    star.answer(table, points=9)
    for name in ("Sirius", "Vega"):
        star.do(table, "spot", player=1, star=name)
    star.client.post("/box/stargazer/edit/stars?key=Sirius", data={"reset": "true"})
    replay_with(star, table, "Vega", 4)
    assert star.scores(table) == [4, 0]
    star.answer(table, points=3)
    assert star.scores(table) == [4, 7]


def test_what_a_guest_entered_is_told_truly_and_kept_in_one_tap(app, api, client, stranger):
    table = scored(api, {"Ada": 13, "Tycho": 8})
    stranger.get(f"/j/{site_of(app).tables.get(table).row.invitation}")
    stranger.post(f"/t/{table}/box/moon_points?key=IV", data={"value": "3"})
    assert "kept for this game" in stranger.get(f"/t/{table}").text
    client.post(Page(client.get("/").text).forms[f"keep-{table}"].action)
    assert client.get("/api/boxes/galileo").json["moon_points"] == {"IV": 3}
    assert "Keep in my box" not in client.get("/").text


def test_a_guests_undo_leaves_what_the_host_taught_the_box(star):
    table = asked_about_vega(star)
    star.answer(table, points=9)
    star.tables.command(table, {"id": "guest", "type": "undo", "version": 3}, Actor("guest"))
    assert stars(star) == {"Vega": 9} and star.state(table)["questions"]


def paste(client, game, text):
    return preview(client, text=text, path=f"/box/{game}/import")


def in_two_messages(code):
    words = code.split()
    return f"[20:14] Ada: {' '.join(words[:3])}\n[20:15] Ada: {' '.join(words[3:])}"


PASSED_ON = {
    "as it is": lambda code, file: code,
    "in lower case": lambda code, file: code.lower(),
    "quoted": lambda code, file: (
        "My box:\n" + textwrap.indent(textwrap.fill(code, 23), "> ") + "\nEnjoy! {Ada}"
    ),
    "as code": lambda code, file: f"```\r\n{code}\r\n```".replace(" ", "\u00a0\u200b"),
    "with its instruction": lambda code, file: f"Copy from BOX1 to END1: {code}",
    "in two messages": lambda code, file: in_two_messages(code),
    "as JSON after a greeting": lambda code, file: f"Hi Bo! Here it is:\n{file}\nHave fun",
}


@pytest.mark.parametrize("how", PASSED_ON)
@pytest.mark.parametrize("game", GAMES)
def test_a_box_survives_a_chat_or_a_forum_post(client, game, how):
    file = (FIXTURES / "format-1" / f"{game}.box.json").read_text("utf-8")
    empty = client.get(f"/api/boxes/{game}").json
    shown = paste(client, game, PASSED_ON[how](share_code(BOX, json.loads(file)), file))
    assert client.get(f"/api/boxes/{game}").json == empty
    apply(client, shown)
    assert client.get(f"/api/boxes/{game}").json == empty | json.loads(file)
    shared = re.search(r"BOX1.*?END1", client.get(f"/box/{game}/share").text)[0]
    assert len(shared) < 2000 and "already holds" in paste(client, game, shared).text


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda code: code[:-30], "is cut off"),
        (lambda code: code[:20] + code[22:], "missing or changed"),
        (lambda _: "Hi", "holds no code"),
    ],
)
def test_a_damaged_text_is_refused_with_its_cause(client, damage, cause):
    reply = paste(client, "galileo", damage(share_code(BOX, {"moon_points": {"IV": 3, "V": 2}})))
    assert reply.status_code == 422 and cause in reply.text


def test_another_games_box_is_refused_by_the_games_titles(client):
    reply = paste(client, "galileo", share_code(BOX, {"game": "luna-capital"}))
    assert "is for “LUNA Capital”, not for Galileo Galilei" in reply.text
