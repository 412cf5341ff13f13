"""These quick conditions pick the positions of Casino at which to ask."""

from cardlab.cards import Rank
from cardlab.casino.engine.capturing import leaves_something
from cardlab.casino.engine.events import Dealt
from cardlab.casino.engine.scoring import scoring_cards
from cardlab.casino.engine.state import State
from cardlab.casino.engine.values import BIG_CASINO, FIVE_OF_SPADES, LITTLE_CASINO
from cardlab.coach.puzzles.recipe import Condition, holding
from cardlab.game import Event, first_of


def table(least: int, most: int) -> Condition[State]:
    """Return the condition that the table has so many loose cards and builds."""
    return lambda state: least <= len(state.table) + len(state.builds) <= most


def cards_left(least: int, most: int) -> Condition[State]:
    """Return the condition that all the hands together hold so many cards."""
    return lambda state: least <= sum(map(len, state.hands)) <= most


def after(kind: type[Event]) -> Condition[State]:
    return lambda state: first_of(kind, state.events) and state.turn is not None


def within_a_deal(state: State) -> bool:
    return not first_of(Dealt, state.events)


def has_builds(state: State) -> bool:
    return bool(state.builds)


def owns_a_build(state: State) -> bool:
    return any(build.owner == state.turn for build in state.builds)


def faces_a_build(state: State) -> bool:
    return bool(state.builds) and not owns_a_build(state)


def faces_a_multiple_build(state: State) -> bool:
    return any(build.is_multiple for build in state.builds)


def has_an_ace_on_the_table(state: State) -> bool:
    return any(card.rank is Rank.ACE for card in state.table)


def holds_an_ace(state: State) -> bool:
    return any(card.rank is Rank.ACE for card in state.hands[state.mover])


def holds_a_face(state: State) -> bool:
    return any(Rank.TEN < card.rank < Rank.ACE for card in state.hands[state.mover])


def holds_a_nordic_card(state: State) -> bool:
    hand = state.hands[state.mover]
    return holds_an_ace(state) or BIG_CASINO in hand or LITTLE_CASINO in hand


def capturing(least: int, most: int) -> Condition[State]:
    """Return the condition that so many cards of the player to move can capture."""

    def test(state: State) -> bool:
        hand = state.hands[state.mover]
        count = sum(leaves_something(card, state.table, state.rules) for card in hand)
        return least <= count <= most

    return test


def could_raise(state: State) -> bool:
    """Guess, without listing the moves: do two cards in hand differ by a build's value?"""
    numbers = [card.rank % Rank.KING for card in state.hands[state.mover]]
    gaps = {high - low for high in numbers for low in numbers if low and high <= Rank.TEN}
    return any(build.value in gaps for build in state.builds)


def prize_on_the_table(state: State) -> bool:
    return not scoring_cards(state.rules).isdisjoint(state.table)


def next_could_capture(state: State) -> bool:
    others = (card for seat, hand in enumerate(state.hands) if seat != state.turn for card in hand)
    return any(leaves_something(card, state.table, state.rules) for card in others)


def holds_the_five(state: State) -> bool:
    return state.turn is not None and FIVE_OF_SPADES in state.hands[state.turn]


SMALL = table(2, 3), holding(2, 4)
MIDDLING = table(4, 5), holding(3, 4)
LARGE = table(6, 7), holding(3, 4)
SHORT_ENDING = cards_left(3, 3), table(1, 4)
LONG_ENDING = cards_left(4, 4), table(2, 5)
