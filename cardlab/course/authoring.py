"""From a record with a question to an exercise."""

import re
from typing import Any

from cardlab.cards import read_cards
from cardlab.course.challenge import Challenge
from cardlab.course.exercise import Exercise
from cardlab.course.facts import FACTS, Answer
from cardlab.course.goals import read_goal
from cardlab.course.quiz import Quiz
from cardlab.game import Names, default_names
from cardlab.language import N_, _
from cardlab.records.header import read_seat
from cardlab.records.record import Record
from cardlab.records.text import Line, TextError, by_key, read_number

ID = re.compile("[a-z0-9]+(-[a-z0-9]+)*")


def make_exercise(record: Record, first_line: int) -> Exercise:
    if len(record.questions) != 1:
        raise TextError(_("An exercise needs exactly one “ask:” line."), first_line)
    if not ID.fullmatch(record.id):
        raise TextError(_("An exercise needs a line like “Id: steal-a-build”."), first_line)
    question = record.questions[0]
    lines = by_key([line for line in question.lines if line.key != "hint"])
    ifs = [lines.pop(key) for key in list(lines) if key.startswith("if ")]
    blank = Line("", "", first_line)
    shared = _shared(record, look=lines.pop("look", blank), then=lines.pop("then", blank))
    start = shared["start"]
    choices, otherwise = lines.pop("choices", None), lines.pop("else", None)
    task = _task(lines, question.ask, start.game)
    fact = FACTS.get(task.key)
    if choices and not (fact and fact.kind == "count"):
        raise choices.error(N_("Only a question that asks for a number has choices."))
    if otherwise and fact:
        raise otherwise.error(N_("Only a question with a goal has an “else” line."))
    is_about_hand = not fact or (fact.kind == "pick" and fact.zone == "hand")
    if is_about_hand and start.turn != shared["seat"]:
        raise task.error(N_("This question must come at the learner's turn."))
    if fact:
        return _quiz(task, ifs, choices, record.names, shared)
    with task.blamed():
        return Challenge(
            kind="play",
            goal=read_goal(task.text, start.game),
            reasons={line.key.removeprefix("if "): _(line.text) for line in ifs},
            other_reason=_((otherwise or blank).text),
            plays_out=start.game == "hearts",
            **shared,
        )


def _shared(record: Record, look: Line, then: Line) -> dict[str, Any]:
    """The fields that every kind of exercise has."""
    question, states = record.questions[0], record.end.since()
    start = states[question.after]
    if start.turn is None:
        raise question.ask.error(N_("The round is over before this question."))
    lower = [name.lower() for name in record.names]
    seat = lower.index("you") if "you" in lower else start.turn
    names = [_("You") if name.lower() == "you" else name for name in record.names]
    with look.blamed():
        look_at = frozenset(read_cards(look.text))
    return {
        "id": record.id,
        "prompt": _(question.ask.text),
        "hints": tuple(_(line.text) for line in question.lines if line.key == "hint"),
        "start": start,
        "line": tuple(states[question.after + 1 :]),
        "seat": seat,
        "names": names or default_names(len(start.hands), seat),
        "hidden": record.hidden,
        "look_at": look_at,
        "lesson": _(then.text),
        "comments": {states[moves]: _(text) for moves, text in record.comments.items()},
    }


def _task(lines: dict[str, Line], ask: Line, game: str) -> Line:
    """The one line that says what counts as right."""
    tasks = ["goal", *(key for key, fact in FACTS.items() if fact.game == game)]
    for line in lines.values():
        if line.key not in tasks:
            known = ", ".join([*tasks, "hint", "look", "if", "else", "then", "choices"])
            raise line.error(N_("{key} has no meaning in a question. Use {known}."), known=known)
    if len(lines) != 1:
        raise ask.error(N_("A question needs exactly one of: {tasks}."), tasks=", ".join(tasks))
    return next(iter(lines.values()))


def _quiz(
    task: Line, ifs: list[Line], choices: Line | None, names: Names, shared: dict[str, Any]
) -> Quiz:
    fact, players = FACTS[task.key], len(shared["names"])

    def read(text: str, line: Line) -> Answer:
        with line.blamed():
            if fact.kind == "pick":
                return frozenset(() if text.lower() == "none" else read_cards(text))
            if fact.kind == "count":
                return read_number(text)
            return None if text.lower() == "nobody" else read_seat(text, names, players)

    offered: tuple[Answer, ...] = ()
    if fact.kind == "predict":
        can_die = shared["start"].rules.packs > 1
        offered = (*range(players), *[None] * can_die)
    elif fact.kind == "count":
        if not choices:
            raise task.error(N_("A question that asks for a number needs “choices: 1, 2, 3”."))
        offered = tuple(read(text, choices) for text in choices.text.split(","))
    return Quiz(
        kind=fact.kind,
        fact=fact,
        answer=read(task.text, task),
        choices=offered,
        reasons={read(line.key.removeprefix("if "), line): _(line.text) for line in ifs},
        **shared,
    )
