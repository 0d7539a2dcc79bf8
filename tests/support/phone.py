"""A phone in Chromium, driven by the words on its buttons."""

import json
import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.support.server import NAME

PHONE = {"width": 390, "height": 844}
LAPTOP = {"width": 1366, "height": 800}
# The first has no window to draw, and halves the work of a test.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
ARGUMENTS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
]
# Reads the page's own scripts: nothing is on its way, and nothing waits to be sent. Says whether a
# button is guarded against a double tap.
SETTLED = """async () => {
  const busy = () => requests.size || ((unsentForm() || waitingTap) && !refused() && !outbox.value.length);
  for (let calm = 0; calm < 2; calm = busy() ? 0 : calm + 1) {
    await new Promise((go) => setTimeout(go, busy() ? 15 : 4));
  }
  return !!document.querySelector('[aria-disabled]');
}"""
FOLLOW = """(href) => {
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
  htmx.process(link);
  link.addEventListener('htmx:afterRequest', () => setTimeout(() => link.remove()));
  link.click();
}"""
UNGUARDED = """async (button) => {
  const guarded = () => button.isConnected && button.hasAttribute('aria-disabled');
  while (guarded()) await new Promise((go) => setTimeout(go, 50));
}"""
# A selector engine: one pass finds the best match, where Playwright's own would need a pass for each kind.
WORDS = r"""({
  queryAll(root, quoted) {
    const words = JSON.parse(quoted);
    const text = (each) => each.textContent.replace(/\s+/g, ' ').trim();
    const things = [...root.querySelectorAll('a, button, summary, label.chip, label.switch, label.tick')];
    const kinds = [
      (each) => text(each) === words,
      (each) => each.getAttribute('aria-label') === words,
      (each) => text(each).startsWith(words) && !/\w/.test(text(each).charAt(words.length)),
    ];
    const found = kinds.map((matches) => things.filter((each) => matches(each) && each.checkVisibility()));
    return found.find((some) => some.length) || [];
  },
})"""
expect.set_options(timeout=15_000)


def find_chromium():
    names = (os.environ.get("CHROMIUM"), *BROWSERS)
    return next((path for name in names if name and (path := shutil.which(name))), None)


def launch(playwright):
    playwright.selectors.register("words", WORDS)
    return playwright.chromium.launch(executable_path=find_chromium(), args=ARGUMENTS)


class Phone:
    """Counts its taps, and collects console errors. A refusal's own 4xx line is not one."""

    def __init__(self, browser, server, *, viewport=PHONE, **options):
        self.server, self.taps, self.errors, self.guarded = server, 0, [], False
        # Animations, painted without a graphics card, would take most of the suite's time.
        options = {"reduced_motion": "reduce"} | options
        self.context = browser.new_context(viewport=viewport, base_url=server.url, **options)
        self.context.set_default_timeout(15_000)
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._logged)

    def _logged(self, message):
        if message.type == "error" and not re.search(r"status of 4\d\d|net::ERR|^htmx:", message.text):
            self.errors.append(message.text)

    def go(self, path):
        self.page.goto(path)
        return self

    def follow(self, path):
        """As by a link of the app's, so the scripts that are loaded stay: axe is slow to start."""
        self.page.evaluate(FOLLOW, path)
        return self.settle()

    def as_host(self):
        return self.go(f"/host/{self.server.secret}")

    def join(self, game, seat=None):
        """`game` is the API's reply to starting one."""
        self.go(f"/j/{game['invitation']}")
        if self.page.url.endswith("/seat"):
            self.tap(seat or "One phone for everyone")
        return self

    @property
    def table(self):
        return re.search(r"/t/(\w+)", self.page.url)[1]

    def find(self, words, within="#page"):
        """The first visible thing to tap whose words are these, or begin with them."""
        return self.page.locator(f"{within} >> words={json.dumps(str(words), ensure_ascii=False)}").first

    def tap(self, words, within="#page"):
        return self.press(self.find(words, within))

    def main(self, words=""):
        """The main button, once it says `words`."""
        button = self.page.locator("#main > *")
        expect(button).to_contain_text(words)
        return self.press(button)

    def press(self, thing):
        if self.guarded:
            # The click would wait as well, but by trying again and again.
            thing.evaluate(UNGUARDED)
        thing.click()
        self.taps += 1
        return self.settle()

    def step(self, label, to, within="#page"):
        """Bring a stepper to a number by its buttons."""
        field = (
            self.page.locator(within).get_by_role("textbox", name=re.compile(rf"^{re.escape(label)}")).first
        )
        buttons = field.locator("..")
        while (gap := to - int(field.input_value())) != 0:
            tens = abs(gap) > 5 and buttons.locator("[data-step='10']").count()
            buttons.locator(f"[data-step='{(10 if tens else 1) * (1 if gap > 0 else -1)}']").click()
            self.taps += 1
        return self.settle()

    def choose(self, legend, option):
        group = self.page.get_by_role("group", name=legend).locator("visible=true").first
        return self.press(group.get_by_label(str(option), exact=True))

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).locator("visible=true").first.fill(text)
        return self

    def settle(self):
        self.guarded = self.page.evaluate(SETTLED)
        return self

    def sees(self, text, within="#page"):
        expect(self.page.locator(within)).to_contain_text(text, use_inner_text=True)
        return self

    def shows(self, kind, numbers):
        """`kind` is "score" on the board and "total" on the result page."""
        for seat, number in enumerate(numbers):
            expect(self.page.locator(f"#{kind}-{seat}")).to_have_text(str(number).replace("-", "−"))
        return self

    def shot(self, name, whole=False):
        """Saves a screenshot if SHOTS names a folder."""
        if folder := os.environ.get("SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", full_page=whole, animations="disabled")
        return self
