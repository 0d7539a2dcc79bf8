"""Whatever route a table takes to its result, the score that is saved is right."""

import json

import pytest

from referee.games.galileo import GAME
from tests.games.galileo.scenes import counted, laid_out
from tests.games.galileo.tables import COLUMNS, SUBJECTS, Galileo
from tests.support.routes import site_of


def totals(api, table):
    return [each.total for each in site_of(api.client.application).tables.get(table).result.standings]


def asks(api, table):
    return [each["steps"][0]["type"] for each in api.state(table)["questions"]]


def finished_at_57_to_62(api):
    table = laid_out(api, 2, luna=False)
    api.do(table, "correct", player=0, counts={"score": 56, "comets": 2, "rows": {"comets": 2}})
    api.do(table, "correct", player=1, counts={"score": 65})
    api.do(table, "finish", confirmed=True)
    return table


def as_an_earlier_release_stored_it(client, table):
    exported = client.get(f"/t/{table}/export").json
    for move in exported["log"]:
        move["events"] = [each for each in move["events"] if each["type"] != "values_kept"]
    client.post(f"/t/{table}/delete")
    return client.post("/api/games/import", data=json.dumps(exported | {"seed": 77})).json["id"]


@pytest.mark.parametrize("old", [False, True])
def test_a_finished_game_keeps_its_multipliers_until_it_is_scored_again(api, client, old):
    table = finished_at_57_to_62(api)
    table = as_an_earlier_release_stored_it(client, table) if old else table
    client.patch("/api/boxes/galileo", json={"format": 1, "scales": {"multipliers": [5, 7]}})
    api.do(table, "correct", player=1, counts={"name": "Bob"})
    assert totals(api, table) == [57, 62]
    api.do(table, "correct", player=1, counts={"book": 1, "rows": {"library": 3}})
    assert totals(api, table) == [57, 62 + 3]
    api.do(table, "finish", confirmed=True)
    assert totals(api, table) == [57 - 4 + 14, 62 + 7]


def test_an_earlier_releases_rename_is_read_as_one():
    names = {"was": {"name": "Ada", "score": 0}, "to": {"name": "Eve", "score": 4}}
    state = GAME.fold(
        Galileo().state, GAME.events.validate_python([{"type": "corrected", "seat": 0, **names}])
    )
    assert (state.name(0), state.players[0].score) == ("Eve", 4)


@pytest.mark.parametrize("confirmed", [False, True])
def test_an_interrogation_that_is_due_is_held_before_the_score(api, confirmed):
    """Spaces 1 and 2 are −12 at the end, and push the token from −3 to the track's end, −10."""
    table = laid_out(api, 2, luna=False)
    for _ in range(2):
        api.do(table, "inquisitor", player=0)
    api.do(table, "persuade", player=0, space=1)
    api.do(table, "finish", confirmed=confirmed)
    assert asks(api, table) == ["ask_cellar"]
    while asks(api, table):
        api.answer(table)
    assert totals(api, table) == [-12 - 10, -3]


def test_tycho_has_his_last_look_at_the_moon_when_the_pad_is_confirmed():
    game = Galileo(1, luna=True, record="little").set(1, comets=2).do("finish", confirmed=True)
    assert (game.asks, game.result) == ("ask_moon_board", None)


def test_blank_scales_are_asked_for_once(api, client):
    table = laid_out(api, 2, record="little")
    api.do(table, "finish")
    counts = {"score": 9, "reputation": 0, "cellar": {"space_1": 0}}
    api.do(table, "correct", player=0, counts=counts | {"rows": dict.fromkeys(SUBJECTS, 0)})
    api.do(table, "correct", player=1, counts=counts)
    page = client.get(f"/t/{table}?step=library").text
    assert "Score the game" not in page
    assert page.count("The blank Scales score 0") == 1
    api.do(table, "correct", player=1, counts={"rows": dict.fromkeys(SUBJECTS, 0)})
    assert "Score the game" in client.get(f"/t/{table}?step=library").text


def test_rows_from_before_a_switch_to_little_are_blank_on_the_pad(api, client):
    table = laid_out(api, 2)
    api.do(table, "comet", player=0)
    api.do(table, "lecture", player=0, subject="comets")
    api.do(table, "set_record", record="little")
    api.do(table, "finish")
    assert " checked" not in client.get(f"/t/{table}?step=comets").text


def test_a_switch_to_everything_asks_for_the_numbers_and_the_deck_before_play_goes_on(api):
    table = api.start("galileo", ["Ada"], record="little", tiles="practice")
    api.do(table, "set_record", record="all")
    assert api.send(table, "end_turn", turn=1).status_code != 200
    assert api.send(table, "answer", question=api.state(table)["asked"]).status_code == 422
    api.answer(table, counts={"score": 31, "comets": 2})
    api.answer(table, cards_left=5)
    assert (api.scores(table), api.state(table)["drawn"], asks(api, table)) == ([31, 0], 12 - 5, [])


@pytest.mark.parametrize(("rewards", "comets"), [([], 0), ([{"comet": 1}], 1), ([{"points": 4}], 0)])
def test_the_vp_typed_for_a_moon_tile_outlast_its_list_of_rewards(rewards, comets):
    game = Galileo(luna=True).act("observe_moon", tile="IV").answer(number=4, rewards=rewards)
    assert (game.ada.score, game.ada.comets) == (4, comets)


@pytest.mark.parametrize(
    ("ruling", "first", "late", "points"),
    [("own", [3], [None, 5], [6, 5]), ("observer", [], [3], [6, 3])],
)
def test_a_missing_count_can_be_given_after_the_payout(api, ruling, first, late, points):
    table = laid_out(api, 2, record="little", rulings={"basic_points": ruling})
    api.do(table, "observe_moon", player=0, tile="I")
    question = api.state(table)["asked"]
    api.answer(table, tile_counts=counted(*first))
    for _ in range(2):
        api.do(table, "count_for_moon", question=question, tile_counts=counted(*late))
    assert api.scores(table) == points
    assert api.send(table, "count_for_moon", question=question, tile_counts=counted(4)).status_code == 409


def test_the_app_counts_inquisitor_steps_from_the_cellars():
    game = Galileo(luna=True, record="little", column=COLUMNS[2], astronomers=["Kepler", "Bruno"])
    cellars = [{"space_1": 1, "space_2": 2, "space_4": 1}, {"space_3": 1, "space_5": 1, "space_2": 1}]
    game.act("observe_moon", tile="I")
    game.answer(tile_counts=[{"player": seat, "cellar": each} for seat, each in enumerate(cellars)])
    assert game.scores == [0 + 2 + 3, (2 + 4 + 1) // 2]


def test_astronomers_can_be_dealt():
    deals = {
        tuple(each.astronomer for each in Galileo(4, seed=seed, deal_astronomers=True).state.players)
        for seed in range(5)
    }
    assert len(deals) > 1
    assert all(sorted(deal) == ["Bruno", "Copernicus", "Galileo", "Kepler"] for deal in deals)


def test_bruno_is_shown_his_own_rewards_with_little_recorded(api, client):
    table = laid_out(api, record="little")
    assert "a Quadrant when an Inquisitor enters −2" in client.get(f"/t/{table}/do/interrogate?for=3").text
    api.do(table, "interrogate", player=3, grand_left=True)
    assert "Di gains Bruno’s own reward. Take a die or 3 VP." in client.get(f"/t/{table}").text


def test_a_groups_payout_names_every_step_and_who_is_still_counting(api, client):
    table = laid_out(api, record="little")
    api.do(table, "observe_moon", player=1, tile="I")
    page = client.get(f"/t/{table}").text
    for step in (
        "“5” Observation tile",
        "leftmost cellar space",
        "Box the Scoring tile",
        "Ada, Bo, Cy and Di",
    ):
        assert step in page


@pytest.mark.parametrize(
    ("side", "space", "steps"),
    [
        ("A", 3, "Give a Lecture. Take 1 die."),
        ("A", 8, "Score 1 VP. Spot a comet."),
        ("B", 4, "Take this reward: 4 × the icon on your board."),
        ("B", 8, "Score 3 VP. Do “Write 1” 3 times."),
    ],
)
def test_a_bonus_space_is_spelled_out_before_the_interrogation(api, client, side, space, steps):
    table = laid_out(api, side=side, record="little")
    api.do(table, "interrogate", player=0, grand_left=True)
    api.answer(table, number=space)
    assert f"First put the Grand Inquisitor on Bonus space {space}. {steps}" in client.get(f"/t/{table}").text


def test_a_second_observation_names_the_moon_objectives_token_and_reward(api, client):
    client.patch("/api/boxes/galileo", json={"format": 1, "icons": {"objective": {"quadrant": 1}}})
    table = laid_out(api, record="little")
    for tile in ("I", "IV"):
        api.do(table, "observe_moon", player=1, tile=tile)
        api.answer(table)
    said = "Bo: put an Achievement token on the Moon objective. Take 3 VP or Quadrant × 2"
    assert said in client.get(f"/t/{table}").text


def test_only_a_first_game_suggests_the_basic_side(api, client):
    assert "advised for a first game" in client.get("/new/galileo").text
    api.start("galileo")
    assert "advised for a first game" not in client.get("/new/galileo").text


def test_after_a_payout_the_board_first_says_which_pieces_to_move(api, client):
    table = laid_out(api)
    api.do(table, "observe_moon", player=0, tile="I")
    api.answer(table, number=2)
    unfolded = client.get(f"/t/{table}").text.partition("more steps")[0]
    assert "put the Grand Inquisitor on your leftmost" in unfolded and "flip Moon tile I" in unfolded


@pytest.mark.parametrize(("players", "bruno_plays"), [(3, False), (4, True)])
def test_steps_are_not_explained_by_space_values_that_brunos_cellar_lacks(api, client, players, bruno_plays):
    table = laid_out(api, players, record="little")
    for column in COLUMNS[1:]:
        api.do(table, "dividing_tile", tiles=column)
    api.do(table, "observe_moon", player=0, tile="III")
    page = client.get(f"/t/{table}").text
    assert ("right of the leftmost is 1 step" in page) == bruno_plays
    assert ("on −4 has made 0 steps" in page) != bruno_plays
