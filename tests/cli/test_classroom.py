import re
from pathlib import Path

import pytest

from cardlab.cli import main
from cardlab.course.syllabus import read_course


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "files"),
    [
        ("guide", "teachers-guide.html"),
        ("plan Casino --lang id", "plan-casino.id.html"),
        ("export Hearts-Tricks", "hearts-tricks.html"),
        ("export casino-royal", "casino-royal.html"),
        ("worksheet hearts-tricks -o a.html", "a.html a-key.html"),
        ("worksheet casino/sweep", "worksheet-casino-sweep.html worksheet-casino-sweep-key.html"),
        ("worksheet --reference casino/royal hearts", "reference-cards.html"),
        ("worksheet --score-sheets", "score-sheets.html"),
        ("hub --teacher sari", "jupyterhub_config.py"),
    ],
)
def test_a_command_writes_its_files_again_but_never_over_an_edit(command, files, capsys):
    assert main(command.split()) == main(command.split()) == 0
    assert {path.name for path in Path().glob("[!.]*")} == {*files.split()}
    last = Path(files.split()[-1])
    last.write_text(edited := "Mine. " + last.read_text("utf-8"), "utf-8")
    capsys.readouterr()
    assert main(command.split()) == (1 if "-o" in command.split() else 0)
    words = "sudah diubah" if "--lang id" in command else "has been edited"
    assert f"{last.name} {words}" in "".join(capsys.readouterr())
    assert last.read_text("utf-8") == edited


def test_a_worksheet_has_each_exercise_of_its_lessons_and_rules_once():
    assert main(["worksheet", "casino-sweeps", "casino/sweep", "hearts-voids", "-o", "a.html"]) == 0
    course = read_course()
    on_sweeps = [
        each for one in course.lessons for each in one.exercises if "casino/sweep" in each.teaches
    ]
    expected = {
        *on_sweeps,
        *course.page("casino-sweeps").exercises,
        *course.page("hearts-voids").exercises,
    }
    assert Path("a.html").read_text("utf-8").count('<section class="task"') == len(expected)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("export hearts-trick", "The nearest is “hearts-tricks”"),
        ("export play-hearts", "“Play a game of Hearts” works only in cardlab itself"),
        ("export lab-bot", "works only in cardlab itself"),
        ("present nothing.md", "Cannot read nothing.md"),
        ("present casino-sweep", "The nearest is “casino-sweeps”"),
        ("worksheet", "Name a lesson"),
        ("worksheet hearts/cancel", "“hearts/cancellation”"),
        ("worksheet hearts-guided", "no exercise to print"),
        ("worksheet --reference poker", "casino/royal"),
        ("guide -o no/such/a.html", "Cannot write"),
        ("report . -o a.csv", "ends in .html"),
    ],
)
def test_a_wrong_name_gets_one_line_and_no_file(command, words, capsys):
    assert main(command.split()) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line and [*Path().iterdir()] == []


def test_the_list_has_every_id_that_the_guide_uses(capsys):
    assert main(["list"]) == main(["guide"]) == 0
    listed = {*re.findall(r"(?m)^  (\S+)", capsys.readouterr().out)}
    commands = re.findall(
        r"cardlab (?:present|export|worksheet) ([^<\n]+)",
        Path("teachers-guide.html").read_text("utf-8"),
    )
    used = {word for each in commands for word in each.split() if not word.startswith("-")}
    assert len(used) > 3 and used - listed == {"course", "hearts"}
