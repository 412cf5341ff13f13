"""The report's figures come from first answers, and say only what those show."""

import json
import shutil
from pathlib import Path

import pytest
from openpyxl import load_workbook

from cardlab import widgets
from cardlab.cli import main
from cardlab.course.syllabus import read_course
from cardlab.learner.hand_in import HandIn
from tests.classes import entry, hand_in
from tests.classroom.test_report import Report
from tests.learners import progress
from tests.widgets.answering import answer_wrongly
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parents[1] / "samples"
FOLLOW, WINNING = "Hearts: Following suit (%)", "Hearts: Winning a trick (%)"
LESSON = "Following suit (right, of 4)"
OWN_LESSON = """---
id: both
title: Both games
teaches: hearts/winning-tricks, casino/pairing
---

```cards
Id: take-it
Game: casino
Names: You, Ana
Hand 1: 7♥ 2♣
Hand 2: 9♣ K♦
Table: 7♣ 10♠

ask: Capture the 7♣.
  goal: capture 7♣
7♥ takes 7♣
```
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "7A").mkdir()
    return tmp_path / "7A"


def opened(exercise_id):
    return Clicker(widgets.exercise(exercise_id))


def reported(folder):
    work = HandIn.of(progress().load(), "Ana")
    (folder / work.file).write_text(work.text)
    return Report(folder)


def grades(folder):
    return reported(folder).grades["Ana"]


def rules_in(row):
    return {title: cell for title, cell in row.items() if title.endswith("(%)")}


def test_a_reset_and_a_second_go_change_no_figure(folder):
    first, *others = read_course().page("hearts-following").exercises
    answer_wrongly(opened(first.id), first).click("Start again").solve(first)
    for exercise in others:
        opened(exercise.id).solve(exercise)
    before = grades(folder)
    assert (before[LESSON], before["Solved"]) == ("3", "4")
    Clicker(widgets.progress("hearts-following")).click("Reset this lesson", "Yes, clear them")
    assert grades(folder) == before
    opened(first.id).solve(first)
    assert rules_in(grades(folder)) == rules_in(before) and grades(folder)[LESSON] == "3"


def test_curiosity_after_a_right_answer_costs_nothing(folder):
    table = opened("lose-a-trick").choose("5D").click("Start again").choose("2C JD")
    table.click("Hint", "Show the cards", "Show the answer")
    report = reported(folder)
    assert rules_in(report.grades["Ana"]) == {FOLLOW: "100", WINNING: "100"}
    assert "Nobody has missed" in report.page


def test_one_hint_on_each_of_three_visits_is_one_hint(folder):
    for _visit in range(3):
        table = opened("lose-a-trick").click("Start again", "Hint")
    table.choose("5D")
    assert progress().load().exercises["lose-a-trick"].first.help == 1
    assert (grades(folder)[FOLLOW], grades(folder)["Hints"]) == ("100", "3")


def test_an_answer_copied_from_the_help_is_a_miss(folder):
    table = opened("lose-a-trick").click("Hint", "Show the cards", "Show the answer")
    table.click("Try it yourself").choose("5D")
    assert (grades(folder)[FOLLOW], grades(folder)[LESSON]) == ("0", "0")


@pytest.mark.parametrize(("card", "blamed"), [("JD", WINNING), ("2C", FOLLOW)])
def test_a_move_is_blamed_on_following_suit_only_if_it_did_not(folder, card, blamed):
    opened("lose-a-trick").choose(card)
    assert rules_in(grades(folder)) == {blamed: "0"}


def test_a_seeded_puzzle_counts_once(folder):
    for _time in range(3):
        page = Clicker(widgets.practice("hearts/void", seed="7B"))
        page.solve(page.table.practice.puzzle.exercise)
    page.click("Next puzzle").solve(page.table.practice.puzzle.exercise)
    assert reported(folder).rows("heat")[-1] == ["Ana", "0", "2/2"]


@pytest.mark.parametrize("is_here", [True, False])
def test_an_own_lesson_counts_for_its_own_game_wherever_the_lesson_is(folder, tmp_path, is_here):
    (tmp_path / "lessons").mkdir()
    (lesson := tmp_path / "lessons" / "both.md").write_text(OWN_LESSON, "utf-8")
    opened("both/take-it").choose("2C").click("Trail")
    if not is_here:
        lesson.unlink()
    report = reported(folder)
    assert [each[:7] for each in rules_in(report.grades["Ana"])] == ["Casino:"]
    ((exercise, missed_by, _wrong),) = report.rows("missed")
    assert exercise.startswith("Both games" if is_here else "both/take-it")
    assert missed_by == "1 of 1"
    assert report.grades["Ana"]["Both games (right, of 1)" if is_here else "both (right)"] == "0"


@pytest.mark.parametrize(
    ("old", "figures"),
    [
        (entry(hints=2), {FOLLOW: "100", WINNING: "100"}),
        (entry() | {"solved": False}, {FOLLOW: "100", WINNING: "100"}),  # after a reset
        (entry(hints=3), {}),  # the answer, or a hint on each of three visits
        (entry(mistakes=["hearts/follow-suit"], wrong=["JD"]), {}),
        (entry(mistakes=["hearts/follow-suit"], wrong=["2C"]), {FOLLOW: "0"}),
    ],
)
def test_old_counts_are_taken_for_no_more_than_they_show(folder, old, figures):
    hand_in(folder, "Ana", {"lose-a-trick": old})
    report = Report(folder)
    assert rules_in(report.grades["Ana"]) == figures and "kept no order" in report.page


def test_an_old_right_answer_stays_right_when_work_goes_on(folder, tmp_path):
    old = {
        "format": 2,
        "exercises": {"lose-a-trick": entry()},
        "last": "",
        "name": "",
        "source": "",
    }
    (tmp_path / "progress.json").write_text(json.dumps(old))
    opened("lose-a-trick").choose("2C")
    assert grades(folder)[FOLLOW] == "100"


def test_a_learner_who_did_nothing_needs_help(folder):
    hand_in(folder, "Ana", {})
    assert Report(folder).rows("help") == [["No answer given yet", "1", "Ana"]]


def test_the_stored_hand_in_opens_whole(folder):
    text = Path(shutil.copy(SAMPLES / "hand-in-2.json", folder)).read_text("utf-8")
    assert json.loads(HandIn.from_stored(json.loads(text)).text) == json.loads(text)
    assert Report(folder).rows("tests") == [["Ayu Lestari", "1 of 10 |(8 not answered)"]]
    assert Report(folder).grades["Ayu Lestari"]["Test: Casino (not answered)"] == "8"


@pytest.mark.parametrize("first", [[], {"outcome": "fine"}, {"help": -1}, {"rules": [1]}, {"x": 1}])
def test_a_damaged_first_answer_is_not_misread(folder, first):
    hand_in(folder, "Ana", {"lose-a-trick": entry() | {"first": first}}, format=2)
    assert "damaged" in Report(folder).notes["cardlab-Ana.json"]


def test_the_workbook_has_the_same_figures_as_numbers_and_names_as_text(folder, monkeypatch):
    hand_in(folder, "=SUM(A1)", {"lose-a-trick": entry(), "=1+1/x": entry()}, "a.json")
    hand_in(folder, "007", {}, "b.json")
    report = Report(folder)
    sheet = load_workbook(folder.parent / "r.xlsx").active
    top, *rows = sheet.iter_rows(values_only=True)
    assert [dict(zip(top, row, strict=True))[LESSON] for row in rows] == [None, 1]
    assert [row[0] for row in rows] == ["007", "=SUM(A1)"]
    assert [*report.grades] == ["'007", "'=SUM(A1)"] and "'=1+1 (right)" in report.grades["'007"]
    assert not [cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"]


def test_marks_typed_into_the_workbook_are_never_overwritten(folder, monkeypatch):
    monkeypatch.chdir(folder)
    hand_in(folder, "Ana", {})
    assert main(["report", "."]) == main(["report", "."]) == 0
    assert not Path("report-2.xlsx").exists()
    book = load_workbook("report.xlsx")
    book.active["H2"] = 85
    book.save("report.xlsx")
    assert main(["report", "."]) == 0 and Path("report-2.xlsx").exists()
    assert load_workbook("report.xlsx").active["H2"].value == 85
