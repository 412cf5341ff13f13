"""Each candidate names two sets of cards: one that follows the tip, and one that tempts instead.

Habit chooses within each set. Where either set is empty, the tip has nothing to say.
"""

from dataclasses import dataclass

import numpy as np

from cardlab.cards import PACK, Rank
from cardlab.hearts.batch import bits
from cardlab.hearts.batch.bits import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    PENALTIES,
    QUEEN,
    SPADES,
    below,
    count,
    either,
    from_rows,
    highest,
    lowest,
    when,
)
from cardlab.hearts.batch.rounds import A_QUEEN, queens_and_hearts, tally
from cardlab.hearts.bots import habits, moon
from cardlab.hearts.engine.state import Phase

TOP_SPADES = SPADES & ~(2 * QUEEN - 1)
LOW_SPADES = SPADES & (QUEEN - 1)
MINOR = CLUBS | DIAMONDS
HIGH = bits.of(card for card in PACK if card.rank >= Rank.TEN)
TWOS = bits.of(card for card in PACK if card.rank is Rank.TWO)
CANDIDATES = []


@dataclass(frozen=True)
class Candidate:
    name: str
    phase: Phase
    sets: object

    def moves(self, rounds):
        """Return the rounds in which the tip matters, and the cards given with it and without."""
        allowed = self._allowed(rounds)
        sets = [bits.array(each) & allowed for each in self.sets(rounds)]
        rows = np.flatnonzero((sets[0] != 0) & (sets[1] != 0))
        if not len(rows):
            return rows, *[np.zeros((self._due(rounds), 0), np.int64)] * 2
        both = [self._by_habit(rounds.select(rows), each[rows]) for each in sets]
        differ = (np.sort(both[0], axis=0) != np.sort(both[1], axis=0)).any(axis=0)
        return rows[differ], both[0][:, differ], both[1][:, differ]

    def _due(self, rounds):
        return {Phase.PLAY: 1, Phase.PASS: 3, Phase.DISCARD: len(rounds.kitty)}[self.phase]

    def _allowed(self, rounds):
        return rounds.legal() if self.phase is Phase.PLAY else rounds.hand

    def _by_habit(self, rounds, wanted):
        if self.phase is Phase.PLAY:
            return habits.usual_card(rounds, wanted)[None]
        is_pass, cards = self.phase is Phase.PASS, []
        habit = habits.card_to_pass if is_pass else habits.card_to_bury
        for _card in range(self._due(rounds)):
            cards.append(habit(rounds, bits.either(rounds.hand & wanted, rounds.hand)))
            rounds.remove(cards[-1])
        return np.array(cards)


def candidate(phase):
    def add(sets):
        CANDIDATES.append(Candidate(sets.__name__.replace("_", "-"), phase, sets))

    return add


passing, playing, burying = map(candidate, (Phase.PASS, Phase.PLAY, Phase.DISCARD))


def ranks(cards):
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & CLUBS


def top_rank(cards):
    return cards & highest(ranks(cards)) * TWOS


def bottom_rank(cards):
    return cards & lowest(ranks(cards)) * TWOS


def top_cards(cards, number):
    chosen = np.zeros_like(cards)
    for _card in range(number):
        chosen |= highest(top_rank(cards & ~chosen))
    return chosen


def doubled(rounds):
    return from_rows(rounds.doubled, rounds.turn)


def length(rounds, suit):
    return count(rounds.hand & suit) + count(doubled(rounds) & suit)


def short_suit(rounds, longest):
    """Return the shorter of clubs and diamonds, if it has from one card to `longest`."""
    clubs, diamonds = (length(rounds, suit) for suit in (CLUBS, DIAMONDS))
    clubs, diamonds = (np.where(each == 0, 99, each) for each in (clubs, diamonds))
    shorter = np.where(diamonds <= clubs, DIAMONDS, bits.array(CLUBS))
    return when(np.minimum(clubs, diamonds) <= longest, shorter)


def queen_is_out(rounds):
    return rounds.unseen() & QUEEN != 0


def is_void(rounds):
    return (rounds.hand & rounds.led == 0) & (rounds.played > 0)


def follows(rounds):
    return (rounds.hand & rounds.led != 0) & (rounds.played > 0)


def leads(rounds):
    return np.full(rounds.size, not rounds.played)


def is_last(rounds):
    return follows(rounds) & (rounds.played == rounds.players - 1)


def has_no_queen(rounds):
    return rounds.hand & QUEEN == 0


def under(rounds):
    return rounds.hand & rounds.led & below(highest(rounds.live))


def over(rounds):
    return rounds.hand & rounds.led & ~below(highest(rounds.live)) & ~rounds.live & ~QUEEN


def spades_hurt(rounds):
    return when(queen_is_out(rounds), bits.array(TOP_SPADES))


@passing
def keep_queen(rounds):
    return when(length(rounds, QUEEN) == 1, bits.array(~QUEEN)), QUEEN


@passing
def keep_both_queens(rounds):
    return when(length(rounds, QUEEN) == 2, bits.array(~QUEEN)), QUEEN


@passing
def pass_top_spades(rounds):
    return when(length(rounds, LOW_SPADES) <= 2, bits.array(TOP_SPADES)), ~TOP_SPADES


@passing
def keep_low_spades(rounds):
    return when(length(rounds, LOW_SPADES) <= 3, bits.array(~LOW_SPADES)), LOW_SPADES


@passing
def pass_for_void(rounds):
    return when(rounds.hand < QUEEN, short_suit(rounds, 3)), top_cards(rounds.hand, 3)


@passing
def pass_high_hearts(rounds):
    return when(rounds.hand < QUEEN, HEARTS & HIGH & rounds.hand), ~HEARTS


@passing
def pass_high_twins(rounds):
    return (twins := doubled(rounds) & HIGH & ~SPADES), ~twins


@playing
def dump_high(rounds):
    legal = when(is_void(rounds), rounds.legal())
    return top_rank(legal), bottom_rank(legal)


@playing
def throw_queen(rounds):
    return when(is_void(rounds), bits.array(QUEEN)), ~QUEEN


@playing
def throw_top_spade(rounds):
    return when(is_void(rounds) & has_no_queen(rounds), spades_hurt(rounds)), HIGH & ~SPADES


@playing
def throw_high_not_heart(rounds):
    is_due = is_void(rounds) & has_no_queen(rounds) & queen_is_out(rounds)
    hearts = rounds.hand & HEARTS
    return when(is_due, top_rank(rounds.hand & HIGH & ~HEARTS & ~LOW_SPADES)), highest(hearts)


@playing
def throw_twinless(rounds):
    """Of high cards, the one whose twin has gone, before one as high whose twin is out."""
    is_due = is_void(rounds) & has_no_queen(rounds) & queen_is_out(rounds)
    high = when(is_due, top_rank(rounds.hand & HIGH & ~SPADES))
    return high & ~rounds.unseen(), high & rounds.unseen()


@playing
def throw_for_void(rounds):
    is_due = is_void(rounds) & has_no_queen(rounds) & queen_is_out(rounds)
    is_due &= rounds.hand & TOP_SPADES == 0
    single = when(is_due, short_suit(rounds, 1))
    return single, top_rank(rounds.hand & ~single & HIGH & ~SPADES)


@playing
def lead_for_void(rounds):
    single = when(leads(rounds) & queen_is_out(rounds), short_suit(rounds, 1))
    return single, bottom_rank(rounds.legal() & ~single & ~QUEEN)


@playing
def lead_low(rounds):
    legal = when(leads(rounds) & queen_is_out(rounds), rounds.legal() & ~SPADES)
    return bottom_rank(legal), top_rank(legal)


@playing
def cancel_high(rounds):
    twins = when(follows(rounds) & (rounds.out & QUEEN != 0), rounds.live & HIGH & ~QUEEN)
    return highest(twins & rounds.hand), under(rounds) & below(
        highest(twins & rounds.hand)
    ) & ~QUEEN


@playing
def cancel_top_spade(rounds):
    twins = when(follows(rounds) & has_no_queen(rounds), rounds.live & spades_hurt(rounds))
    return twins, LOW_SPADES


@playing
def cancel_queen(rounds):
    return when(follows(rounds), rounds.live & QUEEN), LOW_SPADES


@playing
def queen_under_twin_out(rounds):
    shelter = rounds.live & TOP_SPADES
    is_due = follows(rounds) & ~is_last(rounds) & (shelter != 0) & (shelter & ~rounds.unseen() == 0)
    return when(is_due, bits.array(QUEEN)), LOW_SPADES


@playing
def duck_deep_twin_out(rounds):
    top = highest(rounds.live)
    is_due = follows(rounds) & ~is_last(rounds) & (top & rounds.unseen() != 0)
    is_due &= queen_is_out(rounds) | (rounds.pot >= A_QUEEN)
    close = highest(under(rounds) & ~QUEEN)
    is_due &= close > highest(rounds.live & ~top)
    return when(is_due, lowest(under(rounds) & ~QUEEN)), close


@playing
def duck_deep_under_queen(rounds):
    top = highest(rounds.live)
    is_due = follows(rounds) & ~is_last(rounds) & (top & rounds.unseen() != 0)
    is_due &= rounds.pot >= A_QUEEN
    close = highest(under(rounds) & ~QUEEN)
    is_due &= close > highest(rounds.live & ~top)
    return when(is_due, lowest(under(rounds) & ~QUEEN)), close


@playing
def duck_high(rounds):
    is_due = follows(rounds) & (rounds.out & QUEEN != 0)
    safe = when(is_due, rounds.hand & rounds.led & below(highest(rounds.live & ~rounds.unseen())))
    return highest(safe & ~QUEEN), lowest(safe & ~QUEEN)


@playing
def trust_the_twin(rounds):
    """Take the crown with a card whose twin is out, rather than duck."""
    is_due = follows(rounds) & ~is_last(rounds) & queen_is_out(rounds) & ~rounds.is_first
    return when(is_due, highest(over(rounds)) & rounds.unseen() & ~SPADES), under(rounds)


@playing
def trust_top_spades_twin(rounds):
    is_due = follows(rounds) & ~is_last(rounds) & has_no_queen(rounds)
    return when(is_due, over(rounds) & spades_hurt(rounds) & rounds.unseen()), LOW_SPADES


@playing
def lead_queen(rounds):
    return when(leads(rounds) & queen_is_out(rounds), bits.array(QUEEN)), ~SPADES


@playing
def lead_queen_under_tops(rounds):
    is_due = leads(rounds) & queen_is_out(rounds) & (rounds.unseen() & TOP_SPADES == TOP_SPADES)
    return when(is_due & (length(rounds, LOW_SPADES) <= 1), bits.array(QUEEN)), ~SPADES


@playing
def lead_low_spades(rounds):
    is_due = leads(rounds) & queen_is_out(rounds) & (rounds.hand < QUEEN)
    return when(is_due, bits.array(SPADES)), ~SPADES


@playing
def no_spade_lead_with_tops(rounds):
    is_due = leads(rounds) & queen_is_out(rounds) & (rounds.hand >= QUEEN)
    return when(is_due, bits.array(~SPADES)), LOW_SPADES


@playing
def take_cheap_trick(rounds):
    is_due = is_last(rounds) & (rounds.pot > 0) & (rounds.pot < A_QUEEN) & queen_is_out(rounds)
    return when(is_due, highest(over(rounds)) & HIGH), under(rounds) & ~QUEEN


@playing
def take_cheap_with_top_spade(rounds):
    is_due = is_last(rounds) & (rounds.pot > 0) & (rounds.pot < A_QUEEN)
    return when(is_due, over(rounds) & spades_hurt(rounds)), under(rounds) & ~QUEEN


@playing
def take_free_trick(rounds):
    is_due = is_last(rounds) & (rounds.pot == 0) & queen_is_out(rounds) & ~rounds.is_first
    return when(is_due, highest(over(rounds)) & HIGH), under(rounds) & ~QUEEN


@playing
def high_on_first_trick(rounds):
    is_due = follows(rounds) & rounds.is_first
    return when(is_due, highest(over(rounds))), under(rounds)


@playing
def high_on_fresh_suit(rounds):
    """Take the crown in clubs or diamonds while nobody has shown a void in them."""
    is_due = follows(rounds) & ~is_last(rounds) & ~rounds.is_first & queen_is_out(rounds)
    is_due &= (rounds.refused & rounds.led == 0) & (rounds.pot == 0)
    return when(is_due, highest(over(rounds)) & MINOR & HIGH), under(rounds)


@playing
def duck_after_void(rounds):
    is_due = follows(rounds) & ~is_last(rounds) & ~rounds.is_first & queen_is_out(rounds)
    is_due &= (rounds.refused & rounds.led != 0) & (rounds.pot < A_QUEEN)
    return when(is_due, under(rounds) & ~SPADES), highest(over(rounds))


def lies_under(rounds):
    """Return the tally of a dead trick's cards, under this layer."""
    return rounds.pot - sum(tally(card) for card in rounds.layer[: rounds.played])


@playing
def low_on_dead_queen(rounds):
    """With a Q♠ under the layer, play your lowest card, and not one as high as habit would."""
    is_due = (lies_under(rounds) >= A_QUEEN) & follows(rounds) & ~is_last(rounds)
    legal = when(is_due & (rounds.hand & rounds.live == 0), rounds.legal() & ~QUEEN)
    return lowest(legal), highest(either(legal & under(rounds) & ~lowest(legal), legal))


@playing
def lead_low_on_dead_queen(rounds):
    """With a Q♠ under the layer, lead your lowest card, and not one of your shortest suit."""
    legal = when((lies_under(rounds) >= A_QUEEN) & leads(rounds), rounds.legal() & ~QUEEN)
    return bottom_rank(legal), legal & short_suit(rounds, 2) & ~bottom_rank(legal)


def threatens_moon(rounds, fewest, most):
    """Return the rounds in which one player has both queens, and all of so many hearts."""
    queens, hearts = queens_and_hearts(rounds.taken.sum(axis=0))
    return (rounds.taker >= 0) & (queens == 2) & (fewest <= hearts) & (hearts <= most)


def stopping(rounds, fewest, most):
    is_due = follows(rounds) & threatens_moon(rounds, fewest, most) & (rounds.taker != rounds.turn)
    is_due &= (rounds.pot > 0) | (rounds.led == HEARTS)
    return when(is_due, highest(over(rounds))), under(rounds)


@playing
def stop_moon_early(rounds):
    return stopping(rounds, 0, 12)


@playing
def stop_moon_late(rounds):
    return stopping(rounds, 13, 25)


@playing
def shoot_moon(rounds):
    is_due = threatens_moon(rounds, 0, 25) & (rounds.taker == rounds.turn)
    if not is_due.any():
        return 0, 0
    return when(is_due, moon.winning_card(rounds)), habits.usual_card(rounds, rounds.legal())


@burying
def bury_for_void(rounds):
    due = len(rounds.kitty)
    return short_suit(rounds, due), top_cards(rounds.hand & ~PENALTIES, due)


@burying
def bury_high(rounds):
    plain, due = rounds.hand & ~PENALTIES, len(rounds.kitty)
    lows = np.zeros_like(plain)
    for _card in range(due):
        lows |= lowest(bottom_rank(plain & ~lows))
    return top_cards(plain, due), lows


@burying
def bury_high_hearts(rounds):
    return top_cards(rounds.hand & HEARTS & HIGH, len(rounds.kitty) // 2), ~PENALTIES


@burying
def bury_top_spades(rounds):
    return TOP_SPADES, ~SPADES & ~HEARTS


@burying
def keep_queen_out_of_kitty(rounds):
    return ~QUEEN, QUEEN
