"""All our servers share this setting up. The user's own Jupyter settings are not changed."""

import os
import socket
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cardlab.language import _, cause_of
from cardlab.serve.terminal import tell
from cardlab.storage.folders import HOME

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
    """Keep jsonschema from importing a grammar of IRIs, which takes three seconds to build."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]


def prepare_environment(home: Path) -> None:
    os.environ[HOME] = str(home)
    config_path = [str(_DEFAULTS), os.environ.get("JUPYTER_CONFIG_PATH", "")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config_path))
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # the kernel must be the Python that has cardlab
    os.environ["PYTHONSAFEPATH"] = "1"  # see kernel_spec.py


def scratch_folder() -> TemporaryDirectory[str]:
    """Make a temporary folder, which may stay if a kernel on Windows still stands in it."""
    return TemporaryDirectory(prefix="cardlab-", ignore_cleanup_errors=True)


def announce(address: str) -> None:
    tell(_("The course is open at this address:") + f"\n\n    {address}\n")
    tell(_("Keep this window open while you learn. Press Ctrl+C here to stop."))
