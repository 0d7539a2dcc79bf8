"""A solo game is sent to a friend, played by the same deal, and compared."""

import html
import json
import re

import pytest

from referee.core.share_code import CHALLENGE, share_code, unpacked
from tests.support.formats import FIXTURES
from tests.support.importing import apply, preview
from tests.support.pages import Page, rows_of
from tests.support.routes import finished, scored
from tests.support.table_model import known_box


def code_of(device, table):
    return re.search(r"PLAY1.*?END1", device.client.get(f"/t/{table}/challenge").text)[0]


def opened(device, text):
    return device.client.get("/challenge", query_string={"text": text})


def accepted(device, text, name="Bo"):
    form = Page(opened(device, text).text).forms["accept"]
    return device.client.post(form.action, data=dict(form.fields) | {"players.0": name}).location.split("/")[
        2
    ]


def deal(device, table):
    state = device.state(table)
    return state["subjects"], state["tycho"]["row"], state["bonus_side"]


@pytest.fixture
def sent(devices):
    """Ada's game, which she won 87 to Tycho's 40 and his own end scoring, and its text."""
    ada, _ = devices
    ada.teach(**known_box(), astronomers={"Secret": "Not for sending"})
    table = scored(ada, {"Ada": 90, "Tycho": 40}, luna=True, difficulty="Model")
    ada.note(table, note="A private note")
    return table, code_of(ada, table)


def test_a_friend_plays_the_same_deal_and_the_result_goes_back(devices, sent):
    (ada, bo), (table, code) = devices, sent
    empty, his = bo.box(), ada.tables.get(table).result.standings[1].total
    assert "Ada challenges you" in opened(bo, f"Beat this!\n{code}").text
    game = accepted(bo, code)
    assert deal(bo, game) == deal(ada, table)
    bo.do(game, "end_turn", turn=1)
    assert not {"ask_face", "ask_movement"} & {
        each["steps"][0]["type"] for each in bo.state(game)["questions"]
    }
    bo.undo(game, whole=True)
    for seat, points in enumerate((70, 40)):
        bo.do(game, "add_points", player=seat, points=points)
    bo.do(game, "finish", confirmed=True)

    results = [[name, str(total), str(his), f"+{total - his}"] for name, total in (("Bo", 67), ("Ada", 87))]
    page = bo.client.get(f"/t/{game}").text
    assert "Ada did better" in page and all(row in rows_of(page) for row in results)
    assert bo.box() == empty and "Keep in my box" not in bo.client.get("/").text
    # Playing the deal again does not take the place of the game that she sent.
    accepted(ada, code_of(bo, game), "Ada")
    back = opened(ada, code_of(bo, game)).text
    assert "Ada did better" in back and all(row in rows_of(back) for row in results)


def test_it_holds_nothing_else_of_the_senders(sent):
    text = unpacked(CHALLENGE, sent[1]).decode()
    assert "Secret" not in text and "private" not in text and sent[0] not in text
    assert json.loads(text).keys() == {
        "format",
        "game",
        "seed",
        "setup",
        "box",
        "expansion",
        "difficulty",
        "challenger",
    }


def test_the_tiles_are_kept_through_the_usual_preview(devices, sent):
    ada, bo = devices
    link = re.search(r'href="(/box/galileo/import[^"]*)"', opened(bo, sent[1]).text)[1]
    shown = bo.client.get(html.unescape(link))
    assert bo.box()["faces"] == {}
    apply(bo.client, shown)
    # The rulebook shows face 6A, and the Scales' multipliers are only our guess.
    assert bo.box()["faces"] == {name: face for name, face in ada.box()["faces"].items() if name != "6A"}
    assert bo.box()["scales"] == {}
    assert "Keep these tiles" not in opened(bo, sent[1]).text


def test_the_challenger_goes_along_to_another_device_but_not_into_a_rematch(devices, sent):
    ada, bo = devices
    game = accepted(bo, sent[1])
    finished(bo.tables, bo.tables.get(game))
    ada.takes(bo)
    assert 'id="compared"' in ada.client.get(f"/t/{ada.games()[0]}").text
    assert bo.client.post(f"/t/{game}/rematch").location == "/new/galileo"
    assert "Model" not in bo.client.get("/new/galileo").text


@pytest.mark.parametrize("game", ["galileo", "tiny-epic-galaxies"])
def test_the_first_format_opens_also_on_the_import_page(devices, game):
    _, bo = devices
    code = (FIXTURES / "challenge-1" / f"{game}.txt").read_text("utf-8")
    assert "Ada challenges you" in preview(bo.client, text=code).text
    assert bo.get(accepted(bo, code))["game"] == game


def edited(code, **changes):
    return share_code(CHALLENGE, json.loads(unpacked(CHALLENGE, code)) | changes)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda code: code[:-40], "is cut off"),
        (lambda code: code[:20] + code[22:], "missing or changed"),
        (lambda code: "Hello", "holds no code"),
        (lambda code: '{"faces": {}}', "is no challenge"),
        (lambda code: edited(code, format=2), "from a newer Table Referee"),
        (lambda code: edited(code, game="chess"), "no game “chess”"),
        (lambda code: edited(code, setup={"luna": "perhaps"}), "Must be true or false"),
        (lambda code: edited(code, box={"faces": {"9Z": {}}}), "no entry “9Z”"),
    ],
)
def test_a_damaged_one_is_refused_with_its_cause(devices, sent, damage, cause):
    reply = opened(devices[1], damage(sent[1]))
    assert reply.status_code == 422 and cause in reply.text and devices[1].games() == []


def test_its_texts_stay_text(devices, sent):
    sender = {"name": "<b>{Ada}</b>", "score": 1, "rival_score": 2}
    page = opened(devices[1], edited(sent[1], challenger=sender, difficulty="<i>Hard</i>")).text
    assert "&lt;b&gt;{Ada}&lt;/b&gt; challenges you" in page and "<i>Hard" not in page


def test_only_a_finished_game_against_a_rival_can_be_sent(api, client):
    for table in (api.start(players=["Ada"]), scored(api, {"Ada": 13, "Bo": 8})):
        assert client.get(f"/t/{table}/challenge").status_code == 422


def test_the_friend_plays_the_senders_astronomer(devices):
    ada, bo = devices
    table = scored(ada, {"Ada": 90, "Tycho": 40}, tiles="practice", astronomers=["Bruno"])
    assert bo.state(accepted(bo, code_of(ada, table)))["players"][0]["astronomer"] == "Bruno"
