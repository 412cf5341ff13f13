"""This module finds what is wrong with the text, facts and questions of a lesson or a game."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from cardlab.bots.solver import TooMuchSearch, on_a_budget
from cardlab.course.claims import check_claim
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.exercises.lines_of_play import doubts_about
from cardlab.course.lesson import LessonReading, read_all_of
from cardlab.course.prose import read_blocks
from cardlab.language import N_, _, say
from cardlab.records.files import read_file
from cardlab.records.lines import Line, noted_in
from cardlab.records.reading import Reading
from cardlab.records.record import Question, Record
from cardlab.records.sections import DASHES
from cardlab.records.tree import Moment
from cardlab.storage.errors import TextError
from cardlab.storage.text import read_text

Proof = tuple[int, Callable[[], None]]  # a line, and what raises `ValueError` if it is wrong


class Unproved(TextError):
    """An exercise may be right, but its proof would take too much search."""


def is_lesson(path: Path) -> bool:
    """Tell a lesson by its text as well as its name, since Notepad adds “.txt” to any name."""
    is_markdown = path.suffix.lower() in (".md", ".markdown")
    try:
        text = read_text(path)
    except (OSError, ValueError):
        return is_markdown
    text = text.replace("\r", "\n")
    has_fence = re.search(r"(?m)^[ \t>]*(```|~~~)", text)
    before_games, *games = re.split(r"(?im)^[ \t]*game\b", text, maxsplit=1)
    has_front_matter = re.search(r"(?m)^\w+:", before_games.rpartition("\n---")[0])
    if not is_markdown:  # a game that was pasted from a chat has fences too, but no front matter
        return bool(has_fence and DASHES.match(text.lstrip()))
    return bool(has_fence or has_front_matter or not games)


def check_file(path: Path) -> Reading:
    reading = read_file(path)
    # Facts about a line that was cut short would fail for nothing.
    proofs = (proof for record in reading.sound for proof in _proofs_in(record))
    reading.errors += [error.place(path, reading.lines) for error in _mistakes(proofs)]
    reading.errors.sort(key=lambda error: error.line)
    return reading


def check_lesson(path: Path) -> LessonReading:
    reading = read_all_of(path)
    reading.errors += _mistakes(
        (reading.places[table.id], table.prove)
        for table in (reading.lesson.tables if reading.lesson else ())
        if not isinstance(table, GuidedRound)
    )
    reading.errors += _questions_in_prose(reading.lines)
    reading.errors = [error.place(path, reading.lines) for error in reading.errors]
    reading.errors.sort(key=lambda error: error.line)
    return reading


def exercises_in(reading: LessonReading | Reading) -> Iterator[Exercise]:
    """Yield those of a lesson, or the questions of a file of games, once it has no mistake."""
    if isinstance(reading, LessonReading):
        yield from reading.lesson.exercises if reading.lesson else ()
        return
    for record in reading.records:
        for moment in _moments_to_check(record):
            yield from (exercise_in_game(record, moment, each) for each in moment.note.questions)


def doubts_in(path: Path, reading: LessonReading | Reading) -> list[TextError]:
    """Walk every line of play, and return the explanations that are untrue or never shown.

    These do not keep a file from opening, since the table leaves out what it sees to be untrue.
    Where the budget is spent, the last is an `Unproved`.
    """
    doubts: list[TextError] = []
    line = 1
    with on_a_budget():
        try:
            for exercise in exercises_in(reading):
                doubts += doubts_about(exercise, line := exercise.task_line)
        except TooMuchSearch:
            unread = _("From here on, there are too many lines of play to read what each shows.")
            doubts.append(Unproved(unread, line))
    return [doubt.place(path, reading.lines) for doubt in doubts]


def _questions_in_prose(lines: list[str]) -> Iterator[TextError]:
    """With its fence mistyped, an exercise would be shown as a paragraph, answer and all."""
    for block in read_blocks(lines):
        for number, text in enumerate(block.lines, block.number):
            if block.fence is None and Line.read(text, number).key == "ask":
                problem = N_("An exercise needs a line {start} before it, and {end} after it.")
                yield TextError(say(problem, start="```cards", end="```"), number)


def _mistakes(proofs: Iterable[Proof]) -> list[TextError]:
    """The proofs of one file share a budget, and end where it is spent."""
    errors: list[TextError] = []
    with on_a_budget() as budget:
        for line, prove in proofs:
            with noted_in(errors), Line("", "", line).blamed():
                try:
                    prove()
                except TooMuchSearch as error:
                    raise Unproved(str(error), line) from None
            if budget.is_spent:
                break
    return errors


def _moments_to_check(record: Record) -> Iterator[Moment]:
    """A round with no fact, question or side line is not played through."""
    if record.sides or any(note.facts or note.questions for note in record.notes.values()):
        yield from Moment.of(record).walk()


def _proofs_in(record: Record) -> Iterator[Proof]:
    for moment in _moments_to_check(record):
        for fact in moment.note.facts:
            yield fact.number, partial(check_claim, fact.text, moment, record.names)
        for question in moment.note.questions:
            yield question.ask.number, partial(_prove_question, record, moment, question)


def _prove_question(record: Record, moment: Moment, question: Question) -> None:
    exercise_in_game(record, moment, question).prove()
