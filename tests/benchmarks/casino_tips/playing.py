"""A trial plays on twice from each moment at which a tip matters: with the tip, and without."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from statistics import fmean

from cardlab import casino
from cardlab.bots.expert import appraise
from cardlab.cards import PACK, shuffled
from cardlab.casino.bots.club import club_move, likings
from cardlab.casino.bots.habits import habit
from cardlab.casino.bots.worth import worth_under
from cardlab.casino.compact import CompactRound, bits_of
from cardlab.casino.reasons.outlook import TableOutlook
from cardlab.game.thinking import finished
from tests.benchmarks.bots import interval

EFFORT = 0.25  # of the expert's usual search
SHORTLIST = 3  # of the moves that the expert may choose among, by the club bot's liking
FINISHES = 24  # quick play-outs of the next deal
HAND = 4
WITH, WITHOUT = range(2)  # the two ways of a dilemma


@dataclass(frozen=True)
class Trial:
    name: str
    dilemma: Callable  # of an outlook: the plays with the tip and those without, or None
    club: int  # the moments to try among club bots
    expert: int = 0


@dataclass(frozen=True)
class Figure:
    gain: float  # in points of lead, at one moment
    margin: float
    moments: int
    per_round: float  # the moments of one player


def club(view, rng, among=None):
    return _ranked(view, rng, among)[0] if among else club_move(view, rng)


def expert(view, rng, among=None):
    moves = _ranked(view, rng, among)[:SHORTLIST] if among else [*view.legal_moves()]
    if len(moves) == 1:
        return moves[0]
    found = finished(appraise(view, rng.getrandbits(32), moves if among else (), EFFORT))
    return next(move for move in found.moves if move in moves)


def _ranked(view, rng, moves):
    liked = likings(view) if len(moves) > 1 else {}
    return sorted(shuffled(moves, rng), key=lambda move: -liked.get(move, -inf))


def find_moments(rules, wanted, seed):
    """Club bots play rounds until each trial has its `wanted` moments, listed round by round.

    A moment is a player's first dilemma in a deal. Their later ones are part of playing on.
    """
    found = {trial: [] for trial in wanted}
    while first := {each: {} for each in wanted if not _are_enough(found[each], wanted[each])}:
        number = max(map(len, found.values()))
        rng = random.Random(f"{seed}, bots {number}")
        state = casino.deal(4 if rules.partners else 2, seed=f"{seed}, deal {number}", rules=rules)
        while not state.is_over:
            view, key = state.view(state.turn), (state.turn, len(state.stock))
            if len(view.hand) > 1:
                outlook = TableOutlook(view)
                for trial, moments in first.items():
                    if key not in moments and trial.dilemma(outlook):
                        moments[key] = state
            state = state.play(club_move(view, rng))
        for trial, moments in first.items():
            found[trial].append([*moments.values()])
    return found


def _are_enough(rounds, moments):
    return sum(map(len, rounds)) >= moments and sum(map(bool, rounds)) > 1


def measure(trial, rounds, bot, moments, seed, to_the_end=False):
    """Play on from the first `moments` of the rounds. The moments of a round are one sample."""
    gains = []
    for number, states in enumerate(rounds):
        if _are_enough(gains, moments):
            break
        gains.append([])
        for place, state in enumerate(states):
            shared = bot, f"{seed} {number} {place}", to_the_end
            better, worse = (lead_after(state, trial, way, *shared) for way in (WITH, WITHOUT))
            gains[-1].append(better - worse)
    found = sum(map(len, gains))
    gain, usual = sum(map(sum, gains)) / found, found / len(gains)
    _zero, margin = interval([(sum(each) - gain * len(each)) / usual for each in gains])
    players = next(len(states[0].hands) for states in rounds if states)
    return Figure(gain, margin, found, usual / players)


def lead_after(start, trial, way, bot, seed, to_the_end=False):
    """The mover goes this way at each dilemma of the deal."""
    state, seat, rng = start, start.turn, random.Random(seed)
    while not state.is_over:
        is_same_deal = len(state.stock) == len(start.stock)
        if not (is_same_deal or to_the_end):
            break
        view, among = state.view(state.turn), None
        is_bound = is_same_deal and state.turn == seat and len(view.hand) > 1
        if is_bound and (ways := trial.dilemma(TableOutlook(view))):
            among = [play.move for play in ways[way]]
        state = state.play(bot(view, rng, among))
    ends = [state.points] if state.is_over else _estimates(state, random.Random(seed))
    lead = float(fmean(points[seat % 2] - points[1 - seat % 2] for points in ends))
    return -lead if start.rules.lowest_wins else lead


def _estimates(state, rng):
    """A new deal has just been dealt. Deal it anew, play it by habit, and estimate the score."""
    worth, start = worth_under(state.rules), CompactRound(state.view(None))
    dealt = HAND * len(start.hands)
    for _finish in range(FINISHES):
        compact = start.copy()
        cards = shuffled(sum(map(tuple, compact.hands), compact.stock), rng)
        compact.hands = [[*cards[at : at + HAND]] for at in range(0, dealt, HAND)]
        compact.stock = cards[dealt:]
        for _play in range(dealt):
            compact.play(habit(compact, worth))
        yield worth.prospects(compact, bits_of(PACK))
