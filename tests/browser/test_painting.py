"""What reaches the canvas, and a game that outlasts its kernel."""

from playwright.sync_api import expect

from tests.browser import scenes
from tests.browser.driver import TableOnPage, comes_true, opened, visit

# How many pixels are near each of the four-colour pack's blue and green.
INKS = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return [[0x13, 0x56, 0xc4], [0x0b, 0x7a, 0x36]].map((ink) => {
        let count = 0;
        for (let at = 0; at < data.length; at += 4) {
            count += ink.every((part, channel) => data[at + channel] === part);
        }
        return count;
    });
}"""
# How many pixels differ from the last call by more than the smoothing of an edge.
CHANGED = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const before = canvas.before ?? data;
    canvas.before = data;
    return data.reduce((count, part, at) => count + (Math.abs(part - before[at]) > 80), 0);
}"""


def test_painting_only_the_changes_gives_the_same_picture_as_painting_it_all(tab, lab):
    table = opened(tab, lab, scenes.CROWDED_CASINO)
    canvas = table.root.locator("canvas")
    table.click("Display settings")
    table.answer("Animation", "Off")  # an animation ends by painting it all
    table.click("Done", "three of hearts", "five of clubs", "five of clubs", "ten of diamonds")
    table.click("Trail", "Show all hands", "eight of hearts")
    table.says("lay the 8♥ down")
    assert canvas.evaluate(INKS) == [0, 0]
    canvas.evaluate(CHANGED)
    table.click("Display settings")
    table.root.get_by_label("Four-colour pack").check()
    assert comes_true(lambda: min(canvas.evaluate(INKS)) > 1000, 10)
    table.root.get_by_label("Four-colour pack").uncheck()
    assert comes_true(lambda: canvas.evaluate(INKS) == [0, 0], 10)
    assert canvas.evaluate(CHANGED) == 0


def test_a_whole_game_is_back_after_the_kernel_restarts(tab, lab):
    visit(tab, lab, "play-casino.ipynb")
    table = TableOnPage(tab)
    table.cards.first.click()
    table.click("Trail")
    words = table.root.locator(".cardlab-description")
    expect(words).to_contain_text("You: 3 cards in hand")
    before = words.text_content()
    tab.get_by_role("button", name="Restart the kernel", exact=True).click()
    tab.locator(".jp-Dialog .jp-mod-accept").click()
    TableOnPage(tab, "Here is your unfinished game")
    assert words.text_content() == before
    table.click("Undo")
    expect(table.root).to_contain_text("You: 4 cards in hand")
