"""This package is the `Coaching` of Hearts."""

from functools import partial

from cardlab.cards import Rank
from cardlab.coach.reasoner import Reasoner
from cardlab.hearts.engine.moves import Discard, Moon, Move, Pass
from cardlab.hearts.engine.scoring import costly
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.view import View
from cardlab.hearts.reasons import causes, drawbacks, giving_up, merits, moon, overriding, score
from cardlab.hearts.reasons.counting import tracked_facts as tracked_facts
from cardlab.hearts.reasons.outlook import CardPlay, TrickOutlook
from cardlab.language import N_, _, say

SMALLEST_MISTAKE = 1.0
EFFORT = 2.0
TRACKED_RANKS = tuple(Rank)


def reasoner_for(view: View) -> Reasoner:
    if view.phase is Phase.MOON:
        return Reasoner(
            [moon.MERITS],
            [moon.DRAWBACKS],
            lambda move: moon.MoonChoice(view, move),
            {},
            score_lesson=score.LESSON,
        )
    if view.phase is not Phase.PLAY:
        matters = bool(costly(view.rules))  # or else no card is a danger
        return Reasoner(
            [giving_up.MERITS] if matters else [],
            [giving_up.DRAWBACKS] if matters else [],
            lambda move: giving_up.CardsGivenUp(view, move.cards),
            {},
            is_in_parts=True,
            score_lesson=score.LESSON,
            aim=causes.aim,
            cause=partial(causes.cause, view.rules),
        )
    outlook = TrickOutlook(view)
    matters = outlook.points_are_left
    return Reasoner(
        [overriding.MERITS, merits.MERITS] if matters else [overriding.MERITS],
        [drawbacks.OF_THE_MOON, drawbacks.DRAWBACKS] if matters else [drawbacks.OF_THE_MOON],
        lambda card: CardPlay(outlook, card),
        {play.card: play for play in outlook.plays},
        of_the_score=score.DRAWBACKS,
        score_lesson=score.LESSON,
        aim=causes.aim,
        cause=partial(causes.cause, view.rules),
    )


def advice(move: Move) -> str:
    match move:
        case Pass(cards):
            return say(N_("Pass the {cards}."), cards=cards)
        case Discard(cards):
            return say(N_("Discard the {cards}."), cards=cards)
        case Moon(on_others=True):
            return _("Give the points to everyone else.")
        case Moon():
            return _("Take the points off your score.")
    return say(N_("Play the {card}."), card=move)


def doing(move: Move) -> str:
    match move:
        case Pass(cards):
            return say(N_("passing the {cards}"), cards=cards)
        case Discard(cards):
            return say(N_("discarding the {cards}"), cards=cards)
        case Moon(on_others):
            return _("giving points to the others") if on_others else _("taking points off")
    return say(N_("playing the {card}"), card=move)
