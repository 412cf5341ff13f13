"""A display's viewer, for a screen that is painted somewhere else."""

from collections.abc import Callable, Sequence

from cardlab.draw.scene import Scene
from cardlab.table.display import Display
from cardlab.table.screen import Screen, Step


class Relay:
    """It collects the animation that leads to the display's screen, and does not wait for it."""

    def __init__(self, display: Display, on_change: Callable[[], None]) -> None:
        self.display, self._on_change = display, on_change
        self.steps: Sequence[Step] = ()
        self.shaken = ""
        display.viewer = self

    def take(self) -> tuple[Sequence[Step], str]:
        taken, self.steps, self.shaken = (self.steps, self.shaken), (), ""
        return taken

    def show(self, screen: Screen, steps: Sequence[Step]) -> None:
        self.steps = steps or self.steps
        self.display.come_to_rest()
        self._on_change()

    def show_controls(self, screen: Screen) -> None:
        self._on_change()

    def show_failure(self, screen: Screen) -> None:
        self.steps = ()
        self._on_change()

    def set_off(self, scene: Callable[[], Scene]) -> None:
        pass

    def shake(self, key: str) -> None:
        self.shaken = key

    def skip(self) -> bool:
        self.steps = ()
        return False
