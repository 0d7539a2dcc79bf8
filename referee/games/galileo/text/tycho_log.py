"""Tycho's turn in words. Only what changes the shared board is a thing to do."""

from collections.abc import Iterator

from referee.core.wording import Line, counted, listed, signed
from referee.games.galileo import events as e
from referee.games.galileo.state import State
from referee.games.galileo.text import names

_CORRECTED = {
    "dice": "dice",
    "telescope": "telescope",
    "upgraded": "upgraded tiles",
    "comets_on_1": "“1” comets",
    "comets_on_2": "“2” comets",
}


def own_event(event: e.TychoEvent, state: State) -> Iterator[Line]:
    match event:
        case e.MovementTurned():
            if event.reshuffled:
                yield Line("His six Movement tiles were shuffled anew", rule="tycho_reshuffle", kind="note")
            rule = "tycho_bonus" if event.movement.bonus else "tycho"
            yield Line(f"Movement tile: {names.movement(event.movement)}", rule=rule, kind="note")
        case e.TelescopeMoved():
            yield Line(f"Tycho’s telescope goes to tile {event.tile}", kind="piece")
        case e.TileFlipped(tile=None):
            yield Line("All his tiles are upgraded, so nothing flips", rule="tycho_all_upgraded", kind="note")
        case e.TileFlipped():
            yield Line(f"Flip Tycho’s tile {event.tile} to side B", kind="piece")
        case e.RowRead():
            yield _row(event)
        case e.DiceChanged():
            dice = counted(abs(event.by), "die", "dice")
            yield Line(f"Tycho {'gains' if event.by > 0 else 'pays'} {dice}", kind="piece")
        case e.CometMoved():
            box = ("tycho_comets", "moves_first") if event.chosen else None
            if event.value == 1:
                yield Line("Turn one of Tycho’s “1” comets to “2”", rule="tycho-effects", box=box)
            else:
                why = "The leftmost free 1–2 player page, which is then closed to you; else the Appendix."
                yield Line("Put Tycho’s “2” comet in the Book of Comets", why, "tycho-effects", box=box)
        case e.EffectShown(effect="other"):
            yield Line(f"For Tycho: {event.text}", "Correct his numbers if this changes them.")
        case e.EffectShown():
            text = f"Skipped, as he cannot: {names.EFFECTS[event.effect][0]}"
            if event.effect == "book":
                why = "By ruling, his Book token stops at the end of his library."
                yield Line(text, why, "tycho_library", "note", ("library", "printed_spaces"))
            else:
                yield Line(
                    text, rule="tycho_dice_limit" if event.effect == "die" else "tycho_cannot", kind="note"
                )
        case e.TychoFinished():
            tile = (
                f"{'practice ' if state.rival.practice and event.face_id != '6A' else ''}tile {event.face_id}"
            )
            yield Line(f"Tycho {signed(event.points)}, on {tile}. Your turn", kind="announce")
        case e.DifficultyChosen():
            yield Line(f"Saved as “{event.name}”. The app now draws his Movement tiles")
        case e.TychoCorrected():
            changed = [_CORRECTED[field] for field, value in event.to if value is not None]
            yield Line(f"Corrected Tycho’s {listed(changed)}", kind="note")


def _row(event: e.RowRead) -> Line:
    where = f"{event.face_id}, {'partial condition' if event.bonus else f'row {event.row + 1}'}"
    rule = "tycho_partial" if event.bonus else "tycho"
    if event.lacks is None:
        return Line(f"{where}: he {names.effects(event.clause.do)}", names.clause(event.clause), rule, "note")
    needs = names.condition({event.lacks: event.clause.condition[event.lacks]})
    has = (
        "The table said no."
        if event.lacks in ("open_constellations", "other")
        else f"The count is {event.has}."
    )
    return Line(f"{where} fails: only if {needs}", has, rule, "note")


def shared_event(event: e.Event) -> list[Line]:
    """His wording for an event that a player has too, or nothing where the player's wording serves."""
    match event:
        case e.Gained(count="major_objects"):
            why = "The leftmost if tied. He takes its VP and nothing else."
            refill = "a Tier III card from the box" if event.from_box else "the deck"
            text = f"Remove the {event.points} VP Major Object for Tycho, and refill from {refill}"
            return [Line(text, why, "tycho_card_tie")]
        case e.Gained(count="constellations"):
            why = "The leftmost if tied. He takes its VP and nothing else."
            return [
                Line(f"Put Tycho’s token on the free {event.points} VP constellation", why, "tycho-effects")
            ]
        case e.Gained(count="cards") if event.from_box:
            return [Line("Tycho takes a card from the box", rule="tycho_cannot", kind="piece")]
        case e.Gained(count="cards"):
            return [Line("Remove the deck’s top card for Tycho", "It is no Major Object.", "tycho-effects")]
        case e.Gained(count="comets"):
            return [Line("Put one of Tycho’s comets on the board, “1” up")]
        case e.Gained(count="book"):
            return [Line(f"Tycho’s Book token goes to space {event.to}", kind="piece")]
        case e.Lectured():
            why = "The Subject he counts highest, the leftmost if tied, unless he is at its top."
            text = f"Tycho: {names.SUBJECTS[event.subject]} Scale, row {event.row}"
            return [Line(text, why, "tycho_full_scale", "piece")]
        case e.Persuaded():
            why = "The move that improves his interrogation most; of two equal ones, the one further left."
            text = f"Tycho: {names.figure(event.inquisitor)} moves to {event.to}"
            return [Line(text, why, "tycho_persuade_tie", "piece")]
        case e.Farewelled():
            return [Line("One of Tycho’s fully persuaded Inquisitors leaves", kind="piece")]
        case e.Claimed(place="first" | "later"):
            why = f"He gains {event.points} VP, and takes no Farewell."
            rule = "tycho_moon" if event.objective == "moon" else "objectives"
            return [Line(f"Put Tycho’s token on “{names.OBJECTIVES[event.objective]}”", why, rule)]
        case e.MoonObserved():
            why = "It has his largest Scoring tile bonus; if tied, the lowest numeral. It costs him two dice."
            text = f"Tycho observes Moon tile {event.numeral}: remove the “{event.cost}” Observation tile"
            return [Line(text, why, "tycho_moon_tie")]
        case e.BonusTaken():
            why = "The lowest-numbered free space. It gives him nothing."
            return [Line(f"Put the Grand Inquisitor on Bonus space {event.space}", why, "tycho_bonus_space")]
    return []
