"""A step of a checklist that is still written in Python."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SetupStep:
    """One line of a checklist. Ticks are kept by `id`, so they outlast a change of options.

    A `routine` step is the same in every game, and folds away for those who know it.
    """

    id: str
    group: str
    text: str
    detail: str = ""
    routine: bool = True
