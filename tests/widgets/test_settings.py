import json
import shutil
from pathlib import Path

import pytest

from cardlab import casino, widgets
from cardlab.learner.roster import Roster
from tests.widgets.clicker import Clicker, descendants
from tests.widgets.kernel import Kernel

SAMPLE = Path(__file__).parents[1] / "samples" / "settings-2.json"


def new_table():
    return Clicker(widgets.play(casino.position(["2C 3D", "8H KS"], table="6D"), seed=1))


def with_settings(**answers):
    table = new_table().click("Display settings")
    for label, answer in answers.items():
        table.answer(label, answer)
    return table


def has_four_colours(table):
    return bool(table.with_class("cardlab-four-colours"))


@pytest.mark.parametrize(
    ("speed", "least", "most"), [("Normal", 2, 3), ("Slow", 5, 6), ("Off", 0, 0)]
)
def test_animation_can_be_slowed_or_turned_off(monkeypatch, speed, least, most):
    kernel, table = Kernel(monkeypatch), with_settings(Animation=speed)
    kernel.watch(descendants(table.table))
    table.choose("2C").click("Trail")
    while table.with_class("cardlab-skip"):
        kernel.wait(0.02)
    assert least <= kernel.now <= most  # on the stand-in's clock
    assert "You trailed the 2♣" in table.status and "Ana" in table.status


def test_a_setting_reaches_every_table_and_belongs_to_its_learner():
    other = new_table()
    assert not has_four_colours(other)
    assert has_four_colours(with_settings(Four=True)) and has_four_colours(other)
    assert has_four_colours(new_table())
    Roster().begin_afresh(but=Roster().current())
    assert not has_four_colours(new_table())


@pytest.mark.parametrize(("sample", "language"), [("settings-1.json", ""), (SAMPLE.name, "id")])
def test_a_stored_sample_is_read_and_written_in_the_newest_format(tmp_path, sample, language):
    shutil.copy(SAMPLE.with_name(sample), path := tmp_path / "settings.json")
    table = with_settings()
    assert has_four_colours(table) and table.with_class("cardlab-in-words")
    assert table.field("Animation").label == "Slow"
    table.answer("Animation", "Off").answer("Animation", "Slow")
    assert json.loads(path.read_text()) == json.loads(SAMPLE.read_text()) | {"language": language}


@pytest.mark.parametrize(
    "text", ["", "[", '{"format": 3}', SAMPLE.read_text().replace("slow", "x")]
)
def test_a_file_that_cannot_be_read_is_left_alone_and_the_setting_still_works(tmp_path, text):
    (path := tmp_path / "settings.json").write_text(text)
    table = with_settings(Four=True)
    assert has_four_colours(table) and path.read_text() == text
    assert "settings.json is damaged or from a newer cardlab" in table.text("message")


def test_a_screen_reader_gets_the_names_of_the_cards():
    (words,) = new_table().with_class("cardlab-description")
    assert 'aria-label="three of diamonds"' in words.value
