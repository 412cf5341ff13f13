"""This reads the names in a class list, or else asks where they are."""

import csv
import io
from dataclasses import dataclass, replace
from pathlib import Path

from cardlab.cards import quoted
from cardlab.classroom.lists.cells import MOST_ROWS, Sheet, sheet_of_text, sheets_of_workbook
from cardlab.classroom.lists.columns import Reading, readings_of
from cardlab.language import N_, _, say, say_count
from cardlab.learner.learners import LONGEST_NAME
from cardlab.storage.errors import TextError
from cardlab.storage.text import MEGABYTE, as_text
from cardlab.storage.typed import folded

SUFFIXES = ".txt", ".csv", ".tsv", ".xlsx"
MEGABYTES = 5  # of a workbook, which may hold a school's crest; text has 1 at most


@dataclass(frozen=True)
class ClassList:
    names: list[str]
    left_out: list[str]

    @property
    def summary(self) -> str:
        """Say what was read, so that a misreading can be seen."""
        count, names = len(self.names), _some(self.names)
        text = say_count(
            "{count} name read: {names}.", "{count} names read: {names}.", count, names=names
        )
        if self.left_out:
            others = _some([*map(quoted, self.left_out)])
            text += " " + say(N_("Not taken as names: {others}."), others=others)
        return text


class UnclearColumn(ValueError):
    """The names may be in several places. `choices` has the key and a description of each."""

    def __init__(self, problem: str, readings: list[Reading]) -> None:
        super().__init__(problem)
        self.readings = readings
        self.choices = {
            each.key: f"{each.title[:60]} ({len(each.names)}): {_some(each.names, 3)}"
            for each in readings
        }


def read_names(text: str, column: str | None = None) -> ClassList:
    """Read text that was typed or pasted. `column` is a header, or the key of a choice."""
    try:
        return _chosen([sheet_of_text(text)], column)
    except TextError as error:
        raise ValueError(error.cause) from None


def read_list(data: bytes, column: str | None = None) -> ClassList:
    """Read the content of a text file or of a workbook."""
    if len(data) > MEGABYTES * MEGABYTE:
        raise ValueError(say(N_("A class list has {most} MB at most."), most=MEGABYTES))
    if data.startswith(b"PK\3\4"):
        return _chosen(sheets_of_workbook(data), column)
    try:
        text = as_text(data, MEGABYTES)
    except TextError:
        text = None
    if text is None or text.startswith(("%PDF", "{\\rtf", "<", "{")):
        raise ValueError(_("This is no list that cardlab can read. Save it as .xlsx or as CSV."))
    return read_names(text, column)


def as_lines(names: list[str]) -> str:
    """Write names so that `read_names` finds each of them whole."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([name] for name in names)
    return text.getvalue()


def content_of(path: Path) -> bytes:
    """Return as much of a file as `read_list` needs to read it, or to refuse it."""
    with path.open("rb") as file:
        return file.read(MEGABYTES * MEGABYTE + 1)


def _chosen(sheets: list[Sheet], column: str | None) -> ClassList:
    by_sheet = {each.title: found for each in sheets if (found := readings_of(each))}
    if len(by_sheet) > 1:
        readings = [each for title in by_sheet for each in _of_a_sheet(title, by_sheet[title])]
    else:
        readings = next(iter(by_sheet.values()), [])
    if not readings:
        raise ValueError(_("There is no name in the list."))
    likely = [each for each in readings if each.is_likely]
    if column is not None:
        wanted = folded(column)
        named = [each for each in readings if wanted == folded(each.key)]
        named = named or [each for each in readings if wanted == folded(each.title)]
        if not named:
            problem = say(N_("The list has no column {name}."), name=quoted(column))
            raise UnclearColumn(problem, _different(readings))
        return _checked(named[0])
    if len(likely) != 1:
        raise UnclearColumn(_("It is not clear where the names are."), likely or readings)
    return _checked(likely[0])


def _of_a_sheet(title: str, readings: list[Reading]) -> list[Reading]:
    is_clear = sum(each.is_likely for each in readings) == 1
    return [
        replace(
            each,
            key=title if is_clear and each.is_likely else f"{title}:{each.key}",
            title=f"{title} › {each.title}",
        )
        for each in readings
    ]


def _different(readings: list[Reading]) -> list[Reading]:
    firsts = {tuple(each.names): each for each in reversed(readings)}
    return [each for each in readings if firsts[tuple(each.names)] is each]


def _checked(reading: Reading) -> ClassList:
    if len(reading.names) > MOST_ROWS:
        raise ValueError(say(N_("A class list has {most} names at most."), most=MOST_ROWS))
    for name in reading.names:
        if len(name) > LONGEST_NAME:
            problem = N_("{text} is too long for a name, which has {most} letters at most.")
            raise ValueError(say(problem, text=quoted(name), most=LONGEST_NAME))
    return ClassList(reading.names, reading.left_out)


def _some(items: list[str], most: int = 6) -> str:
    """List the first few and the last, since a list is most often misread at its ends."""
    shown = items if len(items) <= most else [*items[: most - 1], "…", items[-1]]
    return ("; " if any("," in each for each in shown) else ", ").join(each[:70] for each in shown)
