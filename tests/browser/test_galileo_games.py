"""Three whole Luna games. Every total is worked out from the rules, in the comments."""


def start(host, players, astronomers=(), subjects=(), tiles=(), side="A"):
    host.tap("New game").choose("Players", "Solo" if len(players) == 1 else len(players))
    for seat, name in enumerate(players):
        host.type(f"Player {seat + 1}", name)
    for seat, astronomer in enumerate(astronomers):
        host.page.get_by_label("Astronomer").nth(seat).select_option(astronomer)
    host.tap("We shuffle").main("Start the game")
    pick(host, *subjects)
    pick(host, *tiles)
    host.tap(f"Side {side}")


def pick(phone, *options):
    for option in options:
        phone.tap(option, ".picks")


def act(phone, *buttons):
    for button in buttons:
        phone.tap(button, "#tray")


def on_sheet(phone, action, *taps):
    phone.tap(action, "#tray")
    for each in taps:
        phone.tap(each, "main")


def observe_moon(phone, numeral):
    phone.tap("Moon", "#tray").press(phone.page.locator(f".moon a[href*='tile={numeral}']").first)
    phone.main(f"Observe tile {numeral}")


def persuade(phone, *figures):
    phone.tap("Persuade", "#tray")
    for figure in figures:
        phone.tap(f"Persuade the {figure}")


def build(phone, slot, *parts):
    phone.tap(f"Add: {slot}")
    for part in parts:
        phone.tap(part, ".palette")


def test_solo_from_an_empty_box(host):
    subjects = ("Comets", "Major Objects", "Inquisitors", "Upgrades")
    start(host, ["Ada"], subjects=subjects, tiles=("Upgrades", "Comets", "Major Objects"))
    pick(host, "Tile 6", "Tile 1", "Tile 2", "Tile 3", "Tile 4")
    host.tap("Lay out the board").sees("1 of").main("Play")

    def tycho_turns_over(tile):
        host.main("End turn").tap(tile, "#tray")

    # Round 1. He lands on 1A, which is entered, pays two of three dice, and takes an 8 and a Book step.
    act(host, "Comet", "Comet")
    on_sheet(host, "Major Object", "It brings an Inquisitor", 5)
    tycho_turns_over(1)
    build(host, "Top row: if", "Dice")
    build(host, "Top row: he does", "Major Object", "Book")
    build(host, "Bottom row: he does", "Die", "Die", "Spot comet")
    host.shot("game-face-entered", whole=True).main("Save 1A").tap(8, "#tray").shows("score", [5, 8])

    # Round 2. 6A's bottom row: two dice, a Lecture on Major Objects, an Inquisitor, 3 VP.
    act(host, "Upgrade")
    on_sheet(host, "Lecture", "Comets")
    tycho_turns_over(5)
    host.shows("score", [5, 11])

    # Round 3. The third card starts phase 2. On 6A he takes Books: 2 printed + 4 × 1 + 10. Ada has 1 × 2.
    act(host, "Take a card")
    pick(host, "Lectures", "Inquisitors", "Books")
    tycho_turns_over(6)
    host.sees("Moon tile VIII").tap(2, "#tray").shot("game-basic-points").tap(1, "#tray")
    host.sees("Bonus space 1").shows("score", [7, 27]).shot("game-tycho-moon")

    # Round 4. Ada's tile gives a comet and 2 VP, then 2 × 3 comets. Her cellar: −4 and −2 × 2.
    host.sees("Moon · 6")
    observe_moon(host, "IV")
    host.tap("Record tile IV")
    build(host, "Moon tile IV gives", "Comet", "VP", "VP")
    host.tap("Save it and apply it").main("Confirm").shows("score", [15, 27]).shot("game-moon-paid")
    persuade(host, "Grand Inquisitor on space 1")
    host.main("Done").main("End turn").sees("Tribunal token to −10").main("Yes: interrogate")
    host.tap(1, "#tray").sees("Put one of Tycho’s comets on the board")

    # Round 5. 2A is resolved by hand: two dice for a constellation of 3.
    on_sheet(host, "Major Object", 6)
    tycho_turns_over(1)
    host.tap("Just this turn, by hand").step("Dice he pays", 2)
    build(host, "This turn he does", "Constellation")
    host.main("Do this").tap(3, "#tray").shows("score", [21, 30])

    # Round 6. Phase 3 is declared. He upgrades tile 2: 4 VP, and two Persuades, so −1 takes him to −5.
    host.tap("The Dividing tile is showing")
    pick(host, "Constellations", "Achievements")
    host.sees("Moon phase 3: Constellations, Achievements and Inquisitor steps")
    tycho_turns_over("Upgrade")
    build(host, "Bottom row: he does", *["VP"] * 4, "Persuade", "Persuade")
    host.main("Save 2B").shows("score", [21, 34]).sees("Let the app draw for Tycho?")

    # Round 7 triggers the end. 6A's bottom row: a Lecture on Comets, the leftmost of four counts of 1.
    host.tap("The deck is empty")
    tycho_turns_over(4)
    host.sees("The last round").shows("score", [21, 37])

    # Round 8. 6A's top row persuades both to the end: +2 spaces takes him to −2, and he has 40.
    on_sheet(host, "Lecture", "Comets")
    tycho_turns_over(6)

    # Ada: 21 + 2 × 3 comets − 8 − 4 − 10. Tycho: 40 + 1 × 1 comet + 1 × 1 Major Object + 2 − 2.
    host.main("Confirm and score").sees("Tycho wins").shows("total", [5, 42]).shot("game-result", whole=True)
    box = host.server.call("/api/boxes/galileo")[1]
    assert box["faces"]["1A"]["rows"] == [
        {"if": {"dice": 2}, "do": [{"major_object": 1}, {"book": 1}]},
        {"do": [{"die": 2}, {"spot_comet": 1}]},
    ]
    assert (set(box["faces"]), box["moon_points"]) == ({"1A", "2B"}, {"VIII": 2})
    assert box["moon_rewards"] == {"IV": [{"comet": 1}, {"points": 2}]}


def test_three_phones_record_everything(host, phones):
    subjects = ("Major Objects", "Library", "Constellations", "Inquisitors")
    tiles = ("Inquisitor steps", "Comets", "Upgrades")
    start(host, ["Ada", "Bo", "Cy"], ["Galileo", "Bruno", "Kepler"], subjects, tiles, "B")
    code = host.tap("Table").page.locator("#code").inner_text()
    ada = host.tap("Change seat").tap("Ada")
    bo, cy = (
        phones().go("/join").type("The game’s code", code.lower()).main("Join").tap(name)
        for name in ("Bo", "Cy")
    )

    def end_turn(phone, name):
        phone.sees(f"{name}’s turn", "#main").main("End turn")

    def all_show(*scores):
        for phone in (ada, bo, cy):
            phone.shows("score", scores)

    # Round 1: three cards leave the deck.
    act(ada, *["Comet"] * 3)
    on_sheet(ada, "Major Object", 4)
    end_turn(ada, "Ada")
    act(bo, "Comet", "Comet")
    on_sheet(bo, "Major Object", "It brings an Inquisitor", 5)
    end_turn(bo, "Bo")
    act(cy, "Upgrade", "Upgrade", "Take a card")
    on_sheet(cy, "Constellation", 2)
    end_turn(cy, "Cy")
    all_show(4, 5, 2)

    # Round 2. Ada: 1 printed + 2 × 3 comets, and Bo 1 × 2. Then five comets: first 7, later 3.
    observe_moon(ada, "IV")
    ada.step("VP printed on tile IV", 1).main("Confirm")
    act(ada, "Comet", "Comet")
    end_turn(ada, "Ada")
    ada.main("Claim +7")
    bo.shows("score", [18, 7, 2])
    act(bo, *["Comet"] * 3)
    on_sheet(bo, "Major Object", 3)
    pick(bo, "Lectures", "Books", "Achievements")
    end_turn(bo, "Bo")
    bo.sees("after Ada").shot("game-contested").main("Claim +3")
    all_show(18, 13, 2)
    on_sheet(cy, "Lecture", "Constellations")
    on_sheet(cy, "Lecture", "Constellations")
    on_sheet(cy, "Write", 1)
    end_turn(cy, "Cy")

    # Round 3. Lectures pay Ada 0 and Cy 2 ÷ 2. One Grand Inquisitor takes 5B and carries the other to 6B.
    observe_moon(ada, "II")
    ada.main("Confirm")
    persuade(ada, *(f"Grand Inquisitor on space {space}" for space in (1, 2, 3)))
    ada.shot("game-bonus-space").tap("5One Inquisitor", "#tray")
    ada.tap("Persuade the Grand Inquisitor on space 1", "#tray").tap("61 VP for each", "#tray").tap(
        3, "#tray"
    )
    end_turn(ada, "Ada")
    ada.main("Yes: interrogate").sees("2 Moon observations").main("Claim +3")
    all_show(24, 13, 3)
    # Achievements pay Bo 4 × 1 and Ada 2 × 2. Bruno's cellar: −2 and −5 × 2, which stops on −10.
    observe_moon(bo, "VIII")
    bo.main("Confirm")
    persuade(bo, "Inquisitor on space 1", "Inquisitor on space 2")
    bo.main("Done").sees("gains a Quadrant")
    end_turn(bo, "Bo")
    bo.tap("Bo: Tribunal token to −10").sees("−5 × 2 (Grand)").shot("game-doubled").main("Yes: interrogate")
    all_show(28, 17, 3)
    act(cy, *["Take a card"] * 6)
    pick(cy, "Constellations", "Inquisitors")
    end_turn(cy, "Cy")

    # Round 4. Bo stands on the end, and −2 − 3 × 2 pushes him out: −2 VP. Cy draws the 15th card.
    on_sheet(ada, "Lecture", "Major Objects")
    on_sheet(ada, "Major Object", 6)
    end_turn(ada, "Ada")
    on_sheet(bo, "Lecture", "Inquisitors")
    bo.tap("Persuade the Grand Inquisitor on space 1")
    end_turn(bo, "Bo")
    bo.main("Yes: interrogate")
    all_show(34, 15, 3)
    act(cy, *["Take a card"] * 4)
    cy.main("Yes, it is empty")
    end_turn(cy, "Cy")

    # Round 5, the last.
    on_sheet(ada.sees("The last round"), "Points", "+2")
    end_turn(ada, "Ada")
    end_turn(bo, "Bo")
    on_sheet(cy, "Constellation", 4)
    end_turn(cy, "Cy")
    ada.main("I’m done")
    bo.main("I’m done")
    cy.main("Confirm and score")

    # Ada: 36 + 1 × 2 − 3. Bo: 15 + 1 × 2 − 4 − 6 − 10. Cy: 7 + 2 × 2 − 3.
    for phone in (ada, bo, cy):
        phone.sees("Ada wins").shows("total", [35, -3, 8])


def test_four_players_record_only_the_moon(host):
    names = ["Ada", "Bo", "Cy", "Di"]
    subjects = ("Comets", "Upgrades", "Library", "Inquisitors")
    start(host, names, subjects=subjects, tiles=("Comets", "Books", "Inquisitors"))
    host.main("Play")

    def moon(observer, numeral, counts, printed=0):
        host.tap(observer, ".seats")
        observe_moon(host, numeral)
        for name, count in zip(names, counts, strict=True):
            host.step(name, count, "#tray")
        host.step("VP printed", printed).main("Confirm")

    moon("Bo", "I", [2, 3, 1, 0], printed=2)
    host.shows("score", [2, 2 + 6, 1, 0]).tap("The Dividing tile is showing")
    pick(host, "Lectures", "Upgrades", "Constellations")
    moon("Di", "II", [3, 5, 2, 4])
    host.shows("score", [2 + 1, 8 + 2, 1 + 1, 4]).tap("The Dividing tile is showing")
    pick(host, "Major Objects", "Achievements")
    moon("Bo", "III", [1, 2, 3, 1])
    host.shows("score", [3 + 1, 10 + 4, 2 + 3, 4 + 1]).sees("Moon · 8")
    # Bo's two Major Objects and two Moons also make the objective of four.
    host.tap("Finish the game").sees("Bo seems to have “4 Major Objects”").tap("Already scored")
    host.sees("Bo seems to have “2 Moon observations”").tap("Already scored").tap("Ada", ".seats")

    def reputation(number):
        host.choose("Under the Tribunal token", number)

    # Ada: 44 + 3 × 4 comets + 1 + 2 = 59.
    host.step("Score on the track", 44).choose("Comets Scale", "×3").step("Comets", 4).step("On space 4", 1)
    reputation(2)
    # Bo: 64 + 3 × 1 Inquisitor − 8 + 0 = 59. The other Grand Inquisitor has left.
    host.main("Next: Bo").step("Score on the track", 64).choose("Inquisitors Scale", "×3")
    host.step("Grand, on space 1", 1)
    reputation(0)
    # Cy: 35 + 2 × 3 upgrades − 3 = 38. Di is Bruno: 45 + 1 × 2 Book spaces − 10 − 3 = 34.
    host.main("Next: Cy").step("Score on the track", 35).choose("Upgrades Scale", "×2").step("Upgrades", 3)
    host.main("Next: Di").step("Score on the track", 45).choose("Library Scale", "×1").step(
        "Leftmost Book", 2
    )
    host.main("Confirm and score").step("Ada: pips", 3).step("Bo: pips", 5).main("Break the tie")
    host.sees("Bo wins").shows("total", [59, 59, 38, 34])
