"""The commands that every game has, and that the table carries out itself."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, TypeAdapter

from referee.core import limits
from referee.core.checking import checked
from referee.core.fields import Model, Serial
from referee.core.game import Game

CommandId = Annotated[str, StringConstraints(min_length=1, max_length=limits.COMMAND_ID_LENGTH)]


class Undo(Model):
    """Takes back the last move; with `whole`, also the moves that led to it through questions."""

    type: Literal["undo"] = "undo"
    version: Serial
    whole: bool = False


class Redo(Model):
    """Brings back what the last undo took."""

    type: Literal["redo"] = "redo"
    version: Serial


class SetUp(Model):
    """Starts over with other options, while the table is still a checklist."""

    type: Literal["set_up"] = "set_up"
    setup: dict[str, Any]


class Replay(Model):
    """Plays again from the move of version `start`, with today's box, and with `insert` entered before it."""

    type: Literal["replay"] = "replay"
    version: Serial
    start: Serial
    insert: dict[str, Any] | None = None


class SettleClash(Model):
    """Leaves out the move at which a replay has stopped, or with `keep` enters it all the same."""

    type: Literal["settle_clash"] = "settle_clash"
    version: Serial
    keep: bool = False


TableCommand = Undo | Redo | SetUp | Replay | SettleClash
TABLE_COMMAND_TYPES = ("undo", "redo", "set_up", "replay", "settle_clash")
TABLE_COMMANDS: TypeAdapter[TableCommand] = TypeAdapter(Annotated[TableCommand, Field(discriminator="type")])
COMMAND_IDS: TypeAdapter[str] = TypeAdapter(CommandId)


def read_command(game: Game[Any], data: Mapping[str, Any]) -> Model:
    """Returns a command of the table's or of the game's, checked and in its plain form."""
    adapter = TABLE_COMMANDS if data.get("type") in TABLE_COMMAND_TYPES else game.commands
    command: Model = checked(adapter, dict(data))
    if isinstance(command, SetUp):
        return SetUp(setup=checked(game.setups, command.setup).model_dump(mode="json", exclude_none=True))
    return command


def as_stored(command: Model) -> str:
    return command.model_dump_json(by_alias=True, exclude_none=True)
