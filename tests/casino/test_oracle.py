"""Casino's `play` and `legal_moves` against the brute-force oracle, on seeded tables."""

import random
from collections import Counter

import pytest

from cardlab import IllegalMove
from tests.casino import oracle
from tests.casino.oracle_cases import (
    EVERY_VALUE,
    VARIANTS,
    cases,
    cases_to_try_in_full,
    pips,
    takes_at_two_values,
    text,
)


def write(move, rng):
    """The move as a player may type it: in any order, and a build by one card or by all."""
    names = sorted(move.loose)
    for cards in sorted(sorted(build.cards) for build in move.builds):
        names += rng.choice([cards, [rng.choice(cards)]])
    rng.shuffle(names)
    if move.verb == "trail":
        return f"trail {move.card}"
    verb = "takes" if move.verb == "takes" else f"builds {move.value} with"
    return f"{move.card} {verb} {' '.join(names)}"


def read(move):
    match str(move).split():
        case ["trail", card]:
            return card, "trail", None, ""
        case [card, "takes", *named]:
            return card, "takes", None, text(named)
        case [card, "builds", value, "with", *named]:
            return card, "builds", int(value), text(named)


def refusal(state, move):
    try:
        state.play(move)
    except IllegalMove as error:
        return error.rule
    return None


def names(cards):
    return sorted(map(str, cards))


def piles(builds):
    return sorted((names(each.cards), each.value, each.owner, each.is_multiple) for each in builds)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_legal_moves_are_the_oracles_each_once(variant):
    for each in cases(variant):
        expected = [(move.card, move.verb, move.value, text(move.named)) for move in each.legal()]
        assert Counter(map(read, each.start().legal_moves())) == Counter(expected), each.setup


@pytest.mark.parametrize("variant", VARIANTS)
def test_of_all_that_could_be_tried_play_accepts_just_the_oracles_moves(variant):
    rng = random.Random(0)
    for each in cases_to_try_in_full(variant):
        state = each.start()
        for card in sorted(each.position.hand):
            for move in oracle.candidates(each.position, card, EVERY_VALUE):
                typed = write(move, rng)
                is_legal = not oracle.broken_rules(each.position, move, each.rules)
                assert (refusal(state, typed) is None) == is_legal, (typed, each.setup)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_move_that_nearly_adds_up_is_refused(variant):
    rng = random.Random(0)
    for each in cases(variant):
        state = each.start()
        for move in each.misses:
            typed = write(move, rng)
            assert refusal(state, typed), (typed, each.setup)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_move_that_adds_up_is_refused_only_by_a_rule_that_it_breaks(variant):
    rng = random.Random(0)
    for each in cases(variant):
        state = each.start()
        for move, broken in each.verdicts.items():
            if broken:
                typed = write(move, rng)
                assert refusal(state, typed) in broken, (typed, each.setup)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_move_leaves_the_oracles_table_builds_pile_and_sweep(variant):
    rng = random.Random(0)
    for each in cases(variant):
        start, seat = each.start(), each.position.seat
        seats = range(len(start.hands))
        assert piles(start.builds) == piles(each.position.builds), each.setup
        for move in each.legal():
            typed = write(move, rng)
            state, then = start.play(typed), oracle.after(each.position, move, each.rules)
            won = names(move.named | {move.card}) if move.verb == "takes" else []
            swept = not then.loose and not then.builds
            where = (typed, each.setup)
            assert names(state.hands[seat]) == names(then.hand), where
            assert names(state.table) == names(then.loose), where
            assert piles(state.builds) == piles(then.builds), where
            assert [*map(names, state.taken)] == [won if s == seat else [] for s in seats], where
            assert [*state.sweeps] == [int(swept and s == seat) for s in seats], where
            assert state.last_capture == (seat if won else None), where


def kinds_of_capture(position, move, rules):
    values = oracle.capture_values(move.card, rules)
    values = [value for value in values if oracle.captures_at(move, value, rules)]
    aces = sum(card[0] == "A" for card in move.loose)
    high = pips(move.loose) % 14 if values == [14] else 0  # each high ace adds 13, or 14 less 1
    is_face = not oracle.capture_values(move.card, rules)
    return {
        "a sweep": (move.loose, move.builds) == (position.loose, position.builds),
        "three groups taken": any(oracle.groups(move.loose, v, rules) >= 3 for v in values),
        "a build taken with loose cards": values and move.builds and move.loose,
        "two builds taken": values and len(move.builds) > 1,
        "two face cards taken": is_face and len(move.loose) == 2,
        "three face cards taken": is_face and len(move.loose) == 3,
        "a high ace takes at 1": rules.high_aces and 1 in values,
        "a high ace takes at 14": rules.high_aces and 14 in values,
        "aces taken at both values": 0 < high < aces,
        "the 2♠ takes 15": values == [15],
        "the 10♦ takes 16": values == [16],
        "the 5♠ sweeps a build": move.card == "5S" and not values and move.builds,
    }


def kinds_of_building(position, move, rules):
    raised = [build for build in move.builds if build.value != move.value]
    is_single = oracle.groups_built(move, rules) == 1
    return {
        "a single build": not move.builds and is_single,
        "a multiple build": not move.builds and not is_single,
        "a raise": raised and is_single,
        "a raise that gathers loose cards": raised and move.loose,
        "a raise that joins a build": raised and len(move.builds) > 1,
        "two builds merged": not raised and len(move.builds) > 1,
        "a second build of a value": any(
            build.value == move.value for build in position.builds - move.builds
        ),
        "a build of 1": move.value == 1,
        "a build of 14": move.value == 14,
        "a build above 14": move.value > 14,
    }


def kinds(each, move, broken):
    """What makes a move that adds up worth having in the sample."""
    position, rules = each.position, each.rules
    if broken:
        then = oracle.after(position, move, rules)
        values = oracle.owned_values(then.builds, then.seat)
        if len(broken) == 1:
            yield f"{move.verb} against {min(broken)}"
        if broken == {"hold-the-card"} and all(
            oracle.is_backed(then.hand, [value], rules) for value in values
        ):
            yield "one ace for two values"
        return
    if move.verb == "trail":
        found = {"an owner trails": oracle.owned_values(position.builds, position.seat)}
    else:
        found = (kinds_of_capture if move.verb == "takes" else kinds_of_building)(
            position, move, rules
        )
    yield from (kind for kind, is_so in found.items() if is_so)
    for build in move.builds:
        is_partner = each.setup["rules"].partners and (build.owner - position.seat) % 4 == 2
        whose = "own" if build.owner == position.seat else "partner's" if is_partner else "rival's"
        yield f"{move.verb}: {whose} {'multiple' if build.is_multiple else 'single'}"


def kinds_of_miss(move, rules):
    if takes_at_two_values(move, rules):
        return {"an ace takes at two values"}
    if move.verb == "takes":
        return {"a build in a sum" if move.builds else "a total that does not split"}
    others = [build for build in move.builds if build.value != move.value]
    if len(others) == 1 and others[0].value + pips([move.card]) == move.value:
        return {"a multiple build raised"} if others[0].is_multiple else set()
    if len(others) == 1 and others[0].value + pips(move.loose | {move.card}) == move.value:
        return {"a raise with a loose card"}
    return set()


def test_the_tables_reach_every_interesting_kind_of_move():
    tables = Counter()
    for each in (each for variant in VARIANTS for each in cases(variant)):
        found = {kind for verdict in each.verdicts.items() for kind in kinds(each, *verdict)}
        tables.update(found.union(*(kinds_of_miss(move, each.rules) for move in each.misses)))
    wanted = [
        "a sweep",
        "three groups taken",
        "a build taken with loose cards",
        "two builds taken",
        "two face cards taken",
        "three face cards taken",
        "a high ace takes at 1",
        "a high ace takes at 14",
        "aces taken at both values",
        "the 2♠ takes 15",
        "the 10♦ takes 16",
        "the 5♠ sweeps a build",
        "a single build",
        "a multiple build",
        "a raise",
        "a raise that gathers loose cards",
        "a raise that joins a build",
        "two builds merged",
        "a second build of a value",
        "a build of 1",
        "a build of 14",
        "a build above 14",
        *(
            f"{verb}: {whose} {kind}"
            for verb in ("takes", "builds")
            for whose in ("own", "partner's", "rival's")
            for kind in ("single", "multiple")
        ),
        *(f"{verb} against hold-the-card" for verb in ("trail", "takes", "builds")),
        "trail against no-trailing",
        "trail against must-capture",
        "takes against must-capture",
        "one ace for two values",
        "an owner trails",
        "an ace takes at two values",
        "a build in a sum",
        "a total that does not split",
        "a multiple build raised",
        "a raise with a loose card",
    ]
    assert {kind: tables[kind] for kind in wanted if tables[kind] < 3} == {}
