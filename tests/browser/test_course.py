"""From the printed address to solved exercises."""

from itertools import product

import nbformat
from playwright.sync_api import expect

from cardlab import casino, hearts
from cardlab.course.syllabus import read_course
from cardlab.language import languages, speaking
from cardlab.learner.roster import Roster
from cardlab.pages import reference
from cardlab.widgets.board import style_sheet
from tests.browser.driver import (
    TableOnPage,
    close_notebooks,
    lesson_link,
    run_cell,
    visit,
    write_tastes,
)

# A table has three: the one in the page, the one of which that is a copy, and its sheet of cards.
COUNT_CANVASES = """{
    const made = [], create = document.createElement.bind(document);
    document.createElement = (...what) => (made.push(create(...what)), made.at(-1));
    const isLarge = (node) => node.localName === "canvas" && node.width > 1000;
    window.tablesInMemory = () => made.filter(isLarge).length / 3;
}"""


def follow(page, link):
    page.get_by_role("link", name=link).first.click()


def wait_for_tables(page, count):
    expect(page.locator(".cardlab-table:visible")).to_have_count(count, timeout=60_000)


def test_a_newcomer_is_refused_solves_both_games_and_plays_on_after_a_reload(page, lab):
    dialogs = []
    page.on("dialog", lambda dialog: (dialogs.append(dialog.type), dialog.accept()))
    page.goto(lab.address)
    wait_for_tables(page, 1)
    expect(page.get_by_role("heading", name="Learn two card games")).to_be_in_viewport()
    expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)

    lesson_link(page, "Cancellation").click()
    wait_for_tables(page, 6)
    table = TableOnPage(page, "Cancel Budi's ace")
    table.click("ace of clubs")
    table.says("You cannot play the A♣. The led suit is diamonds and you hold the 6♦ and A♦")
    table.click("Why?")
    expect(table.root).to_contain_text("If you hold any card of the lead's suit")
    table.click("ace of diamonds")
    table.says("The two A♦ cancelled each other.")
    table.says("Right!")

    page.locator("p", has_text="Twins match exactly").dblclick()
    page.keyboard.type("abm")
    expect(page.locator(".jp-Notebook:visible .jp-CodeCell")).to_have_count(8)
    expect(page.locator(".jp-Dialog")).to_have_count(0)

    page.go_back()
    lesson_link(page, "Raising a build").click()
    table = TableOnPage(page, "Watch out for")
    table.click("three of spades", "five of diamonds", "eight of clubs", "Build eights")
    table.says("Your turn")
    before = table.picture()

    # The later tables may still be coming, and until then the notebook counts as changed.
    page.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")
    page.reload()
    table = TableOnPage(page, "Watch out for")
    table.says("You built eights")
    assert table.picture() == before
    table.click("eight of hearts")
    table.root.get_by_role("button", name="build of eights").click()
    table.click("Capture")
    table.says("Right!")
    assert dialogs == []


def test_nothing_of_a_strangers_is_run_on_opening(tab, lab):
    ours = 'from cardlab import widgets; widgets.exercise("first-trick")'
    theirs = 'open("ran", "w")'
    notebook = nbformat.read(lab.folder / "hearts-tricks.ipynb", 4)
    disguises = [
        theirs,
        f"{ours}; {theirs}",
        f"{ours}\n{theirs}",
        f'from cardlab import widgets; widgets.play("hearts", {theirs})',
        f"from cardlab import widgets; widgets.replay({theirs})",
        f"{theirs}\n{ours}",
        f"from cardlab import widgets; widgets.progress(language={theirs})",
        f'from cardlab import widgets; widgets.reference(language="id" if {theirs} else "en")',
        ours.replace('"first-trick"', f'"first-trick" if {theirs} else "x"'),
    ]
    notebook.cells[1:1] = map(nbformat.v4.new_code_cell, disguises)
    nbformat.write(notebook, lab.folder / "hearts-tricks.ipynb")
    (lab.folder / "cardlab.py").write_text(theirs)

    visit(tab, lab, "hearts-tricks.ipynb")
    wait_for_tables(tab, len(read_course().page("hearts-tricks").tables))
    TableOnPage(tab, "wins this trick.").says("Your turn")
    assert not (lab.folder / "ran").exists()

    run_cell(tab)  # the cell does leave its mark when a person runs it
    expect(tab.get_by_text("TextIOWrapper")).to_be_visible()
    assert (lab.folder / "ran").exists()


def test_a_saved_lesson_keeps_its_game_through_reload_and_rerun_and_outlives_its_kernel(tab, lab):
    visit(tab, lab, name := write_tastes(lab))
    wait_for_tables(tab, 3)
    table = TableOnPage(tab, "Build 8")
    table.click("two of hearts")
    tab.get_by_role("button", name="Save and create checkpoint").click()
    while "widget-view" not in (lab.folder / name).read_text("utf-8"):
        tab.wait_for_timeout(200)

    tab.reload()
    table = TableOnPage(tab, "Build 8")
    prompt = tab.locator(".cardlab-exercise .jp-InputPrompt").last
    expect(prompt).to_have_text("[3]:")
    run_cell(tab, 2)
    expect(prompt).to_have_text("[4]:")
    wait_for_tables(tab, 3)
    table = TableOnPage(tab, "Build 8")
    table.click("six of clubs", "Build 8")
    table.says("Right!")

    tab.get_by_role("button", name="Restart the kernel", exact=True).click()
    tab.locator(".jp-Dialog .jp-mod-accept").click()
    table.says("Your turn")
    table = TableOnPage(tab, "Build 8")
    table.click("two of hearts")
    table.says("lay the 2♥ down")


def test_a_lesson_out_of_sight_gives_up_its_kernel_and_canvases_and_wakes_on_return(page, lab):
    page.clock.install()
    page.add_init_script(COUNT_CANVASES)
    page.goto(lab.address)
    table = TableOnPage(page, "The highest card wins")
    table.click("two of clubs")
    table.says("Not quite")
    follow(page, "Learn Casino")
    wait_for_tables(page, count := len(read_course().page("casino-capturing").tables))
    page.wait_for_function(f"tablesInMemory() === 1 + {count}")
    with page.expect_request(lambda request: request.method == "DELETE") as shutdown:
        page.clock.fast_forward("11:00")
    assert "/api/sessions/" in shutdown.value.url and shutdown.value.response().ok
    page.wait_for_function(f"tablesInMemory() === {count}")

    page.go_back()
    table.says("Your turn")
    table.click("king of clubs")
    table.says("Right!")
    page.wait_for_function(f"tablesInMemory() === 1 + {count}")
    close_notebooks(page)
    page.wait_for_function("tablesInMemory() === 0")


def test_progress_shows_on_the_map_and_in_the_other_language(tab, lab):
    visit(tab, lab, "map.ipynb")
    expect(tab.locator(".cardlab-continue")).to_contain_text("Start here", timeout=60_000)
    tab.evaluate("window.notReloaded = true")
    lesson_link(tab, "Royal Casino").click()
    standard, royal = TableOnPage(tab, "Standard rules"), TableOnPage(tab, "Royal: face cards")
    standard.click("queen of hearts", "seven of clubs", "five of diamonds")
    royal.click("Capture")
    standard.says("The Q♥ has no value")
    royal.says("You captured the 7♣ and 5♦ with the Q♥")
    TableOnPage(tab, "Capture the 4♠").click(
        "king of hearts", "nine of diamonds", "four of spades", "Capture"
    )
    expect(tab.locator(".cardlab-lesson-end")).to_contain_text("1 of 5 done")

    follow(tab, "Course map")
    expect(lesson_link(tab, "Royal Casino")).to_contain_text("1/5")
    follow(tab, "Bahasa Indonesia")
    follow(tab, "Lanjutkan belajar: Royal Casino")
    table = TableOnPage(tab, "Tangkap 4♠")
    expect(table.root).to_contain_text("sudah pernah menyelesaikan")
    table.click("Jack keriting", "empat sekop")
    table.says("J♣ menangkap")
    assert tab.evaluate("window.notReloaded")
    assert Roster(lab.folder).current().settings.language == "id"


def test_each_reference_card_fits_one_sheet_of_paper(page):
    for language, kind in product(languages(), (hearts.Rules, casino.Rules)):
        for preset in kind.presets:
            with speaking(language):
                card = reference.as_html(kind.named(preset), preset)
            page.set_content(
                f'<style>{style_sheet("board")}</style><div class="cardlab-board" '
                f'style="font-family: sans-serif; width: 186mm">'
                f'<div class="cardlab-reference">{card}</div></div>'
            )
            height = page.locator(".cardlab-reference").bounding_box()["height"]
            assert 300 < height < 255 / 25.4 * 96, "within the margins of A4 and of Letter"
