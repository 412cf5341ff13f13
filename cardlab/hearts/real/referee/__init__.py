"""The referee of Hearts says who takes a trick, what cancelled, and what it costs."""

from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.real.referee.case import Tricks


def empty_case(rules: Rules) -> Tricks:
    return Tricks(rules)
