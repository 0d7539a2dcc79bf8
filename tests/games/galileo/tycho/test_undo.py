"""His turns at a stored table, where undo and edits of the box come in."""

from itertools import count

import pytest

from referee.core.box import Box
from referee.games.galileo import GAME
from referee.store.database import Store
from referee.tables.service import Tables
from referee.tables.table import Actor
from referee.views.view import View
from tests.games.galileo.tables import KNOWN_DECK, face

HOST = Actor(host=True)
ONE_STEP = {"kind": "move", "steps": 1}


class Stored:
    def __init__(self, tables):
        self.tables, self.ids = tables, count()

    def start(self, **options):
        self.table = self.tables.start(GAME, {"players": ["Ada"], **options}, HOST, seed=1)
        return self.do("lay_out", row=[1, 2, 3, 4, 5])

    @property
    def state(self):
        return self.table.state

    @property
    def prefilled(self):
        return View(table=self.table, state=self.state, box=Box()).prefilled

    def do(self, type, **fields):
        self.table = self.tables.command(
            self.table.id, {"id": str(next(self.ids)), "type": type, **fields}, HOST
        )
        return self

    def end_turn(self):
        return self.do("end_turn", turn=self.state.turn)

    def answer(self, **fields):
        return self.do("answer", question=self.state.questions[0].id, **fields)

    def undo(self, **fields):
        return self.do("undo", version=self.table.version, **fields)

    def edit_box(self, **sections):
        self.tables.boxes.put(GAME, sections)
        return self


@pytest.fixture
def game(tmp_path):
    tables = Tables(Store(tmp_path), [GAME])
    yield Stored(tables)
    tables.store.close()


def test_undo_reopens_a_face_with_the_old_answer(game):
    game.start().end_turn().answer(movement=ONE_STEP).answer(face=face({"points": 4})).undo()
    (asked,) = game.state.questions
    assert (
        asked.question.face_id,
        game.prefilled["face"]["rows"][0]["do"],
    ) == (
        "2A",
        [{"points": 4}],
    )
    assert game.answer(face=face({"points": 6})).state.players[1].score == 6
    assert game.tables.boxes.box(GAME).entries["faces"] == {"2A": face({"points": 6})}


def test_an_undone_movement_tile_comes_back_only_in_its_own_turn(game):
    def offered():
        return game.prefilled.get("movement", {}).get("steps")

    game.edit_box(faces={f"{tile}A": face({"points": 1}) for tile in range(1, 6)})
    game.start().end_turn().answer(movement=ONE_STEP).undo()
    assert offered() == 1
    game.answer(movement=ONE_STEP | {"steps": 2}).end_turn()
    assert offered() is None
    game.answer(movement=ONE_STEP | {"steps": 3}).undo().undo().undo()
    assert offered() == 2


def test_his_whole_turn_is_undone_at_once(game):
    before = game.start().state
    game.end_turn().answer(movement=ONE_STEP).answer(face=face({"major_object": 1})).answer(number=8)
    assert game.undo(whole=True).state == before


def test_a_wrong_face_is_put_right_by_undo_edit_and_go_on(game):
    game.edit_box(faces={"2A": face({"points": 4})}).start().end_turn().answer(movement=ONE_STEP).undo()
    game.edit_box(faces={"2A": face({"points": 6})}).answer(movement=ONE_STEP)
    assert game.state.players[1].score == 6


def test_an_edit_of_the_box_changes_neither_a_played_turn_nor_one_under_way(game):
    game.edit_box(faces={"2A": face({"points": 4}), "3A": face({"major_object": 1}, {"points": 2})}).start()
    played = game.end_turn().answer(movement=ONE_STEP).end_turn().answer(movement=ONE_STEP).state
    game.edit_box(faces=dict.fromkeys(("2A", "3A"), face({"points": 50})))
    assert Tables(game.tables.store, [GAME]).get(game.table.id).state == played
    assert game.answer(number=8).state.players[1].score == 4 + 8 + 2


def test_the_same_tiles_come_up_after_undoing_past_a_reshuffle(game):
    faces = {f"{tile}{side}": face() for tile in range(1, 6) for side in "AB"}
    game.edit_box(faces=faces, **KNOWN_DECK).start(difficulty="Easy")
    turned = [game.end_turn().state.rival.turned[-1] for _ in range(10)]
    for _ in range(7):
        game.undo()
    game.do("add_points", player=0, points=1)
    assert [game.end_turn().state.rival.turned[-1] for _ in range(7)] == turned[3:]
