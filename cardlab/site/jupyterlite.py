"""JupyterLite's own files are built here, with only the extensions that the course needs."""

import json
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_core.paths import jupyter_path

from cardlab.language import N_, say
from cardlab.site.tools import names_in, run

KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = "@jupyter-widgets/jupyterlab-manager", "ipycanvas", KERNEL_EXTENSION
_OURS = Path(__file__).parents[1] / "widgets/labextension"
# Diagrams, terminals and other programming languages, which are half of JupyterLab's scripts.
_IDLE_SOURCE = re.compile(
    r"node_modules/(@mermaid-js/|mermaid/|cytoscape|cose-base/|katex/|elkjs/|vega|@xterm/"
    r"|@codemirror/(legacy-modes|lang-(cpp|java|php|rust|sql|wast))/)"
)
_IDLE_FILE = re.compile(r"^build/([^/]*\.(eot|ttf|svg|json)|schemas/@.*)$|\.(whl|txt)$")


def add_jupyterlite(folder: Path) -> set[str]:
    """Build it into the folder. Return the names of the files that the course never asks for."""
    options = {
        "apps": ["lab"],
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,  # or all the extensions of this computer would be published
        "federated_extensions": [*map(str, (*map(extension_folder, EXTENSIONS), _OURS))],
    }
    with TemporaryDirectory() as scratch:
        settings = json.dumps({"LiteBuildConfig": options})
        Path(scratch, "jupyter_lite_config.json").write_text(settings, "utf-8")
        run("jupyterlite_core", "build", "--output-dir=made", folder=Path(scratch))
        for name in "api", "build", "extensions", "jupyter-lite.json":
            shutil.move(Path(scratch, "made", name), folder / name)
    idle = {name for name in names_in(folder) if _IDLE_FILE.search(name)}
    for source_map in folder.rglob("*.map"):
        if any(map(_IDLE_SOURCE.search, json.loads(source_map.read_bytes())["sources"])):
            idle.add(source_map.relative_to(folder).with_suffix("").as_posix())
        source_map.unlink()
    return idle


def extension_folder(name: str) -> Path:
    folders = str(Path(sys.prefix, "share/jupyter/labextensions")), *jupyter_path("labextensions")
    for folder in folders:
        if Path(folder, name).is_dir():
            return Path(folder, name)
    raise ValueError(say(N_("{name} is missing. Install cardlab again."), name=name))
