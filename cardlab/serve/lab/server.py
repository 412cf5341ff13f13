"""This starts JupyterLab, set up for someone who has never seen it."""

import asyncio
import logging
import os
import secrets
import signal
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardlab.serve.environment import (
    FIRST_PORT,
    LOOPBACK,
    MORE_PORTS,
    announce,
    prepare_environment,
    scratch_folder,
)
from cardlab.serve.kernel import importing
from cardlab.serve.log import errors_to_log
from cardlab.serve.redirect import redirect_file

if TYPE_CHECKING:
    from cardlab.serve.lab.backlog import Backlog

KERNEL_MANAGER = "cardlab.serve.lab.kernel_manager.QuickKernelManager"
UNUSED = "voila.server_extension", "jupyter_lsp", "notebook_shim"  # of the server's extensions


def common_options(workspaces: Path) -> dict[str, object]:
    """Return the options by which JupyterLab is quick, stays off the network and forgets tabs."""
    return {
        "ServerApp.jpserver_extensions": dict.fromkeys(UNUSED, False),
        "ServerApp.contents_manager_class": "cardlab.serve.lab.contents.CourseFiles",
        "ServerApp.session_manager_class": "cardlab.serve.lab.head_start.SessionsWithAHeadStart",
        "MappingKernelManager.kernel_manager_class": KERNEL_MANAGER,
        # An old workspace would reopen every lesson, and start a kernel for each.
        "LabApp.workspaces_dir": workspaces,
        "LabApp.extension_manager": "readonly",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }


def as_arguments(options: dict[str, object]) -> list[str]:
    return [f"--{name}={value}" for name, value in options.items()]


def load_jupyterlab() -> Any:
    """Import JupyterLab quickly, and return its application's class."""
    path = os.environ.get("PATH", os.defpath)
    os.environ["PATH"] = ""  # it would run Node, to ask for settings that only builds use
    try:
        with importing():
            return import_module("jupyterlab.labapp").LabApp
    finally:
        os.environ["PATH"] = path


def serve(
    folder: Path, home: Path, page: str, port: int | None, browser: bool, backlog: "Backlog"
) -> None:
    """Run until Ctrl+C. `folder` has the notebooks, and `home` the learner's other files."""
    application = load_jupyterlab()
    prepare_environment(home)
    logging.disable(logging.WARNING)
    token = secrets.token_hex(24)
    with scratch_folder() as workspaces, errors_to_log(), ExitStack() as cleanup:
        options = {
            "ServerApp.ip": LOOPBACK,
            "ServerApp.port": FIRST_PORT if port is None else port,
            "ServerApp.port_retries": MORE_PORTS if port is None else 0,
            "ServerApp.root_dir": folder,
            "ServerApp.base_url": "/",
            "ServerApp.allow_root": True,
            "ServerApp.open_browser": browser,
            "IdentityProvider.token": token,
            "MappingKernelManager.cull_idle_timeout": 1800,  # kernels with no page open
            "MappingKernelManager.transport_encryption": "auto",
            "LabApp.open_browser": browser,
            "LabApp.default_url": f"/doc/tree/{page}",
            **common_options(Path(workspaces)),
        }
        server = application.initialize_server(as_arguments(options))
        server.contents_manager.backlog = backlog
        if browser:
            server.io_loop.add_callback(server.session_manager.expect, page)
            server.browser_open_file = str(cleanup.enter_context(redirect_file()))
        # Jupyter lists its own addresses at the level of a failure.
        server.log.addFilter(lambda record: "To access the server" not in record.getMessage())
        signal.signal(signal.SIGINT, lambda *_signal: _stop(server))
        address = f"http://{LOOPBACK}:{server.port}/doc/tree/{page}?token={token}"
        server.io_loop.add_callback(announce, address)
        server.start()
        server.io_loop.run_sync(_end_tasks)


def _stop(server: Any) -> None:
    logging.disable(logging.ERROR)  # a page that is still loading makes requests that must fail
    server.stop(from_signal=True)


async def _end_tasks() -> None:
    """Cancel the requests that were cut off, or Python would wait for their threads for ever."""
    if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=5)
