"""Exercises to answer with a pen, and the teacher's key to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from cardlab.cards import Suit
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.quiz import OR_NONE, Quiz
from cardlab.course.exercises.rules_in_words import variant
from cardlab.language import N_, _, say
from cardlab.pages.paper import answers
from cardlab.pages.paper.diagram import GAMES, diagram
from cardlab.pages.paper.ink import tag
from cardlab.pages.paper.sheet import blank, sheet

_ONLY_FOR_SCREENS = (
    N_("Then click “Check”."),
    N_("Pick it, then click “Check”."),
    OR_NONE,
)


@dataclass(frozen=True)
class Copy:
    """One learner's sheet, or the one that the whole class gets."""

    exercises: Sequence[Exercise]
    name: str = ""
    label: str = ""  # by which a sheet is matched with its key
    notes: Sequence[str] = ()  # for the key, one for each exercise


def worksheet(title: str, exercises: Sequence[Exercise]) -> str:
    return worksheets(title, [Copy(exercises)])


def answer_key(title: str, exercises: Sequence[Exercise]) -> str:
    return answer_keys(title, [Copy(exercises)])


def worksheets(title: str, copies: Sequence[Copy]) -> str:
    def page(copy: Copy) -> str:
        name = ": ".join(filter(None, [_("Name"), copy.name]))
        blanks = '<div class="blanks">{}{}</div>'.format(blank(name), blank(_("Date")))
        head = (
            f"<header>{blanks}{tag('h1', title)}{tag('p', copy.label, 'guide')}{_guide()}</header>"
        )
        return head + "\n".join(_task(*each) for each in enumerate(copy.exercises, 1))

    return sheet(title, _pages([*map(page, copies)]))


def answer_keys(title: str, copies: Sequence[Copy]) -> str:
    title = say(N_("Answer key: {title}"), title=title)
    guide = _("Answers joined by “or” are all right. Of several moves, the first is in bold.")

    def page(copy: Copy) -> str:
        whose = tag("h2", " · ".join(filter(None, [copy.name, copy.label])))
        head = f"<header>{tag('h1', title)}{whose}{tag('p', guide, 'guide')}</header>"
        pairs = zip(copy.exercises, chain(copy.notes, repeat("")), strict=False)
        entries = "\n".join(_entry(number, *pair) for number, pair in enumerate(pairs, 1))
        return f'{head}<div class="key">{entries}</div>'

    return sheet(title, _pages([*map(page, copies)]))


def _pages(pages: list[str]) -> str:
    return "".join(f'<div class="page">{each}</div>' for each in pages) if pages[1:] else pages[0]


def prompt_on_paper(exercise: Exercise) -> str:
    prompt = exercise.prompt
    for sentence in _ONLY_FOR_SCREENS:
        prompt = prompt.removesuffix(" " + _(sentence))
    return prompt


def _guide() -> str:
    suits = ", ".join(f"{suit.symbol} {suit.label}" for suit in Suit)
    text = _(
        "You sit at the bottom, and play goes clockwise. Outside the table are the players' hands. "
        "Expect the others to play their best. "
        "Where a task says “click” or “pick”, circle the card or tick the box."
    )
    return tag("p", text, "guide") + tag("p", suits, "guide")


def _task(number: int, exercise: Exercise) -> str:
    rules = tag("p", variant(exercise.start.rules), "rules") * exercise.look.terms
    guide, choices = _how_to_answer(exercise)
    boxes = "".join(tag("li", choice) for choice in choices)
    return (
        f'<section class="task"><div class="asked"><h2>{number}</h2>'
        f"{tag('p', prompt_on_paper(exercise), 'prompt')}{rules}</div>{diagram(exercise)}"
        f'<div class="answer">{tag("p", guide)}<ul class="boxes">{boxes}</ul></div>'
        f"{_room_for_a_plan(exercise)}</section>"
    )


def _how_to_answer(exercise: Exercise) -> tuple[str, list[str]]:
    if isinstance(exercise, Quiz) and exercise.kind == "pick":
        in_hand = _("Circle cards in your hand, or tick the box.")
        on_table = _("Circle cards on the table, or tick the box.")
        return in_hand if exercise.fact.zone == "hand" else on_table, [_("No card fits")]
    if isinstance(exercise, Quiz):
        return _("Tick one."), [*map(exercise.label, exercise.choices)]
    assert isinstance(exercise, Challenge)
    guide, choices = GAMES[exercise.start.game].how_to_move(exercise.start)
    if len(exercise.solution) > 1:
        guide = _("Show your first move.") + " " + guide
    return guide, choices


def _room_for_a_plan(exercise: Exercise) -> str:
    """Where no first move is wrong, the first move alone would ask nothing."""
    if not isinstance(exercise, Challenge) or answers.first_moves(exercise)[1]:
        return ""
    line = blank(_("Then write how you go on:"))
    return f'<div class="blanks">{line}</div>'


def _entry(number: int, exercise: Exercise, note: str) -> str:
    right = tag("span", _(" or ")).join(tag("b", each) for each in answers.right_answers(exercise))
    line = answers.one_solution(exercise) if isinstance(exercise, Challenge) else ""
    line = line and say(N_("One way: {moves}"), moves=line)
    wrong = "".join(
        f"<li>{'; '.join(tag('b', each) for each in given)}: {tag('span', reason)}</li>"
        for reason, given in answers.mistakes(exercise).items()
    )
    return (
        f'<section class="entry"><h2>{number}</h2><div>'
        f'{tag("p", prompt_on_paper(exercise), "prompt")}<p class="right">{right}</p>'
        f"{tag('p', line, 'line')}{tag('p', exercise.lesson)}"
        f'<ul class="wrong">{wrong}</ul>{tag("small", note)}</div></section>'
    )
