"""The system's Firefox and WebKitGTK, which Playwright cannot drive. Having none is an error."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.service import Service

from tests.support.servers import free_port

PATIENCE = 60


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"The tests need {names[0]}. See docs/contributor/architecture.md."
    return found


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return found


class Browser:
    """What the two drivers have in common. Clicks and keys are real ones."""

    def __init__(self, driver, go, click_at, downloads, confirm_download=lambda: None):
        self.driver, self.go, self.click_at = driver, go, click_at
        self.downloads, self.confirm_download = downloads, confirm_download

    def js(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def count(self, selector):
        return self.js(f"document.querySelectorAll({selector!r}).length")

    def find(self, selector):
        eventually(lambda: self.count(selector))
        return self.driver.find_element("css selector", selector)

    def text(self, selector):
        self.find(selector)
        return self.js(f"document.querySelector({selector!r}).textContent")

    def click(self, selector):
        """By its place on screen, since the drivers do not count a drawn shape as a thing to click."""
        self.find(selector)
        self.js(f"document.querySelector({selector!r}).scrollIntoView({{block: 'center'}})")
        self.js("document.getAnimations().forEach((animation) => animation.cancel())")
        box = self.js(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        self.click_at(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))

    def reload(self):
        self.driver.refresh()

    def download(self, selector):
        """The file that a click saves."""
        before = set(self.downloads.iterdir())

        def saved():
            self.confirm_download()
            new = set(self.downloads.iterdir()) - before
            whole = [
                path
                for path in new
                if path.suffix in (".json", ".html", ".farmwidgets") and path.stat().st_size
            ]
            return len(new) == 1 and whole

        self.click(selector)
        return eventually(saved)[0]


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    profile, downloads, port = folder / "profile", folder / "Downloads", free_port()
    profile.mkdir()
    downloads.mkdir()
    settings = {
        "marionette.port": port,
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
    }
    settings["ui.prefersReducedMotion"] = 1
    (profile / "user.js").write_text(
        "".join(f"user_pref({key!r}, {value!r});\n" for key, value in settings.items())
    )
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", str(profile)]
    with _running(*command, env=os.environ | {"HOME": str(folder)}):
        driver = Marionette(port=port, startup_timeout=PATIENCE)
        driver.start_session()
        driver.set_window_rect(width=1280, height=900)

        def click_at(x, y):
            mouse = driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
            mouse.pointer_move(x, y, duration=0).click().perform()

        yield Browser(driver, driver.navigate, click_at, downloads)
        driver.delete_session()


@contextmanager
def webkit(folder):
    """On a screen of its own, where xdotool accepts its Save dialog."""
    downloads = folder / "Downloads"
    downloads.mkdir()
    (folder / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    with ExitStack() as stack:
        screen = _running(
            program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", stdout=subprocess.PIPE
        )
        display = f":{int(stack.enter_context(screen).stdout.readline())}"
        own = {"DISPLAY": display, "HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
        env = os.environ | own | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = Service(program("WebKitWebDriver"), env=env)
        driver = stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))

        def confirm():
            keys = ["search", "--onlyvisible", "--name", "Save", "windowfocus", "key", "Return"]
            subprocess.run([program("xdotool"), *keys], env=env, capture_output=True)
            time.sleep(0.5)

        def click_at(x, y):
            actions = ActionBuilder(driver, duration=0)
            actions.pointer_action.move_to_location(x, y).click()
            actions.perform()

        driver.set_window_size(1280, 900)
        yield Browser(driver, driver.get, click_at, downloads, confirm)
