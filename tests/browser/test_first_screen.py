"""The first screen needs no scrolling, and its review and the list of rules keep the focus near."""

import pytest
from playwright.sync_api import expect

from cardlab.course.syllabus import read_course
from cardlab.learner.roster import Roster
from tests.browser.driver import LAPTOP, Lab, TableOnPage, visit

TABLET = {"width": 768, "height": 1024}
FITS = """board => {
    const page = board.closest(".jp-WindowedPanel-outer") ?? document.scrollingElement;
    return page.scrollHeight <= page.clientHeight && page.scrollWidth <= page.clientWidth;
}"""


def miss_an_exercise(lab):
    learner = Roster(lab.folder).current()
    learner.progress.rename("Ayu Lestari")
    learner.progress.note("no-diamonds-left", outcome="wrong", rules=["hearts/void"])


def check_that_it_fits(page):
    board = page.locator(".cardlab-start:visible").element_handle()
    for size in TABLET, LAPTOP:
        page.set_viewport_size(size)
        page.wait_for_function(FITS, arg=board, timeout=5000)


def come_twice(page, lab, name, card):
    visit(page, lab, name)
    table = TableOnPage(page)
    check_that_it_fits(page)
    table.click(card)
    expect(table.root.locator(".cardlab-right")).to_be_visible()
    check_that_it_fits(page)
    miss_an_exercise(lab)
    expect(page.locator(".cardlab-continue")).to_be_visible()
    check_that_it_fits(page)


@pytest.mark.parametrize(
    ("name", "card"), [("start.ipynb", "king of clubs"), ("start.id.ipynb", "King keriting")]
)
def test_it_fits_a_laptop_and_a_tablet_in_jupyterlab(tab, lab, name, card):
    come_twice(tab, lab, name, card)


def test_it_fits_as_a_plain_page(page, kernels, tmp_path):
    with Lab(tmp_path, "--app", kernels=kernels) as app:
        come_twice(page, app, "start.id.ipynb", "King keriting")
        page.goto("about:blank")


def test_a_review_ends_with_the_focus_on_continue(tab, lab):
    miss_an_exercise(lab)
    visit(tab, lab, "start.ipynb")
    tab.get_by_role("button", name="Review what you missed").click(timeout=60_000)
    tab.get_by_role("button", name="Skip", exact=True).click()
    expect(tab.get_by_text("Review done")).to_be_visible()
    expect(tab.locator(".cardlab-continue")).to_be_focused()


def test_a_click_on_a_rule_brings_its_puzzle_into_view(tab, lab):
    visit(tab, lab, "practice.ipynb")
    table = TableOnPage(tab)
    tab.locator(".cardlab-rule").last.click()
    expect(table.root.locator("canvas")).to_be_in_viewport(ratio=0.99)


def test_continue_leads_to_the_retake_of_a_test_that_was_not_passed(tab, lab):
    for question in read_course().page("tips-test").exercises:
        Roster(lab.folder).current().progress.note(question.id, outcome="wrong")
    visit(tab, lab, "start.ipynb")
    tab.get_by_role("link", name="Continue with another try").click(timeout=60_000)
    retake = tab.get_by_role("button", name="Take the test again")
    expect(retake).to_be_in_viewport(timeout=60_000)
