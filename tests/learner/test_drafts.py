"""Annotations that were not saved outlive the kernel, and stay with their learner."""

import os
import shutil
from pathlib import Path

import pytest

from cardlab import casino, records, widgets
from tests.games import STEAL
from tests.learner.bar import with_learners
from tests.table.test_own_games import put, with_a_move
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parents[1] / "samples"
GO_ON = "Go on with my draft"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "steal.cards").write_text(STEAL, "utf-8")
    return tmp_path / "steal.cards"


def commented(game, text, move=2):
    return Clicker(widgets.replay(game)).click("Annotate").click_move(move).answer("Comment", text)


def comment(table):
    return table.field("Comment").value


def listed():
    table = Clicker(widgets.replay())
    return [*table.field("Saved games")._options_labels] if "Open" in table.actions else []


def faces(table):
    return {piece.card for piece in table.table.display.screen.scene.pieces if piece.card}


@pytest.mark.parametrize("kind", ["file", "course", "record"])
def test_a_draft_is_offered_on_return_and_opens_at_the_last_change(kind, path):
    game = {"file": path, "course": "casino-royal", "record": records.loads(STEAL)}[kind]
    commented(game, "Mine")
    table = Clicker(widgets.replay(game))
    assert "not saved yet" in table.status
    assert comment(table.click(GO_ON)) == "Mine"
    assert GO_ON not in table.actions
    assert path.read_text("utf-8") == STEAL


def test_saving_ends_the_draft_and_the_offer_on_other_pages(path):
    commented(path, "Mine")
    first, second = Clicker(widgets.replay(path)), Clicker(widgets.replay(path))
    first.click(GO_ON, "Save…", "Save")
    assert "Mine" in records.load(path)[0].comments.values()
    assert listed() == ["steal.cards"]
    assert GO_ON not in second.click(GO_ON).actions


def test_a_draft_is_dropped_only_by_a_second_click(path):
    commented(path, "Mine")
    table = Clicker(widgets.replay(path)).click("Drop the draft", "Cancel")
    assert len(listed()) == 2
    assert GO_ON not in table.click("Drop the draft", "Yes, drop them").actions
    assert listed() == ["steal.cards"]


def test_two_pages_that_go_on_with_one_draft_both_keep_their_words(path):
    commented(path, "Start")
    pages = [Clicker(widgets.replay(path)).click(GO_ON) for _each in range(2)]
    for page, text in zip(pages, ["One", "Two"], strict=True):
        page.answer("Comment", text)
    found = set()
    for index in range(2):
        table = Clicker(widgets.replay())
        table.field("Saved games").index = index
        found.add(comment(table.click("Open")))
    assert found == {"One", "Two"}


def test_a_draft_does_not_replace_a_file_that_was_edited_since(path):
    commented(path, "Mine")
    path.write_text(edited := STEAL + "# later", "utf-8")
    table = Clicker(widgets.replay(path)).click(GO_ON, "Save…", "Save")
    assert "changed since you opened it" in table.text("message")
    assert path.read_text("utf-8") == edited


def test_a_draft_is_its_learners_alone(path):
    board = with_learners("Ana", "Budi")
    table = commented(path, "Budi's")
    board.answer("Learner", "Ana")
    table.table.follow()
    assert GO_ON not in table.actions
    assert listed() == ["steal.cards"]
    board.answer("Learner", "Budi")
    table.table.follow()
    assert comment(table.click(GO_ON)) == "Budi's"


def test_moves_that_are_being_played_in_are_kept_until_they_are_dropped():
    table = with_a_move()
    assert Clicker(widgets.replay()).click("Open").moves == ["Player 1: trails 2♣"]
    table.click("Back to the replay", "Yes, drop them")
    assert listed() == []


def test_at_no_instant_of_keeping_moves_is_the_draft_without_them(tmp_path, monkeypatch):
    def watched(step):
        def run(*arguments, **options):
            step(*arguments, **options)
            left.append("".join(each.read_text("utf-8") for each in tmp_path.glob("drafts/*.json")))

        return run

    table, left = with_a_move(), []  # what a kill after each change of a file would leave
    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, watched(getattr(os, name)))
    table.click("Keep these moves")
    assert left and all("trail 2" in each for each in left)


def test_keeping_moves_that_the_game_has_already_leaves_no_draft(path):
    table = Clicker(widgets.replay(path)).click("Annotate").click_move(1).click("Side line…")
    table.choose("8H").click("Trail")
    assert len(listed()) == 2
    table.click("Keep these moves")
    assert listed() == ["steal.cards"]


def test_a_position_that_is_half_set_up_outlives_the_kernel():
    put(Clicker(widgets.replay()).click("Set up a position"), "Player 1: hand", "2♣ 9♦")
    assert "2♣ 9♦" in Clicker(widgets.replay()).click("Set up a position").status


def test_notes_on_a_game_under_way_meet_the_moves_that_were_played_since(tmp_path):
    table = Clicker(widgets.play("casino", seed=3)).play_a_turn()
    table.click("Replay and save", "Annotate").answer("Comment", "Early")
    table.click("Back to the game").play_the_round()
    first, second = table.state, table.click("Next round").play_a_turn().state
    table.click("Replay and save", GO_ON, "Save…").answer("File name", "mine").click("Save")
    rounds = records.load(tmp_path / "games" / "mine.cards")
    assert [each.end for each in rounds] == [first, second]
    assert rounds[0].comments[0] == "Early"


@pytest.mark.parametrize("people", [[0], [0, 1]])
def test_the_draft_of_a_round_under_way_shows_no_more_than_its_table(people):
    table = Clicker(widgets.play("casino", seed=3, people=people)).click("Replay and save")
    seen = faces(table)
    table.click("Annotate").answer("Comment", "Mine")
    shelf = Clicker(widgets.replay())
    assert faces(shelf) <= seen
    assert faces(shelf.click("Open")) == seen
    if len(people) > 1:
        assert "Do you all agree?" in shelf.answer("Show", "All hands").status


def test_hands_that_were_on_show_for_a_while_are_not_on_show_in_the_draft():
    table = Clicker(widgets.play("casino", seed=3, people=[0, 1]))
    seen = faces(table)
    table.click("Show all hands", "Yes, show them", "Replay and save", "Annotate")
    assert faces(table.answer("Comment", "Mine")) > seen
    shelf = Clicker(widgets.replay())
    assert faces(shelf) == faces(shelf.click("Open")) == seen
    assert "Do you all agree?" in shelf.click("Add moves").status


def test_a_move_that_was_taken_back_becomes_a_side_line_of_the_draft(tmp_path):
    table = Clicker(widgets.play(casino.position(["2C 9D", "QS 4H"], table="KC")))
    table.choose("2C").click("Trail", "Replay and save", "Annotate").click_move(1)
    table.answer("Comment", "Too early").click("Back to the game", "Undo")
    played = table.choose("9D").click("Trail").state
    table.click("Replay and save", GO_ON, "Save…").answer("File name", "mine").click("Save")
    (record,) = records.load(path := tmp_path / "games" / "mine.cards")
    assert record.end == played
    assert "Too early" in path.read_text("utf-8")


def test_a_draft_that_cannot_be_written_is_said_so_and_leaving_asks(path, tmp_path):
    (tmp_path / "drafts").touch()
    table = Clicker(widgets.replay()).click("Open", "Annotate").answer("Comment", "Mine")
    assert "lost when cardlab stops" in table.text("note")
    assert "Leaving drops them" in table.click("My games").status


@pytest.mark.parametrize(("text", "cause"), [("{", "damaged"), ('{"format": 99}', "newer")])
def test_a_draft_that_cannot_be_read_is_named_and_left_alone(text, cause, path, tmp_path):
    commented(path, "Mine")
    (draft,) = (tmp_path / "drafts").glob("*.json")
    draft.write_text(text)
    assert cause in Clicker(widgets.replay(path)).click(GO_ON).status
    assert cause in Clicker(widgets.replay()).status
    assert draft.read_text() == text


def test_format_1_is_read(path, tmp_path):
    shutil.copytree(SAMPLES / "drafts-1", tmp_path / "drafts")
    assert comment(Clicker(widgets.replay(path)).click(GO_ON)) == "Mine"


def test_a_position_of_format_1_is_read(tmp_path):
    shutil.copytree(SAMPLES / "unfinished-1", tmp_path / "unfinished")
    editor = Clicker(widgets.replay()).click("Set up a position", "Use this position")
    assert editor.actions == ["Add moves"]
    assert "Build of 4, owned by Player 2" in editor.text("description")
