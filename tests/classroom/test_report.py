import csv
import json
import os
import re
import shutil
from pathlib import Path

import pytest
from markupsafe import escape

from cardlab import widgets
from cardlab.cli import main
from cardlab.learner.roster import Roster
from tests.classes import entry, hand_in, whole_class
from tests.processes import posix_only
from tests.table.player import plain
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parents[1] / "samples"
FOLLOW, VOID = "Hearts: Following suit (%)", "Hearts: When you have none of the suit (%)"
SOLVED = {"lose-a-trick": entry()}


class Report:
    def __init__(self, folder, *options):
        output = "-o", str(folder.parent / "r.html"), "--force"
        assert main(["report", str(folder), *output, *options]) == 0
        self.page = (folder.parent / "r.html").read_text("utf-8")
        with (folder.parent / "r.csv").open(encoding="utf-8-sig", newline="") as file:
            self.grades = {next(iter(row.values())): row for row in csv.DictReader(file)}

    def rows(self, table):
        found = re.search(f'(?s)<table id="{table}">(.*?)</table>', self.page)
        rows = found[1].rpartition("<tbody>")[2].split("<tr")[1:] if found else []
        cells = (re.split("<t[hd]\\b[^>]*>", row.replace("<small>", "|"))[1:] for row in rows)
        return [[plain(cell).strip() for cell in row] for row in cells]

    @property
    def notes(self):
        return dict(self.rows("files"))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "7A").mkdir()
    return tmp_path / "7A"


def test_what_learners_did_at_the_table_becomes_their_rules_and_their_usual_slip(folder, tmp_path):
    for name, cards in {"Ana": "5D", "Budi": "2C JD 5D", "Citra": "2C"}.items():
        Roster().switch_to(name)
        for card in cards.split():
            Clicker(widgets.exercise("lose-a-trick")).choose(card)
        assert main(["hand-in", "--dir", str(tmp_path), "-o", str(folder)]) == 0
    report = Report(folder)
    assert {name: row[FOLLOW] for name, row in report.grades.items()} == {
        "Ana": "100",
        "Budi": "0",
        "Citra": "0",
    }
    assert report.grades["Citra"]["Needs help with"] == "Hearts: Following suit"
    assert report.rows("help") == [["Following suit |Hearts", "2", "Budi, Citra"]]
    assert report.rows("heat")[-4:] == [
        ["The whole class", "", "100%", "33%"],
        ["Ana", "1", "1/1", "1/1"],
        ["Budi", "1", "", "0/1"],
        ["Citra", "0", "", "0/1"],
    ]
    ((exercise, missed_by, wrong),) = report.rows("missed")
    assert exercise.startswith("Following suit, exercise 1 · Cancellation Hearts: a first class,")
    assert "exercise 2|Citra led." in exercise and missed_by == "2 of 3"
    assert wrong.startswith("2♣ (2 learners)|") and len(wrong) > 30
    assert report.notes == {}
    assert Report(tmp_path / "learners").grades.keys() == {"Budi", "Citra"}


@pytest.mark.parametrize(
    ("exercise", "stored", "words"),
    [
        ("one-card-each", "answer 2", "Budi (1 learner)|"),
        ("add-up-a-trick", "answer 1/2", "½ (1 learner)"),
        ("which-cards-follow", "picked QC", "picked the Q♣"),
        ("first-build", "trail 3S", "trails 3♠"),
        ("lose-a-trick", "2C", "2♣ (1 learner)|You cannot play the 2♣"),
        ("lose-a-trick", "<b>what", "<b>what"),
    ],
)
def test_a_wrong_answer_is_put_into_words(folder, exercise, stored, words):
    hand_in(folder, "Ana", {exercise: entry(wrong=[stored])})
    assert Report(folder).rows("missed")[0][2].startswith(words)


@posix_only
def test_every_odd_file_is_named_and_none_stops_the_report(folder):
    good = hand_in(folder, "Ana", SOLVED)
    shutil.copy(good, folder / "cardlab-Ana (1).json")
    hand_in(folder, "Budi", SOLVED).rename(folder / "DOC-0001.txt")
    hand_in(folder, "Citra", SOLVED, "old.json", source="c", saved="2030-01-01T00:00:00Z")
    hand_in(folder, "Citra", SOLVED | {"first-trick": entry()}, source="c")
    hand_in(folder, "Dewi", SOLVED, format=3)
    hand_in(folder, "Eko", {"lose-a-trick": entry(hints=-1)})
    hand_in(folder, "Fitri", SOLVED, saved="yesterday")
    (folder / "cut.json").write_text(good.read_text()[:120])
    (folder / "cardlab-Gita.json").write_bytes(b"")
    (folder / "cardlab-deep.json").write_text("[" * 100_000)
    (folder / "photo.jpg").write_bytes(b"\xff\xd8\xff\0" * 50)
    (folder / "other.json").write_text('{"format": 1}')
    (folder / "film.mp4").write_bytes(b"x" * 5_000_001)
    (folder / "all.zip").write_bytes(b"PK")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe")
    (folder / ".DS_Store").write_bytes(b"\0")
    assert main(["export", "basics-cards", "-o", str(folder)]) == 0
    report = Report(folder)
    assert {name: row["Solved"] for name, row in report.grades.items()} == {
        "Ana": "1",
        "Budi": "1",
        "Citra": "2",
    }
    expected = {
        "cardlab-Ana (1).json": "duplicate of cardlab-Ana.json",
        "DOC-0001.txt": "Renamed, and counted: it is the work of “Budi”",
        "cardlab-Dewi.json": "newer cardlab",
        **dict.fromkeys(["cardlab-Eko.json", "cardlab-Fitri.json", "cut.json"], "damaged"),
        **dict.fromkeys(["cardlab-Gita.json", "cardlab-deep.json"], "damaged"),
        **dict.fromkeys(["photo.jpg", "other.json"], "not a hand-in"),
        "film.mp4": "far larger",
        "all.zip": "archive is damaged",
        **dict.fromkeys(["loop", "pipe"], "a link or a device"),
        "basics-cards.html": "it is a page",
    }
    assert report.notes.keys() == expected.keys()
    assert [file for file, words in expected.items() if words not in report.notes[file]] == []


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((each, f"'{each}") for each in ("=SUM(A1)", "+1", "-2", "@x", "＝1", "007", "<b>x</b>")),
        *((each, each) for each in ('a;=1,"b"', "محمد", "李明", "ꦲꦤ", "Ana</td><script>x")),
    ],
)
@posix_only
def test_a_name_stays_text_on_the_page_and_in_a_spreadsheet(folder, name, cell):
    hand_in(folder, name, {"<i>x": entry(False, 0, ["hearts/void", "<u>"])}, "<b>.json")
    (folder / "<img src=x>").write_text("x")
    report = Report(folder)
    assert [*report.grades] == [cell] and f"<bdi>{escape(name)}</bdi>" in report.page
    assert not re.search("<(script|img|i|u)[ >]|<b>(?!\\w)", report.page)


@posix_only
def test_a_name_cannot_turn_the_page_around_or_break_its_encoding(folder):
    hand_in(folder, "\u202eAna\n\ud800", SOLVED, "a.json")
    (folder / os.fsdecode(b"caf\xe9.txt")).write_text("x")
    assert [*Report(folder).grades] == ["Ana \ufffd"]


def test_stored_samples_open_whole_however_they_were_saved(folder):
    text = (SAMPLES / "hand-in-1.json").read_text("utf-8")
    (folder / json.loads(text)["file"]).write_text(text, "utf-16", newline="\r\n")
    for name, sample in {"old": "progress-1.json", "new": "progress-2.json", "idle": ""}.items():
        (folder / name).mkdir()
        (folder / name / "start.ipynb").write_text("{}")
        if sample:
            shutil.copy(SAMPLES / sample, folder / name / "progress.json")
    report = Report(folder)
    solved = {name: row["Solved"] for name, row in report.grades.items()}
    assert solved == {"Ayu Lestari": "2", "idle": "0", "old": "1"}
    assert report.grades["Ayu Lestari"][VOID] == "0" and "my-lesson/my-exercise" in report.page
    assert report.notes == {}


def test_a_class_of_thirty_in_indonesian(folder):
    whole_class(folder, 30)
    report = Report(folder, "--lang", "id")
    assert len(report.grades) == 30 and len(report.rows("missed")) == 10
    assert "Seluruh kelas" in report.page and "Nama" in next(iter(report.grades.values()))


def test_marks_typed_into_the_grade_book_are_never_overwritten(folder, capsys, monkeypatch):
    monkeypatch.chdir(folder)
    hand_in(folder, "Ana", SOLVED)
    assert main(["report", "."]) == main(["report", "."]) == 0
    assert "to look at" not in capsys.readouterr().out
    Path("report.csv").write_text("my marks")
    assert main(["report", "."]) == 0 and "report-2.csv" in capsys.readouterr().out
    assert Path("report.csv").read_text() == "my marks"


@posix_only
def test_a_folder_that_is_none_or_holds_too_much_gets_one_line(folder, capsys, monkeypatch):
    monkeypatch.setattr("cardlab.classroom.people.gathering.MOST_FILES", 1)
    files = [hand_in(folder, name, SOLVED) for name in "ab"]
    assert [main(["report", str(each)]) for each in (folder / "no", files[0], folder)] == [1] * 3
    missing, file, crowded = capsys.readouterr().err.splitlines()
    assert "No such file" in missing and "Not a directory" in file and "over 1 files" in crowded


@pytest.fixture(params=["by its neighbours", "in a teacher's server"])
def logins(request, tmp_path, monkeypatch):
    """The folder of a hub's learners, in which Ana has solved one exercise."""
    for name in "class/ana", "class/budi":
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "start.ipynb").write_text("{}")
    if request.param == "by its neighbours":
        (tmp_path / "teachers").mkdir()
        (tmp_path / "hub").mkdir()
    else:
        monkeypatch.setenv("CARDLAB_CLASS", str(tmp_path / "class"))
    keep_progress(tmp_path / "class/ana", "Ana Putri", SOLVED)
    return tmp_path / "class"


def keep_progress(folder, name, exercises):
    folder.mkdir(parents=True, exist_ok=True)
    stored = {"format": 2, "exercises": exercises, "last": "", "name": name, "source": "ana's"}
    (folder / "progress.json").write_text(json.dumps(stored))


def solved_by(report):
    return {name: int(row["Solved"]) for name, row in report.grades.items()}


@pytest.mark.parametrize("claimed", ["ana", "Ana Putri", "Citra", ""])
def test_on_a_hub_work_counts_for_the_login_whatever_name_and_source_it_claims(logins, claimed):
    keep_progress(logins / "budi", claimed, SOLVED | {"first-trick": entry()})
    report = Report(logins)
    assert (solved_by(report), report.notes) == ({"ana": 1, "budi": 2}, {})
    hand_in(logins / "budi", claimed, {"first-trick": entry()}, "progress.json", source="ana's")
    assert solved_by(Report(logins)) == {"ana": 1, "budi": 1}


@pytest.mark.parametrize("has_the_map", [True, False])
def test_on_a_hub_nothing_that_a_learner_plants_counts_or_stops_the_report(
    logins, has_the_map, monkeypatch
):
    monkeypatch.setattr("cardlab.classroom.people.gathering.MOST_FILES", 4)
    if not has_the_map:
        (logins / "budi/start.ipynb").unlink()
    for number in range(2, 9):
        keep_progress(logins / f"budi/learners/{number}", "ana", {"first-trick": entry()})
        hand_in(logins / "budi", "ana", {"first-trick": entry()}, f"cardlab-{number}.json")
    keep_progress(logins / "budi/ana", "", {"first-trick": entry()})
    report = Report(logins)
    assert solved_by(report) == {"ana": 1, "budi": 0}
    assert [*report.notes] == ["budi/learners"] and "only the progress of the login" in report.page


def test_the_folder_of_one_login_is_that_login_too(logins):
    assert solved_by(Report(logins / "ana")) == {"ana": 1}
