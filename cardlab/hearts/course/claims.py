"""These are the statements about tricks that the engine can confirm or refute."""

from collections.abc import Callable, Sequence

from cardlab.cards import Card
from cardlab.course.claims import GameLine, Verdict, equal
from cardlab.course.goals.goal import Events
from cardlab.game import first_of
from cardlab.hearts.engine.events import Cancelled, TrickDied, TrickWon, verdict_in
from cardlab.hearts.engine.scoring import cost
from cardlab.hearts.engine.state import State
from cardlab.language import _
from cardlab.records.numbers import read_number


def judge_claim(line: GameLine[State], seat: int | None, said: list[str]) -> Verdict | None:
    trick = _this_layer(line)
    match seat, said:
        case None, ["nobody", "wins", "trick"]:
            return first_of(TrickDied, trick) is not None, line.told(trick)
        case None, [card, "cancels"]:
            return Cancelled(Card.parse(card)) in trick, line.told(trick)
        case int(seat), ["has", count, "point" | "points"] if count != "taken":
            if not all(line.now.taken[seat]):
                raise ValueError(_("The record does not show enough cards to know this."))
            return equal(count, cost(line.now.taken[seat], line.now.rules))
        case int(seat), ["wins", "trick"]:
            won = first_of(TrickWon, trick)
            return bool(won and won.seat == seat), line.told(trick)
        case int(seat), ["takes", count, "point" | "points"]:
            won = first_of(TrickWon, line.events)
            is_true = won and (won.seat, won.points) == (seat, read_number(count))
            return bool(is_true), line.told([won] if won else [])
    return None


def _this_layer(line: GameLine[State]) -> Events:
    """Return the events of the layer that the last move was played to, or else of the next one."""
    first = line.now
    while first.previous and first.previous.layer:
        first = first.previous
    end = next((state for state in line.states if verdict_in(state.events)), line.states[-1])
    return end.events_since(first.previous)


def refutes(states: Sequence[State], seat: int, said: list[str]) -> bool:
    if said not in (["win", "trick"], ["take", "trick"]):
        return False
    # A trick that ended just before the question says nothing about the one that is open.
    has_ended = len(states) > 1 and first_of(TrickWon, states[-1].events) is not None
    events = (event for state in states for event in state.events)
    return has_ended and seat not in [won.seat for won in events if isinstance(won, TrickWon)]


def cards_won(events: Events, by: Callable[[int], bool]) -> list[Card]:
    tricks = (event for event in events if isinstance(event, TrickWon) and by(event.seat))
    return [card for trick in tricks for card in trick.cards]
