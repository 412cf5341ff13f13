"""Python's files are packed for the browser here, by when they are first needed.

A rehearsal under Node shows which modules the first lessons import, and compiles all that the
course imports. The former are fetched at once. The others lie in an archive for each package,
which `kernel/fetching.py` fetches when it is first imported from.
"""

import io
import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cardlab.site.tools import run

FIRST, STANDARD_LIBRARY = "first.zip", "python_stdlib.zip"
_REHEARSAL = Path(__file__).with_name("scripts") / "rehearsal.mjs"

Files = dict[str, bytes]


@dataclass(frozen=True)
class _Rehearsal:
    first: set[str]  # the files that the first lessons import
    compiled: Files  # of every file that the course imports, by the name of its source

    def quickest(self, files: Mapping[str, bytes]) -> Files:
        """Put bytecode in the place of sources, which a browser would compile at every start."""
        return {
            f"{name}c" if name in self.compiled else name: self.compiled.get(name, content)
            for name, content in files.items()
        }


def pack(pyodide: Path, packages: Files) -> Files:
    """Return the archives by their names. `packages` are the files of site-packages."""
    standard = unzipped(pyodide / STANDARD_LIBRARY)
    rehearsal = _rehearse(pyodide, packages)
    begun = {*map(_package_of, rehearsal.first)}
    parts: dict[str, Files] = defaultdict(dict)
    places = {}
    for name, content in (standard | packages).items():
        package = _package_of(name)
        if name in standard:  # a package cannot lie half in Python's own archive
            part = STANDARD_LIBRARY if package in begun else "standard.zip"
        elif name.endswith((".py", ".so")):
            part = FIRST if name in rehearsal.first else f"{package}.zip"
        else:  # data, of whose opening no import gives notice
            part = FIRST if package in begun or "." in package else f"{package}.zip"
        parts[part][name] = content
        if part not in (FIRST, STANDARD_LIBRARY):
            places[package] = part
    parts[FIRST]["cardlab/site/kernel/places.json"] = json.dumps(places).encode()
    return {name: zipped(rehearsal.quickest(files)) for name, files in parts.items()}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return an archive with no dates in it, so that the same files give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {each.filename: archive.read(each) for each in archive.filelist if not each.is_dir()}


def _package_of(file: str) -> str:
    return file.partition("/")[0].removesuffix(".py")


def _rehearse(pyodide: Path, packages: Files) -> _Rehearsal:
    with TemporaryDirectory() as scratch:
        with ZipFile(Path(scratch, "packages.zip"), "w") as archive:
            for name, content in packages.items():
                archive.writestr(name, content)
        run("node", _REHEARSAL, pyodide, folder=Path(scratch))
        compiled = unzipped(Path(scratch, "compiled.zip"))
    return _Rehearsal({*json.loads(compiled.pop("first.json"))}, compiled)
