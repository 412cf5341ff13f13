"""Kernels that start at once, as copies of one process that has imported all that they need.

Each is still a process of its own, in which no cell has run. Jupyter starts `stand_in.py` as the
kernel, which asks `original.py` for a copy and lives exactly as long as that copy does.
A test of start-up, of the environment or of what gets imported must not use them.
"""

import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ipykernel.kernelspec import get_kernel_dict

HERE = Path(__file__).parent
QUIET = {"PYDEVD_DISABLE_FILE_VALIDATION": "1"}  # or importing the debugger prints a warning


@contextmanager
def forked_kernels():
    """Yield the environment variables under which Jupyter's `python3` is such a kernel."""
    if sys.platform != "linux":  # elsewhere, forking is unsafe or impossible
        yield {}
        return
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(address := f"{folder}/socket")
        listener.listen()
        usual = get_kernel_dict()
        command = [sys.executable, "-I", "-S", str(HERE / "stand_in.py"), address, *usual["argv"]]
        (spec := Path(folder, "kernels/python3")).mkdir(parents=True)
        (spec / "kernel.json").write_text(json.dumps({**usual, "argv": command}))
        with subprocess.Popen(
            [sys.executable, "-P", HERE / "original.py", str(listener.fileno())],
            env={**os.environ, "HOME": folder, "CARDLAB_DIR": folder, **QUIET},
            stdin=subprocess.PIPE,  # it ends when this closes, even if pytest is killed
            pass_fds=[listener.fileno()],
        ):
            listener.close()  # so that a stand-in fails, and does not wait, if the original has
            yield {"JUPYTER_PATH": folder}
