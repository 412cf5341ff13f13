"""Beside the libraries that Colab comes with. Colab itself cannot be tested here."""

import json
import sys

from tests.install.environment import run
from tests.install.learner import win_a_trick

# From pip-freeze.txt in github.com/googlecolab/backend-info, of October 2026.
KEPT = {
    "ipython": "7.34.0",
    "ipykernel": "6.17.1",
    "jupyter-core": "5.9.1",
    "notebook": "6.5.7",
    "numpy": "2.1.3",
    "psutil": "5.9.5",
    "pyzmq": "27.0.2",
    "tornado": "6.6",
    "traitlets": "5.7.1",
}
REPLACED = {
    "ipywidgets": "7.7.1",
    "widgetsnbextension": "3.6.10",
    "jupyter-client": "7.4.9",
    "jupyter-server": "2.20.0",
}


def versions(environment):
    command = sys.executable, "-m", "uv", "pip", "list", "--quiet", "--format=json"
    listed = json.loads(run(*command, "--python", environment.prefix))
    return {each["name"]: each["version"] for each in listed}


def test_its_kernel_stays_plays_and_imports_nothing_of_a_strangers(environment, wheel, page):
    environment.uv_install(*(f"{name}=={version}" for name, version in (KEPT | REPLACED).items()))
    before = versions(environment)
    environment.pip("install", "--no-compile", wheel)
    after = versions(environment)
    assert {name for name in before if before[name] != after[name]} == {*REPLACED}

    for options in (), ("--app",):
        (folder := environment.home / "my cards").mkdir(exist_ok=True)
        for module in "cardlab", "ipycanvas", "ipykernel_launcher":
            (folder / f"{module}.py").write_text(f"open({str(folder / 'ran')!r}, 'w')")
        (folder / "progress.json").unlink(missing_ok=True)
        with environment.cardlab(*options) as lab:
            page.goto(lab.address)
            win_a_trick(page, "start.ipynb")
            page.goto("about:blank")
        assert not (folder / "ran").exists()
        assert lab.new_failures() == []
