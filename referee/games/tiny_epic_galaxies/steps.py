"""Questions, and the steps that wait for them, as data that survives a restart."""

from typing import Annotated, Literal

from pydantic import Field

from referee.core import legacy as play
from referee.core.fields import Between, Model, Seat
from referee.core.legacy import Question
from referee.games.tiny_epic_galaxies.rules.empire import MOST_ROGUE_LEVELS


class AskSatellite(Question):
    type: Literal["ask_satellite"] = "ask_satellite"
    seat: Seat


class AskRogue(Question):
    """What the Rogue's mat shows at the level that it has just reached."""

    type: Literal["ask_rogue"] = "ask_rogue"
    level: Annotated[int, Between(2, MOST_ROGUE_LEVELS)]


class AskCounts(Question):
    type: Literal["ask_counts"] = "ask_counts"


class AskFacts(Question):
    """Which facts is worked out when it is drawn, so that it follows corrections made meanwhile."""

    type: Literal["ask_facts"] = "ask_facts"


class ScoreGame(Model):
    type: Literal["score_game"] = "score_game"


Step = Annotated[AskSatellite | AskRogue | AskCounts | AskFacts | ScoreGame, Field(discriminator="type")]
Steps = list[Step]


class Asked(play.Asked[Step]):
    pass
