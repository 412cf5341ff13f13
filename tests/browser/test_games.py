"""Whole rounds by clicking. A table without a browser, on the same seed, says what to click."""

from fractions import Fraction

from playwright.sync_api import expect

from cardlab import widgets
from cardlab.course.syllabus import read_course
from cardlab.records.numbers import read_number
from tests.browser.driver import TableOnPage, lesson_link, opened, run_cell, visit
from tests.widgets.clicker import Clicker

HURRY = "from cardlab.table.rounds import round as r; r.longest_wait = lambda players: 0.1\n"


def play_a_round(page, lab, game, seed, answers):
    source = f"from cardlab import widgets; widgets.play({game!r}, seed={seed})"
    table, twin = opened(page, lab, HURRY + source), Clicker(widgets.play(game, seed=seed))
    for each in (table, twin):
        each.click("New game…")
        each.click("More options")
        for question, answer in answers.items():
            each.answer(question, answer)
    twin.clicks.clear()
    table.repeat(twin.click("Deal").play_the_round().clicks)
    sheet = table.root.get_by_role("table", name="Score sheet")
    for part in (sheet, table.button("Next round")):
        expect(part).to_be_in_viewport(ratio=0.99)
    return table, sheet, " ".join(status for _name, status in twin.clicks)


def test_a_round_of_hearts_for_seven(tab, lab):
    table, sheet, told = play_a_round(tab, lab, "hearts", 1, {"How many play?": "7"})
    assert all(words in told for words in ("You received", "You took the kitty", "You discarded"))
    totals = sheet.locator("tbody td:last-child").all_inner_texts()
    assert (len(totals), sum(map(read_number, totals))) == (7, Fraction(65, 2))
    table.click("Next round")
    expect(table.root).to_contain_text("Round 2 of a game to 100")
    expect(table.cards).to_have_count(14)


def test_a_round_of_royal_casino_with_partners(tab, lab):
    answers = {"Start from": "Royal", "Do four play": "Yes"}
    table, sheet, told = play_a_round(tab, lab, "casino", 2, answers)
    assert "You built 14" in told and "the dealer called “last”" in told
    expect(sheet.get_by_role("columnheader")).to_have_text(["You and Budi", "Ana and Citra"])
    taken = sheet.get_by_role("row", name="Most cards").locator("td small").all_inner_texts()
    assert sum(int(text.split()[0]) for text in taken) == 52
    tab.reload()
    run_cell(tab)
    table = TableOnPage(tab)
    table.click("Next round")
    expect(table.root).to_contain_text("Totals before this round")


def test_the_play_page_saves_house_rules_and_seats_two_people_behind_a_curtain(tab, lab):
    visit(tab, lab, "start.ipynb")
    lesson_link(tab, read_course().page("play-hearts").title).click()
    expect(tab.get_by_role("button", name="New game…")).to_be_in_viewport(
        ratio=0.99, timeout=60_000
    )
    table = TableOnPage(tab, "A game of one round")
    table.click("New game…")
    expect(table.root.get_by_label("How many play?")).to_be_focused()
    tab.keyboard.type("dd")  # outside a table, this deletes the cell
    table.click("More options")
    table.answer("What does a heart cost?", "a lot")
    table.click("Deal")
    expect(table.root).to_contain_text("Write a number like 1, ¼ or 0.5.")
    table.answer("What does a heart cost?", "0,5")
    table.answer("Keep these rules", "<b>Oma</b>")
    table.click("Save")
    expect(table.root.get_by_label("Start from")).to_have_value("<b>Oma</b>")
    assert len(list((lab.folder / "house-rules").iterdir())) == 1

    table.answer("Who plays seat 2", "Person")
    table.click("Deal")
    lift = table.root.get_by_role("button", name="I am Player")
    expect(lift).to_be_visible()
    expect(table.root.locator(":focus")).to_have_count(1)
    expect(lift).not_to_be_focused()
    expect(table.cards).to_have_count(0)
    lift.click()
    expect(table.cards).to_have_count(17)
    expect(table.root).to_contain_text("What does a heart cost? ½")


BUSY_BOT = """import os
from cardlab import bots, casino, widgets
class Busy:
    def choose(self, view):
        while not os.path.exists("enough"):
            pass
        return bots.named("expert", 1).choose(view)
state = casino.position(["4C 9H", "KS 2D", "QS 3D"], table="KD QD")
widgets.play(state, bot=[Busy(), "expert"], seed=1)"""


def test_the_table_answers_while_a_bot_thinks(tab, lab):
    table = opened(tab, lab, BUSY_BOT)
    table.click("four of clubs", "Trail")
    table.says("Ana is thinking…")
    table.click("Tracker")
    expect(table.root.locator(".cardlab-tracker")).to_contain_text("Cards still out")
    table.says("Ana is thinking…")
    (lab.folder / "enough").touch()
    expect(table.button("nine of hearts")).to_be_visible()
    table.says("Budi")
