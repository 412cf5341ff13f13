"""Rounds of Hearts, dealt and played quickly, some of them steered towards what is rare."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TypeAlias

from cardlab import hearts
from cardlab.cards import PACK, Card, Cards, Rank, Suit, read_cards, without
from cardlab.coach.puzzles.dice import Dice
from cardlab.coach.puzzles.recipe import Position, Source
from cardlab.game import Move, seats_from
from cardlab.hearts.engine.moves import Moon
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import PENALTY_CARDS
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.tricks import best_card

NO_PASS = 4  # the round in which hands stay as they are dealt
ENDINGS = 6  # ways in which the last tricks of one deal are played
_CLUBS = PACK[:13]

Style: TypeAlias = Callable[[Position, Cards, Dice], Card]  # of the cards that may be played


def usual(state: Position, cards: Cards, dice: Dice) -> Card:
    """Often the highest card that does not win."""
    if state.layer and dice.roll() < 0.4:
        safe = [card for card in cards if best_card((*state.layer, card)) is not card]
        return max(safe or cards, key=lambda card: card.rank)
    return dice.one_of(cards)


def twinning(state: Position, cards: Cards, dice: Dice) -> Card:
    """Cancels when it can, and otherwise saves the cards whose twins are still out."""
    if twins := [card for card in cards if card in state.layer]:
        return dice.one_of(twins)
    others = {card for seat, hand in enumerate(state.hands) if seat != state.turn for card in hand}
    is_late = len(state.hands[state.turn]) in (2, 3) and not state.layer and dice.roll() < 0.5
    return dice.one_of([card for card in cards if (card in others) == is_late] or cards)


def dealt(players: Sequence[int], rounds: Sequence[int] = (NO_PASS,)) -> Source:
    """Three to five play with one pack."""

    def source(dice: Dice) -> list[Position]:
        return [_deal(dice, dice.one_of(players), round_number=dice.one_of(rounds))]

    return source


def played(
    players: Sequence[int], style: Style = usual, tricks: int = 99, start: Source | None = None
) -> Source:
    """Every moment of the first `tricks` tricks."""

    def source(dice: Dice) -> Iterator[Position]:
        for state in (start or dealt(players))(dice):
            yield from islice(_onward(state, style, dice), tricks * len(state.hands) + 1)

    return source


def endings(players: Sequence[int], style: Style = usual) -> Source:
    """Every moment of the last three tricks."""

    def source(dice: Dice) -> Iterator[Position]:
        states = _onward(_deal(dice, dice.one_of(players)), style, dice)
        fork = next(each for each in states if max(map(len, each.hands)) == 3)
        for _ending in range(ENDINGS):
            yield from _onward(fork, style, dice)

    return source


def without_clubs(players: Sequence[int]) -> Source:
    """A deal in which one hand has no club."""
    return lambda dice: [_deal(dice, dice.one_of(players), void={0: Suit.CLUBS})]


def twos_in_the_kitty(dice: Dice) -> list[Position]:
    return [_deal(dice, dice.one_of((7, 9, 10)), kitty=_CLUBS[:1] * 2)]


def dead_first_trick(dice: Dice) -> Iterator[Position]:
    """Six clubs cancel in pairs. Then comes the suit that one hand lacks."""
    clubs = dice.shuffled((_CLUBS[0], *dice.shuffled(_CLUBS[1:])[:2]) * 2)
    suit = dice.one_of((Suit.DIAMONDS, Suit.SPADES))
    state = _deal(dice, 6, given={seat: (club,) for seat, club in enumerate(clubs)}, void={0: suit})
    for _card in clubs:
        state = state.play(clubs[state.turn])
    if leads := [card for card in state.legal_moves() if card.suit is suit]:
        yield from islice(_onward(state.play(dice.one_of(leads)), usual, dice), 5)


def moon_attempt(dice: Dice) -> Iterator[Position]:
    """Seat 0 has the top cards, and the others let it have its way until the last two tricks."""
    tops = read_cards("AH AH KH KH AS AS 4H 5C 4D")
    high = [card for card in without(PACK * 2, tops) if card.rank >= Rank.JACK]
    high = [card for card in dice.shuffled(high) if str(card) != "QS"]
    for state in _onward(_deal(dice, 6, given={0: (*tops, *high[:8])}), _for_the_moon, dice):
        if max(map(len, state.hands)) == 2:
            break
        if not state.layer and not PENALTY_CARDS.isdisjoint(sum(state.taken[1:], ())):
            return
    if any(state.taken[1:]):
        for _ending in range(ENDINGS // 2):
            yield from _onward(state, usual, dice)


def _for_the_moon(state: Position, cards: Cards, dice: Dice) -> Card:
    layer, cards = state.layer, dice.shuffled(cards)
    if state.turn == 0:
        harmless = [card for card in cards if card.suit in (Suit.CLUBS, Suit.DIAMONDS)]
        is_early = len(state.hands[0]) > 11 and PENALTY_CARDS.isdisjoint(state.trick)
        if harmless and is_early:  # the others win a few tricks too
            return min(harmless, key=lambda card: card.rank)
        return max(cards, key=lambda card: card.rank)
    top = max((card for card in cards if card.suit is Suit.HEARTS), default=None)
    if top and top.rank > Rank.SEVEN:  # it may stop the moon in the end
        cards = without(cards, [top]) or cards
    waits = 0 not in seats_from(state.leader, len(state.hands))[: len(layer)]
    if waits:
        return min(cards, key=lambda card: (card in PENALTY_CARDS, card.rank))
    best = best_card(layer)
    under = [card for card in cards if best_card((*layer, card)) is best] or cards
    is_shooters = best is layer[-state.leader % len(state.hands)]
    return max(under, key=lambda card: (_is_gift(card, dice) == is_shooters, card.rank))


def _is_gift(card: Card, dice: Dice) -> bool:
    return card in PENALTY_CARDS and (card.suit is Suit.SPADES or dice.roll() < 0.6)


def _onward(state: Position, style: Style, dice: Dice) -> Iterator[Position]:
    yield state
    while state.turn is not None:
        state = state.play(_move(state, style, dice))
        yield state


def _move(state: Position, style: Style, dice: Dice) -> Move:
    if state.phase is Phase.PLAY:
        return style(state, tuple(state.legal_moves()), dice)
    if state.phase is Phase.MOON:
        return Moon(on_others=dice.roll() < 0.5)
    move: Move = state.giving_up(dice.shuffled(state.hands[state.turn])[: state.cards_due])
    return move


def _deal(
    dice: Dice,
    players: int,
    *,
    round_number: int = NO_PASS,
    given: Mapping[int, Cards] = {},
    void: Mapping[int, Suit] = {},
    kitty: Cards = (),
) -> Position:
    """A shuffle that happens to give some seats certain cards, or none of a suit."""
    rules = Rules.named("plain" if players < 6 else "standard")
    size, dealer = rules.hand_size(players), dice.one_of(range(players))
    pool = dice.shuffled(without(PACK * rules.packs, sum(given.values(), kitty)))
    hands = []
    for seat in range(players):
        own = given.get(seat, ())
        drawn = [card for card in pool if card.suit is not void.get(seat)][: size - len(own)]
        pool = without(pool, drawn)
        pool = dice.shuffled(pool) if seat in void else pool
        hands.append((*own, *drawn))
    laps = zip(*(hands[seat] for seat in seats_from(dealer + 1, players)), strict=True)
    deck = [*(card for lap in laps for card in lap), *kitty, *pool]
    return hearts.deal(players, rules=rules, dealer=dealer, round_number=round_number, deck=deck)
