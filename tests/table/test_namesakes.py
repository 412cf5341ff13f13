"""Nobody at a table has another's name, or the name of the learner who plays against them."""

import pytest

from cardlab import records
from cardlab.course.syllabus import read_course
from cardlab.language import speaking
from tests.games import STEAL
from tests.learner.bar import with_learners
from tests.table import presser


def names_at(table):
    plates = (each for each in table.scene.pieces if each.key.startswith("plate-"))
    return [plate.shapes[1 + (len(plate.shapes) > 2)].text for plate in plates]


@pytest.mark.parametrize("name", ["Ana", "ana", "Ana Wijaya"])
def test_no_bot_has_the_learners_name(name):
    with_learners(name)
    table = presser.play("casino", seed=3)
    assert names_at(table) == ["You", "Joko"]
    assert table.click("New game…", "More options").field("Name in seat 2").placeholder == "Joko"


def test_on_a_hub_the_login_is_the_name(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "ana.wijaya")
    assert names_at(presser.play("casino", seed=3)) == ["You", "Joko"]


def test_a_bot_gives_up_its_name_when_the_learner_types_it_in_mid_game():
    table = presser.play("casino", seed=3).play_a_turn()
    assert "Ana" in table.status
    with_learners("Ana")
    table.display.watch()
    assert names_at(table) == ["You", "Joko"] and "Ana" not in table.status


def test_a_guide_calls_the_bot_by_the_name_that_it_has():
    with_learners("Ana")
    (guided,) = read_course().page("tips-guided").tables
    table, notes = presser.exercise(guided.id), ""
    while not table.state.is_over:
        notes += table.play_a_turn().text("note").replace("Learner: Ana", "")
    assert "Joko" in notes and "Ana" not in notes


def test_at_a_full_table_every_name_is_still_one_players_alone():
    with_learners("Dewi Fitri")
    names = names_at(presser.play("hearts", 10, seed=1))
    assert len({*names}) == 10 and not {"Dewi", "Fitri"} & {*names}


@pytest.mark.parametrize("twin", ["Jose\u0301", "José\u200b", "Ｊｏｓé"])
def test_names_that_only_a_computer_tells_apart_are_refused(twin):
    with pytest.raises(ValueError, match="Two players are called"):
        presser.play("casino", names=["José", twin])


def test_you_is_not_translated_into_the_name_of_another_player():
    game = records.loads(STEAL.replace("Ana, Budi", "You, Kamu"))
    assert names_at(presser.replay(game, language="id")) == ["You", "Kamu"]
    with speaking("id"):
        table = presser.play("casino", seed=3, names=["", "You"], language="id")
    assert names_at(table.click("Tayang ulang dan simpan")) == ["Kamu", "You"]
