"""The lines before the moves, to be taken one by one. Each mistake is noted, with its line."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from cardlab.cards import Card, Cards, labels, quoted, read_cards
from cardlab.checks import check_copies
from cardlab.game import Names
from cardlab.language import N_, _, say
from cardlab.records.names import read_seat
from cardlab.records.sections import Section
from cardlab.records.text import Line, TextError, noted_in

T = TypeVar("T")
YES_NO = {"yes": True, "no": False, "true": True, "false": False}
_REPEATED = "build", "played"


class Header:
    def __init__(self, lines: list[Line], first_line: int) -> None:
        self.errors: list[TextError] = []
        self.names: Names = ()
        self.players = 0
        self.packs = 2
        self._copies: Counter[Card] = Counter()
        self._lines: dict[str, list[Line]] = {}
        for line in lines:
            earlier = self._lines.setdefault(line.key, [])
            if earlier and line.key not in _REPEATED:
                problem = N_("{key} is already on line {line}.")
                self.errors.append(line.error(problem, line=earlier[0].number))
            else:
                earlier.append(line)
        opening = self._lines.get("game") or self._lines.get("round")
        self.opening = opening[0] if opening else Line("", "", first_line)

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def lines(self, key: str) -> list[Line]:
        return self._lines.pop(key, [])

    def take_all(self, key: str, read: Callable[[str], T]) -> list[T]:
        values = []
        for line in self.lines(key):
            with noted_in(self.errors), line.blamed():
                values.append(read(line.text))
        return values

    def take(self, key: str, read: Callable[[str], T], default: T) -> T:
        return next(iter(self.take_all(key, read)), default)

    def cards(self, key: str) -> Cards:
        return self.take(key, self.read_cards, ())

    def piles(self, key: str) -> list[Cards]:
        return [self.cards(f"{key} {seat + 1}") for seat in range(self.players)]

    def seat(self, key: str) -> int | None:
        return self.take(key, self.read_seat, None)

    def first_player(self, section: Section) -> int:
        """Of a round that is typed as its plays alone."""
        named = next((item for item in section.items if item.kind in ("who", "move")), None)
        if "turn" in self:
            return self.seat("turn") or 0
        if not named or named.kind != "who":
            raise ValueError(_("Give the hands, or for plays alone, who plays first: “Turn: 1”."))
        with named.line.blamed():
            return self.read_seat(named.line.text)

    def yes(self, key: str) -> bool:
        return self.take(key, _read_yes, False)

    def read_cards(self, text: str) -> Cards:
        """A card too many is blamed on the line that brings it."""
        cards = read_cards(text)
        check_copies([cards, *((card,) * self._copies[card] for card in set(cards))], self.packs)
        self._copies.update(cards)
        return cards

    def read_seat(self, text: str) -> int:
        return read_seat(text, self.names, self.players)

    def finish(self) -> None:
        """Raise the last mistake, if there was one. A line that nobody took is one."""
        problem = N_("{key} has no meaning in this game, or a hand before it is missing.")
        self.errors += [line.error(problem) for lines in self._lines.values() for line in lines]
        self._lines.clear()
        self.stop_if_wrong()

    def stop_if_wrong(self) -> None:
        if self.errors:
            raise self.errors.pop()


def write_piles(label: str, piles: Iterable[Cards]) -> list[Line]:
    return [Line(f"{label} {seat}", labels(pile)) for seat, pile in enumerate(piles, 1)]


def read_count(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 6):
        raise ValueError(say(N_("{text} is not a whole number like 2."), text=quoted(text)))
    return int(text)


def _read_yes(text: str) -> bool:
    if text.lower() not in YES_NO:
        raise ValueError(say(N_("Write yes or no, not {text}."), text=quoted(text)))
    return YES_NO[text.lower()]
