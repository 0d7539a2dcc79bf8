"""The rulings on which a table can choose. text/rulings.toml gives all of them in words."""

from typing import Literal

from referee.core.fields import Model


class Rulings(Model):
    overshoot: Literal["stop", "score"] = "stop"
    dividing_tile: Literal["uncovered", "drawn"] = "uncovered"
    moon_order: Literal["after", "before"] = "after"
    moon_is_major_object: Literal["objectives", "no"] = "objectives"
    basic_points: Literal["own", "observer"] = "own"
    tycho_track_end: Literal["loses", "spared"] = "loses"
    tycho_dice_limit: Literal["none", "four"] = "none"
    tycho_library: Literal["limited", "endless"] = "limited"
