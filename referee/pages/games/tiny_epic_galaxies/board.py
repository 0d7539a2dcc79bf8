"""What the board and the score pad show, gathered from the rules."""

from referee.games.tiny_epic_galaxies import box, places
from referee.games.tiny_epic_galaxies.play import finish, satellites, upgrades, weapons
from referee.games.tiny_epic_galaxies.rules.final_score import facts_that_count
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.steps import AskCounts, AskFacts
from referee.games.tiny_epic_galaxies.text import working
from referee.pages.screens import Context, View


def board(view: View[State]) -> Context:
    return {**pad(view), **_weapon(view), "short_tracks": satellites.short_tracks(view.state, view.box)}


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
    return {"asked": asked, "facts": facts, "reason": working.why_asked(ending, facts)}


def weapon_sheet(view: View[State]) -> Context:
    weapons.check_face_up(view.state)
    return _weapon(view)


def upgrade_sheet(view: View[State]) -> Context:
    return {"level": upgrades.next_level(view.state, view.seat)}


def satellites_sheet(view: View[State]) -> Context:
    return {"loose": places.count_at(view.state, places.LOOSE), "census": places.census(view.state)}


def _weapon(view: View[State]) -> Context:
    name = view.state.weapon
    return {"card": box.weapon_card(view.box, name), "dice": box.advancing_dice(view.box, name)}
