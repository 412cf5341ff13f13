"""This module makes a puzzle from its rule, its grade and a seed."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches

from cardlab.bots.solver import TooMuchSearch
from cardlab.cards import quoted
from cardlab.coach.puzzles.protocol import puzzles_of
from cardlab.coach.puzzles.proving import Puzzle, proved
from cardlab.coach.puzzles.recipe import NoPuzzleHere
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.coach.puzzles.topics import Topics, is_tip
from cardlab.course.exercises.exercise import Exercise
from cardlab.game import GAMES
from cardlab.game.thinking import Thinking, finished
from cardlab.language import N_, _, say, speaking
from cardlab.storage.typed import folded

GRADES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
TOPICS = Topics()
LONGEST_SEED = 60
_MOST_ROUNDS = 5_000  # a hundred times what any recipe needs on average


def puzzle(
    rule: str, grade: str = "easy", seed: int | str = 0, *, language: str | None = None
) -> Exercise:
    """Return a proved exercise on a rule or a tip. A seed gives the same one on every machine.

    >>> exercise = puzzle("hearts/cancellation", "medium", seed=7)
    >>> exercise.check(exercise.solution)
    True
    """
    with speaking(language):
        return make(checked_rule(rule), checked_grade(grade), checked_seed(seed)).exercise


def topics_of(game: str | None) -> list[str]:
    """Return the rules and tips that have puzzles, in the course's order. None means every game."""
    return [topic for topic in TOPICS if game in (None, topic.partition("/")[0])]


def rules_of(game: str | None) -> list[str]:
    """Leave the tips out, so that a new tip changes no puzzle of a seed for "all the rules"."""
    return [topic for topic in topics_of(game) if not is_tip(topic)]


def tips_of(game: str | None) -> list[str]:
    return [*filter(is_tip, topics_of(game))]


def checked_rule(rule: object) -> str:
    if (wanted := str(rule).strip().lower()) not in TOPICS:
        if (game := wanted.partition("/")[0]) in GAMES:
            puzzles_of(game)  # which refuses a game that has none at all
        nearest = get_close_matches(wanted[:60], TOPICS, n=1, cutoff=0)[0]
        problem = N_("There are no puzzles for {name}. The nearest rule with some is {nearest}.")
        raise ValueError(say(problem, name=quoted(str(rule)), nearest=quoted(nearest)))
    return wanted


def checked_grade(grade: object) -> str:
    """Return a grade's id, given that or its name in the language in use."""
    for known, title in GRADES.items():
        if folded(str(grade)) in (known, folded(_(title))):
            return known
    problem = N_("There is no grade {name}. Use {known}.")
    raise ValueError(say(problem, name=quoted(str(grade)), known=", ".join(GRADES)))


def checked_seed(seed: object) -> str:
    """Return the seed without letter case and spaces, as people copy it from a blackboard."""
    if type(seed) not in (int, str) or len(str(seed)) > LONGEST_SEED or not _plain(str(seed)):
        problem = N_("A seed is a number or a word, of 1 to {most} letters.")
        raise ValueError(say(problem, most=LONGEST_SEED))
    return _plain(str(seed))


def _plain(text: str) -> str:
    return "".join(folded(text).split())


def make(rule: str, grade: str, seed: str) -> Puzzle:
    return finished(find_puzzle(rule, grade, seed))


def find_puzzle(rule: str, grade: str, seed: str) -> Thinking[Puzzle]:
    """Play rounds until one of their positions makes a puzzle.

    The search counts rounds and never seconds, so a slow machine finds the same puzzle.
    A position that is too large to prove is passed over, like one that makes no puzzle.
    """
    topic, rng = TOPICS[rule], SeededRandom(f"{rule} {grade} {seed}")
    recipe = rng.one_of(topic.recipes(grade))
    moral = _(recipe.moral or topic.moral)
    for _round in range(_MOST_ROUNDS):
        for state in rng.shuffled((yield from recipe.positions(rng))):
            with suppress(NoPuzzleHere, TooMuchSearch):
                draft = recipe.question(state, rng)
                yield
                return (yield from proved(draft, rule, grade, moral))
            yield
    raise RuntimeError(f"No {grade} puzzle for {rule} was found from the seed {seed!r}.")


def in_series(
    rules: Sequence[str], grade: str | None, seed: str, number: int, whose: str = ""
) -> Puzzle:
    return finished(find_in_series(rules, grade, seed, number, whose))


def find_in_series(
    rules: Sequence[str], grade: str | None, seed: str, number: int, whose: str = ""
) -> Thinking[Puzzle]:
    """Return puzzle `number`, from 1 on. Each rule comes once before any comes again.

    With no grade, the three take turns. `whose` changes the positions, and not the rules.
    """
    lap, place = divmod(number - 1, len(rules))
    rule = SeededRandom(f"{seed} {lap}").shuffled(sorted(rules))[place]
    return find_puzzle(
        rule, grade or [*GRADES][(number - 1) % len(GRADES)], f"{seed} {number} {whose}"
    )
