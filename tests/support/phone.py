"""A phone in Chromium, driven by the words on its buttons."""

import json
import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.support.server import NAME

PHONE = {"width": 390, "height": 664}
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
# Asks the page's own modules: nothing is on its way, and nothing waits to be sent.
SETTLED = """async () => {
  const script = document.querySelector('script[type=module]').src.replace('pocket/start', 'main');
  const app = await import(script);
  const closing = () => !document.getElementById('keypad').hidden && !document.activeElement.dataset.low;
  const busy = () => (app.isBusy() && !app.isOffline()) || app.isGoingBack() || closing();
  const deadline = Date.now() + 45_000;
  for (let calm = 0; calm < 2; calm = busy() ? 0 : calm + 1) {
    if (Date.now() > deadline) throw new Error('The page does not settle.');
    await new Promise((go) => setTimeout(go, busy() ? 10 : 4));
  }
  await app.loading;
}"""
FOLLOW = """(href) => {
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
  htmx.process(link);
  link.click();
  link.remove();
}"""
# A person takes a second between taps. The page's clock jumps instead, so that tests need not wait.
UNHURRIED = """{
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  addEventListener('pointerdown', () => { if (!window.hurried) skipped += 1000; }, true);
}"""
# Layout and taps are the same on a page that is transparent, and no pixel has to be worked out.
UNPAINTED = """{
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync('html { opacity: 0 }');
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
# Passes a control on once a finger could reach it. Playwright's own check waits for frames to be drawn.
IN_REACH = """({
  queryAll(control) {
    const uncovered = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const under = document.elementFromPoint(x + width / 2, y + height / 2);
      return control.contains(under) || under?.closest('label')?.control === control;
    };
    if (!uncovered()) control.scrollIntoView({ block: 'center', inline: 'center' });
    return uncovered() && !(control.control || control).matches(':disabled') ? [control] : [];
  },
})"""
expect.set_options(timeout=15_000)


def find_chromium():
    names = (os.environ.get("CHROMIUM"), *BROWSERS)
    return next((path for name in names if name and (path := shutil.which(name))), None)


def launch(playwright):
    playwright.selectors.register("words", WORDS)
    playwright.selectors.register("in_reach", IN_REACH)
    return playwright.chromium.launch(executable_path=find_chromium(), args=ARGUMENTS)


class Phone:
    """Counts its taps, and collects console errors. A refusal's own 4xx line is not one."""

    def __init__(self, browser, server, *, viewport=PHONE, painted=True, **options):
        self.server, self.taps, self.errors = server, 0, []
        # Animations, painted without a graphics card, would take most of the suite's time.
        options = {"reduced_motion": "reduce", "color_scheme": os.environ.get("THEME", "light")} | options
        self.context = browser.new_context(viewport=viewport, base_url=server.url, **options)
        self.context.set_default_timeout(15_000)
        self.context.add_init_script(UNHURRIED if painted else UNHURRIED + UNPAINTED)
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._logged)

    def _logged(self, message):
        if message.type == "error" and not re.search(r"status of 4\d\d|net::ERR", message.text):
            self.errors.append(message.text)

    def go(self, path):
        self.page.goto(path)
        return self.settle()

    def back(self):
        """The phone's own Back."""
        self.page.evaluate("() => new Promise((go) => { onpopstate = go; history.back(); })")
        return self.settle()

    def hurry(self, hurried=True):
        """From now on its taps come as fast as the test makes them, and the app may ignore some."""
        self.page.evaluate("(hurried) => { window.hurried = hurried; }", hurried)
        return self

    def follow(self, path):
        """As by a link of the app's, so the scripts that are loaded stay: axe is slow to start."""
        if self.page.url == "about:blank":
            return self.go(path)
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

    def more(self, words):
        """An entry of the table's menu."""
        self.tap("More", ".top")
        for page in ("This game", "This phone"):
            if self.find(words).count():
                break
            self.tap(page)
            if not self.find(words).count():
                self.back()
        return self.tap(words)

    def main(self, words=""):
        """The main button, once it says `words`."""
        button = self.page.locator("#main > *")
        expect(button).to_contain_text(words)
        return self.press(button)

    def press(self, thing):
        thing.locator("in_reach=").click(force=True)
        self.taps += 1
        return self.settle()

    def enter(self, label, number, within="#page"):
        """A number, by its chip if it has one, and else on the keypad."""
        area, name = self.page.locator(within), re.compile(rf"^{re.escape(label)}")
        shown, groups = str(number).replace("-", "−"), area.get_by_role("group", name=name)
        chip = groups.get_by_role("radio", name=shown, exact=True).or_(
            groups.locator(f"[data-set='{number}']")
        )
        field = area.get_by_role("textbox", name=name)
        expect(chip.or_(field).first).to_be_attached()
        if chip.count():
            return self.press(chip.first)
        if not field.first.evaluate("(input) => input === document.activeElement"):
            self.press(field.first)
        return self.keys(*shown.lstrip("−"), *shown[: number < 0], "done")

    def keys(self, *keys):
        """Of the keypad: digits, −, ⌫, "next" and "done"."""
        for key in keys:
            self.press(self.page.locator(f"#keypad [data-key='{key}']"))
        return self

    def choose(self, legend, option):
        group = self.page.get_by_role("group", name=legend).locator("visible=true").first
        return self.press(group.get_by_label(str(option), exact=True))

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).locator("visible=true").first.fill(text)
        self.page.evaluate("document.activeElement.blur()")
        return self.settle()

    def settle(self):
        self.page.evaluate(SETTLED)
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
