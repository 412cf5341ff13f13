"""The compact forms of both games that the bots search, held to the engine itself."""

import random
from collections import Counter
from statistics import fmean

import numpy as np
import pytest

from cardlab import bots, casino, hearts
from cardlab.bots.expert import appraise
from cardlab.cards import write_cards
from cardlab.casino import compact
from cardlab.casino.bots.deals import likely_deals
from cardlab.casino.bots.habits import habit
from cardlab.casino.bots.worth import Worth
from cardlab.game.thinking import finished
from cardlab.hearts.batch import bits
from cardlab.hearts.batch.dealing import deals
from cardlab.hearts.batch.rounds import Rounds
from cardlab.hearts.engine.state import Phase
from tests.deals import casino_options, casino_play, hearts_options, hearts_round


def one(card):
    return np.array([bits.BIT[card]])


def hands_in(rounds, row=0):
    return tuple(
        tuple(card for card, bit in bits.BIT.items() for kind in (held, twice) if bit & kind)
        for held, twice in zip(
            rounds.held[:, row].tolist(), rounds.doubled[:, row].tolist(), strict=True
        )
    )


def any_hearts_round(seed):
    rng = random.Random(seed)
    players = 3 + seed % 8
    style = rng.choice(["fair", "moon", *(["all dead", "some dead"] if players > 5 else [])])
    return hearts_round(rng, players, hearts.Rules(**hearts_options(rng, players)), style).states


def any_casino_deal(seed):
    options = casino_options(random.Random(seed))
    players = 4 if options["partners"] else 2 + seed % 3
    return casino.deal(players, seed=seed, rules=casino.Rules(**options))


@pytest.mark.parametrize("seed", range(48))
def test_a_batch_of_hearts_has_the_engines_turns_moves_and_points(seed):
    states = any_hearts_round(seed)
    late = [state for state in states if state.phase is Phase.PLAY and not state.is_over]
    start = states[0] if seed % 3 else random.Random(seed).choice(late)
    rounds, passes = Rounds(start.view()), [[] for _hand in start.hands]
    for after in states[-1].since(start):
        before, move = after.previous, after.move
        if before.phase is Phase.PLAY:
            assert (rounds.turn[0], hands_in(rounds)) == (before.turn, before.hands)
            assert rounds.legal()[0] == bits.of(before.legal_moves())
            assert rounds.play(one(move)).any() == (after.phase is Phase.DISCARD)
        elif before.phase is Phase.DISCARD:
            for card in map(one, move.cards):
                rounds.remove(card)
                rounds.bury(card)
        elif before.phase is Phase.PASS:
            rounds.turn_to(before.turn)
            passes[before.turn] = list(map(one, move.cards))
            for card in passes[before.turn]:
                rounds.remove(card)
            if all(passes):
                rounds.exchange(passes)
    end = states[-2].play("moon self") if states[-2].phase is Phase.MOON else states[-1]
    assert rounds.points()[:, 0] == pytest.approx(list(map(float, end.points)))


@pytest.mark.parametrize("seed", range(16))
def test_deals_of_hearts_could_have_been_played_as_the_round_was(seed):
    """Checked without the sampler's own deductions: from the voids shown and the cards passed."""
    states = any_hearts_round(seed)
    state = states[len(states) * 2 // 3]
    view = state.view(state.turn)
    rounds = finished(deals(view, 30, random.Random(seed)))
    voids, got, led = set(), Counter(), None
    for each in state.since()[1:]:
        seat = each.previous.turn
        if each.previous.phase is Phase.PLAY:
            led = (each.previous.layer or [each.move])[0].suit
            got[seat, each.move] -= 1
            if each.move.suit is not led and not each.previous.first_trick:
                voids.add((seat, led))
        elif each.previous.phase is Phase.PASS and seat == view.seat:
            receiver = (seat + state.pass_offset) % len(state.hands)
            got.update((receiver, card) for card in each.move.cards)
    seen = set()
    for row in range(rounds.size):
        seen.add(hands := hands_in(rounds, row))
        held = Counter((seat, card) for seat, hand in enumerate(hands) for card in hand)
        assert hands[view.seat] == view.hand
        assert list(map(len, hands)) == list(map(len, state.hands))
        assert not voids & {(seat, card.suit) for seat, card in held}
        assert all(seat == state.kitty_winner for seat, _card in got - held)
        cards = Counter(sum(hands, ()) + sum(view.taken, view.trick))
        assert max(cards.values()) <= state.rules.packs
    assert len(seen) > 1


def test_each_hidden_card_is_as_likely_in_every_hand():
    state = hearts.deal(4, seed=1, rules="plain", round_number=4)
    rounds = finished(deals(state.view(state.turn), 3000, random.Random(1)))
    for card in set(bits.BIT) - set(state.hands[state.turn]):
        shares = (rounds.held & bits.BIT[card] != 0).mean(axis=1)
        assert sorted(shares) == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3], abs=0.04)


def as_text(step):
    card, loose, used, made = step
    card, targets = compact.CARD[card], compact.cards_of(loose + sum(p.cards for p in used))
    verb = f"builds {made.value} with" if made else "takes"
    return f"{card} {verb} {write_cards(targets)}" if targets else f"trail {card}"


@pytest.mark.parametrize("seed", range(60))
def test_a_compact_round_of_casino_makes_legal_moves_and_ends_with_the_engines_points(seed):
    state, anyone = any_casino_deal(seed), bots.named("random", seed)
    for _move in range(seed % 20):  # which leaves builds that habit would not
        state = state.play(anyone.choose(state.view(state.turn)))
    played, worth = compact.CompactRound(state.view()), Worth(state.rules)
    while not state.is_over:
        step = habit(played, worth)
        played.play(step)
        state = state.play(as_text(step))
        assert (None if played.is_over else played.mover) == state.turn
        assert played.loose == compact.bits_of(state.table)
        assert set(played.builds) == set(map(compact.CompactBuild.of, state.builds))
    assert worth.prospects(played, 0) == list(state.points)


def test_every_deal_gives_a_builder_the_card_for_the_build():
    build = {"cards": "3C 5D", "value": 8, "owner": 1}
    state = casino.position(["8H 8D KC", "8S 2D"], table="QD", builds=[build])
    eights = [
        {str(compact.CARD[card]) for card in deal.hands[1]} & {"8S", "8C"}
        for deal in likely_deals(state.view(0), 50, random.Random(1))
    ]
    assert all(eights)
    assert set().union(*eights) == {"8S", "8C"}


def lead(state, points, seat):
    ahead = points[seat % len(points)] - fmean(points)
    return -ahead if getattr(state.rules, "lowest_wins", True) else ahead


def exhaustively(state):
    """Every line to the end, by the engine alone. Moves that tie are equally likely."""
    if state.is_over:
        return list(map(float, state.points))
    moves = ["moon self"] if getattr(state, "phase", "") is Phase.MOON else state.legal_moves()
    ends = [exhaustively(state.play(move)) for move in moves]
    most = max(lead(state, end, state.turn) for end in ends)
    best = [end for end in ends if lead(state, end, state.turn) > most - 1e-9]
    return [fmean(side) for side in zip(*best, strict=True)]


def assert_solved(state):
    appraisal = finished(appraise(state.view(), effort=0.01))
    ends = {move: exhaustively(state.play(move)) for move in state.legal_moves()}
    assert appraisal.is_exact
    assert {move: leads[0] for move, leads in appraisal.advantages.items()} == pytest.approx(
        {move: lead(state, end, state.turn) for move, end in ends.items()}
    )


@pytest.mark.parametrize("seed", range(32))
def test_an_ending_of_hearts_is_solved_as_by_exhaustive_search(seed):
    states = any_hearts_round(seed)
    players = len(states[0].hands)
    cards = players * (3 if players < 5 else 2) - seed // 8 % 3
    state = next(each for each in states if sum(map(len, each.hands)) == cards)
    if state.kitty:  # every trick has died so far, and the kitty is left to the play-outs
        assert not finished(appraise(state.view(), effort=0.01)).is_exact
    else:
        assert_solved(state)


@pytest.mark.parametrize("seed", range(32))
def test_an_ending_of_casino_is_solved_as_by_exhaustive_search(seed):
    state, rng = any_casino_deal(seed), random.Random(seed)
    while state.stock or sum(map(len, state.hands)) > 5:
        state = casino_play(rng, state, rng.choice(["builds", "takes", "takes"]))
    assert_solved(state)
