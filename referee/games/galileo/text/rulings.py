"""Every ruling with its reason. Those with choices are the fields of `Rulings`."""

from referee.core.reference import Ruling

RULINGS = (
    Ruling(
        "overshoot",
        "Reaching an end of the Reputation track",
        "The 2 VP are described for a token that already stands on an end.",
        choices={"stop": "It stops, and scores nothing", "score": "Spaces left over score the 2 VP"},
    ),
    Ruling(
        "dividing_tile",
        "When a Dividing tile starts a phase",
        "A tile on top of the deck can be seen, and nothing says to wait for the next draw.",
        choices={"uncovered": "As soon as it is uncovered", "drawn": "When the card below it is drawn"},
    ),
    Ruling(
        "moon_order",
        "The new Grand Inquisitor and the Scoring tile",
        "The payout is listed after the Moon tile’s reward, which counts, and before the Grand Inquisitor.",
        choices={"after": "It does not count yet", "before": "It counts already"},
    ),
    Ruling(
        "moon_is_major_object",
        "Is the Moon a Major Object?",
        "It is called one, but never enters a library, which is what the Subject and the Scoring tile count.",
        choices={"objectives": "For the two objectives only", "no": "For nothing"},
    ),
    Ruling(
        "basic_points",
        "Whose pieces pay the basic points",
        "The rulebook does not say whose pieces the other players count.",
        choices={"own": "Each counts their own", "observer": "All count the observer’s"},
    ),
    Ruling(
        "moon_achievement",
        "The Moon’s Achievement token",
        "It is an Achievement token like the others.",
        "It counts for the Achievements Scoring tile.",
    ),
    Ruling(
        "grand_left",
        "A Grand Inquisitor that has just left",
        "An interrogation follows any move to the right, and counts who is in the cellar then.",
        "The interrogation still takes place, without it.",
    ),
    Ruling(
        "bruno_grand",
        "Bruno and a Grand Inquisitor",
        "It enters the space before it leaves.",
        "Bruno also takes his own reward for the space it entered.",
    ),
    Ruling(
        "bruno_jump",
        "Bruno and Bonus space 5B",
        "His rewards are for entering a space, and the Inquisitor goes straight to the rightmost.",
        "He takes no Quadrant for the space that it jumps over.",
    ),
    Ruling(
        "moon_objective",
        "Claiming the Moon objective",
        "It has its own reward, and no Farewell is named.",
        "It is claimed in clean-up like the others, once, without a Farewell.",
    ),
    Ruling(
        "tycho_dice_limit",
        "How many dice Tycho can hold",
        "The limit of four is given for players, and none for him.",
        choices={"none": "Any number", "four": "Four, like a player"},
    ),
    Ruling(
        "tycho_library",
        "How far Tycho’s Book token can go",
        "He collects cards in a library, which would otherwise serve no purpose.",
        choices={"limited": "To the end of his library", "endless": "It never stops"},
    ),
    Ruling(
        "tycho_tie",
        "A tie with Tycho",
        "His dice have no values, and he never gains Quadrants.",
        "His pips and Quadrants both count 0.",
    ),
    Ruling(
        "tycho_all_upgraded",
        "An upgrade with no tile left to flip",
        "No other reward is given for it.",
        "Nothing flips.",
    ),
    Ruling(
        "tycho_reshuffle",
        "When his Movement tiles run out",
        "A game lasts longer than six turns.",
        "The six are shuffled into a new deck.",
    ),
    Ruling(
        "tycho_partial",
        "When a partial condition is checked",
        "He carries out a row from left to right.",
        "When he reaches it, after the effects to its left.",
    ),
    Ruling(
        "tycho_track_end",
        "Tycho at an end of the Reputation track",
        "He is interrogated like a player.",
        "He wins or loses the 2 VP too, and his score may fall below 0.",
    ),
    Ruling(
        "tycho_full_scale",
        "His Lecture when he is at the top",
        "The token cannot rise, and the Lecture would be lost.",
        "Scales where he is at the top are passed over.",
    ),
    Ruling(
        "tycho_persuade_tie",
        "Two equally good Persuades",
        "That move also saves him more at the end.",
        "He moves the Inquisitor further left.",
    ),
    Ruling(
        "tycho_card_tie",
        "Two equally good Major Objects",
        "His other ties go to the left.",
        "He takes the leftmost.",
    ),
    Ruling(
        "tycho_cannot",
        "An effect he cannot carry out",
        "Only a row’s condition decides whether he takes it.",
        "It is skipped, and the row goes on. With the deck empty, a card comes from the box.",
    ),
    Ruling(
        "tycho_bonus",
        "The bonus on a Movement tile",
        "The bonus is said to come first.",
        "He takes it before he moves.",
    ),
    Ruling(
        "tycho_moon_dice",
        "What the Moon costs him",
        "A row’s dice are his payment everywhere else.",
        "The two dice of the row’s condition, not two more.",
    ),
    Ruling(
        "tycho_moon_tie",
        "Two equally good Moon tiles",
        "No tie-break is given, and the numerals order the tiles.",
        "He takes the lowest numeral.",
    ),
    Ruling(
        "tycho_bonus_space",
        "The Bonus space he blocks",
        "The leftmost space may be taken already.",
        "The lowest-numbered space that is free.",
    ),
    Ruling(
        "tycho_moon",
        "Tycho and the Moon’s cost and objective",
        "He observes, and claims objectives, like a player.",
        "He takes the Observation tile, so the cost rises, and claims the Moon objective for its 3 VP.",
    ),
)
