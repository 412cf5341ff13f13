"""What a learner did first is a fact, which later tries, hints and resets never rewrite."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Annotated, Literal, TypeAlias

Outcome: TypeAlias = Literal["", "right", "wrong", "shown"]  # "shown": they asked for the answer


@dataclass(frozen=True)
class First:
    """This holds a learner's first answer, and the help that came before it."""

    optional_keys = ("outcome", "answer", "rules", "help", "time", "is_inferred")

    outcome: Outcome = ""  # none while there has only been help
    answer: str = ""  # the wrong one; see wrong_answers.py
    rules: tuple[str, ...] = ()  # those that the outcome speaks for or against
    # The furthest step before it: the hints count from 1, and then the cards.
    help: Annotated[int, lambda step: step >= 0] = 0
    time: str = field(default="", compare=False)  # it orders the answers from two devices
    # From counts that kept no order. `help` is then all the steps of all visits, and a mistake
    # may have come after a right answer.
    is_inferred: bool = False

    def after(self, step: int, outcome: Outcome, answer: str, rules: Iterable[str]) -> "First":
        """Return the fact once the learner has taken a step of help, or come to an outcome."""
        if self.outcome:
            return self
        if not outcome:
            return replace(self, help=max(self.help, step))
        now = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        return replace(self, outcome=outcome, answer=answer, rules=tuple(rules), time=now)

    def to_stored(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if value}


def inferred(attempts: int, hints: int, mistakes: Iterable[str], wrong: Iterable[str]) -> First:
    """Return as much as the counts of an earlier format show."""
    rules, answers = tuple(mistakes), [*wrong]
    outcome: Outcome = "wrong" if rules or answers else "right" if attempts else ""
    return First(outcome, answers[0] if answers else "", rules, hints, is_inferred=True)
