"""What each reason in Hearts claims, checked on the true state and by playing on.

Nothing here uses the coach's code. `case` has the state and the move, and for a drawback the
better move; the other arguments are the facts that the sentence names.
"""

from cardlab.cards import Suit
from cardlab.hearts.engine.scoring import cost
from cardlab.hearts.engine.tricks import best_card
from tests.hearts.reason_checks import (
    QUEEN,
    all_cards_score_alike,
    always_wins,
    cancels,
    crown_is_lowest_rival,
    endings,
    failed_to_follow,
    game_with_trick,
    hand,
    has_crown,
    held,
    hidden,
    higher,
    is_high,
    is_moon_threat,
    is_under,
    is_void,
    keeps_lower,
    kept,
    later,
    led,
    legal,
    lower,
    may_come,
    moon_gains,
    moon_matters,
    never_wins,
    no_blind_kitty,
    only_if_cancelled,
    others_lose_it,
    others_win_it,
    paid,
    point_takers,
    queen_costs,
    queen_is_dear,
    scores,
    spares_first_trick,
    stake,
    tricks_can_cost,
    was_played,
    wins_every_trick,
    wins_no_points_for_sure,
)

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
    "cancel-queen": lambda c: c.move is QUEEN and cancels(c),
    "lead-queen-to-twin": lambda c: c.move is QUEEN and not c.state.layer and may_come(c, QUEEN),
    "low-on-dead-queen": lambda c, card: (
        QUEEN in c.state.dead and card.rank == min(each.rank for each in legal(c))
    ),
    "duck-deep": lambda c, over: (
        QUEEN in c.state.trick
        and is_under(c, over)
        and may_come(c, over)
        and c.move is min(legal(c))
    ),
    "cheap-trick": lambda c, card, cost: (
        not later(c)
        and next(endings(c, card)).points == cost.value < c.state.rules.queen_points
        and QUEEN in hidden(c)
        and best_card((QUEEN, card)) is card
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
    "keep-queen": lambda c: QUEEN in kept(c) and QUEEN in hidden(c),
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
    "holds-queen-back": lambda c, card: (
        card is not QUEEN is c.better and not c.state.layer and may_come(c, QUEEN)
    ),
    "high-on-dead-queen": lambda c, card, other: (
        QUEEN in c.state.dead and other is c.better and card.suit is other.suit and card > other
    ),
    "misses-cancel": lambda c, card, other: (
        card is not other and other in c.state.layer and never_wins(c, other)
    ),
    "ends-game-behind": lambda c, card, total: game_with_trick(c, card) == (total, "lost"),
    "misses-game-end": lambda c, other, total: game_with_trick(c, other) == (total, "won"),
    "spares-leader": lambda c: c.better is QUEEN and crown_is_lowest_rival(c),
    "wastes-queen": lambda c: c.move is QUEEN and not crown_is_lowest_rival(c),
    "parts-low-spades": lambda c, cards: all(
        card in c.move.cards and best_card((card, QUEEN)) is QUEEN for card in cards
    ),
    "passes-lone-queen": lambda c: QUEEN in c.move.cards and QUEEN in hidden(c),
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
    *("cancel-queen", "lead-queen-to-twin", "low-on-dead-queen", "duck-deep", "cheap-trick"),
    *("keep-queen", "holds-queen-back", "high-on-dead-queen", "spares-leader", "wastes-queen"),
    *("parts-low-spades", "passes-lone-queen"),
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
