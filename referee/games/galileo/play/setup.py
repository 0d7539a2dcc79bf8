"""Starting a game, and the layout: dealt by the app, or tapped in from the table."""

from referee.core.box import Box
from referee.core.chance import shuffled
from referee.core.errors import BadInput, needed
from referee.core.fields import spelled_as
from referee.core.game import Mode
from referee.core.legacy import Play
from referee.games.galileo import box as boxed
from referee.games.galileo.commands import Answer, Astronomer, Setup
from referee.games.galileo.events import ColumnOpened, Entrant, LaidOut, Started
from referee.games.galileo.rules.moon import SCORING
from referee.games.galileo.rules.position import SUBJECTS
from referee.games.galileo.rules.rewards import BONUS_BOARD
from referee.games.galileo.state import BASE_ASTRONOMERS, State
from referee.games.galileo.steps import AskColumn, AskLayout, Steps


def set_up(play: Play[State], setup: Setup, mode: Mode) -> Steps:
    solo = len(setup.players) == 1
    practice = solo and setup.tiles == "practice"
    play.emit(
        Started(
            players=_entrants(play, setup),
            luna=setup.luna,
            abilities=setup.side == "ability",
            rulings=setup.rulings,
            practice=practice,
            difficulty=_difficulty(play.box, setup.difficulty) if solo and not practice else "",
        )
    )
    # A checklist's options are sent as they are typed, and half a name must not enter the box.
    for player, astronomer in zip(
        play.state.players, setup.astronomers if mode != "checklist" else (), strict=False
    ):
        if astronomer.new and player.astronomer not in _known_astronomers(play.box):
            play.teach(boxed.ASTRONOMERS, player.astronomer, astronomer.note)
    if mode == "pad":
        return [AskLayout(part="subjects")]
    parts: list[AskLayout | AskColumn] = [AskLayout(part="subjects")]
    if setup.luna:
        parts += [AskColumn(phase=1), AskLayout(part="bonus_side")]
    if solo:
        parts.append(AskLayout(part="row"))
    if setup.layout == "table":
        return [*parts]
    for part in parts:
        deal(play, part)
    return []


def deal(play: Play[State], part: AskLayout | AskColumn) -> None:
    """Only the Moon's first column is dealt: the app must not know a tile that lies face down."""
    seed = play.state.seed
    if isinstance(part, AskColumn):
        play.emit(ColumnOpened(phase=1, tiles=shuffled(SCORING, seed, "scoring")[:3], dealt=True))
    elif part.part == "subjects":
        play.emit(LaidOut(subjects=shuffled(SUBJECTS, seed, "subjects")[:4], dealt=True))
    elif part.part == "bonus_side":
        play.emit(LaidOut(bonus_side=shuffled(BONUS_BOARD, seed, "side")[0], dealt=True))
    else:
        play.emit(LaidOut(row=shuffled(sorted(play.state.rival.row), seed, "row"), dealt=True))


def layout_answered(play: Play[State], question: AskLayout, answer: Answer) -> Steps:
    if answer.choice == "deal":
        deal(play, question)
    else:
        play.emit(LaidOut(**{question.part: needed(getattr(answer, question.part), question.part)}))
    return []


def _known_astronomers(box: Box) -> list[str]:
    return [*BASE_ASTRONOMERS, *box.keys(boxed.ASTRONOMERS)]


def _entrants(play: Play[State], setup: Setup) -> tuple[Entrant, ...]:
    chosen = [*setup.astronomers, *[Astronomer()] * (len(setup.players) - len(setup.astronomers))]
    entrants: list[Entrant] = []
    for seat, (name, astronomer) in enumerate(zip(setup.players, chosen, strict=True)):
        called = spelled_as(astronomer.new or astronomer.name, _known_astronomers(play.box))
        field = f"astronomers.{seat}.name"
        if called and called not in BASE_ASTRONOMERS and not setup.luna:
            raise BadInput(f"{field}: without Luna, choose from {', '.join(BASE_ASTRONOMERS)}.", field=field)
        if called in BASE_ASTRONOMERS and called in [each.astronomer for each in entrants]:
            raise BadInput(f"{field}: another player is {called} already.", field=field)
        entrants.append(Entrant(name=name, astronomer=called))
    return tuple(entrants)


def _difficulty(box: Box, name: str) -> str:
    name = spelled_as(name, box.keys(boxed.DIFFICULTIES))
    if name and boxed.difficulty_deck(box, name) is None:
        message = f"difficulty: your box has no difficulty “{name}” with all six of its Movement tiles."
        raise BadInput(message, field="difficulty")
    return name
