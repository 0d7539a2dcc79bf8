"""Whole games on a phone. Every total is worked out from the rules, in the comments."""

from playwright.sync_api import expect

CARD = "section[data-game=tiny-epic-galaxies]"


def pick(phone, points, name):
    phone.choose("How many VP", points).tap(name, ".by-name >> visible=true")


def colonize(phone, planet, then=None):
    """`then` is the VP and name of the planet that is dealt in its place."""
    phone.tap("Colonize", "#tray").tap(planet, ".planet-row")
    if then:
        phone.press(phone.page.locator("#tray .unknown"))
        pick(phone, *then)


def upgrade(phone, satellite_to=None):
    phone.tap("Upgrade", "#tray")
    if satellite_to:
        phone.sees("which planet takes the satellite?").tap(satellite_to, "#tray")


def test_satellites_decide_a_three_player_game(host):
    host.tap("New game", CARD).choose("Players", 3)
    for seat, name in enumerate(("Ada", "Bo", "Cy")):
        host.type(f"Player {seat + 1}", name)
    host.main("Start the game").sees("Lay out 5 planets").main("Play").tap("Planet 1", "#tray")
    for planet in ((7, "Gort"), (7, "Nibiru"), (5, "Maia"), (3, "Jorg"), (2, "Helios")):
        pick(host, *planet)

    # Round 1. Level 2 is 1 VP and launches a satellite: two go to Maia, one to Jorg.
    host.sees("Upgrade for 2").sees("5 dice, 2 ships")
    for planet in ("Maia", "Maia", "Jorg"):
        upgrade(host, planet)
        host.main("End turn")
    host.shows("score", [1, 1, 1]).sees("2 satellites", "#tray")

    # Round 2. Ada takes Gort (7). Bo takes Maia (5) with both satellites. Cy takes Jorg (3) with one.
    colonize(host, "Gort", then=(7, "Gyore"))
    host.tap("Exploit").sees("One on the dice track cannot be used").tap("OK").main("End turn")
    colonize(host, "Maia", then=(5, "Walsfeo"))
    host.main("End turn")
    colonize(host, "Jorg", then=(7, "Piedes"))
    host.shows("score", [8, 6, 4]).shows("with", [8, 8, 5])

    # Cy spends that satellite on the weapon, and lands a ship on it.
    host.sees("−1 VP at the end", "#weapon").tap("Exploit").shows("with", [8, 8, 4])
    host.tap("Land a ship").shot("teg-game-exploited").main("End turn")

    # Round 3. Ada takes Nibiru (15) and flies along the weapon. Bo takes Gyore (13). Cy only passes.
    colonize(host, "Nibiru", then=(1, "Tifnod"))
    host.press(host.page.locator(".weapon-head")).type("Name", "Ours").type("Advances to destroy it", "2")
    host.main("Save this weapon").tap("Land a ship").tap("Economy +1").sees("space 1 of 2").main("End turn")
    colonize(host, "Gyore", then=(3, "Nagato"))
    host.main("End turn").main("End turn")

    # Round 4. Ada's second advance destroys it (17). Bo's level 4 is 3 VP (15), its satellite on Walsfeo.
    host.tap("Diplomacy +1").sees("+2, now 17 VP").sees("Ada gains 1 energy").sees("Cy’s ship goes home")
    host.sees("0 satellites on it · 5 of 6 left").shot("teg-game-destroyed").main("End turn")
    upgrade(host)
    upgrade(host, "Walsfeo")
    host.main("End turn")
    colonize(host, "Piedes", then=(1, "Jakks"))
    host.main("End turn").shows("score", [17, 15, 11])

    # Round 5. Nagato (3) and level 3 (+1) bring Ada to 21. Bo takes Walsfeo: 20, and 23 with satellites.
    colonize(host, "Nagato")
    upgrade(host)
    host.sees("Ada triggers the end").sees("Bo and Cy still have one").main("End turn")
    colonize(host, "Walsfeo")
    host.shows("score", [21, 20, 11]).shows("with", [21, 23, 11]).shot("teg-game-last-round")
    host.main("End turn").sees("Cy’s turn is the last").main("End the last turn")

    # Ada lacks the most energy. Bo is not at level 6. Cy's two planets are the fewest: 3 VP.
    host.choose("Secret Mission", "Charger").main("Next: Bo")
    host.choose("Secret Mission", "Industrialist").main("Next: Cy")
    host.choose("Secret Mission", "Hermit").shot("teg-game-missions").main("Confirm and score")
    expect(host.page.locator("#tray legend")).to_have_text(["Ada’s energy", "Bo’s energy", "Cy’s energy"])
    host.choose("Ada’s energy", 3).choose("Bo’s energy", 0).choose("Cy’s energy", 5).shot("teg-game-facts")
    host.main("Score the game").sees("Bo wins").shows("total", [21, 23, 14])


def test_the_score_pad_from_nothing(host):
    host.tap("Score pad", CARD).main("Open the score pad")
    # Level 5 is 5 VP; 7 + 7 for planets; 2 for a weapon: 21.
    host.choose("Empire level", 5).step("Worth 7 VP", 2).step("Super Weapons", 1)
    host.shows("now", [21, 0]).shot("teg-pad").main("Next")
    # Level 6 is 8 VP; Maia 5 and Helios 2 and Jorg 3; 1 satellite; Industrialist 2: also 21.
    host.choose("Empire level", 6).tap("Planets by name").tap("Maia").tap("Helios").tap("Jorg")
    host.shot("teg-pad-names").step("Satellites acquired", 1).choose("Secret Mission", "Industrialist")
    host.page.reload()
    host.shows("now", [21, 19]).main("Confirm and score").shows("total", [21, 21])
    host.sees("Player 2 wins").sees("Player 2 has 3 planets; Player 1 has 2 planets")


def test_what_happens_less_often(host, server):
    table = server.new_game("tiny-epic-galaxies", expansion=True)["id"]
    for slot, planet in enumerate(("Gort", "Maia", "Jorg")):
        server.do(table, "deal", slot=slot, planet=planet)
    host.go(f"/t/{table}").tap("Upgrade at another price").step("Price paid", 1).main("Upgrade")
    host.sees("Ada pays 1 for level 2").tap("Jorg", "#tray")

    # Bo follows, and takes Jorg (3) with its satellite; then he swaps it for Gort (7). Maia is removed.
    host.tap("Jorg", "#tray").choose("Who colonizes", "Bo").main("+3 VP and 1 satellite")
    host.tap("Gort", "#tray").tap("Swap").tap("Jorg", "#swapping").shows("with", [1, 8])
    host.tap("Maia", "#tray").tap("Remove").sees("Remove Maia")

    # The turn was really Bo's. Ada destroys the weapon with 7 energy already, so she gains none.
    host.tap("Bo", ".seats").tap("Exploit").sees("only in one’s own turn").main("Take the turn")
    host.tap("Destroy").choose("Energy now", 7).choose("Who destroys", "Ada").main("Destroy it")
    host.sees("Ada gains 0 energy").shows("with", [3, 7])

    # Bo is at level 2 after all (+1), and its satellite has come to Ada.
    host.tap("Correct").choose("Empire level", 2).main("Save").tap("1 satellite is not accounted for")
    host.step("Ada", 1).main("Save").shows("with", [4, 8])
    host.tap("Whose turn it is").choose("Whose turn", "Ada").main("Save").sees("Ada’s turn", "#main")
