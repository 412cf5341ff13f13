"""Two learners, two languages and several kernels in one JupyterLab."""

from playwright.sync_api import expect

from tests.browser.driver import TableOnPage, visit


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def give_name(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    page.keyboard.press("Enter")


def trail(table, label="Trail"):
    table.root.locator(".cardlab-card[class*=-hand-]").first.click()
    table.click(label)
    expect(table.root.locator(".cardlab-chosen, .cardlab-skip")).to_have_count(0)


def words_of(table):
    return table.root.locator(".cardlab-description")


def test_open_pages_follow_the_learner_and_the_game(tab, lab):
    visit(tab, lab, "map.ipynb")
    give_name(tab, "Ana")
    expect(button(tab, "Change my name")).to_be_visible()
    visit(tab, lab, "play-casino.ipynb")
    trail(table := TableOnPage(tab))
    expect(words_of(table)).to_contain_text("You: 3 cards in hand")

    visit(tab, lab, "map.ipynb")
    button(tab, "New learner").dblclick()
    give_name(tab, "ana")
    expect(tab.get_by_text("Is that you?")).to_be_visible()
    tab.keyboard.press("Enter")  # one too many, which must not answer
    button(tab, "No, I am another ana").click()
    visit(tab, lab, "play-casino.ipynb")
    expect(table.root).to_contain_text("Learner: ana")
    expect(table.root).not_to_contain_text("unfinished")

    visit(tab, lab, "map.ipynb")
    button(tab, "Change my name").click()
    expect(button(tab, "Remove this learner")).to_be_visible()
    button(tab, "Remove this learner").click()
    expect(tab.get_by_text("ana was removed.")).to_be_visible()
    tab.get_by_role("combobox", name="Learner").select_option(label="Ana")
    visit(tab, lab, "play-casino.id.ipynb")
    trail(TableOnPage(tab, "satu ronde"), "Jejak")
    visit(tab, lab, "play-casino.ipynb")
    expect(words_of(table)).to_contain_text("You: 2 cards in hand")
    expect(table.root).to_contain_text("Learner: Ana")


def test_a_reset_falls_to_no_double_click_and_no_held_key(tab, lab):
    visit(tab, lab, "hearts-tricks.ipynb")
    TableOnPage(tab).click("ace of diamonds")
    end, reset = tab.locator(".cardlab-lesson-end:visible"), button(tab, "Reset this lesson")
    reset.dblclick(delay=60)
    expect(button(tab, "Yes, clear them")).to_be_visible()
    button(tab, "Cancel").click()
    reset.focus()
    for _repeat in range(12):
        tab.keyboard.down("Enter")
        tab.wait_for_timeout(60)
    tab.keyboard.up("Enter")
    expect(end).to_contain_text("1 of")
    button(tab, "Yes, clear them").click()
    expect(end).to_contain_text("0 of")
    button(tab, "Undo the reset").click()
    expect(end).to_contain_text("1 of")
