"""An exported lesson is done one task at a time, with Next."""

import pytest
from playwright.sync_api import expect

from cardlab.course.plans import read_plan
from cardlab.course.syllabus import read_course
from cardlab.language import speaking
from cardlab.pages.export import course_pages

PAGES = "start", "hearts-tricks", "hearts-following"
SCREENS = {"laptop": (1366, 768), "tablet": (768, 1024), "wide tablet": (1024, 768)}
# The tasks whose words, prompt, buttons or table reach past the screen that they begin.
TOO_TALL = """() => [...document.querySelectorAll(".exercise")].filter((task, index) => {
  const top = index ? task.getBoundingClientRect().top : -scrollY;
  const parts = [...task.querySelectorAll(".prose, .prompt, .felt, .panel")];
  return parts.some((each) => each.getBoundingClientRect().bottom - top > innerHeight);
}).map((task) => task.id)"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, course = tmp_path_factory.mktemp("pages"), read_course()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(course_pages, "exportable", lambda _course: [*map(course.page, PAGES)])
        pages = dict(course_pages.export_course(course))
    with speaking("id"):  # whose words are the longer
        for page in read_course().page("variant-royal"), read_plan("plan-hearts").as_lesson():
            pages[f"{page.id}.html"] = course_pages.export_page(page, read_course())
    for name, page in pages.items():
        (folder / name).write_text(page, "utf-8")
    return folder


@pytest.fixture
def visit(browser, folder):
    with browser.new_context(reduced_motion="reduce", offline=True) as context:
        page = context.new_page()

        def visit(page_id, size=SCREENS["laptop"]):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.goto((folder / f"{page_id}.html").as_uri())
            expect(page.locator("#not-running")).to_have_count(0)
            return page

        yield visit


@pytest.mark.parametrize("screen", SCREENS)
def test_every_task_fits_the_screen(visit, screen):
    for page_id in "hearts-following", "variant-royal", "plan-hearts":
        assert visit(page_id, SCREENS[screen]).evaluate(TOO_TALL) == []


@pytest.mark.parametrize("size", [SCREENS["laptop"], (360, 740)])
def test_next_leads_from_the_first_page_through_a_lesson_to_the_following_one(visit, size):
    page = visit("start", size)
    expect(page.get_by_role("link")).to_have_text(["Start here: Tricks →"])
    page.get_by_role("link").click()
    exercises = read_course().page("hearts-tricks").exercises
    for count, exercise in enumerate(exercises):
        task = page.locator(f"#exercise-{exercise.id}")
        expect(task.locator(".felt")).to_be_in_viewport(ratio=0.99)
        expect(task.locator(".prompt")).to_be_in_viewport(ratio=0.99)
        onward = task.get_by_role("button", name="Next", exact=True)
        expect(onward).to_have_count(0)
        if count:
            expect(task).to_be_focused()
        else:
            task.get_by_label("ace of diamonds", exact=True).click()
            expect(onward).to_have_class("main")
        while not onward.count():
            helps = task.locator(".tools button").last
            task.locator(".skip, .actions .main:text('Next trick')").or_(helps).first.press("Enter")
        onward.click()
    ending = page.locator(".ending")
    expect(ending).to_be_focused()
    expect(ending).to_contain_text("What you have learnt")
    expect(ending).to_contain_text(f"1 of {len(exercises)} done.Right at the first try: 1.")
    expect(ending.get_by_role("link", name="Next: Following suit")).to_be_in_viewport()
    expect(visit("start", size).get_by_role("link")).to_have_text(["Continue with: Tricks →"])


def test_a_page_that_is_sent_alone_opens_the_rulebook_at_its_rule_and_prints_that(visit):
    page = visit("plan-hearts")
    (link := page.get_by_role("link", name="Aturan selengkapnya").last).click()
    rule = link.evaluate("link => link.closest('.exercise').dataset.about")
    expect(heading := page.locator(f"dialog [data-rule='{rule}'] h3")).to_be_in_viewport()
    page.get_by_role("button", name="Tutup").click()
    expect(heading).to_be_hidden()
    expect(link).to_be_focused()
    page.emulate_media(media="print")
    expect(heading).to_be_visible()
    expect(page.locator("dialog [data-rule='hearts/moon']")).to_be_hidden()
