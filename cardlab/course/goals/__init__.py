"""The goals of exercises: a closed list, each judged on the events since the exercise began."""

from collections.abc import Sequence
from types import ModuleType

from cardlab.cards import quoted
from cardlab.casino.course import goals as casino
from cardlab.course.goals.goal import Goal, of_the_game
from cardlab.game import Points, Rules
from cardlab.hearts.course import goals as hearts
from cardlab.language import N_, _, say

_GAMES: dict[str, ModuleType] = {"hearts": hearts, "casino": casino}


def example_goal(game: str) -> str:
    return str(_GAMES[game].FORMS.partition(";")[0])


def read_goal(text: str, rules: Rules, totals: Sequence[Points]) -> Goal:
    words, game = text.lower().rstrip(".").replace(",", " ").split(), _GAMES[rules.game]
    goal: Goal | None = of_the_game(words, rules, totals)
    if goal and not totals:
        raise ValueError(_("This needs a line like “totals: 98, 45”, with the game's totals."))
    if goal := goal or game.read(words, rules):
        return goal
    problem = N_("{text} is not a goal. This game has: {forms}.")
    forms = f"{game.FORMS}; win the game; do not lose the game"
    raise ValueError(say(problem, text=quoted(text), forms=forms))
