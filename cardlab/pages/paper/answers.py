"""What is right in an exercise, and what is wrong and why, as plain text from the engine."""

from collections.abc import Iterable, Iterator
from functools import reduce

from cardlab.cards import Card, Cards, missing, without
from cardlab.course.exercises.challenge import Challenge, played
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.quiz import Quiz
from cardlab.game import Event, IllegalMove, Move, RoundEnded, State, game_of
from cardlab.language import N_, _, say
from cardlab.pages.paper.sheet import paper_of

MOST_LISTED = 20


def answer_in_words(exercise: Exercise) -> str:
    """Return the right answer, which in a played exercise is every right first move."""
    return _(" or ").join(right_answers(exercise))


def right_answers(exercise: Exercise) -> list[str]:
    """Return each right answer, or one sentence for all if they are very many."""
    if isinstance(exercise, Quiz):
        return [exercise.label(exercise.answer)]
    assert isinstance(exercise, Challenge)
    right, wrong = first_moves(exercise)
    if len(right) <= MOST_LISTED:
        return [in_words(move, exercise.start) for move in right]
    return [_summary(right, wrong, exercise.start)]


def first_moves(challenge: Challenge) -> tuple[list[Move], list[Move]]:
    """Return the legal first moves that keep the goal in reach, and those that let it go."""
    right: list[Move] = []
    wrong: list[Move] = []
    for move in challenge.start.legal_moves():
        (wrong if challenge.slip(challenge.start.play(move)) else right).append(move)
    return right, wrong


def in_words(move: Move, state: State) -> str:
    """Return a move as a key gives it, or its label in a game that is never printed."""
    paper = game_of(state).paper
    return paper().move_in_words(move, state) if paper else move.label


def _summary(right: list[Move], wrong: list[Move], state: State) -> str:
    def given_up(move: Move) -> Cards:
        return getattr(move, "cards", ())

    def listing(moves: list[Move]) -> str:
        return "; ".join(in_words(move, state) for move in moves)

    if not wrong:
        return _("Any move that the rules allow")
    shared = reduce(lambda one, other: without(one, missing(one, other)), map(given_up, right))
    if shared and all(missing(shared, given_up(move)) for move in wrong):
        return say(N_("Any choice that includes the {cards}"), cards=shared)
    if len(wrong) <= MOST_LISTED:
        return say(N_("Any move that the rules allow, except: {moves}"), moves=listing(wrong))
    text = N_("{count} moves are right, too many to list. Among them: {moves}")
    return say(text, count=len(right), moves=listing(right[:: len(right) // 4]))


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
