"""These phrases serve hints and reviews alike."""

from fractions import Fraction

from cardlab.coach.protocol import coaching_of
from cardlab.game import Move
from cardlab.language import N_, say


def roughly(value: float, parts: int = 4) -> Fraction:
    """Round to the nearest quarter point, as scores are written."""
    return Fraction(round(value * parts), parts)


def as_percent(chance: float) -> int:
    return round(100 * chance)


def doing(move: Move, game: str) -> str:
    """Return the move as a sentence's subject, with the cards that its label keeps face down."""
    return coaching_of(game).doing(move)


def sentence(template: str, move: Move, game: str, **facts: object) -> str:
    """Fill in a template that may start with `{move}`."""
    text = say(template, move=doing(move, game), **facts)
    return text[:1].upper() + text[1:]


def what_it_risks(move: Move, game: str, chances: tuple[float, float]) -> str:
    """Say that the totals speak against a move. `chances` are after a better one, and after it."""
    better, own = map(as_percent, chances)
    text = N_(
        "With these totals, {move} lowers your chance to win the game "
        "from about {better}% to {own}%."
    )
    return sentence(text, move, game, better=better, own=own)
