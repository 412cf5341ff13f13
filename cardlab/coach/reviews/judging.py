"""A review judges one player's round a step at a time. It holds views, and never a state."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf

from cardlab.bots.expert import appraise
from cardlab.coach.protocol import coaching_of
from cardlab.coach.reviews.mistakes import Mistake, confirmed
from cardlab.game import Move, Points, Rules, View, replaced
from cardlab.game.thinking import Thinking, finished
from cardlab.game.unknown import split_unknown
from cardlab.records.record import Record

MOST_MISTAKES = 3
MOST_SUSPECTS = 6
_WORTH_A_LOOK = 0.8  # of the smallest mistake: a first look can fall short too
_FIRST_EFFORT = 0.35  # times that of a hint
_SEEDS_A_TURN, _SEEDS_A_ROUND = 3, 30_000


@dataclass(frozen=True, eq=False)
class ReviewedTurn:
    number: int  # among this player's turns, from 1
    moves_before: int  # in the record
    view: View
    played: Move
    expected: float = 0  # the side's points for the round, once the move is made
    best: Move | None = None  # at a first look; None until then
    loss: float = 0  # at a first look, which tends to overstate it
    is_checked: bool = False
    mistake: Mistake | None = None

    @property
    def cost(self) -> float:
        """Return the points lost by a mistake. To throw the game away costs more than any."""
        if not self.mistake:
            return 0
        gap = self.mistake.gap
        return gap.shortfall.loss if gap.forgone is None else inf


@dataclass(frozen=True, eq=False)
class Review:
    """Each step makes a new review, so a step can run in the background and be dropped."""

    seat: int
    rules: Rules
    turns: tuple[ReviewedTurn, ...]
    result: Points | None  # the side's points, if the round is over
    has_partner: bool
    seed: int
    smallest_mistake: float
    unjudged: int = 0  # the player's turns of which the record shows too little

    @staticmethod
    def begin(record: Record, seat: int, seed: int = 0) -> "Review":
        states, rules, players = record.states, record.start.rules, len(record.start.hands)
        own = [
            (count, before.view(seat), after.move)
            for count, (before, after) in enumerate(pairwise(states))
            if before.turn == seat and after.move
        ]
        known = [
            (count, view, move)
            for count, view, move in own
            if not (view.doubt or split_unknown(str(move))[1])
        ]
        turns = tuple(ReviewedTurn(number, *each) for number, each in enumerate(known, 1))
        points, sides = states[-1].points, rules.sides(players)
        result = points[seat % sides] if points else None
        smallest = coaching_of(rules.game).SMALLEST_MISTAKE
        unjudged = len(own) - len(known)
        return Review(seat, rules, turns, result, sides < players, seed, smallest, unjudged)

    @property
    def is_done(self) -> bool:
        return self._next() is None

    @property
    def share_done(self) -> float:
        """Return the progress from 0 to 1. The first look at every turn counts as half."""
        if self.is_done:
            return 1
        seen = sum(turn.best is not None for turn in self.turns) / len(self.turns)
        checked = sum(turn.is_checked for turn in self.turns)
        return (seen + (checked / len(self._suspects()) if checked else 0)) / 2

    @property
    def costliest(self) -> list[tuple[ReviewedTurn, Mistake]]:
        """Return the mistakes that are worth trying again, the worst first."""
        turns = sorted(self.turns, key=lambda turn: -turn.cost)[:MOST_MISTAKES]
        return [(turn, turn.mistake) for turn in turns if turn.mistake]

    def stepped(self) -> Thinking["Review"]:
        """Return the review after a first look at one more turn, or a close look at a suspect."""
        if not (turn := self._next()):
            return self
        # By what the seat has seen, so that a saved game gets the review that its table gave.
        seed = self.seed * _SEEDS_A_ROUND + len(turn.view.history) * _SEEDS_A_TURN
        look = _checked(turn, turn.best, seed + 1) if turn.best else _looked_at(turn, seed)
        turn = yield from look
        return replace(self, turns=replaced(self.turns, turn.number - 1, turn))

    def finished(self) -> "Review":
        review = self
        while not review.is_done:
            review = finished(review.stepped())
        return review

    def _suspects(self) -> list[ReviewedTurn]:
        least = self.smallest_mistake * _WORTH_A_LOOK
        suspects = (turn for turn in self.turns if turn.loss >= least)
        return sorted(suspects, key=lambda turn: -turn.loss)[:MOST_SUSPECTS]

    def _next(self) -> ReviewedTurn | None:
        unseen = [turn for turn in self.turns if turn.best is None]
        found = self.costliest
        to_beat = found[-1][0].cost if len(found) == MOST_MISTAKES else 0
        due = [turn for turn in self._suspects() if not turn.is_checked and turn.loss > to_beat]
        return next(iter(unseen + due), None)


def _looked_at(turn: ReviewedTurn, seed: int) -> Thinking[ReviewedTurn]:
    effort = _FIRST_EFFORT * coaching_of(turn.view.game).EFFORT
    appraisal = yield from appraise(turn.view, seed, (turn.played,), effort)
    expected, loss = appraisal.points(turn.played), appraisal.shortfall(turn.played).loss
    is_forgoing = appraisal.fate(turn.played) < appraisal.fate(appraisal.best)
    if is_forgoing or appraisal.gives_up_chance(turn.played, appraisal.best):
        loss = inf
    return replace(turn, expected=expected, best=appraisal.best, loss=loss)


def _checked(turn: ReviewedTurn, best: Move, seed: int) -> Thinking[ReviewedTurn]:
    mistake = yield from confirmed(turn.view, turn.played, best, seed)
    expected = mistake.appraisal.points(turn.played) if mistake else turn.expected
    return replace(turn, expected=expected, is_checked=True, mistake=mistake)
