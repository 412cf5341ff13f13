"""The goals of exercises: a closed list, each judged on the events since the exercise began."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial

from cardlab.cards import Card, Cards, quoted, read_cards
from cardlab.casino.events import Built, Captured, Swept, Trailed
from cardlab.game import Event, RoundEnded, first_of
from cardlab.hearts.events import Cancelled, TrickDied, TrickWon
from cardlab.language import N_, say
from cardlab.records.text import read_number

Events = Sequence[Event]
Goal = Callable[[Events, int], bool | None]  # of the events and the learner's seat

_FORMS = {
    "hearts": "win the trick; avoid the trick; win 2 tricks; take at most 13 points "
    "(in this trick); cancel A♦",
    "casino": "capture 5♦ 3♠; capture 4 cards; capture a build; build 8; build a multiple 8; "
    "sweep; each with an optional “in 2 turns”",
}


def read_goal(text: str, game: str) -> Goal:
    words = text.lower().rstrip(".").replace(",", " ").split()
    if goal := (_hearts_goal if game == "hearts" else _casino_goal)(words):
        return goal
    problem = N_("{text} is not a goal. This game has: {forms}.")
    raise ValueError(say(problem, text=quoted(text), forms=_FORMS[game]))


def _hearts_goal(words: list[str]) -> Goal | None:
    match words:
        case ["win" | "avoid" as verb, "the", "trick"]:
            return partial(_in_this_trick, lambda won, seat: (won.seat == seat) == (verb == "win"))
        case ["win", count, "trick" | "tricks"]:
            tricks = read_number(count)
            return partial(_by_the_end, lambda events, seat: len(_won(events, seat)) >= tricks)
        case ["take", "at", "most", most, "point" | "points", *when]:
            limit = read_number(most)
            if when == ["in", "this", "trick"]:
                return partial(
                    _in_this_trick, lambda won, seat: won.seat != seat or won.points <= limit
                )
            return None if when else partial(_points_at_most, limit)
        case ["cancel", card]:
            return partial(_cancels, Card.parse(card))
    return None


def _won(events: Events, seat: int) -> list[TrickWon]:
    return [event for event in events if isinstance(event, TrickWon) and event.seat == seat]


def _in_this_trick(test: Callable[[TrickWon, int], bool], events: Events, seat: int) -> bool | None:
    won = first_of(TrickWon, events)
    return test(won, seat) if won else None


def _by_the_end(test: Callable[[Events, int], bool], events: Events, seat: int) -> bool | None:
    return test(events, seat) or (False if first_of(RoundEnded, events) else None)


def _points_at_most(limit: Fraction, events: Events, seat: int) -> bool | None:
    ended = first_of(RoundEnded, events)
    return ended.points[seat] <= limit if ended else None


def _cancels(card: Card, events: Events, _seat: int) -> bool | None:
    is_over = first_of(TrickWon, events) or first_of(TrickDied, events)
    return Cancelled(card) in events if is_over else None


def _casino_goal(words: list[str]) -> Goal | None:
    match words:
        case [*what, "in", count, "turn" | "turns"]:
            turns = read_number(count)
        case what:
            turns = Fraction(1)
    test = _casino_test(what)
    return partial(_within, turns, test) if test else None


def _casino_test(words: list[str]) -> Callable[[Events], bool] | None:
    """What the learner's own events must show."""
    match words:
        case ["sweep"]:
            return lambda own: bool(first_of(Swept, own))
        case ["capture", "a", "build"]:
            return lambda own: any(each.prize.builds for each in own if isinstance(each, Captured))
        case ["capture", count, "card" | "cards"]:
            least = read_number(count)
            return lambda own: len(_captured(own)) >= least
        case ["capture", *names] if names:
            cards = set(read_cards(names))
            return lambda own: cards <= set(_captured(own))
        case ["build", *kind, text] if kind in ([], ["a", "multiple"]):
            value = read_number(text)
            return lambda own: any(
                each.build.value == value and (each.build.is_multiple or not kind)
                for each in own
                if isinstance(each, Built)
            )
    return None


def _captured(events: Iterable[Event]) -> Cards:
    return sum((event.prize.cards for event in events if isinstance(event, Captured)), ())


def _within(
    turns: Fraction, test: Callable[[Events], bool], events: Events, seat: int
) -> bool | None:
    own = [event for event in events if getattr(event, "seat", None) == seat]
    used = sum(isinstance(event, Trailed | Captured | Built) for event in own)
    is_over = used >= turns or first_of(RoundEnded, events) is not None
    return test(own) or (False if is_over else None)
