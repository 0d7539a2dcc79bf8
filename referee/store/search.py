"""Full-text search over short answers, with SQLite's FTS5 in memory."""

import re
import sqlite3
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from sqlite_utils import Database

_CHINESE = "\u3400-\u9fff"
_WORD = re.compile(rf"[{_CHINESE}]+|[^\W_{_CHINESE}]+")
# Letters that have no accent to take off.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "œ": "oe", "'": "", "’": ""})
# The French l’, d’ and qu’ are words of their own.
_ELIDED = re.compile(r"\b([cdjlmnst]|qu)['’](?=\w)")
LONGEST_QUESTION = 24
# A slip leaves at least this share of a word as it was.
ALIKE = 0.8
# How much the one phrasing that fits best counts, beside the answer with all of its phrasings.
PHRASING_WEIGHT = 1.0
# An answer that fits this much worse than the best is not related to the question.
RELATED = 0.3

# Words that players say, and those that the answers have for them.
Synonym = tuple[list[str], list[str]]


@dataclass(frozen=True)
class Document:
    """An answer, and the ways in which it is asked for."""

    id: str
    text: str
    phrasings: tuple[str, ...]


@dataclass(frozen=True)
class Language:
    """`filler` words are left out, and `asking` ones name no subject.

    Each line of `synonyms` has the word that the answers use, and then others for it, between commas.
    Words are cut to `stem` letters, where Porter's English stemmer does not know their endings.
    `borrowed` synonyms are another language's, and count only as whole words.
    """

    filler: str
    asking: str
    synonyms: tuple[str, ...]
    stem: int | None = None
    borrowed: tuple[str, ...] = ()


class Index:
    """What is typed reaches FTS5 only as quoted words, so it is never query syntax."""

    def __init__(self, documents: Sequence[Document], language: Language) -> None:
        self._stem = language.stem
        self._filler, self._asking = set(_words(language.filler)), set(self._cut(_words(language.asking)))
        self._synonyms = [(self._cut(other), own) for other, own in self._pairs(language.synonyms)]
        self._borrowed = self._pairs(language.borrowed)
        phrasings = [(each.id, self._indexed(text)) for each in documents for text in each.phrasings]
        answers = [
            (each.id, self._indexed(" ".join(each.phrasings)), self._indexed(each.text)) for each in documents
        ]
        known = " ".join(text for row in answers for text in row[1:]).split()
        self._vocabulary = Counter(known + [word for other, _ in self._synonyms for word in other])
        self._lock = threading.Lock()
        self._db = Database(sqlite3.connect(":memory:", check_same_thread=False), execute_plugins=False)
        self._fill("phrasings", ["phrasing"], phrasings)
        self._fill("answers", ["phrasings", "answer"], answers)

    def search(self, question: str) -> list[str]:
        """Returns the ids of the answers that fit, the best first."""
        with self._lock:
            typed = [word for word in _words(question) if word not in self._filler][: 3 * LONGEST_QUESTION]
            spelled = [self._spelled(word) for word in self._cut(typed)]
            words = [word for word in spelled if word]
            # A synonym may hold filler words, but those are never taken for slips.
            corrected = dict(zip(typed, spelled, strict=True))
            said = [corrected.get(word) or word[: self._stem] for word in _words(question)]
            meant = _meant(self._synonyms, said) + _meant(self._borrowed, _words(question))
            subjects = [word for word in words if word not in self._asking]
            # Half of it is about something else, and the rest holds none of the game's terms.
            if not meant and len(subjects) <= self._unknown(typed, spelled):
                return []
            scores = self._scores({*words, *meant} - self._filler)
        best = max(scores.values(), default=0)
        return [name for name, score in scores.most_common() if score >= RELATED * best]

    def unknown_words(self, question: str) -> list[str]:
        """Returns the words, as typed, that no answer has. Chinese has no spaces to tell its words by."""
        typed = dict.fromkeys(re.findall(rf"[^\W\d_{_CHINESE}]{{3,30}}", question)[:LONGEST_QUESTION])
        with self._lock:
            return [word for word in typed if not any(map(self._knows, _words(word)))]

    def _knows(self, word: str) -> bool:
        borrowed = any(word in other for other, _own in self._borrowed)
        return word in self._filler or borrowed or bool(self._spelled(word[: self._stem]))

    def _pairs(self, lines: Sequence[str]) -> list[Synonym]:
        groups = ([_words(each) for each in re.split("[,，、]", line)] for line in lines)
        pairs = ((other, self._cut(group[0])) for group in groups for other in group if other)
        # “ai” is a name for the rival in English, and a filler in French.
        return [(other, own) for other, own in pairs if " ".join(other) not in self._filler]

    def _fill(self, name: str, columns: list[str], rows: Iterable[Sequence[str]]) -> None:
        table = self._db.table(name).create(dict.fromkeys(["id", *columns], str))
        table.insert_all(dict(zip(["id", *columns], row, strict=True)) for row in rows)
        table.enable_fts(columns, tokenize="porter")

    def _cut(self, words: Iterable[str]) -> list[str]:
        return [word[: self._stem] for word in words]

    def _indexed(self, text: str) -> str:
        return " ".join(self._cut(word for word in _words(text) if word not in self._filler))

    def _spelled(self, word: str) -> str:
        """Returns the known word that was meant: the same one, one begun, or one with a slip."""
        if word in self._vocabulary or any(self._db.table("answers").search(f'"{word}"', limit=1)):
            return word
        if len(word) < 3:
            return ""
        begun = [each for each in self._vocabulary if each.startswith(word)]
        if begun:
            return max(begun, key=self._vocabulary.__getitem__)
        near = [each for each in self._vocabulary if each[0] == word[0] or each[1:3] == word[1:3]]
        swapped = [each for each in near if sorted(each) == sorted(word)]
        return next(iter(swapped or get_close_matches(word, near, 1, ALIKE)), "")

    @staticmethod
    def _unknown(typed: Sequence[str], spelled: Sequence[str]) -> int:
        # Most pairs of Chinese characters are no words, and say nothing by being unknown.
        missed = [word for word, known in zip(typed, spelled, strict=True) if not known]
        return sum(not re.fullmatch(f"[{_CHINESE}]{{2}}", word) for word in missed)

    def _scores(self, words: set[str]) -> Counter[str]:
        # A Chinese word counts by its characters and their pair, so a Latin name beside it counts thrice too.
        chinese = {word for word in words if re.match(f"[{_CHINESE}]", word)}
        weighed = [*chinese, *[*words - chinese] * (3 if chinese else 1)]
        query = " OR ".join(f'"{word}"' for word in sorted(weighed))
        scores: Counter[str] = Counter()
        for name, weight in (("answers", 1.0), ("phrasings", PHRASING_WEIGHT)):
            rows = (
                self._db.table(name).search(query, columns=["id"], limit=60, include_rank=True)
                if query
                else ()
            )
            best = {row["id"]: -row["rank"] * weight for row in reversed(list(rows))}
            scores.update(best)
        return scores


def _meant(synonyms: Sequence[Synonym], words: Sequence[str]) -> list[str]:
    said = f" {' '.join(words)} "
    return [word for other, own in synonyms if f" {' '.join(other)} " in said for word in own]


def _words(text: str) -> list[str]:
    """Splits a text into words without case or accents, and Chinese into characters and their pairs."""
    letters = unicodedata.normalize("NFKD", _ELIDED.sub(r"\1 ", text.casefold()).translate(_PLAIN_LETTERS))
    words: list[str] = []
    for word in _WORD.findall(re.sub("[\u0300-\u036f]", "", letters)):
        if re.match(f"[{_CHINESE}]", word):
            pieces = (word[at : at + size] for at in range(len(word)) for size in (1, 2))
            words += list(pieces)[:-1]
        else:
            words.append(word)
    return words
