"""`python -m tests.browser.animation` records the README's cancellation from the real table."""

import base64
import io
from itertools import pairwise
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import scenes
from tests.browser.driver import LAPTOP, Lab, launch_chromium, opened
from tests.browser.screenshots import IMAGES

CELL = scenes.IMPORTS + "widgets.exercise('stop-the-ace')"
FRAME, LAST_FRAME = 0.04, 3.5  # seconds
WIDTH = 900


def record(page, table):
    """Chromium sends a picture, with its time, whenever the page changes."""
    frames, browser = [], page.context.new_cdp_session(page)

    def keep(frame):
        frames.append((frame["metadata"]["timestamp"], base64.b64decode(frame["data"])))
        browser.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    browser.on("Page.screencastFrame", keep)
    browser.send("Page.startScreencast", {"format": "png"})
    page.wait_for_timeout(1500)
    table.button("ace of diamonds").hover()
    page.wait_for_timeout(700)
    table.click("ace of diamonds")
    page.mouse.move(0, 0)
    table.says("Right!")
    page.wait_for_timeout(500)
    browser.send("Page.stopScreencast")
    return frames


def save(frames, box, path):
    kept = frames[:1]
    for frame in frames[1:]:
        if frame[0] - kept[-1][0] >= FRAME or frame is frames[-1]:
            kept.append(frame)
    seconds = [*(later[0] - earlier[0] for earlier, later in pairwise(kept)), LAST_FRAME]
    area = box["x"] - 3, box["y"] - 3, box["x"] + box["width"] + 3, box["y"] + box["height"] + 3
    pictures = [Image.open(io.BytesIO(png)).convert("RGB").crop(area) for _time, png in kept]
    size = WIDTH, round(WIDTH * pictures[0].height / pictures[0].width)
    first, *rest = (picture.resize(size, Image.Resampling.LANCZOS) for picture in pictures)
    durations = [round(1000 * each) for each in seconds]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, quality=85)


if __name__ == "__main__":
    with TemporaryDirectory() as home, Lab(home) as lab, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport=LAPTOP)
        table = opened(page, lab, CELL)
        save(record(page, table), table.root.bounding_box(), IMAGES / "cancellation.webp")
