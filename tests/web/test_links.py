from flask import url_for

from referee.web import links


def test_a_remembered_link_is_not_mistaken_for_another(app, monkeypatch):
    monkeypatch.setattr(links, "MOST_LINKS", 4)
    for root in ("", "/under", ""):
        with app.test_request_context(base_url=f"http://localhost{root}"):
            found = [url_for("table.play", table_id="a", seat=seat) for seat in (1, True, None, 1)]
        assert found == [f"{root}/t/a{query}" for query in ("?seat=1", "?seat=True", "", "?seat=1")]
