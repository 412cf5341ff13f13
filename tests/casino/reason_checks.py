"""What is so in a case of Casino, found on the true state and without the coach's code."""

import random
from dataclasses import replace
from itertools import combinations_with_replacement

from cardlab import IllegalMove, casino
from cardlab.cards import PACK, Card, Rank, Suit, without
from cardlab.casino.engine.events import Built, Swept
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


def sums_for(case, card):
    """How many groups of up to three numbers the card would capture."""
    values = capture_values(card, case.state.rules)
    groups = combinations_with_replacement(range(14), 3)  # a zero stands for no card
    return sum(sum(group) in values for group in groups)


def captures_only(case, card, value):
    return capture_values(card, case.state.rules) == (value,) and value > 13


def leaves_a_sum(case, move, total, cards):
    numbers = [1 if card.rank is Rank.ACE else int(card.rank) for card in after(case, move).table]
    return sum(numbers) == total and sweepers(case, move) == {*cards.cards}


def would_sweep_for_nothing(case, card):
    on_table = sum((build.cards for build in case.state.builds), case.state.table)
    return str(card) == "5S" and can_sweep(case.state, card) and not worth(case, on_table)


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
