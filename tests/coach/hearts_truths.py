"""What each reason in Hearts claims, checked on the true state and by playing on.

Nothing here uses the coach's code. `case` has the state and the move, and for a drawback the
better move; the other arguments are the facts that the sentence names.
"""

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


TRUTHS = {
    "opening-lead": lambda c, card: (
        legal(c) == [card]
        and card is min(each for each in sum(c.state.hands, ()) if each.suit is Suit.CLUBS)
    ),
    "must-follow": lambda c, card, suit: (
        c.state.layer[0].suit is suit and {*held(c, suit)} == {card}
    ),
    "only-card": lambda c, card: legal(c) == [card],
    "no-points-left": lambda c, card: not any(map(scores, sum(c.state.hands, c.state.trick))),
    "rest-is-free": lambda c, card: not tricks_can_cost(c) and all_cards_score_alike(c),
    "wins-the-rest": lambda c: wins_every_trick(c) and all_cards_score_alike(c),
    "stop-moon": lambda c, card: (
        is_moon_threat(c) and has_crown(c) and any(map(scores, (*c.state.trick, card)))
    ),
    "moon-twin-gone": lambda c, card: (
        was_played(c, card) and always_wins(c) and point_takers(c) == [c.state.turn]
    ),
    "moon-top-card": lambda c, card: (
        point_takers(c) == [c.state.turn]
        and has_crown(c)
        and not any(
            other.suit is card.suit and other > card
            for seat in later(c)
            for other in c.state.hands[seat]
        )
    ),
    "throw-queen": lambda c, suit, cost: (
        c.move is QUEEN and is_void(c, suit) and queen_costs(c, cost)
    ),
    "queen-under": lambda c, over, cost: (
        c.move is QUEEN
        and is_under(c, over)
        and all(end and end.seat != c.state.turn for end in endings(c, QUEEN))
        and queen_costs(c, cost)
    ),
    "cancel-high": lambda c, card: cancels(c) and is_high([card]),
    "throw-high-spade": lambda c, card, suit: (
        is_void(c, suit) and QUEEN in hidden(c) and best_card((QUEEN, card)) is card
    ),
    "throw-high": lambda c, card, suit, own: (
        is_void(c, suit) and own is card.suit and 2 * lower(c, card) > len(hidden(c, own))
    ),
    "duck-twin-gone": lambda c, card, over: (
        was_played(c, over) and is_under(c, over) and never_wins(c)
    ),
    "duck-high": lambda c, card, over, suit: (
        is_under(c, over) and never_wins(c) and keeps_lower(c, suit)
    ),
    "free-trick": lambda c, card: not later(c) and next(endings(c, card)).points == 0,
    "first-trick-high": lambda c, card, suit: (
        c.state.first_trick and card is max(held(c, suit)) and spares_first_trick(c)
    ),
    "duck": lambda c, card, over: is_under(c, over) and never_wins(c),
    "cancel": lambda c, card: cancels(c),
    "throw-heart": lambda c, card, suit: is_void(c, suit) and scores(card),
    "make-void": lambda c, card, suit: held(c, suit) == [card] and hidden(c, suit),
    "draw-queen": lambda c, card: (
        not c.state.layer
        and card.suit is Suit.SPADES
        and may_come(c, QUEEN)
        and max(held(c, Suit.SPADES)) < QUEEN
    ),
    "lead-low": lambda c, card, suit, **told: (
        card.suit is suit
        and told == {"higher": higher(c, card), "lower": lower(c, card)}
        and higher(c, card) >= max(lower(c, card), 1)
    ),
    "duck-for-now": lambda c, card, over: (
        is_under(c, over) and only_if_cancelled(c, over) and may_come(c, over)
    ),
    "duck-lowest": lambda c, card, over: (
        is_under(c, over) and may_come(c, over) and card is min(legal(c))
    ),
    "win-anyway": lambda c, card, suit: (
        all(always_wins(c, each) for each in legal(c)) and keeps_lower(c, suit)
    ),
    "hold-queen": lambda c, card, cost: (
        QUEEN in legal(c) and card is not QUEEN and has_crown(c, QUEEN) and queen_costs(c, cost)
    ),
    "high-while-safe": lambda c, card, suit: (
        stake(c) == 0
        and suit is led(c)
        and not any(failed_to_follow(c, seat, suit) for seat in later(c))
    ),
    "best-chance": lambda c, card: (
        all(has_crown(c, each) for each in legal(c)) and card is min(legal(c)) and higher(c, card)
    ),
    "twin-may-cancel": lambda c, card: may_come(c, card),
    "throw-highest": lambda c, card, suit, own: is_void(c, suit) and card is max(held(c, own)),
    "can-be-beaten": lambda c, card, over: (
        may_come(c, over) and best_card((*c.state.layer, card, over)) is over
    ),
    "lead-queen": lambda c, over: (
        c.move is QUEEN
        and not c.state.layer
        and may_come(c, over)
        and best_card((QUEEN, over)) is over
    ),
    "shortest-suit": lambda c, card, suit: (
        card.suit is suit and len(held(c, suit)) == min(len(held(c, each.suit)) for each in hand(c))
    ),
    "easiest-to-beat": lambda c, card, count: (
        0 < higher(c, card) == count == max(higher(c, each) for each in legal(c))
    ),
    "all-alike": lambda c, low, high: (
        all(low <= card <= high for card in legal(c))
        and len(
            {
                (higher(c, card), lower(c, card), has_crown(c, card), scores(card))
                for card in legal(c)
            }
        )
        == 1
    ),
    "pass-queen": lambda c, cost: QUEEN in c.move.cards and queen_costs(c, cost),
    "part-high-spades": lambda c, cards: all(
        card in c.move.cards and best_card((QUEEN, card)) is card for card in cards
    ),
    "part-with-suit": lambda c, cards, suit: (
        held(c, suit) == [*cards] and not any(card.suit is suit for card in kept(c))
    ),
    "part-high": lambda c, cards: is_high(cards) and {*cards} <= {*c.move.cards},
    "discard-free": lambda c: c.state.discards_due and paid(c) == 0,
    "moon-wins": lambda c, **told: c.move.on_others and others_win_it(c, **told),
    "moon-plays-on": lambda c, **told: not c.move.on_others and others_lose_it(c, **told),
    "moon-or-end": lambda c, gain: moon_gains(c, gain) and c.state.rules.target and gain.value,
    "moon-either": moon_gains,
    # Drawbacks
    "moon-misses-win": lambda c, **told: not c.move.on_others and others_win_it(c, **told),
    "moon-loses": lambda c, **told: c.move.on_others and others_lose_it(c, **told),
    "allows-moon": lambda c, card: (
        is_moon_threat(c) and any(map(scores, (*c.state.trick, card))) and never_wins(c)
    ),
    "wins-points": lambda c, card, cost: always_wins(c) and stake(c) == cost.value > 0,
    "twin-gone": lambda c, card: was_played(c, card) and always_wins(c),
    "may-win-queen": lambda c, card: (
        may_come(c, QUEEN) and best_card((*c.state.layer, card, QUEEN)) is card
    ),
    "may-win-points": lambda c, card, cost: has_crown(c) and stake(c) == cost.value > 0,
    "keeps-queen": lambda c, card: card is not QUEEN and never_wins(c, QUEEN),
    "void-behind": lambda c, card, suit: (
        has_crown(c)
        and suit is led(c)
        and any(map(scores, hidden(c)))
        and any(all(each.suit is not suit for each in c.state.hands[seat]) for seat in later(c))
    ),
    "crown-may-move": lambda c, card, over: (
        may_come(c, over) and not has_crown(c) and best_card((*c.state.layer, card, over)) is card
    ),
    "takes-crown": lambda c, card: has_crown(c) and not has_crown(c, c.better),
    "harder-to-beat": lambda c, card, other, count, more: (
        other is c.better and higher(c, card) == count < more == higher(c, other)
    ),
    "keeps-higher": lambda c, card, other: (
        other is c.better and other.rank > card.rank and lower(c, other)
    ),
    "misses-void": lambda c, card, other, suit: held(c, suit) == [other] != [card],
    "discard-costs": lambda c, cost: paid(c) == cost.value > 0,
    "keeps-top-spades": lambda c, cards: all(
        card in kept(c) and card.suit is Suit.SPADES and card >= QUEEN for card in cards
    ),
    "keeps-suit": lambda c, cards, suit: (
        [*cards] == [each for each in kept(c) if each.suit is suit]
        and not any(card.suit is suit for card in kept(c, c.better))
    ),
    "keeps-high": lambda c, cards, low: (
        low in c.move.cards and not is_high([low]) and is_high(cards) and {*cards} <= {*kept(c)}
    ),
}

_OF_THE_RULES_ALONE = (
    *("opening-lead", "must-follow", "only-card", "no-points-left", "rest-is-free"),
    "wins-the-rest",
)
_OF_THE_QUEEN = (
    *("throw-queen", "queen-under", "throw-high-spade", "draw-queen", "hold-queen", "lead-queen"),
    *("pass-queen", "part-high-spades", "may-win-queen", "keeps-queen", "keeps-top-spades"),
)
_OF_A_MOON = "stop-moon", "moon-twin-gone", "moon-top-card", "allows-moon"

# What must cost something for a reason to be one. Most advise against winning tricks.
PREMISES = {
    **{
        kind: tricks_can_cost
        for kind in TRUTHS
        if kind not in _OF_THE_RULES_ALONE and "moon" not in kind
    },
    **dict.fromkeys(_OF_THE_QUEEN, queen_is_dear),
    **dict.fromkeys(_OF_A_MOON, moon_matters),
    **dict.fromkeys(
        ("free-trick", "first-trick-high", "high-while-safe"),
        lambda c, **_facts: tricks_can_cost(c) and no_blind_kitty(c),
    ),
    **dict.fromkeys(
        ("make-void", "shortest-suit"),
        lambda c, **_facts: tricks_can_cost(c) and wins_no_points_for_sure(c),
    ),
    **dict.fromkeys(
        ("twin-gone", "void-behind"), lambda c, **_facts: cost(hidden(c), c.state.rules)
    ),
    "throw-heart": lambda c, card, suit: cost([card], c.state.rules),
    "discard-free": lambda c: cost(kept(c), c.state.rules),
}
