"""Every kind of table, in a JupyterLab of someone's own that does not have our scripts."""

import json
import os
import shutil
import sys
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from cardlab import hearts, widgets
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.syllabus import read_course
from cardlab.learner.progress import ProgressFile
from tests.browser.conftest import FILE_MANAGER, PAGE_CONFIG, laptop
from tests.browser.driver import (
    TAB,
    TableOnPage,
    close_notebooks,
    failures_in,
    lesson_link,
    switch_animations_off,
    visit,
)
from tests.browser.own_jupyter import own_jupyter, run_all_cells
from tests.browser.test_review import ENDING
from tests.browser.test_without_a_mouse import COMPARISON, EXERCISES
from tests.classes import entry, hand_in
from tests.widgets.clicker import Clicker

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
EXTENSIONS = Path(sys.prefix) / "share/jupyter/labextensions"
GUIDED = "hearts-first-round"
ONLY_WITH_A_SCRIPT = "Next", "Open", "Full screen"
OUT_OF_REACH = """root => [...root.querySelectorAll("button, select, a")].filter((control) => {
    if (!control.checkVisibility()) return false;
    control.scrollIntoView({ block: "center" });
    const [{ x, y, width, height }] = control.getClientRects();
    const there = document.elementsFromPoint(x + Math.min(12, width / 2), y + height / 2);
    return !control.contains(there[0]) && !control.matches(".cardlab-confirmation");
}).map((control) => control.textContent)"""
ALL_HAVE_RUN = """() => [...jupyterapp.shell.currentWidget.content.model.cells]
    .every((cell) => cell.type !== "code" || cell.executionCount)"""
ALL_ARE_BUILT = """() => jupyterapp.shell.currentWidget.content.widgets
    .every((cell) => cell.node.isConnected && !cell.isPlaceholder())"""


class Notebooks:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def run(self, name):
        visit(self.page, None, name)
        return self.run_all()

    def run_all(self):
        expect(self.page.get_by_text("| Idle")).to_be_visible()
        # Run All jumps to the last cell once that is built, which could be in a later click.
        self.page.wait_for_function(ALL_ARE_BUILT, timeout=60_000)
        run_all_cells(self.page)
        self.page.wait_for_function(ALL_HAVE_RUN, timeout=60_000)
        return self.page

    def cells(self, *sources):
        notebook = nbformat.read(NOTEBOOKS / "start.ipynb", 4)
        notebook.cells = [nbformat.v4.new_code_cell(each) for each in sources]
        nbformat.write(notebook, self.folder / "mine.ipynb")
        return self.run("mine.ipynb")

    def calls(self, *calls):
        return self.cells(*(f"from cardlab import widgets; widgets.{each}" for each in calls))


@pytest.fixture(scope="module")
def jupyter(browser, kernels, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    shutil.copytree(NOTEBOOKS, folder := home / "cards")
    switch_animations_off(folder)
    (settings := home / ".jupyter/labconfig").mkdir(parents=True)
    (settings / "page_config.json").write_text(json.dumps(PAGE_CONFIG))
    # JupyterLab fetches the first script even of a disabled extension, so ours is taken away.
    shutil.copytree(EXTENSIONS, others := home / "others", ignore=shutil.ignore_patterns("cardlab"))
    options = (
        f"--LabApp.labextensions_path={others}",
        f"--ServerApp.contents_manager_class={FILE_MANAGER}",
    )
    kept = (name for name in os.environ if not name.startswith(("JUPYTER", "XDG", "CARDLAB")))
    variables = {name: os.environ[name] for name in kept} | kernels | {"HOME": str(home)}
    command = Path(sys.executable).with_name("jupyter-lab")
    with own_jupyter(command, folder, variables, *options) as (address, token):
        page, problems = laptop(browser)
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave this page?"
        page.goto(f"{address}/lab{TAB}{token}")
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=60_000)
        button(page, "No").click()  # to Jupyter's news
        yield Notebooks(page, folder)
        page.close()
    assert problems == []
    assert failures_in((folder / "server.log").read_text()) == []


@pytest.fixture
def theirs(jupyter):
    yield jupyter
    close_notebooks(jupyter.page)
    expect(jupyter.page.locator("[data-cardlab-script], .cardlab-lesson")).to_have_count(0)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True).first


def check_the_controls(root):
    """Each can be hit, and none is on show that only a script could serve."""
    assert root.evaluate(OUT_OF_REACH) == []
    for name in ONLY_WITH_A_SCRIPT:
        expect(button(root, name).and_(root.locator(":not(.cardlab-walk-next)"))).to_be_hidden()


def downloaded(page, link):
    with page.expect_download() as download:
        link.click()
    return download.value.path().read_text("utf-8")


def test_exercises_of_every_kind_a_comparison_and_a_small_round(theirs):
    course = read_course()
    rounds = (part for page in course.pages for part in page.tables)
    small = next(part for part in rounds if isinstance(part, GuidedRound))
    page = theirs.calls(*(f'exercise("{each}")' for each in (*EXERCISES, small.id, COMPARISON)))
    for index, exercise in enumerate(map(course.exercise, EXERCISES)):
        table = TableOnPage(page, index=index)
        table.repeat(Clicker(widgets.exercise(exercise.id)).solve(exercise).clicks)
        table.says("Right!")
        check_the_controls(table.root)

    table = TableOnPage(page, index=len(EXERCISES))
    twin = Clicker(widgets.exercise(small.id))
    while not twin.state.is_over:
        twin.play_a_turn()
    table.repeat(twin.clicks)
    check_the_controls(table.root)

    right, comparison = TableOnPage(page, index=len(EXERCISES) + 2), course.exercise(COMPARISON)
    twin = Clicker(Clicker(widgets.exercise(COMPARISON)).with_class("cardlab-table")[1])
    right.repeat(twin.make(str(comparison.move)).clicks)
    expect(page.locator(".cardlab-task")).to_contain_text(comparison.lesson[:20])
    check_the_controls(page.locator(".cardlab-board"))
    assert ProgressFile(theirs.folder).load().solved(EXERCISES) == len(EXERCISES)


def test_a_hint_a_review_a_whole_game_and_a_guided_round(theirs):
    page = theirs.cells(ENDING, 'widgets.play("hearts", seed=1)', f'widgets.exercise("{GUIDED}")')
    table = TableOnPage(page)
    table.click("Hint")
    expect(table.root.locator(".cardlab-note")).to_contain_text("under the Q♠")
    for card in ("king of spades", "three of spades", "two of spades"):
        table.click(card)
        expect(table.button(card)).to_have_count(0)
    table.click("Review")
    expect(table.root.locator(".cardlab-mistake").first).to_contain_text("Playing the K♠")
    check_the_controls(table.root)
    table.click("Try turn 1 again", "two of spades")
    table.says("Right!")

    game = TableOnPage(page, index=1)
    game.click("New game…", "More options")
    game.answer("Who plays seat 2", "Person")
    check_the_controls(game.root)
    game.click("Deal")
    game.root.get_by_role("button", name="I am Player").click()
    expect(game.cards).to_have_count(len(hearts.deal(6).hands[0]))
    check_the_controls(game.root)

    guided, twin = TableOnPage(page, index=2), Clicker(widgets.exercise(GUIDED))
    guided.repeat(twin.play_a_turn().play_a_turn().clicks)
    check_the_controls(guided.root)

    # A canvas that had the focus would swallow every key.
    guided.root.get_by_role("button").first.focus()
    for _key in range(2):
        page.keyboard.press("Shift+Tab")
        expect(page.locator("canvas:focus")).to_have_count(0)


def test_a_test_is_taken_again_and_a_rule_is_practised(theirs):
    first, *others = read_course().page("casino-test").exercises
    for each in others:
        ProgressFile(theirs.folder).note(each.id, outcome="wrong", rules=each.tested_rules)
    page = theirs.calls(f'exercise("{first.id}")', 'progress("casino-test")', "practice(seed=1)")
    TableOnPage(page).click("I don't know")
    page.get_by_role("button", name="Take the test again").click()
    retake = TableOnPage(page, "Question 1 of")
    retake.click("I don't know", "Next question")
    expect(page.locator(".cardlab-prompt", has_text="Question 2 of 10.")).to_be_visible()
    expect(page.locator(".cardlab-lesson-end")).to_contain_text("Retake 1: 1 of 10 answered.")
    check_the_controls(page.locator(".cardlab-board").first)

    practice = page.locator(".cardlab-practice")
    before = practice.locator(".cardlab-prompt").inner_text()
    practice.locator(".cardlab-rule").last.click()
    expect(practice.locator(".cardlab-prompt")).not_to_have_text(before)
    expect(practice.locator("canvas")).to_be_in_viewport(ratio=0.2)
    check_the_controls(practice)


def test_a_replay_the_editor_and_the_referee(theirs):
    page = theirs.calls('replay("hearts-quiet-round")', "replay()", "referee()")
    replay = TableOnPage(page)
    replay.click("Next trick", "Next trick")
    replay.says("Citra won the trick with the J♣")
    replay.click("More", "Export as a page")
    assert "A quiet round" in downloaded(page, replay.root.get_by_role("link", name="Download"))
    check_the_controls(replay.root)

    for label in "Set up a position", "3♠", "8♥":
        button(page.locator(".cardlab-table").nth(1), label).click()
    editor = TableOnPage(page, index=1)
    editor.root.get_by_role("button", name="Player 2: hand").click()
    editor.click("K♥", "The table", "5♦")
    check_the_controls(editor.root)
    editor.click("Use this position", "Add moves", "three of spades", "five of diamonds")
    editor.click("Build 8", "Keep these moves")
    editor.says("3♠ builds 8")

    referee = page.locator(".cardlab-referee")
    for label in "Casino", "6♦", "3♣", "9♥":
        referee.locator("button").filter(has_text=label).first.click()
    expect(referee.locator(".cardlab-status")).to_contain_text("The 9♥ can take 3♣ 6♦")
    check_the_controls(referee)


def test_the_score_sheet_and_the_reference_card_are_printed_from_a_file(theirs):
    page = theirs.calls("scorekeeper()", "reference()")
    scores, card = page.locator(".cardlab-table"), page.locator(".cardlab-board")
    button(scores, "Casino").click()
    scores.get_by_label("Who plays?").fill("Ana, <b>Budi")
    for label in "Start the sheet", "Count round 1":
        button(scores, label).click()
    for question, label in [
        *(("cards", "30"), ("spades", "8"), ("aces", "1")),
        *(("10♦", "Ana"), ("2♠", "Ana"), ("sweeps", "Nobody has any"), ("last", "Ana")),
    ]:
        expect(scores.locator(".cardlab-scores-question")).to_contain_text(question)
        button(scores, label).click()
    button(scores, "Print").click()
    paper = downloaded(page, scores.get_by_role("link", name="Download"))
    assert "&lt;b&gt;Budi" in paper and "Total" in paper and 'id="print"' in paper
    check_the_controls(scores)

    card.get_by_label("Game").select_option(label="Casino")
    expect(card.locator("h2")).to_contain_text("Casino")
    button(card, "Print").click()
    link = card.get_by_role("link", name="Download")
    assert "Casino – " in downloaded(page, link)
    check_the_controls(card)
    card.get_by_label("Rules").select_option(index=1)
    expect(link).to_have_count(0)  # it was of other rules


def test_the_teacher_projects_a_plan_and_adds_files(theirs, tmp_path):
    page = theirs.run("teacher.ipynb")
    button(page, "Project").click()
    walk = page.locator(".cardlab-walk")
    for step in (1, 2, 3):
        expect(walk.locator(".cardlab-place")).to_contain_text(f"{step} of")
        button(walk, "Next").click()
    table = TableOnPage(page)
    table.click("ace of diamonds")
    table.says("Right!")
    check_the_controls(walk)
    walk.scroll_into_view_if_needed()
    expect(walk).to_be_in_viewport(ratio=0.99)
    button(walk, "Close").click()

    def choose(label, *files):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name=label).click()
        chooser.value.set_files(files)

    ayu = hand_in(tmp_path, "Ayu", {"first-trick": entry()})
    (video := tmp_path / "holiday.mp4").write_bytes(bytes(6 * 2**20))
    choose("Add files", ayu, video)
    expect(page.get_by_text("“holiday.mp4” was not added: it is over 5 MB")).to_be_visible()
    choose("Add files", ayu)
    expect(page.get_by_text("1 file was there already")).to_be_visible()
    button(page, "Make the report").click()
    assert "Ayu" in downloaded(page, page.get_by_role("link", name="Download").first)

    (names := tmp_path / "names.txt").write_text("Ayu\nBudi\n")
    choose("Take from a file", names)
    expect(page.get_by_label("Names, typed or pasted")).to_have_value("Ayu\nBudi\n")
    check_the_controls(page.locator(".cardlab-board"))


def test_links_lead_from_the_first_screen_over_the_map_to_a_lesson_that_is_handed_in(theirs):
    page = theirs.run("start.ipynb")
    table = TableOnPage(page)
    table.click("king of clubs")
    table.says("Right!")
    check_the_controls(page.locator(".cardlab-start"))
    page.locator(".cardlab-ways a[href^='map.']").click()
    expect(page.locator("h1:visible", has_text="Course map")).to_be_visible(timeout=60_000)
    theirs.run_all()
    check_the_controls(page.locator(".cardlab-board:visible", has=page.locator(".cardlab-tracks")))
    theirs.run(lesson_link(page, "Cancellation").get_attribute("href"))  # with no second reload
    table = TableOnPage(page, "Cancel Budi's ace")
    table.click("ace of diamonds")
    table.says("Right!")
    end = page.locator(".cardlab-learner:visible")
    end.get_by_label("Your name").fill("Dedi")
    button(end, "Save my name").click()
    work = json.loads(downloaded(page, end.get_by_role("link", name="Hand in my progress")))
    assert work["name"] == "Dedi"
