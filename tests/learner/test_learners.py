import json
from pathlib import Path

import pytest

from cardlab import widgets
from cardlab.classroom.report import make_report
from cardlab.cli import main
from cardlab.learner.roster import Roster
from tests.learner.bar import files_in, handed_in, listed, named, with_learners
from tests.processes import obeying_permissions, posix_only, python
from tests.widgets.clicker import Clicker


def solve(exercise_id, card):
    return Clicker(widgets.exercise(exercise_id)).choose(card)


def test_learners_who_share_a_computer_each_keep_their_own_progress():
    solve("first-trick", "AD")
    named(board := Clicker(widgets.progress()), "  Ayu   Lestari ").click("New learner")
    assert "0 of" in board.text("map")
    named(board, "Budi/../x")
    assert solve("lose-a-trick", "5D").text("note") == "Learner: Budi/../x"
    name, work = handed_in(Clicker(widgets.progress("hearts-following")))
    assert (name, [*work["exercises"]]) == ("cardlab-Budi-x.json", ["lose-a-trick"])
    name, first = handed_in(board.answer("Learner", "Ayu"))
    assert (name, [*first["exercises"]]) == ("cardlab-Ayu-Lestari.json", ["first-trick"])
    assert first["source"] != work["source"] and "1 of" in board.text("map")


def test_the_next_learner_finds_the_tables_unplayed():
    table, end = solve("first-trick", "AD"), Clicker(widgets.progress("hearts-tricks"))
    assert "Right!" in table.status
    end.click("New learner")
    assert "Right!" not in table.status and table.text("note") == ""


def test_a_name_that_is_here_already_is_asked_about_before_anything_changes(tmp_path):
    board = with_learners("Ana")
    solve("first-trick", "AD")
    before = files_in(board.click("New learner") and tmp_path)
    assert named(board, "ANA").text("word").endswith("a learner called ANA. Is that you?")
    assert files_in(tmp_path) == before
    named(board.click("Cancel"), "ana").click("Yes, I am Ana (1 exercise done)")
    assert handed_in(board)[1]["name"] == "Ana" and listed(board) == ["Ana"]
    assert "1 to 60 letters" in named(board.click("New learner"), " ").text("word")


def test_namesakes_stay_apart(capsys):
    board = with_learners("Ana")
    solve("first-trick", "AD")
    named(board.click("New learner"), "Ana").click("No, I am another Ana")
    assert listed(board) == ["Ana (1)", "Ana (2)"]
    assert handed_in(board)[1]["exercises"] == {}
    assert handed_in(board.answer("Learner", "Ana (1)"))[1]["exercises"]
    assert main(["hand-in", "--learner", "Ana"]) == 1
    assert "Say which: “Ana (1)”, “Ana (2)”" in capsys.readouterr().err
    Roster().switch_to("ana (2)")
    assert Roster().current().number == 2


def test_work_done_with_no_name_is_kept_when_its_learner_turns_out_to_be_known():
    board = with_learners("Ana").click("New learner")
    solve("first-trick", "AD")
    named(board, "Ana").click("Yes, I am Ana (0 exercises done)")
    assert listed(board) == ["Ana", "Learner 2"]
    assert "1 of" in board.answer("Learner", "Learner 2").text("lesson-end")


def test_a_learner_is_renamed_and_keeps_their_work():
    board = with_learners("Budi", "Ana")
    solve("first-trick", "AD")
    source = handed_in(board.click("Change my name", "Cancel"))[1]["source"]
    work = handed_in(named(board.click("Change my name"), "Ana Maria"))[1]
    assert (work["name"], work["source"]) == ("Ana Maria", source) and work["exercises"]
    assert "Is that you?" in named(board.click("Change my name"), "Budi").text("word")
    assert listed(board.click("Cancel")) == ["Budi", "Ana Maria"]


@pytest.mark.parametrize("name", ["Ana", "Budi"])
def test_a_learner_is_removed_and_brought_back_whole(name, tmp_path):
    (tmp_path / "start.ipynb").touch()
    board = with_learners("Ana", "Budi").answer("Learner", name)
    solve("first-trick", "AD")
    game = Clicker(widgets.play("casino")).play_a_turn().state
    board.click("Change my name", "Remove this learner")
    assert board.text("word") == f"{name} was removed." and name not in listed(board)
    assert "0 of" in board.text("lesson-end") and name not in make_report(tmp_path).csv
    assert "1 of" in board.click("Undo").text("lesson-end") and listed(board) == ["Ana", "Budi"]
    board.click("Change my name", "Remove this learner")
    next_day = named(Clicker(widgets.progress("hearts-tricks")), name)
    assert "1 of" in next_day.click(f"Yes, I am {name} (1 exercise done)").text("lesson-end")
    assert Clicker(widgets.play("casino")).state == game


def test_a_second_click_on_remove_removes_nobody_else():
    board = with_learners("Ana", "Budi").click("Change my name")
    (remove,) = [each for each in board.buttons if each.description == "Remove this learner"]
    remove.click(), remove.click()
    assert listed(board.click("Undo")) == ["Ana", "Budi"]


def test_a_newcomer_is_not_given_the_game_of_someone_who_has_no_name():
    first = Clicker(widgets.play("casino", seed=1)).play_a_turn().state
    board = Clicker(widgets.progress()).click("New learner")
    assert Clicker(widgets.play("casino", seed=1)).state != first
    board.answer("Learner", "Learner 1")
    assert Clicker(widgets.play("casino", seed=1)).state == first


@pytest.mark.parametrize("text", ["", "7", "../x", "\0"])
def test_a_damaged_note_of_who_is_learning_means_the_first(tmp_path, text):
    solve("first-trick", "AD")
    (tmp_path / ".learner").write_text(text)
    assert "solved this before" in Clicker(widgets.exercise("first-trick")).text("note")


def test_on_a_hub_the_login_is_the_name(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "ayu")
    board = Clicker(widgets.progress())
    assert handed_in(board)[0] == "cardlab-ayu.json"
    labels = [each.description for each in board.buttons]
    assert labels == ["Load my progress from a file", "English", "Bahasa Indonesia"]


def test_the_command_hands_in_under_a_name_that_it_can_be_sure_of(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    solve("first-trick", "AD")
    assert main(["hand-in"]) == 1 and "--learner" in capsys.readouterr().err
    assert main(["hand-in", "--learner", "Ana"]) == 0
    assert json.loads((tmp_path / "cardlab-Ana.json").read_text())["exercises"]["first-trick"]
    named(Clicker(widgets.progress()), "Ana").click("New learner")
    assert main(["hand-in", "--learner", "Anna"]) == 1 and "only Ana" in capsys.readouterr().err
    assert main(["hand-in", "--learner", "Ana", "--dir", "mistyped"]) == 1
    assert "There is no folder" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["Ana", "Budi", "Citra", "Dewi"])
def test_handing_in_changes_nothing_in_the_course_folder(name, tmp_path, tmp_path_factory):
    with_learners("Ana", "Budi", "Citra").click("New learner")
    solve("first-trick", "AD")
    (tmp_path / "learners/3/progress.json").write_text("damaged")
    before, stick = files_in(tmp_path), tmp_path_factory.mktemp("stick")
    main(["hand-in", "--learner", name, "-o", str(stick)])
    assert files_in(tmp_path) == before
    handed = [json.loads(each.read_text())["name"] for each in stick.glob("cardlab-*.json")]
    assert handed == ([] if name in ("Citra", "Dewi") else [name])


@posix_only
def test_progress_is_handed_in_from_a_read_only_folder(tmp_path, tmp_path_factory):
    with_learners("Ana", "Budi")
    stick = tmp_path_factory.mktemp("stick")
    tmp_path.chmod(0o555)
    command = f"main(['hand-in', '--learner', 'Ana', '-o', {str(stick)!r}])"
    code = f"from cardlab.cli import main; exit({command})"
    status = python(code, preexec_fn=obeying_permissions, cwd=Path(__file__).parents[2]).wait()
    tmp_path.chmod(0o755)
    assert status == 0 and (stick / "cardlab-Ana.json").exists()
