"""Lessons on Tiny have its rulebook, and the goals and questions that suit every game."""

from collections.abc import Callable, Iterator
from pathlib import Path

from cardlab.cards import Card
from cardlab.course.goals.goal import Events
from cardlab.course.protocol import Teaching
from cardlab.game import Event
from tests.tiny.engine import Rules, State, TrickWon

LESSON = Path(__file__).with_name("lesson.md")


class TinyTeaching(Teaching[Rules, State]):
    rulebook_file = Path(__file__).with_name("rulebook.md")

    def rule_behind(self, event: Event) -> str | None:
        return "winning-tricks" if isinstance(event, TrickWon) else None

    def cards_won(self, events: Events, by: Callable[[int], bool]) -> Iterator[Card]:
        for event in events:
            if isinstance(event, TrickWon) and by(event.seat):
                yield from event.cards
