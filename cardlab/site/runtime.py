"""The runtime is all of a site but its notebooks: JupyterLite, Python, the libraries and cardlab.

It changes only with an upgrade, so a teacher's new lesson costs a learner no second download of it.
"""

import json
import re
import shutil
import tarfile
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from cardlab.language import N_, _, say
from cardlab.serve.terminal import tell
from cardlab.site import archives, libraries
from cardlab.site.jupyterlite import KERNEL_EXTENSION, add_jupyterlite, extension_folder
from cardlab.site.tools import cache_folder, cached, named_by_content, names_in, run

FOR_OFFLINE = "offline.json"  # in each of a site's two folders, the files that a browser is to keep
_BUILDERS = "jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab-widgets"
_OF_PYODIDE = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
_OF_THE_KERNEL = "pyodide_kernel-*.whl", "ipykernel-*.whl"
_NUMPY = "numpy>=2.5,<3"
_SCRIPTS = Path(__file__).with_name("scripts")


def runtime() -> Path:
    """Return the runtime's folder in the cache, having built it if it was not there."""
    pyodide, numpy = fetched()
    wanted, own = libraries.libraries(f"{PYODIDE_PYTHON_VERSION}.0"), libraries.own_files()
    versions = [numpy.name, *map(version, _BUILDERS), *(each.version for each in wanted)]
    inputs = {name: path.read_bytes() for name, path in own.items()}
    name = named_by_content("runtime", inputs | {"versions": repr(versions).encode()})

    def build(folder: Path) -> None:
        tell(_("Packing Python for the browser… This takes about a minute, and is done once."))
        packages = {name: path.read_bytes() for name, path in libraries.files_of(wanted)}
        packages |= {name: inputs[name] for name in filter(libraries.is_for_the_kernel, own)}
        packages |= _of_numpy(numpy) | _of_the_kernel() | _own_version()
        _add_python(folder / "python", pyodide, packages)
        (folder / "python/licences.txt").write_text(libraries.licences_of(wanted), "utf-8")
        idle = add_jupyterlite(folder)
        shutil.copytree(_SCRIPTS, folder / "scripts", ignore=shutil.ignore_patterns("*.mjs"))
        (folder / FOR_OFFLINE).write_text(json.dumps(sorted(names_in(folder) - idle)), "utf-8")
        for earlier in cache_folder().glob("runtime-*"):
            shutil.rmtree(earlier, ignore_errors=True)

    return cached(name, build)


def fetched() -> tuple[Path, Path]:
    """Return Pyodide's folder and numpy's wheel, which are all that a build must fetch."""
    pyodide = cached(f"pyodide-{PYODIDE_VERSION}", _fetch_pyodide) / "package"
    wheels = cached(f"numpy-for-pyodide-{PYODIDE_VERSION}", partial(_fetch_numpy, pyodide))
    return pyodide, next(wheels.glob("*.whl"))


def about_pyodide(folder: Path) -> Any:
    return json.loads((folder / "pyodide-lock.json").read_bytes())["info"]


def _announce(name: str, program: str) -> None:
    news = N_("Fetching {name} with {program}. It is kept in {folder} for next time.")
    tell(say(news, name=name, program=program, folder=cache_folder()))


def _fetch_pyodide(folder: Path) -> None:
    _announce("Pyodide", "npm")
    run("npm", "pack", "--ignore-scripts", f"pyodide@{PYODIDE_VERSION}", folder=folder)
    with tarfile.open(packed := next(folder.glob("*.tgz"))) as archive:
        archive.extractall(folder, filter="data")
    packed.unlink()


def _fetch_numpy(pyodide: Path, folder: Path) -> None:
    _announce("numpy", "pip")
    platform = f"--platform=pyemscripten_{about_pyodide(pyodide)['abi_version']}_wasm32"
    only = "--no-deps", "--only-binary=:all:", f"--python-version={PYODIDE_PYTHON_VERSION}"
    run("pip", "download", platform, *only, _NUMPY, folder=folder)


def _of_numpy(wheel: Path) -> archives.Files:
    return {
        re.sub(r"^numpy-[^/]*/", "numpy/", name): content  # its licences go along with it
        for name, content in archives.unzipped(wheel).items()
        if not ("/tests/" in name or name.endswith((".pyi", ".h", ".a", ".pxd")))
    }


def _of_the_kernel() -> archives.Files:
    wheels = extension_folder(KERNEL_EXTENSION) / "static/pypi"
    return {
        name: content
        for pattern in _OF_THE_KERNEL
        for name, content in archives.unzipped(next(wheels.glob(pattern))).items()
    }


def _own_version() -> archives.Files:
    number = version("cardlab")
    about = f"Metadata-Version: 2.1\nName: cardlab\nVersion: {number}\n"
    return {f"cardlab-{number}.dist-info/METADATA": about.encode()}


def _add_python(folder: Path, pyodide: Path, packages: archives.Files) -> None:
    folder.mkdir()
    for name, content in archives.pack(pyodide, packages).items():
        (folder / name).write_bytes(content)
    for name in _OF_PYODIDE:
        # Some hosts do not know .mjs for a script, and a browser then refuses to run it.
        shutil.copyfile(pyodide / name, folder / name.replace(".mjs", ".js"))
    # With no packages listed, Pyodide has none to ask its own host for.
    lock = {"info": about_pyodide(pyodide), "packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
