"""What the projector does at each kind of step that has a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from cardlab.course import score_sheet
from cardlab.course.annotated.commentary import Commentary, instead
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.exercises.poll import Option, option_for, options_of
from cardlab.course.exercises.small_round import SmallRound
from cardlab.course.slides import GameStep
from cardlab.game import Names, State
from cardlab.language import _
from cardlab.learner.progress import ScratchLedger
from cardlab.records.tree import Moment
from cardlab.table.activity import Activity
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.exercises.comparison import ComparisonController
from cardlab.table.exercises.kinds import controller_for
from cardlab.table.exercises.quiz import QuizController
from cardlab.table.notes import Status
from cardlab.table.replay.folds import Unfolded
from cardlab.table.replay.status import status_of
from cardlab.table.rounds.guided import GuidedController
from cardlab.table.rounds.small import SmallRoundController
from cardlab.table.rounds.what_if import WhatIf
from cardlab.table.screen import Screen, Step
from cardlab.table.slides.show_of_hands import show_of_hands


class Act(ABC):
    """By default, the clicker has nothing to do within a step."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._return: Callable[[], None] | None = None  # from a move that the class suggested

    @abstractmethod
    def start(self) -> None: ...

    def onward(self) -> Action | None:
        """Return what comes before the next step."""
        return Action("next", _("Return"), self._return) if self._return else None

    def back(self) -> Callable[[], None] | None:
        return self._return

    def dress(self, screen: Screen) -> Screen:
        return screen

    def _try_out(self, state: State, names: Names, seat: int, shows_all: bool) -> Action:
        def leave() -> None:
            self._return = None
            self.start()

        def run() -> None:
            self._return = leave
            back = Action("leave", _("Return"), leave)
            WhatIf(self._display, state, names, seat, shows_all, None, back)

        return Action("try-out", _("Try a move"), run)


class Playing(Act):
    def __init__(self, display: Display, guided: GuidedRound) -> None:
        super().__init__(display)
        self._guided = guided

    def start(self) -> None:
        if isinstance(self._guided, SmallRound):
            SmallRoundController(self._guided, self._display, ScratchLedger()).restart()
        else:
            GuidedController(self._guided, self._display, None)


class Comparing(Act):
    def __init__(self, display: Display, comparison: Comparison) -> None:
        super().__init__(display)
        self._controller = ComparisonController(comparison, display)

    def start(self) -> None:
        self._controller.restart()

    def onward(self) -> Action | None:
        if not (untried := self._controller.untried):
            return None
        return Action("next", _("Show the answer"), partial(self._controller.try_under, untried[0]))

    def back(self) -> Callable[[], None] | None:
        return self.start if self._controller.now.tried else None


class Asking(Act):
    def __init__(self, display: Display, exercise: Exercise, counts: dict[Option, int]) -> None:
        super().__init__(display)
        self._exercise, self._counts = exercise, counts
        self._is_counting = any(counts.values())
        self._controller = controller_for(exercise, display, ScratchLedger())

    def start(self) -> None:
        self._controller.restart()
        self._display.skip()  # the cards of the step before must not slide into this one

    def onward(self) -> Action | None:
        if self._return:
            return super().onward()
        controller = self._controller
        if controller.now.waiting:
            go_on = partial(controller.advance, controller.now.waiting)
            return Action("next", _("Next trick"), go_on)
        if controller.now.is_done:
            return None
        return Action("next", _("Show the answer"), controller.reveal)

    def back(self) -> Callable[[], None] | None:
        controller = self._controller
        has_moved = controller.now.is_done or controller.state is not controller.start
        has_tried = controller.now.status.tone == "wrong" or controller.now.chooser.chosen
        return self._return or (self.start if has_moved or has_tried else None)

    def dress(self, screen: Screen) -> Screen:
        if self._return:
            return screen
        exercise, controller = self._exercise, self._controller
        tools = [each for each in screen.tools if each.id != "show-answer"]
        actions = [each for each in screen.actions if each.id != "try-yourself"]
        label = _("Hide the count") if self._is_counting else _("Show of hands")
        tools.insert(0, Action("count", label, self._toggle_count))
        if exercise.kind != "play" and exercise.look.focus == "table":
            shows_all = not exercise.hidden
            tools.append(self._try_out(exercise.start, exercise.names, exercise.seat, shows_all))
        if not self._is_counting:
            return replace(screen, tools=tools, actions=actions)
        self._add_the_move_tried()
        hands = show_of_hands(self._counts, controller.now.is_done, self._try_option)
        actions = [each for each in actions if not each.id.startswith("answer ")]
        return replace(screen, tools=tools, actions=actions, aside=hands)

    def _try_option(self, option: Option) -> None:
        """A move or an answer is played out. A card is picked, as if it had been clicked."""
        if self._exercise.kind != "pick" or self._controller.now.is_done or not option.answer:
            self.start()
        controller = self._controller
        if option.move:
            controller.play(option.move)
        elif isinstance(controller, QuizController):
            controller.suggest(option.answer)

    def _toggle_count(self) -> None:
        self._is_counting = not self._is_counting
        for option in options_of(self._exercise):
            self._counts.setdefault(option, 0)
        self._controller.refresh()

    def _add_the_move_tried(self) -> None:
        if isinstance(self._exercise, Challenge):
            for step in self._controller.state.since(self._exercise.start)[:1]:
                if step.move:
                    self._counts.setdefault(option_for(self._exercise, step.move), 0)


@dataclass
class Disclosed:
    """It holds what the teacher has chosen to show of a round that is walked from one seat."""

    notes: Unfolded = field(default_factory=Unfolded)
    all_hands: bool = False


class Watching(Act, Activity):
    """It shows one move of a game. A side line is followed to its end, and then left."""

    def __init__(
        self, display: Display, step: GameStep, is_next: bool, disclosed: Disclosed
    ) -> None:
        super().__init__(display)
        self._step, self._moment, self._is_next = step, step.moment, is_next
        self._disclosed, self._shows_sheet = disclosed, False

    @property
    def _commentary(self) -> Commentary:
        viewer = None if self._disclosed.all_hands else self._step.viewer
        return Commentary(self._step.record, viewer, True, self._disclosed.notes)

    def start(self) -> None:
        self._show(self._moment, self._is_next)
        self._is_next = False

    def onward(self) -> Action | None:
        is_first, is_example = self._moment is self._step.moment, self._step.is_example
        if self._return or (is_first and not is_example):
            return super().onward()
        if children := self._moment.children:
            label = _("Show the answer") if is_first else _("Next move")
            return Action("next", label, partial(self._show, children[0], True))
        return None if is_example else self._way_back()

    def _way_back(self) -> Action:
        return Action(
            "main-line", _("Back to the main line"), partial(self._show, self._step.moment)
        )

    def back(self) -> Callable[[], None] | None:
        if self._return or self._moment is self._step.moment:
            return self._return
        before = self._moment.parent
        is_fork = before is None or before is self._step.moment.parent
        return partial(self._show, self._step.moment if is_fork or not before else before)

    def _show(self, moment: Moment, is_played: bool = False, sheet: bool = False) -> None:
        self._moment, self._shows_sheet = moment, sheet
        screen = self.screen()
        beats = self._commentary.beats(moment) if is_played else []
        self._display.show(self, screen, [Step(beat, screen.status) for beat in beats])

    def screen(self) -> Screen:
        moment, commentary, state, sheet = self._moment, self._commentary, self._moment.state, None
        is_missed = self._step.is_missed and moment is self._step.moment
        status = status_of(commentary, moment, is_missed)
        others = (each for each in commentary.others(moment) if each.starts_side)
        actions = [
            Action(f"instead {index}", instead(each), partial(self._show, each, True))
            for index, each in enumerate(others)
        ]
        actions += self._disclosed.notes.actions(commentary, moment, partial(self._show, moment))
        if moment is not self._step.moment and not self._step.is_example:
            actions.append(self._way_back())
        if self._step.is_example and not moment.parent:
            status = Status(status.text)
        if state.turn is None:
            totals = self._step.standing.after(state) if self._step.standing else None
            if self._shows_sheet:
                sheet = score_sheet.of_round(state, commentary.names, totals)
            label = _("Back to the table") if sheet else _("Score sheet")
            tool = Action("score-sheet", label, partial(self._show, moment, sheet=not sheet))
        else:
            viewer = commentary.viewer
            seat = state.turn if viewer is None else viewer
            tool = self._try_out(state, commentary.names, seat, shows_all=viewer is None)
        tools = [tool, *self._disclosing_tools()]
        scene = commentary.beats(moment)[-1].scene
        return Screen(scene, self._step.title, status, actions, tools, sheet=sheet)

    def _disclosing_tools(self) -> list[Action]:
        """Each leads back to the step's own move, since a side line is a note too."""
        if self._step.viewer is None:
            return []
        disclosed, moment = self._disclosed, self._step.moment
        show, confirm = partial(self._show, moment), self._display.confirm

        def toggle_hands() -> None:
            disclosed.all_hands = not disclosed.all_hands
            show()

        if disclosed.all_hands:
            return [Action("hands", _("Hide the hands"), toggle_hands)]
        text = _("That gives away everyone's cards.")
        ask = partial(confirm, _("Show all hands?"), text, _("Yes, show them"), toggle_hands)
        notes = disclosed.notes.tools(self._commentary, moment.past()[0], confirm, show)
        return [*notes, Action("hands", _("Show all hands"), ask)]
