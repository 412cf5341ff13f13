"""These are the statements about captures and sweeps that the engine can confirm or refute."""

from collections.abc import Sequence

from cardlab.casino.course.goals import cards_won
from cardlab.casino.engine.events import Swept
from cardlab.casino.engine.state import State
from cardlab.course.claims import GameLine, Verdict, among
from cardlab.game import first_of


def judge_claim(line: GameLine[State], seat: int | None, said: list[str]) -> Verdict | None:
    match seat, said:
        case int(), ["captures", *cards] if cards:
            return among(cards, tuple(cards_won(line.events, lambda other: other == seat)))
        case int(), ["sweeps"]:
            own = [each for each in line.states if each.previous and each.previous.turn == seat]
            steps = own[: 2 if own and own[0] is line.now else 1]  # the last move, and the next
            events = [event for each in steps for event in each.events]
            return first_of(Swept, events) is not None, line.told(events)
    return None


def refutes(states: Sequence[State], seat: int, said: list[str]) -> bool:
    if said != ["sweep"] or not states[-1].is_over:
        return False
    events = (event for state in states for event in state.events)
    return seat not in [event.seat for event in events if isinstance(event, Swept)]
