"""A live class in real browsers."""

import csv
import io
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from cardlab.classroom.report import make_report
from cardlab.records import load
from tests.browser.axe import violations
from tests.browser.conftest import outside
from tests.browser.driver import comes_true
from tests.live.hosting import LiveHost

PHONE, PROJECTOR = {"width": 360, "height": 640}, {"width": 1024, "height": 768}
TEXT = "[...document.querySelectorAll('main, .trouble, .toast')].map((x) => x.innerText).join(' ')"
IS_AT_REST = "!document.querySelector('[aria-busy=true], .skip')"
SKIP = "document.querySelector('.skip')?.click()"
STILL = {"reduced_motion": "reduce"}  # to paint moving cards is most of a browser's work
SLEEP = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Phone:
    """A subclass says how to run a script, tap and type."""

    at_rest = IS_AT_REST

    def skip_animations_from_now_on(self):
        self.at_rest = f"({SKIP}, {IS_AT_REST})"

    def sees(self, words):
        assert comes_true(lambda: words in self.run(TEXT), 30), self.run(TEXT)
        return self

    def has(self, selector):
        return self.run(f"{self.at_rest} && !!document.querySelector({selector!r})?.offsetParent")

    def tap(self, *selectors):
        for selector in selectors:
            assert comes_true(lambda selector=selector: self.has(selector), 30), selector
            self.touch(selector)
        assert comes_true(lambda: self.run(self.at_rest), 30)
        return self

    def tap_cards(self, *names):
        return self.tap(*(f".cardlab-card[aria-label='{name}']" for name in names))

    def press(self, control):
        return self.tap(f"button[data-id^='{control}']")


class InChromium(Phone):
    def __init__(self, page):
        self.page = page

    def run(self, script):
        return self.page.evaluate(script)

    def touch(self, selector):
        self.page.locator(selector).first.tap()

    def join(self, name):
        expect(self.page.locator("input")).to_be_focused()
        self.page.keyboard.type(f"{name}\n")
        return self

    def reload(self):
        self.page.reload()


class InFirefox(InChromium):
    def touch(self, selector):
        self.page.locator(selector).first.click()  # Playwright cannot tap there


@pytest.fixture
def visit(browser):
    """Open an address in a browser of its own. A script's error or an outside request fails."""
    problems = []
    with ExitStack() as contexts:

        def opened(address, viewport=PHONE, **options):
            context = browser.new_context(viewport=viewport, has_touch=True, **options)
            contexts.callback(context.close)
            page = context.new_page()
            page.on("pageerror", lambda error: problems.append(error.stack))
            page.on("request", lambda request: problems.extend(outside(request.url)))
            page.goto(address)
            return page

        yield opened
    assert problems == []


def click_on(projector, to):
    """Press the clicker until its words are on the projector."""
    for _press in range(12):
        assert comes_true(lambda: projector.evaluate(IS_AT_REST), 30)
        if to in projector.inner_text("main"):
            return
        projector.keyboard.press("PageDown")
    raise AssertionError(projector.inner_text("main"))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_plan_goes_through_all_three_ways_and_into_the_report(visit, firefox, tmp_path):
    with LiveHost(tmp_path, "plan-casino") as host, firefox.new_page(viewport=PHONE) as budis:
        projector = visit(host.teachers_address, PROJECTOR, **STILL)
        typed = projector.locator(".cardlab-address").inner_text()
        budis.goto(f"http://{typed}")
        ana = InChromium(visit(f"http://{typed}")).join("Ana").sees("You are in")
        budi = InFirefox(budis).join("Budi").sees("You are in")
        siti = (
            InChromium(visit(f"http://{typed}", locale="id-ID", **STILL))
            .join("Siti")
            .sees("Kamu sudah masuk")
        )
        expect(projector.locator(".cardlab-joined p")).to_have_text(["Ana", "Budi", "Siti"])
        with projector.expect_popup() as opened:
            projector.get_by_text("Your own screen").click()
        desk = opened.value

        # Together: which table cards can the 6♠ capture?
        click_on(projector, "0 of 3 have answered")
        ana.tap_cards("six of hearts", "six of clubs").press("check").sees("Wait for the others")
        budi.tap_cards("nine of spades").press("check").sees("Wait for the others")
        siti.tap("[data-id=table-9S]").press("check").sees("Tunggu yang lain")
        expect(projector.locator(".cardlab-turnout")).to_have_text("3 of 3 have answered")
        click_on(projector, "The votes are in")
        assert "2" in projector.locator(".cardlab-figure").all_inner_texts()
        click_on(projector, "The commonest mistake")
        click_on(projector, "The answer:")
        ana.sees("Right!")
        budi.sees("Not quite")
        siti.sees("Belum tepat")

        # Own pace: capture the A♣.
        projector.locator("[data-id=slider]").fill("11")
        click_on(projector, "how many are at each task")
        ana.tap_cards("ten of hearts", "ace of clubs", "seven of spades", "two of diamonds")
        ana.press("move").sees("Right!").press("next-task").sees("2 of 4")
        for _try in range(2):
            budi.tap(".cardlab-card[data-id^=hand]").press("move trail").press("try-again")
        expect(desk.locator(".cardlab-stuck")).to_contain_text(": Budi")
        assert "Budi" not in projector.inner_text("main") and fits(ana.page) and fits(desk)

        # Tables, with a reload and a host that is killed.
        click_on(projector, "Table 1")
        phones = [ana.sees("Table 1"), budi.sees("Table 1"), siti.sees("Meja 1")]
        for turn in range(48):
            assert comes_true(lambda: any(x.has(".cardlab-card") for x in phones), 60)
            mover = next(each for each in phones if each.has(".cardlab-card"))
            mover.tap(".cardlab-card[data-id^=hand]")
            if turn in (4, 5, 6):
                mover.reload()
            elif turn == 10:
                host.kill()
                ana.sees("Connecting…")
                host.start()
                for phone in phones:
                    assert comes_true(lambda phone=phone: not phone.has(".is-cut-off"), 30)
            elif turn == 14:  # each has watched a whole deal, and the next one being dealt
                for phone in phones:
                    phone.skip_animations_from_now_on()
            mover.press("move trail")
        for phone in phones:
            phone.press("score-sheet").sees("Siti")
        assert fits(siti.page)

        with desk.expect_popup() as opened:
            desk.get_by_text("Open the report").click()
        expect(opened.value.locator("body")).to_contain_text("3 learners", timeout=60_000)
    assert "Traceback" not in host.errors.read_text()
    book = make_report(tmp_path / "hand-ins").csv.lstrip("\ufeff")
    rows = [
        [row[x] for x in ("Name", "Solved", "Tried", "Answers")]
        for row in csv.DictReader(io.StringIO(book))
    ]
    assert rows == [["Ana", "2", "2", "2"], ["Budi", "0", "2", "3"], ["Siti", "0", "1", "1"]]
    ((record,),) = map(load, (tmp_path / "games").iterdir())
    assert record.end.is_over and [*record.names] == ["Ana", "Budi", "Siti"]


@pytest.fixture
def friends(tmp_path):
    with LiveHost(tmp_path, "play-hearts") as host:
        yield host


def test_a_phone_that_slept_comes_back_to_the_present_screen(visit, friends):
    ana = InChromium(visit(friends.class_address)).join("Ana").sees("You are in")
    projector = visit(friends.teachers_address, PROJECTOR)
    ana.run(f"({SLEEP})(true)")
    expect(projector.locator("[data-id=seat]")).to_be_enabled()
    projector.keyboard.press("PageDown")
    expect(projector.get_by_text("Let a bot play for Ana")).to_be_visible(timeout=20_000)
    ana.sees("You are in").run(f"({SLEEP})(false)")
    ana.sees("Click three cards")

    # Three taps in one go are all taken, though each must wait for the screen before it.
    ana.run("[...document.querySelectorAll('.cardlab-card')].slice(0, 3).forEach((x) => x.click())")
    expect(ana.page.locator(".cardlab-card[aria-pressed=true]")).to_have_count(3)
    box = ana.page.locator(".actions .main").bounding_box()
    assert box["y"] + box["height"] <= PHONE["height"] and fits(ana.page)

    ana.page.context.set_offline(True)
    ana.page.locator(".actions .main").tap()
    ana.sees("No connection")
    ana.page.context.set_offline(False)
    second_tab = ana.page.context.new_page()
    second_tab.goto(friends.class_address)
    InChromium(second_tab).press("move pass")
    expect(ana.page.locator(".cardlab-card[aria-pressed=true]")).to_have_count(0, timeout=20_000)

    for way in "Together", "Own pace", "Tables":
        projector.keyboard.press("b")
        expect(projector.locator(".cardlab-ways .cardlab-is-on")).to_have_text(way)


def test_a_long_name_and_a_rule_fit_a_phone(visit, friends):
    ana = InChromium(visit(friends.class_address)).join("W" * 60).sees("You are in")
    projector = visit(friends.teachers_address, PROJECTOR)
    projector.locator("[data-id=rules]").select_option("casino/standard")
    expect(projector.locator("[aria-busy=true]")).to_have_count(0)
    projector.get_by_text("Seat everyone").click()
    ana.sees("Your turn").tap(".cardlab-card[data-id^=hand]")
    for card in ana.page.locator(".cardlab-card[data-id^=table]").all():
        ana.tap(f"[data-id={card.get_attribute('data-id')}]")
    if ana.has("[data-id=why]"):  # unless this deal's four cards can all be taken
        ana.press("why")
        expect(ana.page.locator(".note :is(p, li)").first).to_be_in_viewport()
    assert fits(ana.page)


def test_axe_finds_nothing_on_any_of_its_pages(visit, tmp_path):
    with LiveHost(tmp_path, "plan-hearts") as host:
        phone = visit(host.class_address)
        projector, desk = (visit(host.teachers_address + x, PROJECTOR) for x in ("", "/desk"))
        ana = InChromium(phone).sees("Your name")
        found = violations(phone) + violations(projector)
        ana.join("Ana").sees("You are in")
        for step, words in (4, "wins this trick"), (14, "1 of 4"), (16, "Table 1"):
            projector.locator("[data-id=slider]").fill(str(step))
            ana.sees(words).tap(".cardlab-card")
            found += [each for page in (phone, projector, desk) for each in violations(page)]
    assert [each for each in found if each[1] in ("serious", "critical")] == []
