"""The club player at Casino follows the course's tips, and looks one turn ahead."""

import random

from cardlab.cards import shuffled
from cardlab.casino.bots.habits import best_capture
from cardlab.casino.bots.worth import Worth, worth_under
from cardlab.casino.compact import BIT, CompactBuild, CompactRound, Step, step_of
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.moves import Move
from cardlab.casino.engine.view import View

_MOST_OF_A_KIND = 6
# Weights against a capture made now, tuned in play against the beginner.
_BUILD, _REPLY, _NEXT_TURN = 1.5, 0.6, 0.5
_FACE_KEPT = 0.6  # points, for saving a sure capture until the end of the round
_PRIZE_SHED, _REACH_SHED = 0.3, 0.05  # where the lowest score wins


def club_move(view: View, rng: random.Random) -> Move:
    liked = likings(view)
    return max(shuffled(liked, rng), key=liked.__getitem__)


def likings(view: View) -> dict[Move, float]:
    """Return the likely moves, each with what it gains less what it leaves to the next player."""
    turn, compact = view.bare_state().turn_of(view.mover), CompactRound(view)
    unseen = [BIT[card] for card in view.unseen()]
    return {
        move: _liking(view, compact, step_of(turn.judge(move)[0]), unseen)
        for move in legal_moves(turn, _MOST_OF_A_KIND)
    }


def _liking(view: View, before: CompactRound, step: Step, unseen: list[int]) -> float:
    worth, seat, (card, _loose, used, _made) = worth_under(view.rules), view.mover, step
    after, side = before.copy(), seat % before.sides
    after.move_cards(step)
    gain = worth.of(after.won[side] ^ before.won[side])
    if gain and not view.stock and not before.options.captures[card] and after.hands[seat]:
        gain -= _FACE_KEPT
    gain += view.rules.sweep * (after.sweeps[side] - before.sweeps[side])
    for build in used:
        if build.owner != seat and build.owner % before.sides == side:
            gain -= _BUILD * worth.of(build.cards)  # the partner would have won it
    gain -= _REPLY * _best_reply(view, after, unseen, worth)
    for build in after.builds:
        if build.owner == seat:
            gain += _BUILD * _chance_to_keep(view, after, build, unseen) * worth.of(build.cards)
    after.builds = tuple(build for build in after.builds if build.owner != seat)
    later = [best_capture(after, kept, seat, worth)[1] for kept in after.hands[seat]]
    liking = worth.sign * (gain + _NEXT_TURN * max(later, default=0))
    return liking + _relief(before, step, worth) if view.rules.lowest_wins else liking


def _relief(compact: CompactRound, step: Step, worth: Worth) -> float:
    """It is good to be rid of a prize for nothing, and of a high card that more sums would fit."""
    card, loose, used, _made = step
    prize = 0 if loose or used else worth.of(card)  # only a trail leaves it to others
    return _PRIZE_SHED * prize + _REACH_SHED * max(compact.options.captures[card], default=0)


def _best_reply(view: View, after: CompactRound, unseen: list[int], worth: Worth) -> float:
    """Return what the next player can expect to capture, by a count of the cards still out."""
    rival = (view.mover + 1) % len(view.hands)
    held = len(view.hands[rival]) or (4 if view.stock else 0)
    gains = sorted((best_capture(after, card, rival, worth)[1] for card in unseen), reverse=True)
    expected, has_no_better = 0.0, 1.0
    for place, gain in enumerate(gains):
        chance = min(1, held / (len(gains) - place))
        expected += has_no_better * chance * gain
        has_no_better *= 1 - chance
    return expected / (after.sides - 1)


def _chance_to_keep(
    view: View, after: CompactRound, build: CompactBuild, unseen: list[int]
) -> float:
    threats = sum(build.value in after.options.captures[card] for card in unseen)
    others = [hand for seat, hand in enumerate(view.hands) if (seat - build.owner) % after.sides]
    chance = 1.0 if build.is_multiple else 0.85  # nobody can raise a multiple build
    for place in range(min(sum(map(len, others)), len(unseen))):
        chance *= max(0, 1 - threats / (len(unseen) - place))
    return chance
