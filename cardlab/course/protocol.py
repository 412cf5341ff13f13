"""A game tells the course about itself through `Teaching`."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

from cardlab.cards import Card
from cardlab.course.claims import GameLine, Verdict
from cardlab.course.facts.fact import Fact
from cardlab.course.goals.goal import Events, Goal, of_the_round
from cardlab.game import Event, Move, Rules, State

R_contra = TypeVar("R_contra", bound=Rules, contravariant=True)
S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Cue:
    """A guided round points out a cue: a rule or a tip that bears on the move that is due."""

    rule: str
    cards: frozenset[Card] = frozenset()  # those in hand that it is about
    advice: Move | None = None  # a move that follows a tip


class Teaching(Protocol[R_contra, S]):
    """This is what lessons can ask and say about one game.

    A module that has all these names will do. A class that inherits from this one needs only its
    `rulebook_file`, and then has the goals, questions and claims that suit every game.
    """

    rulebook_file: Path  # Markdown, with a heading like ## Following suit (`follow-suit`) for each
    tips_file: Path | None = None  # in the same form
    first_rules: tuple[str, ...] = ()  # the ids of those that a newcomer practises first
    own_facts: Mapping[str, Fact[S]] = {}  # the questions that an exercise can ask, by their key
    goal_forms: str = "score at least 2; score at most 1; win the round"  # an example of each
    cued_tips: tuple[str, ...] = ()  # the ids of the tips that `find_cues` can find

    def read_goal(self, words: list[str], rules: R_contra) -> Goal | None:
        """Return the goal that these lower-case words state, if the game has it."""
        return of_the_round(words, rules)

    def defence(self, state: S, written: Move, has_slipped: Callable[[], object]) -> Move:
        """Return the move that an opponent prefers, where the author has `written` one for it."""
        return written

    def rule_behind(self, event: Event) -> str | None:
        """Return the id of the rule that an event shows at work, for a guided round."""
        return None

    def find_cues(self, state: S, noted: Container[str]) -> Iterable[Cue]:
        """Yield the cues for the player to move, most pressing first. Only `noted` ones show."""
        return ()

    def judge_claim(self, line: GameLine[S], seat: int | None, said: list[str]) -> Verdict | None:
        """Judge a `fact:` line about a seat, or about the play. Return None if it is unknown."""
        return None

    def refutes(self, states: Sequence[S], seat: int, said: list[str]) -> bool:
        """Tell whether this play disproves what an explanation says of a seat, like “win trick”."""
        return False

    def cards_won(self, events: Events, by: Callable[[int], bool]) -> Iterable[Card]:
        """Return the cards that these events give to the seats that pass the test `by`."""
        return ()
