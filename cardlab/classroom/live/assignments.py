"""An assignment is what a class works through at its own pace.

It is named `lesson NAME`, `exercises ID ID …` or `puzzles RULE`, where a game stands for its rules.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from cardlab.cards import quoted
from cardlab.classroom import materials
from cardlab.classroom.live.material import read
from cardlab.coach.puzzles import making
from cardlab.coach.puzzles.proving import Puzzle
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.small_round import SmallRound
from cardlab.course.lesson import Lesson
from cardlab.course.parts import Part, Prose
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES
from cardlab.language import N_, _, remembered, say
from cardlab.learner.first_answer import First
from cardlab.learner.progress_format import Entry, Progress

PUZZLES = 10


@dataclass(frozen=True)
class Task:
    part: Exercise | SmallRound | Comparison | Puzzle
    words: str = ""  # in Markdown, to read first
    puzzle_name: str = ""

    @property
    def exercise(self) -> Exercise | None:
        if isinstance(self.part, Puzzle):
            return self.part.exercise
        return self.part if isinstance(self.part, Exercise) else None

    def first_answer(self, progress: Progress) -> First:
        if isinstance(self.part, Puzzle):
            return progress.puzzles.get(self.puzzle_name, First())
        return progress.exercises.get(self.part.id, Entry()).first


@dataclass(frozen=True)
class Assignment:
    title: str
    tasks: Sequence[Callable[[], Task]]  # a puzzle is made when it is first needed
    closing_words: str = ""


@remembered(16)
def assignment(name: str, seed: str) -> Assignment:
    """Return it in the language in use. Raises `OSError` or `ValueError`."""
    kind, _space, what = name.partition(" ")
    if kind == "exercises":
        return _of_parts(_("Exercises"), [*map(read_course().exercise, what.split())])
    if kind == "puzzles":
        rules = making.rules_of(what) if what in GAMES else [making.checked_rule(what)]
        tasks = [cache(partial(_puzzle, rules, seed, number)) for number in range(1, PUZZLES + 1)]
        return Assignment(_puzzles_title(what), tasks)
    if not isinstance(lesson := read(what), Lesson):
        raise ValueError(say(N_("{name} is not a lesson."), name=quoted(what)))
    return _of_parts(lesson.title, lesson.without_python().parts)


def on_offer() -> list[tuple[str, str]]:
    """Return the title and the name of each assignment that a teacher can choose."""
    course = read_course()
    lessons = [
        (f"{heading} › {title}", f"lesson {each}")
        for heading, rows in materials.catalogue().items()
        for each, title in rows
        if each not in course.game_ids and _has_exercises(materials.find(each))
    ]
    topics = [*(name for name in GAMES if GAMES[name].puzzles), *making.topics_of(None)]
    return [*lessons, *((_puzzles_title(each), f"puzzles {each}") for each in topics)]


def _has_exercises(found: materials.Material) -> bool:
    return isinstance(found, Lesson) and bool(found.exercises)


def _of_parts(title: str, parts: Sequence[Part]) -> Assignment:
    """A guided round is left out with its words, as the tables take its place."""
    tasks, words = [], ""
    for part in parts:
        if isinstance(part, Exercise | SmallRound | Comparison):
            tasks.append(partial(Task, part, words))
        words = part.markdown if isinstance(part, Prose) else ""
    return Assignment(title, tasks, words)


def _puzzle(rules: list[str], seed: str, number: int) -> Task:
    puzzle = making.in_series(rules, None, seed, number)
    return Task(puzzle, puzzle_name=f"{puzzle.rule} {puzzle.grade} {seed} {number}")


def _puzzles_title(topic: str) -> str:
    title = GAMES[topic].title if topic in GAMES else materials.rule_title(topic)
    return say(N_("Puzzles: {titles}"), titles=title)
