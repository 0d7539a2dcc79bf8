"""WebKit on Linux, driven through its WebDriver. It is Safari's engine, but no iPhone."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.server import missing

# A person's pace: a control that has just appeared ignores a tap.
PAUSE_SECONDS = 0.45


@contextmanager
def webkit():
    driver, browser = (
        shutil.which("WebKitWebDriver"),
        next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None),
    )
    if not (driver and browser and shutil.which("Xvfb")):
        missing("This needs WebKit: install webkit2gtk-driver and xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(browser)
            options.add_argument("--automation")
            env = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "no_proxy": "127.0.0.1,localhost",
            }
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=env)) as session:
                session.set_window_size(440, 800)
                yield WebKitPhone(session)
        finally:
            screen.terminate()


class WebKitPhone:
    def __init__(self, session):
        self.session = session

    def go(self, address):
        self.session.get(address)
        return self

    def until(self, condition):
        return WebDriverWait(self.session, 90, 0.05, [WebDriverException]).until(lambda _: condition())

    def has(self, selector):
        return bool(self.session.find_elements("css selector", selector))

    def text(self, selector="#page"):
        return self.session.find_element("css selector", selector).get_property("innerText")

    def sees(self, words, within="#page"):
        self.until(lambda: words in self.text(within))
        return self

    def tap(self, selector, words=""):
        def found():
            controls = self.session.find_elements("css selector", selector)
            return next((each for each in controls if words in each.get_property("textContent")), None)

        self.until(lambda: self.has("#keypad") and not self.has("#busy.htmx-request") and found())
        self.session.execute_script("arguments[0].scrollIntoView({block: 'center'})", found())
        time.sleep(PAUSE_SECONDS)
        found().click()
        return self

    def send(self, button):
        """Taps a form's button, and waits for the page that answers, whose forms have new ids."""
        drawn = self.until(
            lambda: self.session.find_element("css selector", "[name=_id]").get_property("value")
        )
        self.tap(button).until(lambda: not self.has(f"[value='{drawn}'], #busy.htmx-request"))
        return self
