"""A learner carries their progress to another device in a hand-in file."""

import json
import random
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import pytest
from ipywidgets import FileUpload

from cardlab import widgets
from cardlab.classroom.hub import CLASS
from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.gathering import gather
from cardlab.learner.carrying.arrival import Arrival
from cardlab.learner.carrying.reading import read_hand_in
from cardlab.learner.hand_in import work_of
from cardlab.learner.roster import Roster
from tests.learner.bar import files_in, handed_in, listed
from tests.widgets.clicker import Clicker, descendants, plain

SAMPLES = Path(__file__).parents[1] / "samples"
TRICK, VOID, BUILD = "first-trick", "no-diamonds-left", "taste-build"
RULE = "hearts/void"


class Device:
    def __init__(self, folder, name=""):
        folder.mkdir(exist_ok=True)
        self.roster = Roster(folder)
        if name:
            self.file.rename(name)

    @property
    def file(self):
        return self.roster.current().progress

    def answer(self, exercise, wrong=""):
        if wrong:
            self.file.note(exercise, attempts=1, wrong=[wrong], mistakes=[RULE], outcome="wrong")
        else:
            self.file.note(exercise, attempts=1, solved=True, outcome="right")
        return self

    def hand_in(self):
        return work_of(self.roster, None).text.encode()

    def take(self, data):
        Arrival(self.roster, read_hand_in("a.json", len(data), data)).give_to(self.roster.current())
        return self


@pytest.fixture
def phone(tmp_path_factory):
    return Device(tmp_path_factory.mktemp("phone"), "Ana").answer(TRICK, "TD").answer(VOID)


@pytest.fixture
def here():
    return Device(Roster().folder)


@pytest.fixture
def teacher(tmp_path_factory):
    return tmp_path_factory.mktemp("class")


def load(board, data, name="cardlab-Ana.json"):
    (upload,) = (each for each in descendants(board.table) if isinstance(each, FileUpload))
    about = {"name": name, "type": "", "size": len(data), "last_modified": datetime.now(UTC)}
    upload.value = [about | {"content": memoryview(data)}]
    assert upload.value == ()
    return board


def told(board):
    (loader,) = board.with_class("cardlab-loader")
    return plain(Clicker(loader).html("word")).strip()


def the_map():
    return Clicker(widgets.progress())


@pytest.mark.parametrize("page", [widgets.start, widgets.progress])
def test_a_newcomer_goes_on_where_they_were(phone, here, page):
    here.answer(BUILD)
    board = load(Clicker(page()), phone.hand_in())
    assert told(board) == "Your progress is loaded. The file holds no games or settings."
    done = here.file.load()
    assert (done.name, done.last, {*done.exercises}) == ("Ana", VOID, {TRICK, VOID, BUILD})
    pages = " ".join(
        each.value for each in board.with_class("cardlab-map") if hasattr(each, "value")
    )
    assert 'class="cardlab-continue" href="hearts-voids.ipynb"' in pages
    assert listed(board) == ["Ana"] and handed_in(board)[0] == "cardlab-Ana.json"


def test_the_same_file_again_changes_nothing_not_even_the_place(phone, here):
    board = load(the_map(), data := phone.hand_in())
    here.answer(BUILD)
    before = files_in(here.roster.folder)
    assert "was here already" in told(load(board, data))
    assert files_in(here.roster.folder) == before


def test_another_person_becomes_another_learner_and_is_known_the_next_time(phone, here):
    here.answer(BUILD).file.rename("Budi")
    budis = (budi := here.roster.current()).progress.path.read_bytes()
    board = load(the_map(), phone.hand_in())
    assert listed(board) == ["Budi", "Ana"] and {*here.file.load().exercises} == {TRICK, VOID}
    assert told(board.answer("Learner", "Budi")) == ""
    load(board, phone.answer(TRICK).hand_in())
    assert listed(board) == ["Budi", "Ana"] and here.file.load().exercises[TRICK].attempts == 2
    assert budi.progress.path.read_bytes() == budis


@pytest.mark.parametrize(
    ("answer", "names", "first"),
    [
        ("Yes, I am ANA (1 exercise done)", ["ANA"], "wrong"),
        ("No, I am new here", ["ANA (1)", "Ana (2)"], "wrong"),
        ("Cancel", ["ANA"], "right"),
    ],
)
def test_a_namesake_is_asked_and_the_earlier_answer_stays_first(phone, here, answer, names, first):
    here.answer(TRICK).file.rename("ANA")
    before = files_in(here.roster.folder)
    board = load(the_map(), phone.hand_in())
    assert (
        "Are you on this device already?" in told(board) and files_in(here.roster.folder) == before
    )
    assert listed(board.click(answer)) == names and "already?" not in told(board)
    entry = here.file.load().exercises[TRICK]
    assert (entry.first.outcome, entry.attempts) == (first, 2 if "Yes" in answer else 1)


def test_on_a_hub_the_login_stays_the_name_and_is_asked_once(phone, here, monkeypatch):
    first, second = phone.hand_in(), phone.answer(TRICK).hand_in()
    monkeypatch.setenv("JUPYTERHUB_USER", "ana17")
    board = load(the_map(), first)
    assert told(board) == "This is the progress of “Ana”. Is that you?"
    load(board.click("Yes, add it to mine"), second)
    assert handed_in(board)[1]["name"] == "ana17" and len(here.roster.everyone()) == 1
    assert (here.file.load().name, here.file.load().exercises[TRICK].attempts) == ("", 2)


@pytest.mark.parametrize(
    "sample", sorted(SAMPLES.glob("hand-in-*.json")), ids=lambda path: path.name
)
def test_a_hand_in_of_every_format_comes_in_whole(here, sample):
    work = read_hand_in(sample.name, 1, data := sample.read_bytes())
    load(the_map(), data.decode().encode("utf-16"))
    done = here.file.load()
    assert (done.name, done.exercises, done.practice) == (work.name, work.exercises, work.practice)
    assert done.puzzles == work.puzzles and done.last in work.exercises


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        (lambda data: b"", "is not a hand-in"),
        (lambda data: b"\x89PNG\0\0", "is not a hand-in"),
        (lambda data: b"<!doctype html><script>" + data, "is not a hand-in"),
        (lambda data: data[:-40], "is damaged"),
        (lambda data: data.replace(b'"attempts": 1', b'"attempts": -1'), "is damaged"),
        (lambda data: data.replace(b'"format": 2', b'"format": 9'), "from a newer cardlab"),
        (lambda data: data + b" " * 5_000_000, "is over 5 MB"),
        (lambda data: data.replace(b"TD", b"T" * 2_000_000), "holds more than"),
    ],
)
def test_a_bad_file_gets_a_sentence_and_changes_nothing(phone, here, change, sentence):
    here.file.rename("Budi")
    board, before = the_map(), files_in(here.roster.folder)
    assert sentence in told(load(board, change(phone.hand_in()), "<i>.json"))
    assert "<i>" not in Clicker(*board.with_class("cardlab-loader")).html("word")
    assert files_in(here.roster.folder) == before


def test_progress_from_a_newer_cardlab_is_not_written_over(phone, here):
    here.file.path.write_text(newer := '{"format": 99}')
    assert "newer cardlab" in told(load(the_map(), phone.hand_in()))
    assert here.file.path.read_text() == newer


@pytest.mark.parametrize("seed", range(8))
def test_however_work_is_carried_the_report_counts_each_answer_once(tmp_path, teacher, seed):
    rng, truth, named = random.Random(seed), Counter(), set()
    devices = [Device(tmp_path / name, "Ana") for name in "abc"]
    files = [each.hand_in() for each in devices]
    for _step in range(40):
        device, roll = rng.choice(devices), rng.random()
        if roll < 0.3:
            device.answer(TRICK, wrong := rng.choice(["", "TD", "2C"]))
            truth.update(["attempts", wrong])
        elif roll < 0.6:
            device.file.note_puzzle(RULE, 0, rng.random() < 0.5, name := rng.choice(["", "", "7B"]))
            truth["puzzles"] += name not in named
            named |= {name} - {""}
        elif roll < 0.8:
            files.append(device.hand_in())
        else:
            device.take(rng.choice(files))
    devices[0].take(files[1]).take(files[2])  # which shows that all three are one learner's
    for number, data in enumerate(files + [each.hand_in() for each in devices]):
        (teacher / f"cardlab-Ana ({number}).json").write_bytes(data)
    gathered = gather(teacher)
    (ana,) = gathered.learners
    entry, tally = ana.exercises[TRICK], ana.practice[RULE]
    assert (ana.name, gathered.questions) == ("Ana", [])
    assert (entry.attempts, tally.right + tally.missed) == (truth["attempts"], truth["puzzles"])
    assert Counter(entry.wrong) == Counter({each: truth[each] for each in ("TD", "2C")})


def test_a_file_with_no_source_is_counted_once_too(phone, here, teacher):
    data = json.dumps(json.loads(phone.hand_in()) | {"source": ""}).encode()
    (teacher / "old.json").write_bytes(data)
    (teacher / "new.json").write_bytes(here.take(data).take(data).hand_in())
    (ana,) = gather(teacher).learners
    assert ana.exercises[TRICK].attempts == 1


def test_the_teachers_name_for_a_learner_holds_for_their_next_device(phone, here, teacher):
    (teacher / "phone.json").write_bytes(phone.hand_in())
    WhoIsWho(teacher).rename("Ana", "Ana Putri")
    (teacher / "phone.json").unlink()
    (teacher / "laptop.json").write_bytes(here.take(phone.hand_in()).hand_in())
    assert [each.name for each in gather(teacher).learners] == ["Ana Putri"]


def test_the_report_asks_about_work_that_was_carried_and_given_another_name(phone, here, teacher):
    (teacher / "ana.json").write_bytes(phone.hand_in())
    here.take(phone.hand_in()).answer(BUILD).file.rename("Budi")
    (teacher / "budi.json").write_bytes(here.hand_in())
    assert [each.kind for each in gather(teacher).questions] == ["several learners"]
    WhoIsWho(teacher).split_by_name("Budi")
    work = {each.name: {*each.exercises} for each in gather(teacher).learners}
    assert work == {"Ana": {TRICK, VOID}, "Budi": {BUILD}}


def test_a_login_and_its_other_device_are_one_learner_but_two_logins_are_two(
    phone, teacher, monkeypatch
):
    monkeypatch.setenv(CLASS, str(teacher))
    (teacher / "cardlab-Ana.json").write_bytes(data := phone.hand_in())
    Device(teacher / "ana17").take(data).answer(TRICK)
    (ana,) = gather(teacher).learners
    assert (ana.name, ana.exercises[TRICK].attempts) == ("ana17", 2)
    Device(teacher / "budi").take(data)
    assert {"ana17", "budi"} <= {each.name for each in gather(teacher).learners}
