"""This module puts the moves of Hearts in the coach's words."""

from cardlab.hearts.engine.moves import Discard, Moon, Move, Pass
from cardlab.language import N_, _, say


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
