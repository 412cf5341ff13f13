"""A move and its reason, from what the seat to move knows."""

import random
from dataclasses import dataclass
from itertools import islice

from cardlab.bots.expert import appraise
from cardlab.casino.engine.moves import Capture, MakeBuild, Trail
from cardlab.coach.reason import Reason
from cardlab.coach.reasons import reasoner_for
from cardlab.game import Move, View
from cardlab.hearts.engine.moves import Discard, Moon, Pass
from cardlab.language import N_, _, say

CLARITY_IS_WORTH = 0.2  # the most points that a hint gives up for a clearer reason
MOST_REASONS = 3  # for a move of several cards


@dataclass(frozen=True)
class Hint:
    move: Move
    reasons: tuple[Reason, ...] = ()  # none, if the course has no words for the move
    stands_out: bool = False  # whether it did clearly better than every other move tried

    @property
    def text(self) -> str:
        """The move and why, in the language of the moment."""
        return f"{self._advice} {self._why}"

    @property
    def lesson(self) -> str | None:
        return self.reasons[0].lesson if self.reasons else None

    @property
    def _advice(self) -> str:
        match self.move:
            case Pass(cards):
                return say(N_("Pass the {cards}."), cards=cards)
            case Discard(cards):
                return say(N_("Discard the {cards}."), cards=cards)
            case Moon(on_others=True):
                return _("Give the points to everyone else.")
            case Moon():
                return _("Take the points off your score.")
            case Trail(card):
                return say(N_("Trail the {card}."), card=card)
            case Capture(card, cards):
                return say(N_("Capture the {cards} with the {card}."), card=card, cards=cards)
            case MakeBuild(card, value, cards):
                text = N_("Build {value}: put the {card} on the {cards}.")
                return say(text, value=value, card=card, cards=cards)
        return say(N_("Play the {card}."), card=self.move)

    @property
    def _why(self) -> str:
        if self.reasons:
            return " ".join(reason.text for reason in self.reasons)
        if self.stands_out:
            return _("No tip explains it, but it did clearly best when the coach tried the moves.")
        return _("No tip decides here, and no move did clearly better when the coach tried them.")

    def __repr__(self) -> str:
        return f"<Hint: {self.text}>"


def hint(view: View) -> Hint:
    """A good move for the player to move, and why. The same view always gets the same hint.

    >>> from cardlab import casino
    >>> hint(casino.position(["8H 2C", "KH 3D"], table="5D 3S").view(0))
    <Hint: Capture the 5♦ and 3♠ with the 8♥. The 8♥ takes everything on the table...>
    """
    view = own_view(view)
    first, *others = islice(view.legal_moves(), 2)
    if not others:
        return explained(view, first)
    appraisal, reasoner = appraise(view), reasoner_for(view)
    best_fate = appraisal.fate(appraisal.best)
    safe = (move for move in appraisal.moves if appraisal.fate(move) == best_fate)
    close = [move for move in safe if appraisal.loss(move) <= appraisal.noise(move)]
    reasons = {move: next(reasoner.reasons_for(move), None) for move in close}

    def order(move: Move) -> tuple[float, ...]:
        if (reason := reasons[move]) is None:
            return (2,)
        if (loss := appraisal.loss(move)) > CLARITY_IS_WORTH:
            return 1, loss
        return 0, reasoner.vagueness(reason)

    return explained(view, min(close, key=order), stands_out=len(close) == 1)


def explained(view: View, move: Move, stands_out: bool = False) -> Hint:
    reasoner = reasoner_for(own_view(view))
    most = MOST_REASONS if reasoner.is_in_parts else 1
    return Hint(move, tuple(islice(reasoner.reasons_for(move), most)), stands_out)


def reason_for(view: View, move: Move) -> Reason | None:
    """What speaks for a legal move, if anything that the course has words for."""
    return next(reasoner_for(own_view(view)).reasons_for(move), None)


def drawback_of(view: View, move: Move, better: Move) -> Reason | None:
    """What speaks against a legal move, and not against the better one."""
    return next(reasoner_for(own_view(view)).drawbacks_of(move, better), None)


def own_view(view: View) -> View:
    """With all hands face up, the coach still looks at no more than the player to move may."""
    if not isinstance(view, View):
        raise ValueError(f"The coach needs a view, like state.view(state.turn), not {view!r}.")
    if view.turn is None:
        raise ValueError("The round is over, so there is no move to give a hint for.")
    if view.seat is None:
        return view.sample(random.Random(0)).view(view.turn)
    if view.seat != view.turn:
        raise ValueError("The coach needs the view of the player to move: state.view(state.turn).")
    return view
