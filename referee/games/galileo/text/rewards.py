"""Each reward as a sentence that tells the player what to do."""

from referee.core.language import _, lazy, ngettext
from referee.games.galileo.text import names

_ONCE = {
    "persuade": lazy("Persuade once."),
    "lecture": lazy("Give a Lecture."),
    "upgrade": lazy("Upgrade an Action tile."),
    "comet": lazy("Spot a comet."),
    "inquisitor": lazy("Put an Inquisitor on your leftmost cellar space."),
    "card": lazy("Put the deck’s top card in your library."),
    "farewell": lazy("You may take a Farewell."),
    "two_dice_showing_2": lazy("Take two dice of any colours, showing 2."),
    "die_showing_5": lazy("Take a die of any colour, showing 5."),
    "cheap_constellation": lazy("Observe a constellation of cost 4 or less for free."),
    "book_row_again": lazy("Take one Book token’s rewards again, from its space leftwards."),
    "any_action_tile": lazy("Use any Action tile, with no fixed action."),
    "swap_action_tiles": lazy("Swap two Action tiles."),
    "telescope_jump": lazy("Move your telescope to any space, for its fixed action only."),
    "straight_to_rightmost": lazy("Move one Inquisitor to the rightmost space."),
    "rightmost_book": lazy("Score 1 VP for each space of your rightmost Book token."),
    "university_again": lazy("Take the reward of each University token’s row again."),
    "die_or_points": lazy("Take a die or 3 VP."),
    "7A": lazy("Take what the icon shows."),
}


def instruction(kind: str, n: int, text: str = "") -> str:
    """Returns the sentence for `n` of a reward. `text` is the owner's own wording."""
    if n == 1 and kind in _ONCE:
        return str(_ONCE[kind])
    counted = {
        "points": _("Score {points} VP.", points=n),
        "die": ngettext("Take {n} die.", "Take {n} dice.", n),
        "quadrant": ngettext("Take {n} Quadrant.", "Take {n} Quadrants.", n),
        "persuade": ngettext("Persuade {n} time.", "Persuade {n} times.", n),
        "partial_write": ngettext("Do “Write 1” {n} time.", "Do “Write 1” {n} times.", n),
    }
    return counted.get(kind) or _("Take this reward: {reward}.", reward=names.part(kind, n, text))
