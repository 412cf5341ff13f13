"""This module sets up the last tricks of a round, with a Q♠ still to be won.

Played rounds seldom keep a queen so long, and the tips are all about her. So these endings are
dealt, and the rest of the packs is shared out as tricks already won.
"""

from collections.abc import Iterator, Sequence

from cardlab.cards import PACK, Card, Cards, Rank, Suit, in_order, without
from cardlab.coach.puzzles.recipe import Source
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import PENALTY_CARDS, QUEEN_OF_SPADES
from cardlab.hearts.engine.state import State
from cardlab.hearts.puzzles.rounds import playable_cards

PLAYERS = 6
LEAD, LAST, LATE, EARLY = (0,), (5,), (3, 4), (1, 2, 3)  # the learner's seats; seat 0 leads
_DEALS = 30  # of the same cards
_TWINS = 0.3  # how often a card brings its twin along
_RULES = Rules()
_PLAIN = Suit.CLUBS, Suit.DIAMONDS


def with_a_queen(
    tricks: int, seats: Sequence[int], queens: Sequence[int] = (1, 2), hearts: bool = False
) -> Source[State]:
    """Return a source of endings at the turn of one of `seats`, who has no points yet.

    Three suits are left. Unless `hearts` are one of them, only the queens can cost points.
    """

    def source(rng: SeededRandom) -> Iterator[State]:
        seat, given = rng.one_of(seats), (QUEEN_OF_SPADES,) * rng.one_of(queens)
        suits = (rng.one_of(_PLAIN), Suit.HEARTS) if hearts else _PLAIN
        cards = _drawn(rng, given, tricks * PLAYERS, (*suits, Suit.SPADES))
        start = _with_the_rest_won(cards, seat, rng)
        for _deal in range(_DEALS):
            yield _played_up_to(seat, start.changed(hands=_hands(cards, rng)), rng)

    return source


def with_a_single(seats: Sequence[int]) -> Source[State]:
    """Return a source of three tricks, with one card of a plain suit and two of the other."""

    def source(rng: SeededRandom) -> Iterator[State]:
        short, long = rng.shuffled(_PLAIN)
        low, single, high = (rng.one_of([*Rank][at : at + 4]) for at in (0, 5, 9))
        seat, own = rng.one_of(seats), (Card(single, short), Card(low, long), Card(high, long))
        count, suits = len(own) * (PLAYERS - 1), (*_PLAIN, Suit.SPADES)
        cards = without(_drawn(rng, (*own, QUEEN_OF_SPADES), count + len(own), suits), own)
        start = _with_the_rest_won(cards + own, seat, rng)
        for _deal in range(_DEALS):
            others = _hands(cards, rng, PLAYERS - 1)
            state = start.changed(hands=(*others[:seat], in_order(own), *others[seat:]))
            if spades := [card for card in others[0] if card.suit is Suit.SPADES]:
                yield _played_up_to(seat, state.play(spades[0]), rng)

    return source


def over_a_dead_queen(tricks: int, seats: Sequence[int]) -> Source[State]:
    """Return a source of endings whose first layer died, as only two twins were of its suit."""

    def source(rng: SeededRandom) -> Iterator[State]:
        led, other = rng.shuffled(_PLAIN)
        twin = rng.one_of([card for card in PACK if card.suit is led])
        drawn = _drawn(rng, (), (tricks + 1) * PLAYERS - 3, (other, Suit.SPADES, Suit.HEARTS))
        thrown, cards = drawn[: PLAYERS - 3], drawn[PLAYERS - 3 :]
        layer = twin, *rng.shuffled((twin, QUEEN_OF_SPADES, *thrown))
        start = _with_the_rest_won(layer + cards, seat := rng.one_of(seats), rng)
        for _deal in range(_DEALS):
            hands = zip(layer, _hands(cards, rng), strict=True)
            state = start.changed(hands=tuple(in_order((card, *hand)) for card, hand in hands))
            for card in layer:
                state = state.play(card)
            yield _played_up_to(seat, state, rng)

    return source


def _drawn(rng: SeededRandom, given: Cards, count: int, suits: Sequence[Suit]) -> Cards:
    """Add cards of these suits, but no Q♠ and no twin of those given, until there are `count`."""
    cards: list[Card] = []
    barred = QUEEN_OF_SPADES, *given
    for card in rng.shuffled(each for each in PACK if each.suit in suits and each not in barred):
        cards += [card] * (2 if rng.roll() < _TWINS else 1)
    return rng.shuffled((*given, *cards)[:count])


def _hands(cards: Cards, rng: SeededRandom, count: int = PLAYERS) -> tuple[Cards, ...]:
    cards = rng.shuffled(cards)
    return tuple(in_order(cards[seat::count]) for seat in range(count))


def _played_up_to(seat: int, state: State, rng: SeededRandom) -> State:
    while state.turn != seat:
        state = state.play(rng.one_of(playable_cards(state)))
    return state


def _with_the_rest_won(cards: Cards, learner: int, rng: SeededRandom) -> State:
    """Return a state with no hands. The points are spread, so that nobody is near a moon."""
    rest = sorted(
        rng.shuffled(without(_RULES.pack, cards)), key=lambda card: [*Suit].index(card.suit)
    )
    kitty = len(rest) % PLAYERS
    buried, taken = in_order(rest[:kitty]), [[*rest[:kitty]], *([] for _ in range(PLAYERS - 1))]
    others = [*rng.shuffled(seat for seat in range(PLAYERS) if seat != learner)]
    for at in range(kitty, len(rest), PLAYERS):
        trick = rest[at : at + PLAYERS]
        if PENALTY_CARDS.isdisjoint(trick):
            taken[0 if at == kitty else rng.one_of(range(PLAYERS))] += trick
        else:
            others.append(others.pop(0))
            taken[others[0]] += trick
    return State(
        rules=_RULES,
        hands=(),
        taken=tuple(map(in_order, taken)),
        dealer=PLAYERS - 1,
        turn=0,
        leader=0,
        first_trick=False,
        hearts_broken=True,
        kitty_winner=0,
        buried=buried,
    )
