"""The sheets that need no picture, as prompts."""

from collections.abc import Callable

from referee.core.box import Box
from referee.core.language import _
from referee.core.prompts import Button, Input, Prompt
from referee.core.wording import labelled
from referee.games.tiny_epic_galaxies.box import weapon_card
from referee.games.tiny_epic_galaxies.features import empire, satellites, turns, weapons
from referee.games.tiny_epic_galaxies.features.pieces import NO_SHIP
from referee.games.tiny_epic_galaxies.rules.empire import (
    HIGHEST_PRICE,
    LEVELS,
    SATELLITES,
    SATELLITES_A_MAT,
    TOP_LEVEL,
)
from referee.games.tiny_epic_galaxies.state import RowSlot, State
from referee.games.tiny_epic_galaxies.text import names


def seat_names(state: State) -> dict[int, object]:
    return {seat: state.name(seat) for seat in range(len(state.players))}


def whose_turn(state: State) -> Input:
    return Input("active", _("Whose turn is it?"), "choice", state.active, options=seat_names(state))


def exploit(state: State, box: Box, seat: int) -> Prompt:
    ability = weapon_card(box, weapons.face_up(state).weapon).ability
    text = _(
        "In your own turn, put one of your acquired satellites on the Super Weapon, and use its ability."
    )
    buttons = []
    for each in state.people:
        out_of_turn = state.follows_turns and each != state.active
        note = _("If it is their turn") if out_of_turn else names.satellites(state.players[each].satellites)
        buttons.append(Button(state.name(each), {"player": each, "own_turn": out_of_turn}, note=note))
    return Prompt(
        _("Who exploits it?"),
        f"{text} “{ability}”" if ability else text,
        buttons=buttons,
        icon="satellite",
        rule="exploit",
        command={"type": "exploit", "left": state.weapons_left},
    )


def destroy(state: State, box: Box, seat: int) -> Prompt:
    on_it = Input(
        "satellites",
        _("How many satellites are on it?"),
        value=weapons.face_up(state).on_weapon,
        high=SATELLITES,
        quick=0,
    )
    seats = state.people if state.rogue else range(len(state.players))
    return Prompt(
        _("Who destroys it?"),
        _("A ship that reaches the end of the Super Weapon’s track destroys it. Tap the ship’s owner."),
        [] if state.follows_turns else [on_it],
        [Button(state.name(each), {"player": each}) for each in seats],
        icon="super-weapon",
        rule="destroy",
        command={"type": "destroy", "left": state.weapons_left},
        tracked=True,
    )


def upgrade_command(state: State, seat: int) -> dict[str, object]:
    level = state.players[seat].level + 1
    return {"type": "upgrade", "player": seat, "level": level, "ask_planet": state.follows_turns}


def upgrade(state: State, box: Box, seat: int) -> Prompt:
    level = empire.next_level(state, seat)
    price = LEVELS[min(level, TOP_LEVEL)].price
    return Prompt(
        names.level(level),
        _("The printed price is {price}, all energy or all culture.", price=price),
        [Input("price", _("What did you pay?"), value=price, high=HIGHEST_PRICE, quick=0)],
        main=Button(_("Upgrade")),
        icon="empire",
        command=upgrade_command(state, seat),
    )


def finish(state: State, box: Box, seat: int) -> Prompt:
    text = _("Play stops on every phone. Whatever was not recorded can be entered next.")
    return Prompt(
        _("Final score"),
        text,
        main=Button(_("Go to the final score")),
        icon="flag",
        command={"type": "finish"},
    )


def turn_order(state: State, box: Box, seat: int) -> Prompt:
    seats, inputs = seat_names(state), []
    if state.follows_turns and not (state.pad or state.solo):
        inputs.append(Input("first", _("Who began?"), "choice", state.first, options=seats))
    if state.follows_turns and not (state.pad or state.rogue):
        inputs.append(whose_turn(state))
    ender, anyone = turns.NOBODY if state.ender is None else state.ender, seats | {turns.NOBODY: _("Nobody")}
    inputs.append(Input("ender", _("Who reached 21 VP first?"), "choice", ender, options=anyone))
    return _correction(_("Turns and the end"), "", inputs, "correct_table")


def satellite_places(state: State, box: Box, seat: int) -> Prompt:
    """Acquired satellites come first, since they score."""
    census = satellites.census(state)
    planets = {satellites.planet(at): slot.name for at, slot in enumerate(state.row)}
    closed = {satellites.LOOSE} if state.weapons_left else {satellites.LOOSE, satellites.WEAPON}
    inputs = [
        Input(
            f"places.{key}",
            names.place(state, key, planets.get(key, "")),
            value=census[key],
            high=SATELLITES_A_MAT if key.startswith("track") else SATELLITES,
            quick=0,
        )
        for key in sorted(census, key=lambda key: not key.startswith("player"))
        if key not in closed
    ]
    text = _("To move a satellite, lower the number where it was, and raise the number where it is.")
    loose = labelled(_("Not accounted for"), state.loose)
    return _correction(
        _("Where satellites are"), loose if state.loose else text, inputs, "correct_satellites"
    )


def rogue_numbers(state: State, box: Box, seat: int) -> Prompt:
    rogue = state.played_rogue
    inputs = [
        Input(name, label, value=vars(rogue)[name], high=rogue.figures.maximum, quick=0)
        for name, label in names.RESOURCES.items()
        if rogue.figures
    ]
    inputs += [_ship(at, slot) for at, slot in enumerate(state.row)]
    return _correction(_("Correct the Rogue"), "", inputs, "correct_rogue")


def _ship(at: int, slot: RowSlot) -> Input:
    spaces = max((slot.planet and slot.planet.advances) or 6, (slot.rogue_ship or 0) + 1)
    return Input(
        f"ships.slot_{at}",
        _("Its ship at {planet}", planet=names.in_row(at, slot.planet)),
        "choice",
        NO_SHIP if slot.rogue_ship is None else slot.rogue_ship,
        options={NO_SHIP: _("No ship"), 0: _("At the start")}
        | {n: _("Space {n}", n=n) for n in range(1, spaces)},
    )


def rogue_options(state: State, box: Box, seat: int) -> Prompt:
    rogue = state.played_rogue
    rollers = {"app": _("The app"), "table": _("I do")}
    inputs = [
        Input("dice", _("Who rolls its dice?"), "choice", rogue.dice, options=rollers),
        Input("harder", names.HARDER, "switch", rogue.harder),
    ]
    return _correction(_("How the Rogue plays"), "", inputs, "correct_rogue")


def _correction(title: str, text: str, inputs: list[Input], command: str) -> Prompt:
    return Prompt(title, text, inputs, main=Button(_("Save")), command={"type": command}, tracked=True)


SHEETS: dict[str, Callable[[State, Box, int], Prompt]] = {
    "exploit": exploit,
    "destroy": destroy,
    "upgrade": upgrade,
    "finish": finish,
    "turns": turn_order,
    "satellites": satellite_places,
    "rogue": rogue_numbers,
    "rogue-options": rogue_options,
}
