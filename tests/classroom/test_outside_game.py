"""Tiny is registered from outside, and has none of the parts of a game that are optional."""

import pytest

from cardlab.cli import main
from cardlab.course.exercises.exercise import Exercise
from tests.classes import entry, hand_in
from tests.tiny.course import LESSON

pytestmark = pytest.mark.usefixtures("tiny")


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lessons").mkdir()
    (path := tmp_path / "lessons" / "tiny.md").write_bytes(LESSON.read_bytes())
    return path


@pytest.mark.parametrize("header", ["", "aids: no\n"])
def test_its_lesson_is_exported_and_proved_once(lesson, monkeypatch, header):
    lesson.write_text(LESSON.read_text("utf-8").replace("summary:", f"{header}summary:"), "utf-8")
    proved, prove = [], Exercise.prove
    monkeypatch.setattr(Exercise, "prove", lambda self: proved.append(self.id) or prove(self))
    assert main(["export", str(lesson)]) == 0
    page = lesson.with_suffix(".html").read_text("utf-8")
    assert 'id="exercise-tiny/both-tricks"' in page and 'id="exercise-tiny/highest"' in page
    assert page.count("too large") == 1  # the guided round, as in every game
    assert proved == ["both-tricks", "highest"]


def test_its_lesson_is_reported_on(lesson, tmp_path):
    (folder := tmp_path / "7A").mkdir()
    missed = entry(mistakes=["tiny/winning-tricks"], wrong=["JS"])
    hand_in(folder, "Ayu", {"tiny/both-tricks": missed})
    assert main(["report", str(folder)]) == 0
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "A first trick, exercise 1" in page and "The jack loses to the queen." in page
    assert "Tiny: Winning a trick" in (tmp_path / "report.csv").read_text("utf-8")


def test_it_is_not_offered_what_it_leaves_out(lesson, capsys):
    assert main(["list"]) == 0
    rules, _heading, cards = capsys.readouterr().out.partition("Reference cards")
    assert "tiny/winning-tricks" in rules and "tiny" not in cards
    for option in ("--reference", "--score-sheets"):
        assert main(["worksheet", option]) == 0
        assert main(["worksheet", option, "tiny"]) == 1
        assert "There are no rules called “tiny”" in capsys.readouterr().err
    assert main(["worksheet", str(lesson)]) == 1
    assert "Tiny has no worksheets" in capsys.readouterr().err
    assert main(["worksheet", "--puzzles", "tiny"]) == 1
    assert "puzzles" in capsys.readouterr().err
