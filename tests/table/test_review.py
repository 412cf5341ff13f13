import pytest

from cardlab import casino, hearts, records
from cardlab.cards import labels
from cardlab.cli import main
from cardlab.coach.reviews import judging, mistakes
from cardlab.game.thinking import finished
from cardlab.language import speaking
from cardlab.records import Record
from cardlab.table.display import Display
from tests.blunders import before_the_queen, known_worth, queen, ten_of_diamonds
from tests.games import SCRIPT
from tests.table import presser
from tests.table.player import plain


def played(start, first_move, **options):
    table = presser.play(start, seed=1, **options).make(first_move)
    while "Score sheet" not in table.actions:
        table.play_a_turn()
    return table


def page(table):
    return table.html("review")


@pytest.fixture
def retry():
    return played(before_the_queen(), "KS").click("Review", "Try turn 1 again")


def test_the_page_names_the_mistake_in_words_too_but_not_the_answer():
    text = plain(page(played(before_the_queen(), "KS").click("Review")))
    assert "Turn 1Playing the K♠ is about" in text and "playing the K♠ (mistake 1)" in text
    assert "↑ Better: fewer points" in text and "The coach's move:" not in text


def test_a_round_without_a_mistake_says_so():
    table = played(ten_of_diamonds(), "TH takes TD").click("Review")
    assert "Well played!" in page(table) and not table.styled("mistake")


@pytest.mark.parametrize("card", ["2S", "3S"])
def test_any_move_close_to_the_best_solves_it(retry, card):
    assert retry.make(card).status.startswith("Right!")
    assert "K♠" in retry.text("note") and "Lesson:" in retry.text("note")
    assert "Solved" in page(retry.click("Back to the review"))


def test_a_wrong_move_is_explained_and_the_answer_is_not_counted_as_solved(retry):
    assert retry.make("KS").status.startswith("That is the same move")
    assert retry.click("Try again").make("AS").status.startswith("Not quite Playing the A♠ is")
    assert "A♠" in retry.text("note")
    assert retry.click("Show the answer").status.startswith("That was the answer")
    text = page(retry.click("Back to the review"))
    assert "Solved" not in text and "coach&#39;s move: playing the" in text


def test_a_retry_shows_what_the_seat_saw_even_after_all_hands_were_shown():
    table = played(before_the_queen(), "KS")
    table.click("Show all hands", "Review", "Try turn 1 again")
    shown = {piece.card for piece in table.scene.pieces if piece.card}
    assert labels(sorted(shown)) == "2♠ 3♠ 5♠ Q♠ K♠ A♠"


def test_a_pass_can_be_retried_with_any_cards_and_turns_up_none(monkeypatch):
    start = hearts.deal(4, seed=1, rules="plain")
    while start.turn != start.dealer:  # whose pass sets off the exchange
        start = start.play(next(iter(start.legal_moves())))
    first, *_others, last = start.legal_moves()
    table = played(start, str(first))
    known_worth(monkeypatch, lambda _view, move: -5 * (move == first), blur=0)
    table.click("Review", "Try turn 1 again")
    assert table.make(str(last)).status.startswith("Right! Passing the")
    assert table.state.hands == start.hands


def test_the_game_goes_on_as_it_was_and_a_second_visit_needs_no_thought(monkeypatch):
    known_worth(monkeypatch, lambda _view, _move: 0, blur=0)
    table = presser.play("casino", 4, seed=1).play_the_round()
    before = table.sheet, table.actions, table.state
    table.click("Review", "Back to the game")
    assert (table.sheet, table.actions, table.state) == before
    for module in (judging, mistakes):
        monkeypatch.delattr(module, "appraise")
    assert "Well played!" in page(table.click("Review"))
    assert "Round 2" in table.click("Back to the game").click("Next round").text("prompt")


def test_it_shows_its_progress_and_can_be_left_half_way(monkeypatch):
    table, thoughts = played(before_the_queen(), "KS"), []
    monkeypatch.setattr(Display, "think", lambda _table, *thought: thoughts.append(thought))
    assert 'value="0.0"' in page(table.click("Review"))
    work, then = thoughts.pop()
    then(finished(work()))
    assert 'value="0.12"' in page(table)
    table.click("Back to the game")
    work, then = thoughts.pop()
    then(finished(work()))
    assert not thoughts and not table.styled("review")
    assert 'value="0.12"' in page(table.click("Review"))


def test_people_who_share_a_screen_each_get_their_own():
    table = presser.play(ten_of_diamonds(), people=[0, 1], names=[SCRIPT[:20], "Budi"])
    for move in ["trail 3C", "TS takes TD", "trail TH", "trail KH"]:
        table.click(table.actions[0]).make(move)
    assert "Trailing the 3♣ is about" in plain(page(table.click("Review")))
    assert "<script>" not in page(table)
    assert "Well played!" in page(table.answer("Player", "Budi"))


def test_it_saves_a_game_that_passes_the_check_and_asks_its_question(tmp_path):
    table = played(ten_of_diamonds(), "trail 3C").click("Review", "Save…")
    assert "Saved" in page(table.answer("File name", "ten").click("Save"))
    path = tmp_path / "games" / "ten.cards"
    assert main(["check", str(path)]) == 0
    assert records.load(path)[0].notes[1].mark == "?"
    replay = presser.replay(path).click("Try the question")
    assert replay.make("TH takes TD").status.startswith("Right!")


def test_the_review_of_a_replay_keeps_a_comment_that_is_not_saved_yet(tmp_path):
    table = presser.replay(queen()).click("Annotate").answer("Comment", "My story")
    table.click("Done", "To the end", "Review")
    table.answer("Player", "Citra").click("Save…").answer("File name", "mine").click("Save")
    assert "My story" in (tmp_path / "games" / "mine.cards").read_text("utf-8")


def test_it_speaks_indonesian():
    with speaking("id"):
        table = presser.replay(queen(), language="id").click("Ke akhir", "Ulasan")
        table.answer("Pemain", "Citra").click("Coba lagi giliran 1")
        assert table.text("prompt").startswith("Di sini, memainkan K♠ keliru.")
        assert table.make("2S").status.startswith("Benar! Memainkan 2♠")


def test_a_replay_with_no_moves_has_nothing_to_review():
    end = casino.position(["2C", "3D"]).play("trail 2C").play("trail 3D")
    table = presser.replay(Record(end.previous, [end.move])).click("To the end", "Review")
    assert "nothing to review" in page(table)
