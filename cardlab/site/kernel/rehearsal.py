"""A build runs this once under Node, to see what the course imports and to compile that."""

import json
import marshal
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import MAGIC_NUMBER
from typing import Any
from zipfile import ZipFile

import cardlab
from cardlab.site.kernel.starting import start

_NO_SOURCE_TO_CHECK = bytes(12)  # the rest of the header of a .pyc
_ROOTS = "/site-packages/", ".zip/"
_USED_LATER = "babel.dates", "bs4", "numpy.random", "openpyxl", "statistics"


class _Witness:
    """It notes each module that is tried, since one whose import fails must be there too."""

    def __init__(self) -> None:
        self._specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        self._specs.append(spec := PathFinder.find_spec(name, path))
        return spec

    def sources(self) -> dict[str, Any]:
        """Return the spec of each module that has a source, by that file's name in its archive."""
        return {
            spec.origin.partition(root)[2]: spec
            for spec in self._specs
            if spec and spec.origin and spec.origin.endswith(".py")
            for root in _ROOTS
            if root in spec.origin
        }


def rehearse(course_folder: str, result: str) -> None:
    sys.meta_path.insert(sys.meta_path.index(PathFinder), witness := _Witness())
    try:
        start(course_folder)
    finally:
        sys.stderr = sys.__stderr__  # or a failure would be told to a notebook that is not there
        sys.excepthook = sys.__excepthook__
    import_module("pyodide_kernel").kernel_instance._parent_header = {}  # as a request sets it
    import_module("cardlab.site.kernel.fetching")
    _take_the_first_lessons()
    first = [*witness.sources()]
    _import_the_rest()
    with ZipFile(result, "w") as archive:
        archive.writestr("first.json", json.dumps(first))
        for name, spec in witness.sources().items():
            code = spec.loader.get_code(spec.name)
            archive.writestr(name, MAGIC_NUMBER + _NO_SOURCE_TO_CHECK + marshal.dumps(code))


def _take_the_first_lessons() -> None:
    from cardlab.course.syllabus import read_course
    from cardlab.language import languages
    from cardlab.widgets import cells

    shell, course = import_module("pyodide_kernel").ipython_shell, read_course()
    firsts = [course.page(track.lesson_ids[0]) for track in course.tracks if track.invitation]
    for language in languages():
        call = f"from cardlab import widgets; widgets.start(language={language!r})"
        import_module("pyodide.code").find_imports(call)  # as the kernel does with each cell
        shell.run_cell(call, store_history=True).raise_error()
    for lesson in firsts:
        for exercise in lesson.exercises:
            display = cardlab.widgets.exercise(exercise.id).display
            for spot in display.screen.spots:
                display.press(spot.key)
        cardlab.widgets.progress(lesson.id)
    cardlab.widgets.start()  # as for someone who comes back
    cells.close_all()


def _import_the_rest() -> None:
    for module in pkgutil.walk_packages(cardlab.__path__, "cardlab.", lambda _name: None):
        if not module.name.endswith("__main__"):
            with suppress(ImportError):  # it is for a server or for the build
                import_module(module.name)
    for name in _USED_LATER:
        import_module(name)
