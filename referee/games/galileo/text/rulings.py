"""Every ruling with its reason. Those with choices are the fields of `Rulings`."""

from referee.core.language import _, lazy
from referee.core.reference import Ruling
from referee.core.wording import Line
from referee.games.galileo.rules.rulings import Rulings

RULINGS = (
    Ruling(
        "overshoot",
        lazy("Reaching an end of the Reputation track"),
        lazy("The 2 VP are described for a token that already stands on an end."),
        choices={
            "stop": lazy("It stops, and scores nothing"),
            "score": lazy("Spaces left over score the 2 VP"),
        },
    ),
    Ruling(
        "dividing_tile",
        lazy("When a Dividing tile starts a phase"),
        lazy("A tile on top of the deck can be seen, and nothing says to wait for the next draw."),
        choices={
            "uncovered": lazy("As soon as it is uncovered"),
            "drawn": lazy("When the card below it is drawn"),
        },
    ),
    Ruling(
        "moon_order",
        lazy("The new Grand Inquisitor and the Scoring tile"),
        lazy(
            "The payout is listed after the Moon tile’s reward, which counts, and before the Grand "
            "Inquisitor."
        ),
        choices={"after": lazy("It does not count yet"), "before": lazy("It counts already")},
    ),
    Ruling(
        "moon_is_major_object",
        lazy("Is the Moon a Major Object?"),
        lazy(
            "It is called one, but never enters a library, which is what the Subject and the Scoring tile "
            "count."
        ),
        choices={"objectives": lazy("For the two objectives only"), "no": lazy("For nothing")},
    ),
    Ruling(
        "basic_points",
        lazy("Whose pieces pay the basic points"),
        lazy("The rulebook does not say whose pieces the other players count."),
        choices={"own": lazy("Each counts their own"), "observer": lazy("All count the observer’s")},
    ),
    Ruling(
        "moon_achievement",
        lazy("The Moon’s Achievement token"),
        lazy("It is an Achievement token like the others."),
        lazy("It counts for the Achievements Scoring tile."),
    ),
    Ruling(
        "grand_left",
        lazy("A Grand Inquisitor that has just left"),
        lazy("An interrogation follows any move to the right, and counts who is in the cellar then."),
        lazy("The interrogation still takes place, without it."),
    ),
    Ruling(
        "bruno_grand",
        lazy("Bruno and a Grand Inquisitor"),
        lazy("It enters the space before it leaves."),
        lazy("Bruno also takes his own reward for the space it entered."),
    ),
    Ruling(
        "bruno_jump",
        lazy("Bruno and Bonus space 5B"),
        lazy("His rewards are for entering a space, and the Inquisitor goes straight to the rightmost."),
        lazy("He takes no Quadrant for the space that it jumps over."),
    ),
    Ruling(
        "moon_objective",
        lazy("Claiming the Moon objective"),
        lazy("It has its own reward, and no Farewell is named."),
        lazy("It is claimed in clean-up like the others, once, without a Farewell."),
    ),
    Ruling(
        "tycho_dice_limit",
        lazy("How many dice Tycho can hold"),
        lazy("The limit of four is given for players, and none for him."),
        choices={"none": lazy("Any number"), "four": lazy("Four, like a player")},
    ),
    Ruling(
        "tycho_library",
        lazy("How far Tycho’s Book token can go"),
        lazy("He collects cards in a library, which would otherwise serve no purpose."),
        choices={"limited": lazy("To the end of his library"), "endless": lazy("It never stops")},
    ),
    Ruling(
        "tycho_tie",
        lazy("A tie with Tycho"),
        lazy("His dice have no values, and he never gains Quadrants."),
        lazy("His pips and Quadrants both count 0."),
    ),
    Ruling(
        "tycho_all_upgraded",
        lazy("An upgrade with no tile left to flip"),
        lazy("No other reward is given for it."),
        lazy("Nothing flips."),
    ),
    Ruling(
        "tycho_reshuffle",
        lazy("When his Movement tiles run out"),
        lazy("A game lasts longer than six turns."),
        lazy("The six are shuffled into a new deck."),
    ),
    Ruling(
        "tycho_partial",
        lazy("When a partial condition is checked"),
        lazy("He carries out a row from left to right."),
        lazy("When he reaches it, after the effects to its left."),
    ),
    Ruling(
        "tycho_track_end",
        lazy("Tycho at the left end of the Reputation track"),
        lazy("He is interrogated like a player, but the Tribunal is not among the sources of his VP."),
        choices={"loses": lazy("He loses 2 VP, even below 0"), "spared": lazy("He loses nothing")},
    ),
    Ruling(
        "tycho_full_scale",
        lazy("His Lecture when he is at the top"),
        lazy("The token cannot rise, and the Lecture would be lost."),
        lazy("Scales where he is at the top are passed over."),
    ),
    Ruling(
        "tycho_persuade_tie",
        lazy("Two equally good Persuades"),
        lazy("That move also saves him more at the end."),
        lazy("He moves the Inquisitor further left."),
    ),
    Ruling(
        "tycho_card_tie",
        lazy("Two equally good Major Objects"),
        lazy("His other ties go to the left."),
        lazy("He takes the leftmost."),
    ),
    Ruling(
        "tycho_cannot",
        lazy("An effect he cannot carry out"),
        lazy("Only a row’s condition decides whether he takes it."),
        lazy("It is skipped, and the row goes on. With the deck empty, a card comes from the box."),
    ),
    Ruling(
        "tycho_bonus",
        lazy("The bonus on a Movement tile"),
        lazy("The bonus is said to come first."),
        lazy("He takes it before he moves."),
    ),
    Ruling(
        "tycho_moon_dice",
        lazy("What the Moon costs him"),
        lazy("A row’s dice are his payment everywhere else."),
        lazy("The two dice of the row’s condition, not two more."),
    ),
    Ruling(
        "tycho_moon_tie",
        lazy("Two equally good Moon tiles"),
        lazy("No tie-break is given, and the numerals order the tiles."),
        lazy("He takes the lowest numeral."),
    ),
    Ruling(
        "tycho_bonus_space",
        lazy("The Bonus space he blocks"),
        lazy("The leftmost space may be taken already."),
        lazy("The lowest-numbered space that is free."),
    ),
    Ruling(
        "tycho_moon",
        lazy("Tycho and the Moon’s cost and objective"),
        lazy("He observes, and claims objectives, like a player."),
        lazy("He takes the Observation tile, so the cost rises, and claims the Moon objective for its 3 VP."),
    ),
)
_BY_ID = {ruling.id: ruling for ruling in RULINGS}


def decision(name: str, chosen: Rulings | None = None) -> str:
    ruling = _BY_ID[name]
    return str(ruling.choices[getattr(chosen, name)] if ruling.choices else ruling.decision)


def line(name: str, chosen: Rulings | None = None) -> Line:
    """Names a ruling that had a say. One with choices needs the table's."""
    text = _("Ruling on “{title}”: {decision}", title=_BY_ID[name].title, decision=decision(name, chosen))
    return Line(text, rule=name, kind="note")
