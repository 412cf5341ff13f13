"""A draft becomes an exercise by way of the record that a lesson would have."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from cardlab.cards import in_order, write_cards
from cardlab.coach.puzzles.protocol import puzzles_of
from cardlab.coach.puzzles.recipe import NoPuzzleHere, PuzzleDraft, names_at, require
from cardlab.course.exercises.authoring import make_exercise
from cardlab.course.exercises.challenge import Challenge, played
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.facts import find_fact
from cardlab.game.thinking import Thinking
from cardlab.language import N_, _, number, say
from cardlab.records.lines import Line
from cardlab.records.record import Note, Question, Record


@dataclass(frozen=True)
class Puzzle:
    """A puzzle is a proved exercise, with the record from which it was made."""

    rule: str
    grade: str
    exercise: Exercise
    record: Record
    naive: Any  # the answer, or the first move, of someone who ignores the rule


def proved(draft: PuzzleDraft, rule: str, grade: str, moral: str) -> Thinking[Puzzle]:
    """Raise `NoPuzzleHere` unless it passes the check of a lesson, and the naive answer fails."""
    task = _goal(draft, moral) if draft.goal else _fact(draft, moral)
    lines = [
        *task,
        Line("teaches", rule),
        Line("hint", draft.hint),
        Line("hint", moral),
        Line("look", write_cards(draft.look)),
        Line("then", draft.why),
        Line("then always", moral),
        Line("totals", "; ".join(map(number, draft.totals))),
    ]
    question = Question(Line("ask", draft.prompt), tuple(line for line in lines if line.text))
    seat = draft.state.mover if draft.seat is None else draft.seat
    record = Record(
        draft.state,
        [*draft.line],
        id=f"{rule.replace('/', '-')}-{grade}",
        names=names_at(draft.state, seat, "You"),
        seat=seat,
        hidden=draft.hidden,
        notes={0: Note(questions=(question,))},
    )
    exercise = replace(make_exercise(record, 0), has_aids=grade != "hard")
    try:
        yield from exercise.proof()
    except ValueError:
        raise NoPuzzleHere from None
    require(is_wrong(exercise, draft.naive))
    return Puzzle(rule, grade, exercise, record, draft.naive)


def is_wrong(exercise: Exercise, answer: Any) -> bool:
    if isinstance(exercise, Challenge):
        step = played(exercise.start, answer)
        return step is None or exercise.slip(step) is not None
    return not exercise.check(answer)


def _goal(draft: PuzzleDraft, moral: str) -> Iterator[Line]:
    yield Line("goal", draft.goal)
    if (step := played(draft.state, str(draft.naive))) and step.move:
        move = puzzles_of(step.game).in_words(step.move)
        warning = say(N_("“{move}” is tempting, but it misses the goal."), move=move)
        yield Line(f"if {draft.naive}", f"{warning} {moral}")


def _fact(draft: PuzzleDraft, moral: str) -> Iterator[Line]:
    fact, _subject = find_fact(draft.fact, draft.state.game)
    assert fact is not None

    def written(answer: Any) -> str:
        if fact.kind == "pick":
            return write_cards(in_order(answer)) or "none"
        if fact.kind == "count":
            return number(Fraction(answer))
        return "nobody" if answer is None else str(answer + 1)

    yield Line(draft.fact, written(draft.answer))
    yield Line("choices", "; ".join(map(written, draft.choices)))
    reasons: dict[Any, str] = dict(draft.reasons)
    if isinstance(draft.answer, frozenset) and isinstance(draft.naive, frozenset):
        # Against a card that may not be played, the engine's own refusal says more.
        cards = draft.answer - draft.naive if fact.tries else draft.answer ^ draft.naive
        for card in in_order(cards):
            again = say(N_("Look at the {card} again."), card=card)
            reasons[frozenset([card])] = f"{again} {moral}"
    else:
        against = reasons.get(draft.naive) or _("Look again.")
        reasons[draft.naive] = f"{against} {moral}"
    for answer, reason in reasons.items():
        yield Line(f"if {written(answer)}", reason)
