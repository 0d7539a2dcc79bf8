"""How many taps solo play takes. Run with -s to see the figures."""

import pytest

from referee.games.galileo import GAME
from referee.games.galileo.rules.faces import FACE_6A
from referee.store.database import Store
from referee.tables.service import Tables
from referee.tables.table import Actor
from tests.games.galileo.evening import Evening
from tests.support.screen import check_fit
from tests.support.table_model import known_box
from tests.support.tile_keyboard import copy_face


class AtTheServer:
    """The game that the phone plays, read from the server's database."""

    def __init__(self, tables, options, seed):
        self.tables = tables
        self.id = tables.start(GAME, {"players": ["Ada"], **options}, Actor(host=True), seed=seed).id
        self.look()

    def look(self):
        table = self.tables.get(self.id)
        self.state, self.result = table.state, table.result
        self.question = next((asked.question for asked in self.state.questions), None)
        self.log = [move.events for move in table.moves]


class OnThePhone(Evening):
    """`taps` are all those before the final scoring."""

    def __init__(self, phone, server, tables, seed, **table):
        self.phone, self.server, self.tables, self.taps = phone, server, tables, None
        super().__init__(seed, "little", **table)
        phone.go(f"/t/{self.game.id}").taps = 0

    def start(self, options):
        return AtTheServer(self.tables, options, self.seed)

    def shows(self, selector):
        return self.phone.page.locator(selector).count()

    def send(self, type, fields):
        phone = self.phone
        if type == "end_turn":
            phone.main("Tycho’s turn")
        elif type == "deck_empty":
            if self.shows("text=The deck ran out"):
                phone.tap("The deck ran out").tap("Tycho drew it" if fields["by_tycho"] else "I drew it")
            else:
                phone.tap("He drew the last card" if fields["by_tycho"] else "I drew the last card")
        elif type == "dividing_tile":
            link = "a[href*='/do/phase']"
            if not self.shows(link):
                phone.tap("I observed the Moon")
            phone.press(phone.page.locator(link))
            self.pick_column(self.game.state.phase + 1)
        else:
            (phone if self.shows("#my-moon") else phone.tap("I observed the Moon")).tap(
                fields["tile"], "main"
            )
        self.done()

    def pick_column(self, phase):
        """The last of the nine picks itself."""
        for tile in self.tiles[3 * phase - 3 : min(3 * phase, 8)]:
            self.phone.press(self.phone.page.locator(f"[data-pick='{tile}']"))

    def answer(self, question, fields):
        phone, state = self.phone, self.game.state
        if self.taps is None and (question.final_counts or getattr(question, "final", False)):
            self.taps = phone.taps
        if question.final_counts or question.type == "ask_tie_break":
            self.server.do(self.game.id, "answer", question=state.questions[0].id)
            return self.game.look()
        if question.type == "ask_moon_board":
            for phase in range(state.phase + 1, len(fields["scoring"]) // 3 + 1):
                phone.tap(f"Tap if phase {phase} has begun")
                self.pick_column(phase)
            for space in {*fields["bonus_board"]} - {*state.bonus_board, 9} if not question.final else ():
                phone.tap(space, ".his-bonus")
            phone.main("Yes, it does")
        elif question.type == "ask_column":
            self.pick_column(question.phase)
        elif question.type == "ask_deck_empty":
            phone.main()
        else:
            said = {"yes": "Yes", "no": "No, he" if question.type == "ask_first" else "Fewer than"}
            phone.tap(fields.get("number") or said[fields["choice"]], "main")
        return self.done()

    def done(self):
        check_fit(self.phone, f"solo-{self.seed}-{self.game.state.turn}-{self.phone.taps}")
        self.game.look()


@pytest.fixture
def tables(server):
    """Opens the server's database too, to start games from fixed seeds and to read their questions."""
    assert server.call("/api/boxes/galileo", known_box(), "PATCH")[0] == 200
    tables = Tables(Store(server.folder), [GAME])
    yield tables
    tables.store.close()


def test_a_solo_round_takes_little_more_than_two_taps_and_his_score_is_right(host, server, tables):
    taps = rounds = 0
    for seed in (1, 2, 3):
        evening = OnThePhone(host, server, tables, seed, grand_leaves=0).play()
        recorded = Evening(seed, "all", grand_leaves=0).play()
        host.settle().sees(str(recorded.game.state.final[1].total))
        assert evening.game.state.final[1] == recorded.game.state.final[1]
        taps, rounds = taps + evening.taps, rounds + evening.game.state.turn - 1
    print(f"\n{taps} taps in {rounds} rounds: {taps / rounds:.2f} a round")
    assert taps / rounds <= 2.2


def test_copying_6a(host, server):
    host.go("/box/galileo/edit/faces?key=1A&example=0")
    copy_face(host, FACE_6A).main("Save")
    print(f"\n6A: {host.taps} taps")
    assert server.call("/api/boxes/galileo")[1]["faces"] == {"1A": FACE_6A}
    assert host.taps <= 20


def test_copying_the_practice_sets_eleven_faces_with_no_scrolling(host, server):
    faces = {name: face for name, face in known_box()["faces"].items() if name != "6A"}
    host.go("/box/galileo").tap("Enter Tycho’s tiles").main("Enter 1A").taps = 0
    for name, face in faces.items():
        copy_face(host.sees(f"Face {name}", "h1"), face)
        check_fit(host, f"copy-{name}")
        assert host.page.locator(".his-paper").evaluate("(tile) => tile.scrollHeight <= tile.clientHeight")
        host.main("Save, and go on")
    print(f"\nEleven faces: {host.taps} taps")
    assert server.call("/api/boxes/galileo")[1]["faces"] == faces
    assert host.taps <= 155
