"""The referee of Casino says what a card can take, and whether a move is allowed."""

from cardlab.casino.engine.rules import Rules
from cardlab.casino.real.referee.case import Turns


def empty_case(rules: Rules) -> Turns:
    return Turns(rules)
