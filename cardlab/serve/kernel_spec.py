"""Cells run unasked, so no module that came with a stranger's notebook may be imported.

`PYTHONSAFEPATH` keeps Python from looking in the notebook's folder, but IPython before 9.7 puts
that folder back unless it is told not to. `jupyter/jupyter_server_config.json` names this class.
"""

from typing import Any

from jupyter_client.kernelspec import KernelSpec

_IGNORE_FOLDER = "--InteractiveShellApp.ignore_cwd=True"
_LAUNCHERS = {"ipykernel_launcher", "ipykernel"}


class WithoutItsFolder(KernelSpec):
    def __init__(self, **fields: Any) -> None:
        super().__init__(**fields)
        if not _LAUNCHERS.isdisjoint(self.argv):
            self.argv = [*self.argv, _IGNORE_FOLDER]
