"""axe-core finds nothing serious in a widget, or on a page that cardlab serves or writes."""

from playwright.sync_api import expect

from tests.browser import axe, gallery, written
from tests.browser.driver import Lab, TableOnPage, lesson_link, run_cell, visit

WIDGETS = ".cardlab-table, .cardlab-board"


def serious(page, within=None):
    return [each for each in axe.violations(page, within) if each[1] in ("serious", "critical")]


def test_a_fault_would_be_found(page):
    page.set_content("<html lang=en><title>A</title><button></button><p style=color:#ccc>Pale")
    assert {each[2] for each in serious(page)} >= {"button-name", "color-contrast"}


def test_every_widget(tab, lab):
    lab.write("gallery.ipynb", gallery.SOURCE.format(names=[*gallery.STATES]))
    visit(tab, lab, "gallery.ipynb")
    run_cell(tab)
    outputs = tab.locator(".jp-OutputArea-child", has=tab.locator(WIDGETS))
    expect(outputs).to_have_count(len(gallery.STATES), timeout=120_000)
    expect(tab.get_by_text("| Idle")).to_be_visible()
    expect(tab.locator(".cardlab-skip")).to_have_count(0)
    assert serious(tab, WIDGETS) == []


def test_the_projector(tab, lab):
    visit(tab, lab, "teacher.ipynb")
    tab.get_by_role("button", name="Project").first.click(timeout=60_000)
    expect(place := tab.locator(".cardlab-place")).to_contain_text("1 of")
    assert serious(tab, ".cardlab-walk") == []
    for step in (2, 3, 4):
        tab.keyboard.press("PageDown")
        expect(place).to_contain_text(f"{step} of")
    tab.get_by_role("button", name="Show of hands").click()
    expect(tab.get_by_label("Hands for 10♦")).to_be_visible()
    assert serious(tab, ".cardlab-walk") == []


def test_the_plain_pages(page, kernels, tmp_path):
    with Lab(tmp_path, "--app", kernels=kernels) as app:
        for name in "start.id.ipynb", "map.ipynb", "glossary.ipynb", "nowhere.ipynb":
            page.goto(app.url(name))
            if name.startswith("start"):
                TableOnPage(page)
            elif name.startswith("map"):
                lesson_link(page, "Cancellation")
            assert serious(page) == [], name
        page.goto("about:blank")


def test_the_written_pages(page, tmp_path):
    (hand_ins := tmp_path / "class").mkdir()
    pages = written.for_teachers(hand_ins)
    for name in "hearts-cancellation", "variant-royal", "hearts-quiet-round":
        pages[f"{name}.html"] = written.exported(name)
    for name, text in pages.items():
        (tmp_path / name).write_text(text, "utf-8")
        page.goto((tmp_path / name).as_uri())
        assert serious(page) == [], name
