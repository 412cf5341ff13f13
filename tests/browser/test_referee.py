"""The referee on a small phone: through `cardlab live`, and in a notebook."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.conftest import outside
from tests.browser.driver import LAPTOP, Lab, visit
from tests.live.hosting import LiveHost

PHONE = {"width": 360, "height": 640}
DISPUTED = "5♦", "A♦", "K♦", "A♦", "Q♠", "4♥", "9♦", "2♦"
COUNT_TAPS = """addEventListener("pointerdown", () => {
    sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true)"""


@pytest.fixture
def phone(browser):
    context = browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True)
    page, problems = context.new_page(), []
    page.add_init_script(COUNT_TAPS)
    page.on("pageerror", lambda error: problems.append(error.stack))
    page.on("request", lambda request: problems.extend(outside(request.url)))
    yield page
    context.close()
    assert problems == []


def button(page, label):
    return page.locator(".cardlab-referee button").filter(has_text=label).first


def tap_cards(page, *cards):
    """A finger goes where the keys were at first, and waits for nothing."""
    pad = page.locator(".cardlab-pad")
    expect(pad.locator("button")).to_have_count(52, timeout=60_000)
    expect(pad).to_be_in_viewport(ratio=1)
    boxes = [button(pad.page, card).bounding_box() for card in cards]
    assert all(box["width"] >= 44 and box["height"] >= 32 for box in boxes)
    for box in boxes:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def settle_the_trick(page):
    tap_cards(page, *DISPUTED)
    expect(page.locator(".cardlab-laid")).to_have_count(8)
    eight = page.locator(".cardlab-replies").get_by_role("button", name="8", exact=True)
    expect(eight).to_be_in_viewport(ratio=1)
    eight.tap()
    verdict = page.locator(".cardlab-referee .cardlab-status")
    expect(verdict).to_contain_text("Player 3 takes it with the K♦")
    expect(verdict).to_contain_text("The two A♦ cancelled each other. It costs 13¼ points")
    expect(page.locator(".cardlab-asking")).to_have_count(0)
    for part in verdict, page.locator(".cardlab-pad"):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.evaluate("Number(sessionStorage.taps)") == 10
    return verdict


def test_a_disputed_trick_of_eight_cards_is_settled_in_ten_taps(phone, tmp_path):
    with LiveHost(tmp_path) as host:
        phone.goto(host.class_address)
        opener = phone.get_by_role("button", name="Hearts referee")
        expect(opener).to_be_in_viewport(ratio=1)
        opener.tap()
        verdict = settle_the_trick(phone)
        assert violations(phone, ".cardlab-referee") == []
        tap_cards(phone, "3♣")
        expect(verdict).to_contain_text("So far the 3♣ is winning")
        button(phone, "Undo").tap()
        expect(verdict).to_contain_text("Player 3 takes it")
        button(phone, "As a record").tap()
        button(phone, "No").tap()
        expect(phone.locator("pre")).to_contain_text(f"Player 1: {' '.join(DISPUTED)}")
        button(phone, "Replay it").tap()
        phone.get_by_role("button", name="Next", exact=True).tap()
        expect(phone.locator(".status")).to_contain_text("Player 1 led the 5♦")


def test_it_takes_ten_taps_on_a_plain_page_too(phone, kernels, tmp_path):
    with Lab(tmp_path, "--app", kernels=kernels) as app:
        phone.goto(app.address)
        phone.locator(".cardlab-ways").get_by_role("link", name="Referee").tap(timeout=60_000)
        settle_the_trick(phone)
        phone.goto("about:blank")


def test_both_pages_run_by_themselves_in_jupyterlab(tab, lab):
    visit(tab, lab, "scorekeeper.id.ipynb")
    expect(
        tab.locator(".jp-Notebook:visible .jupyter-widgets button:visible").first
    ).to_be_visible()
    visit(tab, lab, "referee.ipynb")
    button(tab, "Casino").click(timeout=60_000)
    for card in "6♦", "3♣", "9♥":
        button(tab, card).click()
    verdict = tab.locator(".cardlab-referee .cardlab-status")
    expect(verdict).to_contain_text("The 9♥ can take 3♣ 6♦")
    for size in PHONE, LAPTOP:
        tab.set_viewport_size(size)
        assert tab.locator(".cardlab-referee").evaluate("x => x.scrollWidth <= x.clientWidth")
