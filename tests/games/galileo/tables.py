"""Games with a fixed layout, and short ways to write cellars and faces."""

from collections import Counter

from referee.games.galileo import GAME
from referee.games.galileo.rules.position import Inquisitor, Position
from tests.support.rules import Played

NAMES = ("Ada", "Bo", "Cy", "Di")
# This leaves Inquisitors and Upgrades as objectives.
SUBJECTS = ("major_objects", "comets", "constellations", "library")
COLUMNS = (
    ("comets", "upgrades", "inquisitors"),
    ("books", "lectures", "constellations"),
    ("inquisitor_steps", "major_objects", "achievements"),
)
# Made up for these tests. Two of its tiles are alike.
DECK = [
    {"kind": "move", "steps": 1},
    {"kind": "move", "steps": 1},
    {"kind": "move", "steps": 2},
    {"kind": "stop", "steps": 3},
    {"kind": "stop", "steps": 4},
    {"kind": "upgrade"},
]
KNOWN_DECK = {
    "movement_tiles": {str(number): tile for number, tile in enumerate(DECK, 1)},
    "difficulties": {"Easy": [1, 2, 3, 4, 5, 6]},
}


def figures(cellar):
    """ "1 3 G2" is Inquisitors on spaces 1 and 3, and a Grand one on space 2."""
    return tuple(sorted(Inquisitor(int(word[-1]), word[0] == "G") for word in cellar.split()))


def position(cellar="", **counts):
    return Position(cellar=figures(cellar), **counts)


def face(*effects, **condition):
    """A face of one row; or with a condition, that row above one that gives 1 VP."""
    if condition:
        return {"rows": [{"if": condition, "do": list(effects)}, {"do": [{"points": 1}]}]}
    return {"rows": [{"do": list(effects)}]}


def calculate(name, **given):
    return GAME.calculators[name].run(given)


class Galileo(Played):
    """The layout is tapped in, so nothing depends on the seed. Tycho's row reads 1, 2, 3 and so on."""

    def __init__(self, players=2, *, subjects=SUBJECTS, column=COLUMNS[0], bonus_side="A", **options):
        super().__init__(GAME, NAMES[:players], layout="table", **options)
        row = self.state.tycho and self.state.tycho.row
        while self.question:
            self.answer(subjects=subjects, tiles=column, bonus_side=bonus_side, row=row)

    @property
    def asks(self):
        return self.question and self.question.type

    @property
    def open(self):
        return [asked.question.type for asked in self.state.questions]

    @property
    def ada(self):
        return self.state.players[0]

    @property
    def tycho(self):
        return self.state.players[1]

    def act(self, type, player=0, **fields):
        return self.do(type, player=player, **fields)

    def set(self, player=0, *, cellar=None, tycho=None, **counts):
        """A correction. A `cellar` replaces the whole cellar."""
        if cellar is not None:
            places = Counter(f"{'grand' if f.grand else 'space'}_{f.space}" for f in figures(cellar))
            for each in self.state.players[player].cellar:
                places.setdefault(f"{'grand' if each.grand else 'space'}_{each.space}", 0)
            counts["cellar"] = dict(places)
        return self.do("correct", player=player, counts=counts, tycho=tycho)

    def answer_to(self, type, **fields):
        asked = next(asked for asked in self.state.questions if asked.question.type == type)
        return self.do("answer", question=asked.id, **fields)

    def end_turn(self, **fields):
        return self.do("end_turn", turn=self.state.turn, **fields)

    def his_turn(self, kind="move", steps=1, **fields):
        """End the player's turn, and turn over that Movement tile."""
        tile = {"kind": kind, **({} if kind == "upgrade" else {"steps": steps}), **fields}
        return self.end_turn().answer(movement=tile)

    def events(self, type):
        """Those of the last command."""
        return [event for event in self.log[-1] if event.type == type]


def solo(every_face=None, *, box=None, **options):
    """A solo game in which all of Tycho's faces are alike, unless the box says otherwise."""
    box = dict(box or {})
    if every_face:
        alike = {f"{tile}{side}": every_face for tile in range(1, 7) for side in "AB"}
        box["faces"] = alike | box.get("faces", {})
    return Galileo(1, box=box, **options)
