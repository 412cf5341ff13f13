"""An appraisal says what each move is worth to the player to move, and how sure that is."""

from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev

from cardlab.game import Move
from cardlab.game.ending import Fate

Z_95 = 1.96


@dataclass(frozen=True)
class Appraisal:
    """Each move was played out on the same deals, so two moves compare deal by deal."""

    advantages: dict[Move, list[float]]  # the side's lead over the others, in each deal
    expected: dict[Move, float]  # the side's points at the end of the round
    is_exact: bool = False  # every deal was solved to the end
    fates: dict[Move, Fate] = field(default_factory=dict)  # if the game hangs on the move

    @property
    def moves(self) -> list[Move]:
        """Return the moves with the best first: for the game, and then for the round."""
        return sorted(
            self.advantages, key=lambda move: (-self.fate(move), -fmean(self.advantages[move]))
        )

    @property
    def best(self) -> Move:
        return self.moves[0]

    def fate(self, move: Move) -> Fate:
        return self.fates.get(move, Fate.OPEN)

    def points(self, move: Move) -> float:
        return self.expected[move]

    def loss(self, move: Move) -> float:
        """Return how many points worse than the best move it is."""
        return fmean(self._losses(move))

    def noise(self, move: Move) -> float:
        """Half the width of the loss's 95% interval."""
        losses = self._losses(move)
        return Z_95 * stdev(losses) / sqrt(len(losses)) if len(losses) > 1 else 0.0

    def _losses(self, move: Move) -> list[float]:
        pairs = zip(self.advantages[self.best], self.advantages[move], strict=True)
        return [best - this for best, this in pairs]
