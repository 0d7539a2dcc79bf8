"""The Discovery deck, counted in cards drawn after the opening six."""

from referee.games.galileo.rules.rulings import Rulings

OPENING_CARDS = 6
# Cards of Tier I, II and III, by the number of people playing.
TIERS = {1: (9, 5, 4), 2: (9, 5, 4), 3: (10, 6, 5), 4: (12, 7, 6)}
PHASES = 3


def deck_size(players: int) -> int:
    return sum(TIERS[players]) - OPENING_CARDS


def phase_begins(phase: int, players: int, rulings: Rulings) -> int:
    """Returns the draw that brings the Dividing tile of phase 2 or 3 to light."""
    above = sum(TIERS[players][: phase - 1]) - OPENING_CARDS
    return above + 1 if rulings.dividing_tile == "drawn" else above
