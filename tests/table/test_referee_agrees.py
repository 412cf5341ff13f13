"""In seeded rounds under random rules, the referee is told the truth and must rule as they went."""

import random
import re
from itertools import pairwise

import pytest

from cardlab import IllegalMove, casino, hearts
from cardlab.cards import Card, Suit
from cardlab.casino.engine.moves import Capture, MakeBuild, Trail
from cardlab.casino.engine.values import capture_values
from cardlab.game import first_of
from cardlab.hearts.engine.events import TrickWon
from cardlab.language import points
from tests import deals
from tests.table.referee import Tapper


def tell_the_truth(table, truth):
    """Answer what is asked. No question may have answers that all lead to the same words."""
    while question := table.asked:
        right, heard = str(truth(question)), set()
        for answer in table.replies:
            heard.add((table.reply(answer).said, table.asked))
            table.press("undo")
        assert len(heard) > 1 or None not in heard.pop(), question
        table.reply(right)


def about_a_trick(befores, players):
    """`befores` has the true state before each tapped card."""
    first, last = befores[0], befores[-1]
    facts = {
        "How many": players,
        "Is this the first": first.first_trick and not first.trick,
        "Had a heart": first.hearts_broken,
        "Are the players now out": sum(map(len, last.hands)) == 1,
        "Did anybody hold a lower club": False,  # the lead was allowed
    }
    return lambda question: next(v for k, v in facts.items() if question.startswith(k))


def holds(hand, question):
    kind = re.fullmatch(r"Did Player \d+ hold (.*)\?", question)[1]
    costly = {"anything but hearts": "H", "anything but hearts and Q♠": "H|QS"}.get(kind)
    if costly:
        return any(not re.search(costly, str(card)) for card in hand)
    return any(card.suit is Suit[kind.split()[1].upper()] for card in hand)


def hearts_round(seed):
    rng = random.Random(seed)
    players = 3 + seed % 8
    rules = hearts.Rules(**deals.hearts_options(rng, players))
    style = "some dead" if players > 5 and seed % 2 else "fair"
    states = deals.hearts_round(rng, players, rules, style).states
    return rng, rules, [pair for pair in pairwise(states) if isinstance(pair[1].move, Card)]


@pytest.mark.parametrize("seed", range(8))
def test_a_trick_goes_to_its_true_winner_with_no_foul(seed):
    rng, rules, plays = hearts_round(seed)
    players = len(plays[0][0].hands)
    starts = [at for at, (before, _after) in enumerate(plays) if not before.trick]
    tricks = [plays[start:end] for start, end in pairwise([*starts, len(plays)])]
    for trick in (tricks[0], rng.choice(tricks), tricks[-1]):
        table, won = Tapper(rules, on_phone=True), first_of(TrickWon, trick[-1][1].events)
        table.tap(after.move for _before, after in trick[:players])
        if table.asked == "How many are playing?":
            table.reply(players)
        table.tap(after.move for _before, after in trick[players:])
        facts = about_a_trick([before for before, _after in trick], players)

        def truth(question, trick=trick, facts=facts):
            if question.startswith("Did the first card"):
                return trick[0][0].first_trick
            if seat := re.match(r"Did Player (\d+)", question):
                own = trick[int(seat[1]) - 1 :: players]
                # It is asked about a costly card only, which was allowed for want of others.
                return min(holds(before.hands[before.turn], question) for before, _after in own)
            return facts(question)

        tell_the_truth(table, truth)
        assert table.verdict.tone == "right"
        winner = (won.seat - won.leader) % players + 1
        assert table.verdict.heading.startswith(f"Player {winner} takes")
        assert f"It costs {points(won.points) if won.points else 'no points'}" in table.said


@pytest.mark.parametrize("seed", range(8))
def test_a_doubted_card_is_allowed_exactly_if_the_true_hand_allows_it(seed):
    rng, rules, plays = hearts_round(seed)
    players = len(plays[0][0].hands)
    states = [before for before, _after in plays if not before.dead]
    for state in (states[0], rng.choice(states[:players]), *rng.sample(states, 4)):
        hand = state.hands[state.turn]
        card = rng.choice(hand)
        table = Tapper(rules, on_phone=True).tap([*state.trick, card])
        if table.asked == "How many are playing?":
            table.reply(players)
        table.press(f"doubt {len(state.trick)}")
        facts = {
            "How many": players,
            "Is this the first": state.first_trick,
            "Had a heart": state.hearts_broken,
            "Did anybody hold a lower club": min(sum(state.hands, ())) < card,
        }

        def truth(question, hand=hand, facts=facts):
            known = (fact for start, fact in facts.items() if question.startswith(start))
            return holds(hand, question) if question.startswith("Did Player") else next(known)

        tell_the_truth(table, truth)
        assert table.verdict.tone == ("right" if card in state.legal_moves() else "wrong")


def lay_out(state, card):
    table = Tapper(state.rules, on_phone=True)
    table.tap([*state.table, *(each for build in state.builds for each in build.cards), card])
    for build in state.builds:
        table.pick(" ".join(map(str, build.cards))).press(f"built {build.value}")
    return table


def some_move(rng, state):
    """Return a legal move, or one that is near it."""
    move = deals.casino_play(rng, state, rng.choice(["builds", "takes", "trail"])).move
    card = rng.choice([move.card, *state.hands[state.turn]])
    if isinstance(move, Trail) or rng.random() < 0.2:
        return Trail(card)
    if state.rules.building and rng.random() < 0.5:
        value = getattr(move, "value", 0) or rng.randint(2, 10)
        return MakeBuild(card, value, move.targets)
    return Capture(card, move.targets)


@pytest.mark.parametrize("seed", range(12))
def test_a_move_of_casino_is_allowed_exactly_if_the_true_position_allows_it(seed):
    rng = random.Random(seed)
    rules = casino.Rules(**deals.casino_options(rng))
    states = deals.casino_round(rng, rng.choice(rules.player_counts), rules, "busy").states[:-1]
    for state in sorted(rng.sample(states, 16), key=lambda each: -len(each.builds))[:6]:
        move = some_move(rng, state)
        table = lay_out(state, move.card)
        if isinstance(move, Trail):
            table.press("trail")
        else:
            on_show = {part.id for part in table.parts}
            table.pick(" ".join(str(x) for x in move.targets if f"pick {x}" in on_show))
            claim = (
                ["capture"] if isinstance(move, Capture) else ["announce", f"build {move.value}"]
            )
            for control in claim:
                table.press(control)

        def truth(question, state=state, move=move):
            if kept := re.search(r"captures (\d+)", question):
                rest = (each for each in state.hands[state.turn] if each is not move.card)
                return any(int(kept[1]) in capture_values(each, rules) for each in rest)
            named = Card.parse(re.search(r"\((\S+)", question)[1])
            return any(named in x.cards and x.owner == state.turn for x in state.builds)

        tell_the_truth(table, truth)
        try:
            state.play(move)
        except IllegalMove as refusal:
            assert table.verdict.tone == "wrong", refusal
        else:
            assert table.verdict.tone == "right", table.said
