"""The grade book is a class's results as a table, for a spreadsheet."""

import csv
import io
from itertools import chain
from typing import TypeAlias

from cardlab.classroom.findings import Findings
from cardlab.classroom.lab_marks import LabColumn, LabMark
from cardlab.classroom.lesson_marks import Column
from cardlab.language import N_, _, say
from cardlab.learner.results import Sitting
from cardlab.storage.typed import tidy

Row: TypeAlias = list[str | int | None]


def grade_book(findings: Findings, lessons: list[Column], labs: list[LabColumn]) -> list[Row]:
    """Return the rows, with a percentage for each rule and a count of right for each lesson."""
    titles = {rule.id: f"{rule.game}: {rule.title}" for rule in findings.rules}
    idle = {id(each) for each in findings.with_no_answer()}
    top: Row = [_("Name"), _("Solved"), _("Tried"), _("Answers"), _("Hints"), _("Needs help with")]
    rows = [[*top, *(f"{each} (%)" for each in titles.values()), *chain(*map(_headings, lessons))]]
    rows[0] += chain(*map(_lab_headings, labs))
    for number, learner in enumerate(findings.learners):
        entries, scores = learner.exercises.values(), findings.scores[number]
        weak = [titles[rule] for rule in titles if rule in scores and scores[rule].level == "help"]
        if id(learner) in idle:
            weak = [no_answer(learner.has_handed_in)]
        rows.append(
            [
                learner.name,
                learner.solved,
                len(entries),
                sum(each.attempts for each in entries),
                sum(each.hints for each in entries),
                "; ".join(weak),
                *(scores[rule].percent if rule in scores else None for rule in titles),
                *chain(*(_cells(each, each.cells[number]) for each in lessons)),
                *chain(*(_lab_cells(each.cells[number]) for each in labs)),
            ]
        )
    return rows


def no_answer(has_handed_in: bool) -> str:
    return _("No answer given yet") if has_handed_in else _("Nothing handed in")


def _headings(column: Column) -> list[str]:
    left = say(N_("{test} (not answered)"), test=column.title)
    return [_heading(column), left] if column.has_unfinished_tests else [_heading(column)]


def _cells(column: Column, sitting: Sitting) -> Row:
    """Return the number right, and any left open, so that a begun test is not taken for poor."""
    right = sitting.right if sitting.answered else None
    left = sitting.total - sitting.answered if sitting.answered else 0
    return [right, left or None] if column.has_unfinished_tests else [right]


def _heading(column: Column) -> str:
    if column.total is None:
        return say(N_("{lesson} (right)"), lesson=column.title)
    return say(N_("{lesson} (right, of {total})"), lesson=column.title, total=column.total)


def _lab_headings(lab: LabColumn) -> list[str]:
    solved = say(N_("{lab} (solved, of {total})"), lab=lab.title, total=lab.total)
    return [solved, say(N_("{lab} (solved after seeing the solution)"), lab=lab.title)]


def _lab_cells(mark: LabMark | None) -> Row:
    return [mark.solved, mark.after_the_solution] if mark else [None, None]


def as_csv(rows: list[Row]) -> str:
    """Return the rows as CSV, with the mark by which Excel knows UTF-8."""
    file = io.StringIO()
    cells = ([_as_text(each) if isinstance(each, str) else each for each in row] for row in rows)
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return "\ufeff" + file.getvalue()


def _as_text(text: str) -> str:
    """Guard a text that starts with no letter from becoming a formula, a number or a date."""
    is_safe = not text or (text[0].isalpha() and text.upper() not in ("TRUE", "FALSE"))
    return text if is_safe else f"'{text}"


def as_xlsx(rows: list[Row]) -> bytes:
    """Return a workbook whose names and headings stay in view, and on every printed page."""
    from openpyxl import Workbook  # it loads NumPy, for which every command would wait
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = _("Grade book")
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            if isinstance(value, str):
                sheet.cell(row, column, tidy(value)).data_type = "s"  # or =A1 would be a formula
            elif value is not None:
                sheet.cell(row, column, value)
    for number, heading in enumerate(sheet[1], 1):
        heading.font, heading.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        sheet.column_dimensions[get_column_letter(number)].width = 14
    sheet.column_dimensions["A"].width = sheet.column_dimensions["F"].width = 30
    sheet.freeze_panes, sheet.print_title_rows, sheet.print_title_cols = "B2", "1:1", "A:A"
    book.save(file := io.BytesIO())
    return file.getvalue()
