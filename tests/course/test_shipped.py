"""A page of the course is read no further than it is needed."""

from dataclasses import replace

import pytest

from cardlab.course.labs import read_lab
from cardlab.course.lesson import read_lesson
from cardlab.course.parts import Code, Prose
from cardlab.course.syllabus import read_course
from cardlab.course.tutorial import TUTORIAL
from cardlab.language import speaking
from tests.processes import python

SPY = """import sys
from cardlab import widgets
from cardlab.course import shipped
from cardlab.serve.warming import warm_up
from tests.learners import progress
read, whole = [], shipped.read_lesson
shipped.read_lesson = lambda path, **more: read.append(path.stem) or whole(path, **more)
{code}
print(*read, *{{"bs4", "cattrs", "numpy", "PIL", "yaml"}} & sys.modules.keys() - {allowed})"""


def facts_of(page):
    prose = [part for part in page.parts if isinstance(part, Prose | Code)]
    return type(page), replace(page, parts=prose), page.task_ids, page.is_test


def test_a_glance_agrees_with_reading_the_whole_page():
    with speaking("id"):
        course = read_course()
        wholes = [*map(read_lesson, TUTORIAL.glob("lessons/*.md"))]
        wholes += [read_lab(TUTORIAL / f"labs/{each}.md") for each in course.lab_ids]
    for whole in (each for each in wholes if each.id in course.page_ids):
        assert facts_of(course.page(whole.id)) == facts_of(whole)
        assert all(course.exercise(each.id).id == each.id for each in whole.tables)


@pytest.mark.parametrize(
    ("code", "read", "allowed"),
    [
        ("warm_up('hearts-tricks.ipynb'); widgets.progress('hearts-tricks')", "hearts-tricks", []),
        ("widgets.start(); widgets.progress()", "start", []),
        (
            "progress().note('stop-the-ace'); widgets.progress()",
            "",
            ["bs4", "cattrs"],  # for the stored progress
        ),
    ],
)
def test_opening_a_page_reads_no_other_and_imports_nothing_slow(code, read, allowed):
    with python(SPY.format(code=code, allowed=f"set({allowed})"), cwd=TUTORIAL.parent) as kernel:
        assert kernel.stdout.read().split() == read.split()
