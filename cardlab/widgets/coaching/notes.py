"""The coach's words, as the HTML of a note."""

from html import escape

from cardlab.cards import Card, cards_named_in
from cardlab.coach.hints import Hint
from cardlab.coach.why_not import MoveComparison
from cardlab.course.syllabus import read_course
from cardlab.game import Move
from cardlab.language import N_, _, say
from cardlab.pages.notebooks.links import file_name


def cards_of(move: Move) -> frozenset[Card]:
    return frozenset(cards_named_in(str(move)))


def remark(text: str, heading: str = "", lesson: str | None = None) -> str:
    title = f"<strong>{escape(heading)}</strong> " if heading else ""
    return f'<p class="cardlab-hint cardlab-coach">{title}{escape(text)}{lesson_link(lesson)}</p>'


def thinking() -> str:
    return remark(_("The coach is thinking…"))


def hint_note(hint: Hint, title: str) -> str:
    return remark(hint.why, f"{title}: {hint.advice}", hint.lesson)


def comparison_note(comparison: MoveComparison) -> str:
    own, hint = comparison.remark, hint_note(comparison.hint, _("Hint"))
    if own:
        lesson = own.lesson if own.lesson != comparison.hint.lesson else None
        return remark(own.text, _("This move:"), lesson) + hint
    if comparison.loss > 0:
        text = _("No tip speaks against it, but it did worse when the coach tried both.")
        return remark(text, _("This move:")) + hint
    return hint


def lesson_link(lesson: str | None) -> str:
    """JupyterLab opens it in place, as it does the map's links. Elsewhere it gets a new tab."""
    if lesson is None:
        return ""
    words = escape(say(N_("Lesson: {title}"), title=read_course().page(lesson).title))
    link = f'<a href="{file_name(lesson)}" target="_blank">{words}</a>'
    return f' <span class="cardlab-map">{link}</span>'
