"""The puzzles of Hearts that are played: each sets a goal."""

from cardlab.coach.puzzles import playing
from cardlab.coach.puzzles.dice import Dice
from cardlab.coach.puzzles.recipe import Draft, Misreading, Position, Question
from cardlab.hearts.engine.scoring import cost
from cardlab.language import N_, _, points, say


def this_trick(misread: Misreading, *goals: str) -> Question:
    prompts = {
        "win the trick": N_("Win this trick."),
        "avoid the trick": N_("Make sure that you do not take this trick."),
    }

    def ask(state: Position, dice: Dice) -> Draft:
        goal = dice.one_of(goals)
        trap = playing.for_goal(state, goal, misread)
        return _played(state, trap, goal, _(prompts[goal]))

    return ask


def last_tricks(misread: Misreading) -> Question:
    def ask(state: Position, _dice: Dice) -> Draft:
        trap, best = playing.for_score(state, misread)
        prompt = N_("You have {now} so far. End the round with at most {most}.")
        now, most = cost(state.taken[state.turn], state.rules), max(best, 0)
        return _played(
            state,
            trap,
            f"take at most {most} points",
            say(prompt, now=points(now), most=points(most)),
        )

    return ask


def _played(state: Position, trap: playing.Trap, goal: str, prompt: str) -> Draft:
    return Draft(
        state=state,
        seat=state.turn,
        prompt=prompt,
        hint=say(N_("Try the {cards} in your head, to the end."), cards=trap.cards(state.game)),
        why=say(
            N_("The {card} does it, and the {naive} would not."),
            card=trap.line[0],
            naive=trap.naive,
        ),
        goal=goal,
        naive=trap.naive,
        look=trap.cards(state.game),
        line=trap.line,
    )
