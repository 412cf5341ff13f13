"""A test's result, as HTML."""

from collections.abc import Callable, Sequence
from html import escape

from cardlab.course.rulebook import all_topics
from cardlab.course.syllabus import read_course
from cardlab.language import N_, _, say
from cardlab.learner.marks import Mark
from cardlab.learner.mastery import lesson_of
from cardlab.learner.results import Sitting
from cardlab.pages.notebooks.links import file_name

WORDS = {  # exported pages say the same
    "answered": N_("{answered} of {total} answered."),
    "result": N_("Your result: {right} of {total}."),
    "retake_answered": N_("Retake {number}: {answered} of {total} answered."),
    "retake_result": N_("Retake {number}: {right} of {total}."),
    "go_back": N_("Go back to these rules:"),
    "retake": N_("Take the test again, with new cards"),
    "go_on_with_retake": N_("Go on with the retake"),
    "question": N_("Question {number} of {total}."),
    "next_question": N_("Next question"),
    "see_result": N_("See the result"),
    "was_right": N_("Question {number}: right"),
    "was_missed": N_("Question {number}: missed"),
}


def result(sittings: Sequence[Sitting], with_rules: bool) -> str:
    """The rules are those missed in the last sitting, once that is finished."""
    last, known = sittings[-1], all_topics()
    rules = [rule for rule in last.rules_missed if rule in known]
    lines = "".join(map(_line, sittings))
    if not (with_rules and last.is_finished and rules):
        return lines
    items = "".join(f"<li>{way_back_to(rule, _to_the_notebook)}</li>" for rule in rules)
    return f"{lines}<p>{escape(_(WORDS['go_back']))}</p><ul>{items}</ul>"


def way_back_to(rule: str, link: Callable[[str, str], str]) -> str:
    """`link` is given the id of the rule's lesson, and the HTML to make a link of."""
    lesson = read_course().page(lesson_of(rule))
    words = escape(say(N_("Lesson: {title}"), title=lesson.title))
    return f"<b>{escape(_(all_topics()[rule].title))}</b> · {link(lesson.id, words)}"


def _to_the_notebook(lesson_id: str, words: str) -> str:
    return f'<span class="cardlab-map"><a href="{file_name(lesson_id)}">{words}</a></span>'


def in_words(sitting: Sitting) -> str:
    kind = "result" if sitting.is_finished else "answered"
    return say(
        WORDS[kind if sitting.number == 1 else f"retake_{kind}"],
        number=sitting.number - 1,
        answered=sitting.answered,
        right=sitting.right,
        total=sitting.total,
    )


def _line(sitting: Sitting) -> str:
    dots = "".join(_dot(*each) for each in enumerate(sitting.marks.values(), 1))
    return f"<p><span>{dots}</span> <b>{escape(in_words(sitting))}</b></p>"


def _dot(number: int, mark: Mark | None) -> str:
    if mark is None or mark.is_right is None:
        return f'<i class="cardlab-dot" aria-hidden="true">{number}</i>'
    look, words = ("done", "was_right") if mark.is_right else ("missed", "was_missed")
    label = escape(say(WORDS[words], number=number))
    return f'<i class="cardlab-dot cardlab-{look}" role="img" aria-label="{label}">{number}</i>'
