import pytest

from referee.games.luna_capital import GAME
from referee.games.luna_capital.rules.final_score import earned_by
from tests.games.luna_capital.tables import drawn, lay, paint, refused, sites, table


def totals(*settlements, **rulings):
    players = [{"sites": drawn(*rows.split())} for rows in settlements]
    return GAME.calculators["score"].run({"players": players, "rulings": rulings})["totals"]


@pytest.mark.parametrize("system", "HOWp")
def test_a_group_of_each_size(system):
    scores = [totals(system * size)[0] for size in range(13)]
    assert scores == [0, 1, 3, 6, 10, 15, 20, 25, 30, 35, 40, 40, 40]


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        pytest.param("W.WWW.WW", 6, id="only the largest group"),
        pytest.param("W. .W", 1, id="corners do not join"),
        pytest.param(".W.W WWWW .W..", 25, id="a group bends and branches"),
        pytest.param("WOHW", 3, id="systems do not join each other"),
        pytest.param("paap", 10, id="greenhouses join whatever their fruit, and no lemon is no set"),
        pytest.param("p.a.l", 1 + 5, id="one set, anywhere"),
        pytest.param("p.p.p.a.a.l.l", 1 + 12, id="two sets, and a spare pear"),
        pytest.param("p.a.l." * 3, 1 + 22, id="three sets"),
        pytest.param("p.a.l." * 4, 1 + 22, id="four sets score as three"),
        pytest.param("WWW WhW WWW", 30 + 16, id="a hab mod has eight neighbours"),
        pytest.param("hOW", 1 + 1, id="and reaches no further, nor to another type"),
        pytest.param("hWh", 1 + 2 + 2, id="one Project counts for two hab mods"),
        pytest.param("W.c.O.W.c.W", 1 + 1 + 3 + 3, id="each complex counts the whole Settlement"),
        pytest.param("S.SS", 6, id="sales offices"),
        pytest.param("WxW.L", 1, id="a Sponsor tile and a landing pad are of no value, and join nothing"),
    ],
)
def test_one_settlement(rows, points):
    assert totals(rows) == [points]


@pytest.mark.parametrize(
    ("meteorites", "ruling", "points"),
    [
        ((0, 0), "full", [0, 0]),
        ((1, 0), "full", [10, 0]),
        ((2, 3, 1), "split", [0, 10, 0]),
        ((2, 2, 1), "full", [10, 10, 0]),
        ((2, 2, 1), "split", [5, 5, 0]),
        ((1, 1, 1, 0), "split", [3, 3, 3, 0]),
        ((1, 1, 1, 1), "split", [2, 2, 2, 2]),
    ],
)
def test_most_meteorites(meteorites, ruling, points):
    assert totals(*("M" * count for count in meteorites), meteorite_tie=ruling) == points


def test_a_tie_for_meteorites_is_paid_in_full_by_default_and_names_its_ruling():
    played = table()
    for seat in (0, 1):
        played.do("correct", player=seat, counts={"meteorites": 2})
    played.do("finish")
    (line,) = [line for line in played.result.standings[0].lines if line.points]
    assert (line.points, line.rule) == (10, "meteorite_tie")


def test_the_tiles_that_earned_each_line():
    tiles = earned_by(sites("WWh.W", "palpM"))
    assert tiles["water"] == {(0, 0), (1, 0)}
    assert tiles["hab_mods"] == {(1, 0), (2, 0)}
    assert tiles["fruit_sets"] == {(0, 1), (1, 1), (2, 1)}
    assert tiles["meteorites"] == {(4, 1)}


def test_counts_score_as_the_grid_does_across_the_edges_of_cards():
    played = paint(lay(table(), (0, 0), (1, 0)), "WWWh", "palS")
    counts = {
        "water": 3,
        "greenhouse": 3,
        "pear": 1,
        "apple": 1,
        "lemon": 1,
        "hab_mods": 1,
        "sales_offices": 1,
    }
    played.do("correct", player=1, counts=counts)
    assert played.scores == [6 + 6 + 5 + 2 + 2] * 2


def test_counts_start_from_an_unfinished_grid_and_the_grid_is_kept():
    played = paint(lay(table(), (0, 0)), "WW", "OO").do("correct", player=0, counts={"water": 5})
    assert played.scores[0] == 15 + 3
    assert played.do("correct", player=0, scored_from="grid").scores[0] == 3 + 3


def test_counts_must_fit_on_twelve_cards_and_moon_paradise():
    played = table().do("correct", player=0, counts={"water": 40, "greenhouse": 9, "pear": 9})
    refused(played, "49 sites", "correct", player=0, counts={"lemon": 1})


def test_what_has_no_known_value_is_entered_as_points():
    points = {"hand": -2, "landing_pads": 4, "meteorite_place": 5, "other": 1}
    assert table().do("correct", player=1, points=points).scores == [0, 8]


def test_every_value_comes_from_the_box():
    box = {
        "tables": {"groups": [2, 7], "fruit_sets": [9]},
        "rates": {"hab_mods": 3, "complexes": 4},
        "sales_offices": {"points": {"by_count": [1, 5]}},
        "meteorites": {"most": 11},
    }
    played = paint(lay(table(box=box), (0, 0), (1, 0), (2, 0)), "WWWhcM", "palSSS")
    assert played.scores[0] == 7 + 7 + 9 + 3 * 1 + 4 * 3 + 5 + 11


def test_a_result_follows_corrections_but_not_the_box_until_it_is_scored_again():
    played = table().do("correct", player=0, counts={"water": 2}).do("finish")
    played.box = played.box.merged({"tables": {"groups": [1, 4, 9]}})
    assert played.do("correct", player=0, counts={"water": 3}).scores == [6, 0]
    assert played.do("finish").scores == [9, 0]


def test_a_tie_is_shared_until_the_table_breaks_it():
    played = table().do("finish")
    assert [each.place for each in played.result.standings] == [1, 1]
    assert "If your rulebook has a tie-break" in played.result.notes[0]
    played.do("correct", player=1, tie_break=1)
    assert [each.place for each in played.result.standings] == [2, 1]
    played.do("correct", player=0, points={"other": 1})
    assert [each.place for each in played.result.standings] == [1, 2]


def test_only_a_solo_result_speaks_of_the_rival():
    assert "does not know the solo rival" in table(1).do("finish").result.notes[0]
    assert "rival" not in " ".join(table(2).do("finish").result.notes)


@pytest.mark.parametrize("tried", ["W", "H"])
def test_counts_outlast_trying_the_grid_with_a_tile(tried):
    played = table().do("correct", player=0, counts={"water": 4}).do("correct", player=0, scored_from="grid")
    assert paint(lay(played, (0, 0)), tried).scores[0] == 1
    assert played.do("correct", player=0, scored_from="counts").scores[0] == 10


def test_counts_start_from_the_grid_when_none_were_entered_or_on_request():
    played = paint(lay(table(), (0, 0)), "WW", "WW")
    assert played.do("correct", player=0, scored_from="counts").scores[0] == 10
    assert played.do("correct", player=0, counts={"water": 1}).scores[0] == 1
    assert played.do("correct", player=0, recount=True).scores[0] == 10


def test_counts_outlast_a_look_at_an_empty_grid():
    played = table().do("correct", player=0, counts={"water": 2}).do("correct", player=0, scored_from="grid")
    assert played.do("correct", player=0, scored_from="counts").scores[0] == 3


def test_two_ties_are_told_apart():
    played = table(4)
    for seat, water in enumerate((1, 3, 1, 3)):
        played.do("correct", player=seat, counts={"water": water})
    ties = [note.partition(" are tied")[0] for note in played.do("finish").result.notes]
    assert ties == ["Bo and Dee", "Ada and Cy"]
