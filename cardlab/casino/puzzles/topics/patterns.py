"""These patterns of three grades suit several rules."""

from dataclasses import replace

from cardlab.casino.engine.state import State
from cardlab.casino.puzzles import goals, where
from cardlab.casino.puzzles import questions as ask
from cardlab.casino.puzzles.rounds import RoundMaker
from cardlab.coach.puzzles.recipe import Condition, Misreading, Recipe, Topic


def capture_topic(
    moral: str, rounds: RoundMaker, misread: Misreading[State], *conditions: Condition[State]
) -> Topic[State]:
    """Ask which cards capture, then what one can take, then for the largest capture."""
    early, crowded = rounds.early, replace(rounds, trailing=0.45).early
    return Topic(
        moral,
        easy=Recipe(early, ask.in_hand("can capture", misread), *where.SMALL, *conditions),
        medium=Recipe(early, ask.targets(misread), *where.MIDDLING, *conditions),
        hard=Recipe(crowded, goals.largest_capture(misread, 3), *where.LARGE, *conditions),
    )


def ending_topic(
    moral: str,
    easy: Recipe[State],
    rounds: RoundMaker,
    misread: Misreading[State],
    *conditions: Condition[State],
) -> Topic[State]:
    """The learner has two cards, against one other player and then against two."""
    short, long = (replace(rounds, players=(n,)).last_cards(n + 1) for n in (2, 3))
    return Topic(
        moral,
        easy=easy,
        medium=Recipe(short, goals.ending(misread), where.table(1, 4), *conditions),
        hard=Recipe(long, goals.ending(misread), where.table(2, 5), *conditions),
    )
