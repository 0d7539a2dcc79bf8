"""Every ruling with its reason. Those with choices are the fields of `Rulings`."""

from referee.core.reference import Ruling

RULINGS = (
    Ruling(
        "weapon_ends_game",
        "Destroyed Super Weapons and the 21 VP",
        "The new total is announced at once, and only satellites are said not to count.",
        "A destroyed weapon’s 2 VP count towards the 21.",
    ),
    Ruling(
        "weapon_is_planet",
        "Is a destroyed Super Weapon a planet?",
        "It goes under the mat like a planet, but is never called one.",
        choices={"no": "Not for missions or ties", "yes": "It counts as a planet"},
    ),
    Ruling(
        "satellites_stack",
        "Several satellites on one planet",
        "Any uncolonized planet may be chosen, and no limit is given.",
        "A planet may carry several satellites, and its colonizer takes them all.",
    ),
    Ruling(
        "planet_removed",
        "Satellites on a planet that is removed",
        "Only colonizing is described. The app treats a planet swapped out of the row in the same way.",
        choices={"replacement": "They pass to its replacement", "lost": "They leave the game"},
    ),
    Ruling(
        "weapon_ships",
        "Other ships on a destroyed Super Weapon",
        "Its track works like a planet’s, where the others go home.",
        "They go home.",
    ),
    Ruling(
        "last_weapon",
        "After the sixth Super Weapon",
        "Destroyed weapons stay under the mats, so there is nothing to shuffle again.",
        "There is none, and nothing is left to exploit or destroy.",
    ),
)
