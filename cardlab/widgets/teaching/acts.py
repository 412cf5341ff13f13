"""What the projector does at each kind of step that has a table."""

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
from cardlab.course.slides import GameStep
from cardlab.game import Names, State
from cardlab.language import _
from cardlab.learner.progress import ScratchLedger
from cardlab.records.tree import Moment
from cardlab.table.comparison_controller import ComparisonController
from cardlab.table.folds import Unfolded
from cardlab.table.kinds import controller_for
from cardlab.table.quiz_controller import QuizController
from cardlab.table.screen import Action, Screen, Status, Step
from cardlab.widgets.guided_controller import GuidedController
from cardlab.widgets.study.status import status_of
from cardlab.widgets.study.what_if import WhatIf
from cardlab.widgets.table import Table
from cardlab.widgets.teaching.show_of_hands import ShowOfHands


class Act:
    """By default, the clicker has nothing to do within a step."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._return: Callable[[], None] | None = None  # from a move that the class suggested

    def start(self) -> None:
        raise NotImplementedError

    def onward(self) -> Action | None:
        """What comes before the next step."""
        return Action(_("Return"), self._return) if self._return else None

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
            WhatIf(self._table, state, names, seat, shows_all, None, Action(_("Return"), leave))

        return Action(_("Try a move"), run)


class Playing(Act):
    def __init__(self, table: Table, guided: GuidedRound) -> None:
        super().__init__(table)
        self._guided = guided

    def start(self) -> None:
        GuidedController(self._guided, self._table, None)


class Comparing(Act):
    def __init__(self, table: Table, comparison: Comparison) -> None:
        super().__init__(table)
        self._comparison = comparison
        self._controller: ComparisonController | None = None

    def start(self) -> None:
        self._controller = ComparisonController(self._comparison, self._table)

    def onward(self) -> Action | None:
        if not (self._controller and (untried := self._controller.untried)):
            return None
        return Action(_("Show the answer"), partial(self._controller.try_under, untried[0]))

    def back(self) -> Callable[[], None] | None:
        return self.start if self._controller and self._controller.tried else None


class Asking(Act):
    def __init__(
        self, table: Table, exercise: Exercise, hands: ShowOfHands, counts: dict[Option, int]
    ) -> None:
        super().__init__(table)
        self._exercise, self._hands, self._counts = exercise, hands, counts
        self._is_counting = any(counts.values())
        self._is_ready = False

    def start(self) -> None:
        self._is_ready = False  # a controller shows its first screen before it is returned
        self._controller = controller_for(self._exercise, self._table, ScratchLedger())
        self._is_ready = True
        self._controller.refresh()

    def onward(self) -> Action | None:
        if self._return or not self._is_ready:
            return super().onward()
        controller = self._controller
        if controller.waiting:
            return Action(_("Next trick"), partial(controller.advance, controller.waiting))
        return None if controller.is_done else Action(_("Show the answer"), controller.reveal)

    def back(self) -> Callable[[], None] | None:
        controller = self._controller
        has_moved = controller.is_done or controller.state is not controller.start
        has_tried = controller.status.tone == "wrong" or controller.chooser.chosen
        return self._return or (self.start if has_moved or has_tried else None)

    def dress(self, screen: Screen) -> Screen:
        if self._return or not self._is_ready:
            return screen
        exercise, controller = self._exercise, self._controller
        tools = [each for each in screen.tools if each.label != _("Show the answer")]
        actions = [each for each in screen.actions if each.role != "restart"]
        label = _("Hide the count") if self._is_counting else _("Show of hands")
        tools.insert(0, Action(label, self._toggle_count))
        if exercise.kind != "play" and exercise.look.focus == "table":
            hands = not exercise.hidden
            tools.append(self._try_out(exercise.start, exercise.names, exercise.seat, hands))
        if not self._is_counting:
            return replace(screen, tools=tools, actions=actions)
        self._add_the_move_tried()
        self._hands.show(self._counts, controller.is_done)
        labels = {option.label for option in self._counts}
        actions = [each for each in actions if each.label not in labels]
        return replace(screen, tools=tools, actions=actions, aside=self._hands.box)

    def try_option(self, option: Option) -> None:
        """A move or an answer is played out. A card is picked, as if it had been clicked."""
        if self._return or not self._is_counting:
            return  # the click was on its way when the count went
        if self._exercise.kind != "pick" or self._controller.is_done or not option.answer:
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
    """What the teacher has chosen to show of a round that is walked from one seat."""

    notes: Unfolded = field(default_factory=Unfolded)
    all_hands: bool = False


class Watching(Act):
    """One move of a game. A side line is followed to its end, and then left."""

    def __init__(self, table: Table, step: GameStep, is_next: bool, disclosed: Disclosed) -> None:
        super().__init__(table)
        self._step, self._moment, self._is_next = step, step.moment, is_next
        self._disclosed = disclosed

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
            return Action(label, partial(self._show, children[0], True))
        return None if is_example else self._way_back()

    def _way_back(self) -> Action:
        return Action(_("Back to the main line"), partial(self._show, self._step.moment))

    def back(self) -> Callable[[], None] | None:
        if self._return or self._moment is self._step.moment:
            return self._return
        before = self._moment.parent
        is_fork = before is None or before is self._step.moment.parent
        return partial(self._show, self._step.moment if is_fork or not before else before)

    def _show(self, moment: Moment, is_played: bool = False, sheet: str = "") -> None:
        self._moment, commentary, state = moment, self._commentary, moment.state
        is_missed = self._step.is_missed and moment is self._step.moment
        status, beats = status_of(commentary, moment, is_missed), commentary.beats(moment)
        others = (each for each in commentary.others(moment) if each.starts_side)
        actions = [Action(instead(each), partial(self._show, each, True)) for each in others]
        actions += self._disclosed.notes.actions(commentary, moment, partial(self._show, moment))
        if moment is not self._step.moment and not self._step.is_example:
            actions.append(self._way_back())
        if self._step.is_example and not moment.parent:
            status = Status(status.text)
        if state.turn is None:
            totals = self._step.standing.after(state) if self._step.standing else None
            scores = "" if sheet else score_sheet.of_round(state, commentary.names, totals)
            label = _("Back to the table") if sheet else _("Score sheet")
            tool = Action(label, partial(self._show, moment, sheet=scores))
        else:
            viewer = commentary.viewer
            seat = state.turn if viewer is None else viewer
            tool = self._try_out(state, commentary.names, seat, shows_all=viewer is None)
        tools = [tool, *self._disclosing_tools()]
        screen = Screen(beats[-1].scene, self._step.title, status, actions, tools, sheet=sheet)
        self._table.show(screen, [Step(beat, status) for beat in beats] * is_played)

    def _disclosing_tools(self) -> list[Action]:
        """Each leads back to the step's own move, since a side line is a note too."""
        if self._step.viewer is None:
            return []
        disclosed, moment = self._disclosed, self._step.moment
        show, confirm = partial(self._show, moment), self._table.confirm

        def toggle_hands() -> None:
            disclosed.all_hands = not disclosed.all_hands
            show()

        if disclosed.all_hands:
            return [Action(_("Hide the hands"), toggle_hands)]
        text = _("That gives away everyone's cards.")
        ask = partial(confirm, _("Show all hands?"), text, _("Yes, show them"), toggle_hands)
        notes = disclosed.notes.tools(self._commentary, moment.past()[0], confirm, show)
        return [*notes, Action(_("Show all hands"), ask)]
