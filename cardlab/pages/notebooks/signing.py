"""Jupyter's list of the notebooks that it trusts."""

from pathlib import Path

from jupyter_core.paths import jupyter_data_dir
from nbformat.sign import NotebookNotary


def open_notary() -> NotebookNotary:
    """An older nbformat forgets its signatures if Jupyter's folder is not there yet."""
    Path(jupyter_data_dir()).mkdir(0o700, parents=True, exist_ok=True)
    return NotebookNotary()
