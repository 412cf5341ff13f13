"""This says which builds may be made, and what their owner must keep."""

from collections.abc import Iterable

from cardlab.cards import Card, Cards, without
from cardlab.casino.engine.capturing import refuse_face_cards
from cardlab.casino.engine.grouping import Groups, split
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.table import Build, Spread
from cardlab.casino.engine.values import capture_values, table_values
from cardlab.game import IllegalMove
from cardlab.language import N_


def build_groups(card: Card, value: int, chosen: Spread, rules: Rules) -> Groups:
    """Return the groups of the build that `card` makes with `chosen`, or raise `IllegalMove`."""
    if not rules.building:
        reason = N_("These rules have no building, so the {card} must capture or trail.")
        raise IllegalMove("no-building", reason, card=card)
    refuse_face_cards((card, *chosen.loose), rules)
    joining = sum((build.groups for build in chosen.builds if build.value == value), ())
    match [build for build in chosen.builds if build.value != value]:
        case []:
            return joining + _new_groups((*chosen.loose, card), value, rules)
        case [build]:
            raised = _raised(build, card, value, rules)
            return (*joining, *_new_groups(chosen.loose, value, rules), raised)
    raise IllegalMove("raising", N_("The {card} can raise only one build."), card=card)


def _new_groups(cards: Cards, value: int, rules: Rules) -> Groups:
    groups = split(cards, value, rules)
    if groups is None:
        one = N_("The {cards} does not make {value}.")
        many = N_("The {cards} do not make {value}, together or in separate groups.")
        raise IllegalMove("building", one if len(cards) == 1 else many, cards=cards, value=value)
    return groups


def _raised(build: Build, card: Card, value: int, rules: Rules) -> Cards:
    if build.is_multiple:
        reason = N_("The {cards} are a multiple build, so their value stays {old}.")
    elif value - build.value not in table_values(card.rank, rules):
        reason = N_(
            "The {card} does not raise {old} to {value}. "
            "Only the card that you play adds to a build's value."
        )
    else:
        return (*build.cards, card)
    raise IllegalMove("raising", reason, card=card, cards=build.cards, old=build.value, value=value)


def owned_values(builds: Iterable[Build], seat: int) -> list[int]:
    return sorted({build.value for build in builds if build.owner == seat})


def uncovered_value(values: Iterable[int], hand: Cards, rules: Rules) -> int | None:
    """Return a value for which the hand has no card of its own, if there is one."""
    for value in values:
        # Only aces have two values, and all aces have the same, so any fitting card will do.
        card = next((card for card in hand if value in capture_values(card, rules)), None)
        if card is None:
            return value
        hand = without(hand, [card])
    return None


def check_cards_are_held(card: Card, values: Iterable[int], hand: Cards, rules: Rules) -> None:
    """After playing `card`, the rest of the hand must capture each of `values`."""
    if value := uncovered_value(values, without(hand, [card]), rules):
        reason = N_(
            "To own a build of {value} you must keep a card that captures {value}. "
            "After playing the {card} you would have none for it."
        )
        raise IllegalMove("hold-the-card", reason, card=card, value=value)
