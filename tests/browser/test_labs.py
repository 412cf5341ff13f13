import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import run_cell, visit

BOT = "class MyBot:\n    def choose(self, view):\n        return view.legal_moves()[0]\n"


def cell_with(page, text):
    """JupyterLab draws a cell only once it has been scrolled to."""
    cell = page.locator(".jp-CodeCell:visible", has_text=text)
    page.locator(".jp-Notebook:visible").hover()
    for _step in range(60):
        if cell.count():
            break
        page.mouse.wheel(0, 300)
        page.wait_for_timeout(50)
    return cell


def run(cell, source=None):
    editor = cell.locator(".cm-content")
    editor.fill(source) if source else editor.click()
    editor.press("Control+Enter")


def test_a_lab_waits_to_be_run_answers_back_and_hands_a_bot_in(tab, lab):
    visit(tab, lab, "lab-tournament.id.ipynb")
    run_cell(tab)
    prompts = tab.locator(".jp-CodeCell .jp-InputPrompt:visible")
    expect(prompts.first).to_have_text("[1]:")
    expect(prompts.nth(1)).to_have_text("[ ]:")

    run(cell := cell_with(tab, 'lab.check("entry")'))
    expect(verdict := cell.locator(".cardlab-verdict")).to_contain_text("Belum dicoba.")
    cell.get_by_role("button", name="Petunjuk").click()
    cell.get_by_role("button", name="Lihat contoh jawaban").click()
    expect(cell.locator(".cardlab-lab-solution")).to_contain_text("PRIZES = ")
    run(cell, BOT.replace("[0]", "[99]") + 'lab.check("entry")')
    expect(verdict).to_contain_text("IndexError")
    expect(cell.locator(".cardlab-lab-hint")).to_be_visible()
    run(cell, BOT + 'lab.check("entry")')
    expect(verdict).to_contain_text("Botmu sudah terdaftar")

    cell.get_by_role("textbox", name="Namamu").fill("Sri")
    cell.get_by_role("button", name="Simpan namaku").click()
    with tab.expect_download() as download:
        cell.locator("a[download]").click()
    work = json.loads(Path(download.value.path()).read_bytes())["labs"]["lab-tournament/entry"]
    assert work["code"] == BOT and work["solution_at"] < work["solved_at"]
