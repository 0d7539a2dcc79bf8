"""Every screen of tests/support/scenes.py opens, the frequent ones fit, and each kind is accessible.

In every language, all of them can be read at 320 px with text at 200%. `ONLY=de,pl` checks just those
languages, and `SHOTS=FOLDER` saves pictures, with `THEME=dark` of the night theme.
"""

import os

import pytest

from referee.web.languages import LANGUAGES
from tests.support.phone import PHONE
from tests.support.scenes import SCENES
from tests.support.screen import MISFITS, UNREADABLE, check_screen
from tests.support.server import ServerApi

TAGS = os.environ.get("ONLY", ",".join(LANGUAGES)).split(",")
# One of each kind gets the slow check: the rest are made of the same parts.
KINDS = {
    "shared": "home history people import join language missing person deleted table-more table-table "
    "table-seat table-history table-undo table-options result share note games-galileo "
    "history-galileo rules-galileo box-galileo box-share",
    "galileo": "setup payout-high little interrogate bonus pad-comets tool-paying",
    "tycho": "tycho-moon tycho-partial tycho-ask-best tycho-ask-moon box-face",
    "luna-capital": "luna-calculator luna-check luna-base-game luna-setup luna-astroburger luna-board "
    "luna-concessions luna-pad-other luna-pad-grid-player luna-delivered luna-grid luna-points "
    "luna-taxis-grid luna-table",
    "tiny-epic-galaxies": "teg-new teg-little teg-little-correct teg-deal teg-ask-satellite teg-board "
    "teg-track teg-planet teg-pad-own teg-rogue teg-rogue-die teg-rogue-long teg-ask-mat teg-ask-theft "
    "teg-box-rogue_colonies",
}

# All the languages in one call, which takes a fraction of the time that visiting each would.
FETCH = """async ([address, tags]) => {
  window.pages = await Promise.all(tags.map(async (tag) => {
    const reply = await fetch(address, { headers: { 'HX-Request': 'true', 'Accept-Language': tag } });
    if (!reply.ok && address !== '/missing') throw new Error(`${address} answers ${reply.status}`);
    const fresh = new DOMParser().parseFromString(await reply.text(), 'text/html').getElementById('page');
    if (fresh.lang !== tag) throw new Error(`${address} is not in ${tag}`);
    if (reply.ok && fresh.querySelector('#failure, #refusal')) throw new Error(`${address} shows an error`);
    fresh.querySelector('#live')?.remove();
    return fresh;
  }));
  const scripts = pages[0].dataset.scripts.split(' ').filter(Boolean);
  await Promise.all(scripts.map((name) => import(`/static/js/${name}.js`)));
}"""
IN_EACH = """(fontSize) => pages.flatMap((fresh) => {
  document.documentElement.style.fontSize = fontSize;
  document.getElementById('page').replaceWith(fresh.cloneNode(true));
  document.dispatchEvent(new CustomEvent('page:drawn', { detail: { moved: true } }));
  return [...new Set((CHECK)())].map((fault) => `${fresh.lang}, text ${fontSize}: ${fault}`);
})"""


def misfits(phone, name, address, tags, frequent):
    page = phone.page
    page.evaluate(FETCH, [address, tags])
    page.set_viewport_size({"width": 320, "height": 568})
    faults = page.evaluate(IN_EACH.replace("CHECK", UNREADABLE), "200%")
    if faults:
        phone.shot(f"{tags[0]}-large-{name}", whole=True)
    page.set_viewport_size(PHONE)
    faults += page.evaluate(IN_EACH.replace("CHECK", MISFITS if frequent else UNREADABLE), "100%")
    phone.shot(f"{tags[0]}-{name}")
    return [f"{name}, {fault}" for fault in faults]


@pytest.mark.parametrize("scenes", SCENES)
def test_every_screen(host, server, scenes):
    faults, kinds = [], set(KINDS.get(scenes, "").split())
    groups = [[tag] for tag in TAGS] if "SHOTS" in os.environ else [TAGS]
    host.go("/")
    for name, address, frequent in SCENES[scenes](ServerApi(server)):
        for tags in groups:
            faults += misfits(host, name, address, tags, frequent)
        if name in kinds and "en" in TAGS:
            check_screen(host.follow(address), name)
        kinds.discard(name)
    assert not faults, "\n".join(faults)
    assert not kinds, "no scene has that name"
