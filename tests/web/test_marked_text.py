"""In a made-up language, which has no Latin letters, any that are left on a page were never marked."""

import re
from gettext import NullTranslations
from html.parser import HTMLParser

import pytest

from referee.games.tiny_epic_galaxies.rules.planets import PLANETS
from referee.games.tiny_epic_galaxies.text.names import MISSIONS
from referee.web import languages
from referee.web.games import registered
from tests.support.scenes import SCENES

GREEK = str.maketrans(dict(zip("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπθρστυωςχζϋ", strict=True)))
SPOKEN = ("aria-label", "placeholder", "alt", "title", "data-empty")
# Names of people, products and components, what the scenes typed in, and the address to join at.
NAMES = f"""Ada Bo Cy Di Ed Tycho Galileo Galilei Kepler Copernicus Bruno II III IV VI VII VIII IX
Table Referee Luna LUNA Capital Tiny Epic Galaxies Astroburger Moon Paradise Royal Cruise Space Taxis
Artemis Rothkel Zendica Hades Gamelyn KS {" ".join([*PLANETS, *MISSIONS.values()])}
It is raining Ours Take bow Zoë http join"""


class MadeUp(NullTranslations):
    def gettext(self, message):
        return re.sub(
            r"{\w+}|[^{]+",
            lambda part: part[0] if "{" in part[0] else part[0].lower().translate(GREEK),
            message,
        )

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


class Words(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self._skipping = set(), None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "textarea" or given.get("translate") == "no":
            self._skipping = self._skipping or tag
        for name, value in attrs:
            if name in SPOKEN or (given.get("id") == "texts" and name.startswith("data-")):
                self.handle_data(value)

    def handle_endtag(self, tag):
        self._skipping = None if tag == self._skipping else self._skipping

    def handle_data(self, data):
        self.found |= set() if self._skipping else set(re.findall(r"[A-Za-z]{2,}", data))


@pytest.fixture(autouse=True)
def made_up(monkeypatch):
    real = languages.translations
    monkeypatch.setattr(languages, "translations", lambda tag: MadeUp() if tag == "pl" else real(tag))


def unmarked(client, address):
    return Words(client.get(address, headers={"Accept-Language": "pl"}).text).found - set(
        re.findall(r"[A-Za-z]+", " ".join([NAMES, *(screens.game.title for screens in registered())]))
    )


@pytest.mark.parametrize("scenes", SCENES)
def test_every_text_on_every_page_is_marked(api, client, scenes):
    found, tables = {}, set()
    for name, address, _ in SCENES[scenes](api):
        found[name] = unmarked(client, address)
        tables |= set(re.findall(r"^/t/\w+", address))
    found |= {
        table + end: unmarked(client, table + end)
        for table in tables
        for end in ("/history", "/setup", "/more")
    }
    left = {word: name for name, words in found.items() for word in words}
    assert not left, str(left)


def test_it_would_find_an_unmarked_word(api, client):
    assert unmarked(client, f"/t/{api.start(players=['Ada', 'Unmarked'])}") == {"Unmarked"}
