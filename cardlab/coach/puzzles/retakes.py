"""A retake asks a test's questions once more, on fresh positions."""

from collections import Counter
from dataclasses import replace

from cardlab.coach.puzzles.making import TOPICS, find_puzzle
from cardlab.coach.puzzles.topics import rule_under
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.variants import variant
from cardlab.game.thinking import Thinking
from cardlab.language import _


def retake_rules(test: Lesson, sitting: int) -> dict[str, str]:
    """Return the rule of each question of a retake, by the id under which its answer is kept.

    A question takes the least used of its rules. One with no rule that has puzzles is left out.
    """
    found: dict[str, str] = {}
    for question in test.exercises:
        if rules := [rule for rule in map(rule_under, question.tested_rules) if rule in TOPICS]:
            found[f"{question.id}#{sitting}"] = min(rules, key=Counter(found.values()).__getitem__)
    return found


def question_of(exercise_id: str) -> str:
    """Return the id of the question that a retake asks again. Any other id stays as it is."""
    return exercise_id.partition("#")[0]


def is_retake(exercise_id: str) -> bool:
    return question_of(exercise_id) != exercise_id


def fresh_question(
    question_id: str, rule: str, seed: str, grade: str = "medium"
) -> Thinking[Exercise]:
    """Return a puzzle as a test's question, whose prompt names its variant and any open hands."""
    exercise = (yield from find_puzzle(rule, grade, f"{question_id} {seed}")).exercise
    prompt = f"{variant(exercise.start.rules)}. {exercise.prompt}"
    others = (hand for seat, hand in enumerate(exercise.start.hands) if seat != exercise.seat)
    if not exercise.hidden and any(others):
        prompt += " " + _("In this question, no hand is hidden.")
    return replace(exercise, id=question_id, prompt=prompt, has_aids=False, is_test=True)
