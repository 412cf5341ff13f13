"""What a class's progress says about each rule and each exercise."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardlab.classroom.gathering import Learner
from cardlab.course import wrong_answers
from cardlab.course.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.rulebook import topics
from cardlab.game import GAMES
from cardlab.language import _
from cardlab.learner.progress_format import Entry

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
    solved: int = 0
    missed: int = 0

    @property
    def tried(self) -> int:
        return self.solved + self.missed

    @property
    def percent(self) -> int:
        return round(100 * self.solved / self.tried)

    @property
    def level(self) -> Level:
        return "sure" if self.percent >= SURE else "shaky" if self.percent >= SHAKY else "help"


@dataclass(frozen=True)
class Missed:
    exercise: Exercise
    lesson: Lesson
    tried_by: int
    missed_by: int
    wrong: str  # the answer that most learners gave, if any is stored
    wrong_by: int
    reason: str


class Findings:
    def __init__(self, learners: Sequence[Learner], lessons: Iterable[Lesson]) -> None:
        self.learners, lessons = learners, [*lessons]
        self._known = {each.id: (each, lesson) for lesson in lessons for each in lesson.exercises}
        self.scores = [self._scores(learner) for learner in learners]  # each by a rule's id
        taught = [rule for lesson in lessons for rule in lesson.teaches]
        place = {rule: number for number, rule in enumerate(dict.fromkeys(taught))}
        self.rules = [
            rule
            for rules in map(_rules_of, GAMES)
            for rule in sorted(rules, key=lambda rule: place.get(rule.id, len(place)))
            if any(rule.id in scores for scores in self.scores)
        ]
        tasks = {each for lesson in lessons for each in lesson.task_ids}
        self.unknown = sorted({each for one in learners for each in one.exercises} - tasks)

    def of_the_class(self, rule: Rule) -> Score:
        scores = [each[rule.id] for each in self.scores if rule.id in each]
        return Score(sum(each.solved for each in scores), sum(each.missed for each in scores))

    def need_help(self, rule: Rule) -> list[Learner]:
        pairs = zip(self.learners, self.scores, strict=True)
        return [
            one for one, scores in pairs if rule.id in scores and scores[rule.id].level == "help"
        ]

    def most_missed(self) -> list[Missed]:
        tried: dict[str, list[Entry]] = defaultdict(list)
        for learner in self.learners:
            for each in learner.exercises.keys() & self._known:
                tried[each].append(learner.exercises[each])
        misses = {
            each: sum(_was_missed(entry, self._known[each][0]) for entry in tried[each])
            for each in self._known
            if each in tried
        }
        worst = sorted(misses, key=lambda each: (-misses[each], len(tried[each])))[:MOST_MISSED]
        return [self._missed(each, tried[each], misses[each]) for each in worst if misses[each]]

    def _missed(self, exercise_id: str, entries: list[Entry], missed_by: int) -> Missed:
        exercise, lesson = self._known[exercise_id]
        answers = Counter(answer for entry in entries for answer in entry.wrong)  # once a learner
        stored, count = min(answers.items(), key=lambda pair: (-pair[1], pair[0]), default=("", 0))
        wrong, reason = wrong_answers.explained(exercise, stored) if count else ("", "")
        return Missed(exercise, lesson, len(entries), missed_by, wrong, count, reason)

    def _scores(self, learner: Learner) -> dict[str, Score]:
        """An exercise counts once for a rule: a second try has read the reason for the first."""
        scores: dict[str, Score] = defaultdict(Score)
        for exercise_id, entry in learner.exercises.items():
            exercise, _lesson = self._known.get(exercise_id, (None, None))
            taught = {*exercise.teaches} if exercise else set()
            saw_answer = exercise and entry.hints >= exercise.steps_of_help
            missed = {rule for rule, count in entry.mistakes.items() if count}
            missed |= taught if saw_answer else set()
            for rule in missed:
                scores[rule].missed += 1
            for rule in taught - missed if entry.solved else ():
                scores[rule].solved += 1
        for rule, tally in learner.practice.items():
            if tally.right or tally.missed:
                scores[rule].solved += tally.right
                scores[rule].missed += tally.missed
        return dict(scores)


def _was_missed(entry: Entry, exercise: Exercise) -> bool:
    return bool(entry.mistakes or entry.wrong) or entry.hints >= exercise.steps_of_help


def _rules_of(game: str) -> list[Rule]:
    title = GAMES[game].Rules._title
    return [Rule(f"{game}/{name}", title, _(each.title)) for name, each in topics(game).items()]
