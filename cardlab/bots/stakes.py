"""The last choices of a round can decide the whole game, which counts before any points."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from cardlab.game import Move, View, game_of
from cardlab.game.ending import Fate


@dataclass(frozen=True)
class Stakes:
    """This holds the fate that each move makes sure of, whatever the others hold and do."""

    listed: Mapping[Move, Fate]
    judge: Callable[[Move], Fate]  # for a move of a crowded table, where not all are listed

    def fate(self, move: Move) -> Fate:
        return self.listed[move] if move in self.listed else self.judge(move)

    @property
    def best(self) -> Fate:
        return max(self.listed.values())

    @property
    def safest(self) -> Move:
        return max(self.listed, key=self.fate)


def stakes_of(view: View) -> Stakes | None:
    """Return None unless the totals are known, and the moves differ for sure in their fates."""
    return _worked_out(view) if view.totals else None


@lru_cache(8)  # a hint and a review ask about one view many times
def _worked_out(view: View) -> Stakes | None:
    work_out = game_of(view).bots().stakes_of
    stakes = work_out(view) if work_out else None
    return stakes if stakes and len({*stakes.listed.values()}) > 1 else None
