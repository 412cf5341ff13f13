"""The exported course keeps one learner from page to page, in Firefox too."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from cardlab.course.syllabus import read_course
from cardlab.pages.export import course_pages
from tests.browser.firefox import started_firefox

SAMPLES = Path(__file__).parents[1] / "samples"
PAGES = "start", "hearts-tricks", "hearts-following"


@pytest.fixture(scope="module")
def pages():
    course = read_course()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(course_pages, "exportable", lambda _course: [*map(course.page, PAGES)])
        return dict(course_pages.export_course(course))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with started_firefox(folder := tmp_path_factory.mktemp("down")) as driver:
        yield Firefox(driver, folder)


@pytest.fixture
def course(pages, tmp_path):
    for name, page in pages.items():
        (tmp_path / name).write_text(page, "utf-8")
    return tmp_path


class Firefox:
    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def until(self, condition):
        return WebDriverWait(self.driver, 20, 0.05).until(lambda _driver: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))[0]

    def open(self, page):
        self.driver.get(page.as_uri())
        self.find(".hands-in button")

    def play(self, exercise_id, card):
        self.find(f"#exercise-{exercise_id} [aria-label='{card}']").click()

    def hand_in(self, name):
        self.find(".hands-in .main").click()
        file = self.downloads / f"cardlab-{name}.json"
        self.until(lambda: file.exists() and file.read_text().endswith("}"))
        return json.loads(file.read_text())


def test_one_hand_in_holds_the_work_of_every_page_however_it_was_opened(firefox, course):
    firefox.open(course / "start.html")
    firefox.find("#way-in").click()
    firefox.find(".learner input").send_keys("Ana\n")
    firefox.play("first-trick", "ace of diamonds")
    firefox.driver.back()
    ring = "a[href='hearts-tricks.html'] .number"
    firefox.until(lambda: firefox.find(ring).get_attribute("textContent") == "1/4")
    firefox.open(course / "hearts-following.html")  # as from a file manager
    assert firefox.driver.execute_script("return localStorage.length") == 0
    firefox.play("lose-a-trick", "five of diamonds")
    assert {*firefox.hand_in("Ana")["exercises"]} == {"first-trick", "lose-a-trick"}


def test_what_a_page_had_stored_by_itself_goes_to_all_pages(firefox, course):
    firefox.open(course / "hearts-tricks.html")
    sample = (SAMPLES / "browser-progress-1.json").read_text("utf-8")
    firefox.driver.execute_script("localStorage['cardlab-progress'] = arguments[0]", sample)
    firefox.open(course / "hearts-tricks.html")
    firefox.open(course / "hearts-following.html")
    expected = json.loads((SAMPLES / "hand-in-1.json").read_text("utf-8"))
    work = firefox.hand_in("Ayu-Lestari")
    assert (work["source"], work["exercises"]) == (expected["source"], expected["exercises"])
    assert "Bayu" in firefox.find(".learner select").text


def test_a_page_that_is_copied_away_from_its_course_still_keeps_progress(firefox, course):
    (course / "away").mkdir()
    page = Path(shutil.copy(course / "hearts-tricks.html", course / "away"))
    firefox.open(page)
    firefox.play("first-trick", "ace of diamonds")
    firefox.open(page)
    assert "1 of 4 done." in firefox.find(".dots").text


def test_in_chromium_two_tabs_share_one_learner_through_the_keeper(browser, course):
    with browser.new_context() as context:
        lesson, map_ = context.new_page(), context.new_page()
        map_.goto((course / "start.html").as_uri())
        lesson.goto((course / "hearts-tricks.html").as_uri())
        lesson.locator("#exercise-first-trick").get_by_label("ace of diamonds", exact=True).click()
        expect(map_.locator("a[href='hearts-tricks.html'] .number")).to_have_text("1/4")
        lesson.get_by_label("Your name").last.fill("Ana")
        with lesson.expect_download():
            lesson.get_by_role("button", name="Hand in").click()
        expect(map_.locator(".learner select").first).to_have_text("Ana")
        expect(lesson.locator(".hands-in")).to_contain_text("is in your downloads")
        stored = lesson.evaluate("JSON.parse(localStorage['cardlab-progress'])")
        assert [[*each["exercises"]] for each in stored["learners"]] == [["first-trick"]]
