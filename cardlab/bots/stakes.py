"""The last choices of a round can decide the whole game, which counts before any points."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from cardlab.game import Move, View, game_of
from cardlab.game.ending import Fate
from cardlab.game.thinking import Thinking, finished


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


def find_stakes(view: View) -> Thinking[Stakes | None]:
    """Return None unless the totals are known, and the moves differ for sure in their fates."""
    if not view.totals or not (work_out := game_of(view).bots().stakes_of):
        return None
    if not (known := _known_about(view)):
        stakes = yield from work_out(view)
        known.append(stakes if stakes and len({*stakes.listed.values()}) > 1 else None)
    return known[0]


def stakes_of(view: View) -> Stakes | None:
    """Return them at once, which is quick after `find_stakes`."""
    return finished(find_stakes(view))


@lru_cache(32)  # a hint and a review ask about one view many times
def _known_about(_view: View) -> list[Stakes | None]:
    return []
