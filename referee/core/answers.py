"""A game's short answers as they stand at one table: with its expansion, its rulings and the owner's box."""

import re
from collections.abc import Iterator
from typing import Any

from referee.core.box import Box
from referee.core.game import Game
from referee.core.language import _
from referee.core.texts import Answer, Ruling, Topic, inert, worded
from referee.core.wording import labelled

# A term that can be tapped for its meaning: [comets](comet), with the id of an answer.
TERM = re.compile(r"\[([^\]]+)\]\(([\w-]+)\)")


def plain(text: object) -> str:
    """Returns a text without the marks around its terms."""
    return TERM.sub(r"\1", str(text))


def reference(game: Game[Any], state: Any, box: Box) -> list[Topic]:
    """Returns every topic with its answers, and the rulings last. `state` is None away from a table."""
    facts = game.facts(state, box, None) | {"entry": "{entry}"}
    topics = [
        topic.model_copy(update={"answers": tuple(_with_box(each, game, box) for each in topic.answers)})
        for topic in worded(game.texts.topics, facts)
    ]
    rulings = tuple(_ruled(each, state) for each in worded(game.texts.rulings.values(), facts))
    if rulings:
        topics.append(Topic.model_construct(id="rulings", title=_("Rulings"), icon="flag", answers=rulings))
    return topics


def answers(game: Game[Any], state: Any, box: Box) -> Iterator[Answer]:
    for topic in reference(game, state, box):
        yield from topic.answers


def _with_box(answer: Answer, game: Game[Any], box: Box) -> Answer:
    name, _dot, key = answer.box.partition(".")
    if not name or box.source(section := game.section(name), key) != "yours":
        return answer
    entry = str(inert(section.read(box.value(section, key)).rstrip(".")))
    own = str(answer.yours).replace("{entry}", entry)
    said = own or _("Your box says: {entry}.", entry=labelled(section.label(key), entry))
    return answer.model_copy(update={"answer": said, "mark": "box", "silent": False})


def _ruled(ruling: Ruling, state: Any) -> Answer:
    chosen = getattr(getattr(state, "rulings", None), ruling.id, next(iter(ruling.choices), ""))
    decision = str(ruling.choices.get(chosen, ruling.decision)).rstrip(".。")
    # The reason is the default's, and would argue against another choice.
    reason = (
        ruling.reason if chosen == next(iter(ruling.choices), "") else _("Your table chose this reading.")
    )
    return Answer.model_construct(
        id=ruling.id,
        question=ruling.title,
        answer=_("{statement}. {reason}", statement=decision, reason=reason),
        asks=ruling.asks,
        mark="ruling",
    )
