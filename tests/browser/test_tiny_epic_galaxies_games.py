"""Whole games on a phone. Every total is worked out from the rules, in the comments."""

from random import Random

from playwright.sync_api import expect

from referee.games.tiny_epic_galaxies import GAME
from referee.games.tiny_epic_galaxies.rules.planets import PLANETS
from referee.store.database import Store
from referee.tables.service import Tables
from referee.tables.table import Actor
from tests.support.screen import check_fit

KEY = GAME.key


def new_game(phone, *names, mode=""):
    phone.follow(f"/new/{KEY}{mode}").choose("Players", len(names) if names[1:] else "Solo")
    for seat, name in enumerate(names):
        phone.type(f"Player {seat + 1}", name)
    return phone


def seeded_solo(server, seed):
    """No request can choose a seed, so the game is put into the server's folder."""
    tables = Tables(Store(server.folder), [GAME])
    table = tables.start(GAME, {"players": ["Ada"], "rogue_plays": True}, Actor(host=True), seed=seed)
    tables.store.close()
    return table.id


def planets(phone, within, *points):
    for each in points:
        phone.tap(f"{each} VP", within)


def mission(phone, seat, name):
    phone.page.locator(f"#counts-mission-{seat} select").select_option(name)
    return phone.settle()


def test_a_whole_game_against_the_rogue_takes_at_most_three_taps_a_turn(host, server):
    table, deck = seeded_solo(server, 1), Random(1).sample(list(PLANETS), 40)
    host.follow(f"/t/{table}")
    turns = own_taps = 0
    while not (state := server.state(table))["final"]:
        assert host.taps < 200, "The game does not move on."
        asked = state["questions"][0]["steps"][0]["type"] if state["questions"] else ""
        check_fit(host, f"teg-solo-{host.taps:02}")
        if asked == "ask_rogue_planet":
            host.tap(deck.pop(), ".by-name")
        elif asked:
            host.press(host.page.locator(".loot button").first)
        else:
            # Ada takes the last planet that she knows in every third round. Those taps are her turn's.
            known = [at for at, slot in enumerate(state["row"]) if slot["planet"]]
            if turns % 3 == 2 and known:
                host.press(host.page.locator(".planets > a").nth(known[-1])).main("Colonize")
                own_taps += 2
            host.tap("Play all its dice")
            turns += 1
    host.sees("Rogue Galaxy wins").sees("21 VP" if state["ender"] else "empire track")
    print(f"{host.taps - own_taps} taps in {turns} Rogue turns")
    assert turns >= 6 and host.taps - own_taps <= 3 * turns


def test_another_mat_with_real_dice_die_by_die(host):
    new_game(host, "Ada").tap("Hades").tap("More options").tap("I roll its dice").main("Start").main("Play")
    host.press(host.page.locator("[name='mat.dice.0']"))
    for digit in "33333" + "0246":
        host.keys(digit, "next")
    host.keys("9", "done").enter("Energy and culture", 4).main("Done").tap("Planet 1")
    for planet in ("Jakks", "Gort", "Maia", "Mared"):
        host.tap(planet)

    # A reroll turns Energy into Move. Ada follows Diplomacy, and takes Jakks (1) from under its ship.
    host.main("The Rogue’s turn").tap("Energy", ".faces").sees("It gains 4 energy").tap("Force a reroll")
    host.sees("Pay 1 energy and 1 culture").tap("Move a Ship", ".faces").main("Use this die")
    host.tap("Diplomacy", ".faces").tap("Use it, then follow").tap("Jakks", ".planets").main("Colonize").main(
        "next die"
    )
    # Four ships at home fill its energy: level 2, which is 2 VP.
    host.tap("Energy", ".faces").tap("Play all its dice").shows("score", [1, 2]).sees("Level 2", "#dice")
    host.more("Undo the whole turn").sees("recorded meanwhile").main("Undo it").shows("score", [0, 0])

    # At level 2, Hades steals 2 energy. Ada has only one.
    host.tap("Rogue Galaxy").tap("Correct its ships").choose("Its ship at Gort", "Space 5").main("Save")
    host.tap("Rogue Galaxy").tap("Correct the level").enter("Empire level", 2).main("Save")
    host.tap("Play all its dice").tap("Colony", ".faces").tap("1 energy").sees("It steals 1 energy")
    host.tap("Economy", ".faces").sees("takes Gort").shows("score", [0, 9])
    expect(host.page.locator("#rogue-energy")).to_have_text("1")


def race(phone, seat, button):
    return phone.tap(button, f".racers > :nth-child({seat + 1})")


def test_three_players_race_to_21(host):
    new_game(host, "Ada", "Bo", "Cy").main("Start").main("Play")
    race(host, 1, "Upgrade").sees("Put a satellite")
    race(host, 2, "Colonize").enter("How many satellites", 1).tap("5 VP").sees("+1 at the end", "#with-2")
    host.tap("Exploit").tap("Cy").tap("Destroy").tap("Ada").sees("Gain 1 energy")
    for points in (7, 7, 5):
        race(host, 0, "Colonize").tap(f"{points} VP")
    host.shows("score", [21, 1, 5]).sees("This is the last round").main("Final score")

    # Ada's upgrade to level 2 (1) was never tapped. With a mission worth 2 she has 24.
    host.enter("Empire level", 2).tap("2 VP Met or tied").main("These are right")
    # Bo: level 6 (8), 7 + 5 + 2, one satellite and Industrialist (2): 25.
    planets(host.enter("Empire level", 6), ".tally", 3)
    planets(host.tap("Clear"), ".tally", 7, 5, 2)
    mission(host.enter("Satellites acquired", 1), 1, "industrialist").main("These are right")
    # Cy: level 1, 5 + Gort (7), and Hoarder (2), which needs his resources: 14.
    host.enter("Empire level", 1).tap("By name").tap("Gort").main("Done")
    mission(host, 2, "hoarder").main("These are right").main("Score the game")
    host.enter("How much energy", 3).enter("How much culture", 4).main("Score the game")
    host.sees("Bo wins").shows("total", [24, 25, 14])


def test_two_phones_that_record_the_same_planet_count_it_once(host, server, phones):
    game = server.new_game(KEY, ["Ada", "Bo"], record="little")
    guest = race(phones().join(game), 0, "Colonize")
    race(host.follow(f"/t/{game['id']}"), 0, "Colonize").tap("7 VP")
    guest.tap("7 VP").sees("Meanwhile another phone")
    assert [seat["score"] for seat in server.state(game["id"])["players"]] == [7, 0]


def test_two_players_who_record_every_turn(host):
    new_game(host, "Ada", "Bo").tap("More options").tap("Record every turn").main("Start").main("Play")
    host.tap("Planets").tap("Planet 1")
    for planet in ("Gort", "Nibiru", "Maia", "Jorg"):
        host.tap(planet)
    host.more("Upgrade at another price").enter("What did you pay", 1).main("Upgrade")
    host.sees("Ada: pay 1 energy or 1 culture").tap("Jorg").main("End turn")

    # Bo takes Jorg (3) with its satellite, swaps it for Gort (7), and spends the satellite.
    race(host, 1, "Colonize").tap("Jorg").sees("+1 at the end", "#with-1")
    host.tap("Planets").tap("Gort").tap("Swap").tap("Jorg", "#swapping").tap("Exploit").tap("Bo")
    host.shows("score", [1, 7]).tap("Planets").tap("Maia").tap("Replace it").sees("Replace Maia")
    host.tap("Super Weapon").tap("Enter its name").type("Name", "Ours").enter("Advances", 1).main("Save")
    host.tap("Ours").tap("Put a ship").tap("Ours").tap("Advance Economy").sees("Gain 1 energy").main(
        "End turn"
    )

    # Nibiru (7) and two planets entered by VP (7 each) bring Ada to 22. Bo still has a turn.
    race(host, 0, "Colonize").tap("Nibiru")
    for _ in range(2):
        race(host, 0, "Colonize").tap("Planet 3").tap("7", ".by-points")
    host.sees("Ada has reached 21 VP").main("End turn").sees("Bo has the last turn").main("End the last turn")
    host.tap("0 VP Missed").main("Next").tap("0 VP Missed").main("Score").shows("total", [22, 9])


def test_the_score_pad_by_category_keeps_taps_made_offline(host):
    new_game(host, "Ada", "Bo", mode="/pad").tap("Satellites & Super").main().tap("One category at a time")
    for seat in (0, 1):
        host.enter("Empire level", 1, f"#counts-empire-{seat}")
    planets(host.main("Next"), "#counts-planets-0", 7)
    host.context.set_offline(True)
    planets(host, "#counts-planets-1", 3, 3)
    host.context.set_offline(False)
    mission(host.sees("+6", "#counts-planets-1").main("Next"), 0, "elder").tap(
        "0 VP Missed", "#counts-mission-1"
    )
    host.tap("These numbers").tap("These numbers").main("Score the game").shows("total", [7, 6])


def test_confirming_all_values_changes_none(host, server):
    host.follow(f"/box/{KEY}/check").main("Confirm them all")
    box = server.call(f"/api/boxes/{KEY}")[1]
    for section in GAME.sections:
        assert box[section.name] == {key: section.plain(value) for key, value in section.unconfirmed.items()}


def test_five_long_names_can_be_told_apart(host, server):
    names = ["Alexandra", "Alexander", "Bartholomew Longname", "李雷", "<b>x"]
    table = server.new_game(KEY, names, expansion=True)["id"]
    check_fit(host.follow(f"/t/{table}"), "teg-names")
    assert len(set(host.page.locator(".racers bdi").all_inner_texts())) == 5
