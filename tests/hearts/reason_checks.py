"""What is so in a case of Hearts, found on the true state and without the coach's code."""

import random
from functools import cache

from cardlab import Card, hearts
from cardlab.cards import PACK, Rank, Suit, without
from cardlab.game import first_of
from cardlab.hearts.engine.events import (
    Cancelled,
    KittyTaken,
    Played,
    Received,
    TrickDied,
    TrickWon,
)
from cardlab.hearts.engine.moves import Moon
from cardlab.hearts.engine.scoring import cost
from cardlab.hearts.engine.tricks import best_card

QUEEN = Card.parse("QS")


def scores(card):
    return card.suit is Suit.HEARTS or card is QUEEN


def hand(case):
    return case.state.hands[case.state.turn]


def held(case, suit):
    return [card for card in hand(case) if card.suit is suit]


def legal(case):
    return [*case.state.legal_moves()]


def history(case):
    return [event for state in case.state.since() for event in state.events]


def hidden(case, suit=None):
    """The cards that lie face down to the player, and any that the position leaves out."""
    state, seat = case.state, case.state.turn
    buried = () if state.kitty_winner == seat and state.rules.kitty_exchange else state.buried
    others = sum((cards for each, cards in enumerate(state.hands) if each != seat), ())
    in_play = sum(state.hands + state.taken, state.kitty + state.trick)
    left_out = without(PACK * state.rules.packs, in_play)
    return [card for card in others + state.kitty + buried + left_out if suit in (None, card.suit)]


def later(case):
    state = case.state
    players = len(state.hands)
    return [(state.turn + step) % players for step in range(1, players - len(state.layer))]


def led(case):
    return (*case.state.layer, case.move)[0].suit


def failed_to_follow(case, seat, suit):
    failed, lead = False, None
    for event in history(case):
        if isinstance(event, Played):
            lead = event.card if event.is_lead else lead
            failed |= event.seat == seat and lead.suit is suit and event.card.suit is not suit
        failed &= not (isinstance(event, KittyTaken) and event.seat == seat)
    return failed


def may_come(case, card):
    """It is hidden, and neither a void nor the player's own pass rules it out."""
    gifts = [each for each in history(case) if isinstance(each, Received)]
    elsewhere = [
        given
        for gift in gifts
        if gift.giver == case.state.turn and gift.seat not in later(case)
        for given in gift.cards
        if not any(
            isinstance(each, Played) and (each.seat, each.card) == (gift.seat, given)
            for each in history(case)
        )
    ]
    is_open = any(not failed_to_follow(case, seat, card.suit) for seat in later(case))
    return is_open and hidden(case).count(card) > elsewhere.count(card)


@cache
def deals(_identity, state):
    return [state, *(state.view(state.turn).sample(random.Random(seed)) for seed in range(2))]


def endings(case, card):
    """Ways for the layer to end, on the true deal and others. Some seek out twins, some go high."""
    rng = random.Random(0)
    for deal in deals(id(case.state), case.state):
        for style in range(6):
            state = deal.play(card)
            while not (end := first_of((TrickWon, TrickDied), state.events)):
                cards = [*state.legal_moves()]
                twins = [each for each in cards if each in state.layer]
                wanted = [twins, [max(cards)], twins or [min(cards)]][style] if style < 3 else ()
                state = state.play(max(wanted) if wanted else rng.choice(cards))
            yield end if isinstance(end, TrickWon) and end.card else None


def wins(case, card=None):
    ends = endings(case, card or case.move)
    return {bool(end) and end.seat == case.state.turn for end in ends}


def never_wins(case, card=None):
    return wins(case, card) == {False}


def always_wins(case, card=None):
    return wins(case, card) == {True}


def has_crown(case, card=None):
    card = card or case.move
    return best_card((*case.state.layer, card)) is card


def stake(case):
    return cost((*case.state.trick, case.move), case.state.rules)


def is_void(case, suit):
    return case.state.layer[0].suit is suit and not held(case, suit) and never_wins(case)


def is_under(case, over):
    overs = over if isinstance(over, list) else [over]
    return all(
        case.state.layer.count(each) == 1 and each.suit is led(case) and each > case.move
        for each in overs
    )


def was_played(case, card):
    state = case.state
    return card in sum(state.taken, state.dead) and card not in hidden(case)


def point_takers(case):
    state = case.state
    piles = [[*pile] for pile in state.taken]
    if state.buried and not (state.kitty_winner == state.turn and state.rules.kitty_exchange):
        piles[state.kitty_winner] = without(piles[state.kitty_winner], state.buried)
    return [seat for seat, pile in enumerate(piles) if any(map(scores, pile))]


def is_moon_threat(case):
    return len(point_takers(case)) == 1 and point_takers(case) != [case.state.turn]


def count(case, card, test):
    return sum(test(other, card) for other in hidden(case, card.suit))


def higher(case, card):
    return count(case, card, Card.__gt__)


def lower(case, card):
    return count(case, card, Card.__lt__)


def keeps_lower(case, suit):
    return case.move.suit is suit and any(card < case.move for card in held(case, suit))


def cancels(case):
    return Cancelled(case.move) in case.state.play(case.move).events and never_wins(case)


def queen_costs(case, worth):
    return worth.value == cost([QUEEN], case.state.rules) and QUEEN in hand(case)


def kept(case, move=None):
    return without(hand(case), (move or case.move).cards)


def paid(case):
    state = case.state
    seat, after = state.turn, state.play(case.move)
    return cost(after.taken[seat], state.rules) - cost(state.taken[seat], state.rules)


def moon_gains(case, gain):
    seat, ends = case.state.turn, [case.state.play(Moon(each)).points for each in (False, True)]
    gaps = {points - end[seat] for end in ends for each, points in enumerate(end) if each != seat}
    return gaps == {gain.value}


def is_high(cards):
    return all(card.rank >= Rank.TEN for card in cards)


def only_if_cancelled(case, over):
    ends = endings(case, case.move)
    won = (end for end in ends if end and end.seat == case.state.turn)
    return all(end.cards[-len(case.state.hands) :].count(over) == 2 for end in won)


def spares_first_trick(case):
    """In these deals every hand has a card that costs nothing."""
    ends = endings(case, case.move)
    size = len(case.state.hands)
    return all(not any(map(scores, end.cards[-size:])) for end in ends if end)


def after_moon(case, on_others):
    """The shooter's total, all the totals, and the winners."""
    state = case.state
    points = state.play(Moon(on_others)).points
    totals = [before + now for before, now in zip(state.totals, points, strict=True)]
    return totals[state.turn], totals, hearts.winners(totals, state.rules)


def others_win_it(case, highest, total):
    own, totals, winners = after_moon(case, on_others=True)
    is_only_way = not after_moon(case, on_others=False)[2]
    return case.state.turn in winners and is_only_way and (own, max(totals)) == (total, highest)


def others_lose_it(case, total, lowest):
    own, totals, winners = after_moon(case, on_others=True)
    goes_on = not after_moon(case, on_others=False)[2]
    return winners and goes_on and total == own > min(totals) == lowest


def crowned(case, card):
    state, layer = case.state, (*case.state.layer, card)
    return (state.leader + layer.index(best_card(layer))) % len(state.hands)


def totals_now(case):
    state = case.state
    return [sum(pair) for pair in zip(state.totals, state.view(state.turn).points, strict=True)]


def game_with_trick(case, card):
    """The total of the player with the crown, and the game's fate, if nothing more is scored."""
    state, totals, seat = case.state, totals_now(case), crowned(case, card)
    totals[seat] += cost((*state.trick, card), state.rules)
    winners = hearts.winners(totals, state.rules)
    return totals[seat], winners and ("won" if state.turn in winners else "lost")


def crown_is_lowest_rival(case):
    totals, seat = totals_now(case), crowned(case, QUEEN)
    rivals = [total for each, total in enumerate(totals) if each != case.state.turn]
    return totals[seat] == min(rivals)


def points_after(state, rng):
    while not state.is_over:
        moves = [*state.legal_moves()]
        state = state.play(rng.choice(moves) if any(state.hands) else Moon(on_others=False))
    return state.points


def all_cards_score_alike(case):
    """On the true deal, however the round goes on."""
    rng = random.Random(0)
    ends = (points_after(case.state.play(card), rng) for card in legal(case) * 2)
    return len({*ends}) == 1


def wins_every_trick(case):
    state, rng = case.state.play(case.move), random.Random(0)
    while any(state.hands):
        state = state.play(rng.choice([*state.legal_moves()]))
    won = (each for step in state.since(case.state) for each in step.events)
    return {each.seat for each in won if isinstance(each, TrickWon)} == {case.state.turn}


def queen_is_dear(case, **_facts):
    return case.state.rules.queen_points > 0


def tricks_can_cost(case, **_facts):
    return cost((*hidden(case), *hand(case), *case.state.trick), case.state.rules) > 0


def moon_matters(case, **_facts):
    return case.state.rules.moon_points or cost(PACK, case.state.rules)


def no_blind_kitty(case, **_facts):
    return case.state.rules.kitty_exchange or not case.state.kitty


def wins_no_points_for_sure(case, **_facts):
    is_own_queen = case.move is QUEEN and queen_is_dear(case) and has_crown(case)
    return not is_own_queen and not (stake(case) and not later(case) and has_crown(case))
