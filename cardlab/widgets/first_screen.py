"""The first screen: a table with a card to play, and beside it the ways into the course."""

from collections.abc import Sequence

from ipywidgets import HTML, Box, Widget
from markupsafe import Markup

from cardlab.course.syllabus import FIRST_PAGE, Course
from cardlab.language import say_count
from cardlab.learner.missed import rules_to_review
from cardlab.learner.own_lessons import OwnLessons
from cardlab.learner.progress_format import Progress
from cardlab.learner.way import is_newcomer
from cardlab.pages.course_map import alerts, language_links, way_back_in, ways_on
from cardlab.pages.notebooks import picture
from cardlab.pages.screens import html_lines
from cardlab.table.controls import Action
from cardlab.table.exercises.refresher import Refresher
from cardlab.table.exercises.tastes import offer_tastes
from cardlab.widgets.board import style_sheet
from cardlab.widgets.button_row import ButtonRow
from cardlab.widgets.carrying import ProgressLoader
from cardlab.widgets.language_switch import LanguageSwitch
from cardlab.widgets.maker import set_classes
from cardlab.widgets.progress_boards import ProgressBoard
from cardlab.widgets.table.widget import TableWidget


class FirstScreen(ProgressBoard):
    """A review has the whole board to itself, and gives it back at its end."""

    def __init__(self, course: Course) -> None:
        still = picture.still(course.first_page.tables[0])
        super().__init__("cardlab-map", still, style_sheet("start", "carrying"))
        self._classes = (*self._dom_classes, "cardlab-start")
        self._course, maker = course, self._maker
        self.review: Refresher | None = None
        self._how_it_went = ""
        self._frame: Sequence[Widget] = ()
        self._table = TableWidget()
        self._table.show_frame = self._take_frame
        self._languages = LanguageSwitch(maker, self.learner)
        self._way_in = maker.make(HTML, "cardlab-map", "cardlab-way-back-in")
        self._offer = ButtonRow[Action](maker, "cardlab-answers", lambda each: each.run())
        links = maker.make(HTML, "cardlab-map", "cardlab-tongues", value=language_links(FIRST_PAGE))
        self._ways = links, self._way_in, self._offer.box, self._html, self._languages.box
        self._loader = ProgressLoader(maker, self.roster, self._look_again)
        self._side = maker.make(Box, "cardlab-side")
        self.open_for_each_learner(self._open)

    def close(self) -> None:
        self._table.close()
        super().close()

    def _open(self) -> None:
        self._table.reopen()
        self._show_ways()

    def _render(self, done: Progress) -> Markup:
        self._languages.show(self.learner)
        self._loader.show(self.learner)
        is_new = is_newcomer(self._course, done)
        words = html_lines("question", self._how_it_went)
        if not is_new:
            words += way_back_in(self._course, [*OwnLessons().proved().lessons.values()], done)
        self._way_in.value = words + alerts(self.learner.progress.set_aside_notices())
        self._offer.show(self._review_on_offer(done))
        may_be_another = not is_new or done.name or len(self.roster.everyone()) > 1
        bar = [self._bar.box] if may_be_another else []
        self._side.children = (*self._ways, *bar, self._loader.box)
        self._arrange()
        return ways_on(self._course, done)

    def _review_on_offer(self, done: Progress) -> list[Action]:
        if self._how_it_went or not (count := len(rules_to_review(done))):
            return []
        label = say_count(
            "Review what you missed ({count} puzzle)",
            "Review what you missed ({count} puzzles)",
            count,
        )
        return [Action("review", label, self._begin_review)]

    def _begin_review(self) -> None:
        if not self.review:  # or it is the rest of a double click
            self._table.reopen()
            self.review = Refresher(self._table.display, self._show_ways)
            self.review.start()
            self._table.skip()

    def _show_ways(self, how_it_went: str = "") -> None:
        self.review, self._how_it_went = None, how_it_went
        offer_tastes(self._course.first_page.exercises, self._table.display)
        self._table.skip()
        self._look()

    def _take_frame(self, frame: Sequence[Widget]) -> None:
        self._frame = frame
        self._arrange()

    def _arrange(self) -> None:
        set_classes(self, *self._classes, bool(self.review) and "cardlab-reviewing")
        if self.review:
            self.hold(*self._frame, self._table)
        else:
            self.hold(self._table, self._side)
