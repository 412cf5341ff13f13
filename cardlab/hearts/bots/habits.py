"""These are sound habits in Hearts, for many rounds at once. A seat uses only what it knows.

The weights were tuned by self-play, at tables of four and of six.
"""

import numpy as np
from numpy.typing import NDArray

from cardlab.hearts.batch.bits import (
    PENALTIES,
    QUEEN,
    SPADES,
    SUITS,
    Bits,
    Flags,
    Numbers,
    below,
    but_when,
    count,
    either,
    from_rows,
    highest,
    lowest,
    when,
)
from cardlab.hearts.batch.rounds import A_QUEEN, NOBODY, Rounds
from cardlab.hearts.bots import moon

_OVER_THE_QUEEN = SPADES & ~(2 * QUEEN - 1)
_HEART_ROW, _SPADE_ROW = 2, 3
_GUARDED = 5  # so many spades can wait for a safe moment to play the Q♠
_DEAD_SUIT = 3  # a lead that nobody can follow wins all that is thrown on it
_HEARTS_TO_A_QUEEN = 26  # where a Q♠ costs more than so many, hearts are cheap
_NEVER = 99


def card_to_play(rounds: Rounds, shooter: Numbers | int = NOBODY) -> Bits:
    """`shooter` is a seat that has set out to shoot the moon, before it has won a point."""
    if rounds.cards_left <= rounds.players:
        return rounds.hand
    return moon.overrule(rounds, usual_card(rounds, rounds.legal()), shooter)


def usual_card(rounds: Rounds, cards: Bits) -> Bits:
    """Return the one to play of some legal cards, while no moon matters."""
    unseen = rounds.unseen()
    if not rounds.played:
        return _lead(rounds, cards, unseen)
    card = _follow(rounds, cards, unseen)
    if len(void := (cards & rounds.led == 0).nonzero()[0]):
        card[void] = _most_dangerous(cards[void], unseen[void])
    return card


def card_to_pass(rounds: Rounds, cards: Bits) -> Bits:
    unseen = rounds.unseen()
    # A Q♠ whose twin is out is easy to be rid of: lead it, or cancel the twin.
    cards = either(cards & ~(unseen & QUEEN), cards)
    cards = either(but_when(count(rounds.hand & SPADES) >= _GUARDED, cards, SPADES), cards)
    return _most_dangerous(cards, unseen, no_exit=0.45, length=0.2, heart=-0.35)


def card_to_bury(rounds: Rounds, cards: Bits) -> Bits:
    """Buried cards are paid for."""
    cheap = either(cards & ~PENALTIES, either(cards & ~QUEEN, cards))
    return _most_dangerous(cheap, rounds.unseen())


def _lead(rounds: Rounds, legal: Bits, unseen: Bits) -> Bits:
    """Return a Q♠ whose twin is out, a low card of a short suit, or a spade to drive a Q♠ out."""
    own, theirs = legal & SUITS, unseen & SUITS
    low, length = lowest(own), count(theirs)
    risk = 1.6 * (count(theirs & below(low)) + 0.02) / (length + 0.02) + 0.34 * count(own)
    risk *= 1 + when(rounds.refused & SUITS != 0, 0.65)
    is_safe = _all_may_follow(rounds, length / 1.2, SUITS)
    is_safe[_HEART_ROW:] = False
    risk -= when(is_safe, 0.35)
    risk[_HEART_ROW] -= 0.2
    risk += when(length == 0, _DEAD_SUIT)
    exposure = np.where(own[_SPADE_ROW] >= QUEEN, 2 + when(low[_SPADE_ROW] >= QUEEN, 9), -0.7)
    risk[_SPADE_ROW] += when(rounds.out & QUEEN != 0, exposure)
    risk += when(own == 0, _NEVER)
    card = from_rows(np.where(is_safe, highest(own), low), risk.argmin(axis=0))
    return either(legal & unseen & QUEEN, card)


def _follow(rounds: Rounds, legal: Bits, unseen: Bits) -> Bits:
    """Get rid of a high card while that is free, and otherwise of the highest that loses."""
    live, plain = rounds.live, either(legal & ~QUEEN, legal)
    losing = legal & (below(highest(live)) | live)  # a twin cancels, and so cannot win either
    queen_is_out = unseen & QUEEN != 0
    if rounds.played == rounds.players - 1:
        high = forced = highest(plain)
        is_free = rounds.pot == 0
        if rounds.rules.queen_points > _HEARTS_TO_A_QUEEN * rounds.rules.heart_points:
            # Cheap hearts are a small price for being rid of a card that could win a Q♠.
            is_free |= (high > QUEEN) & queen_is_out & (rounds.pot < A_QUEEN)
    else:
        low, theirs = lowest(plain), unseen & rounds.led
        if rounds.rules.packs == 2:
            # A card is poor shelter while its own twin may still come, above all from a Q♠.
            sheltered = legal & (below(highest(live & ~unseen)) | live)
            losing = either(sheltered, np.where(rounds.pot < A_QUEEN, losing, lowest(losing)))
        is_free = _all_may_follow(rounds, count(theirs) + rounds.played, rounds.led)
        is_free = (is_free | rounds.is_first) & (rounds.pot == 0)
        high = highest(but_when(queen_is_out, plain, _OVER_THE_QUEEN))
        forced = np.where(theirs > low, low, highest(plain))
    return either(losing & QUEEN, either(when(is_free, high), either(highest(losing), forced)))


def _all_may_follow(rounds: Rounds, length: NDArray[np.floating], suit: Bits) -> Flags:
    is_likely: Flags = (length > 1.8 * rounds.players) & (rounds.refused & suit == 0)
    return is_likely


def _most_dangerous(
    cards: Bits, unseen: Bits, no_exit: float = 1.1, length: float = 0.42, heart: float = 0
) -> Bits:
    """Return the Q♠, or else the top of a short suit with high cards and no low way out."""
    own, theirs = cards & SUITS, unseen & SUITS
    high = highest(own)
    beaten = 1.5 * count(theirs & below(high)) + no_exit * count(theirs & below(lowest(own)))
    danger = beaten / (count(theirs) + 0.5) - length * count(own) - when(own == 0, _NEVER)
    danger[_HEART_ROW] += heart
    danger[_SPADE_ROW] += when(unseen & QUEEN != 0, np.where(high[_SPADE_ROW] > QUEEN, 0.6, -1.2))
    return either(cards & QUEEN, from_rows(high, danger.argmax(axis=0)))
