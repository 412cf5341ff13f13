"""JupyterLite's kernel is started here, without the installer that it would run first."""

import os
import sys
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from cardlab.storage.folders import HOME


def start(course_folder: str, is_on_a_phone: bool = False) -> None:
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
    # Only now that there is a shell, and not later: a notebook asks for its widgets at once.
    from cardlab.widgets.table.widget import TableWidget

    TableWidget.is_on_a_phone = is_on_a_phone
