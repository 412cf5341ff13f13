"""A walkthrough that fills the screen. The browser script gives it the presenter's keys."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from html import escape

from ipywidgets import HTML, Box, IntSlider

from cardlab.course import slides
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.poll import Option
from cardlab.course.plans import Slide
from cardlab.course.prose import to_html
from cardlab.course.slides import Cover, GameStep
from cardlab.draw.scene import COMPACT
from cardlab.language import N_, _, say
from cardlab.records.tree import Moment
from cardlab.table.screen import Screen, Step
from cardlab.widgets.board import Board, failure, style_sheet
from cardlab.widgets.kit import set_classes
from cardlab.widgets.panel import coloured
from cardlab.widgets.table import Table
from cardlab.widgets.teaching.acts import Act, Asking, Comparing, Disclosed, Playing, Watching
from cardlab.widgets.teaching.show_of_hands import ShowOfHands

_CSS = (
    style_sheet("teaching/projector.css")
    + f".cardlab-walk{{--ratio:{COMPACT[0] / COMPACT[1]:.4f}}}"
)


class _Table(Table):
    def __init__(self, dress: Callable[[Screen], Screen]) -> None:
        super().__init__(is_compact=True)
        self._dress = dress

    def show(self, screen: Screen, steps: Sequence[Step] = ()) -> None:
        super().show(self._dress(screen), steps)


class Projector(Board):
    def __init__(self, steps: list[slides.Step], leave: Callable[[], None]) -> None:
        super().__init__("cardlab-walk", _CSS, None)
        kit, self._steps = self._kit, [*steps, Cover(_("The end"))]
        self._counts: dict[int, dict[Option, int]] = defaultdict(dict)  # hands, for each step
        self._disclosed: dict[Moment, Disclosed] = defaultdict(Disclosed)  # by a round's start
        self._table = _Table(self._dress)
        self._act: Act | None = None
        self._hands = ShowOfHands(kit, self._try)
        self._words, self._place = kit.make(HTML, "cardlab-slide"), kit.make(HTML, "cardlab-place")
        self._next = kit.labelled("", self._forward, "cardlab-walk-next")
        span = {"min": 1, "max": len(self._steps), "readout": False, "continuous_update": False}
        self._slider = kit.field(IntSlider, self._slide, _("Go to a step"), **span)
        moving = [
            kit.labelled(_("Back"), self._back, "cardlab-walk-back"),
            self._place,
            self._next,
            kit.labelled(_("Skip"), self._skip),
            self._slider,
        ]
        window = [
            kit.labelled(_("Full screen"), lambda: None, "cardlab-walk-full"),
            kit.labelled(_("Close"), leave),
        ]
        bars = (kit.make(Box, "cardlab-steering", children=each) for each in (moving, window))
        self.hold(self._words, self._table, *bars)
        self._at = 0
        self._go(0)

    def close(self) -> None:
        self._table.close()
        super().close()

    def _forward(self) -> None:
        if isinstance(self._act, Asking | Comparing) and self._table.skip():
            return  # so that a quick second press cannot pass over an answer
        if self._act and (action := self._act.onward()):
            action.run()
        else:
            self._go(self._at + 1)

    def _back(self) -> None:
        if self._act and (undo := self._act.back()):
            undo()
            self._label()
        else:
            self._go(self._at - 1)

    def _skip(self) -> None:
        later = range(self._at + 1, len(self._steps))
        self._go(next((at for at in later if slides.is_landmark(self._steps[at])), self._at))

    def _slide(self) -> None:
        self._go(self._slider.value - 1)

    def _go(self, at: int) -> None:
        if not 0 <= at < len(self._steps):
            return
        is_next = at == self._at + 1 and isinstance(self._act, Watching)
        self._at, step = at, self._steps[at]
        self._act = self._act_for(step, is_next)
        self._words.value = coloured(_html(step)) if isinstance(step, Cover | Slide) else ""
        set_classes(self._table, "cardlab-table", not self._act and "cardlab-away")
        if self._act:
            self._act.start()
        place = say(N_("{count} of {total}"), count=at + 1, total=len(self._steps))
        self._place.value = escape(place)
        with self._kit.filling():
            self._slider.value = at + 1
        self._label()

    def _act_for(self, step: slides.Step, is_next: bool) -> Act | None:
        if isinstance(step, Cover | Slide):
            return None
        if isinstance(step, GameStep):
            return Watching(self._table, step, is_next, self._disclosed[step.moment.past()[0]])
        if isinstance(step, Exercise):
            return Asking(self._table, step, self._hands, self._counts[self._at])
        if isinstance(step, Comparison):
            return Comparing(self._table, step)
        return Playing(self._table, step)

    def _dress(self, screen: Screen) -> Screen:
        self._label()
        return self._act.dress(screen) if self._act else screen

    def _label(self) -> None:
        action = self._act and self._act.onward()
        self._next.description = action.label if action else _("Next")
        self._next.disabled = self._at == len(self._steps) - 1

    def _try(self, option: Option) -> None:
        if isinstance(self._act, Asking):
            self._act.try_option(option)

    def _recover(self) -> None:
        self._place.value = escape(failure())


def _html(step: Cover | Slide) -> str:
    if isinstance(step, Cover):
        return f"<h1>{escape(step.title)}</h1><p>{escape(step.summary)}</p>"
    return re.sub("</?a\\b[^>]*>", "", to_html(step.markdown))  # a link would leave the class
