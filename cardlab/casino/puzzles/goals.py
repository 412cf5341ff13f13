"""These questions of Casino are played: each sets a goal."""

from cardlab.cards import write_cards
from cardlab.casino.engine.moves import Capture, MakeBuild, Move, Trail
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import prize_points
from cardlab.casino.engine.state import State
from cardlab.casino.puzzles.moves import (
    captures_at,
    for_example,
    in_words,
    moves_at,
    with_building_off,
)
from cardlab.coach.puzzles.playing import Solution, for_goal, for_score, played_out
from cardlab.coach.puzzles.recipe import Misreading, PuzzleDraft, QuestionMaker, require
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.game import Points
from cardlab.language import N_, _, points, say


def largest_capture(misread: Misreading[State], least: int) -> QuestionMaker[State]:
    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        captures = captures_at(state)
        require(captures and (count := len(captures[0].targets)) >= least)
        prompt = say(N_("Capture {count} table cards in one move."), count=count)
        goal = f"capture {count} cards"
        return _one_move(state, goal, prompt, for_goal(with_building_off(state), goal, misread))

    return ask


def build(misread: Misreading[State], is_multiple: bool) -> QuestionMaker[State]:
    def ask(state: State, rng: SeededRandom) -> PuzzleDraft:
        builds = [move for move in moves_at(state) if isinstance(move, MakeBuild)]
        require(builds)
        value = rng.one_of(builds).value
        goal = f"build a multiple {value}" if is_multiple else f"build {value}"
        prompt = N_("Make a multiple build of {value}.") if is_multiple else N_("Build {value}.")
        return _at_once(state, goal, say(prompt, value=value), misread)

    return ask


def best_prizes(believed: Rules | None) -> QuestionMaker[State]:
    """Ask for the most points. The naive player knows the `believed` rules' prizes, or none."""

    def worth(move: Capture, rules: Rules | None) -> int:
        return prize_points(move.targets, rules) if rules else 0

    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        captures, rules = captures_at(state), state.rules
        require(captures)
        best = max(captures, key=lambda move: worth(move, rules))
        naive = max(captures, key=lambda move: worth(move, believed))
        require(worth(naive, rules) < worth(best, rules))
        cards = [card for card in best.targets if prize_points([card], rules)]
        as_good = (move for move in captures if worth(move, rules) == worth(best, rules))
        require(all({*cards} <= {*move.targets} for move in as_good))
        prompt = _(
            "Take as many points as you can from the table, in cards that score by themselves."
        )
        return _one_move(state, f"capture {write_cards(cards)}", prompt, Solution([best], naive))

    return ask


def goal(text: str, prompt: str, misread: Misreading[State]) -> QuestionMaker[State]:
    return lambda state, _rng: _at_once(state, text, _(prompt), misread)


def _at_once(state: State, goal: str, prompt: str, misread: Misreading[State]) -> PuzzleDraft:
    return _one_move(state, goal, prompt, for_goal(state, goal, misread))


def _one_move(state: State, goal: str, prompt: str, solution: Solution[Move]) -> PuzzleDraft:
    move = solution.line[0]
    assert not isinstance(move, Trail)
    return PuzzleDraft(
        state=state,
        prompt=prompt,
        hint=say(N_("See what your {card} can do."), card=move.card),
        why=for_example([move]),
        goal=goal,
        naive=solution.naive,
        look=(move.card, *move.targets),
        line=solution.line,
        hidden=True,
    )


def ending(misread: Misreading[State]) -> QuestionMaker[State]:
    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        return best_score(state, *for_score(state, misread))

    return ask


def best_score(state: State, solution: Solution[Move], best: Points) -> PuzzleDraft:
    most = N_("These are the last cards. Score all that you can: at least {points} in all.")
    least = N_("These are the last cards. Score as little as you can: at most {points} in all.")
    prompt, bound = (least, "at most") if state.rules.lowest_wins else (most, "at least")
    return _planned(state, f"score {bound} {best}", say(prompt, points=points(best)), solution)


def plan(goal: str, prompt: str, misread: Misreading[State]) -> QuestionMaker[State]:
    """Set a goal that takes more than one move."""
    return lambda state, _rng: _planned(state, goal, _(prompt), for_goal(state, goal, misread))


def _planned(state: State, goal: str, prompt: str, solution: Solution[Move]) -> PuzzleDraft:
    text = N_("“{move}” is a good start, and “{naive}” is not.")
    why = say(text, move=in_words(solution.line[0]), naive=in_words(solution.naive))
    return played_out(state, solution, goal, prompt, why)
