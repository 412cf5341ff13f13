"""This works out what a class's first answers say about each rule and each exercise."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardlab.classroom.people.gathering import Learner
from cardlab.coach.puzzles.retakes import is_retake
from cardlab.course.exercises import wrong_answers
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.plans import PLANS, Plan, read_plan
from cardlab.course.rulebook import topics
from cardlab.draw import scene_of
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.learner.marks import Mark, mark_of
from cardlab.storage.typed import tidy

SURE, SHAKY = 75, 50  # the least percentages
MOST_MISSED = 10

Level: TypeAlias = Literal["sure", "shaky", "help"]


@dataclass(frozen=True)
class Rule:
    id: str
    game: str
    title: str


@dataclass
class Score:
    right: int = 0
    missed: int = 0

    @property
    def tried(self) -> int:
        return self.right + self.missed

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.tried)

    @property
    def level(self) -> Level:
        share = 100 * self.right / self.tried
        return "sure" if share >= SURE else "shaky" if share >= SHAKY else "help"


@dataclass(frozen=True)
class MissedExercise:
    title: str  # where it stands, or its id if the lesson is not on this computer
    details: list[str]  # its question and its cards
    tried_by: int
    missed_by: int
    wrong: str  # the first answer that most learners gave, if any is stored
    wrong_by: int
    reason: str


class Findings:
    """These are a class's figures. Each learner has `marks` by exercise and `scores` by rule."""

    def __init__(self, learners: Sequence[Learner], lessons: Iterable[Lesson]) -> None:
        self.learners, self.lessons = learners, [*lessons]
        self._known = {each.id: (each, page) for page in self.lessons for each in page.exercises}
        tasks = {each for lesson in self.lessons for each in lesson.task_ids}
        self._unmarked = tasks - self._known.keys()  # guided rounds and labs test no rule
        self.marks = [self._marks(learner) for learner in learners]
        self.scores = [*map(_scores, learners, self.marks)]
        taught = [rule for lesson in self.lessons for rule in lesson.teaches]
        place = {rule: number for number, rule in enumerate(dict.fromkeys(taught))}
        self.rules = [
            rule
            for rules in map(_rules_of, GAMES)
            for rule in sorted(rules, key=lambda rule: place.get(rule.id, len(place)))
            if any(rule.id in scores for scores in self.scores)
        ]
        met = {each for one in learners for each in one.exercises if not is_retake(each)}
        self.unknown = sorted(met - tasks)

    def of_the_class(self, rule: Rule) -> Score:
        scores = [each[rule.id] for each in self.scores if rule.id in each]
        return Score(sum(each.right for each in scores), sum(each.missed for each in scores))

    def rules_per_game(self) -> Counter[str]:
        return Counter(rule.game for rule in self.rules)

    def needing_help(self) -> list[tuple[Rule, list[Learner]]]:
        """Return each rule with those who need help with it, the largest group first."""
        groups: dict[str, list[Learner]] = defaultdict(list)
        for learner, scores in zip(self.learners, self.scores, strict=True):
            for rule_id, score in scores.items():
                if score.level == "help":
                    groups[rule_id].append(learner)
        weak = [(rule, groups[rule.id]) for rule in self.rules if rule.id in groups]
        return sorted(weak, key=lambda group: -len(group[1]))

    def with_no_answer(self) -> list[Learner]:
        return [
            one
            for one, marks in zip(self.learners, self.marks, strict=True)
            if not (marks or one.practice or any(each.attempts for each in one.exercises.values()))
        ]

    def with_old_answers(self) -> list[Learner]:
        """Return the learners with answers whose order was not kept."""
        return [
            one
            for one, marks in zip(self.learners, self.marks, strict=True)
            if any(one.exercises[each].first.is_inferred for each in marks)
        ]

    def most_missed(self) -> list[MissedExercise]:
        tried: Counter[str] = Counter()
        answers: dict[str, list[str]] = defaultdict(list)  # of those who missed it
        for learner, marks in zip(self.learners, self.marks, strict=True):
            for each, mark in marks.items():
                if mark.is_right is not None:
                    tried[each] += 1
                if mark.is_right is False and not is_retake(each):
                    answers[each].append(learner.exercises[each].first.answer)
        in_order = [each for each in (*self._known, *self.unknown) if each in answers]
        worst = sorted(in_order, key=lambda each: (-len(answers[each]), tried[each]))
        return [self._missed(each, tried[each], answers[each]) for each in worst[:MOST_MISSED]]

    def _missed(self, exercise_id: str, tried_by: int, answers: list[str]) -> MissedExercise:
        given = Counter(filter(None, answers))
        wrong, count = min(given.items(), key=lambda pair: (-pair[1], pair[0]), default=("", 0))
        title, details, reason = tidy(exercise_id)[:200], [], ""
        if exercise_id in self._known:
            exercise, lesson = self._known[exercise_id]
            cards = scene_of(exercise.view(exercise.start), exercise.look).description
            title, details = _places(exercise, lesson), [exercise.prompt, cards]
            if count:
                wrong, reason = wrong_answers.explained(exercise, wrong)
        wrong = tidy(wrong)[:200]
        return MissedExercise(title, details, tried_by, len(answers), wrong, count, reason)

    def _marks(self, learner: Learner) -> dict[str, Mark]:
        marks = {}
        for exercise_id, entry in learner.exercises.items():
            exercise, _lesson = self._known.get(exercise_id, (None, None))
            if exercise_id not in self._unmarked and (mark := mark_of(entry, exercise)):
                marks[exercise_id] = mark
        return marks


def _places(exercise: Exercise, lesson: Lesson) -> str:
    """Say which number it has in its lesson, and on the homework of any plan."""
    homes: list[Lesson | Plan] = [lesson, *map(read_plan, PLANS)]
    places = (
        say(N_("{lesson}, exercise {number}"), lesson=home.title, number=number)
        for home in homes
        for number, each in enumerate(home.exercises, 1)
        if each.id == exercise.id
    )
    return " · ".join(places)


def _scores(learner: Learner, marks: dict[str, Mark]) -> dict[str, Score]:
    scores: dict[str, Score] = defaultdict(Score)
    for mark in marks.values():
        for rule in {*mark.rules}:
            scores[rule].right += 1 if mark.is_right else 0
            scores[rule].missed += 1 if mark.is_right is False else 0
    for rule, tally in learner.practice.items():
        if tally.right or tally.missed:
            scores[rule].right += tally.right
            scores[rule].missed += tally.missed
    return dict(scores)


def _rules_of(game: str) -> list[Rule]:
    title = GAMES[game].title
    return [Rule(f"{game}/{name}", title, _(each.title)) for name, each in topics(game).items()]
