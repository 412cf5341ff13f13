"""From a hint to the review, as a learner goes."""

from playwright.sync_api import expect

from tests.browser.driver import opened

ENDING = """from cardlab import hearts, widgets
state = hearts.position(["5S 4D 5D", "QS 7D 8D", "KS 3S 2S"], rules="plain")
widgets.play(state.play("5S").play("QS"), seed=1)"""


def test_a_hint_a_finished_round_its_review_and_another_try(tab, lab):
    table = opened(tab, lab, ENDING)
    table.click("Hint")
    expect(table.root.locator(".cardlab-note")).to_contain_text("under the Q♠")
    for card in ("king of spades", "three of spades", "two of spades"):
        table.click(card)
        expect(table.button(card)).to_have_count(0)
        expect(table.skip).to_have_count(0)

    table.click("Review")
    expect(table.root.get_by_role("img", name="A graph of expected points")).to_be_in_viewport()
    mistake = table.root.locator(".cardlab-mistake").first
    expect(mistake).to_contain_text("Playing the K♠ is about")

    table.click("Try turn 1 again")
    expect(table.cards).to_have_count(3)
    table.wait_until_painted()
    table.click("king of spades")
    table.says("That is the same move")
    table.click("Try again", "two of spades")
    table.says("Right!")
    table.click("Back to the review")
    expect(mistake).to_contain_text("Solved")
    expect(table.root.locator(".cardlab-habit")).to_contain_text("put right every mistake")

    tab.set_viewport_size({"width": 400, "height": 800})
    review = table.root.locator(".cardlab-review")
    assert review.evaluate("page => page.scrollWidth <= page.clientWidth")
    table.click("Back to the game")
    table.says("The round is over")
