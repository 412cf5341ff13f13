"""A hand-in file is chosen in the browser's own dialog, with our script and without it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import TableOnPage, visit

SAMPLE = Path(__file__).parents[1] / "samples/hand-in-2.json"


def choose(page, file):
    with page.expect_file_chooser() as dialog:
        page.get_by_role("button", name="Load my progress from a file").click()
    dialog.value.set_files(file)


def test_a_newcomer_loads_their_progress_after_a_file_that_no_socket_would_take(
    page, lab, tmp_path
):
    visit(page, lab, "start.ipynb")
    TableOnPage(page)
    (huge := tmp_path / "film.json").write_bytes(b"0" * 12_000_000)
    choose(page, huge)
    expect(page.get_by_role("alert")).to_contain_text("“film.json” is over 5 MB")
    choose(page, SAMPLE)
    expect(page.locator(".cardlab-continue")).to_be_visible()
    page.evaluate("document.documentElement.removeAttribute('data-cardlab-script')")
    expect(page.locator(".widget-upload")).to_be_visible()
    choose(page, SAMPLE)
    expect(page.get_by_text("was here already")).to_be_visible()
