"""What a chart is given is checked here, and becomes plain floats and text."""

import reprlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

LARGEST = 1e100


def number(name: str, value: Any) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        if not isinstance(value, str | bytes) and abs(found := float(value)) <= LARGEST:
            return found
    raise ValueError(f"{name} must be a finite number, not {reprlib.repr(value)}.")


def numbers(name: str, values: object, count: int | None = None) -> list[float]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list of numbers, not {reprlib.repr(values)}.")
    found = [number(f"{name}[{place}]", value) for place, value in enumerate(values)]
    if count is not None and len(found) != count:
        raise ValueError(f"{name} must have as many numbers as x, {count}, not {len(found)}.")
    return found


def pair(name: str, value: object, example: str) -> tuple[object, object]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise ValueError(f"{name} must be a pair {example}, not {reprlib.repr(value)}.")
    return value[0], value[1]


def named(name: str, given: object, most: int) -> list[tuple[str, str, object]]:
    """Return each thing with its label, and its name in an error. Only a dict gives labels."""
    if not isinstance(given, Mapping):
        return [("", name, given)]
    if not 0 < len(given) <= most:
        raise ValueError(f"{name} must have 1 to {most} entries, not {len(given)}.")
    return [(str(key), f"{name}[{reprlib.repr(key)}]", each) for key, each in given.items()]
