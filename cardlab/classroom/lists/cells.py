"""This splits a list's text or workbook into rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from dataclasses import dataclass
from itertools import islice

from cardlab.language import N_, _, say
from cardlab.records.names import split_names, unquoted
from cardlab.storage.text import MEGABYTE, split_lines
from cardlab.storage.typed import tidy

MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 2_000, 100, 50
MOST_UNPACKED = 20  # megabytes of a workbook
_SEPARATOR = re.compile("[\t;|,，、،]")
_EMPHASIS = re.compile(r"^([*_]{1,2})([^\s*_][^*_]*)\1")  # as a chat writes a bold title
_GAP = re.compile(r"(?<=\S) {2,}(?=\S)")  # between columns that are lined up with spaces


@dataclass(frozen=True)
class Sheet:
    rows: list[list[str]]  # an empty row is kept, since it sets a title or a signature apart
    title: str = ""
    is_prose: bool = False  # whether its commas are typed as in a sentence, with a space after


def sheet_of_text(text: str) -> Sheet:
    lines = [_EMPHASIS.sub(r"\2", line) for line in split_lines(text.rstrip())]
    if len(lines) > MOST_ROWS or any(len(_SEPARATOR.findall(line)) > MOST_ROWS for line in lines):
        raise _too_long()
    if re.fullmatch("(?i)sep=.", lines[0]):  # Excel's own way to name the separator
        lines = lines[1:]
    is_lined_up = _count(_GAP.pattern, lines) > max(1, _count(r"\S", lines) / 2)
    if is_lined_up and not _count("[\t;|]", lines):
        lines = [_GAP.sub("\t", line.strip()) for line in lines]
    separator = max("\t;|,", key=lambda each: _count_outside_quotes(each, lines))
    if separator == "," and _count_outside_quotes("\t", lines) > 1:
        separator = "\t"  # a spreadsheet puts no quotation marks around a comma
    is_prose = separator in ",;" and bool(_count(f"{separator} +\\S", _without_quotes(lines)))
    if _count(r"\S", lines) == 1:
        rows = _as_typed([re.sub("[;\t]", ",", line) for line in lines])
    elif separator == "," and _count("[“„，、،]", lines):
        rows = _as_typed(lines)
    else:
        rows = _split(lines, separator)
    return Sheet(rows, is_prose=is_prose)


def sheets_of_workbook(data: bytes) -> list[Sheet]:
    """Return the sheets that are on show, with the values that their formulas last had."""
    from openpyxl import load_workbook  # it takes a while to load, and most lists are text

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(each.file_size for each in archive.infolist())
        sheets = []
        if size <= MOST_UNPACKED * MEGABYTE:
            with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
                book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
                shown = (each for each in book.worksheets if each.sheet_state == "visible")
                for each in islice(shown, MOST_SHEETS + 1):
                    rows = each.iter_rows(1, MOST_ROWS + 1, 1, MOST_COLUMNS, values_only=True)
                    sheets.append(Sheet([[*map(_shown, row)] for row in rows], tidy(each.title)))
    except Exception:  # openpyxl passes on whatever its parsers raise
        problem = _("This is no workbook that cardlab can read. Save it as .xlsx or as CSV.")
        raise ValueError(problem) from None
    if not 0 < len(sheets) <= MOST_SHEETS:
        problem = N_("A workbook may have {sheets} sheets and unpack to {most} MB at most.")
        raise ValueError(say(problem, sheets=MOST_SHEETS, most=MOST_UNPACKED))
    if any(any(row) for each in sheets for row in each.rows[MOST_ROWS:]):
        raise _too_long()
    return sheets


def _as_typed(lines: list[str]) -> list[list[str]]:
    """Split typed lines, which unlike CSV have the commas and quotes of many languages."""
    return [[*map(tidy, split_names(line))] for line in lines]


def _split(lines: list[str], separator: str) -> list[list[str]]:
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=False
    )
    rows, last = [], 0
    try:
        for row in reader:
            if reader.line_num > last + 1 and "".join(lines[last : reader.line_num]).count('"') % 2:
                raise csv.Error
            rows.append([unquoted(tidy(cell)) for cell in row[:MOST_COLUMNS]])
            last = reader.line_num
            if any(cell.strip() for cell in row[MOST_COLUMNS:]):
                problem = N_("Line {line} has over {most} columns.")
                raise ValueError(say(problem, line=last, most=MOST_COLUMNS))
    except csv.Error:
        problem = N_("Line {line} opens a quotation mark that is not closed.")
        raise ValueError(say(problem, line=last + 1)) from None
    return rows


def _count(pattern: str, lines: list[str]) -> int:
    return sum(bool(re.search(pattern, line)) for line in lines)


def _without_quotes(lines: list[str]) -> list[str]:
    return [re.sub('"[^"]*"', "x", line) for line in lines]


def _count_outside_quotes(separator: str, lines: list[str]) -> int:
    return sum(separator in line for line in _without_quotes(lines))


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(str(value))


def _too_long() -> ValueError:
    return ValueError(say(N_("A class list has {most} rows at most."), most=MOST_ROWS))
