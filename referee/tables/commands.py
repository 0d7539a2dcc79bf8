"""The commands that every game has, and that the table carries out itself."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, TypeAdapter

from referee.core import limits
from referee.core.fields import Model, Serial

CommandId = Annotated[str, StringConstraints(min_length=1, max_length=limits.COMMAND_ID_LENGTH)]


class Undo(Model):
    """Take back the last move; with `whole`, also the moves that led to it through questions."""

    type: Literal["undo"] = "undo"
    version: Serial
    whole: bool = False


class Redo(Model):
    """Bring back what the last undo took."""

    type: Literal["redo"] = "redo"
    version: Serial


class SetUp(Model):
    """Start over with other options, while the table is still a checklist. Ticks stay."""

    type: Literal["set_up"] = "set_up"
    setup: dict[str, Any]


TABLE_COMMAND_TYPES = ("undo", "redo", "set_up")
TABLE_COMMANDS: TypeAdapter[Undo | Redo | SetUp] = TypeAdapter(
    Annotated[Undo | Redo | SetUp, Field(discriminator="type")]
)
COMMAND_IDS: TypeAdapter[str] = TypeAdapter(CommandId)
