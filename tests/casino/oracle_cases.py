"""Seeded Casino tables, each with what the oracle says about its moves."""

import random
from functools import cache
from typing import NamedTuple

from cardlab import casino
from tests.casino import oracle
from tests.casino.oracle import Build, Position
from tests.deals import casino_options, skewed

VARIANTS = [*oracle.PRESETS, *(f"mixed-{number}" for number in range(7))]
TABLES = 75  # of each variant
TRIES = 4000  # in each variant, on tables where every conceivable move is played
NEAR_MISSES = 8  # on each table
SPECIAL = ("2S", "TD", "5S")
EVERY_VALUE = range(1, 18)  # up to one more than any card captures


class Case(NamedTuple):
    position: Position
    rules: oracle.Rules
    setup: dict
    verdicts: dict  # the rules broken by each move that adds up
    misses: list  # some moves that do not add up, but nearly

    def start(self):
        return casino.position(**self.setup)

    def legal(self):
        return [move for move, broken in self.verdicts.items() if not broken]


def skewed_pack(rng):
    """A pack with cards on top that have much to do with each other."""
    themes = ["A234", "A23456", "A2345678", "A678K", "AJQK", "A5T", "AK", rng.choice("JQK")]
    ranks = rng.choice(themes)
    weight = 200 if len(ranks) <= 2 else 15
    return skewed(
        rng, oracle.PACK, lambda card: weight if card[0] in ranks else 10 if card in SPECIAL else 1
    )


def random_build(rng, pack, rules, owner, value, room):
    cards, count = frozenset(), rng.choice([1, 1, 1, 2, 2, 3])
    for _attempt in range(60):
        group = frozenset(rng.sample(pack[:24], rng.choice([1, 2, 2, 2, 3]))) - cards
        if oracle.groups(group, value, rules) == 1 and len(cards | group) <= room:
            cards |= group
            if len(cards) > 1 and (made := oracle.groups(cards, value, rules)) >= count:
                return Build(cards, value, owner, made > 1)
    return None


def random_table(rng, rules, players):
    """A position, and the hands of all the seats."""
    seat, pack = rng.randrange(players), skewed_pack(rng)
    hands, builds, room = [[] for _seat in range(players)], [], rng.choice([3, 5, 6, 7, 8, 8])

    for _build in range(rng.choice([0, 1, 1, 2, 2, 3]) if rules.building else 0):
        owner, key = (
            rng.choice([seat, (seat + 2) % players, *range(players)]),
            rng.choice(pack[:30]),
        )
        if rules.high_aces and rng.random() < 0.3:
            key = next((card for card in pack if card[0] == "A"), key)
        elif builds and rng.random() < 0.4:  # equal values, so that builds can be merged
            fits = (card for card in pack if builds[0].value in oracle.capture_values(card, rules))
            key = next(fits, key)
        if values := oracle.capture_values(key, rules):
            rest = [card for card in pack if card != key]
            if build := random_build(rng, rest, rules, owner, rng.choice(values), room):
                builds.append(build)
                room -= len(build.cards)
                pack = [card for card in rest if card not in build.cards]
                if not oracle.is_backed(hands[owner], oracle.owned_values(builds, owner), rules):
                    hands[owner].append(key)
                else:
                    pack.insert(0, key)

    size = max(rng.choice([1, 2, 3, 3, 4, 4]), *map(len, hands))
    loose = [pack.pop(0) for _card in range(room - (room and rng.random() < 0.2))]
    for build in builds:  # cards with which to steal a build, raise it or add to it
        goal = rng.choice([build.value + rise for rise in (0, 0, 1, 2)] + [builds[0].value])
        lack = goal - build.value or goal - pips(loose[:1])
        for value, values in ((goal, oracle.capture_values), (lack, oracle.table_values)):
            fits = [card for card in pack if value in values(card, rules)]
            if fits and len(hands[seat]) < size and rng.random() < 0.7:
                hands[seat].append(pack.pop(pack.index(fits[0])))
    for hand in hands[seat:] + hands[:seat]:
        hand += [pack.pop(rng.choice([0, 0, rng.randrange(20)])) for _ in range(size - len(hand))]
    return Position(seat, frozenset(hands[seat]), frozenset(loose), frozenset(builds)), hands


def text(cards):
    return " ".join(sorted(cards))


@cache
def case(variant, number):
    rng = random.Random(f"{variant} {number}")
    if variant in oracle.PRESETS:
        rules = oracle.PRESETS[variant]
        named = casino.Rules.named(variant, partners=rng.random() < 0.4)
    else:
        options = casino_options(rng)
        rules = oracle.Rules(*(options[field] for field in oracle.Rules._fields))
        named = casino.Rules(**options)
    position, hands = random_table(rng, rules, 4 if named.partners else rng.choice([2, 3, 4]))
    setup = {
        "hands": [text(hand) for hand in hands],
        "table": " ".join(rng.sample(sorted(position.loose), len(position.loose))),
        "builds": [
            {"cards": text(build.cards), "value": build.value, "owner": build.owner}
            for build in sorted(position.builds, key=lambda build: text(build.cards))
        ],
        "turn": position.seat,
        "dealer": (position.seat - 1) % len(hands),
        "rules": named,
    }
    # No build can be legal whose value is not in the hand, nor any where there is no building.
    values = {value for card in position.hand for value in oracle.capture_values(card, rules)}
    verdicts, wrong = {}, []
    for card in sorted(position.hand):
        for move in oracle.candidates(position, card, sorted(values) if rules.building else ()):
            if oracle.adds_up(position, move, rules):
                verdicts[move] = oracle.broken_rules(position, move, rules)
            else:
                wrong.append(move)
    misses = [move for move in wrong if takes_at_two_values(move, rules)]
    wrong = rng.sample(wrong, min(len(wrong), 20 * NEAR_MISSES))
    misses += [move for move in wrong if has_the_right_total(move)][:NEAR_MISSES]
    return Case(position, rules, setup, verdicts, misses)


def pips(cards):
    return sum(oracle.RANKS.index(card[0]) + 1 for card in cards)


def has_the_right_total(move):
    total = pips(move.loose) + sum(build.value for build in move.builds)
    if move.verb == "builds":
        return (total + pips([move.card])) % move.value == 0
    return total % pips([move.card]) == 0


def takes_at_two_values(move, rules):
    """Whether an ace could take each part of what it names, at one value or the other."""
    values = oracle.capture_values(move.card, rules)
    return (
        move.verb == "takes"
        and len(values) == 2
        and all(build.value in values for build in move.builds)
        and any(oracle.groups(move.loose, value, rules) is not None for value in values)
    )


def cases(variant):
    return [case(variant, number) for number in range(TABLES)]


def cases_to_try_in_full(variant):
    left = TRIES
    for each in cases(variant):
        _seat, hand, loose, builds = each.position
        tries = len(hand) * 2 ** (len(loose) + len(builds)) * (1 + len(EVERY_VALUE))
        # No one table may use up the variant's tries.
        if tries <= min(left, TRIES // 2):
            left -= tries
            yield each
