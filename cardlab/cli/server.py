"""JupyterLab, set up for someone who has never seen it. The user's own settings are not changed."""

import asyncio
import logging
import os
import secrets
import signal
import socket
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardlab.cli.log import errors_to_log
from cardlab.language import _, cause_of
from cardlab.records.house_rules import HOME

LOOPBACK = "127.0.0.1"
FIRST_PORT, MORE_PORTS = 8888, 50
_DEFAULTS = Path(__file__).with_name("jupyter")


def port_problem(port: int) -> str | None:
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        return cause_of(error)
    return None


def skip_slow_import() -> None:
    """jsonschema does without this grammar of IRIs, which takes three seconds to build."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def serve(folder: Path, home: Path, page: str, port: int | None, browser: bool) -> None:
    """Run until Ctrl+C. `folder` has the notebooks, and `home` the learner's other files."""
    from jupyterlab.labapp import LabApp  # it takes a second, which plain pages are spared

    prepare_environment(home)
    logging.disable(logging.WARNING)
    token = secrets.token_hex(24)
    # An old workspace would reopen every lesson, and start a kernel for each.
    with TemporaryDirectory(prefix="cardlab-") as workspaces:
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
            "LanguageServerManager.autodetect": False,  # it would run npm
            "LabApp.open_browser": browser,
            "LabApp.default_url": f"/doc/tree/{page}",
            "LabApp.workspaces_dir": workspaces,
            "LabApp.extension_manager": "readonly",
            "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        }
        server = LabApp.initialize_server([f"--{name}={value}" for name, value in options.items()])
        # Jupyter lists its own addresses at the level of a failure.
        server.log.addFilter(lambda record: "To access the server" not in record.getMessage())
        signal.signal(signal.SIGINT, lambda *_signal: _stop(server))
        address = f"http://{LOOPBACK}:{server.port}/doc/tree/{page}?token={token}"
        server.io_loop.add_callback(announce, address)
        with errors_to_log():
            server.start()
            server.io_loop.run_sync(_end_tasks)


def _stop(server: Any) -> None:
    logging.disable(logging.ERROR)  # a page that is still loading makes requests that must fail
    server.stop(from_signal=True)


async def _end_tasks() -> None:
    """A request that was cut off keeps its worker thread, and Python would wait for it for ever."""
    if tasks := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=5)


def prepare_environment(home: Path) -> None:
    os.environ[HOME] = str(home)
    config_path = [str(_DEFAULTS), os.environ.get("JUPYTER_CONFIG_PATH", "")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config_path))
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # the kernel must be the Python that has cardlab
    # Exercise cells run unasked, so a cardlab.py that came with a notebook must not be imported.
    os.environ["PYTHONSAFEPATH"] = "1"


def announce(address: str) -> None:
    print(_("The course is open at this address:") + f"\n\n    {address}\n")
    print(_("Keep this window open while you learn. Press Ctrl+C here to stop."), flush=True)
