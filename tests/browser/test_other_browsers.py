"""The main journeys in Firefox and in WebKit, Safari's engine, which only Selenium can drive."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.reader import Host

PATIENCE_SECONDS = 120


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


@contextmanager
def webkit():
    driver = shutil.which("WebKitWebDriver")
    assert driver, "WebKitGTK's driver is missing: run scripts/install-browsers."
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


@contextmanager
def virtual_display():
    """WebKitGTK has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def find(browser, selector, text=""):
    """Waits for an element that holds `text`."""

    def found(browser):
        elements = browser.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in elements if text in each.get_property("textContent")), None)

    ignored = [StaleElementReferenceException]
    return WebDriverWait(browser, PATIENCE_SECONDS, 0.1, ignored).until(found, selector)


def shows(browser, board):
    return find(browser, f'.oxo-view:not([aria-busy]) [data-board="{board}"]')


@pytest.mark.slow
@pytest.mark.parametrize("start", [firefox, webkit])
def test_the_guide_works_online_and_then_offline(site, start):
    with start() as browser:
        with Host({"guide": site}) as host:
            guide = f"{host.url}guide/"
            browser.get(f"{guide}play/?game=classic")
            shows(browser, ".........")
            find(browser, '[data-cell="1"]').click()
            assert shows(browser, "O...X....").is_displayed()
            find(browser, "#oxo-offline", "Ready for offline use")

        browser.get(f"{guide}play/")
        assert shows(browser, "O...X....").is_displayed()

        browser.get(f"{guide}lookup/?game=corrupted&board=XO..O.x.X")
        assert shows(browser, "XO..O.x.X").get_attribute("data-result") == "first"
        field = find(browser, 'form.oxo-lookup [name="board"]')
        field.clear()
        field.send_keys("O...X...O", Keys.ENTER)
        shows(browser, "O...X...O")
        browser.back()
        shows(browser, "XO..O.x.X")

        browser.get(f"{guide}puzzles/?game=classic&kind=win&board=OO.XX....")
        shows(browser, "OO.XX....")
        find(browser, '[data-cell="3"]').click()
        shows(browser, "OOOXX....")

        browser.get(f"{guide}lab/?game=classic&rows=2")
        shows(browser, "......")
