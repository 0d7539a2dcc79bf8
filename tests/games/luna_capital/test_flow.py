import pytest

from referee.core.errors import Stale
from referee.games.luna_capital.rules.turns import delivery_tiles
from tests.games.luna_capital.tables import end_turns, refused, table


def claim(slot, *seats, **card):
    return {"slot": slot, "claimed_by": seats, "card": card}


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_three_phases_of_four_rounds(players):
    played = table(players)
    for phase in "ABC":
        for tiles in (1, 2, 3, 4):
            for seat in range(players):
                state = played.state
                assert (state.phase, delivery_tiles(state.round), state.active) == (phase, tiles, seat)
                assert not (played.question or state.played_out)
                end_turns(played)
        assert played.question.phase == phase
        played.answer()
    assert played.state.played_out
    refused(played, "twelve rounds", "take_delivery", delivery=2)


def test_a_new_round_says_what_the_deliveries_hold():
    played = end_turns(table(), 2)
    assert "Fill each Delivery to 1 card and 2 tiles of phase A" in played.said()
    assert (
        "Fill each Delivery to 1 card and 1 tile of phase B"
        in played.do("end_phase", phase="A").answer().said()
    )


def test_the_marker_starts_leftmost_and_its_delivery_costs_a_card():
    played = table(4)
    for delivery, pays in ((1, True), (4, False), (4, True), (1, False)):
        played.do("take_delivery", delivery=delivery)
        assert ("Pay a card" in played.said(), played.state.marker) == (pays, delivery)
        end_turns(played)


def test_after_an_unrecorded_turn_the_marker_is_not_guessed():
    played = end_turns(table())
    assert played.state.marker is None
    assert "If it stood there already" in played.do("take_delivery", delivery=1).said()


def test_one_of_four_deliveries_a_turn():
    played = table()
    refused(played, "4 or less", "take_delivery", delivery=5)
    played.do("take_delivery", delivery=2)
    assert refused(played, "already", "take_delivery", delivery=3).fix == "table"


def test_out_of_turn_is_only_a_warning():
    played = table(3).do("take_delivery", delivery=2, player=1)
    assert [line.text for line in played.lines() if line.kind == "warning"] == ["It was Ada’s turn"]
    assert end_turns(played).state.active == 2


def test_a_turn_or_a_phase_ends_once():
    played = end_turns(table())
    assert isinstance(refused(played, "ended already", "end_turn", turn=1), Stale)
    played.do("end_phase", phase="A")
    refused(played, "ended already", "end_turn", turn=2)
    refused(played, "still open", "finish")
    refused(played.answer(), "in phase B", "end_phase", phase="A")


def test_whoever_begins_begins_every_round():
    played = table(3).do("correct_table", first=2)
    assert played.state.active == 2
    assert end_turns(played, 2).state.round == 1
    assert (end_turns(played).state.round, played.state.active) == (2, 2)
    assert end_turns(played).do("end_phase", phase="A").answer().state.active == 2


def test_correcting_the_turn_withdraws_the_question_and_reopens_the_last_round():
    played = table().do("end_phase", phase="A").do("correct_table", phase="C", round=3, active=1, marker=4)
    assert (played.state.round, played.state.active, played.state.marker) == (11, 1, 4)
    assert not played.question
    played.do("end_phase", phase="C").answer().do("correct_table", active=1)
    assert (played.state.round, played.state.played_out) == (12, False)


def test_a_concession_is_shared_within_a_phase_and_closed_afterwards():
    played = table(3).do("end_phase", phase="A").answer(concessions=[claim(0, 0, 2, points=6)])
    assert played.scores == [6, 0, 6]
    played.do("end_phase", phase="B")
    refused(played, "closed", "answer", question=2, concessions=[claim(0, 1)])
    assert played.answer(concessions=[claim(2, 0, points=9)]).scores == [15, 0, 6]
    assert played.do("correct_concessions", concessions=[claim(0, 1)]).scores == [9, 6, 0]


def test_nothing_is_asked_once_all_three_are_closed():
    played = table().do("end_phase", phase="A")
    played.answer(concessions=[claim(slot, 0, points=1) for slot in range(3)])
    assert played.do("end_phase", phase="B").state.phase == "C"


def test_a_claim_needs_points_which_the_box_remembers_by_name():
    played = table().do("end_phase", phase="A")
    refused(played, "needs its points", "answer", question=1, concessions=[claim(0, 0, name="Orchard")])
    played.answer(concessions=[claim(0, 0, name="Orchard", points=7)])
    later = table(box=played.box.entries).do("end_phase", phase="A")
    assert later.answer(concessions=[claim(1, 1, name="orchard")]).scores == [0, 7]


def test_correcting_whose_turn_it_is_begins_a_new_turn():
    played = table().do("take_delivery", delivery=2).do("correct_table", active=1)
    refused(played, "ended already", "end_turn", turn=1)
    assert played.do("take_delivery", delivery=3).state.marker == 3


def test_naming_who_began_later_leaves_the_turn_alone_and_shows_in_the_result():
    played = end_turns(table(), 2).do("take_delivery", delivery=2).do("correct_table", first=1)
    assert played.state.active == 0
    assert [each.began for each in played.do("finish").result.standings] == [False, True]


def test_correcting_a_concessions_points_corrects_the_box():
    played = table(box={"concessions": {"Orchard": 7}})
    played.do("correct_concessions", concessions=[claim(0, name="Orchard", points=8)])
    assert played.box.entries["concessions"] == {"Orchard": 8}
    assert "The box had 7 for “Orchard”, and now has 8" in played.said()


def test_a_new_first_player_at_the_start_of_a_round_leaves_everyone_a_turn():
    played, order = end_turns(table(4), 4).do("correct_table", first=1), []
    while played.state.round == 2:
        order.append(played.state.active)
        end_turns(played)
    assert order == [1, 2, 3, 0]


@pytest.mark.parametrize(("turns_before", "marker"), [(0, None), (6, None), (7, 2)])
def test_ending_a_phase_early_loses_sight_of_the_marker(turns_before, marker):
    played = end_turns(table(), turns_before).do("take_delivery", delivery=2)
    assert played.do("end_phase", phase="A").answer().state.marker == marker


def test_a_concession_whose_name_is_cleared_leaves_the_box_alone():
    played = table(box={"concessions": {"Orchard": 7}})
    played.do("correct_concessions", concessions=[claim(0, 0, name="Orchard")])
    played.do("correct_concessions", concessions=[claim(0, 0, name="", points=9)])
    assert (played.state.concessions[0].name, played.scores) == ("", [9, 0])
    assert played.box.entries["concessions"] == {"Orchard": 7}


def test_the_box_does_not_learn_one_cards_points_for_another():
    played = table(box={"concessions": {"Orchard": 7}})
    for name in ("Orchard", "Fresh air"):
        played.do("correct_concessions", concessions=[claim(0, name=name)])
    assert played.box.entries["concessions"] == {"Orchard": 7}
