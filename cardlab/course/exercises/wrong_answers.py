"""Progress stores a wrong answer as text that is the same in every language.

A move is its own text. The others are `picked QC`, `missed 4H`, `answer 13/4` and `answer nobody`.
"""

from functools import lru_cache

from cardlab.bots.solver import TooMuchSearch, on_a_budget
from cardlab.cards import Card, is_card, labels
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.quiz import Quiz
from cardlab.course.facts.fact import Answer
from cardlab.game import IllegalMove, Move, State, game_of
from cardlab.language import N_, say


def of_choice(answer: Answer) -> str:
    return f"answer {'nobody' if answer is None else answer}"


def of_pick(card: Card, was_picked: bool) -> str:
    return f"{'picked' if was_picked else 'missed'} {card}"


def in_full(move: Move) -> str:
    """Return a move's label, with the cards that it would keep face down."""
    cards = getattr(move, "cards", ())
    return f"{move.label}: {labels(cards)}" if cards else move.label


def explained(exercise: Exercise, stored: str) -> tuple[str, str]:
    """Return a stored answer in words, and why it is wrong if that is known."""
    if isinstance(exercise, Quiz):
        return _of_a_quiz(exercise, stored)
    try:
        move = game_of(exercise.start).notation().read_move(stored)
    except IllegalMove:
        return stored, ""
    return in_full(move), _against(exercise, move) if isinstance(exercise, Challenge) else ""


def refusal_of(exercise: Exercise, stored: str) -> IllegalMove | None:
    """Return the engine's word against an answer that can only have been given at the start."""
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
    """The turn at which it was made is not stored, so every turn that fits must give one reason."""
    turns = _turns_of(challenge)
    reasons = {_at_turn(challenge, turn, move, len(turns) == 1) for turn in turns} - {None}
    return (reasons.pop() or "") if len(reasons) == 1 else ""


@lru_cache(maxsize=256)
def _turns_of(challenge: Challenge) -> tuple[State, ...]:
    """Return none where there are too many to be sure of any."""
    try:
        with on_a_budget():
            return tuple(challenge.turns())
    except TooMuchSearch:
        return ()


def _at_turn(challenge: Challenge, turn: State, move: Move, is_only_turn: bool) -> str | None:
    """Return why the move is wrong here, or None if it cannot be a wrong answer of this turn."""
    try:
        step = turn.play(move)
    except IllegalMove as refusal:
        # A card that is not there cannot be clicked.
        return refusal.reason if refusal.rule != "turn" or is_only_turn else None
    return challenge.reason(step) if challenge.slip(step) else None
