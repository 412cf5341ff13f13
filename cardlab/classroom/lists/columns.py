"""This finds where in a sheet the names are. If that is unclear, each likely reading is offered."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cardlab.classroom.lists import words
from cardlab.classroom.lists.cells import Sheet
from cardlab.classroom.lists.rows import Row, header_among, is_header, learners_and_others
from cardlab.language import N_, _, say
from cardlab.records.names import unquoted

EVERY_CELL, WHOLE_ROWS = "all", "rows"


@dataclass(frozen=True)
class Reading:
    """This is one way to find the names in a list."""

    key: str  # by which someone chooses it
    title: str
    names: list[str]
    left_out: list[str]  # cells that stood where names do, and were taken for something else
    is_likely: bool = True


def readings_of(sheet: Sheet) -> list[Reading]:
    """Return every reading that finds a name. The sheet is clear if just one is likely."""
    width = max((at + 1 for row in sheet.rows for at, cell in enumerate(row) if cell), default=0)
    rows = [[*row[:width], *[""] * (width - len(row))] for row in sheet.rows]
    filled = [row for row in rows if any(row)]
    if len(filled) == 1 and not _is_record(filled[0]):
        return _of_one_line(filled[0])
    top = header_among(rows)
    header, body = ([""] * width, rows) if top is None else (rows[top], rows[top + 1 :])
    table = _Table(sheet, header, *learners_and_others(body, header))
    likely = table.likely_readings()
    unlikely = [replace(each, is_likely=False) for each in table.readings() if each not in likely]
    return [each for each in (*likely, *unlikely) if each.names]


class _Table:
    def __init__(self, sheet: Sheet, header: Row, body: list[Row], others: list[Row]) -> None:
        self._sheet, self._header, self._body, self._others = sheet, header, body, others
        self._columns = [at for at in range(len(header)) if any(row[at] for row in body)]
        self._single = {
            at: self._reading(str(at + 1), header[at] or _column(at), [at]) for at in self._columns
        }
        with_names = [at for at in self._columns if _holds_names(self._single[at].names)]
        self._headed, self._is_header_whole = self._headed_so(words.heads_names), any(header)
        if sheet.is_prose and self._headed and not any(header[self._headed[0] + 1 :]):
            # The commas beyond the last heading may be within names, or between them.
            beyond = [at for at in with_names if at > self._headed[0]]
            if beyond:
                with_names = [self._headed[0], *beyond]
                self._headed, self._is_header_whole = [], False
        lone = self._columns if len(self._columns) == 1 else []
        self._possible = self._headed or with_names or lone
        self._every = self._reading(EVERY_CELL, _("Each cell is a name"), self._possible)
        joiner = ", " if sheet.is_prose else " "
        self._whole = self._reading(WHOLE_ROWS, _("Each row is one name"), self._possible, joiner)

    def readings(self) -> list[Reading]:
        return [*self._single.values(), self._every, self._whole]

    def likely_readings(self) -> list[Reading]:
        first = self._headed_so(words.heads_first_names)[:1]
        last = self._headed_so(words.heads_last_names)[:1]
        if first and not (self._headed and last):
            parts = first + (last or self._headed[:1])
            title = " + ".join(self._header[at] for at in parts)
            return [self._reading(WHOLE_ROWS, title, parts, " ")]
        singles = [self._single[at] for at in self._possible]
        if len(singles) < 2:
            return singles
        if self._headed:
            are_side_by_side = len({self._header[at] for at in self._headed}) == 1
            return [self._every] if are_side_by_side else singles
        if self._is_header_whole:
            return [*singles, self._whole]
        is_all_names = self._sheet.is_prose and self._possible == self._columns
        if is_all_names and _runs_on(self._sheet, self._every.names, len(self._columns)):
            return [self._every]
        return [*singles, self._every, self._whole]

    def _headed_so(self, heads: Callable[[str], bool]) -> list[int]:
        return [at for at in self._columns if heads(self._header[at])]

    def _reading(self, key: str, title: str, places: Sequence[int], joiner: str = "") -> Reading:
        """Read the names in these columns. With a `joiner`, the cells of a row are one name."""
        rows = [[*filter(None, (_name_in(row[at]) for at in places))] for row in self._body]
        names = [*map(joiner.join, rows)] if joiner else [cell for row in rows for cell in row]
        left_out = [row[at] for row in self._others for at in places if row[at]]
        return Reading(key, title, _without_sexes([*filter(None, names)]), left_out)


def _is_record(row: Row) -> bool:
    """Tell whether a lone row is a table's header, or one learner's, rather than many names."""
    cells = [*filter(None, row)]
    has_both = any(map(words.is_number, cells)) and any(map(words.may_be_name, cells))
    headings = [
        each for each in cells if words.heads_names(each) or words.heads_something_else(each)
    ]
    return has_both or (is_header(row) and 2 * len(headings) > len(cells))


def _of_one_line(row: Row) -> list[Reading]:
    first, *rest = filter(None, row)
    title, _colon, first = first.rpartition(": ")
    if rest and words.heads_names(first):
        title, first = first, ""
    if rest:
        rest[-1:] = re.split(r"(?:^| )(?:and|dan|&) ", rest[-1])
    names = [*filter(None, map(_name_in, (first, *rest)))]
    return [Reading(EVERY_CELL, _("Each cell is a name"), names, [title] if title else [])]


def _name_in(cell: str) -> str:
    return unquoted(words.without_number(cell).strip(" ,;"))


def _without_sexes(names: list[str]) -> list[str]:
    """Drop a column of sexes that only a space parts from the names, as in text from a PDF."""
    ends = {name[-2:] for name in names}
    is_a_column = len(names) > 2 and ends in ({" L", " P"}, {" M", " F"})
    return [name[:-2] for name in names] if is_a_column else names


def _holds_names(cells: list[str]) -> bool:
    is_varied = len(cells) < 4 or 2 * len({*cells}) > len(cells)  # unlike a class or a religion
    return is_varied and 2 * sum(map(words.may_be_name, cells)) > len(cells)


def _runs_on(sheet: Sheet, names: list[str], columns: int) -> bool:
    """Tell names that run on over lines from “Putri, Ana”, and from a name and a town."""
    ends_in_comma = any(row[1:] and not row[-1] for row in sheet.rows)
    has_degrees = any(re.fullmatch(r"\w{1,3}\.\w{1,4}\.?", name) for name in names)
    return (ends_in_comma or columns > 2) and len({*names}) == len(names) and not has_degrees


def _column(at: int) -> str:
    return say(N_("Column {number}"), number=at + 1)
