"""A mistake is a loss that matters, and that luck of the draw does not explain."""

from dataclasses import dataclass
from itertools import islice

from cardlab.bots.appraisal import Appraisal, Shortfall
from cardlab.bots.expert import appraise
from cardlab.coach.protocol import coaching_of
from cardlab.game import Move, View
from cardlab.game.ending import Fate
from cardlab.game.thinking import Thinking

_PRECISION = 1e-12  # the share of a lead to which floats can be trusted
_CLOSE_EFFORT = 2  # times that of a hint
MOST_MOVES = 20  # up to so many, a close look takes in every legal move


@dataclass(frozen=True)
class GapToBest:
    """This is how far a move falls short of a better one."""

    game: str
    loss: float  # in the round's points
    shortfall: Shortfall  # by what judges: the chance to win the game, if the totals are known
    is_small: bool  # too small to be a mistake, however sure
    forgone: Fate | None = None  # what the other move makes sure of in the game, and this does not
    chances: tuple[float, float] | None = None  # after that move and this, if the totals decide

    @staticmethod
    def between(move: Move, better: Move, appraisal: Appraisal, game: str) -> "GapToBest":
        # Among vast points, a point or more can be a mere error of rounding.
        rounding = _PRECISION * abs(max(appraisal.advantages[better], key=abs))
        floor = max(coaching_of(game).SMALLEST_MISTAKE, rounding)
        own, other = appraisal.fate(move), appraisal.fate(better)
        shortfall = appraisal.shortfall(move, better)
        # Losses are rounded, so that an exact loss of one point is not a hair less.
        is_large = round(shortfall.loss, 6) >= floor or appraisal.gives_up_chance(move, better)
        return GapToBest(
            game,
            round(appraisal.for_the_round.shortfall(move, better).loss, 6),
            shortfall,
            is_small=own > other or not (is_large or own < other),
            forgone=other if own < other else None,
            chances=appraisal.chances_if_decisive(move, better),
        )

    @property
    def is_for_the_game(self) -> bool:
        """Return whether the totals are the reason, and not the round's points."""
        return self.forgone is not None or self.chances is not None

    @property
    def is_mistake(self) -> bool:
        return self.forgone is not None or (not self.is_small and self.shortfall.is_clear)


@dataclass(frozen=True, eq=False)
class Mistake:
    """A mistake is a move that was played, beside one that was confirmed to be better."""

    view: View
    played: Move
    better: Move
    appraisal: Appraisal  # on deals that had no part in choosing `better`
    seed: int

    @property
    def gap(self) -> GapToBest:
        return self.gap_of(self.played)

    def gap_of(self, move: Move) -> GapToBest:
        """Return the gap of a move that was appraised."""
        return GapToBest.between(move, self.better, self.appraisal, self.view.game)

    def find_gap(self, move: Move) -> Thinking[GapToBest]:
        """Return the gap of any legal move."""
        if move in self.appraisal.advantages:
            return self.gap_of(move)
        appraisal = yield from _close_look(self.view, self.seed, move, self.better)
        return GapToBest.between(move, self.better, appraisal, self.view.game)

    def good_moves(self) -> list[Move] | None:
        """Return all that a retry accepts, `better` first, or None if too many are legal."""
        if not (moves := few_moves(self.view)):
            return None
        others = (move for move in self.appraisal.moves if move in moves and move != self.better)
        return [self.better, *(move for move in others if not self.gap_of(move).is_mistake)]


def _close_look(view: View, seed: int, *moves: Move) -> Thinking[Appraisal]:
    return appraise(view, seed, moves, _CLOSE_EFFORT * coaching_of(view.game).EFFORT)


def few_moves(view: View) -> list[Move]:
    """Return the legal moves, or none if they are many."""
    moves = [*islice(view.legal_moves(), MOST_MOVES + 1)]
    return moves if len(moves) <= MOST_MOVES else []


def confirmed(view: View, played: Move, better: Move, seed: int) -> Thinking[Mistake | None]:
    """Return the mistake, or None if `better` is not clearly better on fresh deals.

    The best of many noisy moves looks better than it is, so its lead is measured again.
    `seed` and the one after it must not have been used to choose `better`.
    """
    for fresh in (seed, seed + 1):
        appraisal = yield from _close_look(view, fresh, played, better, *few_moves(view))
        best = appraisal.best
        if fresh != seed or not GapToBest.between(better, best, appraisal, view.game).is_mistake:
            break
        if not GapToBest.between(played, best, appraisal, view.game).is_mistake:
            return None
        better = best  # clearly better still, and so to be measured in its turn
    mistake = Mistake(view, played, better, appraisal, fresh)
    return mistake if mistake.gap.is_mistake else None
