"""A class of 40 works at the real tables, and the report must say what each of them did."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from cardlab import widgets
from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.gathering import gather
from cardlab.course.rulebook import all_topics
from cardlab.course.syllabus import read_course
from cardlab.learner import first_answer
from cardlab.learner.hand_in import HandIn
from cardlab.learner.roster import Roster
from tests.classes import NAMES
from tests.classroom.test_report import Report
from tests.learners import progress
from tests.widgets.answering import answer_wrongly
from tests.widgets.clicker import Clicker

COURSE = read_course()
LESSONS = [*map(COURSE.page, ["hearts-following", "casino-combining", "variants-test"])]
EXERCISES = [each for lesson in LESSONS for each in lesson.exercises]
FAMILIES = "Santoso Wijaya Lestari".split()  # noqa: SIM905
PUZZLES_RULE = "hearts/void"


@dataclass
class Pupil:
    """It keeps its own account of what it did, which owes nothing to cardlab's files."""

    name: str
    skill: float
    first: dict = field(default_factory=dict)  # by exercise: whether right, and for which rules
    solved: set = field(default_factory=set)
    puzzles: dict = field(default_factory=dict)  # by number: whether right
    answers: int = 0
    hints: int = 0
    files: set = field(default_factory=set)
    devices: int = 0

    def work_on(self, exercise, rng):
        table = Clicker(widgets.exercise(exercise.id)).click("Start again")
        if not exercise.is_test and rng.random() < 0.3:
            table.click("Hint")
            self.hints += 1
        if rng.random() < self.skill:
            self.solve(table, exercise)
            if rng.random() < 0.3:
                self.slip(table.click("Start again"), exercise)  # out of curiosity
            return
        self.slip(table, exercise) if rng.random() < 0.7 else self.give_up(table, exercise)
        if rng.random() < 0.6:
            self.solve(table.click("Start again"), exercise)

    def solve(self, table, exercise):
        assert "Right!" in table.solve(exercise).status
        self.answered(exercise, True, exercise.teaches)
        self.solved.add(exercise.id)

    def slip(self, table, exercise):
        was_refused = "Why?" in answer_wrongly(table, exercise).actions
        rules = exercise.teaches
        if was_refused:
            note = table.click("Why?").text("note")
            game = [each for each in all_topics() if each.startswith(exercise.start.game)]
            rules = [next(each for each in game if note.startswith(all_topics()[each].title))]
        elif exercise.kind == "play":
            rules = [each for each in rules if each != "hearts/follow-suit"]
        self.answered(exercise, False, rules)

    def give_up(self, table, exercise):
        while "Try it yourself" not in table.go_on().actions:
            steps = {"Hint", "Show the cards", "Show the answer", "I don't know"}
            table.click(*steps.intersection(table.tools))
            self.hints += 1
        self.first.setdefault(exercise.id, (False, exercise.teaches))

    def answered(self, exercise, is_right, rules):
        self.first.setdefault(exercise.id, (is_right, rules))
        self.answers += 1

    def do_the_class_puzzle(self, rng):
        page = Clicker(widgets.practice(PUZZLES_RULE, seed="7B"))
        exercise, is_right = page.table.practice.puzzle.exercise, rng.random() < self.skill
        page.solve(exercise) if is_right else answer_wrongly(page, exercise)
        self.puzzles.setdefault(1, is_right)

    def row(self):
        """Return the cells of the grade book that are not empty."""
        outcomes = defaultdict(list)
        puzzles = [(is_right, [PUZZLES_RULE]) for is_right in self.puzzles.values()]
        for is_right, rules in [*self.first.values(), *puzzles]:
            for rule in rules:
                title = f"{rule.partition('/')[0].title()}: {all_topics()[rule].title}"
                outcomes[title].append(is_right)
        row = {
            f"{title} (%)": round(100 * sum(all_) / len(all_)) for title, all_ in outcomes.items()
        }
        for lesson in LESSONS:
            if marks := [self.first[e.id][0] for e in lesson.exercises if e.id in self.first]:
                row[f"{lesson.title} (right, of {len(lesson.exercises)})"] = sum(marks)
                if lesson.is_test and (left := len(lesson.exercises) - len(marks)):
                    row[f"{lesson.title} (not answered)"] = left
        row |= {"Solved": len(self.solved), "Tried": len(self.first)}
        row |= {"Answers": self.answers, "Hints": self.hints}
        weak = {title for title, all_ in outcomes.items() if 2 * sum(all_) < len(all_)}
        if not self.first and not self.puzzles:
            weak = {"No answer given yet" if self.files else "Nothing handed in"}
        return {title: str(cell) for title, cell in row.items()}, weak


class School:
    def __init__(self, folder, monkeypatch, rng):
        self.folder, self.monkeypatch, self.rng = folder, monkeypatch, rng
        self.inbox, self.numbers = folder / "hand-ins", count()
        self.inbox.mkdir()
        self.happened = Counter()

    def sit_down(self, pupil, typed):
        """At a device of their own, or as a new learner at the school's computer."""
        is_shared = self.rng.random() < 0.2 and not pupil.devices
        home = self.folder / ("computer" if is_shared else f"device-{next(self.numbers)}")
        if is_shared and Roster(home).find(typed):
            home = self.folder / f"device-{next(self.numbers)}"
        home.mkdir(exist_ok=True)
        self.monkeypatch.setenv("CARDLAB_DIR", str(home))
        Roster().switch_to(typed)
        pupil.devices += 1

    def hand_in(self, pupil):
        done = progress().load()
        file = f"upload-{self.rng.randrange(10**9)}.json"  # in no order that means anything
        (self.inbox / file).write_text(HandIn.of(done, done.name).text)
        pupil.files.add(file)

    def does(self, what, chance):
        self.happened[what] += (it_does := self.rng.random() < chance)
        return it_does

    def teach(self, pupil):
        rng, mine = self.rng, self.rng.sample(EXERCISES, 6)
        if self.does("stays away", 0.12):
            return
        is_renamed = self.does("corrects the name", 0.25)
        self.sit_down(pupil, pupil.name[:-1] if is_renamed else pupil.name)
        if self.does("does nothing", 0.1):
            progress().rename(pupil.name)
            self.hand_in(pupil)
            return
        for exercise in mine[:3]:
            pupil.work_on(exercise, rng)
        pupil.do_the_class_puzzle(rng)
        if is_renamed or self.does("hands in early", 0.3):
            self.hand_in(pupil)
        progress().rename(pupil.name)
        if self.does("changes device", 0.3):
            self.hand_in(pupil)
            self.sit_down(pupil, pupil.name.split()[0] if rng.random() < 0.5 else pupil.name)
        for exercise in mine[1:]:  # two of them for the second time
            pupil.work_on(exercise, rng)
        if self.does("repeats the puzzle", 0.4):
            pupil.do_the_class_puzzle(rng)
        if self.does("resets", 0.4):
            progress().reset(LESSONS[0].task_ids + LESSONS[1].task_ids)
        self.hand_in(pupil)


@pytest.fixture
def ticking_clock(monkeypatch):
    """Two answers of a simulated learner must not fall in one millisecond."""
    seconds = count()

    class Clock:
        @staticmethod
        def now(_zone):
            return datetime(2027, 1, 4, tzinfo=UTC) + timedelta(seconds=next(seconds))

    monkeypatch.setattr(first_answer, "datetime", Clock)


def labels_of(pupil, inbox):
    gathered = gather(inbox)
    pairs = zip(gathered.learners, gathered.people, strict=True)
    return [
        one.name for one, person in pairs if pupil.files & {each.shown for each in person.files}
    ]


def test_the_report_equals_what_each_of_forty_learners_did(tmp_path, monkeypatch, ticking_clock):
    rng = random.Random(7)
    names = rng.sample([f"{first} {last}" for first in NAMES for last in FAMILIES], 37)
    pupils = [Pupil(name, rng.uniform(0.2, 0.95)) for name in [*names, *names[:3]]]
    school = School(tmp_path, monkeypatch, rng)
    for pupil in pupils:
        school.teach(pupil)
    assert min(school.happened.values()) >= 2 and len(school.happened) == 7
    assert sum(bool(pupils[each].files and pupils[37 + each].files) for each in range(3)) >= 2

    inbox = school.inbox
    WhoIsWho(inbox).set_class_list([each.name for each in pupils])
    asked = [{*question.labels} for question in gather(inbox).questions]
    parts = [labels_of(pupil, inbox) for pupil in pupils]
    assert [*map(len, parts)] == [each.devices for each in pupils], "no name joins or parts anyone"
    for labels in parts:
        assert len(labels) < 2 or any(each >= {*labels} for each in asked), labels
    for pupil in pupils:
        if pupil.devices > 1:
            WhoIsWho(inbox).join(*labels_of(pupil, inbox))

    grades = Report(inbox).grades
    assert len(grades) == 40
    present = {labels_of(each, inbox)[0]: each for each in pupils if each.files}
    absent = sorted(grades.keys() - present.keys())
    away = sorted((each for each in pupils if not each.files), key=lambda each: each.name)
    for label, pupil in [*present.items(), *zip(absent, away, strict=True)]:
        row = {title: cell for title, cell in grades[label].items() if cell}
        assert row.pop("Name").startswith(pupil.name)
        weak = {*filter(None, row.pop("Needs help with", "").split("; "))}
        cells, needs = pupil.row()
        assert row == cells, label
        assert weak == needs, label
