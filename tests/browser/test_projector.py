"""The teacher's page and the projector, in JupyterLab."""

import json

from playwright.sync_api import expect

from tests.browser.driver import Lab, TableOnPage, switch_animations_off, visit

# What is cut off or scrolls, and the smallest letters of the task and the verdict.
LOOK = """walk => {
    const shown = (kind) => [...walk.querySelectorAll(kind)].filter((node) => node.offsetParent);
    const isCut = (node) => {
        const box = node.getBoundingClientRect();
        return box.bottom > innerHeight || box.right > innerWidth || box.top < 0
            || node.scrollHeight > node.clientHeight + 1;
    };
    const sizes = shown(".cardlab-prompt, .cardlab-status, .cardlab-slide").map(
        (node) => parseFloat(getComputedStyle(node).fontSize));
    const boxes = shown(".cardlab-slide, .cardlab-panel, .cardlab-felt, .cardlab-steering");
    return { cut: boxes.filter(isCut).map((node) => node.className), letters: Math.min(...sizes) };
}"""


class Projected:
    def __init__(self, page):
        self.page, self.root = page, page.locator(".cardlab-walk")
        self.place = self.root.locator(".cardlab-place")
        self.status = self.root.locator(".cardlab-status")
        expect(self.place).to_contain_text("1 of", timeout=60_000)

    def press(self, key, step):
        self.page.keyboard.press(key)
        expect(self.place).to_contain_text(f"{step} of")

    def click(self, name):
        self.root.get_by_role("button", name=name, exact=True).first.click()

    def assert_legible(self):
        expect(self.root.locator(".cardlab-skip")).to_have_count(0)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        look = self.root.evaluate(LOOK)
        assert look["cut"] == [] and look["letters"] >= self.page.viewport_size["height"] / 36
        x, y = (each // 2 for each in self.page.viewport_size.values())
        for point in (5, 5), (x, y), (2 * x - 5, 2 * y - 5):  # no part of the notebook shows
            assert self.root.evaluate(
                "(walk, at) => walk.contains(document.elementFromPoint(...at))", point
            )


def test_a_plan_is_driven_by_a_clicker(tab, lab):
    visit(tab, lab, "teacher.ipynb")
    for width, height in (1024, 768), (1920, 1080):
        tab.set_viewport_size({"width": width, "height": height})
        drive_a_plan(tab, width)
    assert not (lab.folder / "progress.json").exists()


def drive_a_plan(page, width):
    page.get_by_role("button", name="Project").first.click(timeout=60_000)
    walk = Projected(page)
    walk.press("PageUp", 1)
    for step in (2, 3, 4):
        walk.assert_legible()
        walk.press("PageDown", step)
    TableOnPage(page).says("Your turn")
    walk.click("Show of hands")
    page.get_by_label("Hands for 10♦").click()
    for key in ("1", "0", "Tab", "2", "0", "Enter"):
        page.keyboard.press(key)
    bars = walk.root.locator(".cardlab-bar i")
    expect(bars.first).to_have_attribute("style", "width:50%")
    assert walk.root.locator(".cardlab-bar").last.bounding_box()["width"] > width / 8
    expect(walk.root).not_to_contain_text("✓")
    walk.click("10♦")
    expect(walk.status).to_contain_text("Not quite")
    walk.assert_legible()
    walk.press("PageUp", 4)
    expect(walk.status).to_contain_text("Your turn")
    page.get_by_label("Hands for A♦").focus()
    walk.press("PageDown", 4)
    expect(walk.status).to_contain_text("That was the answer")
    expect(walk.root.locator(".cardlab-vote", has_text="A♦")).to_contain_text("✓")
    walk.assert_legible()
    walk.press("PageDown", 5)
    page.keyboard.type("ddxa")
    walk.click("Close")
    expect(walk.root).to_have_count(0)
    expect(page.locator(".jp-Cell")).to_have_count(2)


def test_a_hand_in_goes_from_a_lesson_to_the_report_by_buttons(tab, lab, tmp_path):
    visit(tab, lab, "hearts-tricks.ipynb")
    table = TableOnPage(tab)
    table.click("ace of diamonds")
    table.says("Right!")
    tab.get_by_label("Your name").press_sequentially("Dedi Adam")
    tab.keyboard.press("Enter")
    with tab.expect_download() as download:
        tab.get_by_role("link", name="Hand in my progress").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert json.loads(file.read_text())["name"] == "Dedi Adam"

    visit(tab, lab, "teacher.ipynb")
    with tab.expect_file_chooser(timeout=60_000) as chooser:
        tab.get_by_role("button", name="Add files").click(timeout=60_000)
    chooser.value.set_files(file)
    expect(tab.get_by_text("1 file added")).to_be_visible()
    tab.get_by_role("button", name="Make the report").click()
    with tab.expect_popup() as report:
        tab.get_by_role("button", name="Open", exact=True).click()
    expect(report.value.locator("#heat")).to_contain_text("Dedi Adam1")

    tab.get_by_role("button", name="Plain pages").click()
    with tab.expect_popup(timeout=60_000) as plain:
        tab.get_by_role("link", name="Open the plain pages").click(timeout=60_000)
    plain.value.locator(".cardlab-ways").get_by_role("link", name="Course map").click(
        timeout=60_000
    )
    expect(plain.value.locator(".cardlab-way-in")).to_contain_text("1 of", timeout=60_000)


def test_the_command_projects_a_game_on_a_plain_page(page, kernels, tmp_path):
    page.set_viewport_size({"width": 1024, "height": 768})
    with Lab(tmp_path, "present", "casino-steal-and-sweep", "--app", kernels=kernels) as lab:
        page.goto(lab.address)
        walk = Projected(page)
        for step in (2, 3):
            walk.press("PageDown", step)
            TableOnPage(page)
            walk.assert_legible()
        switch_animations_off(lab.folder)  # the way to the first question is long
        walk.press("ArrowLeft", 2)
        while not walk.root.get_by_role("button", name="Show of hands").count():
            step = int(walk.place.inner_text().split()[0])
            walk.press("PageDown", step + 1)
            walk.assert_legible()
        walk.click("Show of hands")
        expect(walk.root.locator(".cardlab-option").first).to_be_visible()
        walk.assert_legible()
        page.goto("about:blank")
