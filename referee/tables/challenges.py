"""A finished solo game as a short text, from which a friend plays the same deal against the same draws."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import TypeAdapter

from referee.core.box import Box, Entries
from referee.core.box_file import check_format, read_document, read_entries
from referee.core.checking import checked
from referee.core.errors import BadInput
from referee.core.fields import Between, Model, OptionalText
from referee.core.game import Game
from referee.core.language import ENGLISH, _, speaking
from referee.core.result import Result
from referee.core.share_code import CHALLENGE, unpacked
from referee.tables.game_file import Seed
from referee.tables.service import Tables
from referee.tables.summary import Summary
from referee.tables.table import Actor, Challenger, Table

FORMAT = 1


class Document(Model):
    format: Annotated[int, Between(1, FORMAT)]
    game: str
    seed: Seed
    setup: dict[str, Any]
    box: dict[str, Any]
    # These two only tell the friend what it is.
    expansion: bool
    difficulty: OptionalText
    challenger: Challenger


DOCUMENTS = TypeAdapter(Document)


@dataclass(frozen=True)
class Challenge:
    game: Game[Any]
    seed: int
    setup: dict[str, Any]
    entries: Entries
    expansion: bool
    difficulty: str
    challenger: Challenger


def as_challenger(result: Result) -> Challenger:
    player, rival = sorted(result.standings, key=lambda standing: standing.rival)
    return Challenger(name=player.name, score=player.total, rival_score=rival.total)


def challenge_of(table: Table, box: Box) -> Document | None:
    """Returns a table's challenge, if it is a scored game against a rival."""
    with speaking(ENGLISH):
        result = table.result
    if result is None or result.margin is None:
        return None
    events = [event for move in table.moves for event in move.events]
    deal = table.game.deal(events, table.state, table.game.scoring.values(table.state, box))
    if deal is None:
        return None
    return Document(
        format=FORMAT,
        game=table.game.key,
        seed=table.row.seed,
        setup=dict(deal.setup),
        box=dict(deal.entries),
        expansion=result.expansion,
        difficulty=result.difficulty,
        challenger=as_challenger(result),
    )


def read_challenge(tables: Tables, pasted: str) -> Challenge:
    given = read_document(unpacked(CHALLENGE, pasted))
    if "challenger" not in given:
        raise BadInput(_("This text is no challenge."), field="text")
    check_format(given.get("format"), FORMAT)
    document = checked(DOCUMENTS, given)
    game = tables.game(document.game)
    checked(game.setups, {**document.setup, "players": [document.challenger.name]}, within="setup")
    entries = read_entries(document.box, game.sections)
    return Challenge(
        game,
        document.seed,
        document.setup,
        entries,
        document.expansion,
        document.difficulty,
        document.challenger,
    )


def accept(tables: Tables, challenge: Challenge, name: str, actor: Actor, request: str | None) -> Table:
    return tables.start(
        challenge.game,
        {**challenge.setup, "players": [name]},
        actor,
        request=request,
        seed=challenge.seed,
        in_setup=True,
        challenger=challenge.challenger,
        entries=challenge.entries,
    )


def played_here(tables: Tables, challenge: Challenge) -> Summary | None:
    """Returns this device's first finished game of that deal, or else its latest."""
    found = tables.summaries(game=challenge.game.key, seed=challenge.seed, order="created")
    return next((each for each in reversed(found) if each.result), found[0] if found else None)
