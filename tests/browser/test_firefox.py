import shutil

from selenium import webdriver
from selenium.webdriver.common.by import By


def test_lookup_and_play_work_in_firefox(host):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as firefox:
        firefox.implicitly_wait(90)
        firefox.get(f"{host.url}guide/lookup/?game=corrupted&board=XO..O.x.X")
        position = firefox.find_element(By.CSS_SELECTOR, "[data-board]")
        assert position.get_attribute("data-result") == "first"
        firefox.get(f"{host.url}guide/play/?game=classic")
        firefox.find_element(By.CSS_SELECTOR, '[data-cell="1"]').click()
        assert firefox.find_element(By.CSS_SELECTOR, '[data-board="O...X...."]').is_displayed()
