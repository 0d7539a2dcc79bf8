"""Players' names: given at the start or later, and offered again."""

import pytest

from tests.support.routes import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_player_is_renamed_beside_the_colours(api, client, game):
    table = api.start(game, ["Ada", "Player 2"])
    form = {"_form": "sheet", "_count": "2", "name_0": "Ada", "~name_0": "Ada", "~name_1": "Player 2"}
    refused = client.post(f"/t/{table}/options", data=form | {"name_1": "Ada"})
    assert refused.status_code == 422 and "Another player has that name" in refused.text
    client.post(f"/t/{table}/options", data=form | {"name_1": "Bo"})
    assert [player["name"] for player in api.state(table)["players"]] == ["Ada", "Bo"]


def test_a_seats_own_name_is_not_offered_as_a_persons_in_any_language(api, client):
    api.start(players=["Ada", "Joueur 2", "Player 3", "Agent 7"])
    page = client.get("/new/galileo").text
    assert "Joueur 2" not in page and 'data-name="Player 3"' not in page and 'data-name="Agent 7"' in page
