"""A refusal says why a move may not be made."""

import traceback
from collections.abc import Iterable
from pathlib import Path

from cardlab.cards import Card, Cards, missing
from cardlab.language import N_, say

_PACKAGE = Path(__file__).parents[1]


class IllegalMove(ValueError):
    """A move was refused. `rule` is the id of the rule that it breaks, and `reason` says how.

    >>> from cardlab import casino
    >>> state = casino.position(["9H", "KS"], table="9C 2D")
    >>> try:
    ...     state.play("trail KS")
    ... except IllegalMove as refusal:
    ...     print(refusal.rule, "|", refusal.reason)
    turn | You do not hold the K♠.
    """

    def __init__(self, rule: str, template: str, **facts: object) -> None:
        super().__init__(rule, template)
        self.rule = rule
        self._template = template
        self._facts = facts

    @property
    def reason(self) -> str:
        """Return a sentence that says how the move breaks the rule."""
        return say(self._template, **self._facts)

    def __str__(self) -> str:
        return self.reason

    def _render_traceback_(self) -> list[str]:
        """Have a notebook show the caller's line and the reason, without the engine's frames."""
        frames = traceback.extract_tb(self.__traceback__)
        own = [each for each in frames if _PACKAGE not in Path(each.filename).parents]
        place = [f"Line {each.lineno}: {each.line}" for each in own[-1:]]
        return [*place, f"IllegalMove ({self.rule}): {self.reason}"]


def require_held(cards: Iterable[Card], hand: Cards) -> None:
    if absent := missing(cards, hand):
        raise IllegalMove("turn", N_("You do not hold the {cards}."), cards=absent)
