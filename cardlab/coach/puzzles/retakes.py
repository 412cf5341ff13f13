"""A test's questions once more, on fresh positions."""

from collections import Counter
from dataclasses import replace

from cardlab.coach.puzzles.making import TOPICS, make
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.rules_in_words import variant
from cardlab.course.lesson import Lesson
from cardlab.language import _

# A tip has no puzzles of its own, and is asked through the rule that it rests on.
_RULE_UNDER = {
    "hearts/tip-dump-high": "hearts/void",
    "casino/tip-keep-faces": "casino/last-capture",
    "casino/tip-guard-prizes": "casino/points",
    "casino/tip-multiple-builds": "casino/building",
    "casino/tip-count-cards": "casino/points",
    "casino/tip-sweep": "casino/sweep",
    "casino/tip-partner": "casino/partners",
    "casino/tip-steal": "casino/capturing-builds",
}


def retake_rules(test: Lesson, sitting: int) -> dict[str, str]:
    """Return the rule of each question of a retake, by the id under which its answer is kept.

    A question takes the least used of its rules. One with no rule that has puzzles is left out.
    """
    found: dict[str, str] = {}
    for question in test.exercises:
        rules = [_RULE_UNDER.get(rule, rule) for rule in question.tested_rules]
        if rules := [rule for rule in rules if rule in TOPICS]:
            found[f"{question.id}#{sitting}"] = min(rules, key=Counter(found.values()).__getitem__)
    return found


def question_of(exercise_id: str) -> str:
    """Return the id of the question that a retake asks again. Any other id stays as it is."""
    return exercise_id.partition("#")[0]


def is_retake(exercise_id: str) -> bool:
    return question_of(exercise_id) != exercise_id


def fresh_question(question_id: str, rule: str, seed: str, grade: str = "medium") -> Exercise:
    """A puzzle may be played under a variant, or with open hands, and its prompt says so."""
    exercise = make(rule, grade, f"{question_id} {seed}").exercise
    prompt = f"{variant(exercise.start.rules)}. {exercise.prompt}"
    others = (hand for seat, hand in enumerate(exercise.start.hands) if seat != exercise.seat)
    if not exercise.hidden and any(others):
        prompt += " " + _("In this question, no hand is hidden.")
    return replace(exercise, id=question_id, prompt=prompt, has_aids=False, is_test=True)
