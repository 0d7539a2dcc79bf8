"""A game's two pure functions, with no storage and no web."""

from referee.core.box import Box
from referee.core.checking import checked
from referee.core.play import Taught


def rule_ids(game):
    """All that a line may name as its rule."""
    topics = game.texts.topics
    return {"", *game.texts.rulings, *(each.id for topic in topics for each in (topic, *topic.answers))}


class Played:
    def __init__(self, game, players=("Ada", "Bo"), *, seed=1, box=None, mode="game", **options):
        self.game, self.box = game, Box(box or {})
        self.state = game.empty(seed, mode)
        self.log = []
        setup = checked(game.setups, {"players": list(players), **options})
        self._take(game.start(self.state, setup, self.box, mode))

    def do(self, type, **fields):
        command = checked(self.game.commands, {"type": type, **fields})
        return self._take(self.game.decide(self.state, command, self.box))

    def answer(self, **fields):
        return self.do("answer", question=self.state.questions[0].id, **fields)

    @property
    def question(self):
        return self.state.questions[0].question if self.state.questions else None

    @property
    def scores(self):
        return [seat.score for seat in self.game.seats(self.state)]

    @property
    def result(self):
        return self.game.result(self.state)

    def lines(self):
        """What the last command said."""
        return [line for event in self.log[-1] for line in self.game.lines(event, self.state)]

    def said(self):
        return " | ".join(line.sentence() for line in self.lines())

    def _take(self, events):
        self.state = self.game.fold(self.state, events)
        self.log.append(tuple(events))
        for event in events:
            if isinstance(event, Taught):
                self.box = self.box.merged({event.section: {event.key: event.value}})
        return self
