"""What each reason in Casino claims, checked by playing on and by the engine's score sheet.

Nothing here uses the coach's code. The arguments are as in `hearts_truths`.
"""

import random
from dataclasses import replace

from cardlab import IllegalMove, casino
from cardlab.cards import PACK, Card, Rank, Suit, without
from cardlab.casino.engine.events import Built, Captured, Swept
from cardlab.casino.engine.moves import Capture, MakeBuild, Trail
from cardlab.casino.engine.scoring import MOST_CARDS, MOST_SPADES, score_lines
from cardlab.casino.engine.values import capture_values
from cardlab.game import first_of, replaced


def legal(case):
    return [*case.state.legal_moves()]


def hand(case):
    return case.state.hands[case.state.turn]


def kept(case):
    return without(hand(case), [case.move.card])


def hidden(case):
    """The other hands, the stock, and any cards that the position leaves out."""
    state = case.state
    in_sight = sum((*state.taken, *(build.cards for build in state.builds)), state.table)
    return without(PACK, hand(case) + in_sight)


def after(case, move=None):
    """With a card more for everyone, so that nothing is dealt or cleared away."""
    state = case.state
    spare = tuple(cards or hidden(case)[:1] or hand(case) for cards in state.hands)
    return replace(state, hands=spare).play(move or case.move)


def did(case, kind, move=None):
    return first_of(kind, case.state.play(move or case.move).events)


def won(case, move=None):
    seat = case.state.turn
    return after(case, move).taken[seat][len(case.state.taken[seat]) :]


def worth(case, cards):
    """What the cards score by themselves."""
    lines = score_lines([tuple(cards), ()], [0, 0], None, replace(case.state.rules, partners=False))
    return sum(line.points[0] for line in lines if line.title not in (MOST_CARDS, MOST_SPADES))


def scores_just(case, cards, told):
    return worth(case, cards) == told.value and all(worth(case, [card]) for card in cards)


def spades(cards):
    return [card for card in cards if card.suit is Suit.SPADES]


def sides(case):
    return case.state.rules.sides(len(case.state.hands))


def is_ours(case, seat):
    return seat % sides(case) == case.state.turn % sides(case)


def pile(case):
    return sum((cards for seat, cards in enumerate(after(case).taken) if is_ours(case, seat)), ())


def with_card(state, card):
    """Someone who owns no build is to play this card."""
    builds = tuple(replace(build, owner=1) for build in state.builds)
    return replace(state, turn=0, builds=builds, hands=replaced(state.hands, 0, (card,)))


def can_take(state, card, target=None):
    moves = with_card(state, card).legal_moves()
    return any(isinstance(each, Capture) and target in (None, *each.targets) for each in moves)


def can_sweep(state, card):
    cards = sum((build.cards for build in state.builds), state.table)
    try:
        return bool(first_of(Swept, with_card(state, card).play(Capture(card, cards)).events))
    except IllegalMove:
        return False


def sweepers(case, move=None):
    left = after(case, move)
    return {card for card in hidden(case) if can_sweep(left, card)}


def captors(case, move=None):
    left = after(case, move)
    return sum(can_take(left, card) for card in hidden(case))


def builds_of(state, value, test=lambda _owner: True):
    return [build for build in state.builds if build.value == value and test(build.owner)]


def takers(state, build, cards):
    alone = replace(state, table=(), builds=(build,))
    return {card for card in cards if can_take(alone, card)}


def owner_can_take(case, build):
    return takers(case.state, build, case.state.hands[build.owner])


def built(case):
    return did(case, Built).build


def has_key(case, key):
    return key in takers(after(case), built(case), kept(case))


def taken_builds(case, value, test=lambda _owner: True):
    return [each for each in builds_of(case.state, value, test) if each.cards[0] in won(case)]


def is_opponent(case):
    return lambda seat: not is_ours(case, seat)


def is_partner(case):
    return lambda seat: is_ours(case, seat) and seat != case.state.turn


def is_me(case):
    return lambda seat: seat == case.state.turn


def waits_for_the_end(case, face, move):
    left = after(case, move)
    matches = [card for card in left.table if card.rank is face.rank]
    others = [card for card in hidden(case) if card.rank is not face.rank and str(card) != "5S"]
    is_safe = matches and not any(can_take(left, card, matches[0]) for card in others)
    return not case.state.stock and face in left.hands[case.state.turn] and is_safe


def cannot_be_raised(case):
    left, build = replace(after(case), turn=0), built(case)
    left = replace(left, table=(), builds=(build,), hands=replaced(left.hands, 0, hidden(case)))
    return all(each.value == build.value for each in left.legal_moves() if type(each) is MakeBuild)


def may_not_trail(case):
    try:
        case.state.play(Trail(case.move.card))
    except IllegalMove as refusal:
        return refusal.rule == "no-trailing"
    return False


def sweep_pays(case):
    end = after(case)
    return end.sweeps[case.state.turn] - case.state.sweeps[case.state.turn]


def is_plain(case, card):
    """It scores nothing, in no way, and is no ten that the 10♦ could pair."""
    rules = case.state.rules
    is_prey = card.rank is Rank.TEN and 10 in capture_values(Card.parse("TD"), rules)
    return not (worth(case, [card]) or (spades([card]) and rules.most_spades) or is_prey)


def is_trail(case):
    return isinstance(case.move, Trail)


def points(case, move=None):
    return worth(case, won(case, move))


def with_other(case, card):
    return [move for move in legal(case) if move.card is card and isinstance(move, Capture)]


def takers_after_trail(case, move):
    left = after(case, move)
    return sum(can_take(left, card, move.card) for card in hidden(case))


def captures_more(case, high, low):
    values = [capture_values(card, case.state.rules) for card in (high, low)]
    return max(values[0]) > max(values[1])


def is_reverse(case):
    return case.state.rules.lowest_wins


def assured(state, seat):
    """1 if the seat's side can make sure of the game, 0 of playing on, and -1 of neither."""
    count = state.rules.sides(len(state.hands))
    if not state.is_over:
        best = max if (state.turn - seat) % count == 0 else min
        return best(assured(state.play(move), seat) for move in state.legal_moves())
    totals = [before + now for before, now in zip(state.totals, state.points, strict=True)]
    rules = state.rules if any(state.points) else replace(state.rules, target=None)
    winners = casino.winners(totals, rules)
    return 0 if not winners else 1 if seat % count in winners else -1


def assured_by(case, move):
    """On the true deal, and on others that the player cannot tell from it."""
    state = case.state
    deals = {state, *(state.view(state.turn).sample(random.Random(seed)) for seed in range(8))}
    return min(assured(deal.play(move), state.turn) for deal in deals)


def must_capture(case, **_facts):
    return case.state.rules.must_capture


def takes_nothing_now(case, card, **_facts):
    return not with_other(case, card)


def may_score(case, move):
    rules, cards = case.state.rules, won(case, move)
    by_count = rules.most_cards or rules.last_capture or (rules.most_spades and spades(cards))
    return by_count or worth(case, cards) or (rules.sweep and did(case, Swept, move))


TRUTHS = {
    "wins-game": lambda c: assured_by(c, c.move) == 1,
    "saves-game": lambda c: (
        assured_by(c, c.move) == 0 and any(assured_by(c, each) < 0 for each in legal(c))
    ),
    "need-not-capture": lambda c, card: (
        not must_capture(c) and c.state.play(c.move).taken == c.state.taken
    ),
    "owner-must": lambda c, card: legal(c) == [c.move] and may_not_trail(c),
    "only-move": lambda c, card: legal(c) == [c.move],
    "sweep": lambda c, card, gain: sweep_pays(c) * c.state.rules.sweep == gain.value > 0,
    "last-capture": lambda c, card, cards: (
        (end := c.state.play(c.move)).is_over
        and {*end.taken[c.state.turn]} - {*c.state.taken[c.state.turn], *won(c)} == {*cards}
    ),
    "steal": lambda c, card, value: (
        did(c, Captured).is_steal
        and any(owner_can_take(c, each) for each in taken_builds(c, value, is_opponent(c)))
    ),
    "win-points": lambda c, cards, gain: (
        {*cards} <= {*won(c)} and scores_just(c, cards, gain) and points(c) == gain.value
    ),
    "clinch-cards": lambda c, count, gain: (
        len(pile(c)) == count > 26 and gain.value == c.state.rules.most_cards > 0
    ),
    "clinch-spades": lambda c, count, gain: (
        len(spades(pile(c))) == count > 6 and gain.value == c.state.rules.most_spades > 0
    ),
    "raise-theirs": lambda c, old, value, key: (
        did(c, Built).is_raise
        and any(each.cards[0] in built(c).cards for each in builds_of(c.state, old, is_opponent(c)))
        and built(c).value == value
        and has_key(c, key)
    ),
    "feed-partner": lambda c, card, value: (
        card in built(c).cards
        and built(c).value == value
        and all(
            takers(c.state, built(c), after(c).hands[seat])
            for seat in (c.state.turn, (c.state.turn + 2) % 4)
        )
        and sides(c) == 2
    ),
    "safe-build": lambda c, value, key: (
        built(c).value == value and has_key(c, key) and not takers(c.state, built(c), hidden(c))
    ),
    "keep-face": lambda c, face: waits_for_the_end(c, face, c.move),
    "multiple-build": lambda c, key: cannot_be_raised(c) and has_key(c, key),
    "cash-build": lambda c, value, cards: any(
        takers(c.state, each, hidden(c)) == {*cards.cards} for each in taken_builds(c, value)
    ),
    "build-for-points": lambda c, key, cards, gain: (
        has_key(c, key) and {*cards} <= {key, *built(c).cards} and scores_just(c, cards, gain)
    ),
    "leave-to-partner": lambda c, card, value: any(
        owner_can_take(c, each) for each in builds_of(after(c), value, is_partner(c))
    ),
    "build-can-wait": lambda c, value: any(
        not takers(c.state, each, hidden(c)) for each in builds_of(after(c), value, is_me(c))
    ),
    "most-cards": lambda c, card, count: (
        len(won(c)) == count == max(len(won(c, each)) for each in legal(c))
    ),
    "win-spades": lambda c, cards: {*cards} == {*spades(won(c))} and c.state.rules.most_spades,
    "no-sweep-left": lambda c: not sweepers(c) and any(sweepers(c, each) for each in legal(c)),
    "build": lambda c, key, count: has_key(c, key) and len({key, *built(c).cards}) == count,
    "trail-safe": lambda c, card: (
        is_trail(c) and not any(can_take(after(c), each, card) for each in hidden(c))
    ),
    "trail-to-take": lambda c, card, key: key in kept(c) and can_take(after(c), key, card),
    "guard-prizes": lambda c, card, cards: (
        is_trail(c)
        and is_plain(c, card)
        and all(each in kept(c) and not is_plain(c, each) for each in cards)
    ),
    "guard-points": lambda c, card, other, gain: (
        is_trail(c) and other in kept(c) and worth(c, [card]) < worth(c, [other]) == gain.value
    ),
    "capture": lambda c, card, count: (
        len(won(c)) == count and after(c).last_capture == c.state.turn
    ),
    "fewest-captors": lambda c, count: (
        captors(c) == count == min(captors(c, each) for each in legal(c) if isinstance(each, Trail))
    ),
    "keep-capture": lambda c, key: key in kept(c) and can_take(after(c), key),
    "hardest-to-take": lambda c, card, count: (
        takers_after_trail(c, c.move)
        == count
        == min(takers_after_trail(c, each) for each in legal(c) if isinstance(each, Trail))
    ),
    "keep-higher": lambda c, card, other: (
        is_trail(c) and other in kept(c) and captures_more(c, other, card)
    ),
    "shed-higher": lambda c, card, other: other in kept(c) and captures_more(c, card, other),
    "shed-spade": lambda c, card: is_trail(c) and spades([card]) and c.state.rules.most_spades,
    "shed-points": lambda c, card, cost: is_trail(c) and scores_just(c, [card], cost),
    "capture-nothing": lambda c, card, other: not won(c) and with_other(c, other),
    "capture-no-points": lambda c, card, cards: (
        points(c) == 0 and worth(c, cards) and any({*cards} <= {*won(c, each)} for each in legal(c))
    ),
    "cheapest-capture": lambda c, cost: (
        all(won(c, each) for each in legal(c))
        and points(c) == cost.value == min(points(c, each) for each in legal(c))
        and not sweep_pays(c)
    ),
    "smallest-capture": lambda c, card, count: (
        len(won(c)) == count == min(len(won(c, each)) for each in legal(c))
    ),
    "stay-clear": lambda c: not any(can_take(after(c), card) for card in kept(c)),
    "offer-sweep": lambda c, cards: sweepers(c) == {*cards.cards} and is_reverse(c),
    "keep-safe-card": lambda c, other: other in kept(c) and not can_take(after(c), other),
    "most-captors": lambda c, count: (
        captors(c) == count == max(captors(c, each) for each in legal(c))
    ),
    # Drawbacks
    "misses-sweep": lambda c, card: not did(c, Swept) and did(c, Swept, c.better).card is card,
    "leaves-their-build": lambda c, value: any(
        owner_can_take(c, each) for each in builds_of(after(c), value, is_opponent(c))
    ),
    "misses-points": lambda c, cards, gain: (
        {*cards} <= {*won(c, c.better)} - {*won(c)} and scores_just(c, cards, gain)
    ),
    "leaves-sweep": lambda c, cards: (
        sweepers(c) == {*cards.cards} and not is_ours(c, c.state.play(c.move).turn)
    ),
    "trails-prize": lambda c, card, gain: (
        is_trail(c)
        and scores_just(c, [card], gain)
        and any(can_take(after(c), each, card) for each in hidden(c))
    ),
    "takes-from-partner": lambda c, card: any(
        is_partner(c)(each.owner) and owner_can_take(c, each)
        for each in did(c, Captured).prize.builds
    ),
    "spends-face": lambda c, card: waits_for_the_end(c, card, c.better),
    "exposes-build": lambda c, value, cards: any(
        takers(c.state, each, hidden(c)) == {*cards.cards}
        for each in builds_of(after(c), value, is_me(c))
    ),
    "fewer-cards": lambda c, count, more, gain: (
        len(won(c)) == count < more == len(won(c, c.better))
        and gain.value == c.state.rules.most_cards
    ),
    "fewer-spades": lambda c, cards: (
        {*cards} == {*spades(won(c, c.better))} - {*won(c)} != set() and c.state.rules.most_spades
    ),
    "misses-build": lambda c, value: (
        not did(c, Built) and did(c, Built, c.better).build.value == value
    ),
    "more-captors": lambda c, count, fewer: captors(c) == count > fewer == captors(c, c.better),
    "sweeps": lambda c, card: sweep_pays(c) and is_reverse(c),
    "takes-points": lambda c, cards, cost: (
        {*cards} <= {*won(c)} and scores_just(c, cards, cost) and points(c, c.better) < cost.value
    ),
    "takes-more": lambda c, count, fewer: len(won(c)) == count > fewer == len(won(c, c.better)),
    "keeps-points": lambda c, card: (
        card in kept(c) and Trail(card) in legal(c) and worth(c, [card])
    ),
    "sets-own-trap": lambda c, card: card in kept(c) and can_take(after(c), card),
}

_OF_WHAT_A_CARD_MUST_TAKE = (
    *("stay-clear", "keep-safe-card", "shed-higher", "most-captors", "keeps-points"),
    "sets-own-trap",
)

# What must score, or be forced, for a reason to be one.
PREMISES = {
    **dict.fromkeys(_OF_WHAT_A_CARD_MUST_TAKE, must_capture),
    **dict.fromkeys(
        ("most-cards", "fewer-cards", "smallest-capture", "takes-more"),
        lambda c, **_facts: c.state.rules.most_cards,
    ),
    **dict.fromkeys(
        ("no-sweep-left", "misses-sweep", "leaves-sweep", "sweeps"),
        lambda c, **_facts: c.state.rules.sweep,
    ),
    **dict.fromkeys(("shed-points", "shed-spade"), takes_nothing_now),
    "offer-sweep": lambda c, cards: c.state.rules.sweep and must_capture(c),
    "capture-nothing": lambda c, card, other: (
        must_capture(c) and any(may_score(c, move) for move in with_other(c, other))
    ),
    "guard-prizes": lambda c, card, cards: not any(is_plain(c, each) for each in cards),
}
