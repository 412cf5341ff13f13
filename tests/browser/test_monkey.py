"""A seeded monkey with a real mouse, which does not wait for animations to end."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import comes_true, opened
from tests.widgets.monkey import TYPED

FAILURE = "Something went wrong"
# Brings one control into view, and says what and where it is. A list is changed on the spot.
_PICK = """([root, lot]) => {
    const found = [...root.querySelectorAll("button, select, textarea, input, .noUi-handle")]
        .filter((each) => each.offsetParent && !each.disabled);
    const isCard = (each) => each.matches(".cardlab-card, .cardlab-moves > *, .cardlab-pack > *");
    const [cards, others] = [found.filter(isCard), found.filter((each) => !isCard(each))];
    const pool = cards.length && (lot * 1000) % 1 < 0.4 ? cards : others;
    const control = pool[Math.floor(lot * pool.length)];
    if (!control) return null;
    control.scrollIntoView({ block: "nearest" });
    const isTyped = control.matches("textarea, input:not([type=checkbox])");
    if (control.matches("select")) {
        control.selectedIndex = Math.floor(((lot * 100) % 1) * control.length);
        control.dispatchEvent(new Event("change", { bubbles: true }));
    }
    const { left, top, height } = control.getBoundingClientRect();
    const isList = control.matches("select");
    return { x: left + 5, y: top + height / 2, isTyped, isList };
}"""
_WATCH = """(root, words) => {
    root.failures = 0;
    const look = () => (root.failures += root.textContent.includes(words));
    new MutationObserver(look).observe(root, { subtree: true, childList: true });
}"""


def press_at_random(page, root, seed, presses):
    rng = random.Random(seed)
    for _press in range(presses):
        control = page.wait_for_function(_PICK, arg=[root, rng.random()]).json_value()
        if not control["isList"]:
            page.mouse.click(control["x"], control["y"])
        if control["isTyped"]:
            page.keyboard.insert_text(rng.choice(TYPED).replace("\0", ""))
        page.wait_for_timeout(rng.choice([0, 20, 60]))


@pytest.mark.parametrize(
    ("call", "presses"),
    [
        ('exercise("first-trick")', 60),
        ('play("casino", seed=1)', 90),
        ('play("hearts", seed=1, people=[0, 3])', 60),
        ('replay("casino-steal-and-sweep")', 90),
    ],
)
def test_the_monkey_leaves_a_table_that_answers(tab, lab, call, presses):
    table = opened(tab, lab, f"from cardlab import widgets\nwidgets.{call}")
    root = table.root.element_handle()
    root.evaluate(_WATCH, FAILURE)
    press_at_random(tab, root, call, presses)
    check_that_it_answers(table)
    assert root.evaluate("root => root.failures") == 0
    assert lab.new_failures() == []


def check_that_it_answers(table):
    """The kernel takes clicks in order, so by now it has dealt with all the others."""
    forms = table.root.locator(".cardlab-form")
    ways_out = forms.locator("button").filter(has_text=re.compile("^(Keep playing|Cancel|Back to)"))
    gear = table.root.locator(".cardlab-gear")

    def is_answered():
        if forms.count():
            ways_out.evaluate_all("buttons => buttons[0]?.click()")
            return False
        was_open = gear.evaluate("gear => (gear.click(), gear.matches('.cardlab-is-open'))")
        table.page.wait_for_timeout(500)
        return gear.evaluate("gear => gear.matches('.cardlab-is-open')") != was_open

    assert comes_true(is_answered, 60)
    expect(table.skip).to_have_count(0)
    expect(
        table.root.locator(".cardlab-tools button, .cardlab-actions button").first
    ).to_be_visible()
