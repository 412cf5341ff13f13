"""A short review deals a few puzzles on the rules that a learner has missed, and then ends."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardlab.coach.puzzles import making
from cardlab.coach.puzzles.proving import Puzzle
from cardlab.course.variants import variant
from cardlab.language import N_, _, say
from cardlab.learner import mastery
from cardlab.learner.missed import rules_to_review
from cardlab.table.controls import Action, Words, group
from cardlab.table.display import Display
from cardlab.table.exercises.puzzle import set_puzzle
from cardlab.table.notes import PuzzleFacts
from cardlab.table.screen import Screen


class Refresher:
    """`on_end` is given the words that say how it went. They are empty if it was left early."""

    def __init__(self, display: Display, on_end: Callable[[str], None]) -> None:
        self._display, self._on_end = display, on_end
        self._rules = rules_to_review(display.learner.progress.load())
        self._before = self._counts()
        self._number = 0

    def start(self) -> None:
        if not self._rules:  # another page has just made up for them
            return self._end("")
        self._display.dress = self._framed
        return self._deal()

    def _framed(self, screen: Screen) -> Screen:
        leave = Action("leave", _("Stop the review"), lambda: self._end(""))
        facts = Words("about", (self._about,), ("about",))
        return replace(screen, frame=[group("choices", facts, leave)])

    def _deal(self) -> None:
        rule = self._rules[self._number]
        grade = mastery.next_grade(rule, self._display.learner.progress.load())
        search = partial(making.find_puzzle, rule, grade, secrets.token_hex())
        self._display.think(search, self._show)

    def _show(self, puzzle: Puzzle) -> None:
        self.puzzle, total = puzzle, len(self._rules)
        self._number += 1
        place = say(N_("Puzzle {number} of {total}"), number=self._number, total=total)
        rules = variant(self.puzzle.exercise.start.rules)
        self._about = PuzzleFacts(place, _(making.GRADES[puzzle.grade]), rules, "")
        if self._number < total:
            set_puzzle(self.puzzle, "", self._display, self._deal)
        else:
            set_puzzle(self.puzzle, "", self._display, self._finish, _("Finish the review"))

    def _finish(self) -> None:
        right, missed = (now - then for now, then in zip(self._counts(), self._before, strict=True))
        text, total = N_("Review done: {right} of {total} right."), len(self._rules)
        if (skipped := total - right - missed) > 0:
            text = N_("Review done: {right} right, {missed} missed and {skipped} skipped.")
        self._end(say(text, right=min(right, total), total=total, missed=missed, skipped=skipped))

    def _end(self, words: str) -> None:
        self._display.stop_thinking()
        self._display.dress = lambda screen: screen
        self._on_end(words)

    def _counts(self) -> tuple[int, int]:
        """Return how many puzzles the learner has ever got right, and missed."""
        tallies = self._display.learner.progress.load().practice.values()
        return sum(each.right for each in tallies), sum(each.missed for each in tallies)
