"""This finds the rows below a line that are the rest of it."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, takewhile

from cardlab.cards import Card, is_card, words
from cardlab.game.unknown import is_unknown
from cardlab.records.grammar.chat import Row
from cardlab.records.grammar.phrases import canonical_cards, only_suit, other_words
from cardlab.records.lines import Line
from cardlab.records.names import split_comment
from cardlab.storage.typed import tidy

MOST_ROWS = 60  # of one line
LONGEST_ROW = 5_000  # that the grammar looks into
_FULL_ROW = 60  # letters, from which a mail or an editor may have broken it


class Rows:
    """This hands out rows one by one, and shows those to come."""

    def __init__(self, rows: Iterator[Row]) -> None:
        self._rows, self._waiting = rows, deque[Row]()

    def __iter__(self) -> Iterator[Row]:
        while row := self._waiting.popleft() if self._waiting else next(self._rows, None):
            yield row

    def ahead(self) -> Iterator[Row]:
        for at in range(MOST_ROWS):
            if at == len(self._waiting):
                if not (row := next(self._rows, None)):
                    return
                self._waiting.append(row)
            yield self._waiting[at]

    def below(self, first: Row) -> Iterator[Row]:
        """Yield the rows right under one, up to a blank line."""
        for number, row in enumerate(self.ahead(), first.number + 1):
            if row.number != number or len(row.text) > LONGEST_ROW:
                return
            yield row

    def skip(self, count: int) -> None:
        for _row in range(count):
            self._waiting.popleft()


def looks_wrapped(first: Row, above: Row, row: Row) -> bool:
    return row.indent > first.indent or len(above.text) >= _FULL_ROW


def uncommented(row: Row) -> str:
    return split_comment(f" {tidy(row.text)}")[0].removesuffix(".")


def is_cards(text: str, verbs: tuple[str, ...]) -> bool:
    """Return whether a row is cards, of which a few may be mistyped, and no move in words."""
    if ":" in text or any(sign in text for sign in "()!?"):
        return ":" in text and bool(only_suit(text))
    others, cards = other_words(text)
    return cards > len(others) and not any(word.lower() in verbs for word in others)


def count_cards(text: str) -> int:
    with suppress(ValueError):
        return len(words(canonical_cards(text)))
    return other_words(text)[1]


def filling(first: str, rows: list[Row], size: int) -> list[Row]:
    """Return the rows that bring a hand to the size of the others, if some do."""
    counts = [*accumulate(map(count_cards, [first, *map(uncommented, rows)]))]
    # The last such row, as a suit with no card adds nothing.
    return rows[: max((at for at, count in enumerate(counts) if count == size), default=0)]


def set_off(first: Row, rows: list[Row]) -> list[Row]:
    """Return the rows that are indented, or that follow a comma."""
    pairs = zip([first, *rows], rows, strict=False)
    found = takewhile(lambda two: two[1].indent > first.indent or _has_comma(two[0]), pairs)
    return [row for _above, row in found]


def _has_comma(row: Row) -> bool:
    return row.text.rstrip().endswith(",")


def other_suits(first: str, rows: list[Row]) -> list[Row]:
    """Return the rows of a hand that has a row for each suit."""
    opening = first or (uncommented(rows[0]) if rows else "")
    if is_card(opening) or not only_suit(opening):
        return []
    seen = {only_suit(first), ""}

    def is_new(row: Row) -> bool:
        count = len(seen)
        seen.add(only_suit(uncommented(row)))
        return len(seen) > count

    return [*takewhile(is_new, rows)]


def joined_cards(line: Line, rows: list[Row]) -> Line:
    """Return one line of all the cards, which knows the row of each."""
    parts = [split_comment(f" {text}") for text in (line.text, *(tidy(row.text) for row in rows))]
    values = [value.removesuffix(".") for value, _comment in parts]
    numbers = [line.number, *(row.number for row in rows)]
    try:
        cards = words(canonical_cards(", ".join(values)))
    except ValueError as error:
        unclear = (at for at, value in zip(numbers, values, strict=True) if not _is_clear(value))
        return replace(line, number=next(unclear, line.number)).refused(error)
    places = [
        at for at, text in zip(numbers, values, strict=True) for _ in range(count_cards(text))
    ]
    places = places if len(places) == len(cards) else [line.number] * len(cards)
    known = [(card, at) for card, at in zip(cards, places, strict=True) if not is_unknown(card)]
    for card, number in known:
        try:
            Card.parse(card)
        except ValueError as error:
            return replace(line, number=number).refused(error)
    comment = " ".join(comment for _value, comment in parts if comment)
    text = " ".join(cards) + (f" # {comment}" if comment else "")
    return replace(line, text=text, places=tuple(at for _card, at in known))


def _is_clear(text: str) -> bool:
    with suppress(ValueError):
        canonical_cards(text)
        return True
    return False
