"""This shows a test's result as HTML."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from cardlab.course.rulebook import all_topics, topic_title
from cardlab.course.syllabus import read_course
from cardlab.language import N_, say
from cardlab.learner.mastery import lesson_of
from cardlab.learner.results import Sitting
from cardlab.pages.notebooks.links import file_name
from cardlab.pages.rendering import render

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


def result(sittings: Sequence[Sitting], with_rules: bool) -> Markup:
    """Return a line for each sitting, and the rules missed in the last, once that is finished."""
    last, known = sittings[-1], all_topics()
    missed = last.rules_missed if with_rules and last.is_finished else []
    return render(
        "progress/result",
        sittings=[(each.marks.values(), in_words(each)) for each in sittings],
        rules=[
            rule_with_lesson(rule, file_name, "cardlab-map") for rule in missed if rule in known
        ],
        words=WORDS,
    )


def rule_with_lesson(rule: str, address_of: Callable[[str], str], css_class: str = "") -> Markup:
    """Name a rule and any lesson on it, which is a link if `address_of` its id is not empty."""
    lesson_id = lesson_of(rule)
    return render(
        "progress/rule",
        rule=topic_title(rule),
        lesson=read_course().page(lesson_id) if lesson_id else None,
        address=address_of(lesson_id) if lesson_id else "",
        css_class=css_class,
    )


def in_words(sitting: Sitting) -> str:
    kind = "result" if sitting.is_finished else "answered"
    return say(
        WORDS[kind if sitting.number == 1 else f"retake_{kind}"],
        number=sitting.number - 1,
        answered=sitting.answered,
        right=sitting.right,
        total=sitting.total,
    )
