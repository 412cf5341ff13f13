import random

import pytest

from cardlab.classroom.live.assignments import assignment, on_offer
from cardlab.classroom.report import make_report


@pytest.fixture
def working(start):
    """The first task asks which cards may follow a diamond. The J♦ is the only one."""
    live = start("plan-hearts")
    phones = live.join("Ana", "Budi", "Citra")
    live.go_to(14)
    return live, *phones


def give_up(phone):
    while "next-task" not in phone.controls and "onward" not in phone.controls:
        helps = "next-trick", "show-answer", "show-cards", "hint"
        phone.press(next(each for each in helps if each in phone.controls))
    return phone.press("next-task" if "next-task" in phone.controls else "onward")


def test_the_teacher_alone_sees_who_is_stuck_and_on_which_rule(working):
    live, ana, budi, citra = working
    ana.tap("5C").press("check", "why", "why")
    assert "Nobody is stuck" in live.desk.text
    ana.press("check")
    budi.tap("JD").press("check")
    assert "Stuck on “Following suit”: Ana" in live.desk.text and "Ana" not in live.projector.text
    live.wait(90)
    assert "Stuck on “Following suit”: Ana and Citra" in live.desk.text
    ana.press("restart").tap("JD").press("check")
    citra.tap("JD")
    assert "Nobody is stuck" in live.desk.text


def test_each_goes_on_alone_and_ends_with_the_rules_to_go_back_to(working):
    live, ana, budi, _citra = working
    ana.tap("JD").press("check", "next-task")
    assert "2 of 4" in ana.text and "1 of 4" in budi.text
    for _task in range(3):
        give_up(ana)
    assert "1 of 4 right at the first try" in ana.text and "Twins cancel" in ana.text
    assert "1 of 4 right at the first try" in live.desk.text
    give_up(ana.press("again"))
    assert live.report()["Ana"]["ten-cards-in-hand"].first.outcome == "right"


def test_a_task_stays_as_it_is_through_another_way_a_pause_and_another_language(working):
    live, ana, *_others = working
    before = ana.tap("5C").press("check").screen
    live.projector.press("together", "own-pace", "pause")
    assert "Paused" in ana.text and not ana.tries("check")
    live.projector.press("pause")
    ana.click("Bahasa Indonesia", "English")
    assert [ana.screen[x] for x in ("spots", "status")] == [before[x] for x in ("spots", "status")]
    assert live.report()["Ana"]["ten-cards-in-hand"].attempts == 1


def test_a_test_gives_no_help_before_the_answer_that_counts(start):
    live = start("hearts-test")
    (ana,) = live.join("Ana")
    live.projector.press("own-pace")
    assert "hint" not in ana.controls and ana.label("show-answer") == "I don't know"
    give_up(ana)
    assert [entry.first.outcome for entry in live.report()["Ana"].values()] == ["shown"]


def test_all_get_the_same_puzzles_and_each_counts_once(start):
    live = start("plan-casino")
    ana, budi = live.join("Ana", "Budi")
    live.desk.type("assignment", "puzzles casino/sweep")
    assert ana.screen["pieces"] == budi.screen["pieces"] and "1 of 10" in ana.text
    for _puzzle in range(10):
        give_up(ana)
    give_up(ana.press("again"))
    live.room.write_hand_ins()
    learner, _budi = make_report(live.room.folder).gathered.learners
    assert learner.practice["casino/sweep"].missed == 10


def test_a_lesson_with_a_round_or_a_comparison_can_be_worked_through(start):
    live, rng = start("variant-royal"), random.Random(1)
    (ana,) = live.join("Ana")
    live.projector.press("own-pace")
    assert "next-task" not in ana.controls
    assert "2 of" in ana.press("rules 0", "rules 1", "next-task").text
    live.desk.type("assignment", "lesson hearts-round-tricks")
    while "next-task" not in ana.controls:
        spots = [spot[0] for spot in ana.screen["spots"] if spot[0] != ana.screen["shaken"]]
        ana.press("next-trick" if "next-trick" in ana.controls else rng.choice(spots))
    assert [entry.solved for entry in live.report()["Ana"].values()] == [True]


def test_every_lesson_on_offer_has_a_task():
    lessons = [name for _title, name in on_offer() if name.startswith("lesson")]
    assert len(lessons) > 40 and all(assignment(name, "1").tasks for name in lessons)
