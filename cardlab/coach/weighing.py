"""A weighing says how much a hint matters: what it and the next best move bring, and why."""

from dataclasses import dataclass

from cardlab.bots.appraisal import Appraisal
from cardlab.coach.phrases import doing, roughly, sentence, what_it_risks
from cardlab.coach.reason import Reason
from cardlab.coach.reasoner import Reasoner
from cardlab.game import Move, View
from cardlab.language import N_, _, points, say

HARDLY_WORSE, LITTLE = 0.2, 0.6  # points


@dataclass(frozen=True)
class Rival:
    """This is the best move that did clearly worse than the hint."""

    move: Move
    expected: tuple[float, float] | None  # after the hint and after it, if they show the loss
    loss: float  # in this round
    chances: tuple[float, float] | None  # to win the game, if the totals are what makes it worse
    drawback: Reason | None


@dataclass(frozen=True)
class Weighing:
    game: str
    rival: Rival | None  # None if no move did clearly worse
    has_equals: bool  # whether a move that is not the rival did about as well as the hint
    is_all_the_same: bool = False  # every legal move was tried, and none can be much worse

    @property
    def is_for_the_score(self) -> bool:
        return bool(self.rival and self.rival.chances)

    @property
    def lesson(self) -> str | None:
        return self.rival.drawback.lesson if self.rival and self.rival.drawback else None

    @property
    def text(self) -> str:
        if not self.rival:
            if self.is_all_the_same:
                return _("It makes little difference here which move you choose.")
            return _("The coach tried other moves too, and they did about equally well.")
        parts = [self._figures(self.rival)]
        if self.rival.drawback:
            parts.append(self.rival.drawback.text)
        if self.has_equals and not self.is_for_the_score:
            parts.append(_("Some other moves are about as good."))
        return " ".join(parts)

    def _figures(self, rival: Rival) -> str:
        if rival.chances:
            return what_it_risks(rival.move, self.game, rival.chances)
        if not rival.expected:
            text = N_("{move} is about {points} worse than the hint.")
            return sentence(text, rival.move, self.game, points=points(roughly(rival.loss)))
        text = N_("You can then expect about {own} in this round, against {other} after {move}.")
        ours, others = (points(roughly(each)) for each in rival.expected)
        return say(text, own=ours, other=others, move=doing(rival.move, self.game))


def weighed(view: View, move: Move, appraisal: Appraisal, reasoner: Reasoner) -> Weighing:
    others = [each for each in appraisal.moves if each != move]
    worse = [each for each in others if _is_worse(each, move, appraisal)]
    if not worse:
        is_of_all = all(each in appraisal.advantages for each in view.legal_moves())
        gaps = (appraisal.shortfall(each, move) for each in others)
        is_sure = all(gap.loss + gap.noise <= LITTLE for gap in gaps)
        return Weighing(view.game, None, has_equals=True, is_all_the_same=is_of_all and is_sure)
    tempting = appraisal.for_the_round.best
    is_given_up = tempting in worse and appraisal.chances_if_decisive(tempting, move)
    rival = _rival(view, tempting if is_given_up else worse[0], move, appraisal, reasoner)
    return Weighing(view.game, rival, len(worse) < len(others))


def _is_worse(other: Move, move: Move, appraisal: Appraisal) -> bool:
    shortfall = appraisal.shortfall(other, move)
    is_behind = shortfall.is_clear and shortfall.loss > HARDLY_WORSE
    return is_behind or appraisal.gives_up_chance(other, move)


def _rival(view: View, other: Move, move: Move, appraisal: Appraisal, reasoner: Reasoner) -> Rival:
    own, theirs = appraisal.points(move), appraisal.points(other)
    gain = roughly(own) - roughly(theirs)
    shows = gain < 0 if view.rules.fewer_is_better else gain > 0
    loss = appraisal.for_the_round.shortfall(other, move).loss
    if chances := appraisal.chances_if_decisive(other, move):
        drawback = reasoner.score_drawback_of(other, move)
        return Rival(other, None, loss, chances, drawback)
    drawback = next(reasoner.drawbacks_of(other, move), None)
    if not drawback and appraisal.details:
        drawback = reasoner.cause(appraisal.details[other], appraisal.details[move])
    return Rival(other, (own, theirs) if shows else None, loss, None, drawback)
