"""The parts of the referee's screens. They are all buttons, so a press needs no value."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardlab.cards import PACK, Card
from cardlab.draw.scene import Scene
from cardlab.language import _
from cardlab.table.controls import Action, Group, Part, Words, group
from cardlab.table.notes import Line, Status
from cardlab.table.real.referee.facts import Fork
from cardlab.table.real.referee.protocol import AnyCase, Option, Row
from cardlab.table.screen import Screen

Go = Callable[[AnyCase], None]


def page(id: str, *parts: Part | None, is_unsaved: bool | None = None) -> Screen:
    form = group(id, *parts, styles=["form", "referee", id])
    return Screen(Scene(()), _("Referee"), form=form, is_unsaved=is_unsaved)


def bare(id: str, text: str, style: str) -> Words | None:
    return Words(id, (Line(text, "bare"),), (style,)) if text else None


def verdict(status: Status) -> Words:
    return Words("verdict", (status,), ("status", status.tone))


def pad(case: AnyCase, tap: Callable[[Card], None]) -> Group:
    seen = case.seen

    def key(card: Card) -> Action:
        styles = ["pad-key", "is-red"] if card.suit.is_red else ["pad-key"]
        if copies := seen.count(card):
            styles.append("is-gone" if copies == case.rules.pack_count else "is-seen")
        run = partial(tap, card)
        return Action(f"card {card}", card.label, run, tooltip=card.name, styles=tuple(styles))

    return group("pad", *map(key, PACK), styles=["pack", "pad"])


def row(number: int, shown: Row, go: Go) -> Group:
    title = bare(f"row-title {number}", shown.title, "row-title")
    cards = (button(each, go, "laid", "step") for each in shown.cards)
    return group(f"row {number}", title, *cards, styles=["laid-out", *shown.styles])


def button(option: Option, go: Go, *styles: str) -> Action:
    return Action(
        option.id,
        option.label,
        partial(go, option.then),
        is_main=option.is_main,
        tooltip=option.tooltip,
        styles=(*styles, *option.styles),
    )


def asking(case: AnyCase, fork: Fork[Any], go: Go, likely: int | None = None) -> Group:
    question = fork.question
    answers = (
        Action(
            f"answer {answer}",
            question.label(answer),
            partial(go, case.answered(question, answer)),
            is_main=answer == likely,
        )
        for answer in fork.branches
    )
    text = Words("asked", (Line(question.text, "bare"),), ("asked", "message"))
    return group("asking", text, group("replies", *answers))


def facts(case: AnyCase, go: Go, tooltip: str) -> Group | None:
    """Show each fact that was told, as a button that takes it back."""
    told = [
        Action(
            f"fact {number}",
            f"{question.text} {question.label(case.told[question])} ✕",
            partial(go, case.unanswered(question)),
            tooltip=tooltip,
        )
        for number, question in enumerate(case.facts_on_show())
    ]
    return group("told", *told) if told else None
