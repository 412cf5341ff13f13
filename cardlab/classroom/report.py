"""Who needs help with which rule, as one page."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from html import escape
from itertools import groupby
from pathlib import Path

from cardlab.classroom.findings import SHAKY, SURE, Findings, Missed, Score
from cardlab.classroom.gathering import Gathered, Learner, gather
from cardlab.classroom.grade_book import as_csv, as_xlsx, grade_book, no_answer
from cardlab.classroom.lesson_marks import Column, columns
from cardlab.classroom.materials import mark
from cardlab.classroom.people.page import summary_of, who_is_who, whose_files
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.own_lessons import OwnLessons
from cardlab.course.plans import PLANS, Plan, read_plan
from cardlab.course.syllabus import read_course
from cardlab.draw import scene_of
from cardlab.language import N_, _, ngettext, say
from cardlab.learner.results import Sitting
from cardlab.pages.document import document
from cardlab.storage.typed import tidy
from cardlab.storage.works import Work

_CSS = Path(__file__).with_name("report.css").read_text("utf-8")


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
        """One folder may hold one class after another, as on a stick: each has its own series."""
        files: dict[str, str | bytes] = {
            f"{stem}.html": self.page,
            f"{stem}.csv": self.csv,
            f"{stem}.xlsx": self.xlsx,
        }
        return Work(mark("report", self.folder.resolve(), self.gathered.series), stem, files)


def make_report(folder: Path, leaving_out: Collection[Path] = ()) -> Report:
    gathered, course = gather(folder, leaving_out), read_course()
    lessons = [*course.lessons, *map(course.page, course.tonight_ids), course.first_page]
    findings = Findings(gathered.learners, [*lessons, *OwnLessons().lessons.values()])
    summary = summary_of(gathered)
    notes = [f"{file}: {note}" for file, note in gathered.notes]
    by_lesson = columns(findings)
    page = _page(folder, summary, gathered, findings, by_lesson)
    grades = grade_book(findings, by_lesson)
    return Report(page, as_csv(grades), as_xlsx(grades), summary, notes, folder, gathered)


def _page(
    folder: Path, summary: str, gathered: Gathered, findings: Findings, by_lesson: list[Column]
) -> str:
    title = say(N_("Class report: {folder}"), folder=tidy(folder.resolve().name))
    sections = (
        [_help(findings), _tests(findings, by_lesson), _heat_map(findings), _missed(findings)]
        if findings.learners
        else []
    )
    empty = _("There is no hand-in in this folder yet.") * (not findings.learners)
    sections = [who_is_who(gathered), *sections, whose_files(gathered), _files(gathered, findings)]
    body = "\n".join(line for lines in sections for line in lines)
    top = f"<h1>{escape(title)}</h1>" + _paragraph(f"{date.today()} · {summary}. {empty}")
    return document(title, _CSS, f"<main>\n{top}\n{body}\n</main>")


def _help(findings: Findings) -> Iterator[str]:
    yield _heading(_("Who needs help with which rule"))
    groups = [(rule, findings.need_help(rule)) for rule in findings.rules]
    groups = sorted((each for each in groups if each[1]), key=lambda each: -len(each[1]))
    idle = findings.with_no_answer()
    if not groups and not idle:
        yield _paragraph(say(N_("Nobody is below {percent}% on any rule."), percent=SHAKY))
        return
    yield '<table id="help">' + _head(_("Rule"), _("Learners"), _("Names"))
    for has_handed_in in (False, True):
        if learners := [each for each in idle if each.has_handed_in == has_handed_in]:
            names = ", ".join(map(_name, learners))
            yield f"<tr><th>{escape(no_answer(has_handed_in))}<td>{len(learners)}<td>{names}"
    for rule, learners in groups:
        title = f"{escape(rule.title)} <small>{escape(rule.game)}</small>"
        yield f"<tr><th>{title}<td>{len(learners)}<td>{', '.join(map(_name, learners))}"
    yield "</table>"


def _tests(findings: Findings, by_lesson: list[Column]) -> Iterator[str]:
    if not (tests := [each for each in by_lesson if each.is_test]):
        return
    yield _heading(_("Tests"))
    yield _paragraph(_("Only the first answer to each question counts."))
    yield '<table id="tests">' + _head(_("Name"), *(each.title for each in tests))
    for number, learner in enumerate(findings.learners):
        cells = "".join(f"<td>{_result(each.cells[number])}" for each in tests)
        yield f"<tr><th>{_name(learner)}{cells}"
    yield "</table>"


def _result(sitting: Sitting) -> str:
    if not sitting.answered:
        return "–"
    result = escape(say(N_("{count} of {total}"), count=sitting.right, total=sitting.total))
    if sitting.is_finished:
        return result
    left = say(N_("{count} not answered"), count=sitting.total - sitting.answered)
    return f"{result} <small>({escape(left)})</small>"


def _heat_map(findings: Findings) -> Iterator[str]:
    rules = findings.rules
    yield _heading(_("Each learner and each rule"))
    about = _(
        "2/3 means that of three exercises on the rule, two were right at the first answer. "
        "Hints are allowed, but asking for the answer is a miss."
    )
    if any(learner.practice for learner in findings.learners):
        about += " " + _("A practice puzzle counts as an exercise on its rule.")
    if old := findings.with_old_answers():
        about += " " + ngettext(
            "{count} learner has answers from an earlier cardlab, which kept no order. "
            "There, a mistake at any time is a miss, and an answer that may be copied is left out.",
            "{count} learners have answers from an earlier cardlab, which kept no order. "
            "There, a mistake at any time is a miss, and an answer that may be copied is left out.",
            len(old),
        ).format(count=len(old))
    levels = {
        "sure": say(N_("sure: {percent}% or more"), percent=SURE),
        "shaky": say(N_("shaky: {percent}% or more"), percent=SHAKY),
        "help": say(N_("needs help: under {percent}%"), percent=SHAKY),
        "untried": _("not tried"),
    }
    key = " ".join(f'<span class="{level}">{escape(text)}</span>' for level, text in levels.items())
    yield f'<p>{escape(about)}</p><p class="key">{key}</p>'
    yield '<div class="scrolls" tabindex="0"><table id="heat"><thead><tr><td colspan="2">'
    for game, own in groupby(rules, lambda rule: rule.game):
        yield f'<th class="game" colspan="{len([*own])}"><div>{escape(game)}</div>'
    yield '<tr><th scope="col">' + escape(_("Name"))
    for title in (_("Exercises solved"), *(rule.title for rule in rules)):
        yield f'<th scope="col" class="upright"><span>{escape(title)}</span>'
    yield '<tbody><tr class="all"><th scope="row">' + escape(_("The whole class")) + "<td>"
    yield "".join(_cell(findings.of_the_class(rule), "{0.percent}%") for rule in rules)
    for learner, scores in zip(findings.learners, findings.scores, strict=True):
        solved = sum(entry.was_ever_solved for entry in learner.exercises.values())
        cells = "".join(_cell(scores.get(rule.id)) for rule in rules)
        yield f'<tr><th scope="row">{_name(learner)}<td>{solved}{cells}'
    yield "</table></div>"


def _cell(score: Score | None, form: str = "{0.right}/{0.tried}") -> str:
    return f'<td class="{score.level}">{form.format(score)}' if score else '<td class="untried">'


def _places(exercise: Exercise, lesson: Lesson) -> str:
    """Under the number that it has on a plan's homework too."""
    homes: list[Lesson | Plan] = [lesson, *map(read_plan, PLANS)]
    places = (
        say(N_("{lesson}, exercise {number}"), lesson=home.title, number=number)
        for home in homes
        for number, each in enumerate(home.exercises, 1)
        if each.id == exercise.id
    )
    return " · ".join(places)


def _which(missed: Missed) -> str:
    if missed.place is None:
        return escape(tidy(missed.id)[:200])
    exercise, lesson = missed.place
    cards = scene_of(exercise.view(exercise.start), exercise.look).description
    about = "".join(f"<small>{escape(each)}</small>" for each in (exercise.prompt, cards))
    return escape(_places(exercise, lesson)) + about


def _missed(findings: Findings) -> Iterator[str]:
    yield _heading(_("The most missed exercises"))
    if not (worst := findings.most_missed()):
        yield _paragraph(_("Nobody has missed an exercise."))
        return
    head = _head(_("Exercise"), _("Missed by"), _("The most common wrong answer"))
    yield f'<table id="missed">{head}'
    for each in worst:
        share = say(N_("{count} of {total}"), count=each.missed_by, total=each.tried_by)
        by = ngettext("{count} learner", "{count} learners", each.wrong_by)
        wrong = (
            f"<b>{escape(tidy(each.wrong)[:200])}</b> ({escape(by.format(count=each.wrong_by))})"
        )
        yield (
            f"<tr><th>{_which(each)}"
            f"<td>{escape(share)}<td>{wrong if each.wrong_by else '–'}"
            f"<small>{escape(each.reason)}</small>"
        )
    yield "</table>"


def _files(gathered: Gathered, findings: Findings) -> Iterator[str]:
    if gathered.notes:
        yield _heading(_("Files to look at")) + '<table id="files">'
        for file, note in gathered.notes:
            yield f"<tr><th><bdi>{escape(file)}</bdi><td>{escape(note)}"
        yield "</table>"
    if findings.unknown:
        note = N_(
            "These exercises are from lessons that are not on this computer, "
            "so they are named by their ids: {ids}."
        )
        ids = [tidy(each)[:80] for each in findings.unknown[:20]] + ["…"] * bool(
            findings.unknown[20:]
        )
        yield _paragraph(say(note, ids=", ".join(ids)))


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def _head(*titles: str) -> str:
    return "<thead><tr>" + "".join(f"<th>{escape(title)}" for title in titles) + "<tbody>"


def _name(learner: Learner) -> str:
    return f"<bdi>{escape(learner.name)}</bdi>"
