"""The end trigger, what final scoring asks, and the solo race."""

import pytest

from referee.core.errors import BadInput, BrokenRule, Stale
from referee.games.tiny_epic_galaxies.features.ending import ending
from referee.games.tiny_epic_galaxies.rules.final_score import missing_facts

NINETEEN = {"unnamed": {"vp_7": 2, "vp_5": 1}}


def end_turn(game):
    return game.do("end_turn", turn=game.state.turn)


def asked(game):
    return [tuple(fact) for fact in missing_facts(ending(game.state, game.box))]


def totals(game):
    return [(each.total, each.place) for each in game.result.standings]


def test_satellites_do_not_trigger_the_end_but_a_weapon_does(game):
    game.do("correct", player=0, counts=NINETEEN).do(
        "correct_satellites", places={"track_0": 0, "player_0": 3}
    )
    assert game.state.ender is None
    assert game.do("destroy", player=0).state.ender == 0
    assert "The last turns go to Bo and Cy" in game.said()


def test_20_is_not_enough(game):
    game.do("correct", player=0, counts=NINETEEN).do("colonize", player=0, slot=4, points=1)
    assert game.state.ender is None


@pytest.mark.parametrize(
    ("first", "turns_before", "last_turns"),
    [(0, 0, [0, 1, 2]), (0, 4, [1, 2]), (0, 2, [2]), (1, 0, [1, 2, 0]), (2, 1, [0, 1]), (2, 2, [1])],
)
def test_all_get_the_same_number_of_turns_even_if_a_follower_triggers(game, first, turns_before, last_turns):
    game.do("correct_table", first=first).do("correct", player=0, counts=NINETEEN)
    for _ in range(turns_before):
        end_turn(game)
    game.do("colonize", player=0, slot=0)
    played = []
    while not game.question:
        played.append(game.state.active)
        end_turn(game)
    assert played == last_turns


def test_the_first_to_21_stays_the_one_who_triggered_it(game):
    for seat in (1, 0):
        game.do("correct", player=seat, counts=NINETEEN).do("destroy", player=seat)
    assert game.state.ender == 1


def test_a_correction_takes_the_trigger_back_but_a_swap_does_not(game):
    game.do("correct", player=0, counts={"unnamed": {"vp_7": 3}})
    assert game.do("correct", player=0, counts={"unnamed": {"vp_7": 2}}).state.ender is None
    game.do("colonize", player=0, slot=0).do("swap_planet", player=0, slot=2, colony=0)
    assert (game.scores[0], game.state.ender) == (17, 0)


def test_a_turn_ends_once(game):
    with pytest.raises(Stale):
        end_turn(game).do("end_turn", turn=1)


def test_missions_stay_secret_until_final_scoring(game):
    with pytest.raises(BrokenRule, match="only at final scoring"):
        game.do("correct", player=0, counts={"mission": "elder"})


@pytest.mark.parametrize(
    ("mission", "facts"),
    [
        ("charger", [(0, "energy"), (1, "energy"), (2, "energy")]),
        ("seeker", [(0, "culture"), (1, "culture"), (2, "culture")]),
        ("hoarder", [(0, "energy"), (0, "culture")]),
        *((mission, [(1, "diplomacy")]) for mission in ("noble", "trader")),
        *((mission, [(0, "mission_met")]) for mission in ("orbiter", "explorer")),
        *(
            (mission, [])
            for mission in ("conqueror", "hermit", "industrialist", "elder", "equalizer", "none")
        ),
    ],
)
def test_only_the_facts_that_a_mission_needs_are_asked(game, mission, facts):
    game.do("colonize", player=0, slot=0).do("correct", player=1, counts={"unnamed": {"vp_7": 3}}).do(
        "finish"
    )
    game.do("correct", player=0, counts={"mission": mission}).answer()
    assert asked(game) == facts
    assert (game.result is None) == bool(facts)


def test_resources_are_asked_of_those_tied_on_everything_else(game):
    game.do("colonize", player=1, slot=0).do("finish").answer()
    assert asked(game) == [(0, "energy"), (0, "culture"), (2, "energy"), (2, "culture")]
    with pytest.raises(BadInput, match="Cy · Energy"):
        game.answer(facts=[{"player": 0, "energy": 3, "culture": 3}])
    game.answer(facts=[{"player": 0, "energy": 3, "culture": 3}, {"player": 2, "energy": 0, "culture": 7}])
    assert totals(game) == [(0, 3), (7, 1), (0, 2)]


def test_a_tie_that_the_empire_breaks_asks_nothing(start):
    game = start(players="AB", mode="pad").do("correct", player=0, counts={"level": 2, "planets": ["Helios"]})
    game.do("correct", player=1, counts={"planets": ["Jorg"]}).do("finish", confirmed=True)
    assert totals(game) == [(3, 1), (3, 2)]


@pytest.mark.parametrize(("diplomacy", "noble", "trader"), [(0, 2, 2), (1, 3, 3)])
def test_planets_entered_by_vp_count_for_noble_and_trader_as_told(start, diplomacy, noble, trader):
    # Maia and Jorg advance by Diplomacy and Gort by Economy, so only Ada's unnamed planet is open.
    game = start(players="AB", mode="pad")
    game.do("correct", player=0, counts={"planets": ["Maia"], "unnamed": {"vp_1": 1}, "mission": "noble"})
    game.do("correct", player=1, counts={"planets": ["Gort", "Jorg"], "mission": "trader"})
    game.do("finish", confirmed=True).answer(facts=[{"player": 0, "diplomacy": diplomacy}])
    assert [total for total, _ in totals(game)] == [6 + noble, 10 + trader]


def test_a_pad_asks_who_was_first_when_an_elder_is_one_of_two_at_21(start):
    game = start(players="AB", mode="pad")
    game.do("correct", player=0, counts={"unnamed": {"vp_7": 3}, "mission": "elder"})
    game.do("correct", player=1, counts={"unnamed": {"vp_7": 3, "vp_1": 1}}).do("finish", confirmed=True)
    assert totals(game.answer(ender=0)) == [(23, 1), (22, 2)]
    assert totals(game.do("correct_table", ender=1)) == [(21, 2), (22, 1)]


def test_a_group_that_recorded_nothing_enters_it_all_at_the_end(start):
    game = start(players="AB").do("finish")
    game.do("correct", player=0, counts={"level": 5, "unnamed": {"vp_7": 2}, "weapons": 1})
    game.do("correct", player=1, counts={"level": 6, "unnamed": {"vp_5": 2}, "satellites": 5})
    assert totals(game.answer()) == [(21, 2), (23, 1)]


def test_the_owners_mission_card_is_used(start):
    box = {"missions": {"hermit": {"points": 4, "condition": "Something else"}}}
    game = start(players="AB", mode="pad", box=box).do("correct", player=0, counts={"mission": "hermit"})
    game.do("finish", confirmed=True).answer(facts=[{"player": 0, "mission_met": True}])
    assert totals(game)[0] == (4, 1)


def test_play_can_go_on_after_finishing_too_early(game):
    with pytest.raises(BrokenRule, match="final scoring"):
        game.do("finish").do("upgrade", player=0)
    assert end_turn(game.answer(choice="no")).state.active == 1


@pytest.mark.parametrize("winner", [0, 1])
def test_solo_ends_at_once_with_the_first_to_21(start, winner):
    game = start(players=["Ada"]).do("correct", player=1 - winner, counts=NINETEEN)
    game.do("correct_satellites", places={"track_0": 0, f"player_{1 - winner}": 3})
    game.do("correct", player=winner, counts={"unnamed": {"vp_7": 3}}).answer()
    assert (totals(game)[winner], totals(game)[1 - winner]) == ((21, 1), (22, 2))
    assert "Satellites do not count" in game.result.notes[-1]


def test_the_rogues_mat_is_asked_once_and_its_track_wins(start):
    game = start(players=["Ada"], rogue="Ours").do("correct", player=0, counts=NINETEEN)
    assert game.do("upgrade", player=1).answer(points=4).scores == [19, 4]
    game.do("upgrade", player=1).answer(choice="track_ended").answer()
    assert totals(game) == [(19, 2), (4, 1)]

    again = start(players=["Ada"], rogue="ours", box=game.box.entries).do("upgrade", player=1)
    assert (again.question, again.scores[1]) == (None, 4)
    assert again.do("upgrade", player=1).answer().result.headline() == "Rogue Galaxy wins"


def test_solo_has_no_missions_and_no_result_before_someone_wins(start):
    game = start(players=["Ada"]).do("finish")
    with pytest.raises(BrokenRule, match="Nobody has a mission"):
        game.do("correct", player=0, counts={"mission": "elder"})
    with pytest.raises(BrokenRule, match="Nobody has 21"):
        game.answer()


def test_a_rogue_at_the_end_of_its_track_wins_on_the_pad_whatever_the_vp(start):
    game = start(players=["Ada"], mode="pad").do("correct", player=0, counts={"unnamed": {"vp_7": 3}})
    game.do("correct", player=1, counts={"track_ended": True}).do("finish", confirmed=True)
    assert totals(game) == [(21, 2), (0, 1)]


def test_resources_are_asked_again_after_further_play(game):
    game.do("finish").do("correct", player=0, counts={"mission": "hoarder", "energy": 3, "culture": 3})
    game.answer(choice="no").do("finish").answer()
    assert asked(game) == [(0, "energy"), (0, "culture")]


def test_another_mission_is_judged_afresh(game):
    game.do("finish").do("correct", player=0, counts={"mission": "orbiter", "mission_met": True})
    game.do("correct", player=0, counts={"mission": "explorer"}).answer()
    assert asked(game) == [(0, "mission_met")]


def test_nobody_reached_21_first_at_7_to_6(start):
    game = start(players="AB", mode="pad").do(
        "correct", player=0, counts={"planets": ["Gort"], "mission": "elder"}
    )
    game.do("correct", player=1, counts={"planets": ["Maia", "Jakks"]}).do("finish", confirmed=True)
    assert (game.question, totals(game)) == (None, [(7, 1), (6, 2)])


@pytest.mark.parametrize(
    ("fact", "points"), [({"diplomacy": 1}, 3), ({"diplomacy": 0}, 0), ({"mission_met": True}, 3)]
)
def test_equalizer_asks_only_for_the_tracks_of_unnamed_planets(start, fact, points):
    counts = {"planets": ["Gort"], "unnamed": {"vp_1": 1}, "mission": "equalizer"}
    game = start(players="AB", mode="pad").do("correct", player=0, counts=counts).do("finish", confirmed=True)
    assert asked(game) == [(0, "diplomacy")]
    assert totals(game.answer(facts=[{"player": 0, **fact}]))[0] == (8 + points, 1)


def test_an_owners_note_on_the_equalizer_leaves_it_to_the_table(start):
    game = start(players="AB", mode="pad", box={"notes": {"equalizer": "Something else"}})
    game.do("correct", player=0, counts={"mission": "equalizer"}).do("finish", confirmed=True)
    assert asked(game) == [(0, "mission_met")]


def test_a_mission_held_twice_is_warned_of(game):
    assert "Two players" not in game.do("finish").do("correct", player=0, counts={"mission": "noble"}).said()
    assert game.do("correct", player=1, counts={"mission": "noble"}).lines()[-1].kind == "warning"


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ({"mission_points": 3}, 3),
        ({"mission_points": 0}, 0),
        ({"mission": "charger", "mission_points": 2}, 2),
    ],
)
def test_a_mission_can_simply_be_met_tied_or_missed(start, said, points):
    game = start(players="AB", mode="pad").do("correct", player=0, counts={"planets": ["Gort"], **said})
    assert (game.do("finish", confirmed=True).question, totals(game)[0]) == (None, (7 + points, 1))


def test_picking_the_card_hands_the_mission_back_to_the_app(start):
    game = start(players="AB", mode="pad").do("correct", player=0, counts={"level": 5, "mission_points": 2})
    game.do("correct", player=0, counts={"mission": "industrialist"}).do("finish", confirmed=True)
    assert totals(game)[0] == (5, 1)


def test_going_back_from_a_tie_to_the_counts_and_to_the_game_scores_nothing(game):
    game.do("finish").answer().answer(choice="no")
    assert game.question.type == "ask_counts"
    assert (game.answer(choice="no").question, game.result) == (None, None)


def test_a_note_on_the_equalizer_does_not_reach_a_finished_game(start):
    game = start(players="AB", mode="pad").do("correct", player=0, counts={"mission": "equalizer"})
    game.do("finish", confirmed=True).box = game.box.merged({"notes": {"equalizer": "Something else"}})
    assert totals(game.do("correct", player=1, counts={"level": 2})) == [(3, 1), (1, 2)]
    assert game.question is None
