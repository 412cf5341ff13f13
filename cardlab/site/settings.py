"""JupyterLite is set up here. `scripts/page.js` adds the addresses, which only a browser knows."""

import json
from collections.abc import Sequence
from pathlib import Path

from cardlab.course.labs import Lab
from cardlab.pages.notebooks.notebook import Json
from cardlab.site.archives import FIRST, STANDARD_LIBRARY
from cardlab.site.edition import Page

_OUR_DEFAULTS = Path(__file__).parents[1] / "serve/jupyter/labconfig/default_setting_overrides.json"
_SWITCHED_OFF = (
    # Our own scripts do these jobs.
    "@jupyterlite/application-extension:service-worker-manager",
    "@jupyterlite/application-extension:opener",
    "@jupyterlite/application-extension:mode-support",
    "@jupyterlite/application-extension:share-file",
    "@jupyterlab/apputils-extension:splash",
    # These would only take time, or lead to other hosts.
    "@jupyterlite/apputils-extension:kernel-status",
    *(f"@jupyterlab/{name}-extension" for name in ("help", "logconsole", "lsp", "terminal", "toc")),
    *(f"@jupyterlab/{name}-extension:language-server" for name in ("fileeditor", "notebook")),
    "@jupyterlab/notebook-extension:toc",
    "@jupyterlite/application-extension:lsp-connection-manager",
    *(f"@jupyterlab/{name}-extension" for name in ("mermaid", "vega5", "workspaces")),
)
_FETCHED_AHEAD = "pyodide.asm.wasm", "pyodide.asm.js", STANDARD_LIBRARY, FIRST


def settings_for(runtime: Path, pages: Sequence[Page]) -> Json:
    built = json.loads((runtime / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    kept = "appVersion", "defaultKernelName", "federated_extensions", "fileTypes", "versionInfo"
    jupyter = {name: built[name] for name in kept} | {
        "appName": "cardlab",
        "cardlabKernel": built["defaultKernelName"],
        "contentsAllJsonFile": "all.json",
        "disabledExtensions": _SWITCHED_OFF,
        "mode": "single-document",
        "settingsOverrides": json.loads(_OUR_DEFAULTS.read_bytes()),
        # Open notebooks are forgotten, or each would come back with a Python of its own.
        "enableMemoryStorage": True,
        "workspacesStorageDrivers": ["memoryStorageDriver"],
        "contentsStorageDrivers": ["asyncStorage"],
    }
    ahead = {name: (runtime / "python" / name).stat().st_size for name in _FETCHED_AHEAD}
    labs = [each.file for each in pages if isinstance(each.lesson, Lab)]
    lessons = [each.file for each in pages if each.file not in labs]
    return {"jupyter": jupyter, "python": ahead, "lessons": lessons, "labs": labs}
