"""`python -m tests.browser.screenshots` retakes the pictures in docs/images from the real table."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from cardlab import course
from tests.browser import scenes
from tests.browser.driver import LAPTOP, Lab, TableOnPage, launch_chromium, run_cell
from tests.learners import progress

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PICTURES = {
    "hearts-6": (scenes.SIX_PLAYERS, []),
    "hearts-10": (scenes.TEN_PLAYERS, []),
    "casino": (scenes.CROWDED_CASINO, ["three of hearts", "five of clubs"]),
    "score-sheet": (scenes.FINISHED_CASINO, ["Score sheet"]),
    "new-game": (scenes.ROYAL_PARTNERS, ["New game…", "More options"]),
    "replay": (scenes.REPLAY, ["Next trick"] * 5),
}


def take(lab, browser, name, theme):
    source, clicks = PICTURES[name]
    lab.write(f"{name}-{theme}.ipynb", source)
    page = browser.new_page(viewport=LAPTOP, color_scheme=theme)
    page.goto(lab.url(f"{name}-{theme}.ipynb"))
    run_cell(page)
    table = TableOnPage(page)
    table.click(*clicks)
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    table.root.screenshot(path=IMAGES / f"{name}-{theme}.png")
    page.close()


def take_first_screen(lab, browser):
    page = browser.new_page(viewport=LAPTOP)
    page.goto(lab.address)
    TableOnPage(page)
    page.wait_for_timeout(1000)
    page.locator(".jp-WindowedPanel-outer").screenshot(path=IMAGES / "first-screen-light.png")
    page.close()


def take_map(lab, browser):
    os.environ["CARDLAB_DIR"] = str(lab.folder)
    done = [each for lesson in course.load()[3:6] for each in lesson.task_ids]
    for exercise_id in done[:-2]:
        progress().note(exercise_id, solved=True, attempts=1)
    page = browser.new_page(viewport={**LAPTOP, "height": 1100})
    page.goto(lab.url("map.ipynb"))
    (the_map := page.locator(".cardlab-map")).wait_for()
    page.screenshot(path=IMAGES / "map-light.png", clip={**the_map.bounding_box(), "height": 720})


def take_projector(lab, browser):
    page = browser.new_page(viewport={"width": 1024, "height": 768})
    page.goto(lab.url("teacher.ipynb"))
    page.get_by_role("button", name="Project").first.click(timeout=60_000)
    for name in [*["Skip"] * 11, "Show of hands"]:
        page.get_by_role("button", name=name, exact=True).click()
        page.wait_for_timeout(600)
    for name, hands in {"You": 3, "Ana": 5, "Budi": 14, "Dewi": 2, "Nobody": 6}.items():
        page.get_by_label(f"Hands for {name}").fill(str(hands))
    page.wait_for_timeout(1000)
    page.screenshot(path=IMAGES / "projector-light.png")


if __name__ == "__main__":
    with TemporaryDirectory() as home, Lab(home) as lab, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        take_first_screen(lab, browser)
        take_map(lab, browser)
        take_projector(lab, browser)
        take(lab, browser, "hearts-6", "dark")
        take(lab, browser, "hearts-10", "light")
        take(lab, browser, "casino", "light")
        take(lab, browser, "score-sheet", "light")
        take(lab, browser, "new-game", "dark")
        take(lab, browser, "replay", "light")
