"""The `fact:` lines of an annotated game are claims from a closed list, which the engine checks."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from cardlab.cards import (
    Cards,
    Suit,
    face_up,
    in_order,
    is_card,
    labels,
    missing,
    quoted,
    read_cards,
)
from cardlab.game import Event, Names, Points, State, game_of
from cardlab.language import N_, _, number, say
from cardlab.records.names import read_seat, shown_names
from cardlab.records.numbers import read_number, read_signed
from cardlab.records.opening import written
from cardlab.records.tree import Moment

Verdict = tuple[bool, str]  # whether it holds, and what the engine finds
S = TypeVar("S", bound=State)

LONGEST_SUBJECT = 11  # words in a name

_WORD = re.compile(r"[-−–]?\d+(?: \d+/\d+| [¼½¾]|,\d+(?![^\s,]))|[^\s,]+")  # 13 1/3 is one word
_FILLERS = "the", "and"
_VERBS = "holds", "has", "scores", "wins", "takes", "captures", "sweeps"
_SUITS = {name: suit for suit in Suit for name in (suit.name.lower(), suit.name.lower()[:-1])}


@dataclass(frozen=True)
class GameLine(Generic[S]):
    """A claim is judged on this line of play, which begins at the claim's own moment."""

    states: list[S]
    names: Names

    @property
    def now(self) -> S:
        return self.states[0]

    @property
    def events(self) -> list[Event]:
        return [event for state in self.states for event in state.events]

    def told(self, events: Iterable[Event]) -> str:
        """Return these events in words, as what the engine finds."""
        told = (event.tell(self.names) for event in events if not event.is_routine)
        return " ".join(told).rstrip(".") or _("nothing of the kind on this line of play")


def check_claim(text: str, moment: Moment, names: Names) -> None:
    """Raise `ValueError` unless the statement is true at this moment, on its line of play."""
    players, text = len(moment.state.hands), text.rstrip(".")
    states = [each.state for each in (moment, *moment.onward())]
    line = GameLine(states, shown_names(names, players))
    readings: list[tuple[int | None, list[str]]] = [(None, _words(text.split()))]
    for seat, (verb, *rest) in subjects(text, names, players):
        readings.append((seat, [_third_person(verb), *_words(rest)]))
    judge = game_of(line.now).teaching().judge_claim
    verdicts = [judge(line, *each) or _judge_in_any_game(line, *each) for each in readings]
    holds, found = next(filter(None, verdicts), (None, ""))
    if holds is None:
        problem = N_("{text} is not a fact that cardlab knows, like “Ana wins the trick”.")
        raise ValueError(say(problem, text=quoted(text)))
    if not holds:
        problem = N_("{text} is not true. The engine finds: {found}.")
        raise ValueError(say(problem, text=quoted(text), found=found))


def subjects(text: str, names: Names, players: int) -> Iterator[tuple[int, list[str]]]:
    """Yield each way to read a claim as one about a player: the seat, and the words after it."""
    parts = text.split()
    for cut in range(1, min(len(parts), LONGEST_SUBJECT + 1)):
        if _third_person(parts[cut].rstrip(".")) in _VERBS:
            with suppress(ValueError):
                yield read_seat(" ".join(parts[:cut]), names, players), parts[cut:]


def _third_person(verb: str) -> str:
    """Return the verb with its “s”, so that “You hold” is read too."""
    return verb.lower().replace("have", "has").removesuffix("s") + "s"


def _words(parts: list[str]) -> list[str]:
    return [word for word in _WORD.findall(" ".join(parts).lower()) if word not in _FILLERS]


def _judge_in_any_game(line: GameLine[State], seat: int | None, said: list[str]) -> Verdict | None:
    state = line.now
    sides = state.rules.sides(len(state.hands))
    match seat, said:
        case None, ["move", "is", "forced"]:
            before = state.previous
            if before and before.is_partial and (doubt := before.view(before.turn).doubt):
                raise ValueError(say(N_("{doubt} So this cannot be known."), doubt=doubt))
            moves = [written(move) for move in islice(before.legal_moves(), 4)] if before else []
            return len(moves) == 1, ", ".join(moves) or _("no move has been made")
        case int(seat), ["holds", *what]:
            return among(what, state.hands[seat])
        case int(seat), ["has", "taken", *what]:
            return among(what, sum(state.taken[seat % sides :: sides], ()))
        case int(seat), ["scores", count, *source]:
            return _scores(line.states[-1], seat % sides, count, source)
        case int(), ["wins", "trick"]:  # an author's example of a claim, so every game knows it
            return False, line.told([])
    return None


def _scores(end: State, side: int, count: str, source: list[str]) -> Verdict | None:
    if end.is_over and end.points is None:
        raise ValueError(_("The record does not show enough cards to know this."))
    if end.points is None:
        return False, _("this line of play stops before the round is over")
    source = [word for word in source if word not in ("point", "points")]
    if not source:
        return equal(count, end.points[side])
    lines = end.score_lines()
    for line in lines:
        if any(source == ["for", *name.split()] for name in line.title.lower().split(",")):
            return equal(count, line.points[side])
    if source[0] != "for":
        return None
    titles = ", ".join(line.title.partition(",")[0] for line in lines)
    return False, say(N_("the score sheet has only the lines {titles}"), titles=titles)


def equal(count: str, found: Points) -> Verdict:
    """Judge a number that was stated."""
    return read_signed(count) == found, number(found)


def among(what: list[str], cards: Cards) -> Verdict | None:
    """Judge words like “Q♠ A♣”, “no Q♠” or “2 clubs” against these cards."""
    if not all(cards):
        return _among_unknown(what, cards)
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


def _among_unknown(what: list[str], cards: Cards) -> Verdict | None:
    """Judge only what the known cards settle, which is that some card is there."""
    verdict = among(what, face_up(cards))
    is_named = bool(what) and is_card(what[0])
    is_denied = what[:1] == ["no"] and what[-1] not in ("card", "cards")
    if verdict is None or (is_named and verdict[0]) or (is_denied and not verdict[0]):
        return verdict
    raise ValueError(_("The record does not show enough cards to know this."))
