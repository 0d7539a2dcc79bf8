import pytest

from referee.core.errors import Refusal
from referee.games.luna_capital.state import SPONSORS
from tests.games.luna_capital.tables import TILES, end_turns, lay, paint, refused, table

WATER = TILES["W"]


def ready(sponsor, round=2):
    """Ada has just taken a Delivery. Her two cards hold `WW..` over `.S#.`, where # is scaffolding."""
    other = next(each for each in SPONSORS if each != sponsor)
    played = table(promo=True, sponsors=[sponsor, other]).do("correct_table", round=round)
    paint(lay(played, (0, 0), (1, 0)), "WW", ".S").do("scaffolding", player=0, x=2, y=1)
    return played.do("take_delivery", delivery=2)


def use(played, *sites, **power):
    return played.do("use_sponsor", player=0, sites=sites, **power)


def test_the_deal_is_blind_distinct_and_from_the_seed():
    def dealt(seed):
        return tuple(player.sponsor for player in table(4, promo=True, seed=seed).state.players)

    assert sorted(dealt(1)) == sorted(SPONSORS)
    assert dealt(1) == dealt(1)
    assert {dealt(seed)[0] for seed in range(30)} == set(SPONSORS)


def test_entering_what_was_dealt_swaps_with_its_holder():
    played = table(promo=True, deal=False).do("take_delivery", delivery=2)
    assert refused(played, "does not know Ada’s Sponsor", "use_sponsor", player=0).fix == "sponsor"
    for seat, sponsor in ((0, "astroburger"), (1, "luna_taxis"), (0, "luna_taxis")):
        played.do("give_sponsor", player=seat, sponsor=sponsor)
    assert [player.sponsor for player in played.state.players] == ["luna_taxis", "astroburger"]


def test_there_are_no_tiles_without_the_promo():
    refused(table().do("take_delivery", delivery=2), "played without", "use_sponsor", player=0)
    with pytest.raises(Refusal, match="played without"):
        table(sponsors=SPONSORS[:2])


@pytest.mark.parametrize("sponsor", SPONSORS)
def test_once_a_game_for_a_discarded_tile_even_without_a_grid(sponsor):
    played = table(1, promo=True, sponsors=[sponsor])
    refused(played, "right after taking", "use_sponsor", player=0)
    assert "discards a tile" in use(played.do("take_delivery", delivery=2)).said()
    refused(end_turns(played).do("take_delivery", delivery=1), "once a game", "use_sponsor", player=0)


def test_only_right_after_ones_own_delivery():
    played = ready("luna_taxis")
    refused(played, "right after taking", "use_sponsor", player=1)
    use(ready("luna_taxis").do("lay_card", player=1, column=0, row=0))
    refused(lay(played, (2, 0)), "before building", "use_sponsor", player=0)
    refused(paint(ready("luna_taxis"), "..W"), "before building", "use_sponsor", player=0)


def test_a_missed_use_is_recorded_afterwards_and_put_on_the_grid_once():
    played = end_turns(ready("luna_taxis")).do("record_sponsor", player=0)
    played.do("record_sponsor", player=0, sites=[(2, 0)])
    refused(played, "only one Special Sponsor tile", "record_sponsor", player=0, sites=[(3, 0)])
    refused(played, "Erase it there first", "correct", player=0, sponsor_used=False)
    played.do("erase", player=0, x=2, y=0).do("correct", player=0, sponsor_used=False)


@pytest.mark.parametrize("sponsor", ["luna_taxis", "astroburger", "space_royal_cruise"])
def test_three_of_the_tiles_fill_an_empty_site(sponsor):
    played = ready(sponsor)
    for site, reason in (((0, 0), "not empty"), ((4, 0), "no site"), ((2, 1), "only building tiles")):
        refused(played, reason, "use_sponsor", player=0, sites=[site])
    assert use(played, (2, 0)).scores[0] == 3 + 2
    refused(played, "not empty", "place", player=0, x=2, y=0, **WATER)


@pytest.mark.parametrize(
    ("sponsor", "power", "reason"),
    [
        ("astroburger", {"sites": [(2, 0), (0, 0), (3, 0)]}, "Only LUNA Taxis"),
        ("luna_taxis", {"set_aside": WATER}, "Only Astroburger"),
        ("moon_paradise", {"card_from": 1}, "Only Space Royal Cruise"),
    ],
)
def test_nobody_has_anothers_power(sponsor, power, reason):
    refused(ready(sponsor), reason, "use_sponsor", player=0, **power)


@pytest.mark.parametrize(
    ("site", "reason"),
    [((3, 0), "goes on the table"), ((-1, -1), "beside a Building Site"), ((5, 0), "beside a Building Site")],
)
def test_forbidden_places_for_moon_paradise(site, reason):
    refused(ready("moon_paradise"), reason, "use_sponsor", player=0, sites=[site])


def test_a_card_face_down_has_no_site_for_moon_paradise_to_lie_beside():
    played = ready("moon_paradise").do("lay_card", player=0, column=2, row=0, face_down=True)
    refused(played, "beside a Building Site", "record_sponsor", player=0, sites=[(6, 0)])


def test_moon_paradise_is_one_more_site_with_its_neighbours():
    played = use(ready("moon_paradise"), (-1, 0))
    refused(played, "no site", "place", player=0, x=-1, y=1, **WATER)
    refused(played, "takes any tile", "scaffolding", player=0, x=-1, y=0)
    assert played.do("place", player=0, x=-1, y=0, **WATER).scores[0] == 6 + 2
    assert "Moon Paradise scores as on any site" in played.do("finish").result.notes[0]


def test_moon_paradise_never_moves_is_never_covered_and_is_no_card():
    played = use(ready("moon_paradise"), (0, -1))
    refused(played, "never be moved", "record_sponsor", player=0, sites=[(1, -1)])
    refused(played, "laid over Moon Paradise", "lay_card", player=0, column=0, row=-1)
    refused(played, "touch another card", "lay_card", player=0, column=-1, row=-1)
    # It lies above the top row, and still three rows of cards are allowed.
    lay(played, (0, 1), (0, 2))


def test_luna_taxis_moves_one_tile():
    assert use(ready("luna_taxis"), (3, 1), (0, 0), (3, 0)).scores[0] == 1 + 2
    settlement = use(ready("luna_taxis"), (3, 1), (1, 1), (2, 1)).state.players[0].settlement
    assert (settlement.tile_at((1, 1)), settlement.tile_at((2, 1)).tile) == (None, "sales_office")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ([(0, 0), (1, 0)], "not empty"),
        ([(0, 0), (0, 0)], "not empty"),
        ([(0, 0), (3, 1)], "not empty"),
        ([(0, 0), (2, 1)], "only building tiles"),
        ([(0, 0), (4, 0)], "no site"),
        ([(0, 1), (3, 0)], "none on that site"),
        ([(3, 1), (3, 0)], "none on that site"),
        ([(0, 0)], "needs a site to move to"),
    ],
)
def test_forbidden_taxi_rides(move, reason):
    refused(ready("luna_taxis"), reason, "use_sponsor", player=0, sites=[(3, 1), *move])


def test_luna_taxis_can_move_its_one_tile_onto_the_turns_card():
    played, ride = ready("luna_taxis"), {"player": 0, "sites": [(0, 0), (4, 0)]}
    refused(played, "when it is used", "move_tile", **ride)
    lay(use(played, (3, 1)), (2, 0))
    assert played.do("move_tile", **ride).scores[0] == 1 + 2
    refused(played, "moves one tile", "move_tile", player=0, sites=[(4, 0), (0, 0)])
    refused(use(ready("astroburger")), "Only LUNA Taxis", "move_tile", **ride)


def test_luna_taxis_whole_use_can_be_told_after_the_card_is_laid():
    played = lay(ready("luna_taxis"), (2, 0)).do("record_sponsor", player=0, sites=[(5, 0), (0, 0), (4, 0)])
    assert played.scores[0] == 1 + 2


def test_astroburgers_tile_waits_for_a_later_turns_delivery():
    played = use(ready("astroburger"), (3, 1), set_aside=WATER)
    site = {"player": 0, "x": 2, "y": 0}
    refused(played, "a later turn", "place_set_aside", **site)
    refused(end_turns(played).do("take_delivery", delivery=1), "after choosing", "place_set_aside", **site)
    refused(end_turns(played), "after choosing a Delivery", "place_set_aside", **site)
    played.do("take_delivery", delivery=2)
    refused(played, "only building tiles", "place_set_aside", player=0, x=2, y=1)
    assert played.do("place_set_aside", **site).scores[0] == 6 + 2
    refused(played, "no tile set aside", "place_set_aside", player=0)


def test_a_tile_left_aside_scores_nothing():
    played = use(ready("astroburger"), set_aside=TILES["M"]).do("finish")
    assert played.scores[0] == 3 + 2
    assert "scores nothing" in played.result.notes[0]


@pytest.mark.parametrize("phase", "ABC")
def test_astroburger_has_no_effect_in_a_phases_first_round(phase):
    played = ready("astroburger", round=1).do("correct_table", phase=phase, delivered=True)
    refused(played, "no tile is left to set aside", "use_sponsor", player=0, set_aside=WATER)
    assert [line.kind for line in use(played).lines()] == ["do", "warning"]
    assert [line.kind for line in use(ready("astroburger")).lines()] == ["do"]


def test_space_royal_cruise_sends_the_card_to_the_hand():
    said = use(ready("space_royal_cruise"), card_from=4).said()
    assert "Take Delivery 4’s card into your hand" in said
    assert "translation error" in said


def test_not_once_the_phase_has_ended():
    refused(ready("luna_taxis").do("end_phase", phase="A"), "right after taking", "use_sponsor", player=0)


def test_moon_paradise_holds_on_to_the_card_beside_it():
    played = lay(ready("moon_paradise"), (2, 0)).do("record_sponsor", player=0, sites=[(6, 0)])
    for mark in ("face_down", "erase"):
        refused(played, "beside a Building Site", mark, player=0, x=4, y=0)


def test_a_tile_set_aside_can_be_entered_late_and_struck_out():
    played = end_turns(ready("astroburger"), 2).do("record_sponsor", player=0, set_aside=WATER)
    assert played.state.players[0].set_aside.tile == "water"
    refused(played, "used Astroburger", "record_sponsor", player=1, set_aside=WATER)
    assert played.do("correct", player=0, nothing_set_aside=True).state.players[0].set_aside is None
