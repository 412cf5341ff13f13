"""Mastery by rule, as HTML."""

from dataclasses import dataclass

from markupsafe import Markup

from cardlab.coach.puzzles.making import rules_of
from cardlab.course.syllabus import PRACTICE
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.learner import mastery
from cardlab.learner.progress_format import MASTERED, Progress, Tally
from cardlab.pages.notebooks.links import file_name
from cardlab.pages.rendering import render
from cardlab.table.exercises.puzzle import title_of


@dataclass(frozen=True)
class _Row:
    title: str
    level: int
    state: str
    page: str
    is_weak: bool = False


def mastery_by_rule(done: Progress) -> Markup:
    """List the rules. One leads to practice once it has been met, and until then to its lesson."""
    met, missed = mastery.rules_met(done), mastery.misses(done)

    def row(rule: str) -> _Row:
        title, tally = title_of(rule), done.practice.get(rule, Tally())
        if rule not in met:
            lesson = file_name(mastery.lesson_of(rule))
            return _Row(title, tally.level, _("Take the lesson first"), lesson)
        is_weak = bool(missed[rule])
        return _Row(title, tally.level, _state(tally, is_weak), file_name(PRACTICE), is_weak)

    games = {game.title: map(row, rules_of(name)) for name, game in GAMES.items() if game.puzzles}
    return render("widgets/mastery", games=games, most=MASTERED)


def _state(tally: Tally, is_weak: bool) -> str:
    if tally.level == MASTERED:
        return _("Mastered")
    if is_weak:
        return _("Needs practice")
    if tried := tally.right + tally.missed:
        return say(N_("{right} of {tried} puzzles right"), right=tally.right, tried=tried)
    return _("Ready to practise")
