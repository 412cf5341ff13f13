"""Imports that wait for their first use, so that the command and a lesson start quickly."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from types import ModuleType


class Modules(Mapping[str, ModuleType]):
    """Modules of a package, by name. Each is imported when it is looked up."""

    def __init__(self, package: str, names: Iterable[str]) -> None:
        self._paths = {name: f"{package}.{name}" for name in names}

    def __getitem__(self, name: str) -> ModuleType:
        return import_module(self._paths[name])

    def __contains__(self, name: object) -> bool:
        return name in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def export(package: str, **homes: str) -> None:
    """Give a package names from its modules. A name that is its own home is the module itself."""
    namespace = vars(sys.modules[package])

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = import_module(f"{package}.{homes[name]}")
        return home if homes[name] == name else getattr(home, name)

    namespace.update(__getattr__=find, __dir__=lambda: sorted({*namespace, *homes}))
