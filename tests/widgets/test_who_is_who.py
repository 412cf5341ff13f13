"""Class lists and decisions about who is who, on the teacher's page."""

import csv
import shutil
from pathlib import Path

import pytest

from cardlab import widgets
from tests.classes import entry, hand_in
from tests.table.player import plain
from tests.uploads import batch
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parents[1] / "samples" / "class"


class Desk(Clicker):
    def __init__(self, home):
        super().__init__(Clicker(widgets.teacher()).with_class("cardlab-tray")[4])
        self.home = home

    @property
    def names(self):
        """Those in the one grade book, which each decision has replaced."""
        (path,) = self.home.glob("classroom/*.csv")
        with path.open(encoding="utf-8-sig", newline="") as file:
            return [row[0] for row in csv.reader(file)][1:]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "hand-ins").mkdir()
    return tmp_path / "hand-ins"


def test_one_click_joins_two_and_a_second_click_on_it_does_nothing(folder, tmp_path):
    shutil.copytree(SAMPLES / "two-budis", folder, dirs_exist_ok=True)
    desk = Desk(tmp_path).click("Make the report")
    assert len(desk.names) == 2 and "3 exercises" in desk.text("question")
    assert desk.click("Join them", "Join them", "Not the same").names == ["Budi"]
    assert "are now one learner, “Budi”" in desk.text("message")
    desk = Desk(tmp_path).click("Make the report")
    assert desk.names == ["Budi"] and not desk.with_class("cardlab-question")
    assert len(desk.answer("Learner", "Budi").click("Undo the join").names) == 2


def test_a_learner_is_renamed_and_a_file_removed_and_brought_back(folder, tmp_path):
    for name in "Ana", "<b>Batman":
        hand_in(folder, name, {"first-trick": entry()}, f"{name[-3:]}.json")
    desk = Desk(tmp_path).click("Make the report", "Rename")
    assert desk.text("message") == "Fill in “Learner” first."
    desk.answer("Learner", "<b>Batman").answer("New name", "Eko").click("Rename")
    assert desk.names == ["Ana", "Eko"] and "“<b>Batman” is now" in desk.text("message")
    assert desk.click("Remove the file").names == ["Ana"] and (folder / "man.json").exists()
    assert desk.answer("Removed", "man.json").click("Bring it back").names == ["Ana", "Eko"]
    desk.answer("Learner", "Eko").answer("Is the same as", "Ana")
    assert desk.click("Join").names == ["Eko"]


def test_a_pasted_list_is_remembered_and_its_clear_matches_are_joined_at_once(folder, tmp_path):
    for name in "Ana", "Budi", "Tika":
        hand_in(folder, name, {"first-trick": entry()})
    listed = ["Ana Lestari", "Ana Putri", "Budi Santoso", "Kartika"]
    pasted = "No\tNama\n" + "\n".join(f"{at}\t{name}" for at, name in enumerate(listed, 1))
    desk = Desk(tmp_path).click("Class list…").answer("Class list", pasted)
    assert desk.text("about").startswith("4 names read")
    desk.click("Save the list", "Join all who fit just one name of the list (2)")
    assert desk.names == ["Ana", *listed]
    assert "3 learners, no hand-in found for 2 of the 4 on the class list, 2 q" in desk.text(
        "result"
    )
    assert Desk(tmp_path).click("Class list…").field("Class list").value.splitlines() == listed


@pytest.mark.parametrize("lies_in_the_folder", [True, False])
def test_a_list_from_a_file_waits_until_its_column_is_chosen(folder, tmp_path, lies_in_the_folder):
    files, desk = {"7B.csv": b"1;Ana;Bogor\n2;Budi;Depok"}, Desk(tmp_path)
    if lies_in_the_folder:
        desk.with_class("cardlab-inbox")[0].value = batch(files)
        desk.click("Make the report", "Use “7B.csv” as the class list")
    else:
        desk.click("Class list…").with_class("cardlab-inbox")[1].value = batch(files)
    assert "7B.csv: It is not clear" in desk.click("Save the list").text("result")
    assert desk.answer("The names are in", "Column 2").click("Make the report").names == [
        "Ana",
        "Budi",
    ]
    assert "to look at" not in plain(desk.text("result"))


def test_another_folder_takes_the_buttons_of_the_last_class_away(folder, tmp_path):
    shutil.copytree(SAMPLES / "two-budis", folder, dirs_exist_ok=True)
    desk = Desk(tmp_path).click("Make the report")
    assert desk.with_class("cardlab-question")
    assert not desk.answer("Folder", "7C").with_class("cardlab-question")
