"""A solo evening at a modelled table, at which the player records all or little."""

from collections import Counter
from random import Random
from types import SimpleNamespace

from referee.games.galileo import GAME
from referee.games.galileo.features.base import SoloOnly
from referee.games.galileo.rules.moon import COLUMNS, SCORING
from tests.support import table_model as model
from tests.support.rules import Played

DECK, PHASES_AT = 12, (0, 3, 8)
PLAYER_MEETS_AN_OBJECTIVE = 0.2


class Evening:
    """The real table, kept apart from the app. It knows the player's doings, and sees Tycho's."""

    def __init__(self, seed, record, moon_chance=model.PLAYER_OBSERVES_THE_MOON, grand_leaves=0.5, **options):
        self.seed, self.all, self.random, self.moon_chance = seed, record == "all", Random(seed), moon_chance
        self.grand_leaves = grand_leaves
        self.game = self.start({"luna": True, "difficulty": "Model", "record": record, **options})
        later = self.game.state.rulings.dividing_tile == "drawn"
        self.phases_at = [0, *(at + later for at in PHASES_AT[1:])]
        first = self.game.state.scoring
        self.tiles = [*first, *self.random.sample([each for each in SCORING if each not in first], 6)]
        self.cards, self.observed, self.spaces, self.objectives, self.asked = 0, [], [], set(), Counter()

    def start(self, options):
        return Played(GAME, ["Ada"], seed=self.seed, box=model.known_box(), **options)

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
        self.send(type, fields)
        while question := self.game.question:
            self.asked[question.type] += 1
            self.answer(question, self.true_answer(question))

    def send(self, type, fields):
        self.game.do(type, **fields)

    def answer(self, question, fields):
        self.game.answer(**fields)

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
                return model.tables_answer(on_offer, SimpleNamespace(drawn=self.drawn), question)
            case "ask_moon_counts":
                return {"tile_counts": [{"player": 0, "count": on_offer.randint(0, 3)}]}
            case "ask_deck_empty" | "ask_final_counts" | "ask_tie_break":
                return {"choice": "yes"}
        return {"choice": "no"}

    def players_turn(self):
        random, state = self.random, self.game.state
        chance, open_tiles = random.random(), sorted({*range(len(self.scoring))} - {*self.gone})
        if chance < model.PLAYER_TAKES_A_MAJOR_OBJECT:
            self.cards += 1
            self.record("take_card")
        elif chance < model.PLAYER_TAKES_A_MAJOR_OBJECT + self.moon_chance and open_tiles:
            slot = random.choice(open_tiles)
            while slot >= len(self.game.state.scoring):
                self.tell("dividing_tile")
            self.observed.append(slot)
            self.tell("observe_moon", player=0, tile=COLUMNS[slot])
        if random.random() < self.grand_leaves and len(self.spaces) < len(self.observed):
            self.spaces.append(min({*range(1, 9)} - {*self.bonus_board}, default=9))
            self.record("bonus_space", space=self.spaces[-1])
        if (
            random.random() < PLAYER_MEETS_AN_OBJECTIVE
            and (goal := random.choice(state.objectives)) not in self.objectives
        ):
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
            event.model_dump(exclude={"from_box", "payouts", "only_his", "place", "question"})
            for move in self.game.log
            for event in move
            if (isinstance(event, SoloOnly) or getattr(event, "seat", 0) == 1)
            and event.type not in ("moon_board_seen", "asked")
        ]
