"""The last deal of Casino is solved exactly, with the cards face up."""

from collections.abc import Callable, Sequence
from math import inf
from statistics import fmean

from cardlab.casino.bots.worth import worth_under
from cardlab.casino.compact import BIT, CompactBuild, CompactRound, Step, bits_of, cards_of, step_of
from cardlab.casino.engine.events import Built
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.moves import Capture, Move
from cardlab.casino.engine.table import Spread
from cardlab.casino.engine.turn import Turn
from cardlab.casino.engine.view import View
from cardlab.game.ending import Fate
from cardlab.game.thinking import Thinking, in_turn

WORK_TO_SOLVE = 28_000
MOST_LOOSE = 12  # with more cards on the table, an ending is not worth beginning
_LISTING = 8  # what it costs to have the engine list a move, where playing one costs 1


class TooLarge(Exception):
    """The ending needs more work than it may have."""


class Ending:
    """Each side plays for its best lead. Among three or more, moves that tie are equally likely."""

    def __init__(self, view: View, work: float = inf) -> None:
        self._work, self._worth = work, worth_under(view.rules)
        self._builds = {CompactBuild.of(build): build for build in view.builds}
        self._listed: dict[tuple[int, int, int, tuple[CompactBuild, ...]], list[Step]] = {}

    def step(self, compact: CompactRound, move: Move) -> Step:
        if isinstance(move, Capture):  # most moves are, and need no second judging
            targets = bits_of(move.targets)
            used = tuple(build for build in compact.builds if build.cards & targets)
            return BIT[move.card], targets & compact.loose, used, None
        event, _left = self._turn(compact).judge(move)
        if isinstance(event, Built):
            self._builds[CompactBuild.of(event.build)] = event.build
        return step_of(event)

    def points(
        self, before: CompactRound, step: Step, floor: float = -inf, ceiling: float = inf
    ) -> Thinking[Sequence[float]]:
        """Return each side's score after this step. The bounds are on the first side's lead."""
        self._spend(1)
        compact = before.copy()
        compact.play(step)
        if compact.is_over:
            return self._worth.prospects(compact, 0)
        if compact.sides == 2:
            return (yield from self._between_two(compact, floor, ceiling))
        replies = yield from self._steps(compact)
        ends = yield from in_turn(self.points(compact, reply) for reply in replies)
        leads = [self._worth.lead(end, compact.mover) for end in ends]
        # Rounding errors grow with the points, so what counts as a tie does too.
        enough = max(leads) - 1e-12 * max(map(max, ends))
        best = [end for end, lead in zip(ends, leads, strict=True) if lead >= enough]
        return [fmean(side) for side in zip(*best, strict=True)]

    def assured(
        self,
        before: CompactRound,
        step: Step,
        side: int,
        fate_at: Callable[[Sequence[float]], Fate],
        floor: Fate = Fate.LOST,
        ceiling: Fate = Fate.WON,
    ) -> Thinking[Fate]:
        """Return the fate that `side` can make sure of after this step, with all against it."""
        self._spend(1)
        compact = before.copy()
        compact.play(step)
        if compact.is_over:
            return fate_at(tuple(self._worth.prospects(compact, 0)))
        is_ours = compact.mover % compact.sides == side
        for reply in (yield from self._steps(compact)):
            fate = yield from self.assured(compact, reply, side, fate_at, floor, ceiling)
            floor, ceiling = (max(floor, fate), ceiling) if is_ours else (floor, min(ceiling, fate))
            if floor >= ceiling:
                break
        return floor if is_ours else ceiling

    def _between_two(
        self, compact: CompactRound, floor: float, ceiling: float
    ) -> Thinking[Sequence[float]]:
        """Search with alpha-beta pruning."""
        side, most = compact.mover % 2, -inf
        for step in (yield from self._steps(compact)):
            end = yield from self.points(compact, step, floor, ceiling)
            if (lead := self._worth.lead(end, side)) > most:
                best, most = end, lead
            if side:
                ceiling = min(ceiling, -most)
            else:
                floor = max(floor, most)
            if floor >= ceiling:
                break
        return best

    def _steps(self, compact: CompactRound) -> Thinking[list[Step]]:
        seat = compact.mover
        key = seat, sum(compact.hands[seat]), compact.loose, compact.builds
        if key not in self._listed:
            steps = []
            for move in legal_moves(self._turn(compact)):
                self._spend(_LISTING)
                steps.append(self.step(compact, move))
            self._listed[key] = sorted(steps, key=self._promise, reverse=True)
        yield
        return self._listed[key]

    def _promise(self, step: Step) -> float:
        """Rate a step, so that good moves come first and cut off the others."""
        card, loose, used, _made = step
        cards = loose | sum(build.cards for build in used)
        worth = self._worth.of(card | cards) if cards else -self._worth.of(card)
        return self._worth.sign * worth

    def _turn(self, compact: CompactRound) -> Turn:
        seat = compact.mover
        table = Spread(
            cards_of(compact.loose), tuple(self._builds[build] for build in compact.builds)
        )
        hand = cards_of(sum(compact.hands[seat]))
        return Turn(seat, hand, table, self._worth.rules, compact.sides)

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0:
            raise TooLarge
