"""Players' names: given at the start or later, and offered again."""

import pytest

from tests.support.pages import Page
from tests.support.routes import GAMES


def rename(client, table, **names):
    form = dict(Page(client.get(f"/t/{table}/options").text).forms["sheet"].fields)
    return client.post(
        f"/t/{table}/options", data=form | {f"names.{seat[-1]}": name for seat, name in names.items()}
    )


@pytest.mark.parametrize("game", GAMES)
def test_names_change_all_at_once_or_not_at_all(api, client, game):
    def names():
        return [player["name"] for player in api.state(table)["players"]]

    table = api.start(game, ["Ada", "Bo", "Cy"])
    refused = rename(client, table, seat_0="Zed", seat_1="Cy")
    assert refused.status_code == 422 and "Another player has that name" in refused.text
    assert names() == ["Ada", "Bo", "Cy"]
    rename(client, table, seat_0="Bo", seat_1="Ada")
    assert names() == ["Bo", "Ada", "Cy"]


def test_a_seats_own_name_is_not_offered_as_a_persons_in_any_language(api, client):
    api.start(players=["Ada", "Joueur 2", "Player 3", "Agent 7"])
    page = client.get("/new/galileo").text
    assert "Joueur 2" not in page and 'data-name="Player 3"' not in page and 'data-name="Agent 7"' in page
