"""Worksheets of puzzles, from the command and from the teacher's page."""

import json
import re
import shutil
from pathlib import Path

import pytest

from cardlab import widgets
from cardlab.classroom.lists.reading import read_names
from cardlab.cli import main
from cardlab.pages.paper.diagram import diagram
from cardlab.pages.paper.sheet import with_pips
from tests.table.player import plain
from tests.widgets.clicker import Clicker


def written(capsys):
    return [*map(Path, re.findall(r"Wrote (.+?\.html)", capsys.readouterr().out))]


@pytest.fixture
def sheets(tmp_path, monkeypatch, capsys):
    """Each learner's page of the worksheet, and of the key."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        assert main(["worksheet", "--seed", "7B", *arguments]) == 0
        texts = (path.read_text("utf-8") for path in written(capsys))
        return [text.split("<header>")[1:] for text in texts]

    return run


def test_the_sheet_of_a_class_has_the_puzzles_of_the_practice_page(sheets):
    (sheet,), (key,) = sheets("hearts", "--count", "3")
    page = Clicker(widgets.practice("hearts", seed="7b"))
    for task, entry in zip(sheet.split('"task"')[1:], key.split('"entry"')[1:], strict=True):
        exercise = page.table.practice.puzzle.exercise
        assert with_pips(diagram(exercise)) in task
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
    assert read_names(text).names == ["Ayu", "Budi S"]


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["--puzzles"], "Name a lesson, a plan or a rule"),
        (["hearts/dealing", "--puzzles"], "no puzzles for “hearts/dealing”"),
        (["casino-guided", "--puzzles"], "has no rule with puzzles"),
        (["casino", "--count", "0"], "1 to 50 puzzles, not 0"),
        (["casino", "--copies", "500"], "1 to 75 sheets, not 500"),
        (["casino", "--grade", "x"], "no grade “x”"),
        (["casino", "--names", "Ayu, AYU"], "“Ayu” is in the list twice"),
        (["casino", "--names", " , "], "no name in the list"),
        (["--set", "../x"], "has six digits"),
        (["--set", "123456"], "no puzzle set 123456"),
        (["--set", "123456", "--count", "2"], "nothing but its number"),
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
    key, sheet = sorted(tmp_path.glob("classroom/*.html"))
    pages = sheet.read_text("utf-8"), key.read_text("utf-8")
    assert pages[0].count('class="task"') == pages[1].count('"entry"') == 4
    sheet.unlink(), key.unlink()
    desk.answer("Puzzle set", number_on(pages[0])).click("Make this set again")
    assert (sheet.read_text("utf-8"), key.read_text("utf-8")) == pages


def number_on(sheet_text):
    return re.search(r"Puzzle set (\d+)", sheet_text)[1]


@pytest.fixture
def made(tmp_path, capsys):
    """The sheet and the key that the command writes."""

    def run(*arguments):
        assert main(["worksheet", *arguments, "-o", str(tmp_path)]) == 0
        return written(capsys)

    return run


def test_a_sheet_differs_between_two_teachers_only_by_a_number_that_owes_nothing_to_the_seed(
    made, tmp_path
):
    options = "hearts/void", "--count", "1", "--seed", "zebracrossing"
    sheets = [made(*options, "--dir", str(tmp_path / each))[0] for each in "abc"]
    texts = [sheet.read_text("utf-8") for sheet in sheets]
    assert "zebracrossing" not in f"{sheets}{texts}"
    assert len({*map(number_on, texts)}) > 1
    assert len({text.split("<!--")[0].replace(number_on(text), "") for text in texts}) == 1
    assert len({text.split()[-3] for text in texts}) > 1, "nor does the mark in its seal"


def test_only_the_teachers_folder_turns_the_number_back_into_the_sheet(made, tmp_path):
    paths = made("hearts/void", "--count", "1", "--names", "Ayu, Budi")
    pages = [path.read_text("utf-8") for path in paths]
    number = number_on(pages[0])
    seed = json.loads((tmp_path / f"classroom/puzzle-sets/{number}.json").read_text())["seed"]
    assert len(seed) >= 32 and seed not in "".join(pages)
    for path in paths:
        path.unlink()
    assert main(["worksheet", "--set", number, "--dir", str(tmp_path / "a learner's")]) == 1
    assert [path.read_text("utf-8") for path in made("--set", number)] == pages


def test_two_sets_with_one_seed_keep_their_own_keys(made, tmp_path):
    first, second, again = (
        made(rule, "--count", "1", "--seed", "7B")
        for rule in ("hearts/void", "casino/sweep", "hearts/void")
    )
    assert first == again and len({*first, *second}) == len([*tmp_path.glob("*.html")]) == 4


def test_a_stored_set_is_made_again_and_a_damaged_one_is_named(made, tmp_path, capsys):
    (folder := tmp_path / "classroom/puzzle-sets").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples/puzzle-set-1.json", folder / "482913.json")
    sheet, _key = made("--set", " 482 913")
    assert sheet.read_text("utf-8").count('class="task"') == 4
    (folder / "482913.json").write_text('{"format": 1}')
    assert main(["worksheet", "--set", "482913"]) == 1
    assert "482913.json: This record of a puzzle set is damaged" in capsys.readouterr().err


def test_a_folder_that_cannot_keep_the_set_says_so_and_gives_the_sheets(tmp_path, capsys):
    (tmp_path / "classroom").touch()
    assert main(["worksheet", "hearts/void", "--count", "1", "-o", str(tmp_path)]) == 0
    assert "Keep the key" in capsys.readouterr().out and len([*tmp_path.glob("*.html")]) == 2
