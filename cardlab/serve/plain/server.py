"""This starts Voila, cut down to the course's pages and without the user's Voila settings."""

import asyncio
import errno
import logging
import mimetypes
import secrets
import signal
import threading
import webbrowser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import AuthenticatedFileHandler
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, StaticFileHandler
from traitlets.config import Config
from voila.app import Voila

import cardlab
from cardlab.language import current
from cardlab.pages.rendering import render
from cardlab.serve.environment import (
    FIRST_PORT,
    LOOPBACK,
    MORE_PORTS,
    announce,
    prepare_environment,
    scratch_folder,
)
from cardlab.serve.lab.server import KERNEL_MANAGER
from cardlab.serve.log import errors_to_log
from cardlab.serve.plain.handlers import PageHandler
from cardlab.serve.plain.kernels import LivePages
from cardlab.serve.redirect import redirect_file

_HERE = Path(__file__).parent
_SCRIPTS = Path(cardlab.__file__).parent / "widgets" / "labextension" / "scripts"
_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "ipycanvas",
]
# Of Voila's own addresses. The others list files, or run any notebook.
_KEPT = "/api/kernels/", "/voila/templates/", "/voila/static/", "/voila/labextensions/"


def serve(home: Path, page: str, port: int | None, browser: bool) -> None:
    """Run until Ctrl+C. `home` has the learner's files."""
    prepare_environment(home)
    logging.disable(logging.WARNING)
    sockets = _bind(port)
    token = secrets.token_hex(24)
    address = f"http://{LOOPBACK}:{sockets[0].getsockname()[1]}/{page}?token={token}"
    with scratch_folder() as folder, errors_to_log(), ExitStack() as cleanup:
        voila = _voila(Path(folder), token)

        async def run() -> None:
            settings = {**voila.init_settings(), "allow_remote_access": False}
            live = LivePages(voila.kernel_manager)
            server = HTTPServer(Application(_routes(voila, live, home), **settings))
            server.add_sockets(sockets)
            stopped = _stop_on_signals()
            announce(address)
            if browser:
                _open_in_browser(address, cleanup.enter_context(redirect_file()))
            while not stopped.is_set():
                await asyncio.sleep(0.25)
                await live.tend()
            logging.disable(logging.ERROR)  # a page that is still loading must fail
            server.stop()
            await live.close()

        asyncio.run(run())


def _bind(port: int | None) -> list[Any]:
    for each in range(FIRST_PORT, FIRST_PORT + MORE_PORTS) if port is None else ():
        try:
            return bind_sockets(each, LOOPBACK)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return bind_sockets(port or 0, LOOPBACK)


def _voila(folder: Path, token: str) -> Any:
    config = {
        "Voila": {"token": token, "root_dir": str(folder), "config_file_paths": []},
        "VoilaConfiguration": {
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "attempt_fix_notebook": False,
            "extension_allowlist": _EXTENSIONS,
        },
        "VoilaExecutor": {"allow_errors": True},  # one broken table leaves the others working
        "KernelManager": {"autorestart": False},  # a new kernel would have none of the widgets
        "MappingKernelManager": {
            "transport_encryption": "auto",
            "kernel_manager_class": KERNEL_MANAGER,
        },
        "NotebookNotary": {"db_file": ":memory:", "secret": secrets.token_bytes()},
    }
    voila = Voila(config=Config(config), connection_dir=str(folder))
    voila.initialize([])
    voila.template_paths = [str(_HERE / "templates")]
    return voila


def _routes(voila: Any, live: LivePages, home: Path) -> list[Any]:
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text, which cannot run
    return [
        *(route for route in voila.init_handlers() if route[0].startswith(_KEPT)),
        (r"/cardlab/\w+/(\w+\.js)", StaticFileHandler, {"path": _SCRIPTS}),
        (r"/cardlab/(page\.(?:css|js))", StaticFileHandler, {"path": _HERE / "static"}),
        (r"/(.+\.(?i:png|jpe?g|gif|svg|webp))", AuthenticatedFileHandler, {"path": str(home)}),
        (r"/(.*)", PageHandler, {"voila": voila, "live": live, "language": current()}),
    ]


def _stop_on_signals() -> threading.Event:
    stopped = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):  # the last two: a closed window
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_signal: stopped.set())
    return stopped


def _open_in_browser(address: str, redirect: Path) -> None:
    redirect.write_text(render("classroom/redirect", address=address), "utf-8")
    threading.Thread(target=webbrowser.open, args=[redirect.as_uri()], daemon=True).start()
