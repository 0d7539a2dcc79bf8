"""Three phases of four rounds, and the Deliveries. Rounds count from 1 to 12 through the whole game."""

from typing import Annotated, Literal, get_args

from referee.core.fields import Between

Phase = Literal["A", "B", "C"]
PHASES: tuple[Phase, ...] = get_args(Phase)
ROUNDS_A_PHASE = 4
ROUNDS = len(PHASES) * ROUNDS_A_PHASE
DELIVERIES = 4
LEFTMOST = 1

Round = Annotated[int, Between(1, ROUNDS)]
RoundOfPhase = Annotated[int, Between(1, ROUNDS_A_PHASE)]
Delivery = Annotated[int, Between(LEFTMOST, DELIVERIES)]


def phase_of(round: int) -> Phase:
    return PHASES[(round - 1) // ROUNDS_A_PHASE]


def round_of_phase(round: int) -> int:
    return (round - 1) % ROUNDS_A_PHASE + 1


def round_at(phase: Phase, of_phase: int) -> int:
    return PHASES.index(phase) * ROUNDS_A_PHASE + of_phase


def delivery_tiles(round: int) -> int:
    """Returns how many tiles a Delivery holds: one in a phase's first round, up to four in its last."""
    return round_of_phase(round)


def can_set_aside(round: int) -> bool:
    """One tile of the Delivery is a Special Sponsor tile's price, so Astroburger needs a second."""
    return delivery_tiles(round) > 1
