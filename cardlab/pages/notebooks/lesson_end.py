"""The end of a lesson: what was learnt, how it went, and the way on."""

from markupsafe import Markup

from cardlab.course.lesson import Lesson
from cardlab.course.rulebook import topic_title
from cardlab.course.syllabus import Course
from cardlab.language import _
from cardlab.learner.marks import mark_of
from cardlab.learner.progress_format import Progress
from cardlab.learner.way import skipped
from cardlab.pages.notebooks.links import literal
from cardlab.pages.notebooks.listings import following
from cardlab.pages.rendering import render

MOST_TOPICS = 4  # a longer list would be no summary


def what_was_learnt(lesson: Lesson) -> str:
    """Return a heading and a few words, in Markdown."""
    if lesson.is_test:
        return "## " + _("Your result")
    if not lesson.teaches:
        return "## " + _("Your progress here")
    titles = [topic_title(topic) for topic in lesson.teaches]
    ticks = " · ".join(f"**{literal(title)}**" for title in dict.fromkeys(titles))
    words = [literal(lesson.summary), ticks if len(titles) <= MOST_TOPICS else ""]
    return "\n\n".join(filter(None, ["## " + _("What you have learnt"), *words]))


def how_it_went(lesson: Lesson, progress: Progress) -> Markup:
    solved = [progress.solved([each]) for each in lesson.task_ids]
    done = (each for each in lesson.exercises if progress.solved([each.id]))
    marks = (mark_of(progress.exercises.get(each.id), each) for each in done)
    right_at_once = sum(1 for mark in marks if mark and mark.is_right)
    return render("progress/lesson", solved=solved, right_at_once=right_at_once)


def what_is_skipped(questions: Lesson, course: Course, progress: Progress) -> Markup:
    """Name the lessons that the answers so far have skipped, and those that they have not."""
    titles: dict[bool, list[str]] = {True: [], False: []}
    for question in questions.exercises:
        if mark := mark_of(progress.exercises.get(question.id), question):
            lessons = map(course.page, course.skips[question.id])
            titles[bool(mark.is_right)] += (each.title for each in lessons)
    return render("progress/skipping", skipped=titles[True], missed=titles[False])


def way_on(lesson: Lesson, course: Course, progress: Progress, is_main: bool) -> Markup:
    label, address = following(lesson, course, skipped(course, progress))
    return render("progress/way_on", label=label, address=address, is_main=is_main)
