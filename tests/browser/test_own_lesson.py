"""`cardlab open`, in Indonesian, for a learner who cannot write to the course folder."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driver import Lab, TableOnPage
from tests.processes import obeying_permissions

SAMPLE = Path(__file__).parents[1] / "samples/lesson-1.md"


def test_a_teachers_lesson_is_played_from_a_read_only_folder(page, tmp_path):
    lessons = tmp_path / "my cards/lessons"
    lessons.mkdir(parents=True)
    lesson = shutil.copy(SAMPLE, lessons / "from my teacher.md")
    lessons.parent.chmod(0o555)
    with Lab(tmp_path, "--lang", "id", "open", lesson, preexec_fn=obeying_permissions) as lab:
        page.goto(lab.address)
        table = TableOnPage(page, "Capture Ana's build.")
        table.click("tujuh keriting")
        table.root.get_by_role("button", name="bangunan").click()
        table.click("Tangkap")
        table.says("Benar!")
        expect(table.root).to_contain_text("Kemajuanmu tidak disimpan")
        page.get_by_role("link", name="Peta kursus").first.click()
        expect(page.locator(".cardlab-tracks")).to_contain_text("Stealing")
        page.goto("about:blank")
    lessons.parent.chmod(0o755)
    assert "hanya bisa dibaca" in lab.output
    assert [*lessons.parent.iterdir()] == [lessons]
