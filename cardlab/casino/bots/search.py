"""The expert at Casino plays each move out on the same deals, which fit its view."""

import random
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean

from cardlab.bots.appraisal import Appraisal
from cardlab.cards import PACK
from cardlab.casino.bots.club import likings
from cardlab.casino.bots.deals import likely_deals
from cardlab.casino.bots.endings import MOST_LOOSE, WORK_TO_SOLVE, Ending, TooLarge
from cardlab.casino.bots.habits import habit
from cardlab.casino.bots.worth import worth_under
from cardlab.casino.compact import bits_of, step_of
from cardlab.casino.engine.moves import Move, read_move
from cardlab.casino.engine.view import View
from cardlab.game.thinking import Thinking

# Work is counted and not timed, so that a seed gives the same move on any machine.
_CARDS_TO_PLAY = 8_000  # in all the play-outs for one move
_MOST_DEALS, _SOLVED_DEALS = 300, 30
_SHORTLIST = 8
_SWING = 0.42  # of a side's points in a round, as a share of all points over the root of the sides

Outcomes = dict[Move, list[Sequence[float]]]  # each side's points, in each deal


def appraise(
    view: View, rng: random.Random, also: Sequence[object], effort: float
) -> Thinking[Appraisal]:
    liked, wanted = likings(view), [read_move(str(move)) for move in also]
    ranked = sorted(liked, key=lambda move: -liked[move])
    # The best way to play each card stays in, so that twenty builds cannot crowd out a trail.
    for_each_card = {move.card: move for move in reversed(ranked)}.values()
    likely = dict.fromkeys([*ranked[:_SHORTLIST], *for_each_card, *wanted])
    solved = yield from _solved(view, [*ranked, *wanted], rng, effort)
    outcomes = solved or (yield from _played_out(view, list(likely), rng, effort))
    worth, side = worth_under(view.rules), view.mover % view.rules.sides(len(view.hands))
    appraisal = Appraisal(
        {move: [worth.lead(end, side) for end in ends] for move, ends in outcomes.items()},
        {move: fmean(end[side] for end in ends) for move, ends in outcomes.items()},
        is_exact=bool(solved),
    )
    return _minding_the_score(appraisal, view, outcomes) if view.totals else appraisal


def _minding_the_score(appraisal: Appraisal, view: View, outcomes: Outcomes) -> Appraisal:
    from cardlab.bots.chances import Pace, minding_the_score  # NumPy is slow to load

    sides, whole = len(view.totals), worth_under(view.rules).of_a_round
    swing = _SWING * whole / sqrt(sides)
    unplayed = max(0, len(view.stock) - len(view.hands)) / len(PACK)  # where the play-outs stop
    pace = Pace(whole / sides, swing, swing * sqrt(unplayed), ties_play_on=bool(view.rules.target))
    points = [[[end[side] for end in ends] for ends in outcomes.values()] for side in range(sides)]
    return minding_the_score(appraisal, view, points, pace)


def _solved(
    view: View, likely: Iterable[Move], rng: random.Random, effort: float
) -> Thinking[Outcomes | None]:
    hidden = [len(hand) for hand in view.hands if None in hand]
    is_known = hidden in ([], [len(view.unseen())])
    is_long = sum(map(len, view.hands)) > (8 if is_known else 6)
    if view.stock or len(view.table) > MOST_LOOSE or is_long:
        return None
    moves = dict.fromkeys([*likely, *view.bare_state().legal_moves()])
    ending = Ending(view, WORK_TO_SOLVE * max(effort, 1))
    deals = list(likely_deals(view, 1 if is_known else _SOLVED_DEALS, rng))
    keys = [tuple(map(sum, deal.hands)) for deal in deals]
    ends = {}
    try:
        for key, deal in dict(zip(keys, deals, strict=True)).items():
            for move in moves:
                ends[key, move] = yield from ending.points(deal, ending.step(deal, move))
    except TooLarge:
        return None
    return {move: [ends[key, move] for key in keys] for move in moves}


def _played_out(
    view: View, moves: list[Move], rng: random.Random, effort: float
) -> Thinking[Outcomes]:
    """Play each move out to the end of the deal, and one card each into the next."""
    turn, worth = view.bare_state().turn_of(view.mover), worth_under(view.rules)
    steps = {move: step_of(turn.judge(move)[0]) for move in moves}
    plays = sum(map(len, view.hands)) + len(view.hands)
    # A card costs more to play among many loose ones, which pile up where nobody wants them.
    crowding = 1 + (len(view.table) / 8) ** 3 + (0.5 if view.rules.lowest_wins else 0)
    count = min(_CARDS_TO_PLAY / plays / len(moves) / crowding, _MOST_DEALS)
    in_sight = bits_of(view.in_sight())
    outcomes: Outcomes = {move: [] for move in moves}
    for deal in likely_deals(view, max(2, int(count * effort)), rng):
        in_play = sum(map(sum, deal.hands)) | sum(deal.stock) | in_sight
        for move, step in steps.items():
            compact = deal.copy()
            compact.play(step)
            for _play in range(plays - 1):
                if not compact.is_over:
                    compact.play(habit(compact, worth))
            outcomes[move].append(worth.prospects(compact, in_play))
            yield
    return outcomes
