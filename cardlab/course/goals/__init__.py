"""The goals of exercises are a closed list. Each is judged on the events since the start."""

from collections.abc import Sequence

from cardlab.cards import quoted
from cardlab.course.goals.goal import Goal, of_the_game
from cardlab.game import GAMES, Points, Rules, game_of
from cardlab.language import N_, _, say


def goal_examples(game: str) -> str:
    """Return an example of each goal that a game has, with semicolons between them."""
    return f"{GAMES[game].teaching().goal_forms}; win the game; do not lose the game"


def read_goal(text: str, rules: Rules, totals: Sequence[Points]) -> Goal:
    words = text.lower().rstrip(".").replace(",", " ").split()
    goal = of_the_game(words, rules, totals)
    if goal and not totals:
        raise ValueError(_("This needs a line like “totals: 98, 45”, with the game's totals."))
    if goal := goal or game_of(rules).teaching().read_goal(words, rules):
        return goal
    problem = N_("{text} is not a goal. This game has: {forms}.")
    raise ValueError(say(problem, text=quoted(text), forms=goal_examples(rules.game)))
