"""A person at the phone: they pause, mistype, double-tap, press Back, reload, lose the network and undo.

Their own account of what they meant is a twin of the table in another app, which gets each thing once,
plainly, through the API. They know no game: they tap what the screen offers.
"""

from collections import Counter
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from referee.web.forms import decode
from tests.support.formats import flat

# Of the controls in view, those that a selector names. Buttons are a table's own only if they send a command.
OFFERED = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const fields = each.form?.elements._fields?.value + each.value;
  const ours = !each.matches('button') || (fields.includes('"type"') && !/"(undo|redo)"/.test(fields));
  return ours && !each.disabled && each.checkVisibility() && !each.closest('.unseen');
})"""
SENDS = """(button) => String(new URLSearchParams(new FormData(button.form, button)))"""
FIELD = """(control) => {
  const input = control.matches('input') ? control : control.parentNode.querySelector('input');
  const held = input.type === 'radio' ? input.form.elements[input.name].value : input.value;
  const fixed = [...input.form.elements].filter((each) => each.type === 'hidden' && !each.disabled
    && !each.name.startsWith('~') && !input.form.elements.namedItem(`~${each.name}`));
  const pairs = fixed.map((each) => [each.name, each.value]);
  return [input.name, control.dataset.set || control.value, held, pairs];
}"""
AIM = """(control) => {
  control.scrollIntoView({ block: 'center', inline: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
# However busy this machine is, the page's clock has the second tap 200 ms after the first.
DOUBLE_TAP = """() => {
  const { now } = performance;
  let at = now() + 1000;
  window.hurried = true;
  performance.now = () => at;
  window.between = () => { at += 200; };
  window.afterwards = () => { performance.now = () => now() + 1500; window.hurried = false; };
}"""
BUTTONS = "#page form[method=post] button:not([type]), .dock button[form]"
STAYING = "main form[method=post] button:not([type])"
NUMBERS = "form[data-auto][method=post] input[data-low]"
CHIPS = "form[data-auto][method=post] :is([type=radio]:not(:checked), [data-set])"
AFTER = "after-change"
SHEETS = "main a[href*='/do/']"


class ClumsyPlayer:
    """`twin` is the API of the other app. `elsewhere(random, state)` gives a move for a second phone."""

    def __init__(self, phone, twin, random, elsewhere):
        self.phone, self.page, self.server, self.table = phone, phone.page, phone.server, phone.table
        self.twin, self.random, self.elsewhere, self.did, self.story = twin, random, elsewhere, Counter(), []
        export = self.server.call(f"/api/games/{self.table}/export")[1]
        self.game, self.copy = export["game"], twin.client.post("/api/games/import", json=export).json["id"]
        self.home = self.page.url

    def play(self, steps, only=()):
        habits = [self.type_a_number, self.tap_a_chip, self.tap_a_button, self.use_a_sheet] * 3
        habits += [self.go_offline, self.undo, self.reload, self.go_on, self.go_on]
        habits += [self.second_phone, self.share_a_sheet]
        while self.did.total() < steps:
            habit = self.random.choice(only or habits)
            if habit() is not False:
                self.did[habit.__name__] += 1
                self.story.append(habit.__name__)
                self.phone.settle()
                self.clear_up()
                self.check()
        return self

    def check(self):
        box, story = f"/api/boxes/{self.game}", self.story[-12:]
        kept, meant = flat(self.server.state(self.table)), flat(self.twin.state(self.copy))
        assert kept == meant, (
            {"kept": kept.items() - meant.items(), "meant": meant.items() - kept.items()},
            story,
        )
        assert self.server.call(box)[1] == self.twin.client.get(box).json, story

    # What they do.

    def type_a_number(self):
        if not (field := self.pick(NUMBERS)):
            return False
        name, _, held, fixed = field.evaluate(FIELD)
        signed = ("-2", "-3", "-14") if int(field.get_attribute("data-low")) < 0 else ()
        wanted = self.random.choice(
            [each for each in ("1", "2", "3", "7", "12", "27", *signed) if each != held]
        )
        keypad = self.random.random() < 0.7
        self.tap(field, twice=self.random.random() < 0.3)
        for key in [*self.random.choice(("⌫", "", "5⌫", "45⌫⌫", "−⌫" if signed else "")), *wanted]:
            self.key(key, keypad)
            if self.random.random() < 0.2:
                self.page.wait_for_timeout(350)
            if self.random.random() < 0.2:
                self.second_phone(wait=False)
        self.key("done", keypad)
        return self.means(decode(MultiDict([*map(tuple, fixed), (name, wanted)])))

    def tap_a_chip(self):
        if not (chip := self.pick(CHIPS)):
            return False
        name, wanted, held, fixed = chip.evaluate(FIELD)
        self.tap(chip, twice=self.random.random() < 0.3)
        return wanted != held and self.means(decode(MultiDict([*map(tuple, fixed), (name, wanted)])))

    def tap_a_button(self, **meant):
        if not (button := self.pick(BUTTONS)):
            return False
        command = self.command_of(button)
        self.tap(button, twice=self.random.random() < 0.5)
        # Told that another phone has changed this player meanwhile, they let it go.
        if self.page.query_selector("#refusal:has-text('Meanwhile')"):
            return True
        return self.means(command | {name: value for name, value in meant.items() if name in command})

    def use_a_sheet(self):
        if not (link := self.pick(SHEETS)):
            return False
        board = self.page.url
        self.tap(link, twice=self.random.random() < 0.4)
        # A sheet with a button for each player was opened for none of them.
        players = {self.command_of(each).get("player") for each in self.offered(BUTTONS)} - {None}
        if self.random.random() < 0.5:
            self.second_phone()
        if self.page.url != board and self.random.random() < 0.3:
            if chip := self.pick("main [type=radio]:not(:checked):not([data-auto] *)"):
                self.tap(chip)
            self.phone.back()
            assert self.page.url == board, "Back did not lead to the screen before."
        else:
            self.tap_a_button(**({"player": players.pop()} if len(players) == 1 else {}))
        if "/do/" in self.page.url:
            self.clear_up()
            self.phone.go(self.home)
        return True

    def share_a_sheet(self):
        """Another phone has the same sheet open, and is quicker. They both mean it once."""
        if not (link := self.pick(SHEETS)):
            return False
        self.tap(link)
        if (button := self.pick(BUTTONS)) and "/do/" in self.page.url:
            command = self.command_of(button)
            self.page.route(
                "**/t/**", hold_updates := lambda route: AFTER in route.request.headers or route.continue_()
            )
            self.phone.go(self.page.url)
            same = [each for each in self.offered(BUTTONS) if self.command_of(each) == command]
            self.server.call(
                f"/api/games/{self.table}/commands", {"id": f"other-{self.random.random()}", **command}
            )
            self.means(command)
            self.tap(same[0])
            self.page.unroute("**/t/**", hold_updates)
        return self.phone.go(self.home)

    def go_offline(self):
        """They tap again two seconds later, and mean it."""
        if not (self.pick(STAYING) or self.pick(CHIPS)):
            return False
        self.phone.context.set_offline(True)
        # A request that was already waiting may still bring this move.
        if self.second_phone(wait=False):
            self.page.wait_for_selector("#offline")
        button = self.pick(STAYING)
        for _ in range(2):
            if self.tap_a_chip() is False and button:
                command = self.command_of(button)
                self.tap(button)
                self.means(command)
        self.phone.context.set_offline(False)
        self.page.wait_for_selector("#offline", state="hidden")
        self.phone.settle()
        return self.reload()

    def undo(self):
        for kind in ("undo", "redo")[: self.random.randint(1, 2)]:
            if not (button := self.page.query_selector(f"form#{kind} button")):
                return kind == "redo"
            self.tap(button, twice=self.random.random() < 0.5)
            self.means({"type": kind, "version": self.twin.get(self.copy)["version"]})
        return True

    def reload(self):
        self.page.reload()
        return self.phone.settle()

    def go_on(self):
        """To the next screen of the score pad, or back to its first."""
        if link := self.page.query_selector("#main a[href*='?']"):
            return self.tap(link, twice=self.random.random() < 0.5)
        return self.page.url != self.home and self.phone.go(self.home)

    def second_phone(self, *, wait=True):
        command = self.elsewhere(self.random, self.twin.state(self.copy))
        shown = self.page.get_attribute("#live", "data-changes")
        body = {"id": f"other-{self.random.random()}", **command}
        status, _ = self.server.call(f"/api/games/{self.table}/commands", body)
        self.means(command)
        if wait and status == 200 and shown:
            self.page.wait_for_selector(f"#live:not([data-changes='{shown}'])", state="attached")
        else:
            self.page.wait_for_timeout(80)
        return shown if status == 200 else None

    # How they do it.

    def means(self, command):
        self.story.append(command)
        self.twin.send(self.copy, **command, id=f"meant-{len(self.story)}")

    def offered(self, selector):
        return [
            each.as_element()
            for each in self.page.evaluate_handle(OFFERED, selector).get_properties().values()
        ]

    def pick(self, selector):
        return self.random.choice(self.offered(selector) or [None])

    def command_of(self, button):
        return decode(MultiDict(parse_qsl(button.evaluate(SENDS), keep_blank_values=True)))

    def tap(self, control, *, twice=False):
        """By where it is, whatever lies there by the second tap."""
        place = control.evaluate(AIM)
        if twice:
            self.page.evaluate(DOUBLE_TAP)
            self.page.mouse.click(*place)
            if self.random.random() < 0.7:
                self.phone.settle()
            self.page.evaluate("between()")
        self.page.mouse.click(*place)
        self.phone.settle()
        if twice:
            self.page.evaluate("afterwards()")
        return True

    def key(self, key, keypad):
        if keypad:
            self.phone.keys(key.replace("-", "−"))
        else:
            self.page.keyboard.press({"⌫": "Backspace", "−": "-", "done": "Escape"}.get(key, key))

    def clear_up(self):
        """What was refused was refused of the twin too. They read it, and let it go."""
        # A link to a blank number opens the keypad, which covers the dock.
        if self.page.is_visible("#keypad"):
            self.phone.keys("done")
        while button := self.page.query_selector("[data-dismiss], [data-refused] button"):
            self.tap(button)
