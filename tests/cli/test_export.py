import re

import pytest

from cardlab.cli import main
from tests.games import HOSTILE, STEAL
from tests.pages.test_export import data_in


@pytest.fixture
def game(tmp_path):
    (tmp_path / "a.cards").write_text(STEAL, "utf-8")
    return tmp_path / "a.cards"


def test_a_page_is_renewed_but_one_that_was_edited_is_kept_unless_forced(game, capsys):
    page = game.with_suffix(".html")
    assert main(["export", str(game)]) == 0
    game.write_text(STEAL.replace("Watch", "Mind"), "utf-8")
    assert main(["export", str(game)]) == 0
    page.write_text(edited := page.read_text("utf-8").replace("<h1", "My own<h1"), "utf-8")
    assert main(["export", str(game), "-o", str(page)]) == 1
    assert "--force" in capsys.readouterr().err
    assert "My own" in edited == page.read_text("utf-8")
    assert main(["export", str(game), "--force"]) == 0
    assert "Mind the" in str(data_in(page)["rounds"]) and "My own" not in page.read_text("utf-8")


def test_the_game_itself_is_never_replaced(game):
    assert main(["export", str(game), "-o", str(game), "--force"]) == 1
    assert game.read_text("utf-8") == STEAL


def test_markup_in_a_game_opens_no_element_of_the_page(game):
    game.write_text(HOSTILE, "utf-8")
    assert main(["export", str(game)]) == 0
    page = game.with_suffix(".html").read_text("utf-8")
    assert re.findall("<script|</script|<img|<b>", page) == ["<script", "</script"] * 2


@pytest.mark.parametrize("command", ["export", "replay"])
@pytest.mark.parametrize(
    ("text", "words"), [(None, "Cannot read"), ("Game: whist", "a.cards, line 1: There is no game")]
)
def test_a_file_with_no_game_gets_its_cause_and_no_page(command, text, words, game, capsys):
    game.write_text(text) if text else game.unlink()
    assert main([command, str(game)]) == 1
    assert words in capsys.readouterr().err and not game.with_suffix(".html").exists()


def test_a_page_that_cannot_be_written_or_would_be_huge_gets_one_line(game, capsys):
    assert main(["export", str(game), "-o", str(game.with_name("no") / "a.html")]) == 1
    game.write_text("---\n".join([STEAL] * 750), "utf-8")
    assert main(["export", str(game)]) == 1
    missing, huge = capsys.readouterr().err.splitlines()
    assert "Cannot write" in missing and "at most 5000 moves" in huge
