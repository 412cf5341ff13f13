import json

import nbformat
from playwright.sync_api import expect

from tests.browser.driver import TableOnPage, comes_true
from tests.install.environment import checkout
from tests.install.learner import win_a_trick

OLDER = "750dc9f"  # a commit of version 0.1.0, from before practice and the labs


def sources(folder):
    notebooks = {path.name: nbformat.read(path, 4) for path in folder.glob("*.ipynb")}
    return {name: [cell.source for cell in each.cells] for name, each in notebooks.items()}


def test_an_upgrade_renews_notebooks_and_keeps_edits_and_progress(
    environment, wheel, tmp_path, page
):
    environment.pip("install", checkout(tmp_path / "older", OLDER))
    with environment.cardlab() as lab:
        page.goto(lab.address)
        win_a_trick(page, "start.ipynb")
        page.get_by_role("button", name="Save and create checkpoint").click()
        while "widget-view" not in (lab.folder / "start.ipynb").read_text("utf-8"):
            page.wait_for_timeout(200)
        page.goto("about:blank")
    notebook = nbformat.read(edited := lab.folder / "hearts-tricks.ipynb", 4)
    notebook.cells.append(nbformat.v4.new_markdown_cell("My own notes"))
    nbformat.write(notebook, edited)
    before, progress = sources(lab.folder), (lab.folder / "progress.json").read_bytes()
    assert json.loads(progress)["exercises"]["taste-trick"]["solved"]

    environment.pip("install", wheel)
    with environment.cardlab() as lab:
        page.goto(lab.address)
        table = TableOnPage(page, "Two identical cards cancel")  # the first one is solved
        assert (lab.folder / "progress.json").read_bytes() == progress
        # The new script has reached it, in a browser that knew the old one.
        expect(table.status).to_have_attribute("aria-live", "polite")
        table.click("ace of spades")
        table.says("Right!")
        assert comes_true((lab.folder / ".edition").exists, seconds=120)  # all is written

    environment.run("cardlab", "notebooks", "--dir", tmp_path / "fresh")
    fresh = sources(tmp_path / "fresh")
    assert any(before[name] != fresh[name] for name in before.keys() - {edited.name})
    assert sources(lab.folder) == fresh | {edited.name: before[edited.name]}
    assert lab.output.count("Kept your own") == lab.output.count(f"own {edited.name}") == 1
