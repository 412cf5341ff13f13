"""The engine plays the tapped cards, though nobody has told the referee any hand."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from cardlab.cards import Card, Cards
from cardlab.game import ONLOOKER, Event, first_of, replaced
from cardlab.hearts.engine import events, scoring, tricks
from cardlab.hearts.engine.dealing import kitty_size
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.state import State


@dataclass(frozen=True)
class Trick:
    """This is the latest trick, as far as it has come. Seat 0 played the first tapped card."""

    start: int  # how many cards were tapped before it
    layers: tuple[Cards, ...]
    seats: tuple[int, ...]  # who played each card of a layer
    twins: Cards  # that cancelled in the last layer
    best: Card | None  # of the last layer
    cost: Fraction
    is_dead: bool  # whether the last layer is complete, and no card has won it
    winner: int | None

    @property
    def cards(self) -> Cards:
        return sum(self.layers, ())


@lru_cache(maxsize=256)
def states_after(rules: Rules, players: int, cards: Cards) -> tuple[State, ...]:
    """Return the state before each card, and after the last. Nobody runs out of cards.

    Their `first_trick` and `hearts_broken` say only what the tapped cards themselves show.
    """
    nothing = ((),) * players
    start = State(
        rules=rules,
        hands=nothing,
        taken=nothing,
        turn=0,
        leader=0,
        dealer=players - 1,
        first_trick=True,
    )
    states = [start]
    for card in cards:
        states.append(_play(states[-1], card))
    return tuple(states)


def _play(state: State, card: Card, is_last: bool = False) -> State:
    """A hand of one card may always play it, so this judges the trick and not the player."""
    others = (() if is_last else (card,),) * len(state.hands)
    return state.changed(hands=replaced(others, state.mover, (card,))).play(card)


def latest_trick(rules: Rules, players: int, cards: Cards, is_last: bool) -> Trick:
    """Return the trick of the last card. `is_last` says that no hand has a card left after it."""
    *before, _after = states_after(rules, players, cards)
    happened = _play(before[-1], cards[-1], is_last).events
    start = len(cards) - len(before[-1].trick) - 1
    layers = tuple(cards[at : at + players] for at in range(start, len(cards), players))
    plays = [state.events for state in before[len(cards) - len(layers[-1]) + 1 :]] + [happened]
    twins = (first_of(events.Cancelled, each) for each in plays)
    won = first_of(events.TrickWon, happened)
    return Trick(
        start,
        layers,
        tuple(state.mover for state in before[start : start + players]),
        tuple(each.card for each in twins if each),
        tricks.best_card(layers[-1]),
        scoring.cost(cards[start:], rules),
        bool(first_of(events.TrickDied, happened)),
        won.seat if won else None,
    )


def kitty_after(rules: Rules, players: int, cards: Cards) -> Event | None:
    """Return what the last card does to the kitty, if the cards are the round's first."""
    before = states_after(rules, players, cards)[-2]
    kitty = (cards[-1],) * kitty_size(rules, players) if before.first_trick else ()
    happened = _play(before.changed(kitty=kitty), cards[-1]).events
    event = first_of(events.KittyTaken, happened) or first_of(events.KittyWon, happened)
    return event and event.seen_by(ONLOOKER)
