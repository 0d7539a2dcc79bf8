"""Every screen of the app, each with a table that has been brought there: (name, address, frequent)."""

from tests.games.galileo import scenes as galileo
from tests.games.galileo import tycho_scenes as tycho
from tests.games.luna_capital import scenes as luna_capital
from tests.games.tiny_epic_galaxies import scenes as tiny_epic_galaxies
from tests.support.routes import GAMES


def shared(api):
    for players in (["Ada"], ["Ada", "Bo", "Cy", "Di"]):
        finished = api.start("galileo", players, luna=True)
        for seat, points in enumerate((64, 51, 80, 72)[: max(2, len(players))]):
            api.do(finished, "add_points", player=seat, points=points)
        api.do(finished, "finish", confirmed=True)
    table = api.start("galileo", ["Ada", "Bo"], luna=True)
    api.do(table, "add_points", player=0, points=5)
    yield "home", "/", False
    for name in ("history", "people", "import", "join", "language", "missing"):
        yield name, f"/{name}", False
    yield "person", "/person?name=Ada", False
    yield "deleted", "/history?deleted=1", False
    for name in ("more", "table", "seat", "history", "undo", "options"):
        yield f"table-{name}", f"/t/{table}/{name}", name == "seat"
    yield "result", f"/t/{finished}", False
    for name in ("share", "note"):
        yield name, f"/t/{finished}/{name}", True
    for game in GAMES:
        for name in ("games", "history", "rules", "box"):
            yield f"{name}-{game}", f"/{name}/{game}", False
        yield f"answer-{game}", f"/rules/{game}?q=how+do+I+win", False
    yield "box-share", "/box/galileo/share", True


SCENES = {
    "shared": shared,
    "galileo": galileo.scenes,
    "tycho": tycho.scenes,
    "luna-capital": luna_capital.scenes,
    "tiny-epic-galaxies": tiny_epic_galaxies.scenes,
}
