"""Exercises to answer with a pen, and the teacher's key to them."""

from collections.abc import Sequence

from cardlab.cards import Suit
from cardlab.course.challenge import Challenge
from cardlab.course.exercise import Exercise
from cardlab.course.quiz import Quiz
from cardlab.language import N_, _, say
from cardlab.publish.paper import answers
from cardlab.publish.paper.diagram import GAMES, diagram
from cardlab.publish.paper.ink import tag
from cardlab.publish.paper.sheet import blank, sheet
from cardlab.publish.paper.variant import variant

_ONLY_FOR_SCREENS = (
    N_("Then click “Check”."),
    N_("Pick it, then click “Check”."),
    N_("If there is none, just click “Check”."),
)


def worksheet(title: str, exercises: Sequence[Exercise]) -> str:
    head = (
        f'<header><div class="blanks">{blank(_("Name"))}{blank(_("Date"))}</div>'
        f"{tag('h1', title)}{tag('p', _guide(), 'guide')}</header>"
    )
    return sheet(title, head + "\n".join(_task(*each) for each in enumerate(exercises, 1)))


def answer_key(title: str, exercises: Sequence[Exercise]) -> str:
    title = say(N_("Answer key: {title}"), title=title)
    guide = _("Where several answers are given, each is right. Mark only the first move.")
    head = f"<header>{tag('h1', title)}{tag('p', guide, 'guide')}</header>"
    entries = "\n".join(_entry(*each) for each in enumerate(exercises, 1))
    return sheet(title, f'{head}<div class="key">{entries}</div>')


def prompt_on_paper(exercise: Exercise) -> str:
    prompt = exercise.prompt
    for sentence in _ONLY_FOR_SCREENS:
        prompt = prompt.removesuffix(" " + _(sentence))
    return prompt


def _guide() -> str:
    suits = ", ".join(f"{suit.symbol} {suit.label}" for suit in Suit)
    text = _(
        "You sit at the bottom, and play goes clockwise. Expect the others to play their best. "
        "Where a task says “click” or “pick”, circle the card or tick the box."
    )
    return f"{text} {suits}."


def _task(number: int, exercise: Exercise) -> str:
    rules = tag("p", variant(exercise.start.rules), "rules") * exercise.look.terms
    guide, choices = _how_to_answer(exercise)
    boxes = "".join(tag("li", choice) for choice in choices)
    return (
        f'<section class="task"><div class="asked"><h2>{number}</h2>'
        f"{tag('p', prompt_on_paper(exercise), 'prompt')}{rules}</div>{diagram(exercise)}"
        f'<div class="answer">{tag("p", guide)}<ul class="boxes">{boxes}</ul></div></section>'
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
        guide = f"{_('Show only your first move.')} {guide}"
    return guide, choices


def _entry(number: int, exercise: Exercise) -> str:
    right = tag("span", _(" or ")).join(tag("b", each) for each in answers.right_answers(exercise))
    line = answers.one_solution(exercise) if isinstance(exercise, Challenge) else ""
    line = line and say(N_("One way: {moves}"), moves=line)
    wrong = "".join(
        f"<li>{tag('b', answer)}: {tag('span', reason)}</li>"
        for answer, reason in answers.mistakes(exercise)
    )
    return (
        f'<section class="entry"><h2>{number}</h2><div>'
        f'{tag("p", prompt_on_paper(exercise), "prompt")}<p class="right">{right}</p>'
        f"{tag('p', line, 'line')}{tag('p', exercise.lesson)}"
        f'<ul class="wrong">{wrong}</ul></div></section>'
    )
