"""Among club bots, every moment at which a tip applies is played out with it and without."""

import random
from collections import defaultdict

import numpy as np

from cardlab import hearts
from cardlab.game.seats import ONLOOKER
from cardlab.game.thinking import finished
from cardlab.hearts.batch import dealing
from cardlab.hearts.batch.rounds import NOBODY
from cardlab.hearts.bots import habits, playouts
from cardlab.hearts.engine.state import Phase
from tests.benchmarks.hearts_tips.candidates import CANDIDATES

AT_ONCE = 1_000  # deals


def savings(names, players, deals, seed, rules):
    """Return for each candidate the deal of each of its moments, and the points that it saved."""
    found = defaultdict(list)
    for lot in range(deals // AT_ONCE):
        rng = random.Random(f"{seed} {players} {lot}")
        start = hearts.deal(players, seed=rng.random(), rules=rules, round_number=lot + 1)
        rounds = finished(dealing.deals(start.seen_by(ONLOOKER), AT_ONCE, rng))
        for phase, rows in _moments(rounds):
            due = [each for each in CANDIDATES if each.phase is phase and each.name in names]
            for name, (at, saved) in _compared(rounds.select(rows), phase, due):
                found[name].append((rows[at] + lot * AT_ONCE, saved))
    return {
        name: tuple(map(np.concatenate, zip(*parts, strict=True))) for name, parts in found.items()
    }


def _moments(rounds):
    """Play the rounds by habit, and stop before each move."""
    everywhere = np.arange(rounds.size)
    if rounds.pass_offset:
        for seat in range(rounds.players):
            rounds.turn_to(seat)
            yield Phase.PASS, everywhere
        finished(playouts.make_pass(rounds, NOBODY, [None] * 3))
    else:
        rounds.exchange([])
    while rounds.cards_left > rounds.players:
        yield Phase.PLAY, everywhere
        has_kitty = rounds.play(habits.card_to_play(rounds))
        if has_kitty.any():
            yield Phase.DISCARD, np.flatnonzero(has_kitty)
            playouts.discard_by_habit(rounds, has_kitty)


def _compared(rounds, phase, candidates):
    found = {each.name: each.moves(rounds) for each in candidates}
    rows = np.concatenate([np.zeros(0, int), *(at for at, *_cards in found.values())])
    if not len(rows):
        return
    cards = np.concatenate([each[way] for way in (1, 2) for each in found.values()], axis=1)
    both = rounds.select(np.tile(rows, 2))
    seats = both.turn
    if phase is Phase.PASS:
        finished(playouts.make_pass(both, seats[0], cards))
    elif phase is Phase.DISCARD:
        playouts.discard(both, cards)
    else:
        playouts.play(both, cards[0])
    finished(playouts.play_on(both))
    points = both.points()
    following, ignoring = np.split(points[seats, np.arange(both.size)] - points.mean(axis=0), 2)
    ends = np.cumsum([len(at) for at, *_cards in found.values()])
    for name, saved in zip(found, np.split(ignoring - following, ends[:-1]), strict=True):
        yield name, (found[name][0], saved)
