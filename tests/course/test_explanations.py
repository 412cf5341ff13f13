"""An explanation is shown only on the line of play that it was written for."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardlab import course, widgets
from cardlab.cli import main
from cardlab.course.checking import exercises_in
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.lines_of_play import doubts_about
from cardlab.course.exercises.wrong_answers import explained
from cardlab.course.syllabus import read_course
from cardlab.course.tutorial import TUTORIAL
from cardlab.learner.own_lessons import OwnLessons
from cardlab.learner.progress import ScratchLedger
from cardlab.pages.paper.answers import mistakes
from cardlab.records.reading import Reading
from cardlab.storage.folders import home
from cardlab.table.display import Display
from cardlab.table.exercises.kinds import controller_for
from tests.widgets.clicker import Clicker

SAMPLE = (Path(__file__).parents[1] / "samples/lesson-3.md").read_text("utf-8")
OLD_STYLE = "".join(
    line for line in SAMPLE.splitlines(True) if " after " not in line and "always" not in line
)
LATER = "You began well, but the move that you chose last misses the goal."


@pytest.fixture
def stored():
    def stored(text):
        (path := home() / "lessons/mine.md").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return stored


def after(moves, exercise_id="keep-the-queen/two-pairs", language=None):
    table = Clicker(widgets.exercise(exercise_id, language=language))
    for move in moves.split("; "):
        table.make(move).go_on()
    return table.status


@pytest.mark.parametrize(
    ("exercise_id", "moves", "untrue", "true"),
    [
        ("casino-tonight-ending", "trail 3H; trail QS", "only the 3♥", "have taken the Q♦"),
        ("two-turns-remain", "trail JD; trail 6H", "only the J♦", "have taken the 6♠"),
        ("nordic-plan-ahead", "trail 3C; trail 4H", "Ana's four", "your queen could have taken"),
        ("casino-test-six", "5D takes 5C; trail KH", "You kept it", "Nobody captured after"),
        ("plan-two-captures", "9H takes 8S AH; 6S takes 6D", "5 + 1", "still there"),
    ],
)
def test_the_course_speaks_of_the_moves_that_were_made(exercise_id, moves, untrue, true):
    status = after(moves, exercise_id)
    assert true in status and untrue not in status


def test_the_course_has_words_of_its_own_for_every_line_of_play():
    exercises = [each for lesson in course.load("en") for each in lesson.exercises]
    for challenge in (each for each in exercises if isinstance(each, Challenge)):
        for end in challenge.endings():
            slip = challenge.slip(end)
            own = challenge.wording.for_success(end) or challenge.moral
            assert challenge.reason(slip) if slip else own, challenge


def test_the_walk_finds_nothing_untrue_or_unreachable_in_the_course():
    """The proofs, which `check` makes first, have tests of their own."""
    exercises = [each for page in read_course().pages for each in page.exercises]
    for game in map(read_course().game, read_course().game_ids):
        exercises += exercises_in(Reading([game]))
    assert [str(doubt) for each in exercises for doubt in doubts_about(each, 0)] == []


@pytest.mark.parametrize(
    ("text", "moves", "words"),
    [
        (SAMPLE, "trail KH", "Not quite You gave up your king."),
        (SAMPLE, "trail 5C; trail KH", "Not quite You kept your king, but did not use it."),
        (SAMPLE, "5C takes 5D; KH takes KC", "Right! You made both captures. The 9♦ is yours."),
        (SAMPLE, "trail 5C; KH takes KC", "Right! Your king was enough. The 9♦ is yours."),
        (SAMPLE, "5C takes 5D; trail KH", "Right! The 9♦ is yours."),
        (OLD_STYLE, "trail 5C; trail KH", f"Not quite {LATER}"),
        (OLD_STYLE, "5C takes 5D; trail KH", "Right! That reaches the goal."),
        (OLD_STYLE, "5C takes 5D; KH takes KC", "Right! You made both captures."),
    ],
    ids=range(8),
)
def test_each_line_of_play_gets_its_own_words_or_the_engines(stored, text, moves, words):
    stored(text)
    assert after(moves).startswith(words)


def test_the_answer_that_is_shown_after_a_detour_gets_the_words_of_the_detour(stored):
    stored(SAMPLE)
    table = Clicker(widgets.exercise("keep-the-queen/two-pairs")).make("trail 5C")
    status = table.click("Show the answer").status
    assert "Your king was enough." in status and "both captures" not in status


def test_a_stored_line_for_a_later_move_of_the_solution_is_still_shown_there(stored):
    lesson = (TUTORIAL / "lessons/hearts-the-kitty.md").read_text("utf-8")
    stored(lesson.replace(" after discard A♣ K♦", ""))
    table = Clicker(widgets.exercise("hearts-the-kitty/an-unwelcome-find"))
    status = table.make("discard AC KD").make("QS").go_on().status
    assert "your Q♠ won its own trick" in status


@pytest.mark.parametrize(("build", "is_told"), [("TC 5H 2S", True), ("5H 2S", False)])
def test_a_comment_is_not_shown_where_other_moves_reach_its_position(stored, build, is_told):
    lesson = (TUTORIAL / "lessons/tip-steal.md").read_text("utf-8")
    stored(re.sub("(?m)^10♥ takes .*", r"\g<0>  # The 10♣ was in your build.", lesson))
    told = []
    table = Display()
    table.viewer = SimpleNamespace(show=lambda _screen, steps: told.extend(steps), set_off=id)
    challenge = OwnLessons().exercise("tip-steal/ana-builds-seven")
    controller = controller_for(challenge, table, ScratchLedger())
    controller.restart()
    controller.play(f"3C builds 10 with {build}")
    controller.play("TH takes 3C TC 5H 2S")
    assert controller.state == challenge.line[-1]
    assert any("in your build" in step.status.details for step in told) == is_told


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("after trail 5♣: You kept", "after trail K♥: You kept", 28, "keep the goal in reach"),
        ("then after trail 5♣", "then after trail 6♣", 30, "must be legal"),
        ("else after", "if K♥ takes K♣ after", 28, "not a wrong, legal move"),
    ],
)
def test_a_label_that_names_no_line_of_play_is_refused(stored, capsys, old, new, line, words):
    assert main(["check", str(stored(SAMPLE.replace(old, new)))]) == 1
    told = capsys.readouterr().out
    assert f"line {line}: " in told and words in told


DOUBTFUL = [
    ("You gave up your king.", "You capture the 5♦.", "“You capture the 5♦.” is not true after"),
    ("You gave up your king.", "Now Ana sweeps.", "“Ana sweeps.” is not true after: You: trail K♥"),
    ("You gave up your king.", "Oh. Ana holds the 9♣.", "“Ana holds the 9♣.” is not true"),
    ("You made both captures.", "You score 9 points.", "“You score 9 points.” is not true"),
    ("  else:", "  if trail K♥: No.\n  if trails KH: Twice.\n  else:", "shows “if trails kh”"),
    ("goal: make the last capture", "goal: win 5♦", "comment on “trail 8♣” is never shown"),
]


@pytest.mark.parametrize(("old", "new", "words"), DOUBTFUL)
def test_check_refuses_what_is_untrue_or_never_shown_but_the_lesson_opens(
    stored, capsys, old, new, words
):
    text = OLD_STYLE.replace(old, new).replace("trail 8♣", "trail 8♣  # No choice.")
    if "win 5♦" in new:
        text = text.replace("\nK♥ takes K♣\n", "\n")
    assert main(["check", str(stored(text))]) == 1
    assert words in capsys.readouterr().out
    own = OwnLessons().proved()
    assert (own.problems, len(own.lessons)) == ([], 1)


@pytest.mark.parametrize(
    "sentence",
    ["Ana captures the 5♦.", "If you wait, Ana sweeps.", "Wait. Then you capture the 5♦."],
)
def test_check_leaves_alone_a_sentence_that_is_true_or_says_more(stored, sentence):
    assert main(["check", str(stored(OLD_STYLE.replace("You gave up your king.", sentence)))]) == 0


def test_the_table_leaves_out_a_sentence_that_it_sees_to_be_untrue(stored):
    stored(OLD_STYLE.replace("You gave up your king.", "Ana sweeps."))
    assert after("trail KH").startswith("Not quite That is allowed, but it misses the goal.")


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("hearts-tricks", "The ace is the highest card.", "Budi wins the trick.", "is not true"),
        ("hearts-following", "if 8♦:", "if 9♦:", "“if 9♦” is never shown"),
    ],
)
def test_check_reads_tricks_and_picks_too(stored, capsys, name, old, new, words):
    lesson = (TUTORIAL / f"lessons/{name}.md").read_text("utf-8")
    assert main(["check", str(stored(lesson.replace(old, new)))]) == 1
    assert words in capsys.readouterr().out


def test_check_says_where_its_budget_ends_the_walk(stored, capsys, monkeypatch):
    path = str(stored(SAMPLE))
    monkeypatch.setattr("cardlab.bots.solver.BUDGET", 130)
    assert main(["check", path]) == 0
    assert "line 25: From here on, there are too many lines of play" in capsys.readouterr().out


def test_check_lists_the_lines_of_play_with_their_words(stored, capsys):
    assert main(["check", "--lines", str(stored(SAMPLE))]) == 0
    told = capsys.readouterr().out
    line = "You: trail 5♣ · Ana: trail 8♣ · You: trail K♥\n    Not quite: You kept your king"
    assert line in told and (told.count("Right!"), told.count("Not quite")) == (3, 3)


def test_the_answer_key_says_after_which_moves_a_reason_holds():
    key = mistakes(read_course().exercise("casino-tonight-ending"))
    assert [*key.values()] == [["Q♠ takes Q♦"], ["Trail Q♠ (after Trail 3♥)"], ["Any other move"]]


@pytest.mark.parametrize(
    ("exercise_id", "move", "reason"),
    [
        ("casino-tonight-ending", "trail QS", ""),  # wrong at either turn, for different reasons
        ("casino-test-six", "trail KH", ""),
        ("casino-tonight-ending", "QS takes QD", "Too early."),
        ("three-tricks-to-go", "AH", "The A♥ could wait"),
    ],
)
def test_a_stored_wrong_move_gets_no_reason_that_may_be_of_another_turn(exercise_id, move, reason):
    _words, found = explained(read_course().exercise(exercise_id), move)
    assert found.startswith(reason) and bool(found) == bool(reason)


def test_another_right_move_in_a_game_gets_its_own_comment():
    question, _second = exercises_in(Reading([read_course().game("casino-reverse")]))
    played, other = (question.start.play(move) for move in ("trail 2D", "trail JH"))
    assert question.last_word(played) == question.lesson
    assert question.last_word(other) == "This is good too. There is no jack on the table."
