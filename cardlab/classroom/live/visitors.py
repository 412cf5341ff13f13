"""The phones that use the scorekeeper or the referee. They need no name, and outlast any class."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from functools import partial

from cardlab.classroom.live.kept import VISITOR, KeptVisitor, now
from cardlab.language import N_, say
from cardlab.storage.rows import Rows
from cardlab.table.real.scores.sheet import FORMAT, Sheet

MOST_VISITORS = 200
MOST_SHEETS = 10  # of each
# When all places are taken, a newcomer may have one that has not been used for this long.
_QUIET, _QUIET_WITH_A_SCORE = timedelta(hours=1), timedelta(days=30)


class Visitor:
    """This is also the shelf of its scorekeeper. All pages of one browser show the same screen."""

    def __init__(
        self, browser: str, kept: KeptVisitor, sheets: dict[int, Sheet], rows: Rows
    ) -> None:
        self.browser, self.kept, self._sheets, self._rows = browser, kept, sheets, rows
        self._in_hand = 0

    @property
    def is_given_up(self) -> bool:
        has_a_score = any(sheet.rounds for sheet in self._sheets.values())
        return now() - self.kept.used > (_QUIET_WITH_A_SCORE if has_a_score else _QUIET)

    def note_use(self) -> None:
        self.kept.used = now()
        self._rows.put(f"visitor {self.browser}", partial(VISITOR.stamped, self.kept))

    def forget(self) -> None:
        self._rows.drop(f"visitor {self.browser}")
        for number in self._sheets:
            self._rows.drop(self._row(number))

    def sheets(self) -> dict[str, Sheet]:
        found = {}
        for number, sheet in self._sheets.items():
            with suppress(ValueError):
                sheet.check()
                found[str(number)] = sheet
        return found

    def notices(self) -> list[str]:
        text = N_("A phone keeps {most} sheets. A new game replaces the one longest unused.")
        return [say(text, most=MOST_SHEETS)] if len(self._sheets) >= MOST_SHEETS else []

    def take(self, key: str | None) -> Sheet | None:
        self._in_hand = int(key) if key and int(key) in self._sheets else 0
        return self._sheets.get(self._in_hand)

    def keep(self, sheet: Sheet) -> None:
        sheets = self._sheets
        if not self._in_hand:
            self._in_hand = max(sheets, default=0) + 1
            if len(sheets) >= MOST_SHEETS:
                oldest = min(sheets, key=lambda number: sheets[number].used)
                del sheets[oldest]
                self._rows.drop(self._row(oldest))
        sheets[self._in_hand] = sheet
        self._rows.put(self._row(self._in_hand), partial(FORMAT.stamped, sheet))

    def news(self) -> None:
        return None

    def _row(self, number: int) -> str:
        return f"sheet {self.browser} {number}"


class Visitors:
    def __init__(
        self, kept: Mapping[str, tuple[KeptVisitor, dict[int, Sheet]]], rows: Rows
    ) -> None:
        self._rows = rows
        self._all = {browser: Visitor(browser, *each, rows) for browser, each in kept.items()}

    def at(self, browser: str) -> Visitor | None:
        return self._all.get(browser)

    def admit(self, browser: str, language: str) -> Visitor:
        """Raises `ValueError` if there is no place."""
        if len(self._all) >= MOST_VISITORS:
            if not (gone := [each for each in self._all.values() if each.is_given_up]):
                raise ValueError(say(N_("The room is full. It takes {most}."), most=MOST_VISITORS))
            self._all.pop(min(gone, key=lambda each: each.kept.used).browser).forget()
        self._all[browser] = visitor = Visitor(browser, KeptVisitor(language), {}, self._rows)
        return visitor
