"""Worksheets of puzzles, from the command and from the teacher's page."""

import re

import pytest

from cardlab import widgets
from cardlab.classroom.puzzle_sheets import read_names
from cardlab.cli import main
from cardlab.publish.paper.diagram import diagram
from tests.widgets.clicker import Clicker, plain


@pytest.fixture
def sheets(tmp_path, monkeypatch):
    """Each learner's page of the worksheet, and of the key."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        assert main(["worksheet", "--seed", "7B", *arguments]) == 0
        texts = ((tmp_path / f"puzzles-7b{end}.html").read_text("utf-8") for end in ("", "-key"))
        return [text.split("<header>")[1:] for text in texts]

    return run


def test_the_sheet_of_a_class_has_the_puzzles_of_the_practice_page(sheets):
    (sheet,), (key,) = sheets("hearts", "--count", "3")
    page = Clicker(widgets.practice("hearts", seed="7b"))
    for task, entry in zip(sheet.split('"task"')[1:], key.split('"entry"')[1:], strict=True):
        exercise = page.table._controller._puzzle.exercise
        assert diagram(exercise) in task
        assert re.sub("[♣♦♥♠]", "", exercise.hints[1]) in re.sub("[♣♦♥♠]", "", plain(entry))
        assert "Lesson: " in entry
        page.click("Skip")


def test_each_learner_gets_other_positions_and_a_key_under_their_name(sheets):
    def tasks(page):
        return re.findall('<section class="task">.*?</section>', page)

    options = "hearts-voids", "--count", "2", "--grade", "easy"
    pages, keys = sheets(*options, "--names", "Ayu, <b>Budi")
    assert "Name: Ayu" in pages[0] and "Name: &lt;b&gt;Budi" in pages[1]
    assert "Ayu" in keys[0] and "&lt;b&gt;Budi" in keys[1]
    assert len({*tasks(pages[0]), *tasks(pages[1])}) == 4
    later, _keys = sheets(*options, "--names", "Citra\nAyu")
    assert tasks(later[1]) == tasks(pages[0]), "a new name changes nobody else's sheet"
    numbered, keys = sheets(*options, "--copies", "3")
    assert len({tuple(tasks(page)) for page in numbered}) == 3
    assert "Sheet 3" in numbered[2] and "Sheet 3" in keys[2]


@pytest.mark.parametrize(
    "text",
    [
        "Ayu, Budi S",
        "Ayu;Budi S;",
        "\ufeffAyu\r\n\r\n Budi\xa0S \r\n",
        '"Ayu",\n"Budi S",',
        "Ayu\tBudi S",
    ],
)
def test_names_are_read_as_they_are_pasted(text):
    assert read_names(text) == ["Ayu", "Budi S"]


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["--puzzles"], "Name a lesson, a plan or a rule"),
        (["hearts/dealing", "--puzzles"], "no puzzles for “hearts/dealing”"),
        (["tip-sweep", "--puzzles"], "has no rule with puzzles"),
        (["casino", "--count", "0"], "1 to 50 puzzles, not 0"),
        (["casino", "--copies", "500"], "1 to 75 sheets, not 500"),
        (["casino", "--grade", "x"], "no grade “x”"),
        (["casino", "--names", "Ayu, AYU"], "“Ayu” is in the list twice"),
        (["casino", "--names", " , "], "Type a name"),
        (["--reference", "--seed", "1"], "none of the options of puzzles"),
    ],
)
def test_bad_options_are_named_and_write_nothing(arguments, problem, tmp_path, capsys):
    assert main(["worksheet", *arguments, "-o", str(tmp_path)]) == 1
    assert problem in capsys.readouterr().err
    assert not [*tmp_path.glob("*.html")]


def test_the_teachers_page_makes_them_too(tmp_path):
    desk = Clicker(widgets.teacher()).click("Puzzles and key")
    assert any("Choose a rule" in each.value for each in desk.with_class("cardlab-result"))
    desk.field("Puzzles about").value = ("hearts/void",)
    desk.answer("Names", "Ayu\nBudi").answer("Puzzles on a sheet", 2).answer("Class seed", "x1")
    desk.click("Puzzles and key")
    assert (tmp_path / "classroom/puzzles-x1.html").read_text("utf-8").count('class="task"') == 4
    assert (tmp_path / "classroom/puzzles-x1-key.html").read_text("utf-8").count('"entry"') == 4
