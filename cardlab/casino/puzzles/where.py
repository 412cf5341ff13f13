"""Quick tests that pick the positions of Casino at which to ask."""

from cardlab.cards import Rank
from cardlab.casino.engine.capturing import leaves_something
from cardlab.casino.engine.events import Dealt
from cardlab.casino.engine.scoring import prizes
from cardlab.casino.engine.values import BIG_CASINO, FIVE_OF_SPADES, LITTLE_CASINO
from cardlab.coach.puzzles.recipe import (
    Position,
    Test,
)
from cardlab.game import Event, first_of


def table(least: int, most: int) -> Test:
    """So many loose cards and builds."""
    return lambda state: least <= len(state.table) + len(state.builds) <= most


def cards_left(least: int, most: int) -> Test:
    """In all the hands."""
    return lambda state: least <= sum(map(len, state.hands)) <= most


def after(kind: type[Event]) -> Test:
    return lambda state: first_of(kind, state.events) and state.turn is not None


def within_a_deal(state: Position) -> bool:
    return not first_of(Dealt, state.events)


def owns_a_build(state: Position) -> bool:
    return any(build.owner == state.turn for build in state.builds)


def faces_a_build(state: Position) -> bool:
    return bool(state.builds) and not owns_a_build(state)


def faces_a_multiple_build(state: Position) -> bool:
    return any(build.is_multiple for build in state.builds)


def has_an_ace_on_the_table(state: Position) -> bool:
    return any(card.rank is Rank.ACE for card in state.table)


def holds_an_ace(state: Position) -> bool:
    return any(card.rank is Rank.ACE for card in state.hands[state.turn])


def holds_a_face(state: Position) -> bool:
    return any(Rank.TEN < card.rank < Rank.ACE for card in state.hands[state.turn])


def holds_a_nordic_card(state: Position) -> bool:
    return holds_an_ace(state) or not {BIG_CASINO, LITTLE_CASINO}.isdisjoint(
        state.hands[state.turn]
    )


def capturing(least: int, most: int) -> Test:
    """So many cards of the player to move can capture."""

    def test(state: Position) -> bool:
        hand = state.hands[state.turn]
        return (
            least <= sum(leaves_something(card, state.table, state.rules) for card in hand) <= most
        )

    return test


def could_raise(state: Position) -> bool:
    """A guess that saves listing the moves: two cards in hand differ by a build's value."""
    numbers = [card.rank % Rank.KING for card in state.hands[state.turn or 0]]
    gaps = {high - low for high in numbers for low in numbers if low and high <= Rank.TEN}
    return any(build.value in gaps for build in state.builds)


def prize_on_the_table(state: Position) -> bool:
    return any(
        card in cards for _title, cards, _worth in prizes(state.rules) for card in state.table
    )


def next_could_capture(state: Position) -> bool:
    others = (card for seat, hand in enumerate(state.hands) if seat != state.turn for card in hand)
    return any(leaves_something(card, state.table, state.rules) for card in others)


def holds_the_five(state: Position) -> bool:
    return state.turn is not None and FIVE_OF_SPADES in state.hands[state.turn]
