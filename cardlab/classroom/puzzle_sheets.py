"""Worksheets of generated puzzles: one for the class, or another for each learner."""

import re
import secrets
from collections import Counter
from collections.abc import Sequence

from cardlab.cards import quoted
from cardlab.classroom.materials import Files, rule_title
from cardlab.coach.puzzles import making
from cardlab.course.lesson import Lesson
from cardlab.course.plans import Plan
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.learner.learners import checked_name
from cardlab.learner.mastery import lesson_of
from cardlab.publish.links import page_name
from cardlab.publish.paper.worksheets import Copy, answer_keys, worksheets
from cardlab.records.names import unquoted
from cardlab.storage.typed import folded

USUAL_COUNT = 8
MOST_ON_A_SHEET, MOST_PUZZLES = 50, 600


def puzzle_sheets(
    chosen: Sequence[Lesson | Plan | str],
    count: int = USUAL_COUNT,
    grade: str | None = None,
    seed: str | None = None,
    learners: str | None = None,
    copies: int = 1,
) -> Files:
    """Of the rules of lessons and plans, and of rules and games by their ids."""
    rules = [*dict.fromkeys(rule for each in chosen for rule in _rules_in(each))]
    grade = making.checked_grade(grade) if grade else None
    seed = making.checked_seed(1000 + secrets.randbelow(9000) if seed is None else seed)
    names = [] if learners is None else read_names(learners)
    _check_size(count, len(names) or copies)
    titles = [each.title if not isinstance(each, str) else _title(each) for each in chosen]
    title = (
        say(N_("Puzzles: {titles}"), titles="; ".join(titles)) if len(titles) <= 3 else _("Puzzles")
    )

    def copy(name: str, number: int) -> Copy:
        whose = folded(name) or str(number or "")
        puzzles = [making.in_series(rules, grade, seed, at + 1, whose) for at in range(count)]
        facts = [say(N_("Seed: {seed}"), seed=seed), _(making.GRADES[grade]) if grade else ""]
        facts += [say(N_("Sheet {number}"), number=number)] * bool(number)
        notes = [_about(each.rule, each.grade) for each in puzzles]
        exercises = [each.exercise for each in puzzles]
        return Copy(exercises, name, " · ".join(filter(None, facts)), notes)

    numbers = range(1, copies + 1) if copies > 1 else [0]
    sheets = [copy(name, 0) for name in names] or [copy("", number) for number in numbers]
    stem = "-".join(["puzzles", *re.findall(r"[a-z0-9]+", seed)])
    return {
        page_name(stem): worksheets(title, sheets),
        page_name(f"{stem}-key"): answer_keys(title, sheets),
    }


def read_names(text: str) -> list[str]:
    """One to a line, or on a single line with commas."""
    lines = [line for line in text.removeprefix("\ufeff").splitlines() if line.strip()]
    parts = re.split("[,;\t，、]", lines[0]) if len(lines) == 1 else lines
    bare = (unquoted(part.strip(" \t\xa0,;")) for part in parts)
    names = [checked_name(each) for each in [*filter(None, bare)] or [""]]
    for name, times in Counter(map(folded, names)).items():
        if times > 1:
            problem = N_("{name} is in the list twice. Add a letter to tell them apart.")
            raise ValueError(say(problem, name=quoted(next(n for n in names if folded(n) == name))))
    return names


def _check_size(count: int, copies: int) -> None:
    if not 1 <= count <= MOST_ON_A_SHEET:
        problem = N_("A sheet has 1 to {most} puzzles, not {count}.")
        raise ValueError(say(problem, most=MOST_ON_A_SHEET, count=count))
    if not 1 <= copies <= MOST_PUZZLES // count:
        problem = N_("With {count} puzzles each, there can be 1 to {most} sheets, not {copies}.")
        raise ValueError(say(problem, count=count, most=MOST_PUZZLES // count, copies=copies))


def _rules_in(chosen: Lesson | Plan | str) -> list[str]:
    if isinstance(chosen, str):
        return making.rules_of(chosen) if chosen in GAMES else [making.checked_rule(chosen)]
    taught = [rule for each in chosen.exercises for rule in each.teaches if rule in making.TOPICS]
    if not taught:
        raise ValueError(say(N_("{title} has no rule with puzzles."), title=quoted(chosen.title)))
    return taught


def _title(name: str) -> str:
    return str(GAMES[name].Rules._title) if name in GAMES else rule_title(name)


def _about(rule: str, grade: str) -> str:
    lesson = say(N_("Lesson: {title}"), title=read_course().page(lesson_of(rule)).title)
    return f"{rule_title(rule)} · {_(making.GRADES[grade])} · {lesson}"
