"""A player who has all the points so far may go for the moon, and the others try to stop it."""

import numpy as np

from cardlab.hearts.batch.bits import (
    CLUBS,
    HEARTS,
    PENALTIES,
    QUEEN,
    SUITS,
    Bits,
    Numbers,
    below,
    count,
    either,
    from_rows,
    highest,
    lowest,
    when,
)
from cardlab.hearts.batch.rounds import A_QUEEN, NOBODY, Rounds

# How far a moon has come, where a Q♠ counts as four hearts.
_WORTH_TRYING, _WORTH_STOPPING = 0.55, 0.45


def overrule(rounds: Rounds, card: Bits, shooter: Numbers | int) -> Bits:
    """Return `card`, but for the rounds in which a moon matters more."""
    queens, hearts = np.divmod(rounds.taken.sum(axis=0), A_QUEEN)
    progress = (hearts + 4 * queens) / ((13 + 4) * rounds.rules.packs)
    is_open = (rounds.taker == NOBODY) | (rounds.taker == rounds.turn)
    shoots = np.flatnonzero(is_open & ((progress > _WORTH_TRYING) | (rounds.turn == shooter)))
    if len(shoots):
        card[shoots] = _shoot(rounds.select(shoots))
    stops = np.flatnonzero((rounds.taker >= 0) & ~is_open & (progress > _WORTH_STOPPING))
    if len(stops) and rounds.played:
        card[stops] = either(_stop(rounds.select(stops)), card[stops])
    return card


def _shoot(rounds: Rounds) -> Bits:
    legal = rounds.legal()
    if rounds.played:
        return either(_winning(rounds, legal), _least(either(legal & ~PENALTIES, legal)))
    high, theirs = highest(legal & SUITS), rounds.unseen() & SUITS
    threats = count(theirs & ~below(high)) + when(high == 0, 99)  # a twin would cancel it
    threats *= np.where(SUITS == HEARTS, 9, 1)  # a heart that loses ends the attempt
    return from_rows(high, (threats + 0.01 * count(theirs)).argmin(axis=0))


def _stop(rounds: Rounds) -> Bits:
    """Win a heart, or give one to anybody but the player who has all so far."""
    legal, place = rounds.legal(), (rounds.taker - rounds.leader) % rounds.players
    is_beaten = (place < rounds.played) & (from_rows(rounds.layer, place) != highest(rounds.live))
    over = when((rounds.pot > 0) & ~is_beaten, _winning(rounds, legal & ~QUEEN))
    thrown = np.where(is_beaten, lowest(legal & HEARTS), _least(legal & ~PENALTIES))
    return np.where(legal & rounds.led != 0, over, thrown)


def _winning(rounds: Rounds, cards: Bits) -> Bits:
    return highest(cards & rounds.led & ~rounds.live & ~below(highest(rounds.live)))


def _least(cards: Bits) -> Bits:
    """Return the card of the lowest rank."""
    low = lowest(cards & SUITS)
    return from_rows(low, np.where(low == 0, CLUBS, low // lowest(SUITS)).argmin(axis=0))
