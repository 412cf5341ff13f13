from pathlib import Path

import pytest

from cardlab import records
from cardlab.cli import main, review
from tests.blunders import QUEEN
from tests.games import STEAL

SHORT = QUEEN.partition("2♠ 4♦")[0]


@pytest.fixture
def game(tmp_path):
    (path := tmp_path / "my game.cards").write_text(SHORT, "utf-8")
    return path


@pytest.fixture
def copy(game):
    return game.with_name("my game-review.cards")


def run(*arguments):
    return main(["review", *map(str, arguments)])


def reviewed_seats(path):
    return [
        [
            record.states[count - 1].turn
            for count, comment in record.comments.items()
            if "Coach's summary" in comment
        ]
        for record in records.load(path)
    ]


def test_it_writes_a_sound_copy_and_sums_it_up(game, copy, capsys):
    assert run(game, "--player", "citra") == 0
    printed = capsys.readouterr()
    assert "Citra: The coach found 1 move worth another try." in printed.out
    assert "Turn 1: Playing the K♠ is about" in printed.out and printed.err == ""
    assert game.read_text("utf-8") == SHORT and "K♠?" in copy.read_text("utf-8")
    assert main(["check", str(copy)]) == 0


@pytest.mark.parametrize(
    ("name", "options", "seats"),
    [
        ("Ana", [], [0, 1]),
        ("Kamu", [], [0]),
        ("You", ["--everyone"], [0, 1]),
        ("You", ["-p", "2"], [1]),
    ],
)
def test_whom_it_reviews(game, copy, name, options, seats):
    text = STEAL.partition("\n\n")[0].replace("Ana", name) + "\ntrail 8♥\n8♣ takes 8♥"
    game.write_text(text, "utf-8")
    assert run(game, *options) == 0
    assert reviewed_seats(copy) == [seats]


def test_a_player_need_not_sit_in_every_game_and_the_others_are_kept(game, copy):
    game.write_text(f"{STEAL}\n---\n{SHORT}", "utf-8")
    assert run(game, "-p", "Citra") == 0
    assert reviewed_seats(copy) == [[], [2]]
    assert records.load(copy)[0] == records.load(game)[0]


def test_reviewing_a_review_changes_nothing(game, copy, tmp_path, capsys):
    assert run(game, "-p", "3", "-o", copy, "--lang", "id") == 0
    assert "Ulasan pelatih: Memainkan K♠" in copy.read_text("utf-8")
    assert run(copy, "-p", "3", "-o", tmp_path / "again.cards") == 0
    assert "Reviewed before" in capsys.readouterr().out
    assert (tmp_path / "again.cards").read_bytes() == copy.read_bytes()


def test_only_a_copy_that_nobody_has_edited_is_replaced(game, copy, capsys):
    assert run(game, "-p", "2") == run(game, "-p", "2") == 0
    copy.write_text(edited := copy.read_text("utf-8") + "# Mine.\n", "utf-8")
    assert run(game, "-p", "2", "-o", copy) == 1 and copy.read_text("utf-8") == edited
    assert "--force" in capsys.readouterr().err
    assert run(game, "-p", "2", "--force") == 0 and "Mine." not in copy.read_text("utf-8")


def test_the_review_of_one_player_never_replaces_that_of_another(game, copy, capsys):
    second = copy.with_stem("my game-review-2")
    for player in ("Citra", "Budi", "3", "Budi"):
        assert run(game, "-p", player) == 0
    assert {*game.parent.glob("*review*.cards")} == {copy, second}
    assert (reviewed_seats(copy), reviewed_seats(second)) == ([[2]], [[1]])
    assert f"{copy} holds other work" in capsys.readouterr().out
    assert run(game, "-p", "Budi", "-o", copy) == 1 and reviewed_seats(copy) == [[2]]


def test_the_review_of_another_game_under_the_same_name_goes_beside_it(game, copy):
    assert run(game, "-p", "2") == 0
    first = copy.read_bytes()
    game.write_text(STEAL, "utf-8")
    assert run(game, "-p", "2") == 0
    assert copy.read_bytes() == first and copy.with_stem("my game-review-2").exists()


def test_a_file_that_appears_during_the_wait_is_not_replaced(game, copy, monkeypatch):
    def meanwhile(record, _reviews):
        copy.write_text("Mine.")
        return record

    monkeypatch.setattr(review, "annotated", meanwhile)
    assert run(game, "-p", "2", "-o", copy) == 1 and copy.read_text() == "Mine."


def test_a_file_in_indonesian_is_reviewed_in_its_own_words(game):
    typed = Path(__file__).parents[1] / "samples/typed-games/in-indonesian.cards"
    game.write_bytes(typed.read_bytes())
    assert run(game, "-o", copy := game.with_name("copy.cards")) == 0
    assert "Tangan 1:" in copy.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (SHORT, ["-o", "my game.cards", "--force"], "would replace the game itself"),
        (SHORT, ["-o", "nowhere/x.cards"], "There is no folder nowhere"),
        (SHORT, ["-p", "Dewi"], "called “Dewi”. Its players: Ana, Budi, Citra."),
        (SHORT.replace("Q♠ K♠", "Q♠ J♠"), [], "line 8: “J♠” cannot be played"),
        (SHORT.replace("4♦", "??"), [], "line 4:"),
        (f"---\nid: x\n---\n```cards\n{SHORT}```", [], "is a lesson"),
        (None, [], "Cannot read"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(
    game, capsys, monkeypatch, text, options, cause
):
    monkeypatch.chdir(game.parent)
    game.write_text(text, "utf-8") if text else game.unlink()
    assert run(game, *options) == 1
    assert cause in capsys.readouterr().err
    assert [path.read_text("utf-8") for path in game.parent.iterdir()] == [text] * bool(text)
