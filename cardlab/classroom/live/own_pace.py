"""Own pace: everyone works through the same tasks, and the teacher sees who is stuck."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from cardlab.classroom.live.assignments import Assignment, Task, assignment
from cardlab.classroom.live.kept import KeptRoom
from cardlab.classroom.live.member import Member
from cardlab.classroom.live.members import Members
from cardlab.classroom.live.way import Way, page, words
from cardlab.coach.puzzles.proving import Puzzle
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.small_round import SmallRound
from cardlab.course.rulebook import all_topics, topic_title
from cardlab.language import N_, _, say
from cardlab.learner.first_answer import First
from cardlab.table.controls import Action, Words, group
from cardlab.table.display import Display
from cardlab.table.exercises.comparison import ComparisonController
from cardlab.table.exercises.controller import ExerciseController, Surroundings
from cardlab.table.exercises.kinds import controller_for
from cardlab.table.exercises.puzzle import set_puzzle
from cardlab.table.notes import Line, Markdown, Note, Status, Title, VoteBar, lines
from cardlab.table.rounds.small import SmallRoundController
from cardlab.table.screen import Screen

MISSES_TO_BE_STUCK = 2
SECONDS_TO_BE_STUCK = 90


@dataclass
class _Effort:
    """This is how a learner's present task is going."""

    task: str
    since: float  # their last press
    rule: str
    misses: int = 0
    last_miss: Status | None = None
    is_done: bool = False


class AtOwnPace(Way):
    def __init__(self, kept: KeptRoom, members: Members, clock: Callable[[], float]) -> None:
        self._kept, self._members, self._clock = kept, members, clock
        self._efforts: dict[Member, _Effort] = {}

    @property
    def assignment(self) -> Assignment:
        return assignment(self._kept.assignment, self._kept.seed)

    def stuck(self) -> dict[str, list[Member]]:
        """Return those who are stuck by the title of the rule, the largest group first."""
        groups = defaultdict(list)
        for member in self._members:
            if rule := self._stuck_on(member):
                groups[rule].append(member)
        return dict(sorted(groups.items(), key=lambda each: -len(each[1])))

    def on_projector(self) -> Screen:
        """The projector shows how far the class has come, and no names."""
        total = len(self.assignment.tasks)
        counts = Counter(map(self._done_by, self._members))
        most, rows = max([1, *counts.values()]), []
        for at in range(total + 1):
            label = say(N_("Task {number}"), number=at + 1) if at < total else _("Done")
            parts = (
                Words(f"task {at}", (Line(label, "bare"),), ("option",)),
                Words(f"bar {at}", (VoteBar(counts[at] / most, None),), ("bar",)),
                Words(f"count {at}", (Line(str(counts[at]), "bare"),), ("figure",)),
            )
            rows.append(group(f"row {at}", *parts, styles=["vote"]))
        title = Title(
            self.assignment.title, _("Work on your phone. This is how many are at each task.")
        )
        styles = ["poll", "columns"] if total > 7 else ["poll"]
        return page("pace", words("slide", title), group("poll", *rows, styles=styles))

    # A learner's phone.

    def activity_of(self, member: Member) -> str:
        return (
            f"task {self._done_by(member)} of {self._kept.assignment}" if self._task(member) else ""
        )

    def open(self, member: Member, display: Display) -> Callable[[], None] | None:
        if not (task := self._task(member)):
            return None
        go_on, part = partial(self._go_to, member, self._done_by(member) + 1), task.part
        onward = Action("next-task", _("Next"), go_on, is_main=True)
        if isinstance(part, Puzzle):
            set_puzzle(part, task.puzzle_name, display, go_on, _("Next"), member)
        elif isinstance(part, SmallRound):
            SmallRoundController(part, display, member, onward).restart()
        elif isinstance(part, Comparison):
            comparing = ComparisonController(part, display)
            display.dress = lambda screen: (
                screen if comparing.untried else replace(screen, actions=[onward, *screen.actions])
            )
            comparing.restart()
        else:
            controller_for(part, display, member, Surroundings(onward, may_redo=True)).restart()
        rules = task.exercise.tested_rules if task.exercise else ()
        self._efforts[member] = _Effort(
            self.activity_of(member), self._clock(), next(iter(rules), "")
        )
        return None

    def note_press(self, member: Member, display: Display) -> None:
        effort, controller = self._efforts[member], display.activity
        effort.since = self._clock()
        if not isinstance(controller, ExerciseController):
            return
        now = controller.now
        effort.is_done = now.is_done and not now.was_shown
        if now.was_shown:
            effort.misses = MISSES_TO_BE_STUCK
        elif now.status.tone == "wrong" and now.status is not effort.last_miss:
            effort.misses, effort.last_miss = effort.misses + 1, now.status
            broken = [f"{now.state.game}/{now.refusal.rule}"] if now.refusal else []
            effort.rule = next(iter([*broken, *controller.exercise.blamed_rules]), effort.rule)

    def on_phone(self, member: Member, display: Display | None) -> Screen:
        if not (display and (task := self._task(member))):
            return self._ending(member)
        place = Line(self._place(member), "bare")
        frame = [
            words("place", place),
            words("prose", Markdown(task.words)) if task.words else None,
        ]
        return replace(display.screen, frame=[part for part in frame if part])

    def about(self, member: Member) -> str:
        if self._done_by(member) >= len(self.assignment.tasks):
            return self._result(member) or _("Done")
        rule = self._stuck_on(member)
        return " · ".join(
            [self._place(member), *([say(N_("stuck: {rule}"), rule=rule)] if rule else [])]
        )

    def _done_by(self, member: Member) -> int:
        return min(member.kept.tasks_done.get(self._kept.assignment, 0), len(self.assignment.tasks))

    def _task(self, member: Member) -> Task | None:
        tasks, done = self.assignment.tasks, self._done_by(member)
        return tasks[done]() if done < len(tasks) else None

    def _place(self, member: Member) -> str:
        total = len(self.assignment.tasks)
        return say(N_("{count} of {total}"), count=self._done_by(member) + 1, total=total)

    def _go_to(self, member: Member, index: int) -> None:
        member.kept.tasks_done[self._kept.assignment] = index
        member.keep()

    def _stuck_on(self, member: Member) -> str:
        effort = self._efforts.get(member)
        if not effort or effort.is_done or effort.task != self.activity_of(member):
            return ""
        is_idle = member.is_here and self._clock() - effort.since >= SECONDS_TO_BE_STUCK
        if not (is_idle or effort.misses >= MISSES_TO_BE_STUCK):
            return ""
        return topic_title(effort.rule) if effort.rule in all_topics() else self.assignment.title

    def _firsts(self, member: Member) -> list[First]:
        tasks = (task() for task in self.assignment.tasks)
        return [task.first_answer(member.load()) for task in tasks if task.exercise]

    def _result(self, member: Member) -> str:
        if not (firsts := self._firsts(member)):
            return ""
        right = sum(first.outcome == "right" for first in firsts)
        return say(N_("{right} of {total} right at the first try."), right=right, total=len(firsts))

    def _ending(self, member: Member) -> Screen:
        missed = (first for first in self._firsts(member) if first.outcome in ("wrong", "shown"))
        rules = dict.fromkeys(
            rule for first in missed for rule in first.rules if rule in all_topics()
        )
        notes: list[Note] = [Title(_("Done"), self._result(member))]
        if rules:
            notes += [Line(_("Go back to these rules:")), *lines("hint", *map(topic_title, rules))]
        notes += [Markdown(self.assignment.closing_words)]
        again = Action("again", _("Practise it again"), partial(self._go_to, member, 0))
        return page("ending", words("ending-words", *notes, styles=("prose",)), again)
