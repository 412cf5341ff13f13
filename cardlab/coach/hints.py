"""The coach finds a move and its reason from what the seat to move knows."""

import random
from dataclasses import dataclass, replace
from itertools import islice

from cardlab.bots.expert import appraise
from cardlab.coach.protocol import coaching_of
from cardlab.coach.reason import Reason
from cardlab.coach.reasoner import Reasoner
from cardlab.coach.weighing import Weighing, weighed
from cardlab.game import Move, View
from cardlab.game.thinking import Thinking, finished, one_by_one
from cardlab.game.unknown import Gap
from cardlab.language import N_, _, say

CLARITY_IS_WORTH = 0.2  # the most points that a hint gives up for a clearer reason
MOST_REASONS = 3  # for a move of several cards


@dataclass(frozen=True)
class Hint:
    """A hint is a good move, and the reasons for it.

    >>> from cardlab import casino
    >>> str(hint(casino.position(["8H 2C", "KH 3D"], table="5D 3S").view(0)).move)
    '8H takes 5D 3S'
    """

    game: str
    move: Move
    reasons: tuple[Reason, ...] = ()  # none, if the course has no words for the move
    weighing: Weighing | None = None  # where the reasons do not say enough

    @property
    def text(self) -> str:
        """Return the move and why it is good, in the language of the moment.

        >>> from cardlab import casino
        >>> hint(casino.position(["2C", "KH"], table="5D").view(0)).text
        'Trail the 2♣. The only move that you may make is with the 2♣.'
        """
        return f"{self.advice} {self.why}"

    @property
    def lesson(self) -> str | None:
        """Return the id of the lesson that teaches the idea, or None if no lesson does.

        >>> from cardlab import casino
        >>> hint(casino.position(["2C", "KH"], table="5D").view(0)).lesson
        'casino-trailing'
        """
        if self.weighing and self.weighing.lesson:
            return self.weighing.lesson
        return self.reasons[0].lesson if self.reasons else None

    @property
    def advice(self) -> str:
        """Return the first sentence of `text`, which tells the learner to make the move."""
        return coaching_of(self.game).advice(self.move)

    @property
    def why(self) -> str:
        """Return the rest of `text`, which tells why the move is good."""
        parts = (*self.reasons, self.weighing)
        return " ".join(part.text for part in parts if part)

    def __repr__(self) -> str:
        return f"<Hint: {self.text}>"


def hint(view: View) -> Hint:
    """Return a good move for the player to move, and why. A view always gets the same hint.

    >>> from cardlab import casino
    >>> hint(casino.position(["8H 2C", "KH 3D"], table="5D 3S").view(0))
    <Hint: Capture the 5♦ and 3♠ with the 8♥. The 8♥ takes everything on the table...>
    """
    return finished(find_hint(view))


def find_hint(view: View) -> Thinking[Hint]:
    view = own_view(view)
    first, *others = islice(view.legal_moves(), 2)
    if not others:
        return explained(view, first)
    appraisal = yield from appraise(view, effort=coaching_of(view.game).EFFORT)
    reasoner = reasoner_for(view)
    best_fate = appraisal.fate(appraisal.best)
    safe = (move for move in appraisal.moves if appraisal.fate(move) == best_fate)
    close = [move for move in safe if not appraisal.shortfall(move).is_clear]
    found = yield from one_by_one(next(reasoner.reasons_for(move), None) for move in close)
    reasons = dict(zip(close, found, strict=True))

    def order(move: Move) -> tuple[float, ...]:
        reason, loss = reasons[move], appraisal.shortfall(move).loss
        if reason is None or loss > CLARITY_IS_WORTH:
            return 1, loss
        return 0, reasoner.vagueness(reason)

    found_hint = explained(view, min(close, key=order))
    if len({*map(appraisal.fate, appraisal.moves)}) > 1 and found_hint.reasons:
        return found_hint  # the game hangs on it, which its reason says
    if aim := reasoner.aim(appraisal.details.get(found_hint.move, {})):
        kept = (each for each in found_hint.reasons if each.lesson == aim.lesson)
        return replace(found_hint, reasons=(next(kept, aim),))
    return _with(found_hint, weighed(view, found_hint.move, appraisal, reasoner))


def _with(found: Hint, weighing: Weighing) -> Hint:
    """Add the weighing, unless a reason says it all. It takes the place of weak reasons."""
    strong = tuple(reason for reason in found.reasons if not reason.is_weak)
    if not strong or weighing.is_for_the_score:
        return replace(found, reasons=strong, weighing=weighing)
    is_news = weighing.is_all_the_same and not strong[0].is_general
    return replace(found, weighing=weighing) if is_news else found


def explained(view: View, move: Move) -> Hint:
    """Return a legal move as a hint, with what speaks for it."""
    reasoner = reasoner_for(view)
    most = MOST_REASONS if reasoner.is_in_parts else 1
    return Hint(view.game, move, tuple(islice(reasoner.reasons_for(move), most)))


def reason_for(view: View, move: Move) -> Reason | None:
    """Return what speaks for a legal move, if the course has words for it."""
    return next(reasoner_for(view).reasons_for(move), None)


def drawback_of(view: View, move: Move, better: Move) -> Reason | None:
    """Return what speaks against a legal move, and not against the better one."""
    return next(reasoner_for(view).drawbacks_of(move, better), None)


def reasoner_for(view: View) -> Reasoner:
    return coaching_of(view.game).reasoner_for(own_view(view))


def no_hint_for(view: View) -> str:
    """Say why a record allows no hint here, or nothing if it does."""
    return view.doubt and say(N_("{doubt} So the coach can give no hint."), doubt=view.doubt)


def caveat_for(view: View) -> str:
    """Say what the coach had to do without, if a record leaves out more than the hidden cards."""
    if Gap.PAST not in view.gaps:
        return ""
    return _(
        "The record does not show the whole round up to here, "
        "so the coach counts every card that it does not show as still out."
    )


def own_view(view: View) -> View:
    """Return what the player to move may see, even of a view with all hands face up."""
    if not isinstance(view, View):
        raise ValueError(f"The coach needs a view, like state.view(state.turn), not {view!r}.")
    if view.turn is None:
        raise ValueError("The round is over, so there is no move to give a hint for.")
    if view.doubt:
        raise ValueError(no_hint_for(view))
    if view.seat is None:
        return view.sample(random.Random(0)).view(view.turn)
    if view.seat != view.turn:
        raise ValueError("The coach needs the view of the player to move: state.view(state.turn).")
    return view
