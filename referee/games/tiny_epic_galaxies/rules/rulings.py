"""The rulings on which a table can choose. text/rulings.toml gives all of them in words."""

from typing import Literal

from referee.core.fields import Model


class Rulings(Model):
    weapon_is_planet: Literal["no", "yes"] = "no"
    planet_removed: Literal["replacement", "lost"] = "replacement"
