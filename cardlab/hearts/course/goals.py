"""These are the goals that an exercise of Hearts can set."""

from collections.abc import Callable

from cardlab.cards import Card, face_up, missing, read_cards
from cardlab.course.goals.goal import Events, Goal, by_the_end, of_the_score
from cardlab.game import Rules, first_of
from cardlab.hearts.engine.events import (
    Cancelled,
    Discarded,
    MoonShot,
    PassChosen,
    Played,
    TrickDied,
    TrickWon,
    verdict_in,
)
from cardlab.records.numbers import read_number

goal_forms = (
    "win the trick; avoid the trick; win 2 tricks; take at most 13 points (in this trick); "
    "cancel A♦; make a dead trick; break hearts; play Q♠; pass K♠ A♠ (and keep 3♠); "
    "discard A♣; shoot the moon; stop the moon"
)


def read_goal(words: list[str], rules: Rules) -> Goal | None:
    match words:
        case ["win" | "avoid" as verb, "the", "trick"]:
            return _in_this_trick(lambda won, seat: (won.seat == seat) == (verb == "win"))
        case ["win", count, "trick" | "tricks"]:
            tricks = read_number(count)
            return by_the_end(lambda events, seat: _tricks_won(events, seat) >= tricks)
        case ["take", "at", "most", most, "point" | "points"]:
            limit = read_number(most)
            return of_the_score(lambda points, seat: points[seat] <= limit)
        case ["take", "at", "most", most, "point" | "points", "in", "this", "trick"]:
            limit = read_number(most)
            return _in_this_trick(lambda won, seat: won.seat != seat or won.points <= limit)
        case ["cancel", text]:
            cancelled = Cancelled(Card.parse(text))
            return _in_this_layer(lambda events, _seat: cancelled in events)
        case ["make", "a", "dead", "trick"]:
            return _in_this_layer(lambda events, _seat: first_of(TrickDied, events) is not None)
        case ["break", "hearts"]:
            return _of_the_card(lambda played: played.breaks_hearts)
        case ["play", *names] if names:
            cards = read_cards(name for name in names if name != "or")
            return _of_the_card(lambda played: played.card in cards)
        case ["pass" | "discard" as verb, *names] if names:
            return _gives_up(PassChosen if verb == "pass" else Discarded, names)
        case ["shoot", "the", "moon"]:
            return by_the_end(lambda events, seat: MoonShot(seat) in events)
        case ["stop", "the", "moon"]:
            return by_the_end(lambda events, _seat: first_of(MoonShot, events), wanted=False)
    return None


def _tricks_won(events: Events, seat: int) -> int:
    return sum(isinstance(event, TrickWon) and event.seat == seat for event in events)


def _in_this_trick(test: Callable[[TrickWon, int], bool]) -> Goal:
    def judge(events: Events, seat: int) -> bool | None:
        won = first_of(TrickWon, events)
        return test(won, seat) if won else None

    return Goal(judge, plays_out=True)


def _in_this_layer(test: Callable[[Events, int], bool]) -> Goal:
    def judge(events: Events, seat: int) -> bool | None:
        return test(events, seat) if verdict_in(events) else None

    return Goal(judge, plays_out=True)


def _of_the_card(test: Callable[[Played], bool]) -> Goal:
    """Judge the card once the trick is complete, so that the learner sees what the card did."""
    return _in_this_layer(
        lambda events, seat: any(
            test(event) for event in events if isinstance(event, Played) and event.seat == seat
        )
    )


def _gives_up(kind: type[PassChosen | Discarded], names: list[str]) -> Goal:
    """Return the goal of giving up some cards, and none of those named after “and keep”."""
    given, _and, kept = " ".join(names).partition(" and keep ")
    cards, barred = read_cards(given.split()), frozenset(read_cards(kept.split()))

    def judge(events: Events, seat: int) -> bool | None:
        own = [event for event in events if isinstance(event, kind) and event.seat == seat]
        if not own:
            return None
        return not missing(cards, face_up(own[0].cards)) and barred.isdisjoint(own[0].cards)

    return Goal(judge)
