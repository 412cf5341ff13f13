"""This makes worksheets of generated puzzles: one for the class, or another for each learner."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardlab.cards import quoted
from cardlab.classroom import puzzle_sets
from cardlab.classroom.materials import rule_title
from cardlab.classroom.puzzle_sets import PuzzleSet
from cardlab.coach.puzzles import making
from cardlab.course.lesson import Lesson
from cardlab.course.plans import Plan
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES
from cardlab.language import N_, _, current, say, speaking
from cardlab.learner.mastery import lesson_of
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.paper.worksheets import Copy, answer_keys, worksheets
from cardlab.storage.errors import cannot_write
from cardlab.storage.seals import mark_of
from cardlab.storage.typed import folded
from cardlab.storage.works import Work

USUAL_COUNT = 8
MOST_ON_A_SHEET, MOST_PUZZLES = 50, 600


def puzzle_sheets(
    chosen: Sequence[Lesson | Plan | str],
    count: int = USUAL_COUNT,
    grade: str | None = None,
    seed: str | None = None,
    learners: Sequence[str] = (),
    copies: int = 1,
) -> Work:
    """Make sheets on the rules of lessons and plans, and on rules and games by their ids."""
    rules = [*dict.fromkeys(rule for each in chosen for rule in _rules_in(each))]
    grade = making.checked_grade(grade) if grade else ""
    seed = making.checked_seed(secrets.token_hex(16) if seed is None else seed)
    _check_are_different(names := [*learners])
    _check_size(count, len(names) or copies)
    titles = [*map(_title, chosen)]
    title = (
        say(N_("Puzzles: {titles}"), titles="; ".join(titles)) if len(titles) <= 3 else _("Puzzles")
    )
    puzzles = PuzzleSet(title, current(), rules, grade, seed, count, names, 1 if names else copies)
    work = _sheets(number := puzzle_sets.number_of(puzzles), puzzles)
    try:
        puzzle_sets.keep(number, puzzles)
    except OSError as error:
        notice = _("Keep the key, since the number of this set cannot make it again.")
        return replace(work, notices=[f"{cannot_write(puzzle_sets.folder(), error)} {notice}"])
    return work


def puzzle_sheets_again(typed: str) -> Work:
    """Make the sheets with this number on them and their key, in the language that they had."""
    number, puzzles = puzzle_sets.find(typed)
    _check_size(puzzles.count, len(puzzles.names) or puzzles.copies)
    rules = [*map(making.checked_rule, puzzles.rules)]
    grade = puzzles.grade and making.checked_grade(puzzles.grade)
    with speaking(puzzles.language):
        return _sheets(number, replace(puzzles, rules=rules, grade=grade))


def _sheets(set_number: str, puzzles: PuzzleSet) -> Work:
    """Make the sheets. The seed gives the key away, so it is in no page, name or seal."""
    rules, grade, seed = puzzles.rules, puzzles.grade, puzzles.seed

    def copy(name: str, number: int) -> Copy:
        whose, places = folded(name) or str(number or ""), range(1, puzzles.count + 1)
        made = [making.in_series(rules, grade, seed, place, whose) for place in places]
        facts = (
            say(N_("Puzzle set {number}"), number=set_number),
            _(making.GRADES[grade]) if grade else "",
            say(N_("Sheet {number}"), number=number) if number else "",
        )
        notes = [_about(each.rule, each.grade) for each in made]
        return Copy([each.exercise for each in made], name, " · ".join(filter(None, facts)), notes)

    numbers = range(1, puzzles.copies + 1) if puzzles.copies > 1 else [0]
    sheets = [copy(name, 0) for name in puzzles.names] or [copy("", each) for each in numbers]
    stem = f"puzzles-{set_number}"
    files = {
        page_name(stem): worksheets(puzzles.title, sheets),
        page_name(f"{stem}-key"): answer_keys(puzzles.title, sheets),
    }
    return Work(mark_of("puzzles", set_number, puzzles.title), stem, files)


def _check_are_different(names: Sequence[str]) -> None:
    """Refuse namesakes, who would get the same puzzles."""
    for name, times in Counter(map(folded, names)).items():
        if times > 1:
            problem = N_("{name} is in the list twice. Add a letter to tell them apart.")
            raise ValueError(say(problem, name=quoted(next(n for n in names if folded(n) == name))))


def _check_size(count: int, copies: int) -> None:
    if not 1 <= count <= MOST_ON_A_SHEET:
        problem = N_("A sheet has 1 to {most} puzzles, not {count}.")
        raise ValueError(say(problem, most=MOST_ON_A_SHEET, count=count))
    if not 1 <= copies <= MOST_PUZZLES // count:
        problem = N_("With {count} puzzles each, there can be 1 to {most} sheets, not {copies}.")
        raise ValueError(say(problem, count=count, most=MOST_PUZZLES // count, copies=copies))


def _rules_in(chosen: Lesson | Plan | str) -> list[str]:
    if isinstance(chosen, str):
        rules = making.rules_of(chosen) if chosen in GAMES else [making.checked_rule(chosen)]
    else:
        rules = [
            rule for each in chosen.exercises for rule in each.teaches if rule in making.TOPICS
        ]
    if not rules:
        raise ValueError(say(N_("{title} has no rule with puzzles."), title=quoted(_title(chosen))))
    return rules


def _title(chosen: Lesson | Plan | str) -> str:
    if not isinstance(chosen, str):
        return chosen.title
    return GAMES[chosen].title if chosen in GAMES else rule_title(chosen)


def _about(rule: str, grade: str) -> str:
    facts = [rule_title(rule), _(making.GRADES[grade])]
    if lesson_id := lesson_of(rule):
        facts.append(say(N_("Lesson: {title}"), title=read_course().page(lesson_id).title))
    return " · ".join(facts)
