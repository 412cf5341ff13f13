"""Exported lessons, by touch, at the size of a small phone."""

import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardlab import widgets
from cardlab.cli import main
from cardlab.course.syllabus import read_course
from cardlab.language import speaking
from cardlab.learner.progress_format import Entry
from cardlab.storage.structuring import structured
from tests.learners import progress
from tests.widgets.answering import answer_wrongly
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parents[1] / "samples"
# Playwright may tap just as a smooth scroll sets off, and so miss its button.
SCROLL_AT_ONCE = """{
    const { scrollIntoView } = Element.prototype;
    Element.prototype.scrollIntoView = function (options) {
        scrollIntoView.call(this, { ...options, behavior: "instant" });
    };
}"""


@pytest.fixture
def phone(browser):
    size = {"width": 360, "height": 640}
    context = browser.new_context(viewport=size, has_touch=True, is_mobile=True, offline=True)
    page, problems = context.new_page(), []
    page.add_init_script("addEventListener('click', (event) => window.taps = event.detail, true)")
    page.add_init_script(SCROLL_AT_ONCE)
    page.on("pageerror", lambda error: problems.append(error.message))
    page.on("console", lambda message: problems.append(message.text))
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    context.close()
    assert problems == []


def opened(phone, folder, lesson, *options):
    assert main(["export", lesson, "-o", str(folder / f"{lesson}.html"), *options]) == 0
    phone.goto((folder / f"{lesson}.html").as_uri())
    expect(phone.locator("#not-running")).to_have_count(0)


def tap(root, *names):
    for name in names:
        named = root.get_by_role("button", name=name, exact=True)
        button = named.and_(root.locator("button:not([aria-pressed='true'])")).first
        button.tap()
        if root.page.evaluate("window.taps") > 1:  # the page drops the second half of a double tap
            root.page.wait_for_timeout(600)
            button.tap()
        root.page.evaluate("document.querySelector('.skip')?.click()")


def repeat(phone, exercise_id, table):
    """Make the clicks of a notebook's table, and expect its words after each but a pick."""
    root = phone.locator(f"[id='exercise-{exercise_id}']")
    for name, status in table.clicks:
        tap(root, name)
        if not (status.startswith(("You chose the", "Kamu memilih")) and "“" not in status):
            shown = root.get_by_role("status").locator("> *").all_text_contents()
            assert " ".join(shown) == status, name


def handed_in(phone, folder, button="Hand in my progress"):
    with phone.expect_download() as download:
        phone.locator(".hands-in").get_by_role("button", name=button).tap()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_lesson_is_solved_by_touch_and_its_result_found_in_the_report(phone, tmp_path):
    opened(phone, tmp_path, "hearts-following")
    root = phone.locator("#exercise-lose-a-trick")
    tap(root, "two of clubs")
    expect(root.get_by_role("status")).to_contain_text("You cannot play the 2♣")
    expect(root.get_by_role("status")).to_be_in_viewport(ratio=0.99)
    tap(root, "Why?")
    expect(root.locator("h4")).to_have_text("Following suit")
    tap(root, "jack of diamonds")
    expect(root.get_by_role("status")).to_contain_text("Not quite")
    tap(root, "Hint")
    expect(root.locator(".hint")).to_have_text(read_course().exercise("lose-a-trick").hints[0])
    for exercise in read_course().page("hearts-following").exercises:
        repeat(phone, exercise.id, Clicker(widgets.exercise(exercise.id)).solve(exercise))
    phone.reload()
    expect(phone.get_by_text("4 of 4 done.")).to_be_visible()

    phone.locator(".hands-in").get_by_role("button", name="Hand in").tap()
    expect(phone.get_by_text("Type your name first.")).to_be_visible()
    phone.get_by_label("Your name").last.fill("=Siti <b>Nur")
    (folder := tmp_path / "class").mkdir()
    assert handed_in(phone, folder).name == "cardlab-Siti-b-Nur.json"
    assert main(["report", str(folder), "-o", str(tmp_path / "report.html")]) == 0
    (row,) = csv.DictReader((tmp_path / "report.csv").read_text("utf-8-sig").splitlines())
    assert [row[each] for each in ("Name", "Solved", "Hints")] == ["'=Siti <b>Nur", "4", "1"]
    phone.goto((tmp_path / "report.html").as_uri())
    expect(phone.locator("#heat tbody tr").last).to_contain_text("=Siti <b>Nur4")
    expect(phone.locator("#missed")).to_contain_text("You cannot play the 2♣")
    expect(phone.locator("#files")).to_have_count(0)


def test_the_first_hand_in_takes_a_name_that_was_only_typed_at_the_top(phone, tmp_path):
    opened(phone, tmp_path, "hearts-tricks")
    phone.get_by_label("Your name").first.fill("Ayu")
    assert handed_in(phone, tmp_path).name == "cardlab-Ayu.json"
    phone.get_by_role("button", name="Change my name").first.tap()
    phone.get_by_label("Your name").first.fill("Ayu Lestari")
    assert handed_in(phone, tmp_path).name == "cardlab-Ayu-Lestari.json"


def test_a_new_learner_does_not_become_a_namesake_by_typing_the_name(phone, tmp_path):
    opened(phone, tmp_path, "hearts-tricks")
    tap(phone.locator("#exercise-first-trick"), "ace of diamonds")
    phone.get_by_label("Your name").first.fill("Ayu")
    tap(bar := phone.locator(".learner").first, "Save my name", "New learner")
    phone.get_by_label("Your name").first.fill("ayu")
    tap(bar, "Save my name")
    expect(bar).to_contain_text("“ayu” is here already")
    expect(phone.get_by_text("0 of 4 done.")).to_be_visible()
    phone.get_by_label("Learner").first.select_option("Ayu")
    assert json.loads(handed_in(phone, tmp_path).read_text())["exercises"]["first-trick"]["solved"]


@pytest.mark.parametrize(
    ("lesson", "language"),
    [("variants-test", "en"), ("hearts-the-kitty", "en"), ("casino-building", "id")],
)
def test_the_page_says_and_keeps_what_the_notebook_does(phone, tmp_path, lesson, language):
    opened(phone, tmp_path, lesson, "--lang", language)
    with speaking(language):
        for exercise in read_course().page(lesson).exercises:
            table = Clicker(widgets.exercise(exercise.id))
            if exercise.kind == "pick":
                table._press(table.with_class("cardlab-card")[0])
                table.click(table.actions[0], table.tools[0])
            elif exercise.kind != "play":
                table.click(table.actions[-1], table.tools[0])
            repeat(phone, exercise.id, table.solve(exercise))
    kept = phone.evaluate("JSON.parse(localStorage['cardlab-progress']).learners[0].exercises")
    assert structured(kept, dict[str, Entry]) == progress().load().exercises


def test_a_test_counts_first_answers_and_is_taken_again_on_fresh_positions(phone, tmp_path):
    opened(phone, tmp_path, "casino-test")
    test, result = read_course().page("casino-test"), phone.locator("#result")
    expect(phone.get_by_role("button", name="Hint")).to_have_count(0)
    expect(phone.get_by_role("button", name="Show the answer")).to_have_count(0)
    first, second, *others = test.exercises
    table = answer_wrongly(Clicker(widgets.exercise(first.id)), first)
    table.click("Hint", "Show the cards", "Show the answer", "Try it yourself").solve(first)
    for name, _status in table.clicks:
        tap(root := phone.locator(f"#exercise-{first.id}"), name)
    expect(root).to_contain_text("Right!")
    expect(root).to_contain_text("this question is missed")
    repeat(phone, second.id, Clicker(widgets.exercise(second.id)).solve(second))
    expect(result).to_have_text("2 of 10 answered.")
    for exercise in others:
        tap(phone.locator(f"#exercise-{exercise.id}"), "I don't know")
    phone.reload()
    expect(result).to_contain_text("Your result: 1 of 10.")
    expect(result).to_contain_text("Lesson: Sweeps")
    expect(phone.locator(".dots .done")).to_have_count(1)

    tap(result, "Take the test again, with new cards")
    for number in range(1, 11):
        expect(result.locator(".prompt")).to_contain_text(f"Question {number} of 10. Casino")
        tap(result, "I don't know", "Next question" if number < 10 else "See the result")
    expect(result).to_contain_text("Your result: 1 of 10.Retake 1: 0 of 10.")
    phone.get_by_label("Your name").last.fill("Ana")
    (folder := tmp_path / "class").mkdir()
    handed_in(phone, folder)
    assert main(["report", str(folder), "-o", str(tmp_path / "report.html")]) == 0
    (row,) = csv.DictReader((tmp_path / "report.csv").read_text("utf-8-sig").splitlines())
    assert row["Test: Casino (right, of 10)"] == "1"
    assert row["Test: Casino, latest retake (right, of 10)"] == "0"


def test_a_comparison_shows_both_outcomes_and_then_its_point(phone, tmp_path):
    opened(phone, tmp_path, "variant-royal")
    root, comparison = (
        phone.locator("#exercise-royal-compared"),
        read_course().exercise("royal-compared"),
    )
    for title, start in zip(comparison.titles, comparison.starts, strict=True):
        expect(root).not_to_contain_text(comparison.lesson)
        tap(root, title)
        expect(root.get_by_role("status")).to_contain_text(comparison.outcome(start))
    expect(root).to_contain_text(comparison.lesson)


def test_a_game_is_laid_out_for_the_phone(phone, tmp_path):
    opened(phone, tmp_path, "hearts-ten-players")
    phone.get_by_role("button", name="Next trick").tap()
    phone.get_by_role("button", name="Next trick").tap()
    winner = phone.get_by_role("img").get_by_text("Winner")
    assert winner.bounding_box()["height"] > 11


def test_stored_progress_opens_whole_and_each_learner_keeps_their_own(phone, tmp_path):
    opened(phone, tmp_path, "hearts-tricks")
    sample = (SAMPLES / "browser-progress-1.json").read_text("utf-8")
    phone.evaluate("text => localStorage['cardlab-progress'] = text", sample)
    phone.reload()
    stored = json.loads(handed_in(phone, tmp_path).read_text("utf-8"))
    expected = json.loads((SAMPLES / "hand-in-1.json").read_text("utf-8"))
    assert stored == expected | {"format": 2, "saved": stored["saved"]}
    tap(root := phone.locator("#exercise-first-trick"), "ace of diamonds")
    phone.get_by_label("Learner").last.select_option("Bayu")
    phone.wait_for_timeout(500)
    expect(phone.get_by_role("heading", name="Tricks", exact=True)).to_be_in_viewport()
    expect(phone.get_by_text("0 of 4 done.")).to_be_visible()
    expect(root).not_to_contain_text("Right!")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("localStorage['cardlab-progress'] = '{\"learn'", "was damaged"),
        ("localStorage['cardlab-progress'] = '{\"format\": 2}'", "cannot keep"),
        ("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})", "cannot keep"),
    ],
)
def test_a_browser_that_keeps_nothing_says_so_and_still_hands_in(phone, tmp_path, script, words):
    phone.add_init_script(script)
    opened(phone, tmp_path, "hearts-tricks")
    expect(phone.locator(".learner").first).to_contain_text(words)
    tap(phone.locator("#exercise-first-trick"), "ace of diamonds")
    phone.get_by_label("Your name").last.fill("Ana")
    assert json.loads(handed_in(phone, tmp_path).read_text())["exercises"]["first-trick"]["solved"]
