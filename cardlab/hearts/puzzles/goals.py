"""These questions of Hearts are played: each sets a goal."""

from typing import Any

from cardlab.coach.puzzles.playing import Solution, for_goal, for_score, played_out
from cardlab.coach.puzzles.recipe import Misreading, PuzzleDraft, QuestionMaker
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.hearts.engine.scoring import cost
from cardlab.hearts.engine.state import State
from cardlab.language import N_, _, points, say


def this_trick(misread: Misreading[State], *goals: str) -> QuestionMaker[State]:
    prompts = {
        "win the trick": N_("Win this trick."),
        "avoid the trick": N_("Make sure that you do not take this trick."),
    }

    def ask(state: State, rng: SeededRandom) -> PuzzleDraft:
        goal = rng.one_of(goals)
        solution = for_goal(state, goal, misread)
        return to_the_end(state, solution, goal, _(prompts[goal]))

    return ask


def last_tricks(misread: Misreading[State]) -> QuestionMaker[State]:
    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        solution, best = for_score(state, misread)
        prompt = N_("You have {now} so far. End the round with at most {most}.")
        now, most = cost(state.taken[state.mover], state.rules), max(best, 0)
        told = say(prompt, now=points(now), most=points(most))
        return to_the_end(state, solution, f"take at most {most} points", told)

    return ask


def to_the_end(state: State, solution: Solution[Any], goal: str, prompt: str) -> PuzzleDraft:
    """Return a draft that is played until its goal is decided."""
    text = N_("The {card} does it, and the {naive} would not.")
    why = say(text, card=solution.line[0], naive=solution.naive)
    return played_out(state, solution, goal, prompt, why)
