"""Hand-ins are found among stray files, and in ZIPs as school platforms give them."""

import io
import json
import zipfile

import pytest

from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.gathering import gather
from cardlab.classroom.uploads import Upload
from cardlab.cli import main
from tests.classes import entry, hand_in

SOLVED = {"lose-a-trick": entry()}
PROGRESS = json.dumps({"format": 2, "exercises": SOLVED, "last": "", "name": "Dewi", "source": "d"})


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "7B").mkdir()
    return tmp_path / "7B"


def names(folder):
    return [each.name for each in gather(folder).learners]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def from_a_platform(tmp_path):
    ana, budi, citra = (hand_in(tmp_path, x, SOLVED).read_bytes() for x in ("Ana", "Budi", "Citra"))
    course = {"course/start.ipynb": "{}", "course/x.ipynb": "{}", "course/progress.json": PROGRESS}
    return zipped(
        {
            "7B/": "",
            "7B/Ana Putri_101_assignsubmission_file_/cardlab-Ana.json": ana,
            "7B/Ana Putri_101_assignsubmission_file_/start.ipynb": "{}",
            "7B\\Budi_102_assignsubmission_file_cardlab-Budi.json": budi,
            "../../Citra - work.zip": zipped({"cardlab-Citra.json": citra}),
            "7B/Dewi_104/course.zip": zipped(course),
            "__MACOSX/7B/._cardlab-Ana.json": b"\0\5",
            "7B/.DS_Store": b"\0",
        }
    )


@pytest.mark.parametrize("place", ["", "late"])
def test_a_stray_first_notebook_hides_no_hand_in_and_is_no_learner(folder, place):
    (folder / "late/deeper").mkdir(parents=True)
    hand_in(folder, "Ana", SOLVED)
    hand_in(folder / "late", "Budi", SOLVED)
    hand_in(folder / "late/deeper", "Citra", SOLVED)
    (folder / place / "start.ipynb").write_text("{}")
    assert names(folder) == ["Ana", "Budi", "Citra"]
    ((file, note),) = gather(folder).notes
    assert file.endswith("start.ipynb") and "it is a notebook" in note
    (folder / place / "progress.json").write_text(PROGRESS)
    assert names(folder) == ["Ana", "Budi", "Citra", "Dewi"]


def test_a_first_notebook_by_itself_is_no_class(folder):
    (folder / "start.ipynb").write_text("{}")
    assert names(folder) == []


@pytest.mark.parametrize("way", ["by itself", "in the folder", "added"])
def test_a_zip_is_read_where_it_lies(from_a_platform, folder, tmp_path, way, capsys):
    if way == "added":
        Upload(folder).take("class.zip", len(from_a_platform), from_a_platform)
    else:
        (folder / "class.zip").write_bytes(from_a_platform)
    given = folder / "class.zip" if way == "by itself" else folder
    assert main(["report", str(given), "-o", str(tmp_path), "--rename", "Ana", "Ana Putri"]) == 0
    assert "4 learners, 1 file to look at" in capsys.readouterr().out
    assert names(given) == ["Ana Putri", "Budi", "Citra", "Dewi"]
    assert {path.name for path in folder.glob("[!.]*")} <= {"class.zip", "who-is-who.json"}
    assert not [*tmp_path.parent.glob("*.zip")]


def test_a_later_download_adds_nobody_and_brings_no_removed_file_back(from_a_platform, folder):
    (folder / "class.zip").write_bytes(from_a_platform)
    WhoIsWho(folder).remove("cardlab-Citra.json")
    (folder / "class (1).zip").write_bytes(from_a_platform)
    assert names(folder) == ["Ana", "Budi", "Dewi"]
    assert [each.exercises["lose-a-trick"].attempts for each in gather(folder).learners] == [1] * 3


def locked():
    data = bytearray(zipped({"a.json": PROGRESS}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: zipped({"a.json": PROGRESS})[:-30], "archive is damaged"),
        (lambda: zipped({"a.json": PROGRESS}, 0).replace(b"Dewi", b"Dewa"), "archive is damaged"),
        (locked, "password"),
        (lambda: zipped({"a.json": PROGRESS}, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"a.json": bytes(5_000_001)}), "far larger"),
        (lambda: zipped({"a.zip": zipped({"b.zip": zipped({})})}), "within two others"),
        (lambda: zipped({f"{number}": "" for number in range(5001)}), "5000 files"),
        (
            lambda: zipped({f"{x}.zip": zipped({"a": bytes(400_000)}) for x in "abc"}),
            "1 MB at most",
        ),
    ],
)
def test_a_zip_that_cannot_be_read_is_named_and_stops_nothing(folder, make, problem, monkeypatch):
    monkeypatch.setattr("cardlab.classroom.people.archives.MOST_MEGABYTES", 1)
    hand_in(folder, "Ana", SOLVED)
    (folder / "class.zip").write_bytes(make())
    ((file, note),) = gather(folder).notes
    assert names(folder) == ["Ana"] and file.startswith("class.zip") and problem in note


def test_a_damaged_zip_by_itself_gets_one_line(folder, capsys):
    (folder / "class.zip").write_bytes(b"PK")
    assert main(["report", str(folder / "class.zip"), "-o", str(folder)]) == 1
    assert "class.zip: this archive is damaged" in capsys.readouterr().err
