"""Whose work each file is, and the teacher's decisions about that."""

import json
import os
import shlex
import shutil
from pathlib import Path

import pytest

from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.gathering import gather
from cardlab.classroom.report import make_report
from cardlab.cli import main
from tests.classes import entry, hand_in
from tests.processes import posix_only

SAMPLES = Path(__file__).parents[1] / "samples"
A, B, C = "lose-a-trick", "first-trick", "which-cards-follow"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "7B").mkdir()
    return tmp_path / "7B"


def hands_in(folder, name, source, *solved, day=1):
    exercises, saved = dict.fromkeys(solved, entry()), f"2026-12-{day:02}T08:00:00Z"
    return hand_in(folder, name, exercises, f"{source}-{day}.json", source=source, saved=saved)


def work(folder):
    """Each learner's exercises by their label, or None if they have handed in nothing."""
    learners = gather(folder).learners
    return {each.name: {*each.exercises} if each.has_handed_in else None for each in learners}


def label_of(folder, *exercises):
    (label,) = [label for label, done in work(folder).items() if done == {*exercises}]
    return label


def questions(folder):
    return [(each.kind, *each.labels) for each in gather(folder).questions]


def test_the_two_budis_stay_two_whatever_their_files_are_called(folder, tmp_path):
    shutil.copytree(SAMPLES / "class/two-budis", folder, dirs_exist_ok=True)
    before = work(folder)
    assert sorted(map(len, before.values())) == [2, 3]
    assert questions(folder) == [("one learner", *before)]
    assert "may be one learner" in make_report(folder).page
    (elsewhere := tmp_path / "elsewhere").mkdir()
    shutil.copy(folder / "cardlab-Budi.json", elsewhere / "a.json")
    shutil.copy(folder / "cardlab-Budi-2.json", elsewhere / "z.json")
    assert work(elsewhere) == before
    hands_in(folder, "Budi", "0", B)
    assert before.items() < work(folder).items()


def test_a_label_stays_with_its_learner_when_a_namesake_comes_or_a_file_goes(folder):
    first = hands_in(folder, "Budi", "m", A)
    assert work(folder) == {"Budi": {A}}
    hands_in(folder, "budi", "a", B)
    second = label_of(folder, B)
    assert work(folder) == {"Budi": {A}, second: {B}}
    first.unlink()
    assert work(folder) == {second: {B}}


def test_a_source_is_one_learner_with_all_its_files_under_its_latest_name(folder):
    hands_in(folder, "Budy Santoso", "x", A, B, day=1)
    hands_in(folder, "Budi Santoso", "x", C, day=2)
    hands_in(folder, "Budi Santoso", "x", C, day=3)
    assert (work(folder), questions(folder)) == ({"Budi Santoso": {A, B, C}}, [])
    assert gather(folder).learners[0].exercises[C].attempts == 1


def test_a_clock_that_is_wrong_does_not_bring_an_old_name_back(folder):
    hands_in(folder, "Ana", "x", A, day=30)
    hands_in(folder, "Ana Putri", "x", A, B, day=2)
    assert [*work(folder)] == ["Ana Putri"]
    hands_in(folder, "Ana Putri S", "x", day=31)  # from a page on which she has done nothing
    assert [*work(folder)] == ["Ana Putri S"]


def test_a_join_lasts_through_later_files_and_a_move_and_can_be_undone(folder):
    hands_in(folder, "Ana Putri", "laptop", A)
    hands_in(folder, "ana", "phone", B)
    assert questions(folder) == [("one learner", "Ana Putri", "ana")]
    WhoIsWho(folder).join("Ana Putri", "ana")
    hands_in(folder, "Ana P", "phone", B, C, day=2)
    folder = folder.rename(folder.with_name("8B"))
    assert (work(folder), questions(folder)) == ({"Ana Putri": {A, B, C}}, [])
    WhoIsWho(folder).split("Ana Putri")
    assert work(folder) == {"Ana P": {B, C}, "Ana Putri": {A}}
    WhoIsWho(folder).keep("Ana P", "Ana Putri")
    assert questions(folder) == []


def test_of_three_namesakes_two_are_joined_and_one_file_is_taken_out_again(folder):
    for source, exercise in zip("abc", (A, B, C), strict=True):
        hands_in(folder, "Budi", source, exercise)
    ((_kind, *labels),) = questions(folder)
    WhoIsWho(folder).join(*labels)
    assert work(folder) == {"Budi": {A, B, C}}
    WhoIsWho(folder).split_file("b-1.json")
    assert sorted(work(folder).values(), key=len) == [{B}, {A, C}]


def test_a_course_folder_that_was_copied_for_a_class_is_pointed_out_and_split(folder):
    hands_in(folder, "Ana", "copy", A, day=1)
    hands_in(folder, "Budi", "copy", B, day=2)
    WhoIsWho(folder).set_class_list(["Ana", "Budi", "Citra"])
    assert questions(folder) == [("several learners", "Budi")]
    WhoIsWho(folder).split_by_name("Budi")
    hands_in(folder, "Citra", "copy", C, day=3)
    hands_in(folder, "Ana", "copy", A, C, day=4)
    assert (work(folder), questions(folder)) == ({"Ana": {A, C}, "Budi": {B}, "Citra": {C}}, [])
    hands_in(folder, "Budi", "copy", A, day=5)
    WhoIsWho(folder).split_file("copy-5.json")
    assert work(folder)["Budi"] == {B} and label_of(folder, A).startswith("Budi (")


def answered(minute):
    return entry() | {"first": {"outcome": "right", "time": f"2026-12-01T07:{minute:02}:00.000Z"}}


def keeps(folder, name, day, exercises, right=0):
    practice = {"hearts/void": {"right": right, "missed": 0, "level": 0, "recent": ""}}
    saved = f"2026-12-{day:02}T08:00:00Z"
    hand_in(folder, name, exercises, source="phone", saved=saved, format=2, practice=practice)


def test_whoever_takes_over_a_phone_by_changing_the_name_gets_none_of_the_earlier_work(folder):
    keeps(folder, "Dewi", 1, {A: answered(1)}, right=2)
    keeps(folder, "Rizky", 2, {A: answered(1), B: answered(2)}, right=3)
    WhoIsWho(folder).split_by_name("Rizky")
    assert work(folder) == {"Dewi": {A}, "Rizky": {B}}
    assert [each.practice["hearts/void"].right for each in gather(folder).learners] == [2, 1]


def test_work_that_came_with_a_copied_folder_is_nobodys(folder):
    keeps(folder, "Dewi", 1, {A: answered(1), B: answered(2)})
    keeps(folder, "Rizky", 2, {A: answered(1), B: answered(3), C: answered(4)})
    WhoIsWho(folder).split_by_name("Rizky")
    assert work(folder) == {"Dewi": {B}, "Rizky": {B, C}}


def test_a_newcomer_does_not_change_how_a_namesake_is_spelt(folder):
    hands_in(folder, "Siti Aminah", "z", A)
    WhoIsWho(folder).set_class_list(["SITI AMINAH"])
    assert label_of(folder, A) == "SITI AMINAH"
    hands_in(folder, "siti aminah", "a", B)
    assert label_of(folder, A) == "SITI AMINAH"


def test_a_question_on_namesakes_says_if_the_list_has_two(folder):
    hands_in(folder, "Budi", "a", A)
    hands_in(folder, "Budi", "b", B)
    WhoIsWho(folder).set_class_list(["Budi", "Budi"])
    assert gather(folder).questions[0].text.endswith("has this name more than once.")


def test_a_changed_name_is_asked_about_once_and_a_third_name_again(folder):
    hands_in(folder, "Batman", "x", A)
    hands_in(folder, "Eko", "x", A, day=2)
    WhoIsWho(folder).keep("Eko")
    assert (work(folder), questions(folder)) == ({"Eko": {A}}, [])
    hands_in(folder, "Fitri", "x", B, day=3)
    assert questions(folder) == [("several learners", "Fitri")]


def test_the_teachers_name_for_a_learner_holds_whatever_they_type_later(folder):
    hands_in(folder, "Batman", "x", A)
    hands_in(folder, "Ana", "y", B)
    WhoIsWho(folder).rename("batman", "Eko")
    hands_in(folder, "Batman 2", "x", A, day=2)
    assert work(folder) == {"Ana": {B}, "Eko": {A}}
    with pytest.raises(ValueError, match="There is a learner “ana” already"):
        WhoIsWho(folder).rename("Eko", "ana")


def test_a_removed_file_is_kept_stays_out_under_any_name_and_comes_back(folder):
    file = hands_in(folder, "Ana", "x", A)
    (folder / "photo.jpg").write_bytes(b"\xff\0")
    WhoIsWho(folder).remove(file.name)
    WhoIsWho(folder).remove("photo.jpg")
    file.rename(folder / "again.json")
    report = make_report(folder)
    assert (work(folder), report.notes) == ({}, []) and "again.json, photo.jpg" in report.page
    WhoIsWho(folder).bring_back("again.json")
    assert work(folder) == {"Ana": {A}}


def test_only_the_very_name_ticks_off_the_class_list_and_a_likely_one_is_asked_about(folder):
    names = ["Ana Lestari", "Ana Putri", "Citra", "Dewi", "Kartika Sari"]
    WhoIsWho(folder).set_class_list(names)
    hands_in(folder, "CITRA", "c", C)
    hands_in(folder, "Ana", "a", A)
    hands_in(folder, "Tika 7B", "t", B)
    assert work(folder) == dict.fromkeys(names) | {"Citra": {C}, "Ana": {A}, "Tika 7B": {B}}
    assert sorted(questions(folder)) == [
        ("on the list", "Ana Lestari", "Ana"),
        ("on the list", "Ana Putri", "Ana"),
        ("on the list", "Kartika Sari", "Tika 7B"),
    ]
    assert "Not found on the list: Ana, Tika 7B." in make_report(folder).page
    WhoIsWho(folder).join("Ana", "Ana Putri")
    WhoIsWho(folder).rename("Tika 7B", "Kartika Sari")
    WhoIsWho(folder).set_class_list(["Adi", *reversed(names)])
    done = {"Adi": None, "Citra": {C}, "Ana Putri": {A}, "Kartika Sari": {B}}
    assert (work(folder), questions(folder)) == (dict.fromkeys(names) | done, [])
    with pytest.raises(ValueError, match="different names on the class list"):
        WhoIsWho(folder).join("Ana Putri", "Dewi")
    WhoIsWho(folder).split("Ana Putri")
    hands_in(folder, "Ana Putri", "p", A, B)
    assert (work(folder)["Ana"], work(folder)["Ana Putri"]) == ({A}, {A, B})


def test_namesakes_on_the_list_are_counted_and_two_devices_hide_no_absentee(folder):
    WhoIsWho(folder).set_class_list(["Budi", "Budi"])
    hands_in(folder, "Budi", "a", A)
    assert [*work(folder).values()] == [{A}, None]
    hands_in(folder, "Budi", "b", B)
    ((_kind, *labels),) = questions(folder)
    WhoIsWho(folder).join(*labels)
    assert [*work(folder).values()] == [{A, B}, None]


def test_a_name_that_is_on_the_list_may_still_be_short_for_another(folder):
    WhoIsWho(folder).set_class_list(["Budi", "Budi Santoso"])
    hands_in(folder, "Budi", "a", A)
    assert questions(folder) == [("on the list", "Budi Santoso", "Budi")]
    WhoIsWho(folder).join("Budi", "Budi Santoso")
    assert (work(folder), questions(folder)) == ({"Budi": None, "Budi Santoso": {A}}, [])
    hands_in(folder, "Budi", "b", B)
    assert work(folder) == {"Budi": {B}, "Budi Santoso": {A}}


def test_a_list_among_the_hand_ins_is_offered_and_then_no_file_to_look_at(folder, capsys):
    hands_in(folder, "Budi", "b", A).rename(folder / "b-1 (1).json")
    shutil.copy(SAMPLES / "class/list-numbered.txt", folder)
    assert ["looks like a class list" in each for each in make_report(folder).notes] == [True]
    command = ["report", str(folder), "-o", str(folder)]
    assert main([*command, "--names", "list-numbered.txt"]) == main(command) == 0
    printed = capsys.readouterr().out
    assert printed.count("No hand-in was found for: Ana Putri, Citra.\n1 learner, no hand-in") == 2
    assert "3 names read" in printed and "to look at" not in printed
    assert main([*command, "--no-names"]) == 0 and work(folder) == {"Budi": {A}}


@posix_only
def test_the_command_prints_the_flags_that_answer_and_each_report_replaces_the_last(
    folder, tmp_path, capsys
):
    def report(flags=""):
        assert main(["report", str(folder), "-o", str(tmp_path), *shlex.split(flags)]) == 0
        return capsys.readouterr().out

    hands_in(folder, "Sa'id $x", "a", A)
    hands_in(folder, "Sa'id $x", "b", B)
    hands_in(folder, "Eko", "c", C)
    flags = report().partition("If it is one learner, add: ")[2].splitlines()[0]
    assert "2 learners" in report(flags)
    report("--rename Eko Fitri --rename Fitri Gita --remove a-1.json")
    assert work(folder) == {"Gita": {C}, "Sa'id $x": {B}}
    report('--bring-back a-1.json --split "Sa\'id $x"')
    assert len(work(folder)) == 3
    assert sorted(path.stem for path in tmp_path.glob("report*")) == ["report"] * 3
    for path in folder.glob("?-1.json"):
        path.unlink()
    hands_in(folder, "Gita", "another class", A)
    assert "report-2.html" in report() and "Sa'id" in (tmp_path / "report.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        ("--join Budi Ana", "Several learners are called “Budi”. Say which: “Budi ("),
        ("--join Anna Eko", "no learner “Anna” in this class. The nearest is “Ana”."),
        ("--join Ana ana", "two different learners"),
        ("--split Ana", "was not joined"),
        ("--split-by-name Ana", "nothing to split"),
        ("--split-file c-1.json", "nothing to split"),
        ("--remove x.json", "no file “x.json”"),
        ("--bring-back c-1.json", "was not removed"),
        ("--column 2", "goes with --names"),
    ],
)
def test_a_decision_that_cannot_be_made_says_why(folder, flags, problem, capsys):
    for name, source in ("Budi", "a"), ("Budi", "b"), ("Ana", "c"):
        hands_in(folder, name, source, A)
    assert main(["report", str(folder), "-o", str(folder), *flags.split()]) == 1
    assert problem in capsys.readouterr().err and len([*folder.glob("[!.]*")]) == 3


def test_on_a_hub_logins_stay_apart_and_the_decisions_are_the_teachers(folder, monkeypatch):
    monkeypatch.setenv("CARDLAB_CLASS", str(folder))
    for login in "ana.putri", "ana":
        (folder / login).mkdir()
    WhoIsWho(folder).set_class_list(["Ana Putri"])
    assert {kind for kind, *_labels in questions(folder)} == {"on the list"}
    with pytest.raises(ValueError, match="each login is one learner"):
        WhoIsWho(folder).join("ana", "ana.putri")
    WhoIsWho(folder).join("ana.putri", "Ana Putri")
    assert work(folder) == {"ana": set(), "Ana Putri": set()}
    assert sorted(path.name for path in folder.rglob("*")) == ["ana", "ana.putri"]


def test_a_folder_that_cannot_be_written_keeps_its_decisions_and_takes_more(folder, monkeypatch):
    hands_in(folder, "Ana", "a", A)
    WhoIsWho(folder).set_class_list(["Ana", "Budi"])
    before = (folder / "who-is-who.json").read_bytes()
    monkeypatch.setattr(os, "access", lambda path, _mode: Path(path) != folder)
    WhoIsWho(folder).rename("Ana", "Ana Putri")
    assert work(folder) == {"Ana Putri": {A}, "Budi": None}
    assert (folder / "who-is-who.json").read_bytes() == before


def test_the_stored_sample_opens_whole(folder):
    shutil.copytree(SAMPLES / "class/two-budis", folder, dirs_exist_ok=True)
    shutil.copy(SAMPLES / "who-is-who-1.json", folder / "who-is-who.json")
    counts = {label: done and len(done) for label, done in work(folder).items()}
    assert counts == {"Ana Putri": None, "Budi Santoso": 3, "Budi W.": 2}
    assert questions(folder) == []
    assert (folder / "who-is-who.json").read_text() == (SAMPLES / "who-is-who-1.json").read_text()


@pytest.mark.parametrize(
    ("change", "problem"),
    [({"format": 2}, "newer cardlab"), ({"joined": [3]}, "damaged"), ({"more": 1}, "damaged")],
)
def test_decisions_that_cannot_be_read_stop_the_report_and_are_kept(folder, change, problem):
    text = json.dumps(json.loads((SAMPLES / "who-is-who-1.json").read_text()) | change)
    (folder / "who-is-who.json").write_text(text)
    with pytest.raises(ValueError, match=f"who-is-who.json is.* {problem}"):
        make_report(folder)
    assert (folder / "who-is-who.json").read_text() == text
