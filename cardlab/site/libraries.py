"""This gathers the Python files for the browser, from the libraries that are installed here."""

import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import cardlab
from cardlab.language import DATA, languages

_WANTED = (
    *("babel", "beautifulsoup4", "cattrs", "ipycanvas", "ipywidgets", "jinja2", "lazy-loader"),
    *("markdown-it-py", "openpyxl", "pyyaml", "tqdm"),
)
_LEFT_OUT = {
    "numpy",  # which is fetched, as it is compiled for the browser
    "pillow",  # which is not to be had, and which the table does without
    "jedi",  # it would only make completion smarter, and has 30 MB
    *("jupyterlab-widgets", "widgetsnbextension"),  # scripts, with no Python to speak of
}
_IN_A_BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "os_name": "posix",
    "extra": "",
}
_OF_NO_USE = re.compile(
    r"(^|/)(\.\.|__pycache__|tests|labextension|nbextension|[^/]*\.dist-info)/"
    r"|\.(so|pyd|dylib|dll|c|h|pyx|pxd|pyi|pth|typed)$"
)
_OURS_OF_NO_USE = re.compile(
    r"^cardlab/(cli|serve|pages/maintenance|widgets/labextension|site/scripts)/|\.po$"
)


def libraries(python: str) -> list[Distribution]:
    """Return the libraries that the course needs in a browser with that version of Python."""
    minor = python.rpartition(".")[0]
    place = {**_IN_A_BROWSER, "python_full_version": python, "python_version": minor}
    found: dict[str, Distribution] = {}
    waiting = [*_WANTED]
    while waiting:
        if (name := canonicalize_name(waiting.pop())) not in found.keys() | _LEFT_OUT:
            found[name] = library = distribution(name)
            needs = map(Requirement, library.requires or ())
            waiting += (
                each.name for each in needs if not each.marker or each.marker.evaluate(place)
            )
    return [found[name] for name in sorted(found)]


def files_of(wanted: Iterable[Distribution]) -> Iterator[tuple[str, Path]]:
    """Yield each file with its name under site-packages. Compiled helpers have plain twins."""
    locales = {f"babel/locale-data/{each}.dat" for each in ("root", *languages())}
    for library in wanted:
        for file in library.files or ():
            name = file.as_posix()
            is_a_locale = name.startswith("babel/locale-data/")
            if (name in locales) if is_a_locale else not _OF_NO_USE.search(name):
                yield name, Path(str(file.locate()))


def licences_of(wanted: Iterable[Distribution]) -> str:
    """Return the terms under which the libraries are passed on."""
    texts = (
        f"{library.name} {library.version}\n\n{file.read_text('utf-8')}"
        for library in wanted
        for file in library.files or ()
        if ".dist-info/" in file.as_posix() and re.match("LICEN[CS]E|COPYING", file.name)
    )
    return "\n\n".join(texts)


def own_files() -> dict[str, Path]:
    """Return all of cardlab's files, by the names that they have in a wheel."""
    package = Path(cardlab.__file__).parent
    folders = {"cardlab": package} | {
        f"cardlab/{each}": DATA / each for each in ("tutorial", "seeds")
    }
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path
        for prefix, folder in folders.items()
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


def is_for_the_kernel(own_file: str) -> bool:
    return not _OURS_OF_NO_USE.search(own_file)
