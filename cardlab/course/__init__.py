"""The lessons and their exercises.

>>> exercise = load()[0].exercises[0]
>>> exercise.check(exercise.solution)
True
"""

from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import read_course
from cardlab.language import speaking

__all__ = ["load"]


def load(language: str = "en") -> list[Lesson]:
    """The lessons, in order."""
    with speaking(language):
        return read_course().lessons
