"""A state whose fields lie in slots is quicker to read and to copy than one with a dictionary.

It is frozen like any other, so the next one begins as a draft. That is a copy in a subclass that
is not frozen, and it becomes a state by changing its class.
"""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, Self

from cardlab.game.events import Event
from cardlab.game.state import State


class SlottedState(State):
    """This is the base of a dataclass with `slots=True`, in which `super()` does not work."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        kind: Any = cls
        kind._draft = SlottedState._draft  # and not the one that was made for its parent

    def changed(self, *events: Event, **changes: object) -> Self:
        draft = self._draft()
        for name, value in changes.items():
            setattr(draft, name, value)
        draft.events += events
        state: Self = draft.frozen()
        return state

    def _draft(self) -> Any:
        """Return a copy whose fields can be set until `frozen()`, which outruns `changed`."""
        kind: Any = type(self)
        kind._draft = _drafter_for(kind)  # which answers all later calls
        return self._draft()


def _drafter_for(kind: type[Any]) -> Callable[[Any], Any]:
    class Draft(kind):  # type: ignore[misc]
        __slots__ = ()
        __init__ = object.__init__
        __setattr__, __delattr__ = object.__setattr__, object.__delattr__

        def frozen(self) -> Any:
            self.__class__ = kind
            return self

    # It is written out, as dataclasses write `__init__`, since a loop is several times slower.
    copies = [f"draft.{x.name} = {f'state.{x.name}' if x.init else None}" for x in fields(kind)]
    names: dict[str, Any] = {"Draft": Draft}
    exec(f"def drafter(state): draft = Draft(); {'; '.join(copies)}; return draft", names)
    drafter: Callable[[Any], Any] = names["drafter"]
    return drafter
