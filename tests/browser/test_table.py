"""The traps of Jupyter's widgets, none of which shows without a browser."""

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.driver import TableOnPage, opened, run_cell, visit, write_tastes

BUILD = scenes.IMPORTS + "widgets.play(casino.position(['3S 8H', 'JC KH'], table='5D QC'), seed=1)"


def focused(page):
    return page.locator(":focus")


def test_the_fullest_tables_fit_a_laptop_and_every_card_can_be_hit(tab, lab):
    tables = {scenes.TEN_PLAYERS: 8, scenes.BIGGEST_HAND: 23, scenes.CROWDED_CASINO: 26}
    lab.write("full.ipynb", *tables)
    visit(tab, lab, "full.ipynb")
    for index, cards in enumerate(tables.values()):
        run_cell(tab, index)
        table = TableOnPage(tab, index=index)
        expect(table.cards).to_have_count(cards)
        for part in (table.root, table.status, *table.root.get_by_role("button").all()):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert table.cards.evaluate_all(
            """cards => cards.every(card => {
                const { x, y, width, height } = card.getBoundingClientRect();
                const hit = document.elementFromPoint(x + width / 2, y + height / 2);
                return width >= 24 && hit === card;
            })"""
        )


def test_the_keyboard_plays_keeps_its_focus_and_reaches_no_shortcut(tab, lab):
    table = opened(tab, lab, BUILD)
    expect(table.status).to_have_attribute("role", "status")
    table.button("three of spades").focus()
    for key in ("d", "d", "Space"):
        tab.keyboard.press(key)
    expect(table.button("three of spades")).to_have_attribute("aria-pressed", "true")
    for key in ("Tab", "ArrowRight", "Enter"):
        tab.keyboard.press(key)
    expect(table.button("Build 8")).to_be_visible()
    for key in ("ArrowDown", "Enter"):
        tab.keyboard.press(key)
    table.says("You built 8")
    expect(focused(tab)).to_have_text("eight of hearts")
    tab.keyboard.press("Escape")
    expect(table.root.locator(":focus")).to_have_count(0)


def test_touch_plays_and_the_wheel_scrolls_the_page(tab, lab):
    visit(tab, lab, write_tastes(lab))
    table = TableOnPage(tab, "Build 8")
    for name in ("two of hearts", "six of clubs", "Build 8"):
        table.button(name).tap()
    table.says("Right!")
    box = table.root.locator("canvas").bounding_box()
    tab.mouse.move(box["x"] + 200, box["y"] + 200)
    tab.mouse.wheel(0, -1500)
    expect(table.root).not_to_be_in_viewport()


def test_a_click_brings_a_status_line_that_was_scrolled_off_back_into_view(tab, lab):
    visit(tab, lab, write_tastes(lab))
    table = TableOnPage(tab, "The highest card wins")
    card = table.button("king of clubs")
    card.evaluate("card => card.scrollIntoView()")
    expect(table.status).not_to_be_in_viewport()
    card.click()
    expect(table.status).to_be_in_viewport(ratio=0.99)


def test_a_double_click_is_one_click(tab, lab):
    table = opened(tab, lab, BUILD)
    table.button("three of spades").dblclick(delay=80)
    table.button("five of diamonds").dblclick(delay=80)
    table.button("Build 8").dblclick(delay=80)
    table.says("Your turn")
    table.says("You built 8")
    expect(table.root.locator(".cardlab-chosen")).to_have_count(0)


def test_a_click_skips_an_animation_and_plays_no_card(tab, lab):
    frozen = "import cardlab.widgets.table.widget as table; table.FRAME = 3600\n"
    table = opened(tab, lab, frozen + scenes.hearts_after(10, seed=4, moves=30))
    box = table.button("eight of spades").bounding_box()
    table.click("eight of spades")
    expect(table.skip).to_be_visible()
    halted = table.picture()
    tab.mouse.click(box["x"] + 30, box["y"] + 30)
    table.says("Budi won the trick with the A♠, and took 26¼ points.")
    expect(table.button("Next trick")).to_be_visible()
    expect(table.root).to_contain_text("You: 6♣ 7♣ 4♦ 4♥ 9♥ 10♥ 8♠.")
    assert table.picture() != halted


COUNT = """import gc
from ipywidgets.widgets.widget import _instances
from cardlab.widgets.table.canvas import Painter
gc.collect()
print(len(_instances), sum(type(each) is Painter for each in gc.get_objects()))"""


def test_running_a_cell_again_leaks_no_widget_and_no_table(tab, lab):
    lab.write("again.ipynb", BUILD, COUNT)
    visit(tab, lab, "again.ipynb")
    counts = []
    for run in range(4):
        run_cell(tab, 0)
        run_cell(tab, 1)
        expect(tab.locator(".jp-InputPrompt").last).to_have_text(f"[{2 * run + 2}]:")
        counts.append(tab.locator(".jp-OutputArea-output pre").inner_text().split())
    widgets, tables = zip(*counts, strict=True)
    assert len(set(widgets)) == 1
    assert tables == ("1", "2", "3", "3")  # IPython's _, __ and ___
    table = TableOnPage(tab)
    table.click("three of spades")
    table.says("lay the 3♠ down")
