"""A worksheet has exercises to answer with a pen, and the teacher has its key."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from cardlab.cards import Suit
from cardlab.course.annotated.answers import first_moves, right_answers
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.quiz import OR_NONE, Quiz
from cardlab.course.prose import to_html
from cardlab.course.rulebook import Section
from cardlab.course.variants import variant
from cardlab.language import N_, _, say
from cardlab.pages.paper.answers import mistakes, one_solution
from cardlab.pages.paper.diagram import diagram
from cardlab.pages.paper.sheet import paper_of, sheet

_ONLY_FOR_SCREENS = N_("Then click “Check”."), N_("Pick it, then click “Check”."), OR_NONE


@dataclass(frozen=True)
class Copy:
    """A copy is one learner's sheet, or the one that the whole class gets."""

    exercises: Sequence[Exercise]
    name: str = ""
    label: str = ""  # by which a sheet is matched with its key
    notes: Sequence[str] = ()  # for the key, one for each exercise


def worksheet(title: str, exercises: Sequence[Exercise], rules: Sequence[Section] = ()) -> str:
    return worksheets(title, [Copy(exercises)], rules)


def answer_key(title: str, exercises: Sequence[Exercise]) -> str:
    return answer_keys(title, [Copy(exercises)])


def worksheets(title: str, copies: Sequence[Copy], rules: Sequence[Section] = ()) -> str:
    """Return a sheet for each copy. Raise `ValueError` if a game cannot be printed."""
    pages = [(copy, [*map(_task, copy.exercises)]) for copy in copies]
    suits = [f"{suit.symbol} {suit.label}" for suit in Suit]
    texts = [to_html(each.under("###")) for each in rules]
    return sheet("worksheets", title, pages=pages, suits=suits, rules=texts)


def answer_keys(title: str, copies: Sequence[Copy]) -> str:
    """Return a key for each copy."""
    pages = [
        (copy, [*map(_answer, copy.exercises, chain(copy.notes, repeat("")))]) for copy in copies
    ]
    return sheet("answer_keys", say(N_("Answer key: {title}"), title=title), pages=pages)


def _prompt(exercise: Exercise) -> str:
    prompt = exercise.prompt
    for sentence in _ONLY_FOR_SCREENS:
        prompt = prompt.removesuffix(" " + _(sentence))
    return prompt


def _task(exercise: Exercise) -> dict[str, object]:
    guide, choices = _how_to_answer(exercise)
    return {
        "prompt": _prompt(exercise),
        "rules": variant(exercise.start.rules) if exercise.look.terms else "",
        "diagram": diagram(exercise),
        "guide": guide,
        "choices": choices,
        # Where no first move is wrong, the first move alone would ask nothing.
        "asks_for_more": isinstance(exercise, Challenge) and not first_moves(exercise)[1],
    }


def _how_to_answer(exercise: Exercise) -> tuple[str, list[str]]:
    if isinstance(exercise, Quiz) and exercise.kind == "pick":
        in_hand = _("Circle cards in your hand, or tick the box.")
        on_table = _("Circle cards on the table, or tick the box.")
        return in_hand if exercise.fact.zone == "hand" else on_table, [_("No card fits")]
    if isinstance(exercise, Quiz):
        return _("Tick one."), [*map(exercise.label, exercise.choices)]
    assert isinstance(exercise, Challenge)
    guide, choices = paper_of(exercise.start).how_to_move(exercise.start)
    if len(exercise.solution) > 1:
        guide = _("Show your first move.") + " " + guide
    return guide, choices


def _answer(exercise: Exercise, note: str) -> dict[str, object]:
    return {
        "prompt": _prompt(exercise),
        "right": right_answers(exercise),
        "solution": one_solution(exercise) if isinstance(exercise, Challenge) else "",
        "lesson": exercise.lesson,
        "mistakes": mistakes(exercise),
        "note": note,
    }
