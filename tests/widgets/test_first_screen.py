"""The first screen, Continue, the folded map, the language, skipping, and the short review."""

import os
import re
from unittest import mock

import pytest

from cardlab import widgets
from cardlab.cli import launch, main
from cardlab.coach.puzzles.retakes import retake_rules
from cardlab.course.syllabus import read_course
from cardlab.learner.mastery import lesson_of
from cardlab.learner.missed import rules_to_review
from cardlab.learner.roster import Roster
from cardlab.serve.hub.server import open_in_own_language
from tests.learners import progress
from tests.widgets.answering import answer_wrongly
from tests.widgets.clicker import Clicker

COURSE = read_course()
REVIEW = "Review what you missed"


def links(board, css_class):
    html = "".join(each.value for each in board.with_class("cardlab-map"))
    return re.findall(f'class="[^"]*cardlab-{css_class}" href="(.+?)\\.ipynb"', html)


def continues_at():
    (page_id,) = links(Clicker(widgets.start()), "continue")
    assert links(Clicker(widgets.progress()), "continue") == [page_id]
    return page_id


def answer(*page_ids, outcome="right"):
    for page in map(COURSE.page, page_ids):
        rules = {each.id: each.tested_rules for each in page.exercises}
        for each in page.task_ids:
            progress().note(each, solved=True, outcome=outcome, rules=rules.get(each, ()))


def offers(board):
    return [each.description for each in board.buttons if each.description.startswith(REVIEW)]


def test_a_newcomer_has_a_card_to_play_and_a_few_ways_on_and_is_still_new_afterwards():
    screen = Clicker(widgets.start())
    assert links(screen, "learn") == ["hearts-tricks", "casino-capturing"]
    assert links(screen, "way") == ["referee", "scorekeeper", "teacher"]
    assert links(screen, "aside") == ["skip-hearts", "skip-casino", "map"]
    assert "Not quite" in screen.choose("2C").status
    screen.click("Start again")
    for taste in COURSE.first_page.exercises:
        assert "Right!" in screen.solve(taste).status
        screen.click("Try another")
    screen.table.follow()
    assert progress().load().solved(COURSE.first_page.task_ids) == 3
    assert not links(screen, "continue") + offers(screen) + screen.with_class("cardlab-learner")


def test_a_card_on_the_first_screen_does_not_move_continue():
    answer("casino-capturing")
    progress().note("first-trick", attempts=1)
    progress().note("first-capture", attempts=1)
    place = continues_at()
    assert place == COURSE.after("casino-capturing").id
    assert "Right!" in Clicker(widgets.start()).choose("KC").status
    assert continues_at() == place


@pytest.mark.parametrize("last", ["taste-build", "pages-click-card"])
def test_earlier_work_off_the_path_is_kept_and_continue_leads_to_a_track(last):
    progress().note("first-capture", attempts=1)
    progress().note(last, solved=True)
    assert continues_at() == "casino-capturing"
    assert "solved this before" in Clicker(widgets.exercise(last)).text("note")


def test_continue_leads_back_to_a_test_until_it_is_passed():
    test = COURSE.page("hearts-test")
    answer(test.id, outcome="wrong")
    assert continues_at() == test.id
    assert "Continue with another try" in Clicker(widgets.progress()).text("map")
    for question in retake_rules(test, 2):
        assert continues_at() == test.id
        progress().note(question, outcome="right")
    assert continues_at() == "casino-capturing"


def test_the_course_is_finished_without_the_basics():
    answer(*(each for track in COURSE.tracks[1:] for each in track.lesson_ids))
    assert "You have finished the course." in Clicker(widgets.start()).text("way-back-in")


def test_only_the_learners_own_track_is_unfolded():
    def unfolded():
        return re.findall(
            "<details open><summary><h2>(.*?) <", Clicker(widgets.progress()).html("map")
        )

    assert unfolded() == []
    answer("casino-capturing")
    assert unfolded() == ["Casino"]


def first_page(monkeypatch, folder, *options):
    pages = []
    monkeypatch.setattr(launch.Launch, "_open_notebook", lambda _self, page: pages.append(page))
    main(["--dir", str(folder), *options])
    return pages[0]


@pytest.mark.parametrize("board", [widgets.start, widgets.progress])
def test_each_learner_starts_in_the_language_that_they_chose(monkeypatch, tmp_path, board):
    Roster().switch_to("Ana")
    Clicker(board()).click("Bahasa Indonesia")
    assert first_page(monkeypatch, tmp_path) == "start.id.ipynb"
    assert first_page(monkeypatch, tmp_path, "--lang", "en") == "start.ipynb"
    assert first_page(monkeypatch, tmp_path, "--learner", "Budi") == "start.ipynb"
    assert first_page(monkeypatch, tmp_path, "--learner", "Ana", "teach") == "teacher.id.ipynb"
    Clicker(board(language="id")).click("Siswa baru")
    assert first_page(monkeypatch, tmp_path) == "start.id.ipynb"
    Clicker(board(language="id")).click("English")
    assert first_page(monkeypatch, tmp_path) == "start.ipynb"


@pytest.mark.parametrize(("chosen", "page"), [("en", "start.ipynb"), ("xx", "start.id.ipynb")])
def test_on_a_hub_a_learners_language_wins_over_the_schools(tmp_path, chosen, page):
    stored = '{"format": 2, "four_colours": false, "animation": "off", "in_words": false, '
    (tmp_path / "settings.json").write_text(f'{stored}"language": "{chosen}"}}')
    with mock.patch.dict(os.environ, JUPYTERHUB_DEFAULT_URL="/doc/tree/start.id.ipynb"):
        open_in_own_language(tmp_path)
        assert os.environ["JUPYTERHUB_DEFAULT_URL"] == f"/doc/tree/{page}"


def sit(page_id, missing=()):
    """Every question is solved in the end, but only a first answer counts."""
    for question in COURSE.page(page_id).exercises:
        table = Clicker(widgets.exercise(question.id))
        if question.id.rpartition("-")[2] in missing:
            answer_wrongly(table, question).click("Start again")
        assert "Right!" in table.solve(question).status
    return Clicker(widgets.progress(page_id))


@pytest.mark.parametrize(
    ("page_id", "missing", "lesson"),
    [
        ("skip-hearts", (), "hearts-points"),
        ("skip-hearts", ("two", "three"), "hearts-following"),
        ("skip-casino", (), "casino-deals"),
        ("skip-casino", ("one",), "casino-capturing"),
    ],
)
def test_skipping_leads_to_the_first_lesson_that_is_new_or_missed(page_id, missing, lesson):
    end = sit(page_id, missing)
    assert links(end, "continue") == [lesson] == [continues_at()]
    assert ("teach what you missed" in end.text("lesson-end")) == bool(missing)
    assert not [each for each in end.buttons if "again" in each.description]
    assert {*progress().load().exercises} == {*COURSE.page(page_id).task_ids}
    screen = Clicker(widgets.start())
    assert page_id not in links(screen, "aside") and not offers(screen)


def test_next_continue_and_the_map_pass_over_a_later_lesson_that_was_skipped():
    sit("skip-hearts", ["five"])
    track = COURSE.tracks[1].lesson_ids
    before, _skipped, after = track[track.index("hearts-first-trick") - 1 :][:3]
    answer(before)
    assert links(Clicker(widgets.progress(before)), "continue") == [after] == [continues_at()]
    html = Clicker(widgets.progress()).html("map")
    rows = dict(re.findall(r'<li><a href="(.+?)\.ipynb">(.*?)</a>', html))
    assert "Skipped" in rows["hearts-first-trick"] and "✓" not in rows["hearts-first-trick"]
    assert "Skipped" not in rows["hearts-leading-hearts"]


def test_a_question_skips_lessons_of_its_own_track_that_teach_its_rules():
    asked = {each.id: each for page in COURSE.skip_ids for each in COURSE.page(page).exercises}
    assert asked.keys() == COURSE.skips.keys()
    for track in (each for each in COURSE.tracks if each.skip_id):
        for question in COURSE.page(track.skip_id).exercises:
            lessons = {*COURSE.skips[question.id]}
            assert {*map(lesson_of, question.teaches)} <= lessons <= {*track.lesson_ids}


def test_a_review_asks_about_what_was_missed_and_ends_at_continue():
    answer("hearts-tricks")
    assert not offers(Clicker(widgets.start()))
    for each, rule in ("no-diamonds-left", "hearts/void"), ("first-capture", "casino/pairing"):
        progress().note(each, solved=True, outcome="wrong", rules=[rule])
    place, screen = continues_at(), Clicker(widgets.start())
    review = screen.click(f"{REVIEW} (2 puzzles)").table.review
    assert review.puzzle.rule == "hearts/void" and not links(screen, "continue")
    screen.solve(review.puzzle.exercise).click("Next puzzle")
    assert screen.text("about").startswith("Puzzle 2 of 2")
    answer_wrongly(screen, review.puzzle.exercise).click("Skip")
    assert screen.text("way-back-in").startswith("Review done: 1 of 2 right.")
    assert links(screen, "continue") == [place] and not offers(screen)

    screen = Clicker(widgets.start()).click(f"{REVIEW} (1 puzzle)", "Stop the review")
    review = screen.click(f"{REVIEW} (1 puzzle)").table.review
    assert review.puzzle.rule == "casino/pairing"
    screen.solve(review.puzzle.exercise).click("Finish the review")
    assert not offers(Clicker(widgets.start()))


def test_a_review_is_short_spreads_over_the_rules_and_ends_for_another_learner():
    Roster().switch_to("Ana")
    answer("hearts-test", "tip-sweep", outcome="wrong")
    rules = rules_to_review(progress().load())
    assert len(rules) == len({*rules}) == 5
    screen = Clicker(widgets.start()).click(f"{REVIEW} (5 puzzles)")
    Roster().switch_to("Budi")
    screen.table.follow()
    assert links(screen, "learn") and not offers(screen) and "Stop" not in str(screen.buttons)


def test_a_skipped_puzzle_of_a_review_does_not_count_as_missed():
    progress().note("no-diamonds-left", solved=True, outcome="wrong", rules=["hearts/void"])
    screen = Clicker(widgets.start())
    screen.click(next(each.description for each in screen.buttons if REVIEW in each.description))
    assert "0 right, 0 missed and 1 skipped" in screen.click("Skip").text("way-back-in")
