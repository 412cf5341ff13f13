"""A count of hands for each choice, as bars."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import HTML, BoundedIntText, Box

from cardlab.course.exercises.poll import Option
from cardlab.language import N_, say
from cardlab.widgets.kit import Kit, set_classes

MOST_HANDS = 999
_SHORT = 8  # letters in a label, up to which many choices stand in two columns


class ShowOfHands:
    def __init__(self, kit: Kit, on_try: Callable[[Option], None]) -> None:
        self._kit, self._on_try = kit, on_try
        self._rows: list[Any] = []
        self._options: list[Option] = []
        self._counts: dict[Option, int] = {}
        self._is_revealed = False
        self.box = kit.make(Box, "cardlab-poll")

    def show(self, counts: dict[Option, int], is_revealed: bool) -> None:
        """The teacher's figures go into `counts`."""
        self._counts, self._options, self._is_revealed = counts, [*counts], is_revealed
        while len(self._rows) < len(counts):
            self._rows.append(self._row(len(self._rows)))
        for row, option in zip(self._rows, counts, strict=False):
            button, _bar, field = row.children
            button.description = option.label
            is_red = len(option.label) <= 3 and option.label.endswith(("♥", "♦"))
            set_classes(button, "cardlab-option", is_red and "cardlab-red")
            with self._kit.filling():
                field.value = counts[option]
            field.description = say(N_("Hands for {choice}"), choice=option.label)
        is_short = all(len(option.label) <= _SHORT for option in counts)
        set_classes(self.box, "cardlab-poll", is_short and len(counts) > 7 and "cardlab-columns")
        self.box.children = tuple(self._rows[: len(counts)])
        self._draw()

    def _row(self, index: int) -> Any:
        def try_it() -> None:
            for option in self._options[index : index + 1]:  # a click may outlast its row
                self._on_try(option)

        kit, count = self._kit, partial(self._count, index)
        field = kit.field(BoundedIntText, count, "", max=MOST_HANDS, continuous_update=True)
        bar = kit.make(HTML, "cardlab-bar")
        return kit.make(Box, "cardlab-vote", children=[kit.button(try_it), bar, field])

    def _count(self, index: int) -> None:
        for option in self._options[index : index + 1]:
            self._counts[option] = self._rows[index].children[-1].value
        self._draw()

    def _draw(self) -> None:
        most = max([1, *self._counts.values()])
        for row, option in zip(self._rows, self._options, strict=False):
            verdict = ("is-right" if option.is_right else "is-wrong") * self._is_revealed
            tick = "<b>✓</b>" * (verdict == "is-right")
            width = f"{self._counts[option] / most:.0%}"
            row.children[1].value = f'{tick}<i class="{verdict}" style="width:{width}"></i>'
