"""What the game's text files may depend on: the table's options, its deal and astronomers, and the box."""

from collections.abc import Iterable
from typing import Any

from referee.core.box import Box
from referee.core.wording import joined, listed
from referee.games.galileo import box as boxed
from referee.games.galileo.rules.deck import TIERS, phase_begins
from referee.games.galileo.rules.moon import NUMERALS, SCORING, ScoringTile
from referee.games.galileo.rules.position import SUBJECTS, Subject
from referee.games.galileo.state import BASE_ASTRONOMERS, State
from referee.games.galileo.text import names

Facts = dict[str, Any]

# Away from a table, none of these is known, so the texts for all of them show.
_OPEN = (
    *("luna", "solo", "group", "abilities", "side_a", "side_b"),
    *(name.lower() for name in BASE_ASTRONOMERS),
)
_NO_DEAL = ("subjects", "objectives", "open_tiles", "astronomers", "own")


def facts(state: State | None, box: Box, seat: int | None) -> Facts:
    always = {
        "at_table": state is not None,
        "columns": boxed.MOON.read(boxed.numerals(box)),
        "columns_unconfirmed": box.source(boxed.MOON, "columns") == "unconfirmed",
        "moon_tiles": [{"number": n, "numeral": numeral} for n, numeral in enumerate(NUMERALS, 1)],
        "scoring_tiles": [_scoring_tile(tile) for tile in SCORING],
        "all_subjects": [_subject(each) for each in SUBJECTS],
        "luna_astronomers": [
            {"number": n, "astronomer": name, "note": note}
            for n, (name, note) in enumerate(box.known(boxed.ASTRONOMERS).items(), 1)
        ],
    }
    if state is None:
        return always | dict.fromkeys(_OPEN) | dict.fromkeys(_NO_DEAL, ())
    return always | _options(state) | _deal(state, box) | _astronomers(state, box, seat) | _tycho(state)


def _options(state: State) -> Facts:
    players = len(state.people)
    return {
        "luna": state.luna,
        "solo": state.tycho is not None,
        "group": state.tycho is None,
        "few_players": players <= 2,
        "abilities": state.abilities,
        "deck_size": state.deck_size,
        **{f"phase_{phase}": phase_begins(phase, players, state.rulings) for phase in (2, 3)},
        **{f"tier_{tier}": cards for tier, cards in enumerate(TIERS[players], 1)},
    }


def _deal(state: State, box: Box) -> Facts:
    on_scales = state.subjects if _is_known(state, "subjects") else ()
    objectives = [each for each in SUBJECTS if on_scales and each not in on_scales]
    # A score pad never asks for the side.
    side = state.bonus_side if _is_known(state, "bonus_side") and not state.pad else None
    numerals = boxed.numerals(box)
    return {
        **{f"dealt_{part}": part in state.dealt for part in ("subjects", "bonus_side", "scoring", "row")},
        "subjects": [_subject(each) for each in on_scales],
        "subject_names": joined(names.SUBJECTS[each] for each in on_scales),
        "objectives": [_subject(each) for each in objectives],
        "objective_names": listed(names.SUBJECTS[each] for each in objectives),
        "objective_goals": listed(names.OBJECTIVES[each] for each in objectives),
        "side": side,
        "side_a": side != "B",
        "side_b": side != "A",
        "open_tiles": [
            _scoring_tile(tile) | {"numeral": numerals[slot]} for slot, tile in state.open_tiles.items()
        ],
        "open_tile_names": _with_numerals((numerals[slot], tile) for slot, tile in state.open_tiles.items()),
        "first_column": _with_numerals(zip(numerals, state.scoring[:3], strict=False)),
    }


def _is_known(state: State, part: str) -> bool:
    """Whether the app has dealt that part of the layout, or the table has said how it lies."""
    asked_for = any(getattr(step, "part", "") == part for asked in state.questions for step in asked.steps)
    return part in state.dealt or not asked_for


def _subject(subject: Subject) -> Facts:
    return {
        "key": subject,
        "subject": names.SUBJECTS[subject],
        "counts": names.SCORING_COUNTS["books" if subject == "library" else subject],
        "goal": names.OBJECTIVES[subject],
        "icon": names.ICONS[subject],
    }


def _scoring_tile(tile: ScoringTile) -> Facts:
    return {
        "key": tile,
        "tile": names.SCORING[tile],
        "counts": names.SCORING_COUNTS[tile],
        "icon": names.ICONS[tile],
        "bonus": SCORING[tile].bonus,
        "basic": SCORING[tile].points(1, observer=False),
    }


def _with_numerals(tiles: Iterable[tuple[str, ScoringTile]]) -> str:
    return listed(f"{names.SCORING[tile]} ({numeral})" for numeral, tile in tiles)


def _astronomers(state: State, box: Box, own_seat: int | None) -> Facts:
    chosen = {seat: state.players[seat].astronomer for seat in state.people if state.abilities}
    named = [
        {
            "seat": seat,
            "name": state.name(seat),
            "astronomer": astronomer,
            "note": box.get(boxed.ASTRONOMERS, astronomer) or "",
            "from_luna": astronomer not in BASE_ASTRONOMERS,
            **{f"is_{each.lower()}": astronomer == each for each in BASE_ASTRONOMERS},
        }
        for seat, astronomer in chosen.items()
        if astronomer
    ]
    # A player who has named no astronomer may be any of them.
    unnamed = "" in chosen.values()
    return {
        "astronomers": named,
        "unnamed": unnamed,
        "cast": listed(f"{each['astronomer']} ({each['name']})" for each in named),
        "own": [each for each in named if each["seat"] == own_seat],
        **{each.lower(): unnamed or each in chosen.values() for each in BASE_ASTRONOMERS},
    }


def _tycho(state: State) -> Facts:
    if state.tycho is None:
        return {}
    tycho = state.tycho
    return {"practice": tycho.practice, "difficulty": tycho.difficulty, "row": joined(tycho.row)}
