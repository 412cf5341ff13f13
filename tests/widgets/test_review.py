import pytest

from cardlab import casino, hearts, records, widgets
from cardlab.cards import labels
from cardlab.cli import main
from cardlab.coach.reviews import judging, mistakes
from cardlab.language import speaking
from cardlab.records import Record
from cardlab.widgets.table.widget import TableWidget
from tests.blunders import before_the_queen, known_worth, queen, ten_of_diamonds
from tests.games import SCRIPT
from tests.widgets.clicker import Clicker, descendants, plain


def played(start, first_move, **options):
    table = Clicker(widgets.play(start, seed=1, **options)).make(first_move)
    while "Score sheet" not in table.actions:
        table.play_a_turn()
    return table


def page(table):
    (form,) = table.with_class("cardlab-review")
    texts = (getattr(each, "value", "") for each in descendants(form))
    return " ".join(each for each in texts if isinstance(each, str) and "<style>" not in each)


def press(table, label):
    """A form hides the panel, whose buttons may have the same names."""
    Clicker(*table.with_class("cardlab-form")).click(label)
    return table


@pytest.fixture
def retry():
    return played(before_the_queen(), "KS").click("Review", "Try turn 1 again")


def test_the_page_names_the_mistake_in_words_too_but_not_the_answer():
    text = plain(page(played(before_the_queen(), "KS").click("Review")))
    assert "Turn 1Playing the K♠ is about" in text and "playing the K♠ (mistake 1)" in text
    assert "↑ Better: fewer points" in text and "The coach's move:" not in text


def test_a_round_without_a_mistake_says_so():
    table = played(ten_of_diamonds(), "TH takes TD").click("Review")
    assert "Well played!" in page(table) and not table.with_class("cardlab-mistake")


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
    assert "Solved" not in text and "coach&#x27;s move: playing the" in text


def test_a_retry_shows_what_the_seat_saw_even_after_all_hands_were_shown():
    table = played(before_the_queen(), "KS")
    table.click("Show all hands", "Review", "Try turn 1 again")
    shown = {piece.card for piece in table.table.display.screen.scene.pieces if piece.card}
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
    table = Clicker(widgets.play("casino", 4, seed=1)).play_the_round()
    before = table.sheet, table.actions, table.state
    press(table.click("Review"), "Back to the game")
    assert (table.sheet, table.actions, table.state) == before
    for module in (judging, mistakes):
        monkeypatch.delattr(module, "appraise")
    assert "Well played!" in page(table.click("Review"))
    assert "Round 2" in press(table, "Back to the game").click("Next round").text("prompt")


def test_it_shows_its_progress_and_can_be_left_half_way(monkeypatch):
    table, thoughts = played(before_the_queen(), "KS"), []
    monkeypatch.setattr(TableWidget, "think", lambda _table, *thought: thoughts.append(thought))
    assert 'value="0.00"' in page(table.click("Review"))
    work, then = thoughts.pop()
    then(work())
    assert 'value="0.12"' in page(table)
    press(table, "Back to the game")
    work, then = thoughts.pop()
    then(work())
    assert not thoughts and not table.with_class("cardlab-review")
    assert 'value="0.12"' in page(table.click("Review"))


def test_people_who_share_a_screen_each_get_their_own():
    table = Clicker(widgets.play(ten_of_diamonds(), people=[0, 1], names=[SCRIPT[:20], "Budi"]))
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
    replay = Clicker(widgets.replay(path)).click("Try the question")
    assert replay.make("TH takes TD").status.startswith("Right!")


def test_the_review_of_a_replay_keeps_a_comment_that_is_not_saved_yet(tmp_path):
    table = Clicker(widgets.replay(queen())).click("Annotate").answer("Comment", "My story")
    table.click("Done", "To the end", "Review")
    press(table.answer("Player", "Citra"), "Save…").answer("File name", "mine").click("Save")
    assert "My story" in (tmp_path / "games" / "mine.cards").read_text("utf-8")


def test_it_speaks_indonesian():
    with speaking("id"):
        table = Clicker(widgets.replay(queen(), language="id")).click("Ke akhir", "Ulasan")
        table.answer("Pemain", "Citra").click("Coba lagi giliran 1")
        assert table.text("prompt").startswith("Memainkan K♠ di sini adalah kesalahan.")
        assert table.make("2S").status.startswith("Benar! Memainkan 2♠")


def test_a_replay_with_no_moves_has_nothing_to_review():
    end = casino.position(["2C", "3D"]).play("trail 2C").play("trail 3D")
    table = Clicker(widgets.replay(Record(end.previous, [end.move]))).click("To the end", "Review")
    assert "nothing to review" in page(table)


def test_a_late_click_on_the_mistake_of_another_player_does_nothing(caplog):
    table = Clicker(widgets.replay(queen())).click("To the end", "Review").answer("Player", "Citra")
    (late,) = [each for each in table.buttons if each.description == "Try turn 1 again"]
    table.answer("Player", "Ana")
    assert late.comm is None and not caplog.records, "a kernel sends a closed button no click"


def test_a_double_click_on_the_way_back_from_the_replay_counts_once(caplog):
    table = played(before_the_queen(), "KS").click("Review", "Replay with the notes")
    (back,) = [each for each in table.with_class("cardlab-button") if "review" in each.description]
    for _click in range(3):  # the first only warns that the notes are not saved
        back.click()
    assert "Turn 1" in plain(page(table)) and caplog.records == []
