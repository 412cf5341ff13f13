from playwright.sync_api import expect

from cardlab.course.syllabus import read_course
from cardlab.learner.progress import ProgressFile
from tests.browser.driver import TableOnPage, run_cell, visit


def test_a_retake_comes_into_view_with_the_learners_hand(tab, lab):
    for each in read_course().page("casino-test").exercises:
        ProgressFile(lab.folder).note(each.id, outcome="wrong", rules=each.tested_rules)
    lab.write(
        "end.ipynb", "from cardlab import widgets\nwidgets.progress('casino-test')" + "\n" * 18
    )
    visit(tab, lab, "end.ipynb")
    run_cell(tab)
    tab.get_by_role("button", name="Take the test again").click(timeout=60_000)
    expect(tab.locator(".cardlab-felt")).to_be_in_viewport(ratio=0.95, timeout=20_000)
    table = TableOnPage(tab)
    table.click("I don't know", "Next question")
    expect(table.root).to_contain_text("Question 2 of 10.")
    expect(tab.locator(".cardlab-lesson-end")).to_contain_text("Retake 1: 1 of 10 answered.")
