"""Saying who is who, where only a browser can show it: chosen files, double clicks, contrast."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.driver import visit
from tests.classes import entry, hand_in

LIST = Path(__file__).parents[1] / "samples/class/list-from-a-spreadsheet.csv"


def test_a_list_is_taken_from_a_file_and_a_double_click_answers_one_question(tab, lab):
    (folder := lab.folder / "hand-ins").mkdir()
    for number, name in enumerate(["Budi", "Budi", "Citra", "Citra"]):
        hand_in(folder, name, {"first-trick": entry()}, f"{number}.json")
    visit(tab, lab, "teacher.ipynb")
    tray = tab.locator(".cardlab-tray", has_text="Who needs help")
    tray.get_by_role("button", name="Class list").click(timeout=60_000)
    with tab.expect_file_chooser() as chooser:
        tray.get_by_role("button", name="Take from a file").click()
    chooser.value.set_files(LIST)
    expect(tray).to_contain_text("2 names read: Ana Putri, Budi.")
    tray.get_by_role("button", name="Save the list").click()
    first, second = (tray.get_by_role("button", name="Join them").nth(each) for each in (0, 1))
    first.click()
    expect(first).to_be_disabled()
    tab.mouse.down(), tab.mouse.up()
    tray.get_by_role("button", name="Rename").click()  # by its answer, the click before has arrived
    expect(tray).to_contain_text("Fill in")
    expect(second).to_be_enabled()
    expect(tray).to_contain_text("3 learners, no hand-in found for 1 of the 2")
    faults = axe.violations(tab, ".cardlab-desk")
    assert [each for each in faults if each[1] in ("serious", "critical")] == []
