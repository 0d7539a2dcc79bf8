"""LUNA Capital on phones. Every total is worked out from the rules, in the comments."""

from itertools import product

from playwright.sync_api import expect

NAMES = ["Ada", "Bo", "Cy", "Dee"]
SPONSORS = ["Moon Paradise", "LUNA Taxis", "Astroburger", "Space Royal Cruise"]

KEYS = ["moon_paradise", "luna_taxis", "astroburger", "space_royal_cruise"]
# By round: a brush, and the sites tapped. Ada's first oxygen in round 3 stands on Moon Paradise.
TILES = {
    "Ada": {1: {"O₂": "0,0"}, 2: {"O₂": "1,0 2,0"}, 3: {"O₂": "-1,0"}},
    "Bo": {1: {"H₂": "0,0"}, 2: {"H₂": "1,0 2,0 3,1"}, 3: {"H₂": "3,0", "Water": "1,1"}},
    "Cy": {1: {"O₂": "0,0"}, 2: {}, 3: {"Set aside": "1,0"}},
    "Dee": {},
}


def lay(phone, column, row):
    if (column, row) == (0, 0) and not phone.page.locator(".luna-open").count():
        return phone.tap("Keep a grid")
    return phone.press(phone.page.locator(f""".luna-open[value='{{"column":{column},"row":{row}}}']"""))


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


def pick(phone, *spots):
    for spot in spots:
        phone.press(phone.page.locator(f"[data-pick='{spot}']"))


def claim(phone, slot, *names):
    for name in names:
        phone.tap(name, f"#concession-{slot}")
    return phone


def box(server):
    return server.call("/api/boxes/luna-capital")[1]["concessions"]


def test_an_evening_of_four_who_record_little(host):
    host.go("/new/luna-capital").choose("Players", 4)
    for seat, name in enumerate(NAMES):
        host.type(f"Player {seat + 1}", name)
    host.tap("More options").tap("The app deals").main("Start the game")
    for name, sponsor in zip(NAMES, SPONSORS, strict=True):
        host.page.get_by_role("combobox", name=name).select_option(label=sponsor)
        host.settle()
    host.main("Play").sees("Moves one placed tile", "#sponsor-1")
    host.main("Next round").sees("1 card and 2 tiles of phase A", "#round")
    host.tap("Correct").tap("Phase A, round 4").main("Back").sees("Check the Concessions", "#round")

    host.taps = 0
    host.tap("Bo").sees("discard one of its tiles").main("Use the tile").sees("has been used", "#sponsor-1")
    assert host.taps == 2
    host.tap("Cy").tap("I set a tile aside").main("Use the tile").sees("A tile is set aside", "#sponsor-2")
    host.tap("Cy").tap("Place the tile now").sees("has been used", "#sponsor-2")
    claim(host.main("End phase A").enter("Points", 6, "#concession-0"), 0, "Ada", "Dee").main("Next phase")

    called = {
        "hydrogen": (3, 1, 2, 5),  # 6, 1, 3, 15
        "oxygen": (4, 6, 1, 2),  # 10, 20, 1, 3
        "water": (2, 2, 5, 1),  # 3, 3, 15, 1
        "greenhouse": (3, 4, 3, 1),  # 6, 10, 6, 1
        "fruit_sets": (1, 2, 1, 1),  # 5, 12, 5, 5
        "hab_mods": (2, 1, 4, 3),  # 4, 2, 8, 6
        "complexes": (3, 1, 5, 2),  # 3, 1, 5, 2
        "sales_offices": (1, 2, 3, 1),  # 2, 4, 6, 2
        "meteorites": (2, 1, 3, 3),  # 0, 0, 10, 10
    }
    host.tap("Final score").taps = 0
    for category, counts in called.items():
        for seat, count in enumerate(counts):
            host.tap(count, f"#counts-{category}-{seat}")
        host.main("Next")
    # One tap for each number, and one for each category.
    assert host.taps == 9 * 5
    # A claim without its points waits for them.
    claim(host, 2, "Bo").sees("needs its points").enter("Points", 8, "#concession-2").main("Next")
    host.enter("Points for hand", -2, "#counts-other-3")
    for _name in NAMES:
        host.tap("All their blanks are 0")
    host.main("Score the game")
    host.sees("Bo wins").shows("total", [39 + 6, 53 + 8, 59, 45 + 6 - 2])


def test_every_turn_with_grids_and_every_sponsor_tile(host, server):
    table = server.new_game("luna-capital", NAMES, promo=True, sponsors=KEYS)["id"]
    host.go(f"/t/{table}")
    for round, name in product((1, 2, 3), NAMES):
        # Ada takes the first Delivery each time: the marker is on it only at the start.
        host.tap(f"Delivery {NAMES.index(name) + 1}")
        host.sees("Pay a card" if (round, name) == (1, "Ada") else "move the marker", "#step")
        if (round, name) in ((3, "Ada"), (3, "Bo"), (2, "Cy")):
            host.tap(SPONSORS[NAMES.index(name)], ".luna-turn")
            pick(host, {"Ada": "-1,0", "Bo": "0,1", "Cy": "1,1"}[name])
            if name == "Cy":
                pick_brush(host, "Hab/O₂")
            host.main("Use the tile").sees(f"{name} discards a tile", "#step")
        if (round, name) == (1, "Dee"):
            host.press(host.page.locator("#sponsor-3"))
            host.sees("translation error").choose("Which Delivery’s card", 3).main("Use the tile").sees(
                "Delivery 3’s card"
            )
        if (round, name) == (3, "Cy"):
            host.sees("Place the tile set aside")
        if round in TILES[name]:
            paint(lay(host, round - 1, 0), TILES[name][round])
        if (round, name) == (3, "Bo"):
            pick(host.tap("Move a tile"), "3,1", "4,0")
            host.main("Move a tile")
        host.main(f"{name}’s turn")
    # Oxygen 4 → 10. Bo's hydrogen, one of it moved onto the new card, 5 → 15, and water 1.
    # Oxygen 1, and its hab mod 2.
    host.shows("score", [10, 16, 3])

    host.more("End the phase").main("End phase A").sees("Phase A ends")
    claim(host, 0, "Ada", "Cy").enter("Points", 6, "#concession-0").type("Short-term 1", "Fresh air").main(
        "Next phase"
    )
    host.sees("Phase B, round 1").shows("score", [16, 16, 9])
    assert box(server) == {"Fresh air": 6}
    host.press(host.page.locator("#seat-0")).tap("Points").press(host.page.locator("[data-lights]").nth(1))
    expect(host.sees("The largest group has 4 tiles").page.locator(".luna-lit")).to_have_count(4)

    host.main("Done").more("How much to record").tap("Record only what is needed").main("Save")
    host.sees("has been used", "#sponsor-3").more("How much to record").tap("Record every turn")
    host.choose("Which phase", "C").choose("Which round", 2).main("Save").sees("Phase C, round 2")
    host.tap("The grid matches the table").shows("score", [16])
    host.more("End the phase").tap("Final score").sees("The grid counts 5", "#counts-hydrogen-1")


def test_a_grid_painted_with_quick_taps_and_a_refusal_corrected_on_the_spot(host):
    host.go("/new/luna-capital/pad").main().tap("Draw a grid")
    paint(lay(lay(host, 0, 0), 1, 0), {"Scaffold": "3,0", "Water": "3,0"})
    host.sees("Scaffolding takes only building tiles", "#refusal").tap("Correct it").tap("Water").main("Save")
    pick_brush(host, "Water")
    # All four are tapped before the first is answered, and the brush changes at once.
    host.page.evaluate("""async () => {
      const tap = (thing) => new Promise((go) => setTimeout(go, 0, thing.click()));
      for (const x of [0, 1, 2, 3]) await tap(document.getElementById(`site-${x},0`));
      await tap(document.querySelector('.chip .luna-oxygen'));
      await tap(document.getElementById('site-0,1'));
    }""")
    # Water 4 → 10, oxygen 1.
    host.shows("now", [11]).settle()
    host.press(site(host, "0,0")).sees("not empty", "#refusal").tap("OK").tap("Undo").shows("now", [10])
    host.main("Done").tap("Nobody claims any more").tap("All their blanks are 0").main(
        "Score the game"
    ).shows("total", [10]).sees("does not know the solo rival")


def test_the_grid_stays_under_a_quick_finger_and_follows_a_wide_row(host, server):
    table = server.new_game("luna-capital")["id"]
    server.do(table, "lay_card", player=0, column=0, row=0)
    place = site(host.go(f"/t/{table}").tap("Delivery 2"), "1,0").bounding_box()
    host.press(site(host, "0,0")).shows("score", [1])
    assert site(host, "1,0").bounding_box() == place
    host.hurry().press(site(host, "1,0")).shows("score", [3]).hurry(False)
    for column in range(1, 7):
        server.do(table, "lay_card", player=0, column=column, row=0)
    expect(site(host, "13,1")).to_be_in_viewport(ratio=1)


def test_counts_outlast_trying_the_grid(host):
    host.go("/new/luna-capital/pad").main().enter("Water", 4).enter("Fruit sets", 2).shows("now", [10 + 12])
    paint(lay(host.tap("Draw a grid"), 0, 0), {"H₂": "0,0"})
    host.shows("now", [1]).back().tap("Enter counts instead").shows("now", [10 + 12])
    host.tap("Count from the grid").shows("now", [1])


def test_clearing_a_picked_concessions_name_leaves_the_box_alone(host, server):
    server.call("/api/boxes/luna-capital", {"concessions": {"Orchard": 7}}, "PATCH")
    table = server.new_game("luna-capital", record="little")["id"]
    host.go(f"/t/{table}").tap("Concessions")
    host.page.get_by_label("From the box").first.select_option("Orchard")
    host.main("Save").sees("Orchard", "#concessions").sees("7", "#concessions")
    host.tap("Concessions").type("Short-term 1", "").enter("Points", 9, "#concession-0").main("Save")
    assert server.state(table)["concessions"][0] == {"name": "", "points": 9, "claimed_by": []}
    assert box(server) == {"Orchard": 7}


def test_each_phone_keeps_its_brush_and_then_counts_for_itself(server, phones):
    game = server.new_game("luna-capital", promo=True, sponsors=["astroburger", "luna_taxis"])
    ada, bo = phones().join(game, "Ada"), phones().join(game, "Bo")
    pick_brush(lay(bo.sees("LUNA Taxis", "#sponsor-1"), 0, 0), "Complex/Water")
    ada.tap("Delivery 2").press(ada.page.locator("#sponsor-0")).sees("no tile is left").main("Use the tile")
    bo.sees("no tile is left").press(site(bo, "0,0"))
    paint(bo, {"Water": "1,1"})
    # Water 1, and the complex 1.
    ada.sees("2", "#score-1").tap("End the phase").tap("Final score").enter("Oxygen", 3)
    ada.tap("Nobody claims any more").tap("All their blanks are 0").main("I’m done")
    bo.sees("Final score").tap("All their blanks are 0").main("Score the game")
    ada.shows("total", [6, 2])
