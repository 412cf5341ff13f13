"""A plain trick game builds on these, and is then drawn and written down with no code of its own.

A trick is one card from each seat. Its winner adds it to `taken` in the order played, and leads.
"""

from dataclasses import dataclass

from cardlab.cards import Cards
from cardlab.game.state import State, View


@dataclass(frozen=True, kw_only=True, repr=False)
class TrickState(State):
    leader: int
    trick: Cards = ()  # in the order played


@dataclass(frozen=True, kw_only=True, repr=False)
class TrickView(View):
    leader: int
    trick: Cards
    taken: tuple[Cards, ...]
