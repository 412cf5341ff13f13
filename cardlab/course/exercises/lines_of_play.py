"""This module walks every line of play, to find words that are untrue there or never show."""

from collections.abc import Iterator

from cardlab.cards import quoted
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.explanations import Explanation
from cardlab.course.exercises.quiz import Quiz
from cardlab.course.exercises.refuting import untrue_sentence
from cardlab.game import State
from cardlab.language import N_, _, say
from cardlab.records.opening import written
from cardlab.storage.errors import TextError


def doubts_about(exercise: Exercise, line: int) -> Iterator[TextError]:
    """Yield each fault once. `line` is the exercise's place, for words that have none."""
    if isinstance(exercise, Challenge):
        yield from _of_a_challenge(exercise, line)
    elif isinstance(exercise, Quiz):
        yield from _of_a_quiz(exercise, line)


def transcript(challenge: Challenge) -> Iterator[str]:
    """Yield each line of play, and under it what the learner reads at its end."""
    for end in challenge.endings():
        slip = challenge.slip(end)
        yield f"  {_moves(challenge, end)}"
        heading = _("Not quite") if slip else _("Right!")
        yield f"    {heading}{':' if slip else ''} {challenge.last_word(end)}".rstrip()


def _of_a_challenge(challenge: Challenge, line: int) -> Iterator[TextError]:
    wording, shown = challenge.wording, set[Explanation]()
    untrue: dict[int, TextError] = {}
    for end in challenge.endings():
        slip = challenge.slip(end)
        explanation = wording.against(slip) if slip else wording.for_success(end)
        texts = {} if slip else {challenge.moral_line: challenge.moral}
        if explanation:
            shown.add(explanation)
            texts[explanation.line.number] = explanation.text
        for number, text in texts.items():
            if sentence := untrue_sentence(text, challenge.start, end, challenge.names):
                untrue.setdefault(number, _untrue(sentence, challenge, end, number or line))
    yield from untrue.values()
    for each in challenge.explanations:
        if each.text and each.line.number and each not in shown:
            problem = N_("No line of play shows {key}: other lines cover all that it could.")
            yield each.line.error(problem)
    seen = challenge.solved(challenge.start).since(challenge.start)
    for step in challenge.line[len(seen) :]:
        if challenge.comments.get(step):
            problem = N_("The comment on {move} is never shown: the goal is reached before it.")
            yield TextError(say(problem, move=quoted(written(step.move))), line)


def _of_a_quiz(quiz: Quiz, line: int) -> Iterator[TextError]:
    end = quiz.line[-1] if quiz.line else quiz.start
    if sentence := untrue_sentence(quiz.lesson, quiz.start, end, quiz.names):
        yield _untrue(sentence, quiz, end, line)
    if quiz.kind != "pick":
        return
    cards = quiz.pickable_cards()
    for answer in quiz.reasons:
        if answer not in [frozenset([card]) for card in cards]:
            problem = N_("“if {cards}” is never shown. Name one card that can be picked.")
            yield TextError(say(problem, cards=quiz.label(answer)), line)


def _untrue(sentence: str, exercise: Exercise, end: State, line: int) -> TextError:
    problem = N_("{text} is not true after: {moves}")
    return TextError(say(problem, text=quoted(sentence), moves=_moves(exercise, end)), line)


def _moves(exercise: Exercise, end: State) -> str:
    return " · ".join(
        f"{exercise.names[step.previous.turn]}: {written(step.move)}"
        for step in end.since(exercise.start) or [end]
        if step.move and step.previous and step.previous.turn is not None
    )
