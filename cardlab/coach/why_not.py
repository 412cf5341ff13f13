"""“Why not this one?” sets a learner's own move beside the hint."""

import random
from dataclasses import dataclass

from cardlab.bots.expert import appraise
from cardlab.coach.hints import Hint, drawback_of, own_view, reason_for, reasoner_for
from cardlab.coach.phrases import roughly, sentence, what_it_risks
from cardlab.coach.protocol import coaching_of
from cardlab.coach.reason import Reason
from cardlab.coach.reviews.words import what_it_forgoes
from cardlab.game import Move, View
from cardlab.game.ending import Fate
from cardlab.game.thinking import Thinking
from cardlab.language import N_, points

NEGLIGIBLE = 0.125  # points; less would be told as none


@dataclass(frozen=True)
class MoveComparison:
    """A comparison tells how a learner's move did beside the hint."""

    move: Move
    hint: Hint
    loss: float = 0  # expected points, beside the hint; 0 if the difference is within noise
    remark: Reason | None = None  # what speaks against the move if it is worse, or else for it
    forgone: Fate | None = None  # what the hint makes sure of in the game, and the move does not
    chances: tuple[float, float] | None = None  # after the hint and the move, if the totals decide

    @property
    def is_worse(self) -> bool:
        return self.loss > 0 or self.forgone is not None or self.chances is not None

    @property
    def verdict(self) -> str:
        if self.forgone is not None:
            return what_it_forgoes(self.move, self.hint.game, self.forgone)
        if self.chances:
            return what_it_risks(self.move, self.hint.game, self.chances)
        if self.move == self.hint.move:
            text = N_("{move} is just what the coach would do.")
        elif self.loss > 0:
            text = N_("{move} is about {points} worse than the hint.")
        elif self.loss < 0:
            text = N_("{move} did even better than the hint, by about {points}.")
        else:
            text = N_("{move} is as good as the hint, as far as the coach can tell.")
        return sentence(text, self.move, self.hint.game, points=points(roughly(abs(self.loss))))


def compare(view: View, move: Move | str, hint: Hint) -> Thinking[MoveComparison]:
    """Play the move and the hint out on the same deals. Raise `IllegalMove` for a bad move."""
    view = own_view(view)
    # The engine's own spelling of the move, which lists all the cards of a build.
    own = view.sample(random.Random(0)).play(move).move
    assert own is not None
    if own == hint.move:
        return MoveComparison(own, hint)
    effort = coaching_of(view.game).EFFORT
    every = yield from appraise(view, also=[own, hint.move], effort=effort)
    if every.fate(own) < (fate := every.fate(hint.move)):
        return MoveComparison(own, hint, 0, drawback_of(view, own, hint.move), fate)
    gap, loss = every.shortfall(own, hint.move), every.for_the_round.shortfall(own, hint.move).loss
    margin = max(gap.noise, NEGLIGIBLE)
    if gap.loss <= margin and not every.gives_up_chance(own, hint.move):
        is_better = gap.loss < -margin and loss < -NEGLIGIBLE
        return MoveComparison(own, hint, loss if is_better else 0, reason_for(view, own))
    if chances := every.chances_if_decisive(own, hint.move):
        remark = reasoner_for(view).score_drawback_of(own, hint.move)
        return MoveComparison(own, hint, 0, remark, chances=chances)
    return MoveComparison(own, hint, loss, drawback_of(view, own, hint.move))
