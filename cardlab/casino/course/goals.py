"""These are the goals that an exercise of Casino can set, and how its opponents resist."""

from collections.abc import Callable
from fractions import Fraction

from cardlab.cards import Card, Cards, read_cards
from cardlab.casino.engine.events import Built, Captured, LeftoversTaken, Swept, Trailed
from cardlab.casino.engine.moves import Capture, Trail
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State
from cardlab.course.goals.goal import Events, Goal, by_the_end, of_the_round
from cardlab.game import Move, RoundEnded, first_of
from cardlab.records.numbers import read_number

goal_forms = (
    "capture 5♦ 3♠; capture 4 cards; capture a build; build 8; build a multiple 8; raise a build; "
    "add to a build; trail 4♣; sweep; sweep in 2 turns; score at least 5; "
    "score at most 1; win the round; win 10♦; make the last capture; allow no sweep"
)


def read_goal(words: list[str], rules: Rules) -> Goal | None:
    match words:
        case [*what, "in", count, "turn" | "turns"]:
            return _within(read_number(count), _own_test(what))
    lasting = of_the_round(words, rules) or _of_the_captures(words, rules)
    return lasting or _within(Fraction(1), _own_test(words))


def defence(state: State, written: Move, has_slipped: Callable[[], object]) -> Move:
    """Capture in place of a trail that had nothing to take, and now could look like a gift."""
    if not (isinstance(written, Trail) and has_slipped()):
        return written
    captures = (move for move in state.legal_moves() if isinstance(move, Capture))
    return next((move for move in captures if move.card == written.card), written)


def _of_the_captures(words: list[str], rules: Rules) -> Goal | None:
    def is_ours(other: int, seat: int) -> bool:
        return other == seat or (rules.partners and (other - seat) % 2 == 0)

    def captures_last(events: Events, seat: int) -> bool:
        last = first_of(Captured, reversed(events))
        return bool(first_of(RoundEnded, events) and last and is_ours(last.seat, seat))

    match words:
        case ["win", *names] if names and names[0] != "the":
            cards = set(read_cards(names))
            return by_the_end(
                lambda events, seat: (
                    cards <= set(cards_won(events, lambda other: is_ours(other, seat)))
                )
            )
        case ["make", "the", "last", "capture"]:
            return by_the_end(captures_last)
        case ["allow", "no", "sweep"]:
            return by_the_end(
                lambda events, seat: any(
                    isinstance(event, Swept) and not is_ours(event.seat, seat) for event in events
                ),
                wanted=False,
            )
    return None


def cards_won(events: Events, by: Callable[[int], bool]) -> list[Card]:
    cards: list[Card] = []
    for event in events:
        if isinstance(event, Captured) and by(event.seat):
            cards += (event.card, *event.prize.cards)
        if isinstance(event, LeftoversTaken) and by(event.seat):
            cards += event.cards
    return cards


def _own_test(words: list[str]) -> Callable[[Events], bool] | None:
    """Return the test that the learner's own events must pass."""
    match words:
        case ["sweep"]:
            return lambda own: bool(first_of(Swept, own))
        case ["trail", *names]:
            any_of = read_cards(name for name in names if name != "or")
            return lambda own: any(
                isinstance(each, Trailed) and (each.card in any_of or not any_of) for each in own
            )
        case ["capture", "a", "build"]:
            return lambda own: any(each.prize.builds for each in own if isinstance(each, Captured))
        case ["capture", count, "card" | "cards"]:
            least = read_number(count)
            return lambda own: len(_captured(own)) >= least
        case ["capture", *names] if names:
            cards = set(read_cards(names))
            return lambda own: cards <= set(_captured(own))
        case ["raise", "a", "build"]:
            return _builds(lambda built: built.is_raise)
        case ["add", "to", "a", "build"]:
            return _builds(lambda built: bool(built.parts.builds) and not built.is_raise)
        case ["build", *kind, text] if kind in ([], ["a", "multiple"]):
            value = read_number(text)
            return _builds(
                lambda built: built.build.value == value and (built.build.is_multiple or not kind)
            )
    return None


def _builds(test: Callable[[Built], bool]) -> Callable[[Events], bool]:
    return lambda own: any(test(each) for each in own if isinstance(each, Built))


def _captured(events: Events) -> Cards:
    return sum((event.prize.cards for event in events if isinstance(event, Captured)), ())


def _within(turns: Fraction, test: Callable[[Events], bool] | None) -> Goal | None:
    if test is None:
        return None

    def judge(events: Events, seat: int) -> bool | None:
        own = [event for event in events if getattr(event, "seat", None) == seat]
        used = sum(isinstance(event, Trailed | Captured | Built) for event in own)
        is_over = used >= turns or first_of(RoundEnded, events) is not None
        return test(own) or (False if is_over else None)

    return Goal(judge)
