"""Watching a game: steps, views, side lines, "what if" and questions."""

import re

from cardlab import Match, bots, hearts, records
from cardlab.course.syllabus import read_course
from cardlab.table.controls import Field
from tests.games import STEAL, TRICKS
from tests.table import presser


def replay(text):
    return presser.replay(records.loads(text))


def highlighted(table):
    pieces = table.scene.pieces
    return {piece.card.label for piece in pieces if "#4fd2ff" in repr(piece.shapes[2:])}


def test_it_steps_by_move_by_trick_by_slider_and_by_the_list_and_tells_each_move():
    table = replay(TRICKS)
    assert "Ana led the K♣." in table.click("Next move").status
    assert "Ana won the trick with the K♣." in table.click("Next trick").status
    assert "Budi won the trick with the 9♣, and took 1 point." in table.click("Next trick").status
    assert "Budi played the 9♣." in table.click("Back one move").status
    assert "Citra: 3♣" in table.click("Back one trick").status
    assert "Budi led the Q♠." in table.answer("Move", 7).status
    assert "Budi played the 2♣." in table.click_move(2).status
    assert table.field("Move").value == 2
    assert "Ana: 0; Budi: 14; Citra: 0" in table.click("To the end", "Next move").status
    assert table.click("Score sheet").sheet["This round"] == ["0", "14", "0"]
    assert "The first to move: Ana." in table.click("To the start", "Back one move").status


def test_it_opens_with_its_steps_and_folds_the_rest():
    table = presser.replay("hearts-quiet-round").click("Next move")
    fields = [part.label for part in table.parts if isinstance(part, Field)]
    assert (table.tools, fields, table.styled("is-move")) == (["More", "All moves"], ["Move"], [])
    assert table.click("To the start").tools == ["More", "All moves", "Guess the move"]
    assert {"What if?", "Annotate", "Save…", "Hint"} < {*table.click("More").tools}
    assert table.tools[:2] == ["Less", "All moves"] and not table.styled("is-move")
    assert table.click("Tracker", "Less", "Next move").tools[2:] == ["Hide the tracker"]
    assert table.click("All moves", "Next move").styled("is-move")
    assert not table.click("Hide the moves").styled("is-move")


def test_a_game_that_is_in_no_file_keeps_its_save_button_at_hand():
    assert "Save…" in presser.play("casino", seed=1).click("Replay and save").tools


def test_each_card_of_the_grid_stands_under_the_name_of_its_player():
    table = presser.replay("hearts-queens-cancel").click("To the end", "All moves")
    names = re.findall("<p>(.*?)</p>", table.html("column-names"))
    cards = [move for move in table.styled("is-move") if "is-worded" not in move.styles]
    assert len(names) == 7 and len(cards) == 98
    for count, move in enumerate(cards):
        assert f"column-{names.index(move.tooltip.partition(':')[0]) + 1}" in move.styles
        assert ("is-lead" in move.styles) == (count % 7 == 0)
    assert not replay(STEAL).click("All moves").styled("column-names")


def test_a_trick_that_was_begun_before_the_record_leaves_its_columns_empty():
    start = hearts.position(["2C 5D", "3C 6D", "4C 7D"], leader=2, rules="plain").play("4C")
    table = presser.replay(records.Record(start, ["2C", "3C", "7D"])).click("All moves")
    assert [gap.styles for gap in table.styled("gap")] == [("gap", "column-3")]
    assert [move.label for move in table.styled("is-lead")] == ["7♦"]


def test_the_start_says_when_and_where_it_was_played_and_a_saved_copy_does_too(tmp_path):
    details = ["Event: Club night", "Place: Bandung", "Date: 2 March", "Annotator: Eko"]
    table = replay("\n".join([*details, STEAL]))
    assert "\n".join(details) in table.status
    table.click("Annotate").answer("Comment", "Mine").click("Save…")
    table.answer("File name", "mine").click("Save")
    assert "\n".join(details) in presser.replay(tmp_path / "games" / "mine.cards").status


def test_a_comment_stands_with_its_mark_and_its_cards_highlighted():
    table = replay(STEAL)
    assert "Watch the 5♦." in table.status and highlighted(table) == {"5♦"}
    table.click("Next move")
    assert "A mistake" in table.status and "Safe only if" in table.status
    assert highlighted(table) == set()
    assert highlighted(table.click("Next move")) == {"K♣"}


def test_playing_by_itself_waits_longer_on_a_comment_and_at_a_slow_speed_and_stops_at_the_end():
    table, waits = replay(STEAL).click("Play"), []
    while then := table.display.pending:
        waits.append(then[0])
        then[1]()
    assert len(waits) == 3 and waits[0] > waits[1] and "The round is over" in table.status
    table.answer("Speed", "Slow").click("To the start", "Play")
    assert table.display.pending[0] == 2 * waits[0]
    assert table.click("Pause").display.pending is None


def test_a_seats_view_shows_no_card_that_it_did_not_know_at_any_move():
    record = read_course().game("hearts-kitty")
    table = presser.replay(records.Record(record.start, record.moves))
    table.answer("Show", "As Player 2")
    known = {card.label for card in record.start.hands[1]}
    for state in record.states[1:40]:
        known |= {card.label for card in (*state.hands[1], *state.trick)}
        known |= {state.move.label}
        table.click("Next move")
        faces = [each.card.label for each in table.scene.pieces if each.card]
        words = " ".join([table.status, table.text("description"), *table.moves, *faces])
        assert set(re.findall("(?:10|[2-9JQKA])[♣♦♥♠]", words)) <= known
    assert len(known) < 52


def test_side_lines_are_entered_and_left_from_any_depth():
    table = replay(STEAL).click("Next move", "Instead: trails 8♥")
    assert "Budi takes it at once." in table.status
    assert table.moves == ["Ana: trails 8♥", "Budi: 8♣ takes 8♥"]
    table.click("Next move", "Instead: K♥ takes K♣")
    assert table.actions == ["Back to the main line", "Instead: 8♣ takes 8♥"]
    assert "Safe only if" in table.click("Back to the main line").status
    assert len(table.moves) == 4


def test_what_if_takes_over_a_seat_and_leaves_the_game_as_it_was_unless_the_moves_are_kept():
    table = replay(STEAL).click("Next move", "What if?")
    assert "take over from Budi" in table.text("prompt")
    assert "Ana captured the 5♦ and 3♠" in table.choose("KH KC").click("Capture").status
    assert table.click("Back to the replay", "Next move").actions == []
    table.click("Back one move", "What if?").choose("KH KC").click("Capture", "Keep as a side line")
    assert table.moves[1:] == ["Budi: K♥ takes K♣", "Ana: 8♥ takes 5♦ 3♠"]
    table.click("Back to the main line", "To the end", "What if?")
    assert "The round is over here" in table.status


def test_what_if_takes_the_seat_on_view_though_another_is_to_move():
    table = replay(TRICKS).answer("Show", "As Citra").click("What if?")
    assert (table.state.turn, len(table.state.trick)) == (2, 2)


def test_guessing_stops_at_the_question_however_one_goes_on_and_hides_the_answer():
    for way in ("Next move", "To the end", "Play", "To the next question"):
        table = replay(STEAL).click("Guess the move")
        assert table.moves == ["Move 1", "Move 2", "Move 3", "Move 4"]
        assert "8♥" not in table.text("description")
        assert table.click(way).text("prompt") == "What should Budi play?"
    assert "8♥" not in table.text("description")
    assert "like a card of its value" in table.click("Hint").text("note")
    assert "leaves Ana a sweep" in table.choose("KH KC").click("Capture").status
    assert "not the answer" in table.click("Try again").choose("KH").click("Trail").status
    table.click("Try again").choose("8C 5D").click("Capture")
    assert "Right! The build is his." in table.status
    assert "A good move" in table.click("Go on", "Show the note (may reveal cards)").status
    assert "The round is over" in table.click("To the end").status


def test_a_good_side_line_is_a_right_answer_and_a_bad_ones_comment_is_its_reason():
    sides = "8♣ takes 3♠ 5♦! ( trail K♥! ) ( trail 8♣ # Ana takes both eights.\n)"
    table = replay(STEAL.replace("8♣ takes 3♠ 5♦!", sides)).click("Next move")
    assert table.moves[1] == "Budi: ?"
    assert table.click("Annotate").moves[1] == "Budi: 8♣ takes 5♦ 3♠!"
    table.click("Done")
    assert "both eights" in table.click("Try the question").choose("8C").click("Trail").status
    assert "Right!" in table.click("Try again").choose("KH").click("Trail").status


def test_questions_of_fact_and_goals_are_judged_by_the_engine():
    table = replay(TRICKS).click("Guess the move", "To the end")
    assert "Not quite" in table.click("Citra").status
    assert "Right!" in table.click("Ana").status
    assert table.click("Go on").text("prompt") == "Win no more tricks."
    table = replay(TRICKS.replace("winner: Ana", "winner: Budi")).click_move(2)
    assert re.search("line 9: .*engine finds Ana", table.click("Try the question").status)


def test_a_file_opens_up_to_its_illegal_move_and_says_why_it_stops(tmp_path):
    (tmp_path / "a.cards").write_text(TRICKS.replace("5♣ 9♣", "5♣ Q♠"), "utf-8")
    table = presser.replay(tmp_path / "a.cards")
    assert "Ana led the 5♣" in table.click("To the end").status
    assert re.search("a.cards, line 14: “Q♠” cannot be played.*follow-suit", table.text("note"))


def test_the_rounds_of_a_match_follow_one_another():
    match, bot = Match(hearts, 4, seed=1, rules="plain"), bots.named("random", 1)
    while len(match.rounds) < 2:
        match.play(bot.choose(match.state.view(match.state.turn)))
    lines = [end.since() for end in match.rounds]
    rounds = [
        records.Record(first, [state.move for state in rest], round=number)
        for number, (first, *rest) in enumerate(lines, 1)
    ]
    table = presser.replay(rounds).click("To the end", "Next round")
    assert table.text("prompt") == "Hearts for 4 players, round 2"
    assert table.answer("Round", "Round 1").text("prompt") == "Hearts for 4 players"
