import re
import subprocess

from cardlab import widgets
from cardlab.widgets.teaching import servers
from tests.widgets.clicker import Clicker, descendants


def test_the_button_starts_a_class_whose_answers_go_to_the_reports_folder(monkeypatch, tmp_path):
    started, start = [], subprocess.Popen

    def on_loopback(command, **options):
        started.append(start([*command, "--host=127.0.0.1", "--port=0"], **options))
        return started[-1]

    monkeypatch.setenv("JPY_SESSION_NAME", "teacher.ipynb")
    monkeypatch.setattr(servers.subprocess, "Popen", on_loopback)
    page = Clicker(widgets.teacher())
    first, second, *_others = [
        x for x in descendants(page.table) if getattr(x, "description", "") == "Live class"
    ]
    try:
        for button in first, first, second:
            button.click()
        links = [x.value for x in page.with_class("cardlab-result") if x.value]
        assert re.search(r'href="http://127.0.0.1:\d+/teacher/.*folder “hand-ins”', links[0], re.S)
        assert [each.poll() for each in started] == [0, None]
        assert (
            "plan-casino" in started[1].args
            and f"--class={tmp_path / 'hand-ins'}" in started[1].args
        )
    finally:
        for each in started:
            each.terminate()
            each.wait()
