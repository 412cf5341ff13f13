"""`cardlab --app`, started from the teacher's page. It ends with that page's kernel."""

import atexit
import os
import re
import subprocess
import sys

from markupsafe import Markup

from cardlab.classroom.materials import TO_PRESENT
from cardlab.language import current
from cardlab.learner.learners import hub_user
from cardlab.pages.rendering import render
from cardlab.storage.folders import home

_COMMAND = "import sys; from cardlab.cli import main; sys.exit(main())"


class PlainPages:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._address = ""

    @staticmethod
    def can_be_offered() -> bool:
        """They need JupyterLab, which alone names its sessions, on the viewer's own computer."""
        return "JPY_SESSION_NAME" in os.environ and not hub_user()

    def link(self) -> Markup:
        if not self._process or self._process.poll() is not None:
            self._address = self._start()
        return render("widgets/plain_pages", address=self._address)

    def _start(self) -> str:
        options = "--app", "--no-browser", "--port=0", f"--dir={home()}", f"--lang={current()}"
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", "-c", _COMMAND, *options],
            env={**os.environ, TO_PRESENT: ""},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        atexit.register(process.terminate)
        said = ""
        for line in process.stdout or ():
            if found := re.fullmatch(r"http://\S+", line.strip()):
                return found[0]
            said += line
        raise ValueError(said.strip())
