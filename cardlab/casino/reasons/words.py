"""This module puts the moves of Casino in the coach's words."""

from cardlab.casino.engine.moves import Capture, MakeBuild, Move, Trail
from cardlab.language import N_, say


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
