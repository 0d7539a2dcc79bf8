"""Every ruling with its reason. Those with choices are the fields of `Rulings`."""

from referee.core.language import lazy
from referee.core.reference import Ruling

RULINGS = (
    Ruling(
        "weapon_ends_game",
        lazy("Destroyed Super Weapons and the 21 VP"),
        lazy("The new total is announced at once, and only satellites are said not to count."),
        lazy("A destroyed weapon’s 2 VP count towards the 21."),
    ),
    Ruling(
        "weapon_is_planet",
        lazy("Is a destroyed Super Weapon a planet?"),
        lazy("It goes under the mat like a planet, but is never called one."),
        choices={"no": lazy("Not for missions or ties"), "yes": lazy("It counts as a planet")},
    ),
    Ruling(
        "satellites_stack",
        lazy("Several satellites on one planet"),
        lazy("Any uncolonized planet may be chosen, and no limit is given."),
        lazy("A planet may carry several satellites, and its colonizer takes them all."),
    ),
    Ruling(
        "planet_removed",
        lazy("Satellites on a planet that is removed"),
        lazy("Only colonizing is described. The app treats a planet swapped out of the row in the same way."),
        choices={"replacement": lazy("They pass to its replacement"), "lost": lazy("They leave the game")},
    ),
    Ruling(
        "weapon_ships",
        lazy("Other ships on a destroyed Super Weapon"),
        lazy("Its track works like a planet’s, where the others go home."),
        lazy("They go home."),
    ),
    Ruling(
        "last_weapon",
        lazy("After the sixth Super Weapon"),
        lazy("Destroyed weapons stay under the mats, so there is nothing to shuffle again."),
        lazy("There is none, and nothing is left to exploit or destroy."),
    ),
    Ruling(
        "rogue_colony",
        lazy("A Colony die that does nothing"),
        lazy("Its other dice can be unusable, but no such case is given for Colony."),
        lazy("It is always usable: you may follow it, and the harder option does not roll it again."),
    ),
    Ruling(
        "rogue_order",
        lazy("Several planets reached with one die"),
        lazy("One die advances several ships, and no order is given."),
        lazy("The Rogue colonizes them from the left."),
    ),
    Ruling(
        "rogue_steals",
        lazy("What the Rogue can steal"),
        lazy("Nothing is said of a player who has too little, or of a Rogue that is full."),
        lazy("It steals only what you have. You lose that even if it is full."),
    ),
    Ruling(
        "rogue_ship_home",
        lazy("The Rogue’s ship on a planet that is removed or swapped"),
        lazy("Only colonizing is described, where the ships go home."),
        lazy("It goes home."),
    ),
    Ruling(
        "rogue_satellites",
        lazy("Satellites on a planet that the Rogue colonizes"),
        lazy("No solo rule is known, and whoever colonizes a planet acquires them."),
        lazy("It acquires them, and never uses them. They do not count towards its 21 VP."),
    ),
    Ruling(
        "rogue_winning_die",
        lazy("A second planet reached with the Rogue’s winning die"),
        lazy("Planets are colonized one at a time, and 21 VP win at once."),
        lazy("It stays in the row, and does not score."),
    ),
)
