"""A move that may not be made, and the reason."""

import traceback
from collections.abc import Iterable
from pathlib import Path

from cardlab.cards import Card, Cards, missing
from cardlab.language import N_, say

_PACKAGE = Path(__file__).parents[1]


class IllegalMove(ValueError):
    """A refused move. `rule` is the id of the rule that it breaks, and `reason` says how."""

    def __init__(self, rule: str, template: str, **facts: object) -> None:
        super().__init__(rule, template)
        self.rule = rule
        self._template = template
        self._facts = facts

    @property
    def reason(self) -> str:
        return say(self._template, **self._facts)

    def __str__(self) -> str:
        return self.reason

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the caller's line and the reason, without the engine's frames."""
        frames = traceback.extract_tb(self.__traceback__)
        own = [each for each in frames if _PACKAGE not in Path(each.filename).parents]
        place = [f"Line {each.lineno}: {each.line}" for each in own[-1:]]
        return [*place, f"IllegalMove ({self.rule}): {self.reason}"]


def require_held(cards: Iterable[Card], hand: Cards) -> None:
    if absent := missing(cards, hand):
        raise IllegalMove("turn", N_("You do not hold the {cards}."), cards=absent)
