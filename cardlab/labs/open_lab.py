"""A lab is opened for one learner. It checks their answers, helps them, and notes both."""

import random
import sys
from dataclasses import dataclass
from functools import partial
from typing import Literal

from IPython.display import display

from cardlab.bots.tournament.script import blame
from cardlab.bots.tournament.within import quietly
from cardlab.course.labs import ENTRY, Lab, Task
from cardlab.course.labs.protocol import Check
from cardlab.course.labs.trying import NotYet
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES
from cardlab.labs import checks
from cardlab.labs.calling_cell import CallingCell
from cardlab.labs.help_steps import HelpSteps
from cardlab.labs.showing import Shown, is_in_a_notebook, remark
from cardlab.language import N_, _, catalog, say, speaking, using
from cardlab.learner.progress import LabStep
from cardlab.learner.progress_format import LabWork, Progress
from cardlab.learner.roster import Roster

LONGEST_BOT = 50_000  # characters, since it is kept with the progress


@dataclass(frozen=True)
class Verdict:
    """A verdict has been shown by the time that it is returned, so a notebook adds nothing."""

    outcome: Literal["right", "wrong", "not tried", "not checked"]
    text: str

    def _ipython_display_(self) -> None:
        pass


def start(lab_id: str, *, language: str | None = None) -> "OpenLab":
    """Open a lab for the learner who is at work.

    >>> start("lab-queens")
    <lab-queens: spades, canceller>
    """
    with speaking(language):
        course = read_course()
        if not (lab_id in course.lab_ids and isinstance(lab := course.page(lab_id), Lab)):
            raise ValueError(f"There is no lab {lab_id!r}. Use {', '.join(course.lab_ids)}.")
        return OpenLab(lab)


class OpenLab:
    def __init__(self, lab: Lab) -> None:
        self._lab, self._tasks, self._catalog = lab, lab.tasks, catalog()
        self._roster = Roster()
        self._learner = self._roster.current()
        self._help = {
            task.id: HelpSteps(task, partial(self._note, task), self._change_of_learner)
            for task in self._tasks.values()
        }

    def check(self, task: str, answer: object = ...) -> Verdict:
        """Say whether the answer to a task is right, or else what is wrong with it."""
        cell = CallingCell.of(sys._getframe(1))
        with using(self._catalog):
            if not (found := self._find(task)):
                return Verdict("not checked", self._obstacle(task))
            verdict, shown = self._judge(found, answer, cell)
            shown.show()
            if is_in_a_notebook():
                self._offer_help(found, verdict.outcome == "right")
            return verdict

    def hint(self, task: str) -> None:
        """Show the next hint for a task, under those that were shown before."""
        with using(self._catalog):
            if found := self._find(task):
                self._help[found.id].take_hint().show()

    def solution(self, task: str) -> None:
        """Show a solution of a task. The learner's progress notes that they have looked."""
        with using(self._catalog):
            if found := self._find(task):
                self._help[found.id].take_solution().show()

    def __repr__(self) -> str:
        return f"<{self._lab.id}: {', '.join(self._tasks)}>"

    def _find(self, name: object) -> Task | None:
        if obstacle := self._obstacle(name):
            remark("", obstacle, "wrong").show()
            return None
        return self._tasks[str(name)]

    def _obstacle(self, name: object) -> str:
        if not (isinstance(name, str) and name in self._tasks):
            names = [f'`"{each}"`' for each in self._tasks]
            return say(N_("Name the task first. This lab has {names}."), names=names)
        return self._change_of_learner()

    def _change_of_learner(self) -> str:
        """Nothing is noted for someone who has left, or for a newcomer who has not begun."""
        if (now := self._roster.current()) == self._learner:
            return ""
        problem = N_(
            "This lab was opened for {opener}, and now {name} is learning. To go on as {name}, "
            "run the lab's first cell again."
        )
        labels = self._roster.labels()
        return say(problem, opener=labels.get(self._learner, "?"), name=labels[now])

    def _judge(self, task: Task, answer: object, cell: CallingCell) -> tuple[Verdict, Shown]:
        try:
            if task.id == ENTRY and cell.is_just(task.starter):
                raise NotYet("")  # it would play, but it is nobody's own bot
            code = _code_to_enter(answer, cell) if task.id == ENTRY else ""
            praise = _tried(task, code or answer)
        except NotYet as problem:
            if cell.is_just(task.starter):
                text = _("Change the code in this cell, and run it again.")
                return Verdict("not tried", text), remark(_("Not tried yet."), text)
            done = self._note(task, "wrong")
            has_a_bot = bool(done.labs.get(task.id, LabWork()).code)
            note = done.problem or (_("Your earlier bot stays entered.") if has_a_bot else "")
            return Verdict("wrong", str(problem)), remark(
                _("Not yet."), str(problem), "wrong", note
            )
        done = self._note(task, "right", code)
        if code and not done.problem:
            praise += " " + _("It is entered: it goes to your teacher with your progress.")
        return Verdict("right", praise), remark(_("Right!"), praise, "right", self._count(done))

    def _count(self, done: Progress) -> str:
        text = N_("Tasks solved in this lab: {done} of {total}.")
        if done.name:
            text = N_("Tasks that {name} has solved in this lab: {done} of {total}.")
        solved = done.solved(self._lab.task_ids)
        return done.problem or say(text, name=done.name, done=solved, total=len(self._tasks))

    def _note(self, task: Task, step: LabStep, code: str = "") -> Progress:
        return self._learner.progress.note_lab_step(task.id, step, code)

    def _offer_help(self, task: Task, is_right: bool) -> None:
        from cardlab.widgets import cells
        from cardlab.widgets.labs.boards import HandInBoard, HelpBoard

        if is_right and task.id == ENTRY:
            display(cells.table_for(HandInBoard))
        (steps := self._help[task.id]).begin(is_right)
        display(cells.table_for(partial(HelpBoard, steps)))


def _tried(task: Task, answer: object) -> str:
    """Return what a right answer shows, or raise `NotYet`, whatever the answer is."""
    if answer is ...:
        problem = N_("The check needs your answer too. End the cell with `{line}`.")
        raise NotYet(problem, line=task.starter.splitlines()[-1])
    check = _check_for(task)
    try:
        with quietly():
            random.seed(1)  # so that the same answer always gets the same verdict
            return check(answer)
    except NotYet:
        raise
    except Exception as error:
        problem = N_("The check cannot make sense of this answer: `{error}`.")
        raise NotYet(problem, error=blame(error)["error"]) from None


def _check_for(task: Task) -> Check:
    of_the_games = (game.lab_checks() for game in GAMES.values() if game.lab_checks)
    return next(each[task.id] for each in (checks.CHECKS, *of_the_games) if task.id in each)


def _code_to_enter(answer: object, cell: CallingCell) -> str:
    code = answer if isinstance(answer, str) else cell.above_the_call()
    if not code.strip():
        raise NotYet(N_("Write your bot in this same cell, above the check."))
    if len(code) > LONGEST_BOT:
        raise NotYet(N_("A bot's code may have at most {most} letters."), most=LONGEST_BOT)
    return code.rstrip() + "\n"
