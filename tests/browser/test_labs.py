from playwright.sync_api import expect

from tests.browser.driver import run_cell, visit


def test_a_lab_waits_to_be_run_and_hides_a_solution_until_it_is_asked_for(tab, lab):
    visit(tab, lab, "lab-tip.id.ipynb")
    solution = tab.locator("details pre", has_text="random.shuffle(mixed)")
    expect(solution).to_be_attached(timeout=60_000)
    expect(solution).to_be_hidden()
    tab.locator("summary", has_text="Lihat contoh jawaban").first.click()
    expect(solution).to_be_visible()
    run_cell(tab)
    prompts = tab.locator(".jp-CodeCell .jp-InputPrompt:visible")
    expect(prompts.first).to_have_text("[1]:")
    expect(prompts.nth(1)).to_have_text("[ ]:")
