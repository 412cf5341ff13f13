"""The `fact:` lines of an annotated game: a closed list of statements that the engine checks."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from cardlab.cards import Card, Cards, Suit, in_order, labels, missing, quoted, read_cards
from cardlab.casino.course.goals import cards_won
from cardlab.casino.engine.events import Swept
from cardlab.game import Event, Names, Points, State, first_of
from cardlab.hearts.engine.events import Cancelled, TrickDied, TrickWon
from cardlab.hearts.engine.rules import Rules as HeartsRules
from cardlab.hearts.engine.scoring import cost
from cardlab.language import N_, _, number, say
from cardlab.records.names import read_seat, shown_names
from cardlab.records.numbers import read_number, read_signed
from cardlab.records.opening import written
from cardlab.records.tree import Moment

Verdict = tuple[bool, str]  # whether it holds, and what the engine finds

LONGEST_SUBJECT = 11  # words in a name

_WORD = re.compile(r"[-−–]?\d+(?: \d+/\d+| [¼½¾]|,\d+(?![^\s,]))|[^\s,]+")  # 13 1/3 is one word
_FILLERS = "the", "and"
_VERBS = "holds", "has", "scores", "wins", "takes", "captures", "sweeps"
_SUITS = {name: suit for suit in Suit for name in (suit.name.lower(), suit.name.lower()[:-1])}


def check_claim(text: str, moment: Moment, names: Names) -> None:
    """Raise `ValueError` unless the statement is true at this moment, on its line of play."""
    players, text = len(moment.state.hands), text.rstrip(".")
    line = [each.state for each in (moment, *moment.onward())]
    claim = _Claim(line, shown_names(names, players))
    verdicts = [claim.of_play(_words(text.split()))]
    for seat, (verb, *rest) in subjects(text, names, players):
        verdicts.append(claim.of_player(seat, [_third_person(verb), *_words(rest)]))
    holds, found = next(filter(None, verdicts), (None, ""))
    if holds is None:
        problem = N_("{text} is not a fact that cardlab knows, like “Ana wins the trick”.")
        raise ValueError(say(problem, text=quoted(text)))
    if not holds:
        problem = N_("{text} is not true. The engine finds: {found}.")
        raise ValueError(say(problem, text=quoted(text), found=found))


def subjects(text: str, names: Names, players: int) -> Iterator[tuple[int, list[str]]]:
    """Each way to read a fact as one about a player: the seat, and the words from the verb on."""
    parts = text.split()
    for cut in range(1, min(len(parts), LONGEST_SUBJECT + 1)):
        if _third_person(parts[cut].rstrip(".")) in _VERBS:
            with suppress(ValueError):
                yield read_seat(" ".join(parts[:cut]), names, players), parts[cut:]


def _third_person(verb: str) -> str:
    """So that “You hold” is read too."""
    return verb.lower().replace("have", "has").removesuffix("s") + "s"


def _words(parts: list[str]) -> list[str]:
    return [word for word in _WORD.findall(" ".join(parts).lower()) if word not in _FILLERS]


class _Claim:
    def __init__(self, line: list[State], names: Names) -> None:
        self._line, self._state, self._names = line, line[0], names

    def of_play(self, said: list[str]) -> Verdict | None:
        match said:
            case ["nobody", "wins", "trick"]:
                return first_of(TrickDied, self._trick()) is not None, self._told(self._trick())
            case [card, "cancels"]:
                twins = Cancelled(Card.parse(card)) in self._trick()
                return twins, self._told(self._trick())
            case ["move", "is", "forced"]:
                before = self._state.previous
                moves = (
                    [written(move) for move in islice(before.legal_moves(), 4)] if before else []
                )
                return len(moves) == 1, ", ".join(moves) or _("no move has been made")
        return None

    def of_player(self, seat: int, said: list[str]) -> Verdict | None:
        state = self._state
        sides = state.rules.sides(len(state.hands))
        match said:
            case ["holds", *what]:
                return _among(what, state.hands[seat])
            case ["has", "taken", *what]:
                return _among(what, sum(state.taken[seat % sides :: sides], ()))
            case ["has", count, "point" | "points"] if isinstance(state.rules, HeartsRules):
                return _equal(count, cost(state.taken[seat], state.rules))
            case ["scores", count, *source]:
                return self._scores(seat % sides, count, source)
            case ["wins", "trick"]:
                won = first_of(TrickWon, self._trick())
                return bool(won and won.seat == seat), self._told(self._trick())
            case ["takes", count, "point" | "points"]:
                won = first_of(TrickWon, self._events())
                is_true = won and (won.seat, won.points) == (seat, read_number(count))
                return bool(is_true), self._told([won] if won else [])
            case ["captures", *cards] if cards:
                return _among(cards, tuple(cards_won(self._events(), lambda other: other == seat)))
            case ["sweeps"]:
                own = [each for each in self._line if each.previous and each.previous.turn == seat]
                steps = own[: 2 if own and own[0] is state else 1]
                events = [event for each in steps for event in each.events]
                return first_of(Swept, events) is not None, self._told(events)
        return None

    def _scores(self, side: int, count: str, source: list[str]) -> Verdict | None:
        end = self._line[-1]
        if end.points is None:
            return False, _("this line of play stops before the round is over")
        source = [word for word in source if word not in ("point", "points")]
        if not source:
            return _equal(count, end.points[side])
        lines = end.score_lines()
        for line in lines:
            if any(source == ["for", *name.split()] for name in line.title.lower().split(",")):
                return _equal(count, line.points[side])
        if source[0] != "for":
            return None
        titles = ", ".join(line.title.partition(",")[0] for line in lines)
        return False, say(N_("the score sheet has only the lines {titles}"), titles=titles)

    def _events(self) -> Iterator[Event]:
        return (event for state in self._line for event in state.events)

    def _trick(self) -> list[Event]:
        """The events of the layer that the last move was played to, or else of the next one."""
        first = self._state
        while first.previous and getattr(first.previous, "layer", None):
            first = first.previous
        ends = (
            each
            for each in self._line
            if first_of(TrickWon, each.events) or first_of(TrickDied, each.events)
        )
        end = next(ends, self._line[-1])
        return [event for each in end.since(first.previous) for event in each.events]

    def _told(self, events: list[Event]) -> str:
        told = (event.tell(self._names) for event in events if not event.is_routine)
        return " ".join(told).rstrip(".") or _("nothing of the kind on this line of play")


def _equal(count: str, found: Points) -> Verdict:
    return read_signed(count) == found, number(found)


def _among(what: list[str], cards: Cards) -> Verdict | None:
    found = labels(in_order(cards)) or _("no cards")
    match what:
        case [count, kind] if kind in (*_SUITS, "card", "cards"):
            counted = sum(_SUITS.get(kind, card.suit) is card.suit for card in cards)
            return counted == (0 if count == "no" else read_number(count)), f"{counted} ({found})"
        case ["no", *named] if named:
            return set(cards).isdisjoint(read_cards(named)), found
        case [_, *_]:
            return not missing(read_cards(what), cards), found
    return None
