"""Quick Casino for play-outs: take the most, or else build, or else trail a worthless card."""

from collections.abc import Iterator
from itertools import permutations, product
from math import inf

from cardlab.casino.bots.worth import Worth
from cardlab.casino.compact import CompactRound, Pile, Step

_TRAIL_IS_LOST = 0.5  # how often a trailed card goes to another side
_BUILD_SURVIVES = 0.5
_WORTH_TAKING = 0.6  # with such a capture, no time is spent on looking for a build


def habit(sketch: CompactRound, worth: Worth) -> Step:
    seat = sketch.turn or 0
    hand, must_capture = sketch.hands[seat], worth.rules.must_capture
    for pile in sketch.builds:
        if pile.owner == seat:
            card = next(card for card in hand if pile.value in sketch.reach.captures[card])
            return _capture_at(sketch, card, pile.value)
    best: Step = hand[0], 0, (), None
    most, may_build = -inf, worth.rules.building and worth.sign > 0
    for card in hand:
        step, gain = best_capture(sketch, card, seat, worth)
        if step and (must_capture or worth.sign > 0):
            may_build = may_build and gain < _WORTH_TAKING
        else:
            step, gain = (card, 0, (), None), -_TRAIL_IS_LOST * worth.of(card)
        if gain * worth.sign > most:
            best, most = step, gain * worth.sign
    if may_build and len(hand) > 1:
        for step, gain in _builds(sketch, seat, worth):
            if gain > most:
                best, most = step, gain
    return best


def best_capture(
    sketch: CompactRound, card: int, seat: int, worth: Worth
) -> tuple[Step | None, float]:
    """The most that a card takes, and its worth. A partner's builds are left alone."""
    reach, loose, builds = sketch.reach, sketch.loose, sketch.builds
    if card & reach.clearing and (loose or builds):
        options = [(loose, builds)]
    elif values := reach.captures[card]:
        sums = reach.sums(loose)
        options = [
            (
                reach.groups(loose, value) if sums >> value & 1 else 0,
                builds and tuple(_takable(sketch, seat, value)),
            )
            for value in values
        ]
    else:
        options = [(reach.pairs(loose, card), ())]
    best, most = None, 0.0
    for taken, piles in options:
        if taken or piles:
            cards = card | taken
            for pile in piles:
                cards |= pile.cards
            gain = worth.of(cards)
            if taken == loose and len(piles) == len(builds):
                gain += worth.rules.sweep
            if gain > most or not best:
                best, most = (card, taken, piles, None), gain
    return best, most


def _takable(sketch: CompactRound, seat: int, value: int) -> list[Pile]:
    return [
        pile
        for pile in sketch.builds
        if pile.value == value and (pile.owner == seat or (pile.owner - seat) % sketch.sides)
    ]


def _capture_at(sketch: CompactRound, card: int, value: int) -> Step:
    piles = tuple(pile for pile in sketch.builds if pile.value == value)
    return card, sketch.reach.groups(sketch.loose, value), piles, None


def _builds(sketch: CompactRound, seat: int, worth: Worth) -> Iterator[tuple[Step, float]]:
    reach, loose, sums = sketch.reach, sketch.loose, sketch.reach.sums(sketch.loose)
    raisable = [p for p in sketch.builds if not p.is_multiple and (p.owner - seat) % sketch.sides]
    for card, kept in permutations(sketch.hands[seat], 2):
        for part, value in product(reach.counts[card], reach.captures[kept]):
            if value > part and sums >> value - part & 1:
                taken = reach.groups(loose, value, card)
                made = Pile(value, seat, card | taken, reach.is_multiple(card | taken, value))
                yield (card, taken, (), made), _BUILD_SURVIVES * worth.of(made.cards | kept)
            for pile in raisable:
                if pile.value + part == value:
                    made = Pile(value, seat, card | pile.cards, False)
                    yield (card, 0, (pile,), made), worth.of(made.cards | kept)
