"""How many taps a solo game takes, with a known box and the app dealing and drawing. Run with -s to see."""

from random import Random

import pytest

from referee.games.galileo import GAME
from referee.games.galileo.text import names
from referee.store.database import Store
from referee.tables.table import Actor
from referee.tables.tables import Tables
from tests.benchmarks.tycho import his_turns
from tests.support.table_model import known_box, players_observation, tables_answer

OPTIONS = {"players": ["Ada"], "luna": True, "difficulty": "Model"}
# What a player who records everything does in a round besides observing, in turn.
OTHER_ACTIONS = (
    ["Comet", "Constellation"],
    ["Upgrade", "Points"],
    ["Inquisitor", "Write"],
    ["Lecture", "Persuade"],
)


class SoloGame:
    """Plays by the model of the table. `his` counts End turn and every question that follows from it."""

    def __init__(self, phone, tables, seed):
        self.phone, self.tables, self.random = phone, tables, Random(seed)
        self.id = tables.start(GAME, OPTIONS, Actor(host=True), seed=seed).id
        self.his = self.rounds = 0
        phone.go(f"/t/{self.id}")

    @property
    def state(self):
        return self.tables.get(self.id).state

    def play(self, records_everything):
        phone, before = self.phone, self.phone.taps
        while not self.state.questions:
            self.observe()
            for action in OTHER_ACTIONS[self.rounds % 4] if records_everything else ():
                self.act(action)
            start = phone.taps
            phone.main("End turn")
            self.answer_all()
            self.his += phone.taps - start
            self.rounds += 1
        self.all = phone.taps - before
        phone.main("Confirm and score").sees("Rematch")
        table = self.tables.get(self.id)
        moves = self.tables.moves(table, table.timeline.done)
        self.observed = sum(his_turns(event for move in moves for event in move.events))
        return self

    def observe(self):
        observation = players_observation(self.random, self.state)
        if observation and observation["type"] == "major_object":
            self.phone.tap("Major Object", "#tray").tap(observation["points"], "main")
        elif observation:
            self.phone.press(self.phone.page.locator(f".moon a[href*='tile={observation['tile']}']").first)
            self.phone.main("Observe tile")
        self.answer_all()

    def act(self, action):
        phone, player = self.phone.tap(action, "#tray"), self.state.players[0]
        if action == "Persuade":
            phone.press(phone.page.locator(".arch button").first).main("Done")
        elif action == "Lecture":
            phone.tap(names.SUBJECTS[self.state.subjects[self.rounds // 4 % 4]], "main")
        elif "/do/" in phone.page.url:
            phone.tap({"Constellation": 2, "Points": "+3", "Write": player.book + 1}[action], "main")
        self.answer_all()

    def answer_all(self):
        phone = self.phone
        while (state := self.state).questions:
            question = state.questions[0].question
            if question.final_counts:
                return
            answer = tables_answer(self.random, state, question)
            if "tiles" in answer:
                for tile in answer["tiles"][: 3 if question.phase == 2 else 2]:
                    phone.tap(names.SCORING[tile], ".picks")
            elif "number" in answer:
                phone.tap(answer["number"], "#tray")
            elif answer["choice"] == "no":
                phone.tap("Fewer than", "#tray")
            else:
                phone.main()


@pytest.fixture
def tables(server):
    """Opens the server's database too, to start games from fixed seeds and to read their questions."""
    assert server.call("/api/boxes/galileo", known_box(), "PATCH")[0] == 200
    tables = Tables(Store(server.folder), [GAME])
    yield tables
    tables.store.close()


def test_from_home_to_a_running_game(host, server, tables):
    server.new_game(**OPTIONS)
    host.go("/").tap("Play again").main("Play").sees("Tycho plays")
    assert host.taps == 2
    host.go("/").tap("New game").main("Start the game").main("Play").main("End turn")
    assert host.taps == 2 + 3 + 1
    assert server.state(host.table)["tycho"]["difficulty"] == "Model"


def test_tycho_takes_at_most_two_taps_a_round(host, tables):
    games = [SoloGame(host, tables, seed).play(records_everything=False) for seed in (1, 2, 3)]
    rounds, his, every, observed = (
        sum(getattr(g, n) for g in games) for n in ("rounds", "his", "all", "observed")
    )
    print(f"\nLeast: {rounds} rounds, {his / rounds:.2f} taps for Tycho, {every / rounds:.2f} in all")
    print(f"He observed in {observed / rounds:.0%} of them")
    assert observed / rounds >= 1 / 3
    assert his / rounds <= 2.0


def test_recording_everything(host, tables):
    game = SoloGame(host, tables, 1).play(records_everything=True)
    rounds = game.rounds
    print(f"\nMost: {rounds} rounds, {game.his / rounds:.2f} taps for Tycho, {game.all / rounds:.2f} in all")
    player = game.state.players[0]
    assert (
        min(player.comets, player.upgrades, player.constellations, player.book, sum(player.university)) >= 2
    )
