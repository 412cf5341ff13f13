"""One piece of work never replaces another, whichever command or button writes it."""

import json
import shutil
from pathlib import Path

import pytest

from cardlab import widgets
from cardlab.cli import main
from tests.classes import entry, hand_in
from tests.games import STEAL
from tests.widgets.clicker import Clicker

LESSON = (Path(__file__).parents[1] / "samples/lesson-1.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def stick(tmp_path, monkeypatch):
    """Two of everything, in the folders a and b, and an empty stick."""
    monkeypatch.chdir(tmp_path)
    for name in "ab":
        (folder := Path(name, "class")).mkdir(parents=True)
        hand_in(folder, "Ana", {"first-trick": entry(name == "a")})
        Path(name, "x.md").write_text(LESSON.replace("title: Stealing", f"title: {name}"), "utf-8")
        Path(name, "x.cards").write_text(STEAL.replace("Watch", name), "utf-8")
        set_progress(name, {"first-trick": entry()})
    Path("stick").mkdir()
    return Path("stick")


def set_progress(folder, exercises):
    stored = {"format": 2, "exercises": exercises, "last": "", "name": "Ana", "source": folder}
    Path(folder, "progress.json").write_text(json.dumps(stored))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


def run(command):
    return main(command.split())


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("hand-in --dir a", "hand-in --dir b"),
        ("export a/x.cards", "export b/x.cards"),
        ("export a/x.md", "export b/x.md"),
        ("worksheet a/x.md", "worksheet b/x.md"),
        ("worksheet hearts-tricks hearts-voids", "worksheet hearts-tricks casino/sweep"),
        ("worksheet --reference hearts", "worksheet --reference casino"),
        ("worksheet --score-sheets casino", "worksheet --score-sheets casino/royal"),
        ("report a/class", "report b/class"),
        ("hub --teacher sari", "hub --teacher budi"),
    ],
)
def test_other_work_goes_beside_or_is_refused_and_each_finds_its_place_again(
    first, second, stick, capsys
):
    assert run(f"{first} -o stick") == 0
    before = files_in(stick)
    assert run(f"{second} -o stick") == 0
    assert "holds other work. It was kept" in capsys.readouterr().out
    both = files_in(stick)
    assert before.items() < both.items() and len(both) == 2 * len(before)
    assert run(f"{second} -o stick") == run(f"{first} -o stick") == 0
    assert files_in(stick).keys() == both.keys()
    assert all(path.name.endswith((".csv.sha256", ".xlsx.sha256")) for path in stick.glob(".*"))

    assert run(f"{first} -o named.html") == run(f"{first} -o named.html") == 0
    named = Path("named.html").read_bytes()
    assert run(f"{second} -o named.html") == 1 and Path("named.html").read_bytes() == named
    assert run(f"{second} -o named.html --force") == 0 and Path("named.html").read_bytes() != named


def test_a_lesson_and_a_game_of_one_name_get_a_page_each_with_no_path_in_it(tmp_path):
    assert run("export a/x.md") == run("export a/x.cards") == run("export a/x.md") == 0
    lesson, game = (Path("a", name).read_text("utf-8") for name in ("x.html", "x-2.html"))
    assert 'id="slider"' in game and 'id="slider"' not in lesson
    assert tmp_path.name not in lesson + game and "x.md" not in lesson


def test_a_sheet_of_two_lessons_with_one_id_and_title_has_the_exercises_of_both():
    Path("b/x.md").write_text(Path("a/x.md").read_text("utf-8"), "utf-8")
    assert run("worksheet a/x.md b/x.md -o both.html") == 0
    assert Path("both.html").read_text("utf-8").count('class="task"') == 2


def test_a_hand_in_is_replaced_by_a_fuller_one_and_never_by_an_older(stick, capsys):
    def exercises(name):
        return {*json.loads((stick / name).read_text())["exercises"]}

    assert run("hand-in --dir a -o stick") == 0
    set_progress("a", {"first-trick": entry(), "lose-a-trick": entry()})
    assert run("hand-in --dir a -o stick") == 0 and len(files_in(stick)) == 1
    set_progress("a", {"first-trick": entry()})  # as from a backup
    assert run("hand-in --dir a -o stick/cardlab-Ana.json") == 1
    assert run("hand-in --dir a -o stick") == 0
    assert "holds work that the new file lacks" in capsys.readouterr().out
    assert exercises("cardlab-Ana.json") == {"first-trick", "lose-a-trick"}
    assert exercises("cardlab-Ana-2.json") == {"first-trick"}


def test_namesakes_on_one_stick_are_both_in_the_report_and_neither_as_renamed(capsys):
    assert run("hand-in --dir a -o stick") == run("hand-in --dir b -o stick") == 0
    assert run("report stick") == 0
    assert "2 learners" in (printed := capsys.readouterr().out) and "Renamed" not in printed


def test_a_report_grows_with_its_class_and_is_kept_when_the_folder_holds_another(capsys):
    hand_in(folder := Path("a/class"), "Budi", {})
    assert run("report a/class -o a/class") == 0
    hand_in(folder, "Citra", {})
    assert run("report a/class -o a/class") == 0
    for path in folder.glob("*.json"):
        path.unlink()
    hand_in(folder, "Dewi", {})
    assert run("report a/class -o a/class") == run("report a/class -o a/class") == 0
    assert "Left out" not in capsys.readouterr().out
    reports = {path.name: path.read_text("utf-8") for path in folder.glob("*.csv")}
    assert reports.keys() == {"report.csv", "report-2.csv"}
    assert "Citra" in reports["report.csv"] and "Dewi" in reports["report-2.csv"]


def test_the_course_moves_as_a_whole_so_that_its_links_hold(monkeypatch, capsys):
    pages = {"start.html": "map", "hearts-tricks.html": "lesson"}  # the real ones take a minute
    monkeypatch.setattr("cardlab.classroom.materials.export_course", lambda _course: pages.items())
    (first := Path("cardlab-pages")).mkdir()
    assert run("export hearts-tricks -o cardlab-pages") == 0
    alone = files_in(first)
    assert run("export course -o cardlab-pages") == 1
    assert run("export course") == run("export course") == 0
    assert str(Path("cardlab-pages-2/start.html")) in capsys.readouterr().out
    assert files_in(first) == alone and files_in(Path("cardlab-pages-2")).keys() == pages.keys()
    assert not Path("cardlab-pages-3").exists()


def test_the_buttons_keep_other_work_too(tmp_path):
    shutil.copytree("a/class", "hand-ins")
    shutil.copytree("b/class", "b/hand-ins")
    desk = Clicker(widgets.teacher())
    for game, folder in [("hearts/standard", "hand-ins"), ("casino/royal", "b/hand-ins")] * 2:
        desk.field("Game").value = game
        desk.answer("Folder", folder).click("Score sheet", "Reference card", "Make the report")
    assert "holds other work" in desk.with_class("cardlab-result")[2].value
    forms = "score-sheets{}.html", "reference-cards{}.html", "report-hand-ins{}.html"
    assert {path.name for path in tmp_path.glob("classroom/*.html")} == {
        form.format(number) for form in forms for number in ("", "-2")
    }
