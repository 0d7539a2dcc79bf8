"""Finding the short answers that fit a typed question, in the request's language."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from referee.core.answers import answers, plain
from referee.core.box import Box
from referee.core.game import Game
from referee.core.language import ENGLISH, catalogue, pgettext, speaking
from referee.core.texts import Answer, Topic
from referee.store.search import Document, Index, Language

MOST_ANSWERS = 5
# Outside English, words are compared by so many first letters, whatever their endings.
STEM = 5


def ask(game: Game[Any], topics: Sequence[Topic], question: str) -> list[Answer]:
    if not question.strip():
        return []
    by_id = {each.id: each for topic in topics for each in topic.answers}
    return [by_id[name] for name in _index_of(game, topics).search(question)[:MOST_ANSWERS]]


def unknown_words(game: Game[Any], topics: Sequence[Topic], question: str) -> list[str]:
    """Returns the words of a question that the rules are silent on, so its answers only come close."""
    return _index_of(game, topics).unknown_words(question) if question.strip() else []


def _index_of(game: Game[Any], topics: Sequence[Topic]) -> Index:
    every = (each for topic in topics for each in topic.answers)
    documents = tuple(Document(each.id, plain(each.answer), _phrasings(each)) for each in every)
    return _index(game, catalogue.get(), documents)


def _phrasings(answer: Answer) -> tuple[str, ...]:
    return tuple(filter(None, (str(answer.question), *map(str.strip, re.split("[;；]", str(answer.asks))))))


@lru_cache(maxsize=8)
def _index(game: Game[Any], language: object, documents: tuple[Document, ...]) -> Index:
    if language is ENGLISH:
        return Index(documents, _language(game))
    # Players know many terms from an English rulebook, so the English questions are searched too.
    with speaking(ENGLISH):
        english = {each.id: _phrasings(each) for each in answers(game, None, Box())}
        words = _language(game)
    both = [Document(each.id, each.text, each.phrasings + english.get(each.id, ())) for each in documents]
    own = _language(game)
    return Index(
        both,
        Language(
            f"{own.filler} {words.filler}",
            f"{own.asking} {words.asking}",
            own.synonyms,
            STEM,
            words.synonyms,
        ),
    )


def _language(game: Game[Any]) -> Language:
    filler = pgettext(
        "rules search: words that say nothing, between spaces",
        "a an the i im me my we our us you your he his him it its they their them this that these those is "
        "are am be was were been do does did to of on in at for with from by as and or if so then there can "
        "could may should would will shall have has had get gets got just please any some thing stuff "
        "exactly actually really again ok wait about whats",
    )
    asking = pgettext(
        "rules search: words that ask, but name no subject, between spaces",
        "what which who when where why how many much work works mean means happen happens use need allowed",
    )
    return Language(filler, asking, tuple(map(str, game.texts.synonyms)))
