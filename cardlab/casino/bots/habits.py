"""In a play-out, a player takes the most, or else builds, or else trails a worthless card."""

from collections.abc import Iterator
from itertools import permutations, product
from math import inf

from cardlab.casino.bots.worth import Worth
from cardlab.casino.compact import CompactBuild, CompactRound, Step

_TRAIL_IS_LOST = 0.5  # how often a trailed card goes to another side
_BUILD_SURVIVES = 0.5
_WORTH_TAKING = 0.6  # with such a capture, no time is spent on looking for a build


def habit(compact: CompactRound, worth: Worth) -> Step:
    seat = compact.mover
    hand, must_capture = compact.hands[seat], worth.rules.must_capture
    for build in compact.builds:
        if build.owner == seat:
            card = next(card for card in hand if build.value in compact.options.captures[card])
            return _capture_at(compact, card, build.value)
    best: Step = hand[0], 0, (), None
    most, may_build = -inf, worth.rules.building and worth.sign > 0
    for card in hand:
        step, gain = best_capture(compact, card, seat, worth)
        if step and (must_capture or worth.sign > 0):
            may_build = may_build and gain < _WORTH_TAKING
        else:
            step, gain = (card, 0, (), None), -_TRAIL_IS_LOST * worth.of(card)
        if gain * worth.sign > most:
            best, most = step, gain * worth.sign
    if may_build and len(hand) > 1:
        for step, gain in _builds(compact, seat, worth):
            if gain > most:
                best, most = step, gain
    return best


def best_capture(
    compact: CompactRound, card: int, seat: int, worth: Worth
) -> tuple[Step | None, float]:
    """Return the most that a card takes, and its worth. A partner's builds are left alone."""
    options, loose, builds = compact.options, compact.loose, compact.builds
    if card & options.clearing and (loose or builds):
        choices = [(loose, builds)]
    elif values := options.captures[card]:
        sums = options.sums(loose)
        choices = [
            (
                options.groups(loose, value) if sums >> value & 1 else 0,
                builds and tuple(_takable(compact, seat, value)),
            )
            for value in values
        ]
    else:
        choices = [(options.pairs(loose, card), ())]
    best, most = None, 0.0
    for taken, used in choices:
        if taken or used:
            cards = card | taken
            for build in used:
                cards |= build.cards
            gain = worth.of(cards)
            if taken == loose and len(used) == len(builds):
                gain += worth.rules.sweep
            if gain > most or not best:
                best, most = (card, taken, used, None), gain
    return best, most


def _takable(compact: CompactRound, seat: int, value: int) -> list[CompactBuild]:
    return [
        build
        for build in compact.builds
        if build.value == value and (build.owner == seat or (build.owner - seat) % compact.sides)
    ]


def _capture_at(compact: CompactRound, card: int, value: int) -> Step:
    used = tuple(build for build in compact.builds if build.value == value)
    return card, compact.options.groups(compact.loose, value), used, None


def _builds(compact: CompactRound, seat: int, worth: Worth) -> Iterator[tuple[Step, float]]:
    options, loose, sums = compact.options, compact.loose, compact.options.sums(compact.loose)
    raisable = [p for p in compact.builds if not p.is_multiple and (p.owner - seat) % compact.sides]
    for card, kept in permutations(compact.hands[seat], 2):
        for part, value in product(options.counts[card], options.captures[kept]):
            if value > part and sums >> value - part & 1:
                taken = options.groups(loose, value, card)
                made = CompactBuild(
                    value, seat, card | taken, options.is_multiple(card | taken, value)
                )
                yield (card, taken, (), made), _BUILD_SURVIVES * worth.of(made.cards | kept)
            for build in raisable:
                if build.value + part == value:
                    made = CompactBuild(value, seat, card | build.cards, False)
                    yield (card, 0, (build,), made), worth.of(made.cards | kept)
