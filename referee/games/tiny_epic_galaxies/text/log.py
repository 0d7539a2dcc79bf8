"""Events in words: what to move, and why."""

from collections.abc import Iterator

from referee.core.wording import Line, counted, listed, sentence_case, signed
from referee.games.tiny_epic_galaxies import events as e
from referee.games.tiny_epic_galaxies.counts import NO_SHIP
from referee.games.tiny_epic_galaxies.rules.empire import LEVELS, RESOURCE_CAP
from referee.games.tiny_epic_galaxies.rules.galaxy import GOAL
from referee.games.tiny_epic_galaxies.rules.weapons import WEAPON_POINTS
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.steps import AskCounts, Asked, AskFacts, AskRogue
from referee.games.tiny_epic_galaxies.text import names

_NUMBERS = {
    "level": "empire level",
    "weapons": "destroyed Super Weapons",
    "ship": "ship on the Super Weapon",
    "rogue_points": "VP on its mat",
    "track_ended": "at the end of its track",
    "mission_met": "mission met",
    "diplomacy": "unnamed Diplomacy planets",
}


def describe(event: e.Event, state: State) -> Iterator[Line]:
    who = names.seat(state.players, getattr(event, "seat", 0))
    if isinstance(event, e.Began):
        expansion = f", with {names.EXPANSION}" if event.expansion else ""
        yield Line(f"A game for {listed(event.players)}{expansion}", kind="note")
    elif isinstance(event, e.PlanetEvent):
        yield from _planets(event, who)
    elif isinstance(event, e.WeaponEvent):
        yield from _weapon(event, who, state)
    elif isinstance(event, e.GalaxyEvent):
        yield from _galaxy(event, who)
    elif isinstance(event, e.TurnEvent):
        yield from _turn(event, who, state)
    elif isinstance(event, e.SatellitesMoved):
        yield from _satellites(event, state)
    elif isinstance(event, Asked) and isinstance(event.question, AskCounts):
        yield Line("Final scoring begins", rule="end", kind="announce")
    elif isinstance(event, Asked) and isinstance(event.question, AskFacts):
        yield Line("The counts are confirmed", kind="note")
    elif isinstance(event, Asked) and isinstance(event.question, AskRogue):
        yield Line("The Rogue goes up its empire track", kind="note")


def _planets(event: e.PlanetEvent, who: str) -> Iterator[Line]:
    match event:
        case e.Dealt():
            yield Line(sentence_case(f"{names.planet(event.planet)} lies in the row"), kind="note")
        case e.Colonized():
            gain = f"{signed(event.planet.points)}, now {event.total} VP"
            text = f"{who} takes {names.planet(event.planet)}: {gain}. Deal a new planet"
            yield Line(text, "The other ships there go home.", "planets")
        case e.Removed():
            name = names.in_row(event.slot, event.planet.name if event.planet else "")
            if event.corrected:
                yield Line(f"{name} is no longer in the row", kind="note")
            else:
                yield Line(f"Remove {name} and deal a new planet", rule="planets")
            yield from _passed_on(event.passed_on, "the new planet")
        case e.Swapped():
            text = f"{who} swaps {names.planet(event.gave)} for {names.planet(event.took)}"
            yield Line(
                f"{text}: now {event.total} VP", f"{event.took.points} VP for {event.gave.points}.", "planets"
            )
            yield from _passed_on(event.passed_on, event.gave.name or "the planet put in its place")
        case e.PlanetsCorrected():
            for verb, planets in (("has", event.added), ("does not have", event.removed)):
                if planets:
                    yield Line(f"{who} {verb} {listed(map(names.planet, planets))}", kind="note")


def _passed_on(count: int, planet: str) -> Iterator[Line]:
    if count:
        yield Line(
            f"Move {counted(count, 'satellite')} to {planet}",
            "They pass to the replacement.",
            "planet_removed",
        )


def _weapon(event: e.WeaponEvent, who: str, state: State) -> Iterator[Line]:
    match event:
        case e.WeaponNamed():
            yield Line(f"The Super Weapon is {event.name}", kind="note")
        case e.Exploited():
            why = "It takes no action. The satellite would have been 1 VP at the end."
            yield Line(
                f"{who} puts a satellite on {names.weapon(event.weapon)}: −1 VP at the end", why, "exploit"
            )
            yield Line(f"Use its ability{f': {event.ability}' if event.ability else ''}")
        case e.ShipMoved(space=None):
            yield Line(f"{who}’s ship leaves the Super Weapon")
        case e.ShipMoved(space=0):
            yield Line(
                f"{who} lands on the Super Weapon’s track", "Landing does not give its ability.", "destroy"
            )
        case e.ShipMoved():
            text = (
                f"{who}’s ship advances to space {event.space}{f' of {event.length}' if event.length else ''}"
            )
            yield Line(text, "One space for each die.", "destroy", box=("weapon_dice", "advance"))
        case e.Destroyed():
            yield from _destroyed(event, who, state)
        case e.WeaponLeftUp():
            why = f"If it is the one that {who} destroyed, undo this and tap Destroy."
            yield Line("The face-up Super Weapon stays as it was", why, "destroy", "warning")


def _destroyed(event: e.Destroyed, who: str, state: State) -> Iterator[Line]:
    yield Line(
        f"{who} destroys {names.weapon(event.weapon)}: +{WEAPON_POINTS}, now {event.total} VP",
        f"Slide the card under the mat, destroyed side up. Its VP count towards the {GOAL}.",
        "weapon_ends_game",
        "announce",
    )
    if event.satellites:
        gain = (
            f"{event.satellites} energy, up to {RESOURCE_CAP}"
            if event.energy is None
            else f"{event.energy} energy"
        )
        why = f"1 for each satellite on it, within the cap of {RESOURCE_CAP}."
        gone = counted(event.satellites, "satellite leaves", "satellites leave")
        yield Line(f"{who} gains {gain}; {gone} the game", why, "destroy")
    if event.sent_home:
        owners = listed(f"{names.seat(state.players, seat)}’s" for seat in event.sent_home)
        ships = "ship goes" if len(event.sent_home) == 1 else "ships go"
        yield Line(f"{owners} {ships} home", rule="weapon_ships")
    if event.left:
        yield Line(f"Turn up the next Super Weapon: {event.left} left")
    else:
        yield Line("That was the last Super Weapon", rule="last_weapon")


def _galaxy(event: e.GalaxyEvent, who: str) -> Iterator[Line]:
    match event:
        case e.Upgraded():
            new = LEVELS[event.level]
            usual = "" if event.price == new.price else f" The printed price is {new.price}."
            text = f"{who} pays {event.price} for level {event.level}: now {event.total} VP"
            yield Line(
                text, f"All energy or all culture.{usual} The empire is worth {new.points} VP.", "empire"
            )
            yield Line(f"{who} has {new.dice} dice and {new.ships} ships")
        case e.RogueUpgraded(track_ended=True):
            yield Line(
                "The Rogue reaches the end of its empire track", "That wins it the game.", "solo", "announce"
            )
        case e.RogueUpgraded(known=False):
            why = f"Until you correct it, the app counts the {event.points} VP that it had."
            yield Line(f"The Rogue is at level {event.level}, whose VP are not known", why, "solo")
        case e.RogueUpgraded():
            yield Line(f"The Rogue is at level {event.level}, worth {event.points} VP", rule="solo")
        case e.Corrected():
            for name, value in event.to.model_dump(exclude_none=True).items():
                was = getattr(event.was, name)
                before = "" if was is None else f"{_value(name, was)} → "
                yield Line(f"{who}, {_NUMBERS.get(name, name)}: {before}{_value(name, value)}", kind="note")


def _value(name: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if name == "ship" and value == NO_SHIP:
        return "none"
    return sentence_case(str(value)) if name == "mission" else str(value)


def _turn(event: e.TurnEvent, who: str, state: State) -> Iterator[Line]:
    players = state.players
    match event:
        case e.TurnEnded():
            yield Line(f"{who}’s turn is over", kind="note")
        case e.TurnCorrected():
            first, active = names.seat(players, event.first), names.seat(players, event.active)
            yield Line(f"{active} is to play; {first} had the first turn", kind="note")
        case e.EndTriggered() if event.late or state.solo:
            yield Line(f"{who} was first to {GOAL} VP", rule="solo" if state.solo else "end", kind="announce")
        case e.EndTriggered():
            text = f"{who} triggers the end. {names.last_turns(players, event.active, event.still_to_play)}"
            yield Line(
                text, f"At {GOAL} VP, play goes on until all have had as many turns.", "end", "announce"
            )
        case e.Finished():
            totals = (f"{names.seat(players, seat)} {score.total}" for seat, score in enumerate(event.scores))
            yield Line(f"Final score: {', '.join(totals)}", rule="end", kind="announce")
        case e.Plain(type="missions_reread"):
            yield Line("Scored again, with the missions as the box has them now", kind="note")
        case e.Plain():
            yield Line(
                "The game goes on" if event.type == "resumed" else "The end is not triggered", kind="announce"
            )


def _satellites(event: e.SatellitesMoved, state: State) -> Iterator[Line]:
    """Exploiting and destroying say for themselves what happens to the satellites."""
    some = counted(event.count, "satellite")
    source, to = (names.place(each, state.players, event.planet) for each in (event.source, event.to))
    match event.cause:
        case "placed":
            why = "Whoever colonizes that planet acquires it."
            yield Line(
                f"Move a satellite from {source} to {to}", why, "satellites", box=("satellites", "levels")
            )
        case "acquired":
            why = f"Each is 1 VP at the end, and does not count towards the {GOAL}."
            yield Line(f"{to} acquires {some}", why, "satellites_stack" if event.count > 1 else "satellites")
        case "lost":
            yield Line(f"Take its {some} out of the game", rule="planet_removed")
        case "corrected":
            yield Line(f"{some}: {source} → {to}", kind="note")
