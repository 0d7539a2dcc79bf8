"""The pages run under any path, and need nothing of a network's hosting."""

import re
import subprocess
import sys

import pytest

from referee.web import assets
from tests.support.scenes import SCENES
from tests.support.server import ROOT

ALONE = """
import sys, tempfile, threading
from referee.pocket.app import Pocket
with tempfile.TemporaryDirectory() as folder:
    pocket = Pocket(folder, "https://example.test/under/", "{}")
    assert '"status": 200' in pocket.answer("POST", "/checklist/galileo", "{}", b"")[0]
    pocket.store.close()
hosting = {"waitress", "psutil", "flask_compress", "qrcode", "referee.web.network"}
print(threading.active_count(), *hosting & {*sys.modules})
"""


def test_they_import_no_hosting_and_start_no_thread():
    done = subprocess.run([sys.executable, "-c", ALONE], cwd=ROOT, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("1\n", "")


@pytest.mark.parametrize("scenes", SCENES)
def test_no_address_escapes_a_path_prefix(api, client, scenes):
    for name, address, _ in SCENES[scenes](api):
        page = client.get(address, base_url="http://localhost/under/here").text
        found = re.findall(r'(?:href|src|action|data-url|name="_then" value)="(/[^"]*)"', page)
        assert found and [each for each in found if not each.startswith("/under/here/")] == [], name


@pytest.mark.parametrize(
    ("then", "address"), [("/under/history", "/under/history"), ("//other.test", None), ("/", None)]
)
def test_a_form_goes_on_only_to_an_address_inside_the_app(client, then, address):
    reply = client.post("/language", base_url="http://localhost/under", data={"_then": then})
    assert reply.location == (address or "/under/")


def test_an_icon_may_have_a_view_box_of_its_own():
    assert 'viewBox="0 0 30 24"' in assets.icon("laurel") and 'viewBox="0 0 24 24"' in assets.icon("star")


def test_the_tiny_game_is_played_through_the_shared_pages(star):
    table = star.client.post("/new/stargazer", data={"players.0": "Ada", "_count": "2"}).location.split("/")[
        2
    ]
    for form in (
        {"type": "spot", "player": "0", "star": "Vega"},
        {"type": "answer", "question": "1", "points": "4"},
    ):
        star.client.post(f"/t/{table}", data=form)
    for address in (
        "/",
        "/box/stargazer",
        *(f"/t/{table}{end}" for end in ("", "/pad", "/setup", "/do/spot")),
    ):
        assert star.client.get(address).status_code == 200
    assert (
        "Ada wins"
        in star.client.post(
            f"/t/{table}/pad", data={"type": "finish", "confirmed": "true"}, follow_redirects=True
        ).text
    )
