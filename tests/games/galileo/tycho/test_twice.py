"""The same evening at the same table, once with all recorded and once with little."""

from collections import Counter
from random import Random

from referee.games.galileo import GAME
from referee.games.galileo.features.base import His
from referee.games.galileo.rules.moon import COLUMNS, SCORING
from tests.support.rules import Played
from tests.support.table_model import known_box

DECK, PHASES_AT = 12, (0, 3, 8)


class Evening:
    """The real table, kept apart from the app. It knows the player's doings, and sees Tycho's."""

    def __init__(self, seed, record):
        self.seed, self.all, self.random = seed, record == "all", Random(seed)
        rulings = {each.id: self.random.choice(list(each.choices)) for each in GAME.rulings if each.choices}
        self.phases_at = [0, *(at + (rulings["dividing_tile"] == "drawn") for at in PHASES_AT[1:])]
        options = {"luna": seed % 4 > 0, "tiles": "practice", "record": record, "rulings": rulings}
        box = {"moon_rewards": known_box()["moon_rewards"]}
        self.game = Played(GAME, ["Ada"], seed=seed, box=box, **options)
        first = self.game.state.scoring
        self.tiles = [*first, *self.random.sample([each for each in SCORING if each not in first], 6)]
        self.cards, self.observed, self.spaces, self.objectives, self.asked = 0, [], [], set(), Counter()

    def his(self, kind):
        return [e for move in self.game.log for e in move if e.type == kind and e.seat == 1]

    @property
    def drawn(self):
        return self.cards + sum(event.count in ("cards", "major_objects") for event in self.his("gained"))

    @property
    def scoring(self):
        return self.tiles[: 3 * sum(self.drawn >= at for at in self.phases_at) * self.game.state.luna]

    @property
    def gone(self):
        return [*self.observed, *(event.slot for event in self.his("moon_observed"))]

    @property
    def bonus_board(self):
        return [*self.spaces, *(event.space for event in self.his("bonus_taken"))]

    def tell(self, type, **fields):
        self.game.do(type, **fields)
        while question := self.game.question:
            self.asked[question.type] += 1
            self.game.answer(**self.true_answer(question))

    def true_answer(self, question):
        on_offer = Random(f"{self.seed} {self.game.state.turn} {len(self.his('gained'))}")
        match question.type:
            case "ask_moon_board":
                return {"scoring": self.scoring, "gone": self.gone, "bonus_board": self.bonus_board}
            case "ask_first":
                return {"choice": "yes" if question.objective in self.objectives else "no"}
            case "ask_column":
                return {"tiles": self.scoring[3 * question.phase - 3 :][:3]}
            case "ask_best" | "ask_constellations_free":
                return {"number": on_offer.randint(1, 12)} if on_offer.random() < 0.9 else {"choice": "no"}
            case "ask_moon_counts":
                return {"tile_counts": [{"player": 0, "count": on_offer.randint(0, 3)}]}
            case "ask_deck_empty" | "ask_final_counts" | "ask_tie_break":
                return {"choice": "yes"}
        return {"choice": "no"}

    def players_turn(self):
        random, state = self.random, self.game.state
        chance, open_tiles = random.random(), sorted({*range(len(self.scoring))} - {*self.gone})
        if chance < 0.4:
            self.cards += 1
            self.record("take_card")
        elif chance < 0.65 and open_tiles:
            slot = random.choice(open_tiles)
            while slot >= len(self.game.state.scoring):
                self.tell("dividing_tile")
            self.observed.append(slot)
            self.tell("observe_moon", player=0, tile=COLUMNS[slot])
        if random.random() < 0.5 and len(self.spaces) < len(self.observed):
            self.spaces.append(min({*range(1, 9)} - {*self.bonus_board}, default=9))
            self.record("bonus_space", space=self.spaces[-1])
        if random.random() < 0.3 and (goal := random.choice(state.objectives)) not in self.objectives:
            self.objectives.add(goal)
            self.record("claim", objective=goal)

    def record(self, type, **fields):
        if self.all:
            self.tell(type, player=0, **fields)

    def notice_the_deck(self, by_tycho):
        if self.drawn >= DECK and not self.game.state.last_round:
            self.tell("deck_empty", by_tycho=by_tycho)

    def play(self):
        while not self.game.result:
            self.players_turn()
            self.notice_the_deck(by_tycho=False)
            self.tell("end_turn", turn=self.game.state.turn)
            self.notice_the_deck(by_tycho=True)
        return self

    def his_moves(self):
        """Less what only the full record knows: an empty deck, the player’s points, the Moon’s places."""
        return [
            event.model_dump(exclude={"from_box", "payouts", "only_his", "place"})
            for move in self.game.log
            for event in move
            if (isinstance(event, His) or getattr(event, "seat", 0) == 1)
            and event.type not in ("moon_board_seen", "asked")
        ]


def test_his_moves_and_his_final_score_do_not_depend_on_how_much_is_recorded():
    asked = Counter()
    for seed in range(40):
        full, little = Evening(seed, "all").play(), Evening(seed, "little").play()
        assert little.his_moves() == full.his_moves(), seed
        assert little.game.state.final[1] == full.game.state.final[1], seed
        assert not full.asked.keys() & {"ask_first", "ask_moon_board"}
        asked += little.asked
    assert min(asked["ask_first"], asked["ask_moon_board"]) > 20
    assert not asked.keys() & {"ask_cellar", "ask_objective", "ask_reward"}
