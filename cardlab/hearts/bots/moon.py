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
from cardlab.hearts.batch.rounds import NOBODY, SEVERAL, Rounds, queens_and_hearts

# How far a moon has come, where a Q♠ counts as four hearts.
_WORTH_TRYING, _WORTH_STOPPING = 0.55, 0.45
_SEEN_THROUGH = 0.15  # a player who sets out for the moon wins tricks in a way that shows


def overrule(rounds: Rounds, card: Bits, shooter: Numbers | int) -> Bits:
    """Return `card`, but for the rounds in which a moon matters more."""
    if not len(rows := (rounds.taker != SEVERAL).nonzero()[0]):
        return card
    taker, turn = rounds.taker[rows], rounds.turn[rows]
    shooter = shooter if isinstance(shooter, int) else shooter[rows]
    queens, hearts = queens_and_hearts(rounds.taken[taker, rows])  # none, if the taker is NOBODY
    progress = (hearts + 4 * queens) / ((13 + 4) * rounds.rules.packs)
    is_open = (taker == NOBODY) | (taker == turn)
    shoots = rows[is_open & ((progress > _WORTH_TRYING) | (turn == shooter))]
    if len(shoots):
        card[shoots] = winning_card(rounds.select(shoots))
    is_threat = (progress > _WORTH_STOPPING) | (taker == shooter) & (progress > _SEEN_THROUGH)
    if rounds.played and len(stops := rows[is_threat & ~is_open]):
        card[stops] = either(_stop(rounds.select(stops)), card[stops])
    return card


def winning_card(rounds: Rounds) -> Bits:
    """Return the card that a player who goes for the moon plays."""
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
