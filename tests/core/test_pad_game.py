"""A game that is one text file: set up and scored through the shared pages."""

from tests.support.pages import Page, rows_of


def test_its_checklist_and_its_pad_lead_to_a_result(star):
    client = star.client
    setup = client.post(
        "/new/birdwatch", data={"players.0": "Ada", "players.1": "Bo", "_count": "2"}
    ).location
    assert "deal each of the 2 players three birds" in client.get(setup).text
    table = setup.split("/")[2]
    for category, counts in {"birds": (10, 13), "nests": (2, 1), "seeds": (0, 4)}.items():
        forms = Page(client.get(f"/t/{table}/pad?step={category}").text).forms
        for seat, count in enumerate(counts):
            form = forms[f"counts-{category}-{seat}"]
            assert (
                client.post(form.action, data=dict(form.fields) | {f"counts.{category}": count}).status_code
                == 303
            )
    star.do(table, "finish", confirmed=True)
    result = client.get(f"/t/{table}").text
    assert "Bo wins" in result
    assert rows_of(result)[1:4] == [["Birds", "10", "13"], ["Nests", "6", "3"], ["Total", "16", "16"]]


def test_a_count_outside_its_range_is_refused(star):
    reply = star.send(star.start("birdwatch"), "correct", player=0, counts={"nests": 8})
    assert reply.json == {"error": "counts.nests: Must be from 0 to 7."}


def test_it_has_every_shared_page(star):
    table = star.start("birdwatch")
    for address in ("/games/birdwatch", "/box/birdwatch", "/rules/birdwatch?q=win", "/rules/birdwatch/teach"):
        assert star.client.get(address).status_code == 200, address
    for end in ("", "/more", "/rules", "/rules/all", "/history", "/options"):
        assert star.client.get(f"/t/{table}{end}").status_code == 200, end


def test_a_move_cannot_take_a_count_beyond_what_can_be_corrected(star):
    table = star.start()
    star.client.patch("/api/boxes/stargazer", json={"stars": {"Vega": 900}})
    assert [star.send(table, "spot", player=0, star="Vega").status_code for _ in range(2)] == [200, 422]
