"""Every screen of tests/support/scenes.py opens, the frequent ones fit, and each kind is accessible.

They fit in every language, with whole words. `ONLY=de,pl` checks just those.
"""

import os

import pytest

from referee.web.languages import LANGUAGES
from tests.support.scenes import SCENES
from tests.support.screen import MISFITS, check_screen
from tests.support.server import ServerApi

TAGS = os.environ.get("ONLY", ",".join(LANGUAGES)).split(",")
# One of each kind gets the slow check: the rest are made of the same parts.
KINDS = {
    "shared": "home history people import join language missing person deleted table-more table-table "
    "table-seat table-history table-undo table-options table-retake result share note games-galileo "
    "history-galileo rules-galileo box-galileo box-import box-share",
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
IN_EACH = f"""async ([address, tags]) => {{
  const fetched = tags.map(async (tag) => {{
    const headers = {{ 'HX-Request': 'true', 'Accept-Language': tag }};
    const reply = await fetch(address, {{ headers }});
    if (!reply.ok) throw new Error(`${{address}} answers ${{reply.status}}`);
    return new DOMParser().parseFromString(await reply.text(), 'text/html').getElementById('page');
  }});
  const pages = await Promise.all(fetched);
  const scripts = pages[0].dataset.scripts.split(' ').filter(Boolean);
  await Promise.all(scripts.map((name) => import(`/static/js/${{name}}.js`)));
  return pages.flatMap((fresh, at) => {{
    fresh.querySelector('#live')?.remove();
    document.getElementById('page').replaceWith(fresh);
    document.dispatchEvent(new CustomEvent('page:drawn', {{ detail: {{ moved: true }} }}));
    const faults = fresh.lang === tags[at] ? ({MISFITS})() : ['it is in another language'];
    if (fresh.querySelector('#failure, #refusal')) faults.push('it shows an error');
    return faults.map((fault) => `${{tags[at]}}: ${{fault}}`);
  }});
}}"""


@pytest.mark.parametrize("scenes", SCENES)
def test_every_screen(host, server, scenes):
    faults, kinds = [], set(KINDS.get(scenes, "").split())
    groups = [[tag] for tag in TAGS] if "SHOTS" in os.environ else [TAGS]
    host.go("/")
    for name, address, frequent in SCENES[scenes](ServerApi(server)):
        for tags in groups if frequent else ():
            faults += [f"{name}, {fault}" for fault in host.page.evaluate(IN_EACH, [address, tags])]
            host.shot(f"{tags[0]}-{name}")
        if name in kinds:
            check_screen(host.follow(address), name)
            kinds.remove(name)
        elif not frequent:
            assert not host.follow(address).page.locator("#failure, #refusal").count(), name
    assert not faults, "\n".join(faults)
    assert not kinds, "no scene has that name"
