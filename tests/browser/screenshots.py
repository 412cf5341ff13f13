"""`python -m tests.browser.screenshots` retakes the pictures in docs/images from the real table."""

import io
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from cardlab import course
from tests.browser import scenes
from tests.browser.driver import LAPTOP, Lab, TableOnPage, launch_chromium, run_cell
from tests.learners import progress
from tests.live.hosting import LiveHost

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PICTURES = {
    "hearts-6": (scenes.SIX_PLAYERS, []),
    "hearts-10": (scenes.TEN_PLAYERS, []),
    "casino": (scenes.CROWDED_CASINO, ["three of hearts", "five of clubs"]),
    "score-sheet": (scenes.FINISHED_CASINO, ["Score sheet"]),
    "new-game": (scenes.ROYAL_PARTNERS, ["New game…", "More options"]),
    "replay": (scenes.REPLAY, [*["Next trick"] * 5, "All moves"]),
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


def take_live(browser, home):
    with LiveHost(home, "plan-hearts") as host:
        projector = browser.new_page(viewport={"width": 1024, "height": 640})
        projector.goto(host.teachers_address)
        phones = [browser.new_page(viewport={"width": 360, "height": 640}) for _each in range(6)]
        for phone, name in zip(
            phones, ("Ayu", "Dimas", "Putri", "Rizky", "Sari", "Wayan"), strict=True
        ):
            phone.goto(host.class_address)
            phone.locator("input").press_sequentially(f"{name}\n")
            phone.get_by_text("You are in").wait_for()
        projector.locator("[data-id=slider]").fill("12")
        projector.locator("[data-id=slider]").blur()
        for phone, choice in zip(phones, (2, 2, 2, 1, 2, 0), strict=True):
            phone.locator("[data-id^=answer]").nth(choice).click()
        projector.get_by_text("6 of 6").wait_for()
        projector.keyboard.press("PageDown")
        projector.locator(".cardlab-poll").wait_for()
        left = Image.open(io.BytesIO(projector.screenshot()))
        projector.locator("[data-id=tables]").click()
        for card in 0, 4, 12:
            phones[0].locator(".cardlab-card[data-id^=hand]").nth(card).click()
        phones[0].wait_for_timeout(1000)
        both = Image.new("RGB", (1024 + 24 + 360, 640), "#ccc")
        both.paste(left)
        both.paste(Image.open(io.BytesIO(phones[0].screenshot())), (1024 + 24, 0))
        both.quantize(255).save(IMAGES / "live.png")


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
        take_live(browser, Path(home) / "live")
        take(lab, browser, "hearts-6", "dark")
        take(lab, browser, "hearts-10", "light")
        take(lab, browser, "casino", "light")
        take(lab, browser, "score-sheet", "light")
        take(lab, browser, "new-game", "dark")
        take(lab, browser, "replay", "light")
