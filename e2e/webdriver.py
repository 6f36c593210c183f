"""Firefox and WebKit as a system installs them. Playwright drives only its own builds of those."""

import os
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.common import NoSuchDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.common.driver_finder import DriverFinder
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from e2e.browsers import system_firefox

KEYS = {
    "ArrowLeft": Keys.ARROW_LEFT,
    "ArrowRight": Keys.ARROW_RIGHT,
    "ArrowUp": Keys.ARROW_UP,
    "ArrowDown": Keys.ARROW_DOWN,
    "Enter": Keys.RETURN,
    "Escape": Keys.ESCAPE,
    "Space": Keys.SPACE,
}
NOTE_ERRORS = """
window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


def _firefox() -> tuple[webdriver.FirefoxService, webdriver.FirefoxOptions]:
    """Without a path to geckodriver, Selenium finds or downloads both that and Firefox."""
    os.environ |= {"SE_AVOID_STATS": "true", "SE_TIMEOUT": "120"}
    driver = shutil.which("geckodriver", path=Path(sys.executable).parent)
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if firefox := system_firefox():
        options.binary_location = firefox
        return webdriver.FirefoxService(driver or shutil.which("geckodriver")), options
    return webdriver.FirefoxService(), options


def fetch_firefox() -> None:
    """For `tasks.py`, so that nothing is downloaded once the tests have begun."""
    try:
        DriverFinder(*_firefox()).get_driver_path()
    except NoSuchDriverException as error:
        sys.exit(f"Selenium could not fetch Firefox or geckodriver: {error.__cause__}")


def start_firefox():
    service, options = _firefox()
    return webdriver.Firefox(options, service)


def start_webkit():
    """WebKitGTK has no headless mode, so this needs a display, such as xvfb-run gives."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, WebKitService(shutil.which("WebKitWebDriver")))


STARTERS = {"firefox": start_firefox, "webkit": start_webkit}


class WebDriverPlayer:
    """As much of `Player` as a game at the keyboard needs."""

    def __init__(self, driver, site):
        self.driver = driver
        self.site = site

    def open(self, address):
        self.leave()
        self.driver.get(self.site + address)
        return self._wait_until_ready()

    def reload(self):
        assert self.value("window.errors") == []
        self.driver.refresh()
        return self._wait_until_ready()

    def leave(self):
        assert not self.value("window.errors")
        self.driver.get("about:blank")

    def _wait_until_ready(self):
        self.until("document.documentElement.dataset.state !== 'loading'")
        failure = self.value("document.getElementById('failure-detail').textContent")
        assert self.value("document.documentElement.dataset.state") == "ready", failure
        self.driver.execute_script(NOTE_ERRORS)
        return self

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, condition):
        WebDriverWait(self.driver, 90, 0.05).until(lambda _: self.value(condition), condition)

    def sees(self, text):
        self.until(f"document.getElementById('app').textContent.includes({text!r})")

    def keys(self, *keys):
        if keys:
            self.until("!document.documentElement.dataset.guard")
            ActionChains(self.driver).send_keys(*[KEYS.get(key, key) for key in keys]).perform()

    def press(self, *names):
        for name in names:
            self.until("!document.documentElement.dataset.guard")
            named = f"[@aria-label={name!r} or normalize-space()={name!r}]"
            path = f"//button{named}[not(ancestor::*[@inert])]"
            WebDriverWait(self.driver, 30, 0.05).until(
                lambda driver, path=path: driver.find_element(By.XPATH, path), name
            ).click()

    @property
    def state(self):
        return self.value("window.gameState()")
