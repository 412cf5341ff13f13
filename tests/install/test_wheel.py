"""The quickest of these tests, which CI runs."""

from zipfile import ZipFile

from tests.install.environment import ROOT, run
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


def test_with_only_what_the_wheel_asks_for_a_lesson_is_played(environment, wheel, page):
    try:
        environment.uv_install(wheel)
    except AssertionError:  # uv saves a minute, but does not read pip's settings
        environment.pip("install", "--no-compile", wheel)
    with environment.cardlab("--lang", "id") as lab:
        page.goto(lab.address)
        win_a_trick(page, "start.id.ipynb")
