"""A new Python environment outside the checkout, with spaces and accents in its path."""

import os
import subprocess
import sys
from pathlib import Path

from tests.browser.driver import Lab

ROOT = Path(__file__).parents[2]
PYTHON = os.environ.get("CARDLAB_TEST_PYTHON", sys.executable)


def run(*command, **options):
    ended = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False, **options
    )
    said = ended.stdout.decode(errors="replace")
    assert ended.returncode == 0, said
    return said


def checkout(folder, commit="HEAD"):
    """With the line ends that git would choose on Windows."""
    run("git", "clone", "--config", "core.autocrlf=true", "--no-checkout", ROOT, folder)
    run("git", "checkout", commit, cwd=folder)
    return folder


class Environment:
    def __init__(self, folder):
        self.prefix, self.home = folder / "mon Python à moi", folder / "José Ñandú"
        self.home.mkdir()
        self.scripts = self.prefix / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.scripts / "python"
        run(PYTHON, "-m", "venv", "--without-pip", self.prefix)

    def pip(self, *arguments):
        if not any(self.scripts.glob("pip*")):
            run(self.python, "-m", "ensurepip")
        return run(self.python, "-m", "pip", *arguments)

    def uv_install(self, *arguments):
        run(sys.executable, "-m", "uv", "pip", "install", "--python", self.prefix, *arguments)

    def install_quickly(self, source):
        try:
            self.uv_install("--reinstall-package", "cardlab", source)
        except AssertionError:  # uv saves a minute, but does not read pip's settings
            self.pip("uninstall", "--yes", "cardlab")
            self.pip("install", "--no-compile", source)

    @property
    def variables(self):
        """Of a user who has never run Jupyter."""
        kept = (name for name in os.environ if not name.startswith(("JUPYTER", "XDG", "CARDLAB")))
        homes = dict.fromkeys(["HOME", "USERPROFILE"], str(self.home))
        return {name: os.environ[name] for name in kept} | homes

    def run(self, script, *arguments):
        return run(self.scripts / script, *arguments, cwd=self.home, env=self.variables)

    def cardlab(self, *options):
        return Lab(self.home, *options, command=[self.scripts / "cardlab"], cwd=self.home)
