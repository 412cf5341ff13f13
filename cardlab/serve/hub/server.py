"""This is one person's server on a hub. It runs as that person, and takes Jupyter's options."""

import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from cardlab.classroom.hub import CLASS
from cardlab.language import _
from cardlab.learner.settings import SettingsFile
from cardlab.pages.notebooks.links import file_name
from cardlab.serve import environment
from cardlab.serve.hub.notebooks import fill
from cardlab.serve.kernel import importing
from cardlab.serve.lab import server as lab
from cardlab.serve.notebooks import READY_MADE
from cardlab.serve.terminal import fail
from cardlab.storage.folders import HOME

_LEARNER_MINUTES, _TEACHER_MINUTES = 20, 60  # without a click, after which a kernel is ended
_SERVER_MINUTES = 10  # without a kernel or a request
_FIRST_ADDRESS = "JUPYTERHUB_DEFAULT_URL"
_UNWANTED = *lab.UNUSED, "jupyter_server_terminals"


def main(arguments: Sequence[str]) -> int:
    if not {HOME, READY_MADE, "JUPYTERHUB_SERVICE_URL"} <= os.environ.keys():
        return fail(_("This server is started by JupyterHub, not by hand."))
    environment.skip_slow_import()
    folder = Path(os.environ[HOME])
    environment.prepare_environment(folder)
    with environment.scratch_folder() as private:
        os.environ["JUPYTER_RUNTIME_DIR"] = private
        if not os.access(Path.home(), os.W_OK):  # an account from a directory may have no home
            os.environ["HOME"] = private
        lab.load_jupyterlab()
        with importing():
            serve = import_module("jupyterhub.singleuser").main
        _fill(folder)
        open_in_own_language(folder)
        chosen = {argument.partition("=")[0] for argument in arguments}
        ours = [each for each in _options(Path(private)) if each.partition("=")[0] not in chosen]
        serve([*ours, *arguments])
    return 0


def open_in_own_language(folder: Path) -> None:
    """The hub names the first page in the school's language, and does not read anyone's choice."""
    if (language := SettingsFile(folder).language) and _FIRST_ADDRESS in os.environ:
        place, _slash, name = os.environ[_FIRST_ADDRESS].rpartition("/")
        if name.endswith(".ipynb"):
            os.environ[_FIRST_ADDRESS] = f"{place}/{file_name(name.partition('.')[0], language)}"


def _fill(folder: Path) -> None:
    """Fill the folder in a child process, so that the server does not keep the course in memory."""
    ready_made = Path(os.environ[READY_MADE])
    fork = multiprocessing.get_context("fork")
    (child := fork.Process(target=fill, args=(folder, ready_made))).start()
    child.join()


def _options(private: Path) -> list[str]:
    minutes = _TEACHER_MINUTES if CLASS in os.environ else _LEARNER_MINUTES
    options = {
        **lab.common_options(private / "workspaces"),
        "ServerApp.log_level": "WARN",
        "ServerApp.jpserver_extensions": dict.fromkeys(_UNWANTED, False),
        # A page holds a token, which the next person must not find in the browser's cache.
        # Scripts and styles set this header for themselves.
        "ServerApp.tornado_settings": {"headers": {"Cache-Control": "no-store"}},
        "ServerApp.shutdown_no_activity_timeout": _SERVER_MINUTES * 60,
        "MappingKernelManager.cull_idle_timeout": minutes * 60,
        "MappingKernelManager.cull_interval": 60,
        "MappingKernelManager.cull_connected": True,  # pages are left open on a school's computers
        "MappingKernelManager.cull_busy": True,  # a loop that never ends
        "KernelManager.transport": "ipc",  # any account could listen to a kernel's TCP port
    }
    return lab.as_arguments(options)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
