"""JupyterLite's kernel is started here, without the installer that it would run first."""

import os
import sys
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from cardlab.storage.folders import HOME


def start(course_folder: str) -> None:
    os.environ[HOME] = course_folder
    os.chdir(course_folder)
    # The kernel's script sets two of its options. All that it would install is there already.
    installer: Any = SimpleNamespace(piplite=SimpleNamespace())
    sys.modules.update({"piplite": installer, "piplite.piplite": installer.piplite})
    shell = import_module("pyodide_kernel").ipython_shell
    shell.send_comm = lambda *_message: None  # until the kernel's script has connected it
    shell.Completer.use_jedi = False
    # Exercise cells run unasked, so nothing that came with a notebook must be imported.
    sys.path[:] = [each for each in sys.path if each not in ("", course_folder)]
    import_module("cardlab.widgets")  # a notebook asks for its widgets as soon as it has a kernel
