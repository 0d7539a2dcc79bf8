"""In Safari's engine: a solo game, a pad with the keypad, a live update, and the pocket edition offline."""

import pytest

from tests.support.server import Server
from tests.support.webkit import webkit


@pytest.fixture
def phone():
    with webkit() as phone:
        yield phone


def start_against_tycho(phone):
    phone.tap("[href$='new/galileo']").tap("label", "The practice set").tap("#main button", "Start")
    return phone.tap("#main button", "Play")


def tychos_turn(phone, round):
    """With the first answer to whatever he asks, as the pocket edition's deal cannot be seeded."""
    phone.send("#main [form=end-turn]")
    for _question in range(10):
        if phone.has("#answer [data-set]"):
            phone.tap("#answer [data-set]")
        if phone.has("#answer"):
            phone.send("#main > button:not(:disabled), #answer button:not([type])")
    assert not phone.has("#answer"), phone.text()
    return phone.sees(f"Round {round}", "h1")


def test_a_short_solo_game_a_pad_with_the_keypad_and_a_live_update(phone, tmp_path):
    with Server(tmp_path / "data", public=False) as server:
        start_against_tycho(phone.go(server.url))
        table = phone.sees("Tycho", "h1").session.current_url.split("/")[-1]
        tychos_turn(tychos_turn(phone, 1), 2)
        assert server.state(table)["round"] == 3

        table = server.new_game(record="little")["id"]
        server.do(table, "finish")
        phone.go(f"{server.url}/t/{table}").tap("#counts-score-0 input[data-low]")
        for key in (*"6+7+9", "next", "−", "4", "done"):
            phone.tap(f"#keypad [data-key='{key}']")
        phone.until(lambda: [player["score"] for player in server.state(table)["players"]] == [22, -4])

        for seat in range(2):
            server.do(table, "correct", player=seat, counts={"cellar": {"space_1": 0}})
        server.do(table, "finish", confirmed=True)
        assert phone.sees("Ada wins").text("#total-0") == str(22 - 3)


def test_the_pocket_edition_starts_again_offline(phone, static_host):
    tychos_turn(start_against_tycho(phone.go(static_host.url)), 1)
    static_host.stop()
    tychos_turn(phone.go("about:blank").go(static_host.url), 2)
    assert "Tycho" in phone.tap(".top a", "Home").sees("Unfinished").text(".rows")
