"""The course in tutorial/: its first page, and its lessons in tracks."""

import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from cardlab.course.exercise import Exercise
from cardlab.course.lesson import Lesson, read_lesson
from cardlab.language import DATA, _, catalog

TUTORIAL = DATA / "tutorial"


@dataclass(frozen=True)
class Track:
    title: str
    lessons: list[Lesson]
    play_page: Lesson


@dataclass(frozen=True)
class Course:
    first_page: Lesson
    tracks: list[Track]

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for track in self.tracks for lesson in track.lessons]

    @property
    def pages(self) -> list[Lesson]:
        return [self.first_page, *self.lessons, *(track.play_page for track in self.tracks)]

    def exercise(self, exercise_id: str) -> Exercise:
        exercises = {each.id: each for page in self.pages for each in page.exercises}
        if exercise_id not in exercises:
            nearest = get_close_matches(str(exercise_id), exercises, n=1, cutoff=0)[0]
            raise ValueError(f"There is no exercise {exercise_id!r}. The nearest is {nearest!r}.")
        return exercises[exercise_id]


def read_course() -> Course:
    return _read_course(catalog())


@lru_cache(maxsize=2)
def _read_course(_catalog: object) -> Course:
    """Read once for a language, however many exercises a notebook has."""
    syllabus = tomllib.loads((TUTORIAL / "syllabus.toml").read_text("utf-8"))

    def lesson(name: str) -> Lesson:
        return read_lesson(TUTORIAL / "lessons" / f"{name}.md")

    tracks = [
        Track(_(each["title"]), [*map(lesson, each["lessons"])], lesson(each["play"]))
        for each in syllabus["track"]
    ]
    return Course(lesson(syllabus["first_page"]), tracks)
