"""This module turns a record with a question into an exercise."""

import re
from dataclasses import replace
from typing import Any

from cardlab.bots.solver import on_a_budget
from cardlab.cards import read_cards
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.explanations import (
    ALWAYS,
    Explanation,
    is_explanation,
    read_explanation,
)
from cardlab.course.exercises.guess import Guess, one_of
from cardlab.course.exercises.quiz import Quiz
from cardlab.course.facts import facts_of, find_fact
from cardlab.course.facts.fact import Answer, Fact
from cardlab.course.goals import goal_examples, read_goal
from cardlab.course.rulebook import read_topics
from cardlab.game import Names, Points, State
from cardlab.language import N_, _
from cardlab.records.lines import Line, by_key
from cardlab.records.names import read_seat, shown_names
from cardlab.records.numbers import read_signed, split_numbers
from cardlab.records.record import BAD_MARKS, GOOD_MARKS, Question, Record
from cardlab.records.totals import totals_in
from cardlab.records.tree import Moment
from cardlab.storage.errors import TextError

ID = re.compile("[a-z0-9]+(-[a-z0-9]+)*")
_BLANK = Line("", "")


def make_exercise(record: Record, first_line: int) -> Exercise:
    """Make the exercise of a lesson's block."""
    return _exercise(record, *only_question(record, first_line), in_game=False)


def only_question(record: Record, first_line: int) -> tuple[Moment, Question]:
    root = Moment.of(record)
    asked = [(each, question) for each in root.walk() for question in each.note.questions]
    if len(asked) != 1:
        raise TextError(_("An exercise needs exactly one “ask:” line."), first_line)
    if not ID.fullmatch(record.id):
        raise TextError(_("An exercise needs a line like “Id: steal-a-build”."), first_line)
    return asked[0]


def learner_in(names: Names, state: State) -> int:
    """Return the seat of the player who is called “You”, or else the seat to move."""
    seats = (seat for seat, name in enumerate(names) if name.lower() in ("you", "kamu", "anda"))
    return next(seats, 0 if state.is_over else state.mover)


def exercise_in_game(record: Record, moment: Moment, question: Question) -> Exercise:
    """Make the exercise of a game's question, in which the learner takes the seat to move."""
    exercise = _exercise(record, moment, question, in_game=True)
    if isinstance(exercise, Challenge):
        with on_a_budget():
            line = exercise.solved(exercise.start).since(exercise.start)
        return replace(exercise, line=tuple(line), comments={})
    return replace(exercise, line=(), comments={})


def _exercise(record: Record, moment: Moment, question: Question, in_game: bool) -> Exercise:
    lines = by_key([line for line in question.lines if line.key != "hint"])
    then, moral = lines.get("then", _BLANK), lines.pop(ALWAYS, _BLANK)
    told = {key: lines.pop(key) for key in list(lines) if is_explanation(lines[key])}
    shared = _shared_fields(record, moment, question, in_game, lines.pop("look", _BLANK))
    shared["lesson"] = " ".join(filter(None, [_(then.text), _(moral.text)]))
    choices = lines.pop("choices", None)
    start = moment.state
    with (teaches := lines.pop("teaches", _BLANK)).blamed():
        shared["teaches"] = read_topics(teaches.text)
    shared["totals"] = _totals(lines.pop("totals", None), start)
    task = None if in_game and not lines else _task(lines, question.ask, start.game)
    fact, subject = find_fact(task.key, start.game) if task else (None, "")
    shared["task_line"] = (task or question.ask).number
    if start.is_partial and task:
        raise task.error(N_("The engine cannot judge {key} while some cards are unknown."))
    if start.is_partial and (doubt := start.view(start.turn).doubt):
        raise question.ask.error(N_("{doubt} So nobody can be asked for this move."), doubt=doubt)
    if start.turn is None and not (fact and fact.focus in ("piles", "totals")):
        raise question.ask.error(N_("The round is over before this question."))
    if choices and not (fact and fact.kind == "count"):
        raise choices.error(N_("Only a question that asks for a number has choices."))
    if fact and "else" in told:
        raise told["else"].error(N_("Only a question with a goal has an “else” line."))
    if fact and (tied := [line for key, line in told.items() if " after " in key]):
        raise tied[0].error(N_("Only a question with a goal has lines with “after”."))
    is_about_hand = not fact or (fact.kind == "pick" and not fact.at_any_turn)
    if task and is_about_hand and start.turn != shared["seat"]:
        raise task.error(N_("This question must come at the learner's turn."))
    if task and fact:
        ifs = [line for key, line in told.items() if key != "then"]
        return _quiz(fact, task, ifs, choices, record.names, shared | {"subject": subject})
    shared |= {
        "kind": "play",
        "explanations": tuple(map(read_explanation, told.values())),
        "moral": _(moral.text),
        "moral_line": moral.number,
    }
    if not task:
        return _guess(moment, question.ask, shared)
    with task.blamed():
        return Challenge(goal=read_goal(task.text, start.rules, shared["totals"]), **shared)


def _totals(line: Line | None, state: State) -> tuple[Points, ...]:
    if line is None:
        return ()
    with line.blamed():
        return totals_in(line.text, state.rules.sides(len(state.hands)))


def _shared_fields(
    record: Record, moment: Moment, question: Question, in_game: bool, look: Line
) -> dict[str, Any]:
    """Return the fields that every kind of exercise has."""
    start, line = moment.state, moment.onward()
    seat = learner_in(() if in_game else record.names, start)
    with look.blamed():
        look_at = frozenset(read_cards(look.text))
    return {
        "id": record.id,
        "prompt": _(question.ask.text),
        "hints": tuple(_(line.text) for line in question.lines if line.key == "hint"),
        "start": start,
        "line": tuple(each.state for each in line),
        "seat": seat,
        "names": shown_names(record.names, len(start.hands), None if in_game else seat),
        "hidden": record.hidden,
        "look_at": look_at,
        "comments": {each.state: _(each.note.comment) for each in (*moment.past(), *line)},
    }


def _guess(moment: Moment, ask: Line, shared: dict[str, Any]) -> Guess:
    """A side line that starts with a good move is right too. Any other gives its reason."""
    if not moment.children:
        raise ask.error(N_("A question needs a goal, or under it the move that was played."))
    right = [each for each in moment.children if each.note.mark in GOOD_MARKS]
    right = right if moment.children[0].note.mark in BAD_MARKS else [moment.children[0], *right]
    if not right:
        raise ask.error(N_("The move played is marked bad, so mark a side line's move as good."))
    for child in moment.children:
        move, comment = str(child.state.move), _(child.note.comment)
        if comment and child not in right:
            shared["explanations"] += (Explanation("if", move, (), comment, _BLANK),)
        elif comment and child is not right[0]:
            shared["explanations"] += (Explanation("then", "", (move,), comment, _BLANK),)
    steps = [each.state for each in right]
    shared["line"] = (steps[0],)
    return Guess(goal=one_of(steps), **shared)


def _task(lines: dict[str, Line], ask: Line, game: str) -> Line:
    """Return the one line that says what counts as right."""
    tasks = ["goal", *facts_of(game)]
    for line in lines.values():
        if line.key != "goal" and not find_fact(line.key, game)[0]:
            known = ", ".join([*tasks, "hint", "look", "if", "else", "then", "choices"])
            raise line.error(N_("{key} has no meaning in a question. Use {known}."), known=known)
    if len(lines) != 1:
        problem = N_("A question needs one line like “goal: {example}”, or one of: {facts}.")
        example = goal_examples(game).partition(";")[0]
        raise ask.error(problem, example=example, facts=", ".join(facts_of(game)))
    return next(iter(lines.values()))


def _quiz(
    fact: Fact[State],
    task: Line,
    ifs: list[Line],
    choices: Line | None,
    names: Names,
    shared: dict[str, Any],
) -> Quiz:
    players, rules = len(shared["names"]), shared["start"].rules
    seats = rules.sides(players) if fact.of_sides else players
    if fact.focus == "totals" and not shared["totals"]:
        raise task.error(N_("This needs a line like “totals: 98, 45”, with the game's totals."))

    def read(text: str, line: Line) -> Answer:
        with line.blamed():
            if fact.kind == "pick":
                return frozenset(() if text.lower() == "none" else read_cards(text))
            if fact.kind == "count":
                return read_signed(text.strip())
            return None if text.lower() == "nobody" else read_seat(text, names, players) % seats

    offered: tuple[Answer, ...] = ()
    if fact.kind == "predict":
        offered = (*range(seats), None) if fact.allows_nobody(shared["start"]) else (*range(seats),)
    elif fact.kind == "count":
        if not choices:
            raise task.error(N_("A question that asks for a number needs “choices: 1, 2, 3”."))
        # Only points have fractions, so elsewhere “3, 4,5” is three numbers.
        texts = (
            split_numbers(choices.text) if "points" in task.key else re.split("[,;]", choices.text)
        )
        offered = tuple(read(text, choices) for text in texts)
    return Quiz(
        kind=fact.kind,
        fact=fact,
        answer=read(task.text, task),
        choices=offered,
        reasons={read(line.key.removeprefix("if "), line): _(line.text) for line in ifs},
        **shared,
    )
