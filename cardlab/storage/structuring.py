"""Parsed JSON becomes typed values here, strictly: a string is no int, and neither is a bool.

`Annotated[int, is_small]` is an int for which `is_small` holds. A dataclass needs a key for each
field, except those that it lists in `optional_keys`, and takes no other key. If it has a method
`fill_in`, that is given the stored object, to work out what an earlier format lacks.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar, get_args, get_origin

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")
_Hook: TypeAlias = Callable[[Any, Any], Any]  # cattrs gives it the stored value and the type


class Damaged(ValueError):
    """Stored data does not have the form that it should."""


def structured(stored: object, kind: type[T]) -> T:
    """Return parsed JSON as a value of the type `kind`, or raise `Damaged`.

    >>> structured({"Ana": [7, "QS"]}, dict[str, tuple[int, str]])
    {'Ana': (7, 'QS')}
    """
    hook: Callable[[object, type[T]], T] = _converter().get_structure_hook(kind)
    try:
        return hook(stored, kind)
    except Exception as error:  # cattrs raises whatever the wrong value happens to cause
        raise Damaged from error


@cache
def _converter() -> Converter:
    from cattrs import Converter  # only now, as most commands read no stored file

    converter = Converter(detailed_validation=False, forbid_extra_keys=True)
    for kind in (bool, int, str):
        converter.register_structure_hook(kind, _exactly)
    converter.register_structure_hook(datetime, _time)
    converter.register_structure_hook_factory(is_dataclass, _dataclass_hook)
    converter.register_structure_hook_factory(_made_from(list, tuple), _array_hook)
    converter.register_structure_hook_factory(_made_from(Annotated), _checking_hook)
    return converter


def _made_from(*origins: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) in origins


def _exactly(stored: object, kind: type[T]) -> T:
    if type(stored) is not kind:
        raise Damaged
    return stored


def _time(stored: str, _kind: object) -> datetime:
    time = datetime.fromisoformat(stored)
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _dataclass_hook(kind: Any, converter: Converter) -> _Hook:
    from cattrs.gen import make_dict_structure_fn

    build = make_dict_structure_fn(kind, converter)
    required = {each.name for each in fields(kind)} - {*getattr(kind, "optional_keys", ())}
    fill_in = getattr(kind, "fill_in", None)

    def hook(stored: Any, _kind: object) -> object:
        if not stored.keys() >= required:
            raise Damaged
        value = build(stored, kind)
        if fill_in:
            fill_in(value, stored)
        return value

    return hook


def _array_hook(kind: Any, converter: Converter) -> _Hook:
    """Return a hook that takes only a JSON array, where cattrs would also split a string."""
    collect, kinds = get_origin(kind), get_args(kind)
    if collect is tuple and ... not in kinds:
        return lambda stored, _kind: tuple(
            converter.structure(*pair) for pair in zip(_exactly(stored, list), kinds, strict=True)
        )
    item = converter.get_structure_hook(kinds[0])
    return lambda stored, _kind: collect([item(each, kinds[0]) for each in _exactly(stored, list)])


def _checking_hook(kind: Any, converter: Converter) -> _Hook:
    plain, holds = get_args(kind)
    build = converter.get_structure_hook(plain)

    def hook(stored: object, _kind: object) -> object:
        if not holds(value := build(stored, plain)):
            raise Damaged
        return value

    return hook
