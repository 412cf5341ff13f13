"""The steps of a walkthrough, and the buttons that steer through them."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from cardlab.course import slides
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.poll import Option
from cardlab.course.plans import AtTables, OwnPace, Slide
from cardlab.course.slides import Cover, GameStep
from cardlab.course.spoken import for_a_room, without_clicks
from cardlab.draw.scene import COMPACT, Scene
from cardlab.language import N_, _, say
from cardlab.records.tree import Moment
from cardlab.table.activity import Activity
from cardlab.table.controls import Action, Button, Group, Input, Words, group
from cardlab.table.display import Display, failure
from cardlab.table.notes import Line, Markdown, Note, Title
from cardlab.table.screen import Screen
from cardlab.table.slides.acts import Act, Asking, Comparing, Disclosed, Playing, Watching


class Walkthrough(Activity):
    """A screen's frame holds the slide and the steering. A slide with words hides the table."""

    def __init__(
        self,
        display: Display,
        steps: list[slides.Step],
        leave: Callable[[], None] | None,
        asking: Callable[[Display, Exercise, int], Act] | None = None,
    ) -> None:
        """`asking` puts the question of the step with that index in another way than by hands."""
        self._asking = asking or self._by_hands
        self._display, self._steps, self._leave = display, [*steps, Cover(_("The end"))], leave
        self._counts: dict[int, dict[Option, int]] = defaultdict(dict)  # hands, for each step
        self._disclosed: dict[Moment, Disclosed] = defaultdict(Disclosed)  # by a round's start
        self.act: Act | None = None
        self.at = 0
        display.dress = self._framed
        self.go(0)

    def screen(self) -> Screen:
        """Return the empty table that lies behind a slide with words."""
        return Screen(Scene((), size=COMPACT))

    @property
    def step(self) -> slides.Step:
        return self._steps[self.at]

    def _framed(self, screen: Screen) -> Screen:
        screen = self.act.dress(screen) if self.act else screen
        screen = _put_to_the_room(screen)
        window = group(
            "window",
            Button("full-screen", _("Full screen"), styles=("button", "walk-full")),  # the page's
            Action("close", _("Close"), self._leave) if self._leave else None,
            styles=["steering"],
        )
        slide = Words("slide", self._slide(), ("slide",))
        return replace(screen, frame=[slide, self._steering(), window])

    def _slide(self) -> tuple[Note, ...]:
        step = self.step
        if isinstance(step, Cover):
            return (Title(step.title, for_a_room(step.summary)),)
        # A link would lead away from the class.
        words = for_a_room(step.markdown) if isinstance(step, Slide) else ""
        return (Markdown(words, has_links=False),) if words else ()

    def _steering(self) -> Group:
        count, total = self.at + 1, len(self._steps)
        place = say(N_("{count} of {total}"), count=count, total=total)
        onward = self.act.onward() if self.act else None
        label, styles = onward.label if onward else _("Next"), ("button", "walk-next")
        slider = Input("slider", _("Go to a step"), "slider", count, lambda to: self.go(to - 1))
        return group(
            "steering",
            Action("previous", _("Back"), self._back, styles=("button", "walk-back")),
            Words(
                "place",
                (Line(failure() if self._display.has_failed else place, "bare"),),
                ("place",),
            ),
            Action("next", label, self._forward, is_disabled=count == total, styles=styles),
            Action("skip-ahead", _("Skip"), self._skip),
            replace(slider, span=(1, total), waits_for_release=True),
        )

    def _forward(self) -> None:
        if isinstance(self.act, Asking | Comparing) and self._display.skip():
            return  # so that a quick second press cannot pass over an answer
        if self.act and (action := self.act.onward()):
            action.run()
        else:
            self.go(self.at + 1)

    def _back(self) -> None:
        if self.act and (undo := self.act.back()):
            undo()
        else:
            self.go(self.at - 1)

    def _skip(self) -> None:
        later = range(self.at + 1, len(self._steps))
        self.go(next((at for at in later if slides.is_landmark(self._steps[at])), self.at))

    def go(self, at: int) -> None:
        if not 0 <= at < len(self._steps):
            return
        is_next = at == self.at + 1 and isinstance(self.act, Watching)
        self.at = at
        self.act = self._act_for(self._steps[at], is_next)
        if self.act:
            self.act.start()
        else:
            self._display.show(self)

    def _act_for(self, step: slides.Step, is_next: bool) -> Act | None:
        display = self._display
        if isinstance(step, Cover | Slide | OwnPace | AtTables):
            return None
        if isinstance(step, GameStep):
            return Watching(display, step, is_next, self._disclosed[step.moment.past()[0]])
        if isinstance(step, Exercise):
            return self._asking(display, step, self.at)
        if isinstance(step, Comparison):
            return Comparing(display, step)
        return Playing(display, step)

    def _by_hands(self, display: Display, exercise: Exercise, at: int) -> Act:
        return Asking(display, exercise, self._counts[at])


def _put_to_the_room(screen: Screen) -> Screen:
    """A class cannot click. It is asked to choose, and is not told how the table is worked."""
    status = screen.status
    told = without_clicks if status.tone == "plain" else for_a_room
    heading, text, details = for_a_room(status.heading), told(status.text), told(status.details)
    notes = [
        replace(each, text=for_a_room(each.text)) if isinstance(each, Line) else each
        for each in screen.notes
    ]
    status = replace(status, heading=heading, text=text, details=details)
    return replace(screen, prompt=for_a_room(screen.prompt), status=status, notes=notes)
