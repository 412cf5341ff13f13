"""Among experts, one moment of a round for each tip is played out with it and without."""

import random
from collections import defaultdict
from functools import cache

from cardlab import hearts
from cardlab.bots.expert import appraise
from cardlab.game.thinking import finished
from cardlab.hearts.batch.bits import CARD
from cardlab.hearts.batch.rounds import Rounds
from cardlab.hearts.bots import playouts
from cardlab.hearts.engine.scoring import QUEEN_OF_SPADES
from cardlab.hearts.engine.state import Phase
from tests.benchmarks.hearts_tips.candidates import CANDIDATES

EFFORT = 0.2  # of the expert's usual search


def savings_in_a_round(names, players, seed):
    """Return the points that each of these tips saved, if it came up."""
    rng = random.Random(f"{seed} {players}")
    start = hearts.deal(players, seed=rng.random(), round_number=seed % 4 + 1)

    @cache  # one of the two ways is often the one that the round itself took
    def expert_move(view):
        moves = iter(view.legal_moves())
        first = next(moves)
        if next(moves, None) is None:
            return first
        return finished(appraise(view, seed + len(view.history), effort=EFFORT)).best

    def until_settled(state):
        while _is_open(state):
            yield state
            state = state.play(expert_move(state.view(state.turn)))
        yield state

    def cost(state, move):
        *_earlier, end = until_settled(state.play(move))
        rounds = Rounds(end.view())
        finished(playouts.play_on(rounds))
        points = rounds.points()[:, 0]
        return points[state.turn] - points.mean()

    moments = defaultdict(list)
    for state in filter(_is_open, until_settled(start)):
        for name, moves in _choices(state, names):
            moments[name].append((state, *moves))
    chosen = {name: rng.choice(found) for name, found in moments.items()}
    return {name: cost(at, other) - cost(at, tip) for name, (at, tip, other) in chosen.items()}


def _is_open(state):
    """Once both queens are won, a heart's quarter point is left to habit, unless a moon is on."""
    if not any(state.hands):
        return False
    if (
        state.phase is not Phase.PLAY
        or sum(pile.count(QUEEN_OF_SPADES) for pile in state.taken) < 2
    ):
        return True
    return Rounds(state.view()).taker[0] >= 0


def _choices(state, names):
    rounds = Rounds(state.view())
    rounds.kitty = [None] * state.discards_due
    if state.phase is Phase.PASS:
        rounds.turn_to(state.turn)
    for each in CANDIDATES:
        if each.name in names and each.phase is state.phase:
            rows, *ways = each.moves(rounds)
            if len(rows):
                cards = ([CARD[bit] for bit in way[:, 0]] for way in ways)
                yield each.name, [state.giving_up(c) if state.cards_due else c[0] for c in cards]
