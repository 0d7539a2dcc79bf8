"""The rulings on which a table can choose. text/rulings.toml gives all of them in words."""

from typing import Literal

from referee.core.fields import Model


class Rulings(Model):
    meteorite_tie: Literal["full", "split"] = "full"
