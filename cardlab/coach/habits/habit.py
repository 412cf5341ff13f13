"""This module finds the costliest habit among the mistakes of several rounds, and words it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Annotated

from cardlab.coach.phrases import roughly
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES
from cardlab.language import N_, _, points, say

LEAST_ROUNDS = 2  # within one round, the same chance is often missed turn after turn


@dataclass(frozen=True)
class NotedMistake:
    """This is a mistake in brief: enough to count it, and to set it as a puzzle."""

    moves_before: Annotated[int, lambda count: count >= 0]
    better: str
    seed: int  # of the deals on which it was confirmed
    loss: Annotated[float, lambda loss: 0 <= loss < inf]
    is_decisive: bool  # whether the whole game hung on it
    kind: str  # of its reason. This and the lesson are empty if the coach has no words for it.
    lesson: str
    is_solved: bool = False


@dataclass(frozen=True)
class Habit:
    game: str
    mistakes: tuple[NotedMistake, ...]
    rounds: int  # that were reviewed, with the habit or without

    @property
    def name(self) -> str:
        if name := _name_of(self.game, self.mistakes[0]):
            return _(name)
        title = read_course().page(self.lesson).title
        return say(N_("missing what the lesson “{title}” teaches"), title=title)

    @property
    def lesson(self) -> str:
        """Return the lesson that is about the costliest part of it."""

        def cost(lesson: str) -> tuple[int, float]:
            return cost_of(each for each in self.mistakes if each.lesson == lesson)

        return max((each.lesson for each in self.mistakes), key=cost)

    @property
    def evidence(self) -> str:
        """Say how often it was seen, and what it cost."""
        decisive, loss = cost_of(self.mistakes)
        seen = N_("The coach saw it {count} times in {rounds} rounds.")
        if len(self.mistakes) == 2:
            seen = N_("The coach saw it twice in {rounds} rounds.")
        sentences = [say(seen, count=len(self.mistakes), rounds=self.rounds)]
        if cost := roughly(loss, 2):
            sentences.append(say(N_("It cost about {points} in all."), points=points(cost)))
        if decisive:
            hung = N_("The whole game hung on {count} of those moves.")
            sentences.append(say(hung, count=decisive))
        return " ".join(sentences)


def costliest_habit(game: str, rounds: Sequence[Sequence[NotedMistake]]) -> Habit | None:
    """Return the habit that cost most in these rounds of one player, if they show any."""
    alike: defaultdict[str, list[tuple[int, NotedMistake]]] = defaultdict(list)
    lessons = read_course().page_ids
    for number, mistakes in enumerate(rounds):
        for mistake in mistakes:
            if mistake.lesson in lessons:
                alike[_name_of(game, mistake) or mistake.lesson].append((number, mistake))
    habits = [
        Habit(game, tuple(mistake for _number, mistake in found), len(rounds))
        for found in alike.values()
        if len({number for number, _mistake in found}) >= LEAST_ROUNDS
    ]
    return max(habits, key=lambda habit: cost_of(habit.mistakes), default=None)


def cost_of(mistakes: Iterable[NotedMistake]) -> tuple[int, float]:
    """Return the games and the points that were at stake. As in a review, games come first."""
    listed = [*mistakes]
    return sum(each.is_decisive for each in listed), sum(each.loss for each in listed)


def _name_of(game: str, mistake: NotedMistake) -> str | None:
    names = GAMES[game].habits
    habits = names().KINDS_BY_HABIT.items() if names else ()
    return next((name for name, kinds in habits if mistake.kind in kinds.split()), None)
