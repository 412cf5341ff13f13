"""Every kind of exercise and both games, by the keys alone and by touch on a tablet.

A table without a browser, on the same seed, says what to press.
"""

from math import dist

import pytest
from playwright.sync_api import expect

from cardlab import casino, hearts, widgets
from cardlab.course.syllabus import read_course
from tests.browser.driver import TableOnPage, opened, switch_animations_off, visit
from tests.widgets.clicker import Clicker

TABLET = {"width": 768, "height": 1024}
EXERCISES = "taste-build", "first-trick", "cards-one-suit", "add-up-a-trick", "after-four-cards"
COMPARISON = "royal-compared"
_WAY_TO = """button => button === document.activeElement ? "Enter"
    : button.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
    ? "Shift+Tab" : "Tab"
"""
_SHOWS_THE_FOCUS = """root => {
    const node = root.querySelector(":focus-visible");
    const { outlineStyle, outlineWidth } = getComputedStyle(node ?? root);
    const { top, bottom } = (node ?? root).getBoundingClientRect();
    const isRinged = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
    return node && isRinged && top >= 0 && bottom <= innerHeight;
}"""


class Keys:
    def __init__(self, page):
        self.page = page

    def press(self, button):
        button = button.element_handle()
        for _key in range(60):
            self.page.keyboard.press(key := button.evaluate(_WAY_TO))
            if key == "Enter":
                return
        pytest.fail(f"Tab does not reach {button.inner_text()}.")

    def check(self, root):
        self.page.wait_for_function(_SHOWS_THE_FOCUS, arg=root.element_handle(), timeout=10_000)


class Finger:
    def __init__(self, page):
        self.page, self._last = page, (0, 0)
        page.set_viewport_size(TABLET)

    def press(self, button):
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 24, button.inner_text()
        if dist(self._last, place := (box["x"], box["y"])) < 60:
            self.page.wait_for_timeout(500)  # or it would be a double tap, which counts once
        self._last = place
        button.tap()

    def check(self, root):
        box = root.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= TABLET["width"]
        assert root.evaluate("root => root.scrollWidth <= root.clientWidth + 1")


@pytest.fixture(params=[Keys, Finger])
def hand(request, tab):
    return request.param(tab)


def repeat(hand, table, clicks):
    for name, status in clicks:
        hand.press(table.unchosen(name))
        expect(table.status).to_have_text(status)
        expect(table.skip).to_have_count(0)
        hand.check(table.root)


def test_every_kind_of_exercise_is_solved(tab, lab, hand):
    course, call = read_course(), 'from cardlab import widgets; widgets.exercise("{}")'
    exercises = [*map(course.exercise, EXERCISES)]
    kinds = {exercise.kind for page in course.pages for exercise in page.exercises}
    assert {exercise.kind for exercise in exercises} == kinds
    lab.write("kinds.ipynb", *map(call.format, (*EXERCISES, COMPARISON)))
    visit(tab, lab, "kinds.ipynb")
    for index, exercise in enumerate(exercises):
        table = TableOnPage(tab, index=index)
        repeat(hand, table, Clicker(widgets.exercise(exercise.id)).solve(exercise).clicks)
        table.says("Right!")

    right, comparison = TableOnPage(tab, index=len(exercises) + 1), course.exercise(COMPARISON)
    twin = Clicker(Clicker(widgets.exercise(COMPARISON)).with_class("cardlab-table")[1])
    repeat(hand, right, twin.make(str(comparison.move)).clicks)
    expect(tab.locator(".cardlab-task")).to_contain_text(comparison.lesson[:20])


@pytest.mark.parametrize("game", [hearts, casino], ids=["hearts", "casino"])
def test_a_game_is_played_to_its_end(tab, lab, hand, game):
    switch_animations_off(lab.folder)
    name = game.Rules.game
    call = f"widgets.play({name}, seed=1, rules={name}.Rules(target=1))"
    table = opened(tab, lab, f"from cardlab import {name}, widgets\n{call}")
    twin = Clicker(widgets.play(game, seed=1, rules=game.Rules(target=1))).play_the_round()
    repeat(hand, table, twin.clicks)
    expect(table.root).to_contain_text("won the game!")
    expect(table.root.get_by_role("table", name="Score sheet")).to_be_visible()
