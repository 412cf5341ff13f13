"""This module deals and plays rounds of Hearts quickly, and steers some towards what is rare."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TypeAlias, cast

from cardlab.cards import PACK, Card, Cards, Rank, Suit, read_cards, without
from cardlab.coach.puzzles.recipe import Source
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.game import Move, seats_from
from cardlab.hearts.engine.dealing import deal_of
from cardlab.hearts.engine.moves import Moon
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import PENALTY_CARDS
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.engine.tricks import best_card

NO_PASS = 4  # the round in which hands stay as they are dealt
ENDINGS = 6  # ways in which the last tricks of one deal are played
FEW, SIX, SOME, MANY = (4,), (6,), (6, 7), (8, 9, 10)  # players; four play with one pack
_CLUBS = PACK[:13]

Style: TypeAlias = Callable[[State, Cards, SeededRandom], Card]  # of the cards that may be played


def playable_cards(state: State) -> Cards:
    """Return the legal moves in the middle of play, where each is a card."""
    return cast(Cards, tuple(state.legal_moves()))


def usual(state: State, cards: Cards, rng: SeededRandom) -> Card:
    """Play at random, but often the highest card that does not win."""
    if state.layer and rng.roll() < 0.4:
        safe = [card for card in cards if best_card((*state.layer, card)) is not card]
        return max(safe or cards, key=lambda card: card.rank)
    return rng.one_of(cards)


def twinning(state: State, cards: Cards, rng: SeededRandom) -> Card:
    """Cancel if possible, and otherwise save the cards whose twins are still out."""
    if twins := [card for card in cards if card in state.layer]:
        return rng.one_of(twins)
    others = {card for seat, hand in enumerate(state.hands) if seat != state.mover for card in hand}
    is_late = len(state.hands[state.mover]) in (2, 3) and not state.layer and rng.roll() < 0.5
    return rng.one_of([card for card in cards if (card in others) == is_late] or cards)


def dealt(players: Sequence[int], rounds: Sequence[int] = (NO_PASS,)) -> Source[State]:
    """Return a source of fresh deals. Three to five play with one pack."""

    def source(rng: SeededRandom) -> list[State]:
        return [_deal(rng, rng.one_of(players), round_number=rng.one_of(rounds))]

    return source


def played(
    players: Sequence[int],
    style: Style = usual,
    tricks: int = 99,
    start: Source[State] | None = None,
) -> Source[State]:
    """Return a source of every moment of the first `tricks` tricks."""

    def source(rng: SeededRandom) -> Iterator[State]:
        for state in (start or dealt(players))(rng):
            yield from islice(_onward(state, style, rng), tricks * len(state.hands) + 1)

    return source


def endings(players: Sequence[int], style: Style = usual) -> Source[State]:
    """Return a source of every moment of the last three tricks."""

    def source(rng: SeededRandom) -> Iterator[State]:
        states = _onward(_deal(rng, rng.one_of(players)), style, rng)
        fork = next(each for each in states if max(map(len, each.hands)) == 3)
        for _ending in range(ENDINGS):
            yield from _onward(fork, style, rng)

    return source


def without_clubs(players: Sequence[int]) -> Source[State]:
    """Return a source of deals in which one hand has no club."""
    return lambda rng: [_deal(rng, rng.one_of(players), void={0: Suit.CLUBS})]


def twos_in_the_kitty(rng: SeededRandom) -> list[State]:
    return [_deal(rng, rng.one_of((7, 9, 10)), kitty=_CLUBS[:1] * 2)]


def dead_first_trick(rng: SeededRandom) -> Iterator[State]:
    """Six clubs cancel in pairs. Then comes the suit that one hand lacks."""
    clubs = rng.shuffled((_CLUBS[0], *rng.shuffled(_CLUBS[1:])[:2]) * 2)
    suit = rng.one_of((Suit.DIAMONDS, Suit.SPADES))
    state = _deal(rng, 6, given={seat: (club,) for seat, club in enumerate(clubs)}, void={0: suit})
    for _card in clubs:
        state = state.play(clubs[state.mover])
    if leads := [card for card in playable_cards(state) if card.suit is suit]:
        yield from islice(_onward(state.play(rng.one_of(leads)), usual, rng), 5)


def moon_attempt(rng: SeededRandom) -> Iterator[State]:
    """Seat 0 has the top cards, and the others let it have its way until the last two tricks."""
    tops = read_cards("AH AH KH KH AS AS 4H 5C 4D")
    high = [card for card in without(PACK * 2, tops) if card.rank >= Rank.JACK]
    high = [card for card in rng.shuffled(high) if str(card) != "QS"]
    for state in _onward(_deal(rng, 6, given={0: (*tops, *high[:8])}), _for_the_moon, rng):
        if max(map(len, state.hands)) == 2:
            break
        if not state.layer and not PENALTY_CARDS.isdisjoint(sum(state.taken[1:], ())):
            return
    if any(state.taken[1:]):
        for _ending in range(ENDINGS // 2):
            yield from _onward(state, usual, rng)


def _for_the_moon(state: State, cards: Cards, rng: SeededRandom) -> Card:
    layer, cards = state.layer, rng.shuffled(cards)
    if state.mover == 0:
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
    return max(under, key=lambda card: (_is_gift(card, rng) == is_shooters, card.rank))


def _is_gift(card: Card, rng: SeededRandom) -> bool:
    return card in PENALTY_CARDS and (card.suit is Suit.SPADES or rng.roll() < 0.6)


def _onward(state: State, style: Style, rng: SeededRandom) -> Iterator[State]:
    yield state
    while state.turn is not None:
        state = state.play(_move(state, style, rng))
        yield state


def _move(state: State, style: Style, rng: SeededRandom) -> Move:
    if state.phase is Phase.PLAY:
        return style(state, playable_cards(state), rng)
    if state.phase is Phase.MOON:
        return Moon(on_others=rng.roll() < 0.5)
    return state.giving_up(rng.shuffled(state.hands[state.mover])[: state.cards_due])


def _deal(
    rng: SeededRandom,
    players: int,
    *,
    round_number: int = NO_PASS,
    given: Mapping[int, Cards] = {},
    void: Mapping[int, Suit] = {},
    kitty: Cards = (),
) -> State:
    """Deal from a shuffle that happens to give some seats certain cards, or none of a suit."""
    rules = Rules.named("plain" if players < 6 else "standard")
    size, dealer = rules.hand_size(players), rng.one_of(range(players))
    pool = rng.shuffled(without(rules.pack, sum(given.values(), kitty)))
    hands = []
    for seat in range(players):
        own = given.get(seat, ())
        drawn = [card for card in pool if card.suit is not void.get(seat)][: size - len(own)]
        pool = without(pool, drawn)
        pool = rng.shuffled(pool) if seat in void else pool
        hands.append((*own, *drawn))
    return deal_of(hands, kitty + pool, dealer, round_number, rules)
