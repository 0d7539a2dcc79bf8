"""One line of the benchmark's table, and the sums behind it."""

import time
from dataclasses import dataclass
from statistics import quantiles


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str = ""
    goal: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {' | '.join((self.what, self.measured, self.baseline, self.goal, verdict))} |"


def timed(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def p95(seconds):
    return quantiles(seconds, n=20, method="inclusive")[-1]


def ms(seconds):
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def mb(size):
    return f"{size / 1e6:,.{2 if size < 2e7 else 0}f} MB"
