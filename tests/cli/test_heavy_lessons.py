"""No lesson and no file of games hangs a command, or keeps the rest of the course from opening."""

import json
import os
import re
import shutil
from importlib.metadata import version
from pathlib import Path

import pytest

from cardlab import records, widgets
from cardlab.bots import solver
from cardlab.cli import main
from cardlab.course.slides import steps_of
from cardlab.course.syllabus import read_course
from cardlab.learner import verdicts
from cardlab.pages.notebooks import folder as notebook_folder
from cardlab.serve.hub import notebooks as hub_notebooks
from cardlab.serve.plain import pages
from tests.processes import posix_only
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parents[1] / "samples"
SLOW, GOOD = ((SAMPLES / name).read_text("utf-8") for name in ("slow-to-prove.md", "lesson-1.md"))
TOP = GOOD.partition("```cards")[0]
EXERCISE = re.search(r"(?s)```cards\n(.*?)```", GOOD)[1]


def many(count):
    """A lesson of which each exercise is quickly proved."""
    blocks = (EXERCISE.replace("take-the-seven", f"e{number}") for number in range(count))
    return TOP + "".join(f"```cards\n{block}```\n\n" for block in blocks)


@pytest.fixture
def searched(monkeypatch):
    """Has an entry for each position that a search visits."""
    positions, successors = [], solver.Search.successors

    def counting(search, state):
        for step in successors(search, state):
            positions.append(None)
            yield step

    monkeypatch.setattr(solver.Search, "successors", counting)
    return positions


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(solver, "BUDGET", 1_000)
    monkeypatch.setattr(verdicts, "_WORTH_KEEPING", 500)


@pytest.fixture
def lessons(tmp_path, monkeypatch):
    """With one good lesson in it. Of the course's own notebooks, which take time, only the map."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setattr(type(read_course()), "pages", property(lambda course: [course.first_page]))
    monkeypatch.setattr("cardlab.serve.notebooks._names", lambda: ["start.ipynb"])
    monkeypatch.delenv("CARDLAB_NOTEBOOKS")
    (lessons := tmp_path / "lessons").mkdir()
    (lessons / "z.md").write_text(GOOD.replace("casino-stealing", "good"), "utf-8")
    return lessons


def notebooks(folder):
    return {path.name.partition(".")[0] for path in folder.glob("*.ipynb")}


def as_in_a_new_kernel(lesson):
    """Nothing that a process remembers of a lesson outlasts a change of its time."""
    os.utime(lesson, ns=(0, lesson.stat().st_mtime_ns + 10**9))


def test_twenty_slow_exercises_are_refused_after_the_search_of_two(searched, capsys):
    assert main(["check", str(SAMPLES / "slow-to-prove.md")]) == 1
    assert re.findall(r"line (\d+): (\w+ \w+)", capsys.readouterr().out) == [
        ("15", "This needs"),
        ("28", "Up to"),
    ]
    assert len(searched) <= 2 * solver.LIMIT


@pytest.mark.parametrize("name", ["many.md", "many.cards"])
def test_small_searches_add_up_within_a_file_and_not_across_files(
    tmp_path, capsys, small_budget, name
):
    def check(count, times):
        text = many(count) if name.endswith(".md") else "\n---\n".join([EXERCISE] * count)
        (tmp_path / name).write_text(text, "utf-8")
        return main(["check", *[str(tmp_path / name)] * times])

    assert (check(2, times=50), check(100, times=1)) == (0, 1)
    assert capsys.readouterr().out.count("too much search to prove") == 1


def test_the_projector_proves_the_questions_of_a_file_on_one_budget(searched, small_budget):
    with pytest.raises(ValueError, match="too much search"):
        steps_of(records.loads("\n---\n".join([EXERCISE] * 100)))
    assert 0 < len(searched) <= solver.BUDGET / 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ((SAMPLES / "long-id.md").read_text("utf-8"), "line 2: An id may have at most 100 letters"),
        (GOOD.replace("summary:", f"games: {'a' * 300}\nsummary:"), "at most 100 letters"),
        (TOP + "```reference\n```\n" * 201, "at most 200 fenced blocks"),
        (SLOW, "line 15: Up to here, the file takes too much search"),
    ],
    ids=["long id", "long id of a game", "many blocks", "slow"],
)
@pytest.mark.parametrize("start", ["JupyterLab", "plain pages", "hub"])
def test_the_course_starts_and_names_the_lesson(
    lessons, tmp_path, capsys, monkeypatch, small_budget, text, words, start
):
    (lessons / "bad.md").write_text(text, "utf-8")
    served = []
    for server in "cardlab.serve.lab.server.serve", "cardlab.serve.plain.server.serve":
        monkeypatch.setattr(server, lambda *given: served.append(given))
    if start == "hub":
        assert hub_notebooks.fill(tmp_path, tmp_path / "ready-made") == 0
    else:
        options = ["--app"] if start == "plain pages" else []
        assert main(["--dir", str(tmp_path), *options]) == 0 and served
    if start == "plain pages":
        assert pages.find("lesson-good") and not pages.find("lesson-x")
    else:
        assert notebooks(tmp_path) == {"start", "lesson-good"}
    for said in capsys.readouterr().err, Clicker(widgets.progress()).text("map"):
        assert "bad.md" in said and words in said


@pytest.mark.parametrize(
    ("text", "is_refused"), [(SLOW, True), (many(4), False)], ids=["refused", "sound"]
)
def test_the_map_does_not_wait_for_a_long_proof_that_the_start_has_made(
    lessons, tmp_path, searched, small_budget, monkeypatch, text, is_refused
):
    monkeypatch.setattr(verdicts, "_WORTH_KEEPING", 1)
    (lesson := lessons / "long.md").write_text(text, "utf-8")
    assert main(["notebooks", "--dir", str(tmp_path)]) == 0
    as_in_a_new_kernel(lesson)
    searched.clear()
    for language, line in ("en", "long.md, line 15"), ("id", "long.md, baris 15"):
        assert (line in Clicker(widgets.progress(language=language)).text("map")) == is_refused
    assert searched == []

    lesson.write_text(GOOD.replace("capture a build\n", "sweep\n"), "utf-8")
    assert "The goal cannot be reached" in Clicker(widgets.progress()).text("map")


@pytest.mark.parametrize(
    ("changes", "is_used"),
    [({}, True), ({"cardlab": "0.1"}, False), ({"format": 2}, False), ({"verdicts": 3}, False)],
)
def test_a_stored_verdict_is_used_unless_it_is_outdated_or_damaged(
    lessons, searched, small_budget, changes, is_used
):
    (lessons / "z.md").write_text(SLOW, "utf-8", newline="\n")
    stored = json.loads((SAMPLES / "proof-1.json").read_text("utf-8"))
    stored |= {"cardlab": version("cardlab"), **changes}
    (lessons / ".z.md.proof.json").write_text(json.dumps(stored))
    assert "z.md, line 15" in Clicker(widgets.progress()).text("map")
    assert (searched == []) == is_used


@pytest.mark.parametrize("error", [OSError(36, "File name too long"), KeyError("a slip of ours")])
def test_a_lesson_that_cannot_become_a_notebook_leaves_the_others(
    lessons, tmp_path, capsys, monkeypatch, error
):
    shutil.copy(SAMPLES / "lesson-1.md", lessons / "a.md")
    write = notebook_folder.write_notebook

    def write_all_but_one(notebook, path):
        if "stealing" in path.name:
            raise error
        write(notebook, path)

    monkeypatch.setattr(notebook_folder, "write_notebook", write_all_but_one)
    assert main(["notebooks", "--dir", str(tmp_path)]) == 0
    assert notebooks(tmp_path) == {"start", "lesson-good"}
    (line,) = capsys.readouterr().err.splitlines()
    assert f"Cannot make a notebook of {lessons / 'a.md'}" in line and error.args[-1] in line


@posix_only
def test_a_named_pipe_among_the_lessons_is_not_waited_for(lessons):
    os.mkfifo(lessons / "pipe.md")
    assert "Stealing" in Clicker(widgets.progress()).text("map")
