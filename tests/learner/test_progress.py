import json
import signal
from pathlib import Path

import pytest
from filelock import FileLock

from cardlab import widgets
from tests.learners import counts_in, progress
from tests.processes import obeying_permissions, posix_only, python
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "progress-1.json").read_text("utf-8")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "progress.json"


def stored(file, exercise_id):
    return counts_in(file)["exercises"][exercise_id]


def solve(language=None):
    return Clicker(widgets.exercise("first-trick", language=language)).choose("AD", language)


def test_each_answer_and_each_hint_is_saved_at_once(file):
    table = Clicker(widgets.exercise("lose-a-trick"))
    assert not file.exists(), "not tried is not wrong"
    table.choose("2C")
    refused = {"solved": False, "attempts": 1, "hints": 0, "mistakes": {"hearts/follow-suit": 1}}
    assert stored(file, "lose-a-trick") == refused | {"wrong": {"2C": 1}}
    table.choose("JD").click("Hint").choose("5D")
    mistakes = {"hearts/follow-suit": 1, "hearts/winning-tricks": 1}
    solved = {"solved": True, "attempts": 3, "hints": 1, "mistakes": mistakes}
    assert stored(file, "lose-a-trick") == solved | {"wrong": {"2C": 1, "JD": 1}}
    assert "solved this before" in Clicker(widgets.exercise("lose-a-trick")).text("note")


def test_a_wrong_answer_to_a_question_counts_against_its_rule(file):
    Clicker(widgets.exercise("one-card-each")).click("You", "Budi", "Citra")
    solved = {"solved": True, "attempts": 3, "hints": 0, "mistakes": {"hearts/void": 2}}
    assert stored(file, "one-card-each") == solved | {"wrong": {"answer 0": 1, "answer 2": 1}}


def test_an_answer_that_was_shown_is_help_and_no_solution(file):
    Clicker(widgets.exercise("first-trick")).click("Hint", "Show the cards", "Show the answer")
    helped = {"solved": False, "attempts": 0, "hints": 3, "mistakes": {}, "wrong": {}}
    assert stored(file, "first-trick") == helped


def test_the_languages_share_one_progress():
    assert solve("id").status.startswith("Benar!")
    assert "solved this before" in Clicker(widgets.exercise("first-trick")).text("note")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_whole_and_keeps_what_the_course_does_not_know(file, encoding):
    file.write_text(SAMPLE, encoding)
    solve()
    expected = json.loads(SAMPLE)
    expected["exercises"]["first-trick"]["attempts"] = 3
    for entry in expected["exercises"].values():
        entry["wrong"] = {}
    now = counts_in(file)
    assert now == expected | {"format": 4, "name": "", "source": now["source"]}


def test_format_2_opens_whole(file):
    file.write_text(sample := (SAMPLES / "progress-2.json").read_text("utf-8"), "utf-8")
    solve()
    expected = json.loads(sample)
    expected["exercises"]["first-trick"]["attempts"] += 1
    assert counts_in(file) == expected | {"format": 4}


@pytest.mark.parametrize("number", [3, 4])
def test_formats_3_and_4_open_whole(file, number):
    file.write_text(sample := (SAMPLES / f"progress-{number}.json").read_text("utf-8"), "utf-8")
    progress().rename("Ayu Lestari")
    assert json.loads(file.read_text("utf-8")) == json.loads(sample) | {"format": 4}


def test_notebooks_that_are_open_at_once_lose_nothing(file):
    source = """from tests.learners import progress
print(flush=True), input()
for _each in range(40):
    assert not progress().note("shared", attempts=1).problem
    progress().note("{}", hints=1)"""
    writers = [python(source.format(name), stdin=-1) for name in "abc"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert stored(file, "shared")["attempts"] == 120
    assert [stored(file, name)["hints"] for name in "abc"] == [40, 40, 40]


@posix_only
def test_a_kernel_killed_in_mid_write_loses_only_that_answer(file):
    file.write_text(SAMPLE)
    writer = python("""import os, signal
from tests.learners import progress
def half(descriptor):
    os.ftruncate(descriptor, 100)
    os.kill(os.getpid(), signal.SIGKILL)
os.fsync = half
progress().note("lost", attempts=1)""")
    assert writer.wait() == -signal.SIGKILL
    assert file.read_text() == SAMPLE
    assert solve().text("note") == "" and stored(file, "first-trick")["attempts"] == 3


@pytest.mark.parametrize(
    "damaged",
    [
        b"",
        b"\0" * 50,
        b"[" * 100_000,
        b"[1, 2]",
        SAMPLE[:150].encode(),
        SAMPLE.replace('"attempts": 2', '"attempts": "two"').encode(),
        SAMPLE.replace('"hints": 1', '"hints": -1').encode(),
        SAMPLE.replace('"hints": 1', '"hints": 1, "hints": 0').encode(),
        SAMPLE.replace('"hints": 1', '"hints": 1, "stars": 100').encode(),
    ],
    ids=lambda damaged: str(len(damaged)),
)
def test_a_damaged_file_is_set_aside_with_a_message(file, damaged):
    earlier = file.with_name("progress-damaged-1.json")
    earlier.write_text("from last week")
    file.write_bytes(damaged)
    table = Clicker(widgets.exercise("first-trick"))
    assert "damaged" in table.text("note") and "progress-damaged-2.json" in table.text("note")
    assert "Right!" in table.choose("AD").status and stored(file, "first-trick")["solved"]
    assert file.with_name("progress-damaged-2.json").read_bytes() == damaged
    assert earlier.read_text() == "from last week"
    assert "progress-damaged-2.json" in Clicker(widgets.progress()).text("map")


def test_half_a_letter_does_not_stop_the_next_answer_from_being_saved(file):
    file.write_text(SAMPLE.replace("hearts/", "\\ud800"))
    solve()
    assert stored(file, "first-trick")["attempts"] == 3


def test_a_count_at_its_limit_stays_there(file):
    file.write_text(SAMPLE.replace('"attempts": 2', '"attempts": 1000000000'))
    solve()
    assert progress().load().exercises["first-trick"].attempts == 10**9


def test_the_file_of_a_newer_cardlab_is_left_alone(file):
    file.write_text(newer := SAMPLE.replace('"format": 1', '"format": 6'))
    table = solve()
    assert "Right!" in table.status and "not kept: progress.json is from a newer" in table.text(
        "note"
    )
    assert file.read_text() == newer


def test_a_lock_that_is_never_given_up_does_not_stop_the_lesson(file, monkeypatch):
    monkeypatch.setattr("cardlab.storage.locks.SECONDS", 0.05)
    with FileLock(file.with_name(".progress.json.lock"), is_singleton=False):
        table = solve()
    assert "Right!" in table.status and "another program" in table.text("note")


@posix_only
def test_in_a_read_only_folder_the_lessons_work_and_say_so(file):
    file.write_text(SAMPLE)
    file.parent.chmod(0o555)
    learner = python(
        """from cardlab import widgets
from tests.widgets.clicker import Clicker
table = Clicker(widgets.exercise("first-trick"))
print(table.text("note"), table.choose("AD").status[:6], table.text("note"), sep="|")
print(Clicker(widgets.progress()).text("map"))""",
        preexec_fn=obeying_permissions,
        cwd=Path(__file__).parents[2],
    )
    at_the_table, on_the_map = learner.communicate()[0].split("\n", 1)
    file.parent.chmod(0o755)
    notice = "Your progress is not kept: the folder is read-only. The lessons still work."
    assert at_the_table == f"{notice}|Right!|{notice}"
    assert notice in on_the_map and "1 of" in on_the_map
    assert [*file.parent.iterdir()] == [file] and file.read_text() == SAMPLE
