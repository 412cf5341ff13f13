"""Another `cardlab` command, started from the teacher's page. It ends with that page's kernel."""

import atexit
import os
import re
import subprocess
import sys
import threading
from collections import deque

from cardlab.classroom.materials import TO_PRESENT
from cardlab.language import current
from cardlab.learner.learners import hub_user
from cardlab.storage.folders import home

_COMMAND = "import sys; from cardlab.cli import main; sys.exit(main())"


def can_start_servers() -> bool:
    """They need JupyterLab, which alone names its sessions, on the viewer's own computer."""
    return "JPY_SESSION_NAME" in os.environ and not hub_user()


class Server:
    def __init__(self, address_pattern: str) -> None:
        self._pattern = address_pattern
        self._process: subprocess.Popen[str] | None = None
        self._options: tuple[str, ...] = ()
        self._address = ""

    def address_for(self, *options: str) -> str:
        """Start it, unless it runs with these options. Raises `ValueError` with what it said."""
        if self._process and options != self._options:
            self._process.terminate()
            self._process.wait()
        if not self._process or self._process.poll() is not None:
            self._options, self._address = options, self._start(options)
        return self._address

    def _start(self, options: tuple[str, ...]) -> str:
        usual = "--no-browser", f"--dir={home()}", f"--lang={current()}"
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", "-c", _COMMAND, *options, *usual],
            env={**os.environ, TO_PRESENT: ""},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        atexit.register(process.terminate)
        said = ""
        for line in (output := process.stdout or ()):
            if found := re.fullmatch(self._pattern, line.strip()):
                # A pipe that nobody reads would in the end stop the server.
                threading.Thread(target=deque, args=[output, 0], daemon=True).start()
                return found[0]
            said += line
        raise ValueError(said.strip())
