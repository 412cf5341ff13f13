"""The report shows who needs help with which rule, as one page and a grade book."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from cardlab.classroom.findings import SHAKY, SURE, Findings
from cardlab.classroom.grade_book import as_csv, as_xlsx, grade_book, no_answer
from cardlab.classroom.lab_marks import LabColumn, lab_columns
from cardlab.classroom.lesson_marks import Column, columns
from cardlab.classroom.materials import mark
from cardlab.classroom.people.gathering import Gathered, gather
from cardlab.classroom.people.page import about_the_list, summary_of, whose_files
from cardlab.classroom.people.reading import Contents
from cardlab.course.syllabus import read_course
from cardlab.language import N_, say
from cardlab.learner.own_lessons import OwnLessons
from cardlab.pages.document import document
from cardlab.pages.rendering import render
from cardlab.storage.typed import tidy
from cardlab.storage.works import Work

_CSS = Path(__file__).with_name("report.css").read_text("utf-8")
_MOST_IDS = 20


@dataclass(frozen=True)
class Report:
    page: str
    csv: str
    xlsx: bytes
    summary: str
    notes: list[str]  # on the files
    folder: Path
    gathered: Gathered

    def as_work(self, stem: str) -> Work:
        """Return its files. Classes that follow one another in a folder are different works."""
        files: dict[str, str | bytes] = {
            f"{stem}.html": self.page,
            f"{stem}.csv": self.csv,
            f"{stem}.xlsx": self.xlsx,
        }
        return Work(mark("report", self.folder.resolve(), self.gathered.series), stem, files)


def make_report(folder: Path, contents: Contents | None = None) -> Report:
    """Report on a class. Whoever has just read its files may give their `contents`."""
    gathered, course = gather(folder, contents), read_course()
    beside = *course.tonight_ids, *course.skip_ids
    labs = [*map(course.page, course.lab_ids)]
    lessons = [*course.lessons, *map(course.page, beside), course.first_page, *labs]
    findings = Findings(gathered.learners, [*lessons, *OwnLessons().lessons.values()])
    summary = summary_of(gathered)
    notes = [f"{file}: {note}" for file, note in gathered.notes]
    by_lesson, by_lab = columns(findings), lab_columns(labs, gathered.learners)
    page = _page(folder, summary, gathered, findings, by_lesson, by_lab)
    grades = grade_book(findings, by_lesson, by_lab)
    return Report(page, as_csv(grades), as_xlsx(grades), summary, notes, folder, gathered)


def _page(
    folder: Path,
    summary: str,
    gathered: Gathered,
    findings: Findings,
    by_lesson: list[Column],
    by_lab: list[LabColumn],
) -> str:
    title = say(N_("Class report: {folder}"), folder=tidy(folder.resolve().name))
    unknown_ids = [tidy(each)[:80] for each in findings.unknown[:_MOST_IDS]]
    if len(findings.unknown) > _MOST_IDS:
        unknown_ids.append("…")
    body = render(
        "classroom/report",
        title=title,
        today=date.today(),
        summary=summary,
        gathered=gathered,
        findings=findings,
        tests=[each for each in by_lesson if each.is_test],
        labs=by_lab,
        about_the_list=about_the_list(gathered),
        whose_files=whose_files(gathered),
        unknown_ids=unknown_ids,
        no_answer=no_answer,
        SURE=SURE,
        SHAKY=SHAKY,
    )
    return document(title, _CSS, body)
