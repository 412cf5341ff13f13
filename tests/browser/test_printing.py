"""Paper, printed to PDF by Chromium."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from cardlab import casino, hearts
from cardlab.classroom.report import make_report
from cardlab.course.syllabus import read_course
from cardlab.language import _, speaking
from cardlab.pages.paper.table_aids import reference_cards, score_sheets
from cardlab.pages.paper.worksheets import answer_key, worksheet
from tests.classes import entry, hand_in

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
PIXELS = 96 / 25.4  # to a millimetre
MARGINS = 26, 25  # millimetres, across and down
RULES = [
    *(game.Rules.named(name) for game in (hearts, casino) for name in game.Rules.presets),
    casino.Rules(partners=True, each_spade=True, hand_values=True, five_of_spades=True),
]
STICKING_OUT = """() => [...document.querySelectorAll("main *:not(svg *)")].filter(each => {
    const box = each.getBoundingClientRect(), frame = each.parentElement.getBoundingClientRect();
    return box.width && (box.right > frame.right + 1 || box.left < frame.left - 1);
}).map(each => each.outerHTML.slice(0, 200))"""


def lay_out(page, html, paper):
    """As wide as the paper is between its margins. Returns the height that a page holds."""
    width, height = (
        (side - margin) * PIXELS for side, margin in zip(PAPERS[paper], MARGINS, strict=True)
    )
    page.set_viewport_size({"width": int(width), "height": int(height)})
    page.emulate_media(media="print")
    page.set_content(html)
    assert page.evaluate(STICKING_OUT) == []
    return height


def pages_printed(page, paper):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    size = pages[0].mediabox.upper_right
    assert [float(side) * 25.4 / 72 for side in size] == pytest.approx(PAPERS[paper], abs=1)
    return len(pages)


def heights(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(each => each.offsetHeight)")


def whole_course():
    return [exercise for each in read_course().pages for exercise in each.exercises]


@pytest.mark.parametrize(("paper", "language"), [("A4", "en"), ("Letter", "id")])
def test_every_exercise_fits_and_none_is_split(page, paper, language):
    with speaking(language):
        exercises = whole_course()
        room = lay_out(page, worksheet("All", exercises), paper)
        tasks = heights(page, ".task")
        assert max(tasks) < room / 2

        # Copies of a task that fills 2½ to a page would share pages if they were split.
        lay_out(page, worksheet("Split", exercises[:1] * 10), paper)
        page.add_style_tag(content=f".task > .diagram {{ height: {room * 0.3}px }}")
        assert pages_printed(page, paper) == 5

        sample = exercises[::12]
        lay_out(page, worksheet("Some", sample), paper)
        assert len(sample) / 6 <= pages_printed(page, paper) <= len(sample) / 3
        lay_out(page, answer_key("Some", sample), paper)
        assert pages_printed(page, paper) <= len(sample) / 6


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("make", [reference_cards, score_sheets])
def test_each_set_of_rules_takes_one_page(page, paper, make):
    with speaking("id"):  # the longer language
        lay_out(
            page, make([("A title that runs to a second line " * 3, each) for each in RULES]), paper
        )
    assert pages_printed(page, paper) == len(RULES)


def test_long_names_stay_on_the_paper(page):
    ids = "hearts-test-two", "builds-all-round", "sides-real-deal", "a-close-finish"
    exercises = [
        replace(each, names=["W" * 40] * len(each.names), prompt="W" * 200)
        for each in map(read_course().exercise, ids)
    ]
    for make in (worksheet, answer_key):
        lay_out(page, make("W" * 200, exercises), "A4")


def test_the_button_prints_and_is_not_printed(page):
    page.set_content(worksheet("One", whole_course()[:1]))
    page.evaluate("() => { window.print = () => { document.title = 'printed' } }")
    page.get_by_role("button", name="Print").click()
    assert page.title() == "printed"
    page.emulate_media(media="print")
    assert not page.locator("#print").is_visible()


@pytest.mark.parametrize(("language", "paper"), [("en", "A4"), ("id", "Letter")])
def test_every_page_of_the_reports_grid_has_its_headings(page, tmp_path, language, paper):
    done = {each.id: entry() for lesson in read_course().lessons for each in lesson.exercises}
    (folder := tmp_path / "class").mkdir()
    for number in range(45):
        hand_in(folder, f"Muhammad Rizky Pratama Saputra {number}", done)
    with speaking(language):
        page.set_content(make_report(folder).page)
        first, last = _("Exercises solved"), page.locator("#heat .upright").last.text_content()
    pdf = PdfReader(io.BytesIO(page.pdf(format=paper, landscape=True)))
    texts = ["".join(each.extract_text().split()) for each in pdf.pages]
    with_grid = [text for text in texts if "3/3" in text]
    assert len(with_grid) > 1 and sum(text.count("Saputra") for text in texts) >= 2 * 45
    for heading in first, last:
        assert all("".join(heading.split()) in text for text in with_grid)
