"""This package is Casino's `Coaching`."""

from cardlab.cards import Rank
from cardlab.casino.engine.moves import Capture, MakeBuild, Move, Trail
from cardlab.casino.engine.view import View
from cardlab.casino.reasons import drawbacks, merits, overriding, reverse, variant_tips
from cardlab.casino.reasons.counting import tracked_facts as tracked_facts
from cardlab.casino.reasons.outlook import TableOutlook, TablePlay
from cardlab.coach.reasoner import Reasoner
from cardlab.language import N_, say

SMALLEST_MISTAKE = 0.5
EFFORT = 1.0
TRACKED_RANKS = sorted(Rank, key=lambda rank: rank is not Rank.ACE)


def reasoner_for(view: View) -> Reasoner:
    outlook = TableOutlook(view)
    pros, cons = [variant_tips.MERITS, merits.MERITS], [variant_tips.DRAWBACKS, drawbacks.DRAWBACKS]
    if view.rules.lowest_wins:
        pros, cons = [reverse.MERITS], [reverse.DRAWBACKS]
        if view.rules.must_capture:
            pros = [variant_tips.FORCED_MERITS, *pros, reverse.FORCED_MERITS]
            cons = [variant_tips.FORCED_DRAWBACKS, *cons, reverse.FORCED_DRAWBACKS]
    return Reasoner(
        [overriding.MERITS, *pros],
        cons,
        lambda move: TablePlay(outlook, move),
        {play.move: play for play in outlook.plays},
        score_lesson="casino-whole-game",
    )


def advice(move: Move) -> str:
    match move:
        case Trail(card):
            return say(N_("Trail the {card}."), card=card)
        case Capture(card, cards):
            return say(N_("Capture the {cards} with the {card}."), card=card, cards=cards)
        case MakeBuild(card, value, cards):
            text = N_("Build {value}: put the {card} on the {cards}.")
            return say(text, value=value, card=card, cards=cards)


def doing(move: Move) -> str:
    match move:
        case Trail(card):
            return say(N_("trailing the {card}"), card=card)
        case Capture(card, targets):
            return say(N_("taking the {cards} with the {card}"), card=card, cards=targets)
        case MakeBuild(card, value, targets):
            return say(N_("building {value} from the {cards}"), value=value, cards=(card, *targets))
