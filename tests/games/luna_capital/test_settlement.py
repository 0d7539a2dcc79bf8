import pytest

from tests.games.luna_capital.tables import TILES, lay, paint, refused, table

WATER, DEMOLITION = TILES["W"], {"tile": "demolition"}


@pytest.fixture
def played():
    """Three rows. The top card has water and scaffolding, and the bottom one is face down."""
    played = paint(lay(table(), (0, 0), (0, 1)), "W").do("scaffolding", player=0, x=1, y=0)
    return played.do("lay_card", player=0, column=0, row=2, face_down=True)


@pytest.mark.parametrize(
    ("column", "row", "reason"),
    [
        (0, 1, "A card lies there already"),
        (2, 0, "touch another card by a full side"),
        (1, 3, "touch another card by a full side"),
        (0, 3, "at most three rows"),
        (0, -1, "at most three rows"),
    ],
)
def test_forbidden_cards(played, column, row, reason):
    refused(played, reason, "lay_card", player=0, column=column, row=row)


def test_a_row_may_be_as_long_as_there_are_turns():
    played = lay(table(), *((-column, 0) for column in range(12)))
    refused(played, "at most twelve cards", "lay_card", player=0, column=1, row=0)


def test_the_places_offered_for_a_card(played):
    offered = {(column, row) for column in (-1, 1) for row in (0, 1, 2)}
    assert played.state.players[0].settlement.open_slots() == offered


@pytest.mark.parametrize(
    ("x", "y", "tile", "reason"),
    [
        (0, 0, WATER, "not empty"),
        (2, 0, WATER, "no site there"),
        (-1, 0, WATER, "no site there"),
        (1, 5, WATER, "face down has no sites"),
        (1, 0, WATER, "Scaffolding takes only building tiles"),
        (1, 1, DEMOLITION, "no tile on that site"),
        (0, 4, DEMOLITION, "face down has no sites"),
        (1, 1, TILES["x"], "only by being used"),
    ],
)
def test_forbidden_tiles(played, x, y, tile, reason):
    refused(played, reason, "place", player=0, x=x, y=y, **tile)


@pytest.mark.parametrize(
    ("mark", "x", "y", "reason"),
    [
        ("scaffolding", 0, 0, "not empty"),
        ("scaffolding", 1, 0, "scaffolding already"),
        ("face_down", 1, 1, "Something stands on that card"),
        ("face_down", 0, 4, "face down has no sites"),
        ("erase", 1, 1, "Something stands on that card"),
        ("erase", 0, 2, "separate parts"),
        ("erase", 4, 4, "no site there"),
    ],
)
def test_forbidden_marks(played, mark, x, y, reason):
    refused(played, reason, mark, player=0, x=x, y=y)


@pytest.mark.parametrize("building", "ShcL")
def test_scaffolding_takes_a_building(played, building):
    assert paint(played, "." + building).state.players[0].settlement.tile_at((1, 0))


def test_a_sales_office_on_scaffolding_is_in_doubt_until_the_owner_has_said(played):
    assert "is in doubt" in paint(played, ".S").said()
    assert "doubt" not in paint(played.do("erase", player=0, x=1, y=0), ".L").said()
    assert "doubt" not in paint(played, "", "S").said()
    played.box = played.box.merged({"scaffolding": {"buildings": ["sales_office"]}})
    assert "doubt" not in paint(played.do("erase", player=0, x=1, y=0), ".S").said()


def test_the_box_says_which_tiles_are_buildings(played):
    played.box = played.box.merged({"scaffolding": {"buildings": ["water"]}})
    assert (
        refused(played, "building tiles: Water", "place", player=0, x=1, y=0, **TILES["S"]).fix
        == "scaffolding"
    )
    assert paint(played, ".W").scores[0] == 3


def test_demolition_empties_a_site_of_its_tile_and_its_scaffolding(played):
    paint(played, ".S")
    for x in (0, 1):
        played.do("place", player=0, x=x, y=0, **DEMOLITION)
    assert played.scores[0] == 0
    assert paint(played, "OO").scores[0] == 3


def test_erasing_takes_back_one_layer_at_a_time():
    played = lay(table(), (0, 0))
    layers = [played.state.players[0].settlement]
    layers.append(played.do("scaffolding", player=0, x=0, y=0).state.players[0].settlement)
    paint(played, "S")
    for layer in reversed(layers):
        assert played.do("erase", player=0, x=0, y=0).state.players[0].settlement == layer
    played.do("face_down", player=0, x=0, y=0)
    assert played.do("erase", player=0, x=1, y=1).state.players[0].settlement == layers[0]
    assert played.do("erase", player=0, x=1, y=1).state.players[0].settlement.cards == ()


def test_a_card_with_only_scaffolding_cannot_be_face_down():
    played = lay(table(), (0, 0)).do("scaffolding", player=0, x=0, y=0)
    refused(played, "Something stands on that card", "face_down", player=0, x=1, y=1)
