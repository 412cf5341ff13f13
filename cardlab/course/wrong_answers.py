"""A wrong answer as progress stores it, which is the same in every language, and in words.

A move is its own text. The others are `picked QC`, `missed 4H`, `answer 13/4` and `answer nobody`.
"""

from cardlab.cards import Card, is_card, labels
from cardlab.course.challenge import Challenge, played
from cardlab.course.exercise import Exercise
from cardlab.course.facts.fact import Answer
from cardlab.course.quiz import Quiz
from cardlab.game import IllegalMove, Move
from cardlab.language import N_, say
from cardlab.records.opening import STARTS


def of_choice(answer: Answer) -> str:
    return f"answer {'nobody' if answer is None else answer}"


def of_pick(card: Card, was_picked: bool) -> str:
    return f"{'picked' if was_picked else 'missed'} {card}"


def in_full(move: Move) -> str:
    """A move's label, with the cards that it would keep face down."""
    cards = getattr(move, "cards", ())
    return f"{move.label}: {labels(cards)}" if cards else move.label


def explained(exercise: Exercise, stored: str) -> tuple[str, str]:
    """The answer, and why it is wrong if that is known. A text that is neither stays as it is."""
    if isinstance(exercise, Quiz):
        return _of_a_quiz(exercise, stored)
    try:
        move = STARTS[exercise.start.game].read_move(stored)
    except IllegalMove:
        return stored, ""
    return in_full(move), _against(exercise, move) if isinstance(exercise, Challenge) else ""


def refusal_of(exercise: Exercise, stored: str) -> IllegalMove | None:
    """The engine's word against an answer, where it can only have been given at the start."""
    if isinstance(exercise, Quiz):
        verb, _space, text = stored.partition(" ")
        return exercise.refusal(Card.parse(text)) if verb == "picked" and is_card(text) else None
    try:
        if stored and len(exercise.solution) == 1:
            exercise.start.play(stored)
    except IllegalMove as refusal:
        return refusal
    return None


def _of_a_quiz(quiz: Quiz, stored: str) -> tuple[str, str]:
    for choice in quiz.choices:
        if stored == of_choice(choice):
            return quiz.label(choice), quiz.reasons.get(choice, "")
    verb, _space, text = stored.partition(" ")
    if verb not in ("picked", "missed") or not is_card(text):
        return stored, ""
    card = Card.parse(text)
    refusal = quiz.refusal(card) if verb == "picked" else None
    label = say(
        N_("picked the {card}") if verb == "picked" else N_("left out the {card}"), card=card
    )
    return label, quiz.reasons.get(frozenset([card])) or (refusal.reason if refusal else "")


def _against(challenge: Challenge, move: Move) -> str:
    """The turn at which it was made is not stored, so it is the first at which it is a slip."""
    turns = [state for state in (challenge.start, *challenge.line) if state.turn == challenge.seat]
    turns = [state for state in turns if challenge.verdict(state) is None]
    for step in filter(None, (played(state, move) for state in turns)):
        if challenge.slip(step):
            return challenge.reason(step)
    try:
        if len(turns) == 1:
            challenge.start.play(move)
    except IllegalMove as refusal:
        return refusal.reason
    return ""
