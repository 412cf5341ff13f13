"""An appraisal says what each move is worth to the player to move, and how sure that is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import fsum, sqrt
from statistics import fmean
from typing import TypeAlias

from cardlab.game import Move
from cardlab.game.ending import Fate

Details: TypeAlias = Mapping[str, float]  # averages over the play-outs, which a game names

Z_95 = 1.96
_SOME_CHANCE, _MUCH_CHANCE = 0.01, 0.1
_LEAST_TOLD = 0.15  # points; much less would be told as none


@dataclass(frozen=True)
class Shortfall:
    """This is how much worse one move did than another. `noise` is half its 95% interval."""

    loss: float
    noise: float

    @staticmethod
    def of(worse: Sequence[float], better: Sequence[float]) -> "Shortfall":
        losses = [that - this for this, that in zip(worse, better, strict=True)]
        loss, count = fmean(losses), len(losses)
        squares = fsum((each - loss) * (each - loss) for each in losses)
        return Shortfall(loss, Z_95 * sqrt(squares / count / (count - 1)) if count > 1 else 0.0)

    @property
    def is_clear(self) -> bool:
        return self.loss > self.noise


@dataclass(frozen=True)
class Appraisal:
    """Each move was played out on the same deals, so two moves compare deal by deal."""

    advantages: dict[Move, list[float]]  # what the move is worth in each deal, as points
    expected: dict[Move, float]  # the side's points at the end of the round
    is_exact: bool = False  # every deal was solved to the end
    fates: dict[Move, Fate] = field(default_factory=dict)  # if the game hangs on the move
    details: dict[Move, Details] = field(default_factory=dict)
    # With the totals in view, the advantages follow the chance to win the game.
    chances: dict[Move, float] = field(default_factory=dict)
    leads: dict[Move, list[float]] = field(default_factory=dict)  # what they would be without

    @cached_property
    def moves(self) -> list[Move]:
        """Return the moves with the best first. What is sure counts before what is likely."""
        return sorted(
            self.advantages, key=lambda move: (-self.fate(move), -fmean(self.advantages[move]))
        )

    @cached_property
    def best(self) -> Move:
        """Return the best move for the round, unless another is clearly better for the game."""
        usual, first = self.for_the_round.moves[0], self.moves[0]
        is_free = usual == first or self.for_the_round.shortfall(first, usual).loss <= 0
        return first if is_free or self.shortfall(usual, first).is_clear else usual

    @cached_property
    def for_the_round(self) -> "Appraisal":
        """Return the same, judged by the side's lead over the others in this round alone."""
        return replace(self, advantages=self.leads, chances={}, leads={}) if self.leads else self

    def fate(self, move: Move) -> Fate:
        return self.fates.get(move, Fate.OPEN)

    def points(self, move: Move) -> float:
        return self.expected[move]

    def shortfall(self, move: Move, better: Move | None = None) -> Shortfall:
        """Compare a move with another, or the best. Near equal chances leave it to the points."""
        better = better or self.best
        is_told_by_chance = abs(self._chance_lost(move, better)) >= _SOME_CHANCE
        worth = self.advantages if is_told_by_chance else self.for_the_round.advantages
        return Shortfall.of(worth[move], worth[better])

    def gives_up_chance(self, move: Move, better: Move) -> bool:
        """Return whether a move clearly costs much of the chance to win, if only a few points."""
        is_much = self._chance_lost(move, better) >= _MUCH_CHANCE
        return is_much and self.shortfall(move, better).is_clear

    def chances_if_decisive(self, move: Move, better: Move) -> tuple[float, float] | None:
        """Return those after `better` and `move`, if the round explains little of the gap."""
        if self._chance_lost(move, better) < _SOME_CHANCE:
            return None
        in_round = self.for_the_round.shortfall(move, better).loss
        is_explained = in_round >= max(self.shortfall(move, better).loss / 2, _LEAST_TOLD)
        return None if is_explained else (self.chances[better], self.chances[move])

    def _chance_lost(self, move: Move, better: Move) -> float:
        return self.chances[better] - self.chances[move] if self.chances else 0
