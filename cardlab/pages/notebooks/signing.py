"""Jupyter keeps a list of the notebooks that it trusts."""

from pathlib import Path

from jupyter_core.paths import jupyter_data_dir
from nbformat.sign import NotebookNotary


def open_notary() -> NotebookNotary:
    """Return the list, having made Jupyter's folder, without which nbformat may not keep it."""
    Path(folder := jupyter_data_dir()).mkdir(0o700, parents=True, exist_ok=True)
    return NotebookNotary(data_dir=folder)  # or it would start a Jupyter application to ask
