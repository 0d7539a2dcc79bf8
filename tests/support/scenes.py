"""Every screen of the app, each with a table that has been brought there: (name, address, frequent)."""

from urllib.parse import quote

from tests.games.galileo import scenes as galileo
from tests.games.galileo import tycho_scenes as tycho
from tests.games.luna_capital import scenes as luna_capital
from tests.games.tiny_epic_galaxies import scenes as tiny_epic_galaxies
from tests.support.formats import FIXTURES
from tests.support.routes import GAMES

CHALLENGE, BOX = FIXTURES / "challenge-1/galileo.txt", FIXTURES / "format-2/galileo.box.txt"
EXPANSIONS = {"galileo": "luna", "luna-capital": "promo", "tiny-epic-galaxies": "expansion"}


def shared(api):
    solo, finished = (
        api.start("galileo", names, luna=True) for names in (["Ada"], ["Ada", "Bo", "Cy", "Di"])
    )
    for table, scores in ((solo, (64, 51)), (finished, (64, 51, 80, 72))):
        for seat, points in enumerate(scores):
            api.do(table, "add_points", player=seat, points=points)
        api.do(table, "finish", confirmed=True)
    table = api.start("galileo", ["Ada", "Bo"], luna=True)
    api.do(table, "add_points", player=0, points=5)
    yield "home", "/", False
    for name in ("history", "people", "import", "export", "join", "language", "missing"):
        yield name, f"/{name}", False
    yield "person", "/person?name=Ada", False
    yield "deleted", "/history?deleted=1", False
    for name in ("more", "more/game", "more/phone", "table", "seat", "history", "undo", "options"):
        yield f"table-{name.replace('/', '-')}", f"/t/{table}/{name}", name == "seat"
    yield "result", f"/t/{finished}", False
    yield "result-solo", f"/t/{solo}", False
    yield "challenge-send", f"/t/{solo}/challenge", True
    yield "challenge", "/challenge", True
    yield "challenge-received", f"/challenge?text={quote(CHALLENGE.read_text('utf-8'))}", True
    yield "import-preview", f"/box/galileo/import?text={quote(BOX.read_text('utf-8'))}", False
    for name in ("share", "note"):
        yield name, f"/t/{finished}/{name}", True
    for game in GAMES:
        for name in ("games", "history", "rules", "box"):
            yield f"{name}-{game}", f"/{name}/{game}", False
        for players in (["Ada"], ["Ada", "Bo", "Cy", "Di"]):
            at = f"/t/{api.start(game, players, **{EXPANSIONS[game]: True})}/rules"
            yield f"aid-{game}-{len(players)}", f"{at}/aid?seat=0", True
        yield f"teach-{game}", f"{at}/teach?card=2", False
        yield f"answer-{game}", f"/rules/{game}?q=how+do+I+win", False
    yield "box-share", "/box/galileo/share", True


SCENES = {
    "shared": shared,
    "galileo": galileo.scenes,
    "tycho": tycho.scenes,
    "luna-capital": luna_capital.scenes,
    "tiny-epic-galaxies": tiny_epic_galaxies.scenes,
}
