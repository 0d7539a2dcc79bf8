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
            host.main("The Rogue’s turn")
            turns += 1
    host.sees("Rogue Galaxy wins").sees("21 VP" if state["ender"] else "empire track")
    print(f"{host.taps - own_taps} taps in {turns} Rogue turns")
    assert turns >= 6 and host.taps - own_taps <= 3 * turns


def test_another_mat_with_real_dice_die_by_die(host):
    new_game(host, "Ada").tap("Hades").tap("I roll its dice").main("Start").main("Play")
    host.press(host.page.locator("[name='mat.dice.0']"))
    for digit in "33333" + "0246":
        host.keys(digit, "next")
    host.keys("9", "done").enter("Energy and culture", 4).main("Done").tap("Planet 1")
    for planet in ("Jakks", "Gort", "Maia", "Mared"):
        host.tap(planet)

    # A reroll turns Energy into Move. Ada follows Diplomacy, and takes Jakks (1) from under its ship.
    host.tap("Die by die").tap("Energy", ".faces").sees("It gains 4 energy").tap("Reroll")
    host.sees("Pay 1 energy and 1 culture").tap("Move a Ship", ".faces").main("Carry it out")
    host.tap("Diplomacy", ".faces").tap("Follow").tap("Jakks", ".planets").main("Colonize").main("Next die")
    # Four ships at home fill its energy: level 2, which is 2 VP.
    host.tap("Energy", ".faces").tap("Play it out").shows("score", [1, 2]).sees("Level 2", "#dice")
    host.more("Undo the whole turn").sees("recorded meanwhile").main("Undo it").shows("score", [0, 0])

    # At level 2, Hades steals 2 energy. Ada has only one.
    host.tap("Rogue Galaxy").enter("Culture", 3).choose("Its ship at Gort", 5).main("Save")
    host.tap("Rogue Galaxy").tap("Its level").enter("Empire level", 2).main("Save")
    host.main("The Rogue’s turn").tap("Colony", ".faces").tap("1 energy").sees("It steals 1 energy")
    host.tap("Economy", ".faces").sees("colonizes Gort").shows("score", [0, 9])
    expect(host.page.locator("#rogue-energy")).to_have_text("1")


def test_five_players_who_record_little(host):
    new_game(host, "Ada", "Bo", "Cy", "Di", "Ed").main("Start").sees("Lay out 6 planets").main("Play")
    for name in ("Bo", "Bo", "Bo", "Cy"):
        host.tap(f"{name} acquires a satellite", ".holdings")
    host.tap("Exploit").tap("Cy").tap("Destroy").choose("Who destroys", "Ada").main("Destroy")
    host.sees("Ada gains 1 energy").shows("with", ["+2", "+3", "–", "–", "–"]).shows("towards", ["+2", "–"])

    # Ada: level 5 (5), planets 7 + 7 and the weapon (2) make 21.
    host.tap("Ada", ".holdings").sees("?", "#totals").enter("Empire level", 5)
    planets(host, ".tally", 7, 7)
    host.sees("21", "#totals").main("Save").sees("Ada has 21 VP towards 21").sees("Play goes on")
    host.main("Final score")
    # Bo: level 6 (8), 5 + 5 + 2, three satellites, Industrialist (2): 25. Ada's Elder adds 2.
    for seat, level in ((1, 6), (2, 4), (3, 3), (4, 2)):
        host.enter("Empire level", level, f"#counts-empire-{seat}")
    host.main("Next")
    planets(host, "#counts-planets-1", 5, 7)
    planets(host.tap("Clear", "#counts-planets-1"), "#counts-planets-1", 5, 5, 2)
    # Cy: level 4 (3), one planet of each track (7 + 5) and so the Equalizer (3): 18.
    host.tap("Names", "#counts-planets-2").tap("Gort").tap("Maia").main("Done").sees(
        "+12", "#counts-planets-2"
    )
    host.main("Next").main("Next").main("Next")
    for seat, name in enumerate(("elder", "industrialist", "equalizer", "elder")):
        mission(host, seat, name)
    mission(host.sees("Two players hold Elder"), 3, "hoarder").main("Score the game")
    host.enter("Di · Energy", 3).enter("Di · Culture", 4).main("Score the game")
    host.sees("Bo wins").shows("total", [23, 25, 18, 4, 1])


def test_two_players_who_record_every_turn(host):
    new_game(host, "Ada", "Bo").tap("Record every turn").main("Start").main("Play").tap("Planet 1")
    for planet in ("Gort", "Nibiru", "Maia", "Jorg"):
        host.tap(planet)
    host.more("Upgrade at another price").enter("Price paid", 1).main("Upgrade")
    host.sees("Ada pays 1 for level 2").tap("Jorg").main("End turn")

    # Bo takes Jorg (3) with its satellite, swaps it for Gort (7), and spends the satellite.
    host.tap("Colonize", ".actions").tap("Jorg").shows("with", ["1 in all", "4 in all"])
    host.tap("Gort", ".planets").tap("Swap").tap("Jorg", "#swapping").tap("Exploit").shows("score", [1, 7])
    host.tap("Maia", ".planets").tap("Remove").sees("Replace Maia")
    host.tap("Super Weapon").tap("Which one").type("Name", "Ours").enter("Advances", 1).main("Save")
    host.tap("Ours").tap("Land a ship").tap("Ours").tap("Economy +1").sees("Bo gains 1 energy").main(
        "End turn"
    )

    # Nibiru (7) and two planets entered by VP (7 each) bring Ada to 22. Bo still has a turn.
    host.tap("Nibiru", ".planets").main("Colonize")
    for _ in range(2):
        host.tap("Colonize", ".actions").tap("Planet 3").tap("7", ".by-points")
    host.sees("Ada triggers the end").main("End turn").sees("Bo has the last turn").main("End the last turn")
    host.tap("One player at a time").shows("now", [22, 9]).main("Next").main("Score").shows("total", [22, 9])


def test_a_switch_to_every_turn_shows_no_score_that_was_not_counted(host, server):
    host.follow(f"/t/{server.new_game(KEY, record='little')['id']}")
    host.more("What is recorded").choose("Whose turn", "Bo").main("Record every turn")
    expect(host.page.locator(".seats b")).to_have_count(0)
    host.tap("Bo", ".seats").enter("Empire level", 3).main("Save")
    expect(host.page.locator(".seats b")).to_have_text(["2"])


def test_the_score_pad_at_7_to_6_asks_nobody_who_reached_21(host):
    new_game(host, "Ada", "Bo", mode="/pad").tap("Satellites & Super").main().main("Next")
    planets(host, "#counts-planets-0", 7)
    host.context.set_offline(True)
    planets(host, "#counts-planets-1", 3, 3)
    host.context.set_offline(False)
    host.sees("+6", "#counts-planets-1").main("Next")
    mission(host, 0, "elder").main("Score the game").sees("Ada wins").shows("total", [7, 6])


def test_confirming_all_values_changes_none(host, server):
    host.follow(f"/box/{KEY}/check").main("Confirm them all")
    box = server.call(f"/api/boxes/{KEY}")[1]
    for section in GAME.sections:
        assert box[section.name] == {key: section.plain(value) for key, value in section.unconfirmed.items()}


def test_five_long_names_can_be_told_apart(host, server):
    names = ["Alexandra", "Alexander", "Bartholomew Longname", "李雷", "<b>x"]
    for record, shown in (("all", ".seats bdi"), ("little", ".holdings bdi")):
        table = server.new_game(KEY, names, expansion=True, record=record)["id"]
        check_fit(host.follow(f"/t/{table}"), f"teg-names-{record}")
        assert len(set(host.page.locator(shown).all_inner_texts())) == 5
