"""This says which cards a played card may capture."""

from cardlab.cards import Card, Cards
from cardlab.casino.engine.grouping import has_group, split
from cardlab.casino.engine.rules import FACE_CAPTURES, Rules
from cardlab.casino.engine.selections import Selections
from cardlab.casino.engine.table import Spread
from cardlab.casino.engine.values import FIVE_OF_SPADES, capture_values, table_values
from cardlab.game import IllegalMove
from cardlab.language import N_


def clears_any_table(card: Card, rules: Rules) -> bool:
    return rules.five_of_spades and card is FIVE_OF_SPADES


def check_capture(card: Card, chosen: Spread, table: Spread, rules: Rules) -> int | None:
    """Return the value, if any, at which `card` takes `chosen`, or raise `IllegalMove`."""
    if clears_any_table(card, rules) and not table.without(chosen):
        return None
    if capture_values(card, rules):
        return _check_by_value(card, chosen, rules)
    _check_by_rank(card, chosen, rules)
    return None


def leaves_something(card: Card, loose: Cards, rules: Rules) -> bool:
    """Return whether `card` could take any of `loose`."""
    if loose and clears_any_table(card, rules):
        return True
    if values := capture_values(card, rules):
        return any(has_group(loose, value, rules) for value in values)
    return any(other.rank is card.rank for other in loose)


def check_nothing_is_left(card: Card, loose: Cards, rules: Rules) -> None:
    if leaves_something(card, loose, rules):
        reason = N_("The {card} must capture all that it can, and may not leave the {cards}.")
        raise IllegalMove("must-capture", reason, card=card, cards=_a_prize(card, loose, rules))


def _a_prize(card: Card, loose: Cards, rules: Rules) -> Cards:
    """Return some cards of `loose` that `card` can take."""
    if clears_any_table(card, rules):
        return loose
    selections = Selections(loose, rules)
    largest = (next(next(selections.families(value))) for value in capture_values(card, rules))
    return max(largest, key=len, default=tuple(each for each in loose if each.rank is card.rank))


def refuse_face_cards(cards: Cards, rules: Rules) -> None:
    for card in cards:
        if not table_values(card.rank, rules):
            reason = N_("The {card} has no value. It only pairs with another {rank}.")
            raise IllegalMove("face-cards", reason, card=card, rank=card.rank)


def _check_by_rank(card: Card, chosen: Spread, rules: Rules) -> None:
    if others := tuple(other for other in chosen.cards if other.rank is not card.rank):
        reason = N_("The {card} has no value. It captures only another {rank}, not the {cards}.")
        raise IllegalMove("face-cards", reason, card=card, rank=card.rank, cards=others)
    if len(chosen.loose) not in FACE_CAPTURES[rules.face_capture]:
        one = N_("Under these rules the {card} captures just one {rank}.")
        odd = N_("Under these rules the {card} captures one {rank} or three, never two.")
        reason = one if rules.face_capture == "one" else odd
        raise IllegalMove("face-cards", reason, card=card, rank=card.rank)


def _check_by_value(card: Card, chosen: Spread, rules: Rules) -> int:
    refuse_face_cards(chosen.loose, rules)
    values = capture_values(card, rules)
    for build in chosen.builds:
        if build.value not in values:
            reason = N_(
                "The {card} cannot take the build of {value}. "
                "A build is captured whole, at its own value, and is never part of a sum."
            )
            raise IllegalMove("capturing-builds", reason, card=card, value=build.value)
        values = (build.value,)
    for value in values:
        if split(chosen.loose, value, rules) is not None:
            return value
    raise _mismatch(card, chosen.loose, values[-1], rules)


def _mismatch(card: Card, loose: Cards, value: int, rules: Rules) -> IllegalMove:
    usual = table_values(card.rank, rules)
    if value not in usual and split(loose, usual[0], rules):
        rule, reason = "nordic", N_("Played from the hand, the {card} captures only {value}.")
    elif len(loose) == 1:
        rule, reason = "pairing", N_("The {card} captures {value}, and the {cards} is not {value}.")
    else:
        rule = "combining"
        reason = N_(
            "The {card} captures {value}, and the {cards} do not make {value}, "
            "together or in separate groups."
        )
    return IllegalMove(rule, reason, card=card, value=value, cards=loose)
