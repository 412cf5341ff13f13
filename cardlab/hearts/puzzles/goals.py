"""These questions of Hearts are played: each sets a goal."""

from cardlab.coach.puzzles.playing import Solution, for_goal, for_score, played_out
from cardlab.coach.puzzles.recipe import Misreading, PuzzleDraft, QuestionMaker
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.hearts.engine.moves import Move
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
        return _played(state, solution, goal, _(prompts[goal]))

    return ask


def last_tricks(misread: Misreading[State]) -> QuestionMaker[State]:
    def ask(state: State, _rng: SeededRandom) -> PuzzleDraft:
        solution, best = for_score(state, misread)
        prompt = N_("You have {now} so far. End the round with at most {most}.")
        now, most = cost(state.taken[state.mover], state.rules), max(best, 0)
        told = say(prompt, now=points(now), most=points(most))
        return _played(state, solution, f"take at most {most} points", told)

    return ask


def _played(state: State, solution: Solution[Move], goal: str, prompt: str) -> PuzzleDraft:
    text = N_("The {card} does it, and the {naive} would not.")
    why = say(text, card=solution.line[0], naive=solution.naive)
    return played_out(state, solution, goal, prompt, why)
