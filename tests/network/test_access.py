"""Who may see what. Another machine is only an address on a request of the test client."""

import re
import time

import pytest

from referee.web import create_app
from referee.web.network import guards, throttle
from tests.support.api import Api
from tests.support.routes import GAMES, HOST, addresses, contents, scored, site_of

# Written out here, so that opening another route has to be meant.
OPEN = {
    *("home.home", "join.by_code", "home.game", "languages.choose", "tools.tool", "static"),
    *("api.calculate", "api.openapi", "api.rules"),
}
# Open away from a table.
RULES = {"rules.question", "rules.everything", "rules.aid", "rules.teach"}
# Open to whoever holds the secret that is in their address.
LINKS = {"join.by_invitation", "join.as_host"}
NOT_FOR_GUESTS = {
    *("api.export", "history.export", "history.delete", "history.restore"),
    *("setup.rematch", "join.renew", "join.pick_address", "box.keep", "challenge.send"),
}
NAME = "Hypatia"


def start(app, game="galileo"):
    tables = site_of(app).tables
    return tables.start(tables.game(game), {"players": [NAME, "Bo"]}, HOST)


def is_open(rule):
    return rule.endpoint in OPEN or (rule.endpoint in RULES and "game" in rule.arguments)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def walk(app, client, table, **request):
    """Every route's reply. The body is one that the host could send to good effect."""
    body = {"id": "a", "type": "add_points", "player": 0, "points": 3}
    for rule, method, path in addresses(app, table):
        yield rule, client.open(path, method=method, json=body, buffered=True, **request)


def assert_sees_nothing(app, client, table, **request):
    before = contents(site_of(app).tables.store.path)
    for rule, reply in walk(app, client, table, **request):
        if rule.endpoint in LINKS:
            assert reply.status_code in (403, 404), rule
        else:
            assert (reply.status_code == 403) == (not is_open(rule)), rule
        for secret in (NAME, table.row.code, table.row.invitation, site_of(app).hosting.secret):
            assert secret not in reply.text, rule
    assert contents(site_of(app).tables.store.path) == before


@pytest.mark.parametrize("game", GAMES)
def test_a_stranger_reads_and_changes_nothing_on_any_route(app, stranger, game):
    assert_sees_nothing(app, stranger, start(app, game))


@pytest.mark.parametrize("token", ["", "wrong", "é", "code", "id"])
def test_a_wrong_bearer_opens_nothing(app, stranger, token):
    table = start(app)
    token = {"code": table.row.code, "id": table.id}.get(token, token)
    assert_sees_nothing(app, stranger, table, headers=bearer(token))


@pytest.mark.parametrize("how", ["link", "code", "bearer"])
def test_an_invitation_opens_only_its_game_until_it_is_renewed(app, client, stranger, how):
    tables = site_of(app).tables
    own, other = tables.start(tables.game("galileo"), {"players": ["Ada", "Bo"]}, HOST), start(app)
    headers = bearer(own.row.invitation) if how == "bearer" else {}
    if how == "link":
        stranger.get(f"/j/{own.row.invitation}")
    if how == "code":
        stranger.post("/join", data={"code": f" {own.row.code[:3].lower()}-{own.row.code[3:]} "})

    for rule, reply in walk(app, stranger, own, headers=headers):
        allowed = is_open(rule) or ("table_id" in rule.arguments and rule.endpoint not in NOT_FOR_GUESTS)
        assert rule.endpoint in LINKS or (reply.status_code != 403) == allowed, rule
    assert tables.get(own.id).seats[0].score == 3
    assert_sees_nothing(app, stranger, other, headers=headers)

    client.post(f"/t/{own.id}/renew")
    assert_sees_nothing(app, stranger, own, headers=headers)
    assert stranger.get(f"/j/{own.row.invitation}").status_code == 404
    assert stranger.post("/join", data={"code": own.row.code}).status_code == 422
    stranger.get(f"/j/{tables.get(own.id).row.invitation}")
    assert stranger.get(f"/t/{own.id}").status_code == 200


def test_a_guests_box_entry_stays_at_the_table_until_the_host_keeps_it(app, client, stranger):
    table = start(app)
    stranger.get(f"/j/{table.row.invitation}")
    assert stranger.post(f"/t/{table.id}/box/moon_points?key=IV", data={"value": "3"}).status_code == 303
    assert client.get("/api/boxes/galileo").json["moon_points"] == {}
    client.post(f"/t/{table.id}/keep")
    assert client.get("/api/boxes/galileo").json["moon_points"] == {"IV": 3}


def test_the_hosts_secret_works_from_elsewhere_as_a_bearer_and_as_a_link(app, stranger):
    secret, export = site_of(app).hosting.secret, f"/api/games/{start(app).id}/export"
    assert stranger.get(export, headers=bearer(secret)).status_code == 200
    assert stranger.get(export).status_code == 403
    cookie = stranger.get(f"/host/{secret}").headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Lax" in cookie
    assert stranger.get(export).status_code == 200


def test_removing_the_secret_shuts_out_the_hosts_phones(tmp_path, stranger):
    app = create_app(folder := tmp_path / "restarted")
    hosts_phone = app.test_client()
    hosts_phone.get(f"/host/{site_of(app).hosting.secret}")
    cookie = hosts_phone.get_cookie(app.config["SESSION_COOKIE_NAME"]).value
    site_of(app).tables.store.close()

    def status_after_a_restart():
        again = create_app(folder)
        phone = again.test_client()
        phone.set_cookie(again.config["SESSION_COOKIE_NAME"], cookie)
        status = phone.get("/api/boxes/galileo", environ_base=stranger.environ_base).status_code
        site_of(again).tables.store.close()
        return status

    assert status_after_a_restart() == 200
    (folder / "host-secret.txt").unlink()
    assert status_after_a_restart() == 403


def test_behind_a_proxy_being_local_grants_nothing(app):
    site_of(app).hosting.public_url = "https://referee.example"
    table = start(app)
    request = {"base_url": "http://referee.example", "headers": {"Origin": "https://referee.example"}}
    assert_sees_nothing(app, app.test_client(), table, **request)


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "X-Real-IP"])
def test_a_proxy_that_was_not_declared_grants_nothing_either(client, header):
    assert client.get("/api/boxes/galileo", headers={header: "127.0.0.1"}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        *({"Origin": origin} for origin in ("http://other.example", "null", "http://localhost:81", "")),
        *(
            {"Host": host}
            for host in ("other.example", "localhost.other.example", "localhost:x", "a@127.0.0.1")
        ),
        {"Host": "other.example", "Origin": "http://other.example"},
    ],
    ids=str,
)
def test_a_foreign_origin_or_host_is_refused_on_every_route(app, client, headers):
    table = start(app)
    before = contents(site_of(app).tables.store.path)
    assert {reply.status_code for _, reply in walk(app, client, table, headers=headers)} == {403}
    assert contents(site_of(app).tables.store.path) == before


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "192.0.2.1:8000", "[::1]:8000"])
def test_the_machines_own_addresses_are_not_foreign(client, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert client.patch("/api/boxes/galileo", json={}, headers=headers).status_code == 200


def test_a_name_with_a_routers_domain_is_also_ours_under_local(client, monkeypatch):
    monkeypatch.setattr(guards.socket, "gethostname", lambda: "Adas-MBP.fritz.box")
    monkeypatch.setattr(guards, "_own_names", guards._own_names.__wrapped__)
    hosts = ("adas-mbp.local", "adas-mbp.fritz.box", "adas-mbp", "adas-mbp.example")
    assert [client.get("/", headers={"Host": host}).status_code for host in hosts] == [200, 200, 200, 403]


def test_phones_stay_admitted_when_the_clock_is_set_back(app, stranger, monkeypatch):
    table = start(app)
    stranger.get(f"/j/{table.row.invitation}")
    earlier = time.time() - 600
    monkeypatch.setattr(time, "time", lambda: earlier)
    assert stranger.get(f"/t/{table.id}/history").status_code == 200


def guess(client, code, address="192.0.2.7"):
    return client.post("/join", data={"code": code}, environ_base={"REMOTE_ADDR": address}).status_code


def test_guessing_codes_is_throttled_for_a_while_but_links_and_neighbours_are_not(app, stranger, monkeypatch):
    row = start(app).row
    assert {guess(stranger, row.code) for _ in range(20)} == {303}
    assert {guess(stranger, "AAAAAA") for _ in range(throttle.WRONG_PER_ADDRESS)} == {422}
    assert guess(stranger, row.code) == 429
    assert guess(stranger, row.code, "192.0.2.8") == 303
    assert stranger.get(f"/j/{row.invitation}").status_code == 303
    monkeypatch.setattr(throttle, "WINDOW_SECONDS", -1)
    assert guess(stranger, row.code) == 303


def test_guessing_from_many_addresses_is_throttled_too(stranger):
    statuses = [guess(stranger, "AAAAAA", f"192.0.2.{n}") for n in range(throttle.WRONG_IN_ALL + 1)]
    assert statuses == [422] * throttle.WRONG_IN_ALL + [429]


@pytest.mark.parametrize("game", GAMES)
def test_every_reply_has_a_strict_policy_that_its_page_keeps(app, client, game):
    replies = [reply for _, reply in walk(app, client, start(app, game))] + [client.get("/nothing")]
    for reply in replies:
        policy = reply.headers["Content-Security-Policy"]
        assert (
            "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
        )
        if reply.mimetype == "text/html":
            inline = r"<script(?![^>]* src=\"/)|<[^>]*\s(style|on\w+|hx-on\S*)=|src=\"\w+:"
            assert not re.search(inline, reply.text), reply.request.path


def test_a_foreign_host_is_told_so_in_plain_text_as_it_would_get_no_styles(client):
    reply = client.get("/", headers={"Host": "other.example"})
    assert reply.mimetype == "text/plain" and reply.text.startswith("This Host name")
    assert "Host name" in client.get("/api/openapi.json", headers={"Host": "other.example"}).json["error"]


def test_a_guest_can_only_read_a_game_from_the_next_day_on(app, api, stranger, monkeypatch):
    table, guest, ended = scored(api, {"Ada": 13, "Bo": 8}), Api(stranger), time.time()
    stranger.get(f"/j/{site_of(app).tables.get(table).row.invitation}")
    monkeypatch.setattr(time, "time", lambda: ended + 3600)
    guest.do(table, "rename", names=["Ada", "Bob"], id="that night")
    monkeypatch.setattr(time, "time", lambda: ended + 24 * 3600)
    before = contents(site_of(app).tables.store.path)
    for rule, method, path in addresses(app, site_of(app).tables.get(table)):
        if method == "POST" and "table_id" in rule.arguments and rule.endpoint != "table.seat":
            assert stranger.post(path, json={"id": "late", "type": "undo"}).status_code == 403, rule
    page = stranger.get(f"/t/{table}").text
    assert "Ada wins" in page and "Note, date" not in page
    assert contents(site_of(app).tables.store.path) == before
    api.do(table, "rename", names=["Ada", "Robert"])
