"""`cardlab --app`, started from the teacher's page. It ends with that page's kernel."""

import atexit
import os
import re
import subprocess
import sys
from html import escape

from cardlab.classroom.materials import TO_PRESENT
from cardlab.language import _, current
from cardlab.learner.learners import hub_user
from cardlab.storage.folders import home

_COMMAND = "import sys; from cardlab.cli import main; sys.exit(main())"


class PlainPages:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._address = ""

    @staticmethod
    def can_be_offered() -> bool:
        """In JupyterLab, which alone names its kernels' sessions, and on the viewer's computer."""
        return "JPY_SESSION_NAME" in os.environ and not hub_user()

    def link(self) -> str:
        if not self._process or self._process.poll() is not None:
            self._address = self._start()
        words = escape(_("Open the plain pages"))
        advice = escape(_("They work for as long as this page stays open."))
        link = f'<a class="cardlab-link" target="_blank" href="{escape(self._address)}">{words}</a>'
        # The class keeps this page's kernel from being put to rest.
        return f'<p class="cardlab-file cardlab-unsaved">{link}{advice}</p>'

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
