"""A copy of Casino is registered under another name, with none of the parts that are optional."""

import re
import shutil
import sys
from dataclasses import fields, replace
from importlib import import_module
from pathlib import Path

import pytest

from cardlab import casino
from cardlab.cli import main
from cardlab.course.exercises.exercise import Exercise
from cardlab.game import GAMES
from tests.classes import entry, hand_in

LESSON = """\
---
format: 2
id: first
title: A first capture
summary: Take a card of the same rank.
teaches: kasino/pairing
---

```cards
Id: a-pair
Game: kasino
Names: You, Ana
Hand 1: 6♥ 2♣
Hand 2: 9♣ K♦
Table: 7♣ 6♦ 10♠

ask: Capture the 6♦.
  goal: capture 6♦
  teaches: kasino/pairing
6♥ takes 6♦
```
"""


@pytest.fixture(scope="module", autouse=True)
def kasino(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    shutil.copytree(Path(casino.__file__).parent, folder / "kasino")
    for path in (*folder.rglob("*.py"), *folder.rglob("*.pyi")):
        text = re.sub(r"cardlab\.casino\b", "kasino", path.read_text("utf-8"))
        text = re.sub(r'(?m)^( +(game|title)\b.* = ")[cC]asino"', r'\1kasino"', text)
        text = text.replace("from cardlab import casino", "import kasino as casino")
        path.write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        game = import_module("kasino.game").GAME
        optional = [each.name for each in fields(game) if each.default is None]
        GAMES.register(replace(game, **dict.fromkeys(optional)))
        yield
    GAMES.unregister("kasino")
    for name in [name for name in sys.modules if name.partition(".")[0] == "kasino"]:
        del sys.modules[name]


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lessons").mkdir()
    (path := tmp_path / "lessons" / "first.md").write_text(LESSON, "utf-8")
    return path


@pytest.mark.parametrize("header", ["", "aids: no\n"])
def test_its_lesson_is_exported_and_proved_once(lesson, monkeypatch, header):
    lesson.write_text(LESSON.replace("summary:", f"{header}summary:"), "utf-8")
    proved, prove = [], Exercise.prove
    monkeypatch.setattr(Exercise, "prove", lambda self: proved.append(self.id) or prove(self))
    assert main(["export", str(lesson)]) == 0
    page = lesson.with_suffix(".html").read_text("utf-8")
    assert 'id="exercise-first/a-pair"' in page and "too large" not in page
    assert proved == ["a-pair"]


def test_its_lesson_is_reported_on(lesson, tmp_path):
    (folder := tmp_path / "7A").mkdir()
    missed = entry(mistakes=["kasino/pairing"], wrong=["trail 2C"])
    hand_in(folder, "Ayu", {"first/a-pair": missed})
    assert main(["report", str(folder)]) == 0
    assert "A first capture, exercise 1" in (tmp_path / "report.html").read_text("utf-8")
    assert "kasino: " in (tmp_path / "report.csv").read_text("utf-8")


def test_it_is_not_offered_what_it_leaves_out(lesson, capsys):
    assert main(["list"]) == 0
    rules, _heading, cards = capsys.readouterr().out.partition("Reference cards")
    assert "kasino/pairing" in rules and "kasino" not in cards
    for option in ("--reference", "--score-sheets"):
        assert main(["worksheet", option]) == 0
        assert main(["worksheet", option, "kasino"]) == 1
        assert "There are no rules called “kasino”" in capsys.readouterr().err
    assert main(["worksheet", str(lesson)]) == 1
    assert "kasino has no worksheets" in capsys.readouterr().err
    assert main(["worksheet", "--puzzles", "kasino"]) == 1
    assert "puzzles" in capsys.readouterr().err
