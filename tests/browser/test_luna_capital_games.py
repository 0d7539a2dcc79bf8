"""LUNA Capital on phones. Every total is worked out from the rules, in the comments."""

from itertools import product

from playwright.sync_api import expect

NAMES = ["Ada", "Bo", "Cy", "Dee"]
SPONSORS = ["Moon Paradise", "LUNA Taxis", "Astroburger", "Space Royal Cruise"]

# Ada keeps her grid all game, laying three rows of four cards. By round: a brush, and the sites tapped.
#
#    O | O  O  O  O  W  W  W  W      The first oxygen stands on Moon Paradise.
#        h  p  a  l  M  M  W  W      h: a hab mod that shows oxygen
#        H  L  .  p  .  .  .  .      p, a, l: pear, apple, lemon
#        .  .  .  a  .  .  .  l      L: a landing pad
#        S  c  H  H  H  .            c: a residential complex that shows water
ADAS_TILES = {
    1: {"O₂": "0,0"},
    2: {"O₂": "1,0 2,0"},
    3: {"O₂": "-1,0 3,0"},
    4: {"Water": "4,0 5,0 6,0 7,0"},
    5: {"Hab/O₂": "0,1"},
    6: {"Pear": "1,1", "Apple": "2,1"},
    7: {"Lemon": "3,1", "Pear": "3,2", "Apple": "3,3"},
    8: {"Lemon": "7,3", "Meteor": "4,1 5,1 6,1"},
    9: {"Scaffold": "0,4", "Sales": "0,4"},
    10: {"Complex/Water": "1,4", "Demolish": "6,1"},
    11: {"Water": "6,1 7,1", "H₂": "2,4"},
    12: {"Face down": "6,4", "H₂": "3,4 4,4 0,2", "Pad": "1,2"},
}
# Bo and Cy give up their grids after three rounds, and Dee never keeps one.
TILES = {
    "Ada": ADAS_TILES,
    "Bo": {1: {"H₂": "0,0"}, 2: {"H₂": "1,0 3,1"}, 3: {"Water": "1,1 2,1"}},
    "Cy": {1: {"O₂": "0,0"}, 2: {}, 3: {"Set aside": "1,0"}},
    "Dee": {},
}


def lay(phone, column, row):
    phone.press(phone.page.locator(f""".luna-open[value='{{"column":{column},"row":{row}}}']"""))


def pick_brush(phone, brush):
    for word, within in zip(brush.split("/"), ("fieldset.luna-palette", ".luna-shows"), strict=False):
        phone.tap(word, within)


def site(phone, spot):
    return phone.page.locator(f"[id='site-{spot}']")


def paint(phone, tiles):
    for brush, spots in tiles.items():
        pick_brush(phone, brush)
        for spot in spots.split():
            phone.press(site(phone, spot))


def main(phone, words):
    """Winds the clock past the half second in which the main button ignores taps."""
    expect(phone.page.locator("#main")).to_contain_text(words)
    phone.page.clock.fast_forward(600)
    return phone.main(words)


def use_sponsor(phone, name):
    phone.tap(f"Use {SPONSORS[NAMES.index(name)]}")
    for spot in {"Ada": ["-1,0"], "Bo": ["0,1", "3,1", "2,0"], "Cy": ["1,1"], "Dee": []}[name]:
        phone.press(phone.page.locator(f"[data-pick='{spot}']"))
    if name == "Cy":
        pick_brush(phone, "Hab/O₂")
    if name == "Dee":
        phone.sees("translation error").choose("Take the card of Delivery", 3)
    main(phone, "Use it").sees(f"{name} discards a tile", "#latest")


def play_turn(phone, round, name):
    if round <= 3:
        # Ada takes the first Delivery each time: the marker is on it only at the start.
        phone.tap(f"Delivery {NAMES.index(name) + 1}")
        phone.sees("pays a card" if (round, name) == (1, "Ada") else "move the marker", "#latest")
    if (round, name) in ((3, "Ada"), (3, "Bo"), (2, "Cy"), (1, "Dee")):
        use_sponsor(phone, name)
    if (round, name) == (3, "Cy"):
        phone.sees("hab mod showing oxygen", "#reminder")
    if round in TILES[name]:
        lay(phone, (round - 1) % 4, (round - 1) // 4)
        paint(phone, TILES[name][round])
    main(phone, f"{name}’s turn")


def check_concessions(phone, phase):
    phone.sees(f"Phase {phase} ends")
    if phase == "A":
        phone.choose("Short-term Concession 1", "Ada").choose("Short-term Concession 1", "Cy")
        phone.step("Points", 6).type("Name", "Fresh air")
    else:
        phone.sees("“Fresh air” is closed")
    if phase == "C":
        phone.choose("Long-term Concession", "Bo").step("Points", 4)
    main(phone, "Confirm the claims")


def count(phone, **counts):
    for label, number in counts.items():
        phone.step(label.replace("_", " "), number)


def test_four_players_use_every_sponsor_tile(host):
    host.page.clock.install()
    host.go("/new/luna-capital").choose("Players", 4)
    for seat, name in enumerate(NAMES):
        host.type(f"Player {seat + 1}", name)
    main(host.tap("Special Sponsor tiles").tap("We deal"), "Start the game")
    for name, sponsor in zip(NAMES, SPONSORS, strict=True):
        host.choose(f"{name}’s Sponsor", sponsor)
    main(host, "Play")

    for round, name in product(range(1, 13), NAMES):
        play_turn(host, round, name)
        if name == "Dee" and round % 4 == 0:
            check_concessions(host, "ABC"[round // 4 - 1])

    # Hydrogen 3 → 6, oxygen 5 → 15, water 6 → 20, greenhouses 5 → 15, two sets 12, the hab mod 2 × 3,
    # the complex 6, a sales office 2, most meteorites 10, a Concession 6, and 3 for the landing pad: 101.
    host.tap("Hab mods")
    expect(host.page.locator(".luna-lit")).to_have_count(4)
    count(host, Landing_pads=3)
    # The taxi joined Bo's hydrogen: 3 → 6. Water 4 → 10, a sales office 2, a Concession 4: 22.
    main(host, "Next: Bo").tap("Counts")
    count(host, Water=4, Sales_offices=1)
    # Oxygen 3 → 6, the hab mod that was set aside 2 × 1, a Concession 6: 14.
    main(host, "Next: Cy").tap("Counts")
    count(host, Oxygen=3)
    # A greenhouse 1, one set 5, two meteorites tie with Ada's for the full 10, and −1 for the hand: 15.
    main(host, "Next: Dee")
    count(host, Greenhouses=1, Pears=1, Apples=1, Lemons=1, Meteorites=2, Cards_left=-1)
    main(host, "Confirm and score").sees("Ada wins").shows("total", [101, 22, 14, 15]).sees("unconfirmed")


def test_a_score_pad_painted_with_quick_taps_and_a_refusal_corrected_on_the_spot(host):
    host.page.clock.install()
    host.go("/new/luna-capital/pad").main().tap("The grid")
    lay(host, 0, 0)
    lay(host, 1, 0)
    paint(host, {"Scaffold": "3,0", "Water": "3,0"})
    host.sees("Scaffolding takes only building tiles", "#refusal").tap("Correct it").tap("Water")
    main(host, "Save the list")
    pick_brush(host, "Water")
    # All four are tapped before the first is answered, and the brush changes at once.
    host.page.evaluate("""() => {
      for (const x of [0, 1, 2, 3]) document.getElementById(`site-${x},0`).click();
      document.querySelector('.chip .luna-oxygen').click();
      document.getElementById('site-0,1').click();
    }""")
    # Water 4 → 10, oxygen 1.
    host.shows("score", [11]).settle()
    host.press(site(host, "0,0")).sees("not empty", "#refusal").tap("OK").tap("Undo").shows("score", [10])
    main(host, "Confirm and score").shows("total", [10]).sees("without the solo rival")


def test_each_phone_shows_its_own_sponsor_and_keeps_its_brush(server, phones):
    game = server.new_game("luna-capital", promo=True, sponsors=["astroburger", "luna_taxis"])
    ada, bo = phones().join(game, "Ada"), phones().join(game, "Bo")
    ada.sees("set aside one tile", "#sponsor")
    bo.sees("move one Project tile", "#sponsor")
    lay(bo, 0, 0)
    pick_brush(bo, "Complex/Water")
    ada.tap("Delivery 2").tap("Use Astroburger").sees("no effect").main("Use it")
    bo.sees("Nothing is left to set aside").press(site(bo, "0,0"))
    paint(bo, {"Water": "1,1"})
    # Water 1, and the complex 1.
    ada.shows("score", [0, 2])
