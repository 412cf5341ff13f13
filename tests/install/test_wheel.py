"""The quickest of these tests, which CI runs."""

import json
import shutil
from zipfile import ZipFile

from tests.install.environment import ROOT, checkout, run
from tests.install.learner import win_a_trick


def test_the_wheel_holds_the_package_the_course_and_the_script_and_nothing_else(wheel):
    ours = run("git", "ls-files", "cardlab", "seeds", "tutorial", cwd=ROOT).splitlines()
    expected = {name if name.startswith("cardlab/") else f"cardlab/{name}" for name in ours}
    with ZipFile(wheel) as archive:
        names = archive.namelist()
    assert {name for name in names if not name.startswith("cardlab-")} == expected

    def below(folder, names):
        return {name.partition(folder)[2] for name in names if folder in name}

    assert below("share/jupyter/labextensions/cardlab/", names) == below("/labextension/", ours)


def test_a_wheel_and_a_git_url_each_run_the_course_with_only_what_they_ask_for(
    environment, wheel, tmp_path, page
):
    """They take turns in one environment, whose libraries are then compiled only once."""
    git_url = f"git+{checkout(tmp_path / 'source').as_uri()}"
    for source, kind, language, name in [
        (wheel, "archive_info", "id", "start.id.ipynb"),
        (git_url, "vcs_info", "en", "start.ipynb"),
    ]:
        environment.install_quickly(source)
        (origin,) = environment.prefix.glob("**/site-packages/cardlab-*/direct_url.json")
        assert kind in json.loads(origin.read_text("utf-8"))
        with environment.cardlab("--lang", language) as lab:
            page.goto(lab.address)
            win_a_trick(page, name)
            page.goto("about:blank")
        shutil.rmtree(lab.folder)
