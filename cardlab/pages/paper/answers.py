"""Beside the answer, a key gives one whole solution, and says what is wrong and why."""

from collections.abc import Iterable, Iterator

from cardlab.cards import Card, in_order
from cardlab.course.annotated.answers import in_words
from cardlab.course.exercises.challenge import Challenge, played
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.quiz import Quiz
from cardlab.game import Event, IllegalMove, RoundEnded, State
from cardlab.language import N_, _, say
from cardlab.pages.paper.sheet import paper_of


def one_solution(challenge: Challenge) -> str:
    """Tell a solution against the best defence, or nothing if the first move is all of it."""
    steps = challenge.solved(challenge.start).since(challenge.start)
    parts = []
    for before, step in zip([challenge.start, *steps], steps, strict=False):
        assert step.move is not None
        parts.append(f"{challenge.names[before.mover]}: {in_words(step.move, before)}.")
        events = challenge.view(step).events
        parts += [event.tell(challenge.names) for event in events if _is_told(event, challenge)]
    return " ".join(parts) if len(steps) > 1 else ""


def _is_told(event: Event, challenge: Challenge) -> bool:
    if isinstance(event, RoundEnded):
        return challenge.goal.is_about_score
    return event.ends_stage or paper_of(challenge.start).is_told_in_key(event)


def mistakes(exercise: Exercise) -> dict[str, list[str]]:
    """Return the usual wrong answers, by their reason."""
    if isinstance(exercise, Quiz):
        found = _wrong_choices(exercise)
    else:
        assert isinstance(exercise, Challenge)
        found = _wrong_moves(exercise)
    by_reason: dict[str, list[str]] = {}
    for answer, reason in found:
        by_reason.setdefault(reason, []).append(answer)
    return by_reason


def _wrong_choices(quiz: Quiz) -> Iterator[tuple[str, str]]:
    right = quiz.answer if isinstance(quiz.answer, frozenset) else frozenset()
    for answer, reason in quiz.reasons.items():
        is_left_out = isinstance(answer, frozenset) and answer and answer <= right
        label = quiz.label(answer)
        yield say(N_("Leaving out {cards}"), cards=label) if is_left_out else label, reason
    if quiz.fact.tries:
        hand = quiz.start.hands[quiz.seat]
        rest = (card for card in hand if card not in right and {card} not in [*quiz.reasons])
        yield from _refused(quiz.start, rest)
    for card in in_order(card for card in right if {card} not in [*quiz.reasons]):
        yield say(N_("Leaving out {cards}"), cards=card), _("The answer is not complete.")


def _wrong_moves(challenge: Challenge) -> Iterator[tuple[str, str]]:
    start = challenge.start
    for each in sorted(challenge.explanations, key=lambda each: each.kind == "else"):
        turn = challenge.wording.place_of(each) if each.kind != "then" and each.text else None
        if turn is None:
            continue
        step = played(turn, each.move) if each.move else None
        if step and (challenge.wording.against(step) != each or not challenge.reason(step)):
            continue
        label = in_words(step.move, turn) if step and step.move else _("Any other move")
        if earlier := [in_words(own.move, start) for own in challenge.own_steps(turn) if own.move]:
            label = say(N_("{move} (after {moves})"), move=label, moves="; ".join(earlier))
        yield label, each.text
    yield from _refused(start, start.hands[challenge.seat])


def _refused(state: State, cards: Iterable[Card]) -> Iterable[tuple[str, str]]:
    """Return one example of each rule that a plain move breaks, since paper refuses nothing."""
    examples: dict[str, tuple[str, str]] = {}
    for card in cards:
        move = paper_of(state).plain_move(card)
        try:
            state.play(move)
        except IllegalMove as refusal:
            if refusal.rule != "turn":  # another kind of move is due
                examples.setdefault(refusal.rule, (in_words(move, state), refusal.reason))
    return examples.values()
