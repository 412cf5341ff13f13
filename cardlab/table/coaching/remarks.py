"""The coach's words, as the notes of a screen."""

from cardlab.cards import Card, cards_named_in
from cardlab.coach.hints import Hint
from cardlab.coach.why_not import MoveComparison
from cardlab.game import Move
from cardlab.language import _
from cardlab.table.notes import LessonLink, Note, Remark


def cards_of(move: Move) -> frozenset[Card]:
    return frozenset(cards_named_in(str(move)))


def remark(text: str, heading: str = "", lesson: str | None = None) -> list[Note]:
    return [Remark(text, heading, LessonLink.to(lesson))]


def thinking() -> list[Note]:
    return remark(_("The coach is thinking…"))


def on_hint(hint: Hint, title: str) -> list[Note]:
    return remark(hint.why, f"{title}: {hint.advice}", hint.lesson)


def on_comparison(comparison: MoveComparison) -> list[Note]:
    own, hint = comparison.remark, on_hint(comparison.hint, _("Hint"))
    if own:
        lesson = own.lesson if own.lesson != comparison.hint.lesson else None
        return remark(own.text, _("This move:"), lesson) + hint
    if comparison.loss > 0:
        text = _("No tip speaks against it, but it did worse when the coach tried both.")
        return remark(text, _("This move:")) + hint
    return hint
