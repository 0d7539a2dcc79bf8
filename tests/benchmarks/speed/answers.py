"""How long the page with a rules question's answers takes."""

from urllib.parse import quote

from tests.benchmarks.speed.client import Client
from tests.benchmarks.speed.figures import Figure, ms, p95, timed
from tests.support.server import ROOT, Server


def addresses():
    lines = (ROOT / "tests/benchmarks/questions/en.tsv").read_text("utf-8").splitlines()
    return [f"rules/{game}?q={quote(question)}" for game, question, _ in (line.split("\t") for line in lines)]


def rules_questions(folder, games):
    with Server(folder / "data") as server:
        phone = Client(server)
        first = timed(phone.fetch, f"/{addresses()[0]}")
        pairs = [(timed(phone.fetch, f"/{each}"), timed(phone.fetch, "/language")) for each in addresses()]
    took, plain = map(p95, zip(*pairs, strict=True))
    yield Figure(
        "An answer, p95", ms(took), f"{ms(plain)}, a page with no search", "under 50 ms", took < 0.05
    )
    yield Figure("The first answer after a start", ms(first))
