"""What shows hidden cards or loses work falls to no double click and no key too many."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import TableOnPage, close_notebooks, opened, visit

TOGETHER = (
    "from cardlab import casino, widgets\n"
    "widgets.play(casino.position(['2C 9D', 'QS 4H'], table='KC'), people=[0, 1])"
)


def words_of(table):
    return table.root.locator(".cardlab-description")


@pytest.fixture
def table(tab, lab):
    return opened(tab, lab, TOGETHER)


def test_enter_too_often_lifts_no_curtain(table, tab):
    curtain = table.root.get_by_role("button", name="I am ")
    curtain.click()
    table.click("two of clubs")
    table.button("Trail").press("Enter")
    expect(curtain).to_be_visible()
    for _press in range(4):
        tab.wait_for_timeout(300)
        tab.keyboard.press("Enter")
    tab.wait_for_timeout(500)
    expect(curtain).to_be_visible()
    expect(words_of(table)).not_to_contain_text("Q♠")
    curtain.press("Enter")
    expect(words_of(table)).to_contain_text("Q♠")


def test_all_hands_come_up_only_by_a_click_that_is_meant(table, tab):
    before, yes = words_of(table).text_content(), table.button("Yes, show them")
    table.button("Show all hands").dblclick(delay=60)
    expect(yes).to_be_visible()
    table.click("Cancel")
    expect(yes).to_be_hidden()
    table.button("Show all hands").focus()
    for _repeat in range(15):
        tab.keyboard.down("Enter")
        tab.wait_for_timeout(60)
    tab.keyboard.up("Enter")
    expect(table.button("Cancel")).to_be_focused()
    expect(words_of(table)).to_have_text(before)
    yes.click()
    expect(words_of(table)).to_contain_text("Q♠")


def test_a_comment_that_was_only_typed_outlives_its_kernel(tab, lab):
    table = opened(
        tab, lab, source := "from cardlab import widgets; widgets.replay('casino-royal')"
    )
    table.click("Next move", "More", "Annotate")
    table.root.get_by_label("Comment").fill("Only typed")
    expect(table.button("Save…")).to_have_class(re.compile("cardlab-main"))
    close_notebooks(tab)
    visit(tab, lab, "own-games.ipynb")
    table = TableOnPage(tab)
    expect(table.root).to_contain_text("Not saved yet")
    close_notebooks(tab)
    table = opened(tab, lab, source)
    table.click("Go on with my draft")
    expect(table.root.get_by_label("Comment")).to_have_value("Only typed")
