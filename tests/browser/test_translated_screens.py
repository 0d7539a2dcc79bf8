"""The frequent screens fit in every language, with whole words. `ONLY=de,pl` checks just those."""

import os

import pytest

from referee.pages.languages import LANGUAGES
from tests.support.scenes import SCENES
from tests.support.screen import MISFITS
from tests.support.server import ServerApi

TAGS = os.environ.get("ONLY", ",".join(tag for tag in LANGUAGES if tag != "en")).split(",")


# All the languages in one call, which takes a fraction of the time that visiting each would.
IN_EACH = f"""async ([address, tags]) => {{
  const fetched = tags.map(async (tag) => {{
    const headers = {{ 'Page-Fragment': 'narrow', 'Accept-Language': tag }};
    const reply = await fetch(address, {{ headers }});
    return new DOMParser().parseFromString(await reply.text(), 'text/html').getElementById('page');
  }});
  return (await Promise.all(fetched)).flatMap((fresh, at) => {{
    delete fresh.dataset.revision;
    document.getElementById('page').replaceWith(fresh);
    document.dispatchEvent(new CustomEvent('page:drawn', {{ detail: {{ moved: true }} }}));
    const faults = fresh.lang === tags[at] ? ({MISFITS})() : ['it is in another language'];
    return faults.map((fault) => `${{tags[at]}}: ${{fault}}`);
  }});
}}"""


@pytest.mark.parametrize("scenes", SCENES)
def test_they_fit(host, server, scenes):
    faults = []
    groups = [[tag] for tag in TAGS] if os.environ.get("SHOTS") else [TAGS]
    for name, address, frequent in SCENES[scenes](ServerApi(server)):
        for tags in groups if frequent else ():
            faults += [f"{name}, {fault}" for fault in host.page.evaluate(IN_EACH, [address, tags])]
            host.shot(f"{tags[0]}-{name}")
    assert not faults, "\n".join(faults)
