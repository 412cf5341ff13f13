"""Players who are renamed on saving take their facts and answers with them."""

import random
from dataclasses import replace

import pytest

from cardlab import records, widgets
from cardlab.course.checking import check_file
from cardlab.course.syllabus import read_course
from tests.widgets.clicker import Clicker

GAME = """Game: hearts
Rules: plain
Names: Ana, Ana Maria, Citra
Hand 1: 5♣ K♣
Hand 2: 2♣ Q♠
Hand 3: 3♣ 4♥

K♣ 2♣
  fact: Ana Maria holds Q♠.
  fact: ana wins the trick
  fact: 3 holds 4♥
ask: Who wins this trick?
  winner: Ana
  if Citra: Her 3♣ is too low.
  hint: Citra
3♣
"""


def saved_as(names, tmp_path):
    table = Clicker(widgets.replay(records.loads(GAME))).click("Save…")
    table.answer("Players", names).answer("File name", "mine").click("Save")
    return check_file(tmp_path / "games" / "mine.cards")


@pytest.mark.parametrize(
    "names",
    [
        "Eko, Dewi, Fitri",
        "Citra, Ana, Ana Maria",
        '"3", "1", "2"',
        'Nobody, "No. #1, Jr.", a: b',
        "Player 3, You, Player 1",
        "Eko, Eko Holds, Nobody Wins",
    ],
)
def test_the_saved_game_passes_its_check(names, tmp_path):
    assert saved_as(names, tmp_path).errors == []


def test_names_that_no_fact_could_tell_apart_are_refused_and_change_nothing(tmp_path):
    table = Clicker(widgets.replay(records.loads(GAME))).click("Save…").answer("File name", "mine")
    table.answer("Players", '"2", a: b, "Player 2"')
    assert "could not tell “a: b” from the others" in table.click("Save").text("message")
    table.answer("Players", "Eko, Dewi, Fitri").click("Save")
    assert "  fact: Dewi holds Q♠." in check_file(tmp_path / "games" / "mine.cards").lines


ODD = "You|Kamu|Has|Ana Has|Ana|The Boss|nobody|Nobody Wins|Q♠|2|A. B.|Dewi, S|Joko.|Eko #2|a:b"


@pytest.mark.parametrize("game_id", read_course().game_ids)
def test_the_facts_of_the_library_survive_two_renamings(game_id, tmp_path):
    rng, rounds = random.Random(game_id), [replace(read_course().game(game_id), id="")]
    for name in ("once", "twice"):
        names = rng.sample(ODD.split("|"), len(rounds[0].names))
        table = Clicker(widgets.replay(rounds)).click("Save…").answer("File name", name)
        table.answer("Players", ", ".join(f'"{each}"' for each in names)).click("Save")
        reading = check_file(tmp_path / "games" / f"{name}.cards")
        assert [str(each) for each in reading.errors] == []
        rounds = reading.records
        assert [*rounds[0].names] == names


def test_only_what_the_engine_reads_is_renamed(tmp_path):
    text = "\n".join(saved_as("Eko, Dewi, Fitri", tmp_path).lines)
    assert "fact: Dewi holds Q♠." in text and "winner: Eko" in text
    assert "if Fitri: Her 3♣" in text and "hint: Citra" in text
