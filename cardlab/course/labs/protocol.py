"""This is what a lab needs to know of a game: how its tasks are checked."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

# It is given the learner's answer, and returns what that shows, or raises `NotYet`.
Check: TypeAlias = Callable[[Any], str]
Checks: TypeAlias = Mapping[str, Check]  # by the id of the task
