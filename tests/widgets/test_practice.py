"""The practice page, its list of rules, and what they keep."""

import json
from collections import Counter
from pathlib import Path

import pytest

from cardlab import widgets
from cardlab.classroom.report import make_report
from cardlab.coach.puzzles import making
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.course.rulebook import topic_title
from cardlab.course.syllabus import read_course
from cardlab.learner import mastery
from cardlab.learner.hand_in import HandIn
from cardlab.learner.progress_format import Tally
from tests.learners import counts_in, progress
from tests.widgets.clicker import Clicker


class Learner(Clicker):
    @property
    def puzzle(self):
        return self.table.practice.puzzle

    def rule_button(self, rule):
        return next(
            it for it in self.with_class("cardlab-rule") if it.description == topic_title(rule)
        )

    def solve_it(self):
        return self.solve(self.puzzle.exercise)

    def ignore_the_rule(self):
        exercise, naive = self.puzzle.exercise, self.puzzle.naive
        if exercise.kind == "play":
            return self.make(str(naive)).go_on()
        if exercise.kind == "pick":
            return self.choose(" ".join(map(str, naive))).click("Check")
        return self.click(exercise.label(naive))


def take(lesson, **change):
    for exercise in read_course().page(lesson).exercises:
        progress().note(exercise.id, solved=True, attempts=1, **change)


def test_six_right_answers_climb_the_grades_to_mastery():
    page, grades = Learner(widgets.practice("hearts/void")), []
    for _puzzle in range(6):
        grades.append(page.puzzle.grade)
        assert "Lesson" not in page.text("note"), "the rule's name would be a hint"
        assert page.solve_it().status.startswith("Right!")
        assert 'href="hearts-voids.ipynb"' in page.with_class("cardlab-note")[0].value
        page.click("Next puzzle")
    assert grades == ["easy", "easy", "medium", "medium", "hard", "hard"]
    assert progress().load().practice == {"hearts/void": Tally(6, 0, 6, "+++++")}
    assert page.rule_button("hearts/void").tooltip == "Mastered"


@pytest.mark.parametrize(
    ("rule", "grade"),
    [
        ("hearts/cancellation", "easy"),
        ("hearts/moon", "hard"),
        ("casino/trailing", "medium"),
        ("casino/raising", "easy"),
    ],
)
def test_ignoring_the_rule_is_told_why_and_counts_once(rule, grade):
    page = Learner(widgets.practice(rule, grade, seed=1)).ignore_the_rule()
    assert page.status.startswith("Not quite")
    assert page.puzzle.exercise.hints[1] in page.status
    page.click("Start again").solve_it()
    assert page.status.startswith("Right!")
    assert progress().load().practice == {rule: Tally(0, 1, 0, "-")}
    assert progress().load().exercises == {}


def test_hints_and_skipping_are_free_but_the_answer_is_a_miss():
    page = Learner(widgets.practice("casino/combining", "easy"))
    page.click("Skip", "Hint", "Hint", "Show the cards")
    assert progress().load().practice == {}
    page.click("Show the answer", "Start again").solve_it()
    assert progress().load().practice["casino/combining"] == Tally(0, 1, 0, "-")


def test_only_rules_that_were_met_are_dealt_unless_all_are_asked_for():
    def dealt(page, count):
        return {page.click("Skip").puzzle.rule for _puzzle in range(count)}

    page = Learner(widgets.practice("hearts"))
    first = {"hearts/follow-suit", "hearts/winning-tricks", "casino/pairing"}
    assert dealt(page, 6) <= mastery.first_rules() == first
    assert "More rules come" in page.text("about")
    take("hearts-the-kitty")
    assert dealt(page, 3) == {"hearts/kitty"}
    assert dealt(page.answer("Rule", "All the rules"), 10) - {"hearts/kitty"}


def test_missed_rules_come_more_often_until_they_are_made_up_for():
    rules, dice = ["hearts/void", "hearts/kitty", "hearts/moon"], SeededRandom("1")

    def shares():
        done = progress().load()
        return Counter(mastery.next_rule(rules, done, dice) for _puzzle in range(900))

    assert all(250 < count < 350 for count in shares().values())
    take("hearts-the-kitty", mistakes=["hearts/kitty"])
    progress().note_puzzle("hearts/moon", 0, False)
    void, kitty, moon = map(shares().get, rules)
    assert kitty > 2 * moon > 4 * void
    for grade in (0, 0, 1, 1, 2, 2):
        progress().note_puzzle("hearts/kitty", grade, True)
    assert shares()["hearts/kitty"] < shares()["hearts/void"] / 2


def test_a_class_seed_gives_all_the_same_puzzles_whatever_their_progress_and_language():
    first = Learner(widgets.practice()).answer("Game", "Hearts").answer("Class seed", "Kelas 7B")
    first.click("Use the seed")
    starts = [first.puzzle.exercise.start, first.click("Skip").puzzle.exercise.start]
    take("hearts-the-moon", mistakes=["hearts/moon"])
    second = Learner(widgets.practice("hearts", seed="kelas7b", language="id"))
    assert starts == [second.puzzle.exercise.start, second.click("Lewati").puzzle.exercise.start]
    assert second.text("about").startswith("Teka-teki 2 · Sedang")


def test_a_typed_seed_stays_text_and_a_long_one_is_refused():
    page = Learner(widgets.practice("hearts/void"))
    page.answer("Class seed", "<i>x").click("Use the seed")
    assert "<i>" not in page.with_class("cardlab-about")[0].value
    assert "<i>x" in page.text("about")
    assert "1 to 60" in page.answer("Class seed", "x" * 99).click("Use the seed").text("about")


def test_a_rule_of_the_list_says_how_it_stands_and_a_click_deals_its_puzzles():
    page = Learner(widgets.practice("casino"))
    assert page.rule_button("hearts/kitty").tooltip == "Lesson not taken yet"
    take("hearts-the-kitty", mistakes=["hearts/kitty"])
    page.rule_button("hearts/kitty").click()
    assert page.rule_button("hearts/kitty").tooltip == "Needs practice"
    assert [page.puzzle.rule, page.click("Skip").puzzle.rule] == ["hearts/kitty"] * 2
    assert (page.field("Game").value, page.field("Rule").value) == ("hearts", "hearts/kitty")


def test_the_samples_with_practice_open_whole(tmp_path):
    samples, tally = Path(__file__).parents[1] / "samples", Tally(3, 2, 1, "++--+")
    text = (samples / "progress-2-practice.json").read_text("utf-8")
    (tmp_path / "progress.json").write_text(text, "utf-8")
    assert progress().rename("Ayu Lestari").practice == {"casino/sweep": tally}
    assert counts_in(tmp_path / "progress.json") == json.loads(text) | {"format": 4}
    work = json.loads((samples / "hand-in-1-practice.json").read_text("utf-8"))
    assert HandIn.from_stored(work).practice == {"casino/sweep": tally}


def test_progress_stays_small_and_reaches_the_report(tmp_path):
    for number in range(40):
        progress().note_puzzle("casino/sweep", number % 3, number % 4 == 0)
    assert (tmp_path / "progress.json").stat().st_size < 250
    (folder := tmp_path / "class").mkdir()
    work = HandIn.of(progress().load(), "Ayu")
    (folder / work.file).write_text(work.text)
    report = make_report(folder)
    assert report.notes == []
    assert '<td class="help">10/40' in report.page


@pytest.mark.parametrize(
    "change", [{"level": 7}, {"right": -1}, {"recent": "<b>"}, {"missed": "1"}]
)
def test_a_damaged_tally_is_refused(change):
    progress().note_puzzle("casino/sweep", 0, True)
    stored = json.loads(HandIn.of(progress().load(), "Ayu").text)
    assert HandIn.from_stored(stored).practice == {"casino/sweep": Tally(1, 0, 1, "+")}
    stored["practice"]["casino/sweep"] |= change
    with pytest.raises(ValueError):
        HandIn.from_stored(stored)


def test_a_tip_is_practised_like_a_rule_but_is_none_of_all_the_rules():
    page = Learner(widgets.practice("casino/tip-sweep")).solve_it()
    assert 'href="tip-sweep.ipynb"' in page.with_class("cardlab-note")[0].value
    assert progress().load().practice["casino/tip-sweep"].right == 1
    assert page.rule_button("casino/tip-sweep").tooltip.startswith("1 of 1 puzzles right")
    assert "casino/tip-sweep" in {*making.tips_of("casino")} - {*making.rules_of("casino")}


def test_a_tip_is_dealt_as_needed_once_its_lesson_is_taken():
    assert "/tip-" not in Learner(widgets.practice("casino")).puzzle.rule
    take("tip-sweep")
    assert Learner(widgets.practice("casino")).puzzle.rule == "casino/tip-sweep"
