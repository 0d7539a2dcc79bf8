"""What to change on the table, so that it matches a solo game whose turns were replayed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from referee.core.language import _, ngettext
from referee.core.wording import Line
from referee.games.galileo.features.late import time_matters
from referee.games.galileo.state import PLAYER, TYCHO, State
from referee.games.galileo.text import names
from referee.games.galileo.text.sentences import rate_line


def differences(before: State, after: State, tiles: Sequence[str]) -> Iterator[Line]:
    """Yields each change. `tiles` are the Moon's numerals, by slot."""
    if after.tycho:
        yield from _on_the_moon(before, after, tiles)
        yield from _the_players_gains(before, after, tiles)
        yield from _on_the_board(before, after)
        yield from _his_own(before, after)


def _missing(before: Sequence[Any], after: Sequence[Any]) -> list[Any]:
    """Returns what `before` holds and `after` does not."""
    return list((Counter(before) - Counter(after)).elements())


def _on_the_moon(before: State, after: State, tiles: Sequence[str]) -> Iterator[Line]:
    for slot in _missing(before.gone, after.gone):
        text = _(
            "Turn Moon tile {tile} dark side up, and put a Grand Inquisitor and “{scoring}” on it",
            tile=tiles[slot],
            scoring=names.SCORING[before.scoring[slot]],
        )
        yield Line(text, icon="moon")
    for slot in _missing(after.gone, before.gone):
        text = _("Flip Moon tile {tile}, and box its Scoring tile", tile=tiles[slot])
        yield Line(text, icon="moon")
    if before.moon_cost != after.moon_cost:
        text = _("The pile of Moon Observation tiles must show {cost}", cost=after.moon_cost)
        yield Line(text, icon="moon")
    for space in _missing(before.bonus_board, after.bonus_board):
        yield Line(_("Take the Grand Inquisitor off Bonus space {space}", space=space), icon="grand")
    for space in _missing(after.bonus_board, before.bonus_board):
        yield Line(_("Put a Grand Inquisitor on Bonus space {space}", space=space), icon="grand")


def _his_slots(state: State) -> list[int]:
    return [slot for slot in state.gone if state.scoring[slot] not in state.rival.paid]


def _the_players_gains(before: State, after: State, tiles: Sequence[str]) -> Iterator[Line]:
    """Yields what the player gives back or scores, since a tile that he observes pays them too."""
    was, now = _his_slots(before), _his_slots(after)
    for slot in _missing(now, was):
        if slot in before.gone:
            text = _(
                "Tycho now has Moon tile {tile}. Give back its Observation tile, "
                "its Grand Inquisitor and all else that it gave you",
                tile=tiles[slot],
            )
            yield Line(text, icon="moon")
    if after.kept_up(PLAYER):
        return
    for slot in _missing(was, now):
        text = _("Take back the VP that you scored when Tycho observed Moon tile {tile}", tile=tiles[slot])
        yield Line(text, icon="star")
    for slot in _missing(now, was):
        text = _("Score the basic points of “{scoring}”", scoring=names.SCORING[after.scoring[slot]])
        rate = rate_line(after.scoring[slot], observer=False)
        yield rate if time_matters(after) else Line(text, rule=rate.rule, icon=rate.icon)


def _on_the_board(before: State, after: State) -> Iterator[Line]:
    was, now = before.players[TYCHO], after.players[TYCHO]
    objects, cards = now.major_objects - was.major_objects, now.cards - was.cards
    if objects < 0:
        text = ngettext(
            "Take back {n} Major Object from Tycho", "Take back {n} Major Objects from Tycho", -objects
        )
        yield Line(text, _("The cards that refilled their spaces go back on the deck."), icon="major-object")
    elif objects:
        text = ngettext(
            "Give Tycho {n} more Major Object, and refill its space",
            "Give Tycho {n} more Major Objects, and refill their spaces",
            objects,
        )
        yield Line(text, icon="major-object")
    if cards < 0:
        text = ngettext(
            "Put {n} of Tycho’s cards back on the deck",
            "Put {n} of Tycho’s cards back on top of the deck",
            -cards,
        )
        yield Line(text, icon="card")
    elif cards:
        text = ngettext(
            "Give Tycho {n} more card from the deck", "Give Tycho {n} more cards from the deck", cards
        )
        yield Line(text, icon="card")
    if (tokens := now.constellations - was.constellations) < 0:
        text = ngettext(
            "Take {n} token of Tycho’s off the constellations",
            "Take {n} tokens of Tycho’s off the constellations",
            -tokens,
        )
        yield Line(text, icon="constellation")
    elif tokens:
        text = ngettext(
            "Put {n} more token of Tycho’s on the best free constellation",
            "Put {n} more tokens of Tycho’s on the best free constellations",
            tokens,
        )
        yield Line(text, icon="constellation")
    spotted = after.rival.spotted
    if (was.comets, sorted(before.rival.spotted)) != (now.comets, sorted(spotted)):
        text = _(
            "Set Tycho’s comets: {ones} showing “1”, {twos} showing “2”, and {book} in the Book",
            ones=spotted.count(1),
            twos=spotted.count(2),
            book=now.comets - len(spotted),
        )
        yield Line(text, icon="comet")
    for each in _missing(was.claimed, now.claimed):
        text = _("Take Tycho’s token off the objective “{objective}”", objective=names.OBJECTIVES[each])
        yield Line(text, icon="flag")
    for each in _missing(now.claimed, was.claimed):
        text = _("Put Tycho’s token on the objective “{objective}”", objective=names.OBJECTIVES[each])
        yield Line(text, icon="flag")


def _his_own(before: State, after: State) -> Iterator[Line]:
    """Yields the changes to his own pieces, for a player who moves those too."""
    was, now = before.players[TYCHO], after.players[TYCHO]
    for tile in sorted({*before.rival.upgraded} ^ {*after.rival.upgraded}):
        side = "B" if tile in after.rival.upgraded else "A"
        text = _("Turn Tycho’s tile {tile} to side {side}", tile=tile, side=side)
        yield Line(text, kind="piece", icon="upgrade")
    if before.rival.telescope != after.rival.telescope:
        text = _("Move Tycho’s telescope to tile {tile}", tile=after.rival.row[after.rival.telescope])
        yield Line(text, kind="piece", icon="galileo")
    if before.rival.dice != after.rival.dice:
        text = ngettext("Tycho now holds {n} die", "Tycho now holds {n} dice", after.rival.dice)
        yield Line(text, kind="piece", icon="die")
    if any(
        getattr(was, name) != getattr(now, name) for name in ("cellar", "university", "book", "reputation")
    ):
        text = _("If you move Tycho’s own pieces, set them as “Tycho’s board” under More shows them")
        yield Line(text, kind="piece", icon="inquisitor")
