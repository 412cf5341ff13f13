"""These questions put totals beside an ending, so that it matters who gets the last Q♠."""

from dataclasses import replace
from fractions import Fraction

from cardlab.bots.solver import Search
from cardlab.coach.puzzles.asking import find
from cardlab.coach.puzzles.playing import Solution
from cardlab.coach.puzzles.recipe import PuzzleDraft, names_at, require
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.course.goals import read_goal
from cardlab.game import Points
from cardlab.game import State as AnyState
from cardlab.hearts.course import tips
from cardlab.hearts.engine.scoring import QUEEN_OF_SPADES, cost
from cardlab.hearts.engine.state import State
from cardlab.hearts.puzzles.goals import to_the_end
from cardlab.language import N_, _, say

WIN, SURVIVE = "win the game", "do not lose the game"
_PROMPTS = {WIN: N_("Win the game in this round."), SURVIVE: N_("Do not lose the game.")}
# A Q♠ changes the order of the lowest two, and takes only the highest to 100. Hearts do neither.
_LOWEST, _BEHIND, _MIDDLE, _NEAR_THE_END = range(30, 46), range(4, 10), range(58, 81), range(88, 96)


def may_throw_the_queen(state: State) -> bool:
    cards = tips.choices(state)
    return not tips.follows_suit(state) and QUEEN_OF_SPADES in cards and len(cards) > 1


def end_the_game(state: State, rng: SeededRandom) -> PuzzleDraft:
    """The learner is lowest, and the Q♠ would take this trick's winner to 100."""
    totals = {state.mover: rng.one_of(_LOWEST), _winner(state): rng.one_of(_NEAR_THE_END)}
    return _asked(state, WIN, totals, rng, throws_now=True)


def keep_it_going(state: State, rng: SeededRandom) -> PuzzleDraft:
    """Another player is lowest, and the Q♠ would take this trick's winner to 100."""
    totals = _behind_a_rival(state, rng) | {_winner(state): rng.one_of(_NEAR_THE_END)}
    return _asked(state, SURVIVE, totals, rng, throws_now=False)


def aim_at_the_lowest(state: State, rng: SeededRandom) -> PuzzleDraft:
    """The other Q♠ has already ended the game, and the lowest player wins a later trick."""
    totals = _behind_a_rival(state, rng) | {_has_a_queen(state): rng.one_of(_NEAR_THE_END)}
    return _asked(state, WIN, totals, rng, throws_now=False)


def _has_a_queen(state: State) -> int:
    return next(seat for seat, pile in enumerate(state.taken) if QUEEN_OF_SPADES in pile)


def _winner(state: State) -> int:
    winner: int = find("winner", state, state.mover)
    require(winner not in (None, _has_a_queen(state)))
    return winner


def _behind_a_rival(state: State, rng: SeededRandom) -> dict[int, int]:
    barred = state.mover, _winner(state), _has_a_queen(state)
    rival = rng.one_of([seat for seat in range(len(state.hands)) if seat not in barred])
    lowest = rng.one_of(_LOWEST)
    return {rival: lowest, state.mover: lowest + rng.one_of(_BEHIND)}


def _all_totals(state: State, given: dict[int, int], rng: SeededRandom) -> tuple[Points, ...]:
    """Give the other seats middling totals, so that all add up to the points of whole rounds."""
    seats, a_round = range(len(state.hands)), cost(state.rules.pack, state.rules)
    totals = [Fraction(given.get(seat) or rng.one_of(_MIDDLE)) for seat in seats]
    spare = rng.one_of([seat for seat in seats if seat not in given])
    totals[spare] += (a_round / 2 - sum(totals)) % a_round - a_round / 2
    require(_MIDDLE[0] <= totals[spare] <= _MIDDLE[-1])
    return tuple(totals)


def _asked(
    state: State, goal: str, given: dict[int, int], rng: SeededRandom, *, throws_now: bool
) -> PuzzleDraft:
    seat, totals = state.mover, _all_totals(state, given, rng)
    judge = read_goal(goal, state.rules, totals).judge
    search = Search(seat, lambda step: judge(step.events, seat))
    cards = tips.choices(state)
    right = [card for card in cards if search.can_force(state.play(card))]
    require(right == [QUEEN_OF_SPADES] if throws_now else right and QUEEN_OF_SPADES not in right)
    naive = next(card for card in cards if (card is QUEEN_OF_SPADES) != throws_now)
    end: AnyState = state.play(right[0])
    while not end.is_over:
        end = search.best_step(end)
    line = [step.move for step in end.since(state) if step.move]
    so_far = N_("{name} has already taken a Q♠ in this round.")
    told = say(so_far, name=names_at(state, seat)[_has_a_queen(state)])
    draft = to_the_end(state, Solution(line, naive), goal, f"{told} {_(_PROMPTS[goal])}")
    return replace(draft, hint=_("Who wins this trick, and what is their total?"), totals=totals)
