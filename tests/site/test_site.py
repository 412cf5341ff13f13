"""The site as a class meets it: under a sub-path of a plain host, with no other host in reach."""

import inspect
import json
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardlab import Card
from cardlab.cli import main
from cardlab.learner.hand_in import HandIn
from cardlab.site.archives import unzipped
from tests.browser.driver import (
    TableOnPage,
    comes_true,
    find_chromium,
    lesson_link,
    run_cell,
    shared_playwright,
)
from tests.browser.firefox import running_firefox
from tests.fingerprints import fingerprint
from tests.site.hosting import Host, device

SAMPLES = Path(__file__).parents[1] / "samples"
PLACE = "sekolah kami/7b"
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True}
DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
GO = """(name) => {
    history.pushState(null, "", name);
    dispatchEvent(new PopStateEvent("popstate"));
}"""
STORED = """async () => {
    const done = (asked) => new Promise((end) => (asked.onsuccess = () => end(asked.result)));
    const database = await done(indexedDB.open(`cardlab ${new URL(".", location).pathname}`));
    const files = await done(database.transaction("files").objectStore("files").getAll());
    database.close();
    return Object.fromEntries(files.map(({ path, content }) => [path, content]));
}"""
HOLD_THE_STORAGE = """() => new Promise((isHeld) => {
    const name = `cardlab ${new URL(".", location).pathname}`;
    navigator.locks.request(name, () => new Promise((end) => ((window.letGo = end), isHeld())));
})"""


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    """A course folder with a lesson, its picture and house rules, and much that is private."""
    folder = tmp_path_factory.mktemp("teacher") / "my cards"
    shutil.copytree(
        SAMPLES / "course-1.0.0", folder, ignore=shutil.ignore_patterns("lessons", "house-rules")
    )
    for name in "lessons", "house-rules", "pictures":
        (folder / name).mkdir()
    lesson = (SAMPLES / "lesson-1.md").read_text("utf-8")
    lesson = lesson.replace("a build.\n", "a build. ![A dot](pictures/dot.svg) <b>Go</b>\n", 1)
    (folder / "lessons/stealing.md").write_text(lesson, "utf-8")
    (folder / "pictures/dot.svg").write_text(DOT)
    (folder / "pictures/private.svg").write_text(DOT)
    shutil.copy(SAMPLES / "house-rules-1.json", folder / "house-rules/nenek.json")
    return folder


@pytest.fixture(scope="module")
def published(cache, teacher, tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    assert main(["site", "-o", str(folder / PLACE), "--dir", str(teacher)]) == 0
    return folder


@pytest.fixture
def host(published):
    with Host(published) as host:
        host.site = f"{host.address}/{PLACE}/"
        yield host
    assert host.missing == []


@pytest.fixture
def browser_of(tmp_path):
    """Start the browser of a device, with all that it has stored before, and give its one tab."""
    if not find_chromium():
        pytest.skip("No Chromium found. Install it, or set CHROMIUM to its path.")

    @contextmanager
    def start(name="laptop", is_kept=False, **options):
        with device(playwright, tmp_path / name, **options) as context:
            if not is_kept:  # as at an http address, which saves fetching the rest of the site
                context.add_init_script("delete Navigator.prototype.serviceWorker")
            yield context.pages[0]

    with shared_playwright() as playwright:
        yield start


def go(page, name):
    """As by Back or Forward, which load nothing again."""
    page.evaluate(GO, f"{name}.html")
    expect(page).to_have_title(re.compile(re.escape(name[:12])))


def choose(page, menu, *items):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    for item in items:
        page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def wait_until_kept_for_offline(page):
    page.locator("html[data-cardlab-offline]").wait_for(state="attached", timeout=120_000)


def wait_until_stored(page, path, text):
    assert comes_true(lambda: text in str(page.evaluate(STORED).get(path)), seconds=30)


def follow_the_hints(table):
    """Play the round to its end, and return the sentence with the points."""
    onward = table.root.get_by_role("button", name=re.compile("Next trick|off my score"))
    asked = table.status.filter(has_text=re.compile("click (a card|three|cards)", re.IGNORECASE))
    over = table.status.filter(has_text="The round is over")
    while onward.or_(asked).or_(over).first.wait_for() or not over.count():
        before = table.status.text_content()
        if asked.count():
            take_a_hint(table)
        elif not onward.evaluate_all("found => found.map((each) => each.click()).length"):
            continue  # the table has gone on by itself
        expect(table.status).not_to_have_text(before)
    return re.search("The round is over.*", table.status.text_content())[0]


def take_a_hint(table):
    table.click("Hint")
    hint = table.root.locator(".cardlab-note :is(strong, b)", has_text="Hint:").inner_text()
    names = [Card.parse(each).name for each in re.findall("(?:10|[2-9JQKA])[♣♦♥♠]", hint)]
    for count, name in enumerate(names, 1):
        table.unchosen(name).click()
        if len(names) > 1:
            expect(table.root.locator(".cardlab-chosen")).to_have_count(count)
    if len(names) > 1:
        table.root.locator(".cardlab-actions .cardlab-main").click()


def solve(page, prompt, *clicks):
    table = TableOnPage(page, prompt)
    table.click(*clicks)
    table.says("Right!")


def solve_the_first_lesson(page):
    solve(page, "wins this trick", "ace of diamonds")
    solve(page, "Pick the highest", "king of clubs", "Check")
    table = TableOnPage(page, "and the next one too")
    table.click("nine of clubs")
    expect(table.button("nine of clubs")).to_have_count(0)
    solve(page, "and the next one too", "ace of clubs")
    solve(page, "Do not win", "ten of spades")
    expect(page.locator(".cardlab-lesson-end")).to_contain_text("4 of 4")


def test_a_lesson_and_a_round_against_an_expert_are_found_again_offline(host, browser_of):
    with browser_of(is_kept=True) as page:
        page.goto(host.site)
        expect(page.locator("#cardlab-front h1")).to_have_text(
            "Learn two card games by playing them"
        )
        expect(page.get_by_role("progressbar", name="Getting the cards ready")).to_be_in_viewport()
        TableOnPage(page, "The highest card wins")
        page.get_by_role("link", name="Learn Hearts").first.click()
        solve_the_first_lesson(page)
        expect(page.get_by_role("progressbar", name="Getting the cards ready")).to_be_hidden()
        assert page.url.endswith("/hearts-tricks.html")

        go(page, "play-hearts")
        expect(page.get_by_text("A game of one round")).to_be_visible()
        table = TableOnPage(page)
        table.click("Display settings")
        table.answer("Animation", "Off")
        table.click("Done", "New game…", "More options")
        table.answer("Who plays seat 2", "Expert")
        table.click("Deal")
        expect(table.root.locator(".cardlab-form")).to_have_count(0)
        score = follow_the_hints(table)
        table.click("Review")
        graph = table.root.get_by_role("img", name="A graph of expected points")
        expect(graph).to_be_visible(timeout=120_000)
        expect(table.root.locator(".cardlab-habit")).to_contain_text("Play more rounds of Hearts")
        wait_until_kept_for_offline(page)
        assert len(host.sent) == len({*host.sent}), "nothing is fetched twice"

    host.is_down = True
    with browser_of(is_kept=True) as page:
        page.goto(host.site)
        expect(lesson_link(page, "Tricks")).to_contain_text("✓")
        go(page, "own-games")
        table = TableOnPage(page)
        table.click("Open", "To the end")
        table.says(score)
        go(page, "play-hearts")  # whose hint needs numpy, which only the background has fetched
        table = TableOnPage(page, "Click three cards")
        expect(table.skip).to_have_count(0)
        table.click("Hint")
        expect(table.root).to_contain_text("Hint: Pass the")


def test_a_phone_fetches_only_what_the_first_lesson_needs_and_opens_in_its_language(
    host, browser_of
):
    with browser_of(locale="id-ID", **PHONE) as page:
        page.goto(host.site)
        table = TableOnPage(page, "Kartu tertinggi menang")
        table.button("King keriting").tap()
        table.says("Benar!")
        page.get_by_role("link", name="Belajar Hearts").first.tap()
        table = TableOnPage(page, "memenangkan trik ini")
        card = table.button("As wajik")
        assert card.bounding_box()["width"] >= 36
        card.tap()
        table.says("Benar!")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    archives = {path.rpartition("/")[2] for path, _size in host.sent if path.endswith(".zip")}
    assert archives == {"first.zip", "python_stdlib.zip", "own.zip"}
    assert sum(size for _path, size in host.sent) < 27e6


def test_two_tabs_lose_nothing_and_a_hand_in_carries_it_to_a_phone(host, browser_of, tmp_path):
    with browser_of() as page:
        other = page.context.new_page()
        page.goto(f"{host.site}hearts-tricks.html")
        other.goto(f"{host.site}casino-capturing.html")
        solve(page, "wins this trick", "ace of diamonds")
        wait_until_stored(page, "progress.json", "first-trick")
        TableOnPage(other, "Capture a card.")

        page.evaluate(HOLD_THE_STORAGE)
        solve(page, "Do not win", "ten of spades")
        solve(other, "Capture a card.", "seven of hearts", "seven of clubs", "Capture")
        page.evaluate("letGo()")
        for each in "first-trick", "three-tricks-left", "first-capture":
            wait_until_stored(page, "progress.json", each)
        go(other, "map")
        expect(lesson_link(other, "Capturing")).to_contain_text("1/5")
        solve(page, "Pick the highest", "king of clubs", "Check")
        expect(lesson_link(other, "Tricks")).to_contain_text("3/4")

        other.get_by_label("Your name").fill("Sri")
        other.get_by_role("button", name="Save my name").click()
        with other.expect_download() as handed_in:
            other.get_by_role("link", name="Hand in my progress").click()
        handed_in.value.save_as(file := tmp_path / handed_in.value.suggested_filename)
    work = HandIn.from_stored(json.loads(file.read_bytes()))
    assert (file.name, work.name, len(work.exercises)) == ("cardlab-Sri.json", "Sri", 4)

    with browser_of("phone", **PHONE) as page:
        page.goto(host.site)
        TableOnPage(page)
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Load my progress from a file").tap()
        chooser.value.set_files(file)
        expect(page.locator(".cardlab-continue")).to_contain_text("Tricks")
        wait_until_stored(page, "progress.json", work.source)


def test_a_newer_site_keeps_progress_and_edits_and_renews_the_rest(
    published, teacher, browser_of, tmp_path
):
    site, course = tmp_path / "www", tmp_path / "course"
    shutil.copytree(published / PLACE, site)
    shutil.copytree(teacher, course)
    with Host(site) as host:
        with browser_of(is_kept=True) as page:
            page.goto(f"{host.address}/lesson-casino-stealing.html")
            table = TableOnPage(page, "Capture Ana's build.")
            expect(page.locator(".jp-Notebook")).to_contain_text("<b>Go</b>")
            assert page.get_by_role("img", name="A dot").evaluate("dot => dot.naturalWidth") == 9
            table.click("seven of clubs")
            table.root.get_by_role("button", name="build of").click()
            table.click("Capture")
            table.says("Right!")
            page.get_by_role("button", name="Save and create checkpoint").click()
            wait_until_stored(page, "lesson-casino-stealing.ipynb", "widget-view")

            go(page, "lab-queens")
            # The title changes first, and the class comes once the lab's file is wholly open.
            editor = page.locator(".cardlab-lab .jp-CodeCell:visible .cm-content").first
            editor.click()
            editor.fill("print('my own line')")
            wait_until_stored(page, "lab-queens.ipynb", "my own line")
            wait_until_kept_for_offline(page)

        lesson = course / "lessons/stealing.md"
        lesson.write_text(lesson.read_text("utf-8").replace("Anyone may", "All may"), "utf-8")
        (site / "CNAME").write_text("cards.example")
        assert main(["site", "-o", str(site), "--dir", str(course)]) == 0
        assert (site / "CNAME").exists() and len([*site.glob("edition-*")]) == 1
        host.sent.clear()
        with browser_of(is_kept=True) as page:
            page.goto(f"{host.address}/lesson-casino-stealing.html")
            table = TableOnPage(page, "Capture Ana's build.")
            expect(page.locator(".jp-Notebook")).to_contain_text("All may capture")
            expect(table.root).to_contain_text("You have solved this before.")
            go(page, "reference")
            page.locator(".cardlab-board").get_by_label("Game").select_option(label="Hearts")
            page.locator(".cardlab-board").get_by_label("Rules").select_option(label="Rumah Nenek")
            go(page, "lab-queens")
            expect(page.locator(".jp-Notebook:visible")).to_contain_text("my own line")
            wait_until_kept_for_offline(page)
            assert len([name for name in page.evaluate("caches.keys()") if "edition" in name]) == 1
        assert [path for path, _size in host.sent if "runtime-" in path] == []
        assert {*host.missing} <= {
            "/pictures/dot.svg"
        }  # JupyterLab tries there before it looks it up


def test_the_other_pages_work_and_a_seed_gives_what_it_does_on_a_desktop(host, browser_of):
    with browser_of() as page:
        page.goto(f"{host.site}practice.html")
        TableOnPage(page).click("Skip")
        expect(page.locator(".cardlab-practice")).to_contain_text("Puzzle 2")

        go(page, "hearts-quiet-round")
        table = TableOnPage(page, "Next move")
        before = table.status.inner_text()
        table.click("Next move")
        expect(table.status).not_to_have_text(before)

        go(page, "referee")
        for label in "Casino", "6♦", "3♣", "9♥":
            page.locator(".cardlab-referee button").filter(has_text=label).first.click()
        expect(page.locator(".cardlab-referee")).to_contain_text("The 9♥ can take 3♣ 6♦")

        go(page, "scorekeeper")
        sheet = page.locator(".cardlab-scores")
        sheet.get_by_role("button", name="Casino", exact=True).first.click()
        sheet.get_by_label("Who plays?").fill("Ana, Budi")
        sheet.get_by_role("button", name="Start the sheet").click()
        expect(sheet.get_by_role("button", name="Count round 1")).to_be_visible()

        go(page, "teacher")
        page.get_by_role("button", name="Worksheet and key").first.click()
        expect(page.locator(".cardlab-tray a[download]").first).to_be_visible()

        go(page, "lab-queens")
        cells = page.locator(".jp-Notebook:visible .jp-CodeCell")
        cells.last.locator(".cm-content").fill(
            f"{inspect.getsource(fingerprint)}\nprint(*fingerprint(), sep='\\n')"
        )
        expect(page.get_by_text("| Idle")).to_be_visible()
        choose(page, "Run", "Run All Cells")
        expected = fingerprint()
        printed = cells.last.locator(".jp-OutputArea-output")
        expect(printed).to_contain_text(expected[-1], timeout=180_000)
        assert printed.inner_text().splitlines() == expected
        expect(cells.locator(".jp-OutputArea-output :is(img, svg)").first).to_be_visible()


def test_a_notebook_of_ones_own_keeps_its_files_and_lessons_outlive_their_kernel(host, browser_of):
    write = "import os; os.makedirs('a/b'); open('a/b/50% é', 'wb').write(bytes(range(256)))"
    with browser_of() as page:
        page.goto(f"{host.site}hearts-tricks.html")
        TableOnPage(page)
        choose(page, "Kernel", "Shut Down Kernel")
        go(page, "casino-capturing")
        solve(page, "Capture a card.", "seven of hearts", "seven of clubs", "Capture")

        choose(page, "File", "New", "Notebook")
        expect(page).to_have_url(re.compile("file=Untitled"))
        editor = page.locator(".jp-CodeCell:visible .cm-content").first
        editor.fill(f"{write}; os.rename('a', 'z')")
        run_cell(page)
        assert comes_true(lambda: "z/b/50% é" in page.evaluate(STORED), seconds=30)
        wait_until_stored(page, "Untitled.ipynb", "makedirs")
        page.reload()
        expect(editor).to_contain_text("makedirs")
        rounds = "len(cardlab.simulate('hearts', ['beginner'] * 6, 1, progress=True)) > 0"
        editor.fill(f"import cardlab; sum(open('z/b/50% é', 'rb').read()), {rounds}")
        run_cell(page)
        expect(page.locator(".jp-Notebook:visible")).to_contain_text("(32640, True)")
        expect(page.locator(".jp-OutputArea-output", has_text="Warning")).to_have_count(0)


def test_a_download_that_fails_and_a_full_storage_are_told(host, browser_of):
    with browser_of() as page:
        page.route("**/pyodide.asm.wasm", lambda route: route.abort())
        page.goto(f"{host.site}hearts-tricks.html")
        expect(page.get_by_text("The course could not be loaded.")).to_be_visible()
        expect(page.locator("#cardlab-front")).to_contain_text("The winner leads")
        page.unroute_all()
        page.get_by_role("link", name="Load the page again").click()

        TableOnPage(page, "wins this trick")
        page.evaluate("""() => {
            window.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = () => { throw new DOMException("", "UnknownError"); };
        }""")
        solve(page, "wins this trick", "ace of diamonds")
        expect(warning := page.get_by_text("not saving your work")).to_be_visible()
        page.evaluate("() => { IDBObjectStore.prototype.put = put; }")
        solve(page, "Pick the highest", "king of clubs", "Check")
        wait_until_stored(page, "progress.json", "first-trick")
        expect(warning).to_be_hidden()


def test_nothing_private_is_published(published, teacher):
    (edition,) = (published / PLACE).glob("edition-*")
    assert {*unzipped(edition / "own.zip")} == {
        "lessons/stealing.md",
        "lessons/.stealing.md.proof.json",
        "house-rules/nenek.json",
    }
    others = [path for path in (edition / "files").rglob("*.*") if path.suffix != ".ipynb"]
    assert others == [edition / "files/pictures/dot.svg"]
    texts = (path for path in published.rglob("*") if path.suffix in (".json", ".html", ".ipynb"))
    places = str(teacher), str(Path(__file__).parents[2])
    assert [path for path in texts if any(each in path.read_text("utf-8") for each in places)] == []


def test_firefox_keeps_progress_and_goes_on_offline(host):
    with running_firefox() as firefox:
        page = firefox.new_page()
        page.goto(f"{host.site}hearts-tricks.html")
        solve(page, "wins this trick", "ace of diamonds")
        wait_until_kept_for_offline(page)
        host.is_down = True
        page.goto(f"{host.site}map.html")
        expect(lesson_link(page, "Tricks")).to_contain_text("1/4")
