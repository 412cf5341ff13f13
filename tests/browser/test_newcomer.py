"""From an empty home to the end of a first round, by cards and the main button alone."""

import pytest
from playwright.sync_api import expect

from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.syllabus import FIRST_PAGE, read_course
from cardlab.language import speaking
from cardlab.pages.notebooks.links import file_name
from cardlab.table.controls import Button
from tests.browser.driver import comes_true, switch_animations_off, visit
from tests.table import presser

MOST_PRESSES = 50
# Where a finger would go, if the control is wholly on the screen and nothing covers it.
SPOT = """control => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const isOnTop = (x, y) => control.contains(document.elementFromPoint(x, y));
    const x = left + Math.min(12, (right - left) / 2);
    return isOnTop(x, top + 10) && isOnTop(x, bottom - 10) && [x, (top + bottom) / 2];
}"""


class Rehearsal(presser.Presser):
    """It works out at a display of its own what to press, and notes each press and its status."""

    def __init__(self, part):
        super().__init__(presser.exercise(part.id).display)
        self.presses = []
        if isinstance(part, GuidedRound):
            while not self.state.is_over:
                self.play_a_turn()
        else:
            self.solve(part)

    def _send(self, control, value):
        cards = {spot.key: (".cardlab-card", spot.name) for spot in self.cards}
        buttons = {x.id: (".cardlab-main", x.label) for x in self.parts if isinstance(x, Button)}
        was_on_offer = super()._send(control, value)
        self.presses.append((*(cards | buttons)[control], self.status))
        return was_on_offer


class Newcomer:
    """They never scroll: a control must come to rest on the screen by itself."""

    def __init__(self, page):
        self.page, self.presses = page, 0

    def press(self, control):
        expect(control).to_be_visible(timeout=60_000)
        spots = [None]

        def is_at_rest():
            spots.append(control.evaluate(SPOT))
            return spots[-1] and spots[-1] == spots[-2]

        assert comes_true(is_at_rest, seconds=20), f"{control.inner_text()} is not on the screen."
        self.page.mouse.click(*spots[-1])
        self.presses += 1

    def do(self, part, table):
        for kind, name, status in Rehearsal(part).presses:
            unchosen = table.locator(f"{kind}:not(.cardlab-chosen)")
            self.press(unchosen.get_by_text(name, exact=True).first)
            expect(table.locator(".cardlab-status")).to_have_text(status)
            expect(table.locator(".cardlab-skip")).to_have_count(0)

    def go_to_the_first_round(self, game):
        course, page = read_course(), self.page
        tables = page.locator(".cardlab-table:visible")
        self.do(course.first_page.tables[0], tables.first)
        track = next(each for each in course.tracks if each.play_id == f"play-{game}")
        self.press(page.locator(f".cardlab-learn[href='{file_name(track.lesson_ids[0])}']:visible"))
        for lesson in map(course.page, track.lesson_ids[:3]):
            expect(page.locator("h1:visible", has_text=lesson.title)).to_be_visible()
            for index, part in enumerate(lesson.tables):
                self.do(part, tables.nth(index))
                if isinstance(part, GuidedRound):
                    return tables.nth(index)
                self.press(tables.nth(index).locator(".cardlab-next.cardlab-main"))
                following = tables.nth(index + 1) if lesson.tables[index + 1 :] else None
                expect(following or page.locator(".cardlab-continue:visible")).to_be_focused()
            self.press(page.locator(".cardlab-continue:visible"))
        raise AssertionError("There is no round in the first three lessons.")


@pytest.mark.parametrize(
    ("game", "language", "is_animated"), [("hearts", "id", False), ("casino", "en", True)]
)
def test_a_newcomer_plays_a_first_round(tab, lab, game, language, is_animated):
    if not is_animated:
        switch_animations_off(lab.folder)
    with speaking(language):
        visit(tab, lab, file_name(FIRST_PAGE))
        table = (newcomer := Newcomer(tab)).go_to_the_first_round(game)
    expect(table.locator(".cardlab-next")).to_be_in_viewport()
    assert 20 < newcomer.presses <= MOST_PRESSES
