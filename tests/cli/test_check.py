from pathlib import Path

import pytest

from cardlab.cli import main

SAMPLES = Path(__file__).parents[1] / "samples"
GOOD = str(SAMPLES / "game-1.cards")


def test_it_sums_up_each_game_of_each_file(capsys):
    assert main(["check", GOOD, str(SAMPLES / "game-2.cards")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 4
    assert lines[0].startswith(GOOD) and "Score: Player 2 2, Player 1 6." in lines[0]
    assert "2 rounds, 62 moves" in lines[2]


def test_it_prints_every_mistake_with_its_file_line_text_and_cause(tmp_path, capsys):
    text = (SAMPLES / "game-2.cards").read_text("utf-8")
    text = text.replace("Ana holds 8♥", "Ana holds 8♣").replace("2♣ Q♣ K♣", "2♣ 8♠ K♣")
    (path := tmp_path / "my game.cards").write_text(text, "utf-8")
    assert main(["check", str(path), GOOD]) == 1
    fact, fact_text, move, move_text, summary = capsys.readouterr().out.splitlines()
    assert fact.startswith(f"{path}, line 25: “Ana holds 8♣” is not true")
    assert move.startswith(f"{path}, line 81: “8♠” cannot") and "rule: follow-suit" in move
    assert [fact_text, move_text] == ["    fact: Ana holds 8♣", "    恵子: 2♣ 8♠ K♣ 3♣ A♣"]
    assert summary.startswith(GOOD)


@pytest.mark.parametrize("name", ["missing.cards", "."])
def test_a_missing_file_or_a_folder_does_not_stop_it(tmp_path, capsys, name):
    assert main(["check", str(tmp_path / name), GOOD]) == 1
    printed = capsys.readouterr()
    assert f"Cannot read {tmp_path / name}: " in printed.err and printed.out.startswith(GOOD)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"\xff\xfeG\0a", "not a text file"),
        (b"", "needs a line “Game"),
        (b"#" * 5_000_001, "limit of 5 MB"),
    ],
    ids=["picture", "cut short", "empty", "too large"],
)
def test_a_file_that_holds_no_game_is_one_mistake(tmp_path, capsys, content, cause):
    (path := tmp_path / "odd.cards").write_bytes(content)
    assert main(["check", str(path)]) == 1
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith(f"{path}, line 1: ") and cause in line


def test_a_star_that_the_shell_left_alone_stands_for_all_the_files(tmp_path, capsys):
    (folder := tmp_path / "class [7a]").mkdir()
    for name in "ab":
        (folder / f"{name}.cards").write_text("Game: poker", "utf-8")
    assert main(["check", str(folder / "*.cards"), str(folder / "*.md")]) == 1
    said = capsys.readouterr()
    assert "a.cards, line 1" in said.out and "b.cards, line 1" in said.out
    assert "*.md" in said.err
