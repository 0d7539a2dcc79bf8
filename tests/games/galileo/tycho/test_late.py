"""Moves that are told late, and faces that are put right later, through the API and the pages."""

import html
import re
from collections import Counter
from random import Random

import pytest
from werkzeug.datastructures import MultiDict

from referee.games.galileo import GAME
from referee.games.galileo.rules.moon import COLUMNS as NUMERALS
from referee.tables.table import Actor
from tests.games.galileo.tables import COLUMNS, SUBJECTS, face
from tests.support.pages import Page
from tests.support.routes import site_of
from tests.support.table_model import known_box

MOON = face({"observe_moon": 1}, dice=2, moon=1)
TWO_COMETS = face({"spot_comet": 2})


class Solo:
    """A solo table. Its Moon tiles I, IV and VII score Comets, Upgrades and Inquisitors."""

    def __init__(self, api, table):
        self.api, self.client, self.table = api, api.client, table

    @property
    def state(self):
        return self.api.state(self.table)

    @property
    def his_score(self):
        return self.api.scores(self.table)[1]

    @property
    def question(self):
        return next((asked["steps"][0] for asked in self.state["questions"]), {"type": None})

    def do(self, type, **fields):
        self.api.do(self.table, type, **fields)
        return self

    def answer(self, **fields):
        self.api.answer(self.table, **fields)
        return self

    def his_turn(self, steps=1):
        return self.do("end_turn", turn=self.state["turn"]).answer(movement={"kind": "move", "steps": steps})

    def words(self, path=""):
        page = self.client.get(f"/t/{self.table}{path}").text.partition("<main")[2]
        return " ".join(html.unescape(re.sub("<.*?>", " ", page, flags=re.DOTALL)).split())

    def tap(self, form, holding="", path=""):
        """Sends a form of the page with the button whose fields hold that text."""
        found = Page(self.client.get(f"/t/{self.table}{path}").text).forms[form]
        button = next(each for each in found.buttons if holding in str(each))
        assert self.client.post(found.action, data=MultiDict([*found.fields, *button])).status_code == 303
        return self

    def put_right(self, **faces):
        self.client.patch(
            "/api/boxes/galileo", json={"faces": {key[1:]: each for key, each in faces.items()}}
        )
        assert "Replay from its first use?" in self.words()
        return self.tap("sheet", path="/retake")


@pytest.fixture
def solo(api):
    def start(*faces, record="little", **counts):
        """He lands on `faces` in this order, one step at a time."""
        known = {f"{tile}A": each for tile, each in enumerate(faces, 2)}
        points = dict.fromkeys(NUMERALS, 0)
        api.client.patch("/api/boxes/galileo", json={"faces": known, "moon_points": points})
        game = Solo(api, api.start("galileo", ["Ada"], luna=True, record=record, layout="table"))
        for _ in range(4):
            game.answer(subjects=SUBJECTS, tiles=COLUMNS[0], bonus_side="A", row=[1, 2, 3, 4, 5, 6])
        return game.do("correct", player=1, counts=counts)

    return start


def test_told_on_his_screen_it_counts_as_now_and_one_tap_dates_it(solo):
    game = solo(TWO_COMETS, comets=2).his_turn().tap("my-moon", '"I"')
    assert (game.his_score, game.question["type"]) == (4, None)
    assert "In round 1 Tycho gets 2 VP" in game.words()
    assert game.tap("when").his_score == 2


def test_rounds_that_have_no_room_on_his_screen_are_asked_for(solo):
    game = solo(TWO_COMETS, TWO_COMETS, TWO_COMETS, comets=1).his_turn().his_turn().his_turn()
    assert "Even earlier" in game.tap("my-moon", '"I"').words()
    assert game.do("observed_earlier", tile="I").tap("answer", '"round":1').his_score == 1


def test_nothing_is_offered_where_the_round_changes_nothing(solo):
    game = solo(face({"die": 1}), comets=2).his_turn().tap("my-moon", '"I"')
    assert (game.his_score, "earlier round" in game.words()) == (2, False)


def scored(game):
    game.do("correct", player=0, counts={"score": 50})
    return game.do("finish", confirmed=True).answer(choice="yes")


@pytest.mark.parametrize(
    "tell",
    [
        lambda game: game.his_turn().answer(gone=[0]),
        lambda game: game.do("finish").answer(gone=[0]),
        lambda game: game.do("correct_table", gone=[0]),
        lambda game: scored(game).do("correct_table", gone=[0]),
        lambda game: game.tap("sheet", '"I"', "/do/late"),
    ],
    ids=["his question", "the final score", "a correction", "after the end", "the sheet"],
)
@pytest.mark.parametrize(("number", "points"), [(1, 2), (2, 4)])
def test_a_forgotten_observation_asks_when_it_was(solo, tell, number, points):
    game = tell(solo(TWO_COMETS, MOON, comets=2).his_turn())
    assert "When did you observe Moon tile I?" in game.words()
    assert game.tap("answer", f'"round":{number}').his_score == points


def test_comets_that_he_spots_before_his_question_came_after_the_observation(solo):
    game = solo(face({"spot_comet": 2}, {"observe_moon": 1}), comets=2).his_turn().answer(gone=[0])
    assert (game.question["type"], game.his_score) == (None, 2)


def test_a_tile_that_is_unticked_takes_its_payment_back(solo):
    game = solo(comets=2).do("observe_moon", player=0, tile="I")
    assert (game.his_score, game.do("correct_table", gone=[]).his_score) == (2, 0)


def test_with_everything_recorded_a_ticked_tile_pays_both(solo):
    game = solo(TWO_COMETS, record="all", comets=2).his_turn().do("correct_table", gone=[0])
    game.answer(tile_counts=[{"player": 0, "count": 3}]).answer(round=1)
    assert game.api.scores(game.table) == [6, 2]


@pytest.mark.parametrize("record", ["all", "little"])
def test_i_was_first_gives_7_and_3(solo, record):
    game = solo(face(), record=record, upgrades=5).do(
        "correct", player=1, tycho={"upgraded": [1, 3, 4, 5, 6]}
    )
    game.his_turn()
    if record == "little":
        game.answer(choice="no")
    assert game.his_score == 7
    if record == "all":
        game.tap("sheet", "first", "/do/claim?objective=upgrades")
    else:
        game.tap("first", "upgrades", "/do/late")
    assert game.api.scores(game.table) == [7, 3]


def test_if_he_took_the_tile_since_his_turns_are_replayed_and_undone_whole(solo):
    game = solo(MOON, face({"points": 1}), comets=2, cellar={"space_1": 1})
    before = game.his_turn().answer(choice="yes").his_turn().state
    game.tap("sheet", "replay", "/do/late")
    assert (game.his_score, game.state["gone"]) == (2 + 2 + 1, [0, 2])
    assert all(each in game.words() for each in ("Flip Moon tile VII", "must show 7"))
    assert "Take back the VP that you scored when Tycho observed Moon tile I" in game.words()
    assert "You score 1 VP for each Inquisitor in your cellar" in game.words()
    game.api.undo(game.table)
    assert game.state == before


def test_a_row_that_he_took_only_for_a_forgotten_tile_is_replayed(solo):
    game = solo(face({"points": 9}, moon=1)).do("correct_table", gone=[0, 1]).his_turn().answer(choice="yes")
    assert game.do("observed_earlier", tile="VII", round=1).his_score == 9
    assert game.tap("replay").his_score == 1


def test_a_replay_keeps_the_hand_turned_tiles_and_what_was_said_at_a_question_that_goes(solo):
    game = solo(MOON, face(), face(), face(), comets=2).his_turn()
    game.answer(scoring=COLUMNS[0] + COLUMNS[1], gone=[0], bonus_board=[4]).his_turn(2).his_turn()
    turned = game.state["tycho"]["turned"]
    state = game.put_right(_2A=face({"die": 1})).state
    assert (state["gone"], state["bonus_board"], len(state["scoring"]), game.his_score) == ([0], [4], 6, 2)
    assert state["tycho"]["turned"] == turned
    assert "Take the Grand Inquisitor off Bonus space 1" in game.words()


def test_a_replays_question_names_its_round_and_undo_gives_the_game_back(solo):
    game = solo(face(), face(), face()).his_turn().his_turn().his_turn()
    before = game.state
    assert "Round 2 is being replayed" in game.put_right(_3A=face({"major_object": 1})).words()
    game.api.undo(game.table)
    assert game.state == before
    game.do("redo", version=game.api.get(game.table)["version"]).answer(number=8)
    assert (game.his_score, game.state["round"]) == (8, 4)


def test_a_replay_in_which_he_takes_the_players_tile_shows_the_clash(solo):
    game = solo(face(), comets=2).his_turn().do("observe_moon", player=0, tile="I")
    words = game.put_right(_2A=MOON).answer(choice="yes").words()
    assert "You entered this" in words
    assert "Tycho has observed Moon tile I himself" in words
    assert "Tycho now has Moon tile I. Give back" in game.tap("settle").words()
    assert game.his_score == 2 * 2
    # The player keeps the tile after all: he is paid for two comets, and his own tile gives him nothing.
    assert "I had observed tile I by round 1" in game.tap("seen").words()
    assert (game.tap("replay").his_score, game.state["gone"]) == (2, [0, 1])


def test_a_replay_asks_before_it_sets_a_corrected_score_again(solo):
    game = solo(face({"points": 2})).his_turn().do("correct", player=1, counts={"score": 3})
    assert "10 by now" in game.put_right(_2A=face({"points": 10})).words()


def test_a_replay_keeps_a_correction_of_his_dice_as_a_change(solo):
    game = solo(face({"die": 1})).his_turn().do("correct", player=1, tycho={"dice": 5})
    assert game.put_right(_2A=face({"die": 3})).state["tycho"]["dice"] == 3 + 3 + 1


def test_a_replay_ends_with_what_to_change_on_the_table(solo):
    game = solo(face({"card": 2}, {"constellation": 1})).his_turn().answer(number=3)
    words = game.put_right(_2A=face({"spot_comet": 1})).words()
    assert "Put 2 of Tycho’s cards back on top of the deck" in words
    assert "Take 1 token of Tycho’s off the constellations" in words
    assert "1 showing “1”" in words


def test_after_a_replay_no_step_is_asked_for_twice_and_what_the_box_learned_is_not_left_out(solo):
    game = solo(face({"spot_comet": 1})).his_turn().his_turn().answer(face=face({"card": 1}))
    assert 'class="do"' in game.client.get(f"/t/{game.table}").text
    assert "left out" not in game.put_right(_2A=TWO_COMETS).words()
    page = game.tap("seen").client.get(f"/t/{game.table}").text
    assert 'class="done"' in page and 'class="do"' not in page


def test_the_players_second_observation_names_the_moon_objective(solo):
    game, step = solo(face()), "Ada: put an Achievement token on the Moon objective. Take 3 VP"
    assert step not in game.tap("my-moon", '"I"').words()
    assert step in game.his_turn().tap("my-moon", '"IV"').words()
    assert step not in game.do("observe_moon", player=0, tile="VII").words()


def test_a_replay_does_not_ask_for_the_moon_objective_again(solo):
    game = solo(face()).tap("my-moon", '"I"').his_turn().tap("my-moon", '"IV"')
    page = game.put_right(_2A=face({"points": 2})).tap("seen").client.get(f"/t/{game.table}").text
    assert "Moon objective" in page and 'class="do"' not in page


def test_with_no_moon_tile_open_his_screen_offers_the_next_phase(solo):
    words = solo(face()).do("correct_table", gone=[0, 1, 2]).his_turn().words()
    assert "Next phase" in words and "I observed the Moon" not in words


ROUNDS, PHASES = 10, {3: COLUMNS[1], 6: COLUMNS[2]}


class Forgetful(Solo):
    """Says yes to the Moon as drawn, and no to having been first, for all that is still untold."""

    def __init__(self, api, app, seed):
        options = {"players": ["Ada"], "luna": True, "record": "little", "difficulty": "Model"}
        options["given"] = {
            "subjects": SUBJECTS,
            "row": Random(seed).sample(range(1, 7), 6),
            "column": COLUMNS[0],
        }
        super().__init__(api, site_of(app).tables.start(GAME, options, Actor(host=True), seed=seed).id)
        self.seen, self.made_in = Counter(), {}

    def settle(self):
        while kind := (question := self.question)["type"]:
            if kind == "ask_when":
                self.answer(round=self.made_in[question["slot"]])
                self.seen["dated"] += 1
            elif kind in ("ask_best", "ask_constellations_free"):
                self.answer(number=4)
            else:
                self.answer(choice="yes" if kind in ("ask_moon_board", "ask_final_counts") else "no")
        return self

    def tell(self, number, what):
        state = self.state
        if isinstance(what, str):
            if what in state["players"][1]["claimed"]:
                self.seen["first"] += 1
            return self.do("claim", player=0, objective=what, place="first")
        self.made_in[what], tile = number, NUMERALS[what]
        if number == state["round"] and what not in state["gone"]:
            return self.do("observe_moon", player=0, tile=tile)
        if what not in state["gone"]:
            self.do("observed_earlier", tile=tile).settle()
        else:
            self.replay("sheet", f'"tile":"{tile}"')
        while due := self.replays_due():
            self.replay("replay", due[0])
        return self

    def replays_due(self):
        offered = re.findall(r"I had observed tile (\w+) by round (\d+)", self.words("/do/late"))
        true = [(tile, n) for tile, n in offered if self.made_in[NUMERALS.index(tile)] <= int(n)]
        return [f'"tile":"{tile}"' for tile, _n in true]

    def replay(self, form, holding=""):
        self.tap(form, holding, "/do/late").settle()
        while "You entered this" in self.words():
            self.tap("settle").settle()
        assert re.search("Make your table match|Nothing changes on the table", self.words())
        self.seen["clash"] += 1
        return self.tap("seen")

    def play(self, moves):
        """`moves` yields what the player tells in a round, each with the round in which it was made."""
        for number in range(1, ROUNDS + 2):
            if number in PHASES:
                self.do("dividing_tile", tiles=PHASES[number])
            for made_in, what in moves(number):
                self.tell(made_in, what)
            if number <= ROUNDS:
                self.do("end_turn", turn=number).settle()
        return self.do("finish").settle()


def test_a_forgetful_player_leaves_tycho_the_same_score(api, app):
    """Two of his tiles observe the Moon, so that he often takes what the player has not told."""
    box = known_box()
    greedy = face({"observe_moon": 1}, {"die": 2}, moon=1)
    faces = box["faces"] | dict.fromkeys(("3A", "3B", "6A", "6B"), greedy)
    api.client.patch("/api/boxes/galileo", json=box | {"faces": faces})
    seen = Counter()
    for seed in range(8):
        random, prompt, made = Random(seed), Forgetful(api, app, seed), []

        def at_once(number, random=random, game=prompt, made=made):
            state = game.state
            tiles = [slot for slot in range(len(state["scoring"])) if slot not in state["gone"]]
            taken = {each for player in state["players"] for each in player["claimed"]}
            goals = sorted({"inquisitors", "upgrades", "observer", "university"} - taken)
            for choices in (tiles, goals) if number < ROUNDS - 1 else ():
                if choices and random.random() < 0.5:
                    made.append((number, random.choice(choices)))
                    yield made[-1]

        prompt.play(at_once)
        told_in = {move: move[0] + random.randint(1, 3) for move in made}
        late = Forgetful(api, app, seed).play(
            lambda now, told_in=told_in: [m for m, at in told_in.items() if at == now]
        )
        assert late.state["final"][1] == prompt.state["final"][1], seed
        assert sorted(late.state["gone"]) == sorted(prompt.state["gone"]), seed
        assert not prompt.seen
        seen.update(late.seen)
    assert seen["clash"] >= 3 and seen["dated"] >= 3 and seen["first"], seen
