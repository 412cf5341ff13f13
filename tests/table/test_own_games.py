"""Making games without the notation: saving, annotating, and setting up positions."""

import pytest

from cardlab import casino, hearts, records
from cardlab.cards import in_order, read_cards
from tests.games import MATCH, STEAL
from tests.table import presser


@pytest.fixture
def path(tmp_path):
    (tmp_path / "steal.cards").write_text(STEAL, "utf-8")
    return tmp_path / "steal.cards"


def saved(table, tmp_path, name="mine"):
    assert "Saved" in table.click("Save…").answer("File name", name).click("Save").status
    return records.load(tmp_path / "games" / f"{name}.cards")


def test_a_match_at_the_table_is_saved_with_all_its_rounds_and_goes_on(tmp_path):
    table = presser.play("casino", seed=3, rules="royal").play_the_round()
    first = table.state
    second = table.click("Next round").play_a_turn().state
    assert "Ana: 4 cards in hand" in table.click("Replay and save").text("description")
    table.click("Save…").answer("Players", "Sri, Sri").click("Save")
    assert "different names" in table.text("message")
    table.answer("Players", "Sri, “Lee, Jr.”").answer("Title", "Friday night!").click("Save")
    rounds = records.load(tmp_path / "games" / "friday-night.cards")
    assert [(each.end, each.round) for each in rounds] == [(first, 1), (second, 2)]
    assert rounds[1].names == ("Sri", "Lee, Jr.")
    assert table.click("Back to the game").state is second


def test_people_who_share_a_screen_see_no_hand_in_the_replay_of_a_round_under_way():
    table = presser.play("hearts", seed=1, people=[0, 1]).click("Replay and save")
    assert not [piece for piece in table.scene.pieces if piece.card]


def test_a_teacher_adds_a_comment_a_mark_a_highlight_a_side_line_and_a_question(tmp_path):
    (plain,) = records.loads(STEAL)
    table = presser.replay(records.Record(plain.start, plain.moves))
    table.click("Annotate").answer("Comment", "The story").click("Next move")
    table.answer("Comment", "Risky.\n\n  Very # risky (").answer("Mark", "?!").choose("8C")
    table.click("Side line…").choose("8H").click("Trail").choose("KH").click("Trail")
    table.click("Keep these moves").answer("Comment", "Calm.").click("Back to the main line")
    table.click("Next move", "Question…").answer("Question", "Now?").answer("Hints", "One\nTwo")
    table.answer("Say why", "No.").answer("If the learner", "trails K♥").answer("Say why", "Idle.")
    table.answer("Say after", "Yes.").answer("Hide the other", True).click("OK")
    text = """Game: casino\nHidden: yes\nHand 1: 3S 8H\nHand 2: 8C KH\nTable: 5D KC
        # The story
        3S builds 8 with 5D ?! # Risky.
        #
        # Very # risky (
        look: 8C
        ( trail 8H # Calm.
          trail KH )
        ask: Now?\nhint: One\nhint: Two\nelse: No.\nif trail K♥: Idle.\nthen: Yes.
        8C takes 5D\ntrail 8H\nKH takes KC"""
    assert saved(table, tmp_path) == records.loads(text)


def test_a_typed_question_is_edited_without_losing_its_other_lines(path):
    table = presser.replay(path).click("Annotate").click_move(2)
    table.click("Edit the question…").answer("If the learner", "K♥ takes K♣")
    assert table.field("Say why").value == "That leaves Ana a sweep."
    table.answer("Question", "Well?").click("OK", "Save…", "Save")
    assert records.load(path) == records.loads(STEAL.replace("What should Budi play?", "Well?"))


def test_the_wrong_passes_of_a_question_are_listed_by_their_cards():
    record = records.Record(start := hearts.deal(6, seed=1), [next(iter(start.legal_moves()))])
    table = presser.replay(record).click("Next move", "Annotate", "Question…")
    _any, *passes = (label for label, _line in table.field("If the learner").options)
    assert len(set(passes)) == len(passes) > 30
    assert all(len(read_cards(each)) == 3 for each in passes)


def test_deleting_a_move_and_dropping_a_draft_each_take_a_second_click(path):
    table = presser.replay().click("Open", "Annotate").click_move(2).click("Delete")
    assert len(table.moves) == 4
    assert len(table.click("Yes, delete it").moves) == 1
    assert "not saved" in table.click("My games", "Drop the draft").status
    assert "A stolen eight, 1 round, 4 moves" in table.click("Yes, drop them").status
    assert path.read_text("utf-8") == STEAL


def test_no_save_replaces_what_someone_else_wrote(path, tmp_path):
    def refusal(table, name):
        return table.click("Save…").answer("File name", name).click("Save").text("message")

    table = presser.replay(path)
    path.write_text(edited := STEAL + "# later", "utf-8")
    assert "changed since you opened it" in refusal(table, "steal")
    saved(table.click("Cancel"), tmp_path)
    assert "already a file" in refusal(presser.replay(path), "mine.CARDS")
    assert "A file name has" in refusal(presser.replay(path), "../steal")
    assert path.read_text("utf-8") == edited
    path.write_text(STEAL.replace("trail 8♥\n", "trail 9♥\n"), "utf-8")
    assert "could not be read" in refusal(presser.replay(path), "steal")


def test_a_folder_that_cannot_be_written_loses_no_change(path, tmp_path):
    (tmp_path / "games").touch()
    table = presser.replay(path).click("Annotate").answer("Comment", "Mine")
    table.click("Save…").answer("File name", "other").click("Save")
    assert "cannot be saved in" in table.text("message")
    table.answer("File name", "steal").click("Save")
    assert records.load(path)[0].comments[0] == "Mine"


def test_the_list_says_why_a_file_cannot_be_opened(tmp_path):
    table = presser.replay()
    assert "no saved games" in table.status
    (tmp_path / "bad.cards").write_text("Game: chess")
    table.display.watch()
    assert "line 1: There is no game “chess”" in table.status
    assert table.actions == ["Set up a position"]


def put(table, place, cards):
    table.answer("Put cards in", place)
    table.click(*cards.split())


def test_a_casino_position_with_a_build_is_set_up_by_clicks(tmp_path):
    table = presser.replay().click("Set up a position")
    put(table, "Player 1: hand", "A♣ 9♦ K♣ 7♥ 7♥")
    put(table, "The table", "K♣ 2♥")
    put(table, "A new build", "4♦ 4♠")
    table.choose("2H").answer("Its value", "4").answer("Its owner", "Player 2")
    assert "must hold a card" in table.click("Use this position").status
    assert table.click("Player 2: hand").chosen_in("Put cards in") == "Player 2: hand"
    put(table, "Player 2: hand", "4♥")
    table.answer("To move", "Player 2").click("Use this position", "Add moves")
    table.choose("4H 4D").click("Capture", "Keep these moves")
    build = {"cards": "4D 4S", "value": 4, "owner": 1}
    start = casino.position(["AC 9D", "4H"], table="KC", builds=[build], turn=1)
    assert saved(table, tmp_path) == [records.Record(start, ["4H takes 4D"], seat=1)]


def test_a_hearts_position_may_hold_twins_and_no_third_copy(tmp_path):
    table = presser.replay().click("Set up a position").answer("Game", "Hearts")
    for seat, card in enumerate(["Q♠", "Q♠", "Q♠", "2♣", "3♣", "4♣"], 1):
        put(table, f"Player {seat}: hand", card)
    assert "They have 0, 1, 1" in table.click("Use this position").status
    put(table, "Player 1: hand", "A♥")
    table.answer("May hearts be led?", "Yes").click("Use this position")
    start = hearts.position(["AH", "QS", "QS", "2C", "3C", "4C"], hearts_broken=True)
    assert saved(table, tmp_path)[0].start == start


def with_a_move():
    table = presser.replay().click("Set up a position")
    put(table, "Player 1: hand", "2♣")
    put(table, "Player 2: hand", "3♣")
    return table.click("Use this position", "Add moves").choose("2C").click("Trail")


def test_moves_that_were_not_kept_are_dropped_only_by_a_second_click():
    table = with_a_move()
    assert "not kept" in table.click("Back to the replay").status
    assert table.screen.is_unsaved
    assert table.click("Yes, drop them").moves == []


def test_work_without_a_draft_keeps_its_kernel_while_the_table_has_another_use(tmp_path):
    (tmp_path / "drafts").touch()
    table = with_a_move().click("Keep these moves", "Done", "What if?")
    assert table.screen.is_unsaved
    assert not table.click("Back to the replay", "My games", "Yes, drop them").screen.is_unsaved


def test_the_editor_keeps_the_moves_that_still_fit_and_asks_before_it_drops_any():
    table = with_a_move().click("Keep these moves")
    for way_back in ("Use this position", "Back to the replay"):
        assert table.click("Change the position", way_back).moves == ["Player 1: trails 2♣"]
    put(table.click("Change the position"), "The table", "K♦")
    assert table.click("Use this position").moves == ["Player 1: trails 2♣"]
    assert "K♦" in table.text("description")
    put(table.click("Change the position"), "Player 1: hand", "2♣ 4♣")
    assert "Leaving drops them" in table.click("Back to the replay").status
    assert "1 move cannot be played" in table.click("Cancel", "Use this position").status
    assert table.click("Yes, drop them").moves == []
    table.click("My games", "Set up a position", "Use this position")
    assert "K♦" not in table.text("description")
    assert "K♦" in table.click("Go on with my draft").text("description")


def test_a_saved_position_is_corrected_in_its_own_file_with_its_names_and_notes(path):
    path.write_text("Place: Bandung\n" + STEAL, "utf-8")
    table = presser.replay().click("Change the position")
    put(table, "Budi: hand", "Q♥")
    put(table, "Ana: hand", "Q♦")
    assert "holds" not in table.click("Use this position").status
    assert "Saved" in table.click("Save…", "Save").status
    (old,), (new,) = records.loads(STEAL), records.load(path)
    assert [len(hand) for hand in new.start.hands] == [3, 3]
    assert (new.title, new.names, new.place) == (old.title, old.names, "Bandung")
    assert (new.comments, len(new.moves), new.sides.keys()) == (old.comments, 4, old.sides.keys())


@pytest.mark.parametrize(
    "start",
    [
        casino.position(
            ["8H 2C", "4H 9D"],
            table="KC 3D",
            builds=[{"cards": "4D 4S", "value": 4, "owner": 1}],
            taken=["AS", "5C"],
            sweeps=[0, 2],
            last_capture=1,
            dealer=0,
        ),
        hearts.position(["2C", "3C", "QS"], leader=1, hearts_broken=True, rules="plain"),
    ],
    ids=["casino", "hearts"],
)
def test_a_correction_changes_nothing_but_what_was_corrected(start, tmp_path):
    start = start.changed(dealer=1) if start.game == "hearts" else start
    table = presser.replay(records.Record(start, ())).click("Change the position")
    put(table, "Player 1: cards won", "7♣")
    (game,) = saved(table.click("Use this position"), tmp_path)
    won = in_order([*start.taken[0], *read_cards("7C")])
    assert game.start == start.changed(taken=(won, *start.taken[1:]))


def test_a_correction_that_makes_a_note_untrue_says_so():
    text = "Game: casino\nHand 1: 2C\nHand 2: 3C\ntrail 2C\nfact: Player 2 holds 3C"
    table = presser.replay(records.loads(text)).click("Change the position")
    put(table, "Player 2: hand", "3♣ 4♣")
    assert "A note no longer holds After move 1: " in table.click("Use this position").status


@pytest.mark.parametrize(
    "game", [records.Record(hearts.deal(6, seed=1), ()), records.loads(MATCH), "casino-royal"]
)
def test_the_editor_is_not_offered_for_what_it_would_spoil(game):
    assert "Change the position" not in presser.replay(game).click("More").tools


def test_a_suggested_question_takes_the_name_that_its_player_is_given(tmp_path):
    table = with_a_move().click("Keep these moves", "Question…", "OK", "Save…")
    table.answer("Players", "Mia, Tom").answer("File name", "named").click("Save")
    assert "What should Mia play?" in (tmp_path / "games" / "named.cards").read_text("utf-8")
    assert "1 round, 1 move" in table.click("My games").status
