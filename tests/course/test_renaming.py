"""Players who are renamed on saving take their facts and answers with them."""

import pytest

from cardlab import records, widgets
from cardlab.course.checking import check_file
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
    ],
)
def test_the_saved_game_passes_its_check(names, tmp_path):
    assert saved_as(names, tmp_path).errors == []


def test_only_what_the_engine_reads_is_renamed(tmp_path):
    text = "\n".join(saved_as("Eko, Dewi, Fitri", tmp_path).lines)
    assert "fact: Dewi holds Q♠." in text and "winner: Eko" in text
    assert "if Fitri: Her 3♣" in text and "hint: Citra" in text
