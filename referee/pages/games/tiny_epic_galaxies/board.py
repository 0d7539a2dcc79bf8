"""What the board and the score pad show, gathered from the rules."""

from referee.games.tiny_epic_galaxies import box
from referee.games.tiny_epic_galaxies.features import empire, satellites, weapons
from referee.games.tiny_epic_galaxies.features import ending as finish
from referee.games.tiny_epic_galaxies.features.ending import AskCounts, AskFacts
from referee.games.tiny_epic_galaxies.rules.final_score import facts_that_count
from referee.games.tiny_epic_galaxies.state import State
from referee.pages.screens import Context, View


def board(view: View[State]) -> Context:
    return {**pad(view), **_weapon(view)}


def pad(view: View[State]) -> Context:
    """The open question that this phone should see: its own seat's first, and final scoring last."""
    asked = min(
        view.state.questions,
        key=lambda each: (
            isinstance(each.question, AskCounts | AskFacts),
            getattr(each.question, "seat", view.seat) != view.seat,
        ),
        default=None,
    )
    if not (asked and isinstance(asked.question, AskFacts)):
        return {"asked": asked, "box_changed": finish.missions_changed(view.state, view.box)}
    ending = finish.ending(view.state, view.box)
    # Those just entered stay in their place, but nobody is asked about an end that the app saw.
    facts = [fact for fact in facts_that_count(ending) if fact.name != "ender" or ending.ender is None]
    return {"asked": asked, "facts": facts}


def weapon_sheet(view: View[State]) -> Context:
    weapons.face_up(view.state)
    return _weapon(view)


def upgrade_sheet(view: View[State]) -> Context:
    return {"level": empire.next_level(view.state, view.seat)}


def satellites_sheet(view: View[State]) -> Context:
    return {"loose": view.state.loose, "census": satellites.census(view.state)}


def _weapon(view: View[State]) -> Context:
    name = view.state.weapon
    return {"card": box.weapon_card(view.box, name), "dice": box.advancing_dice(view.box, name)}
