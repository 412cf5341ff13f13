"""What each reason in Casino claims, checked by playing on and by the engine's score sheet.

Nothing here uses the coach's code. The arguments are as in tests/hearts/reason_truths.py.
"""

from cardlab.casino.engine.events import Built, Captured, Swept
from cardlab.casino.engine.moves import Trail
from tests.casino.reason_checks import (
    after,
    assured_by,
    builds_of,
    built,
    can_take,
    cannot_be_raised,
    captors,
    captures_more,
    captures_only,
    did,
    has_key,
    hidden,
    is_me,
    is_opponent,
    is_ours,
    is_partner,
    is_plain,
    is_reverse,
    is_trail,
    kept,
    leaves_a_sum,
    legal,
    may_not_trail,
    may_score,
    must_capture,
    owner_can_take,
    pile,
    points,
    scores_just,
    sides,
    spades,
    sums_for,
    sweep_pays,
    sweepers,
    taken_builds,
    takers,
    takers_after_trail,
    takes_nothing_now,
    waits_for_the_end,
    with_other,
    won,
    worth,
    would_sweep_for_nothing,
)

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
    "hold-the-five": lambda c, five: five in kept(c) and would_sweep_for_nothing(c, five),
    "build-fourteen": lambda c, ace: (
        built(c).value == 14 and has_key(c, ace) and not with_other(c, ace) and cannot_be_raised(c)
    ),
    "add-up-the-table": lambda c, card, other, total, cards: (
        is_trail(c) and not sweepers(c) and leaves_a_sum(c, Trail(other), total, cards)
    ),
    "use-hand-value": lambda c, card, value, gain: (
        captures_only(c, card, value)
        and did(c, Captured).value == value
        and points(c) == gain.value
    ),
    "spades-first": lambda c, cards, other: (
        {*cards} == {*spades(won(c))}
        and with_other(c, other)
        and all(len(spades(won(c, each))) < len(cards) for each in with_other(c, other))
    ),
    "trail-high": lambda c, card, other: (
        is_trail(c) and other in kept(c) and sums_for(c, card) > sums_for(c, other)
    ),
    # Drawbacks
    "wastes-the-five": lambda c, card: would_sweep_for_nothing(c, card) and not after(c).table,
    "strands-the-ace": lambda c, ace: (
        did(c, Built, c.better).build.value == 14 and ace in kept(c) and worth(c, [ace])
    ),
    "leaves-a-royal-sum": lambda c, total, cards: leaves_a_sum(c, c.move, total, cards),
    "delays-hand-value": lambda c, other, value: (
        other in kept(c) and with_other(c, other) and captures_only(c, other, value)
    ),
    "counts-cards-not-spades": lambda c, count, more: (
        len(spades(won(c))) == count < more == len(spades(won(c, c.better)))
    ),
    "keeps-higher-number": lambda c, card, other: (
        other in kept(c) and Trail(other) in legal(c) and sums_for(c, other) > sums_for(c, card)
    ),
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
    *("sets-own-trap", "trail-high", "keeps-higher-number"),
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
    **dict.fromkeys(
        ("add-up-the-table", "leaves-a-royal-sum"), lambda c, **_facts: c.state.rules.sweep
    ),
    **dict.fromkeys(
        ("spades-first", "counts-cards-not-spades"), lambda c, **_facts: c.state.rules.each_spade
    ),
    **dict.fromkeys(("shed-points", "shed-spade"), takes_nothing_now),
    "offer-sweep": lambda c, cards: c.state.rules.sweep and must_capture(c),
    "capture-nothing": lambda c, card, other: (
        must_capture(c) and any(may_score(c, move) for move in with_other(c, other))
    ),
    "guard-prizes": lambda c, card, cards: not any(is_plain(c, each) for each in cards),
}
