"""A header is the lines before the moves. They are taken one by one, and mistakes are noted."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import chain, repeat
from typing import TypeVar

from cardlab.cards import Card, Cards, labels, quoted, read_cards
from cardlab.game import Names
from cardlab.game.checks import check_copies
from cardlab.language import N_, _, say
from cardlab.records.grammar.dictionary import meanings
from cardlab.records.lines import Line, noted_in
from cardlab.records.names import read_seat
from cardlab.records.sections import Section
from cardlab.storage.errors import TextError

T = TypeVar("T")
YES_NO = {"yes": True, "no": False, "true": True, "false": False}


class Header:
    def __init__(self, section: Section) -> None:
        self.section = section
        self.errors: list[TextError] = []
        self.names: Names = ()
        self.players = 0
        self.packs = 1
        self._copies: dict[Card, list[int]] = {}  # the lines that they are on
        self._lines: dict[str, list[Line]] = {}  # those not yet taken
        self._places: dict[str, Line] = {}
        self._line = Line("", "")  # that is being read
        for line in section.header:
            first = self._places.setdefault(line.key, line)
            if not section.vocabulary.is_key(line.key):
                self.errors.append(_unknown(line, section.vocabulary.header_keys))
            elif first is not line and line.key not in section.vocabulary.repeated_keys:
                problem = N_("{key} is already on line {line}.")
                self.errors.append(line.error(problem, line=first.number))
            else:
                self._lines.setdefault(line.key, []).append(line)
        lines = [line for line in section.header if line.key != "score"]
        self._opening = next(iter(lines), section.first_play or Line("", "", section.first_line))

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def lines(self, key: str) -> list[Line]:
        return self._lines.pop(key, [])

    def hands(self) -> int:
        count = 0
        while f"hand {count + 1}" in self:
            count += 1
        return count

    def check_hands(self) -> None:
        """A hand that is left out would show only as a wrong number of players."""
        count = self.hands()
        for key in [key for key in self._lines if key.startswith("hand ")][count:][:1]:
            with self.as_a_whole(key):
                raise ValueError(say(N_("There is no line “Hand {number}:”."), number=count + 1))

    @contextmanager
    def reading(self, line: Line) -> Iterator[None]:
        self._line = line
        with noted_in(self.errors), line.blamed():
            yield

    @contextmanager
    def as_a_whole(self, *keys: str) -> Iterator[None]:
        """Blame lines that do not fit together on the first of `keys` that is there.

        A mistake that was noted earlier is the likely cause, and comes instead.
        """
        places = (self._places[key] for key in (*keys, "game", "round") if key in self._places)
        try:
            with next(places, self._opening).blamed():
                yield
        except TextError:
            self.stop_if_wrong()
            raise

    def take_all(self, key: str, read: Callable[[str], T]) -> list[T]:
        values = []
        for line in self.lines(key):
            with self.reading(line):
                values.append(read(line.text))
        return values

    def take(self, key: str, read: Callable[[str], T], default: T) -> T:
        return next(iter(self.take_all(key, read)), default)

    def cards(self, key: str) -> Cards:
        return self.take(key, self.read_cards, ())

    def cards_again(self, key: str) -> Cards:
        """Take cards that also stand on other lines, and so are not counted."""
        return self.take(key, read_cards, ())

    def piles(self, key: str) -> list[Cards]:
        return [self.cards(f"{key} {seat + 1}") for seat in range(self.players)]

    def seat(self, key: str) -> int | None:
        return self.take(key, self.read_seat, None)

    def seat_or_first(self, key: str) -> int:
        return self.take(key, self.read_seat, 0)

    def first_player(self) -> int:
        """Return who begins a round that is typed as its plays alone."""
        self._refuse_hands_by_name()
        named = next((item for item in self.section.items if item.kind in ("who", "move")), None)
        if "turn" in self:
            return self.seat_or_first("turn")
        if named and named.line.problem:  # the name went with the rest of its line
            raise TextError(named.line.problem, named.line.number)
        if not named or named.kind != "who":
            raise ValueError(_("Give the hands, or for plays alone, who plays first: “Turn: 1”."))
        with named.line.blamed():
            return self.read_seat(named.line.text)

    def _refuse_hands_by_name(self) -> None:
        """Refuse a line of as many cards for each player, which is how people write a deal."""
        counts = Counter(line.number for line in self.section.main_line)
        named = [item.line for item in self.section.items if item.kind == "who"][: self.players]
        sizes = {counts[line.number] for line in named}
        is_each = len({line.text for line in named}) == self.players
        if is_each and len(sizes) == 1 and sizes.isdisjoint({0, 1, self.players}):
            raise named[0].error(N_("These look like hands. Write “Hand 1:”, “Hand 2:” and so on."))

    def yes(self, key: str) -> bool:
        return self.take(key, _read_yes, False)

    def read_cards(self, text: str) -> Cards:
        """A card too many is blamed on the line that brings it."""
        cards = read_cards(text)
        for card, number in zip(
            cards, chain(self._line.places, repeat(self._line.number)), strict=False
        ):
            lines = self._copies.setdefault(card, [])
            try:
                if len(lines) == self.packs:
                    check_copies([(card,) * (self.packs + 1)], self.packs)
            except ValueError as error:
                problem = N_("{cause} It is also on line {lines}.")
                raise TextError(say(problem, cause=error, lines=sorted({*lines})), number) from None
            lines.append(number)
        return cards

    def read_seat(self, text: str) -> int:
        return read_seat(text, self.names, self.players)

    def finish(self) -> None:
        """Raise the last mistake, if there was one. A line that nobody took is one."""
        problem = N_("{key} has no meaning in this game, or in a round that starts in this way.")
        self.errors += [line.error(problem) for lines in self._lines.values() for line in lines]
        self._lines.clear()
        self.stop_if_wrong()

    def stop_if_wrong(self) -> None:
        if self.errors:
            raise self.errors[-1]


def write_piles(label: str, piles: Iterable[Cards]) -> list[Line]:
    return [Line(f"{label} {seat}", labels(pile)) for seat, pile in enumerate(piles, 1)]


def _unknown(line: Line, keys: Iterable[str]) -> TextError:
    keys = (*keys, "score")
    foreign = [
        word + numbered
        for word, key in meanings("keys").items()
        for numbered in ("", " 1")
        if key + numbered in keys
    ]
    for key in get_close_matches(line.key[:40], (*keys, *foreign), n=1, cutoff=0.7):
        return line.error(N_("{key} has no meaning. Did you mean {like}?"), like=quoted(key))
    return line.error(
        N_("{key} has no meaning: it is no key, and not among the names. A comment starts with #.")
    )


def _read_yes(text: str) -> bool:
    if text.lower() not in YES_NO:
        raise ValueError(say(N_("Write yes or no, not {text}."), text=quoted(text)))
    return YES_NO[text.lower()]
