"""A teacher's own lesson, from its file to its notebook."""

import hashlib
import os
import re
from pathlib import Path

import nbformat
import pytest

from cardlab import widgets
from cardlab.cli import main
from cardlab.course.syllabus import read_course
from tests.widgets.clicker import Clicker

ROOT = Path(__file__).parents[2]
FIRST, SECOND = ((ROOT / f"tests/samples/lesson-{each}.md").read_text("utf-8") for each in (1, 2))


@pytest.fixture
def write(tmp_path):
    def write(text, name="my lesson.md"):
        (path := tmp_path / "elsewhere" / name).parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        return str(path)

    return write


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """Open a file, and get the notebook that would be served. The course's own take time."""
    served = []
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setattr(type(read_course()), "pages", [])
    monkeypatch.setattr("cardlab.serve.lab.server.serve", lambda *given: served.append(given[2]))

    def opened(path, *options):
        status = main(["open", path, "--dir", str(tmp_path), *options])
        return None if status else nbformat.read(tmp_path / served[-1], 4)

    return opened


def run(cell):
    return Clicker(eval(cell.source.partition("; ")[2], {"widgets": widgets}))


def test_the_lesson_in_the_teachers_guide_is_proved(write, capsys):
    guide = (ROOT / "docs/own-lesson.md").read_text("utf-8")
    lesson = re.search(r"(?s)````markdown\n(.*?)````", guide)[1]
    assert main(["check", write(lesson, "stealing.md")]) == 0
    assert capsys.readouterr().out.rpartition(os.sep)[2] in guide


@pytest.mark.parametrize("name", ["a.md", "a.MD", "a.md.txt"])
@pytest.mark.parametrize(("text", "count"), [(FIRST, "1 exercise "), (SECOND, "2 exercises")])
def test_check_proves_a_lesson_of_each_format(write, capsys, name, text, count):
    assert main(["check", write(text, name)]) == 0
    assert count in capsys.readouterr().out


def test_check_lists_every_mistake_with_its_line(write, capsys):
    text = SECOND.replace("game winner: Ana", "game winner: You").replace("Seed: 35", "Seed: x")
    assert main(["check", write(text.replace("try: Q♥ takes 7♣ 5♦", "try: trail 2♣"))]) == 1
    mistakes = re.findall(r"line (\d+): (.*)", capsys.readouterr().out)
    assert mistakes == [
        ("14", "The move comes out the same under both rules."),
        ("51", "The stated answer is You, but the engine finds Ana."),
        ("59", "“x” is not a whole number like 2."),
    ]


@pytest.mark.parametrize(
    ("typed", "slip", "line", "advice"),
    [
        ("casino/capturing-builds", "capturing builds", 6, "like casino/capturing-builds"),
        ("7♣ takes 5♦ 2♠\n```", "7♣ takes 5♦ 2♠\n\n```cards\n```", 11, "is not closed"),
        ("7♣ takes 5♦ 2♠\n", "", 22, "write the moves of one solution"),
        ("if Q♥ takes Q♣:", "if Q♥ takes Q♣", 25, "Write a colon"),
        ("  goal: capture a build\n", "", 21, "like “goal: capture 5♦ 3♠”"),
    ],
)
def test_a_teachers_slip_is_told_where_it_is_and_what_to_do(
    write, capsys, typed, slip, line, advice
):
    assert main(["check", write(FIRST.replace(typed, slip))]) == 1
    assert re.search(f"line {line}: .*{advice}", capsys.readouterr().out)


def test_a_file_that_is_not_there_is_named_in_the_language(tmp_path, capsys):
    assert main(["check", str(tmp_path / "a.md"), "--lang", "id"]) == 1
    assert "Berkas atau folder tidak ada" in capsys.readouterr().err


@pytest.mark.parametrize("fence", ["’’’", "``", "    ```"])
def test_an_exercise_whose_fence_is_mistyped_is_not_taken_for_prose(write, capsys, fence):
    assert main(["check", write(FIRST.replace("```", fence))]) == 1
    assert "line 21: An exercise needs a line ```cards" in capsys.readouterr().out


def test_check_speaks_indonesian_when_asked_or_when_the_system_does(write, capsys, monkeypatch):
    assert main(["check", write(FIRST), "--lang", "id"]) == 0
    monkeypatch.setenv("LANGUAGE", "id")
    assert main(["check", write(FIRST)]) == main(["--lang", "en", "check", write(FIRST)]) == 0
    assert re.findall("1 (\\w+)", capsys.readouterr().out) == ["latihan", "latihan", "exercise"]


def test_a_lesson_from_any_folder_is_played_and_shows_on_the_map(write, opened):
    notebook = opened(write(FIRST), "--lang", "id")
    table, end = (cell for cell in notebook.cells if cell.cell_type == "code")
    assert run(table).choose("7C 5D", "id").click("Tangkap").status.startswith("Benar!")
    assert "1 dari 1" in run(end).text("lesson-end")
    assert "Your own lessons ✓ Stealing" in Clicker(widgets.progress()).text("map")


def test_an_id_that_the_course_has_too_is_another_exercise(write, opened):
    text = FIRST.replace("take-the-seven", "first-trick")
    table = next(cell for cell in opened(write(text)).cells if cell.cell_type == "code")
    assert "Right!" in run(table).choose("7C 5D").click("Capture").status
    assert Clicker(widgets.exercise("first-trick")).text("note") == ""


def test_a_changed_lesson_is_renewed_and_an_edited_copy_is_kept(write, opened, tmp_path, capsys):
    opened(write(FIRST))
    changed = FIRST.replace("Anyone may", "Everyone may")
    assert "Everyone may" in opened(write(changed)).cells[1].source
    (copy := tmp_path / "lessons/casino-stealing.md").write_text(mine := changed + "Mine.", "utf-8")
    assert opened(write(FIRST)) is None and "edits of its own" in capsys.readouterr().err
    assert copy.read_text("utf-8") == mine
    assert "Mine." in "".join(cell.source for cell in opened(str(copy)).cells)


def test_a_lesson_that_fails_its_proof_is_not_opened(write, opened, tmp_path):
    assert opened(write(FIRST.replace("capture a build\n", "sweep\n"))) is None
    assert not (tmp_path / "lessons").exists()


def test_a_lesson_that_was_put_in_the_folder_must_pass_its_proof_too(tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/a.md").write_text(FIRST.replace("capture a build\n", "sweep\n"), "utf-8")
    shown = Clicker(widgets.progress()).text("map")
    assert "a.md, line 22: The goal cannot be reached" in shown and "Your own lessons" not in shown
    with pytest.raises(ValueError, match="The goal cannot be reached"):
        widgets.exercise("casino-stealing/take-the-seven")


def copies(folder):
    return {path.name: path.read_text("utf-8") for path in folder.glob("lessons/*.md")}


def test_another_lesson_with_the_same_id_gets_a_number_and_its_own_progress(
    write, opened, tmp_path, capsys
):
    def table(notebook):
        return run(next(cell for cell in notebook.cells if cell.cell_type == "code"))

    assert "Right!" in table(opened(write(FIRST))).choose("7C 5D").click("Capture").status
    other = FIRST.replace("title: Stealing", "title: Week two")
    for text in (other, other + "More."):
        assert table(opened(write(text, "week two.md"))).text("note") == ""
        assert "This lesson has the id casino-stealing-2" in capsys.readouterr().out
    assert copies(tmp_path) == {
        "casino-stealing.md": FIRST,
        "casino-stealing-2.md": text.replace("id: casino-stealing", "id: casino-stealing-2"),
    }
    assert "✓ Stealing" in (shown := Clicker(widgets.progress()).text("map"))
    assert "Week two" in shown and "✓ Week two" not in shown


def test_another_lesson_that_is_saved_over_the_same_file_is_another_lesson(write, opened, tmp_path):
    opened(write(FIRST))
    opened(write(FIRST.replace("title: Stealing", "title: Two").replace("take-the-seven", "two")))
    assert copies(tmp_path)["casino-stealing.md"] == FIRST and len(copies(tmp_path)) == 2


@pytest.mark.parametrize("is_from_1_0_0", [False, True])
def test_a_corrected_lesson_keeps_the_id_and_the_earlier_text_is_kept(
    write, opened, tmp_path, capsys, is_from_1_0_0
):
    opened(write(FIRST))
    if is_from_1_0_0:
        (tmp_path / "lessons/.casino-stealing.md.sha256").write_text(
            hashlib.sha256(FIRST.encode()).hexdigest()
        )
    opened(write(FIRST + "More.", "my lesson.md" if is_from_1_0_0 else "my lesson (1).md"))
    assert copies(tmp_path) == {"casino-stealing.md": FIRST + "More."}
    earlier = tmp_path / "lessons/earlier/casino-stealing.md"
    assert earlier.read_text("utf-8") == FIRST and str(earlier) in capsys.readouterr().out


def test_a_teachers_words_stay_text(write, opened):
    text = FIRST.replace("title: Stealing", "title: <b>*Mine*</b> [1]")
    notebook = opened(write(text.replace("Anyone may", "<script>x</script> `<i>` $2 or $3")))
    assert notebook.cells[0].source.endswith(r"# &lt;b>\*Mine\*&lt;/b> \[1\]")
    assert notebook.cells[1].source.startswith(r"&lt;script>x&lt;/script> `<i>` \\$2 or \\$3")
    assert "<b>*Mine*</b> [1]" in Clicker(widgets.progress()).text("map")


def test_a_broken_lesson_in_the_folder_is_named_on_the_map(tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/notes.md").write_text("Hello")
    assert "notes.md, line 1: A lesson starts" in Clicker(widgets.progress()).text("map")
