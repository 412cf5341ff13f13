"""Adding hand-ins on the teacher's page, past the 10 MiB that one message to a kernel can hold."""

import random

from playwright.sync_api import expect

from tests.browser.driver import Lab, visit
from tests.classes import entry, hand_in


def add(page, paths, outcome):
    with page.expect_file_chooser(timeout=60_000) as chooser:
        page.get_by_role("button", name="Add files").click(timeout=60_000)
    chooser.value.set_files(paths)
    expect(page.locator(".cardlab-result", has_text=outcome)).to_be_visible()
    expect(page.get_by_text("The files are on their way").last).to_be_hidden()


def check_that_nothing_is_dropped(page, course_folder, downloads):
    downloads.mkdir()
    rng, kept = random.Random(1), course_folder / "hand-ins"
    ayu = hand_in(downloads, "Ayu", {"first-trick": entry()})
    (video := downloads / "holiday.mp4").write_bytes(bytes(11 * 2**20))
    add(page, [video, ayu], "1 file added")
    expect(page.get_by_text("“holiday.mp4” was not added: it is over 5 MB")).to_be_visible()

    add(page, [ayu], "1 file was there already")
    (kept / ayu.name).unlink()
    add(page, [ayu], "1 file added")

    many = [downloads / f"{number}.bin" for number in range(122)]
    for path, size in zip(many, [0, 5_000_000, *[50_000] * 120], strict=True):
        path.write_bytes(rng.randbytes(size))
    add(page, many, "122 files added")
    assert {path.name: path.read_bytes() for path in kept.iterdir()} == {
        path.name: path.read_bytes() for path in (ayu, *many)
    }
    page.get_by_role("button", name="Make the report").click()
    expect(page.get_by_text("1 learner, 122 files to look at")).to_be_visible()


def test_in_jupyterlab_each_file_is_added_or_named(tab, lab, tmp_path):
    visit(tab, lab, "teacher.ipynb")
    check_that_nothing_is_dropped(tab, lab.folder, tmp_path / "downloads")


def test_on_a_plain_page_each_file_is_added_or_named(page, kernels, tmp_path):
    with Lab(tmp_path, "teach", "--app", kernels=kernels) as lab:
        page.goto(lab.address)
        check_that_nothing_is_dropped(page, lab.folder, tmp_path / "downloads")
        page.goto("about:blank")
