"""What the status line says of a move in a game, and of a question that is unsound."""

from cardlab.course.annotated.commentary import Commentary
from cardlab.language import _
from cardlab.records.record import BAD_MARKS, GOOD_MARKS
from cardlab.records.tree import Moment
from cardlab.table.notes import Status, Tone


def status_of(commentary: Commentary, moment: Moment, is_missed: bool = False) -> Status:
    words, mark = commentary.words(moment, is_missed), commentary.note(moment).mark
    tone: Tone = "good" if mark in GOOD_MARKS else "wrong" if mark in BAD_MARKS else "plain"
    return Status(words.text, tone, words.heading, words.details)


def cannot_be_asked(reason: str, viewer: int | None) -> Status:
    hidden = _("The reason may name cards, so it shows with all hands.")
    return Status(reason if viewer is None else hidden, "wrong", _("This question cannot be asked"))
