"""A game is saved in the learner's language, or in that of its file."""

from cardlab import records
from cardlab.records.files import checked_text
from tests.games import STEAL
from tests.table import presser

ROUNDS = records.loads(STEAL)


def test_an_indonesian_learner_saves_in_indonesian_unless_they_choose_english(tmp_path):
    (path := tmp_path / "steal.cards").write_text(STEAL, "utf-8")
    table = presser.replay(path, language="id").click("Simpan…").click("Simpan")
    assert "\nMeja: 5♦ K♣\n" in path.read_text("utf-8") and records.load(path) == ROUNDS
    table.click("Simpan…").press("file-language", "en").click("Simpan")
    assert path.read_text("utf-8") == records.dumps(ROUNDS)


def test_a_file_keeps_its_indonesian_and_an_english_one_asks_nothing(tmp_path):
    (path := tmp_path / "steal.cards").write_text(text := checked_text(ROUNDS, "id"), "utf-8")
    table = presser.replay(path).click("Save…")
    assert table.chosen_in("Language of the file") == "Bahasa Indonesia"
    assert "Saved" in table.click("Save").status and path.read_text("utf-8") == text
    path.write_text(STEAL, "utf-8")
    assert "file-language" not in [part.id for part in presser.replay(path).click("Save…").parts]
