"""Finding the short answers that fit a typed question, in the request's language."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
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


class Search:
    """One typed question. Its index is looked up once, and not at all while nothing is typed."""

    def __init__(self, game: Game[Any], topics: Sequence[Topic], question: str) -> None:
        self._game, self._question = game, question.strip()
        self._by_id = {each.id: each for topic in topics for each in topic.answers}

    def answers(self) -> list[Answer]:
        found = self._index.search(self._question) if self._question else []
        return [self._by_id[name] for name in found[:MOST_ANSWERS]]

    def unknown_words(self) -> list[str]:
        """Returns the words that the rules are silent on, so that the answers only come close."""
        return self._index.unknown_words(self._question) if self._question else []

    @cached_property
    def _index(self) -> Index:
        every = self._by_id.values()
        documents = tuple(Document(each.id, plain(each.answer), _phrasings(each)) for each in every)
        return _index(self._game, catalogue.get(), documents)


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
