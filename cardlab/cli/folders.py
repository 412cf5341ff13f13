"""These checks find out whether folders can be written to, and say so in one line if not."""

import errno
import os
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir, jupyter_runtime_dir

from cardlab.language import N_, cause_of, say
from cardlab.serve.terminal import fail
from cardlab.storage.atomic import clear_leftovers, temporary_name

_JUPYTERS = {"JUPYTER_DATA_DIR": jupyter_data_dir, "JUPYTER_RUNTIME_DIR": jupyter_runtime_dir}


def is_read_only(folder: Path) -> bool:
    """Tell whether it is, making it if need be. Raise `OSError` if it cannot even be read."""
    folder.mkdir(parents=True, exist_ok=True)
    os.scandir(folder).close()
    try:
        _try_writing(folder)
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise
        return True
    return False


def check_jupyters_own() -> int:
    for name, find in _JUPYTERS.items():
        try:
            (folder := Path(find())).mkdir(0o700, parents=True, exist_ok=True)
            _try_writing(folder)
        except OSError as error:
            problem = N_("Jupyter cannot write to {path}: {cause}. Set {name} to another folder.")
            return fail(say(problem, path=find(), cause=cause_of(error), name=name))
    return 0


def cannot_write(folder: Path, error: OSError) -> int:
    problem = N_("Cannot write to {path}: {cause}. Choose another folder with --dir.")
    return fail(say(problem, path=folder, cause=cause_of(error)))


def _try_writing(folder: Path) -> None:
    """Write a real file, since on Windows `os.access` calls every folder writable."""
    clear_leftovers(folder)
    (probe := temporary_name(folder)).touch()
    probe.unlink()
