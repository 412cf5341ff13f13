"""Something true of a move, in the course's words."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardlab.language import say


@dataclass(frozen=True)
class Reason:
    """It carries data, and becomes words in the language of the moment."""

    kind: str
    lesson: str  # the id of the lesson that teaches the idea
    template: str
    facts: Mapping[str, object]

    @property
    def text(self) -> str:
        return say(self.template, **self.facts)
