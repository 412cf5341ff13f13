import pytest

from cardlab.course.syllabus import read_course
from cardlab.learner.first_answer import First
from cardlab.learner.mastery import lesson_of
from cardlab.learner.progress_format import Entry
from tests.learners import progress
from tests.table import presser

EXERCISES = [exercise for page in read_course().pages for exercise in page.exercises]
every_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)


def opened(exercise_id):
    return presser.exercise(exercise_id)


@every_exercise
def test_every_exercise_is_solved_with_its_own_buttons(exercise):
    table = opened(exercise.id).solve(exercise)
    assert table.status.startswith(f"Right! {exercise.lesson}")
    first = First("right", rules=exercise.tested_rules)
    assert progress().load().exercises[exercise.id] == Entry(solved=True, attempts=1, first=first)


@every_exercise
def test_help_comes_in_steps_and_the_answer_is_not_counted_as_solved(exercise):
    table = opened(exercise.id)
    if exercise.is_test:
        assert "Hint" not in table.tools and "Show the answer" not in table.tools
        table.click("I don't know").go_on().click("Try it yourself")
    at_first = table.status
    assert exercise.hints[0] not in table.text("note")
    assert table.click("Hint").text("note").startswith(exercise.hints[0])
    if exercise.look_at:
        assert "blue edge" in table.click("Show the cards").text("note")
        assert exercise.look_at <= {piece.card for piece in table.scene.pieces} | {
            *sum(exercise.start.taken, ())
        }
    assert "answer" in table.click("Show the answer").go_on().status
    assert "Right!" not in table.status
    assert table.click("Try it yourself").status == at_first


@every_exercise
def test_every_wrong_first_move_or_choice_is_told_why(exercise):
    if exercise.kind == "play":
        slips = filter(exercise.slip, map(exercise.start.play, exercise.start.legal_moves()))
        assert [str(step.move) for step in slips if not exercise.reason(step)] == []
    elif exercise.kind != "pick":
        assert {*exercise.choices} - {*exercise.reasons} == {exercise.answer}
    else:
        assert exercise.reasons or exercise.fact.tries, "or else the engine gives the reason"


def test_a_test_of_hearts_marks_no_winner_until_the_move_is_made():
    def marks(table):
        return {piece.key for piece in table.scene.pieces} & {"winner", "summary-1"}

    table = opened("hearts-test-four")
    assert not marks(table) and marks(table.choose("9C")) and not marks(table.click("Try again"))
    assert marks(opened("cancellation-real-deal"))


def test_a_test_of_casino_adds_nothing_up_and_judges_only_a_move_that_is_made():
    table = opened("casino-test-two").choose("2D 7C 5H")
    assert table.actions == ["Capture", "Build…"] and "No move yet" not in table.status
    assert "caption" not in {piece.key for piece in table.scene.pieces}
    assert "Not allowed" in table.click("Build…", "9").status
    assert progress().load().exercises["casino-test-two"].mistakes == {"casino/building": 1}
    assert "Right!" in table.choose("4D").click("Build…", "9").status


def test_the_status_line_does_not_say_who_leads_next():
    table = opened("after-four-cards")
    assert "Budi" not in table.status and "Budi won the trick" in table.click("Budi").status


def test_the_cards_won_can_be_looked_at_and_the_score_sheet_only_after_the_answer():
    table = opened("eights-still-out").click("Cards won")
    assert "Ana: 8♣ K♣ K♥ 8♠ (4 cards)." in table.text("description")
    assert "Right!" in table.click("Back to the table", "1").status
    table = opened("count-your-pile")
    assert "Score sheet" not in table.tools
    assert table.click("5", "Score sheet").sheet["This round"][0] == "5"


def test_an_illegal_card_is_refused_and_the_rule_is_one_click_away():
    table = opened("lose-a-trick").choose("2C")
    assert "You cannot play the 2♣" in table.status
    assert table.click("Why?").text("note").startswith("Following suit")
    assert "Right!" in table.choose("5D").status
    assert table.text("note") == ""


def test_a_wrong_move_is_played_out_and_explained():
    table = opened("choose-your-build").choose("4H 5D").click("Build 9")
    assert "Not quite Ana had a nine" in table.status and "Ana stole a build" in table.status
    assert "Table: 5♦ Q♣" in table.click("Try again").text("description")


def test_the_defence_is_the_one_that_the_reason_speaks_of():
    table = opened("keep-it-safe").choose("3S 5D").click("Build 8")
    assert "Ana could raise it" in table.status and "Ana raised a build to 9" in table.status


def test_a_slip_in_hearts_is_played_on_until_its_cost_shows():
    table = opened("two-tricks-no-points").choose("3S").go_on()
    assert "Not quite" in table.status and "took 13 points" in table.status


def test_a_hint_after_a_slip_goes_back_to_the_position_that_it_is_about():
    table = opened("choose-your-build").choose("4H 5D").click("Build 9", "Hint")
    assert "two different builds" in table.text("note")
    assert "Table: 5♦ Q♣" in table.text("description")


def test_a_retry_starts_at_the_move_that_failed():
    table = opened("prepare-a-capture").choose("2D").click("Trail").choose("9H").click("Trail")
    assert "Not quite" in table.status
    assert "Right!" in table.click("Try again").choose("9H 7C 2D").click("Capture").status


def test_a_finished_trick_waits_and_can_be_seen_again():
    table = opened("two-tricks-no-points").choose("AS")
    assert table.actions == ["Next trick"] and not table.cards
    table.click("Next trick", "Last trick")
    assert "9♠ A♠ 4♠ 6♠ 2♠ A♠" in table.text("description")
    assert "Right!" in table.click("Back to the game").choose("3S").status


def test_wrong_picks_and_choices_have_reasons():
    table = opened("which-cards-follow")
    assert "not picked a card" in table.click("Check").status
    assert "You left out the J♣" in table.choose("3C").click("Check").status
    table = opened("ten-cards-in-hand").choose("KS")
    assert "You cannot play the K♠" in table.click("Check").status
    assert "Do not forget the heart" in opened("price-of-a-trick").click("26").status


@pytest.mark.parametrize(
    "exercise",
    [each for each in EXERCISES if "there is none" in each.prompt and each.solution],
    ids=lambda exercise: exercise.id,
)
@pytest.mark.parametrize(("language", "check"), [("en", "Check"), ("id", "Periksa")])
def test_where_there_may_be_none_picking_none_is_an_answer(exercise, language, check):
    table = presser.exercise(exercise.id, language=language).click(check)
    assert table.status.startswith(("Not quite", "Belum tepat"))
    assert progress().load().exercises[exercise.id].first.answer.startswith("missed ")


def test_hidden_hands_are_not_in_what_the_table_sends():
    assert opened("capturing-real-deal").text("description") == (
        "You: Q♣ J♦ 6♥ J♠. Table: 4♥ K♥ 6♦ 2♣. 40 to deal. "
        "You: 4 cards in hand, to move. Ana: 4 cards in hand."
    )


def test_half_a_capture_is_not_told_off_as_a_wrong_card_is():
    table = opened("casino-tonight-capture").choose("9H 6C")
    assert table.status.startswith("Keep going")
    assert table.choose("TH").status.startswith("No move yet")


def test_after_a_slip_the_defence_takes_what_the_slip_left_open():
    table = opened("two-points-more").choose("4D 4H").click("Capture")
    assert "Ana captured the 5♣ with the 5♥" in table.status


def test_a_pick_at_the_wrong_time_counts_against_the_rule_that_is_asked_about():
    assert "discard" in opened("hearts-test-seven").choose("8C").click("Check").status
    rules = progress().load().exercises["hearts-test-seven"].first.rules
    assert "hearts/kitty" in rules
    assert not any(lesson_of(rule).startswith("basics") for rule in rules)


def test_a_solved_exercise_offers_next_and_says_where_to_go_if_no_script_takes_the_click():
    table = opened("lose-a-trick")
    assert "Next" not in table.actions and table.choose("5D").actions == ["Next"]
    assert table.click("Next").status == "Scroll down to go on."
    shown = opened("first-trick").click("Hint", "Show the cards", "Show the answer")
    assert shown.actions == ["Try it yourself", "Next"]
