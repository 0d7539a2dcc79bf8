import sys
from types import ModuleType

import pytest

from referee.core.errors import BadInput
from referee.core.registry import Features
from tests.stargazer import GAME
from tests.support.rules import Played

HEAD = "from typing import Literal\nfrom referee.core.play import *\n"


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("class Go(Command):\n  type: Literal['go']", r"Go lacks decide\(\)"),
        ("class Went(Event):\n  type: Literal['went']\n  def apply(self, state): ...", r"Went lacks lines"),
        ("class Ask(Question):\n  type: Literal['ask']", r"Ask lacks answered"),
        ("class Walk(Step):\n  def carry_out(self, play): ...", "Walk has no `type`"),
        (
            "class A(Command):\n  type: Literal['go']\n  def decide(self, play): ...\nclass B(A): ...",
            "B and A are both “go”",
        ),
    ],
)
def test_a_feature_that_is_not_whole_stops_the_import(monkeypatch, source, fault):
    module = ModuleType("half_done")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(HEAD + source, vars(module))
    with pytest.raises(TypeError, match=fault):
        Features([module], int)


def test_a_question_reads_its_own_answer():
    game = Played(GAME).do("spot", player=1, star="Vega")
    with pytest.raises(BadInput, match="points: This is needed"):
        game.answer()
    with pytest.raises(BadInput, match="points: Must be a whole number"):
        game.answer(points="many")
    game.answer(points="4").do("spot", player=0, star="Vega").do("spot", player=1, star="Vega")
    assert game.scores == [4, 8]
    assert game.do("finish", confirmed=True).result.headline() == "Bo wins"
