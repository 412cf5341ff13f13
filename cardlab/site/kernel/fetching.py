"""A module that the first lessons do without is fetched when it is first imported."""

import io
import json
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipfile import ZipFile

_HERE = Path(__file__).parent
_SITE_PACKAGES = _HERE.parents[2]


class _Fetcher:
    def __init__(self, fetch: Callable[[str], bytes]) -> None:
        self._fetch = fetch
        self._places: dict[str, str] = json.loads((_HERE / "places.json").read_bytes())

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        if not (archive := self._places.get(name.partition(".")[0])):
            return None
        # A folder that has only its data so far would be taken for a package with no code.
        if (found := PathFinder.find_spec(name, path)) and found.origin:
            return found
        ZipFile(io.BytesIO(self._fetch(archive))).extractall(_SITE_PACKAGES)
        self._places = {package: each for package, each in self._places.items() if each != archive}
        sys.path_importer_cache.clear()  # invalidate_caches would itself import, in mid-import
        return None


def fetch_on_import(fetch: Callable[[str], bytes]) -> None:
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _Fetcher(fetch))
