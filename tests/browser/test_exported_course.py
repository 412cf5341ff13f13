"""The exported course keeps one learner from page to page, in Firefox too."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardlab.course.syllabus import read_course
from cardlab.pages.export import course_pages

SAMPLES = Path(__file__).parents[1] / "samples"
PAGES = "start", "hearts-tricks", "hearts-following"
# Playwright cannot see into a page that Back has brought out of the cache, so the page reports.
REPORT_ON_RETURN = """addEventListener("pageshow", (event) => event.persisted && setInterval(() => {
    const ring = document.querySelector("a[href='hearts-tricks.html'] .number");
    if (ring.textContent === "1/4") location.search = "counted";
}, 300))"""


@pytest.fixture(scope="module")
def pages():
    course = read_course()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(course_pages, "exportable", lambda _course: [*map(course.page, PAGES)])
        return dict(course_pages.export_course(course))


@pytest.fixture
def in_firefox(firefox):
    with firefox.new_context() as context:
        yield Learner(context.new_page())


@pytest.fixture
def course(pages, tmp_path):
    for name, page in pages.items():
        (tmp_path / name).write_text(page, "utf-8")
    return tmp_path


class Learner:
    def __init__(self, page):
        self.page = page

    def find(self, selector):
        return self.page.locator(selector).first

    def open(self, file):
        self.page.goto(file.as_uri())
        self.find(".hands-in button").wait_for(state="attached")

    def play(self, exercise_id, card):
        self.find(f"#exercise-{exercise_id} [aria-label='{card}']").click()

    def hand_in(self, name):
        with self.page.expect_download() as download:
            self.find(".hands-in .main").click()
        assert download.value.suggested_filename == f"cardlab-{name}.json"
        return json.loads(download.value.path().read_text())


def test_one_hand_in_holds_the_work_of_every_page_however_it_was_opened(in_firefox, course):
    in_firefox.open(course / "start.html")
    in_firefox.page.evaluate(REPORT_ON_RETURN)
    in_firefox.find("#way-in").click()
    in_firefox.find(".learner input").press_sequentially("Ana\n")
    in_firefox.play("first-trick", "ace of diamonds")
    in_firefox.page.evaluate("history.back()")
    in_firefox.page.wait_for_url(re.compile("counted$"))
    in_firefox.open(course / "hearts-following.html")  # as from a file manager
    assert in_firefox.page.evaluate("localStorage.length") == 0
    in_firefox.play("lose-a-trick", "five of diamonds")
    assert {*in_firefox.hand_in("Ana")["exercises"]} == {"first-trick", "lose-a-trick"}


def test_what_a_page_had_stored_by_itself_goes_to_all_pages(in_firefox, course):
    in_firefox.open(course / "hearts-tricks.html")
    sample = (SAMPLES / "browser-progress-1.json").read_text("utf-8")
    in_firefox.page.evaluate("text => localStorage['cardlab-progress'] = text", sample)
    in_firefox.open(course / "hearts-tricks.html")
    in_firefox.open(course / "hearts-following.html")
    expected = json.loads((SAMPLES / "hand-in-1.json").read_text("utf-8"))
    work = in_firefox.hand_in("Ayu-Lestari")
    assert (work["source"], work["exercises"]) == (expected["source"], expected["exercises"])
    expect(in_firefox.find(".learner select")).to_contain_text("Bayu")


def test_a_page_that_is_copied_away_from_its_course_still_keeps_progress(in_firefox, course):
    (course / "away").mkdir()
    page = Path(shutil.copy(course / "hearts-tricks.html", course / "away"))
    in_firefox.open(page)
    in_firefox.play("first-trick", "ace of diamonds")
    in_firefox.open(page)
    expect(in_firefox.find(".dots")).to_contain_text("1 of 4 done.")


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
