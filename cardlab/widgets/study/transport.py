"""The bar under the felt: steps, a slider, the speed, whose eyes, and which round."""

from collections.abc import Callable
from functools import partial

from ipywidgets import Box, Dropdown, IntSlider

from cardlab.course.annotated.commentary import round_names, speeds, step_labels
from cardlab.draw.short_names import short_name
from cardlab.game import ONLOOKER, Names, Rules
from cardlab.language import N_, _, say
from cardlab.records.record import Record
from cardlab.widgets.kit import Kit, set_classes

STEPS_BACK = "first", "stage-back", "back"
_NAME_ROOM = 14, 110  # the size of its letters and its width, in the list of seats
_ALL = "all"  # a drop-down takes None to mean that nothing is chosen


class Transport:
    def __init__(
        self,
        kit: Kit,
        rules: Rules,
        on_button: Callable[[str], None],
        on_slide: Callable[[int], None],
        on_view: Callable[[int | None], None],
        on_round: Callable[[int], None],
    ) -> None:
        self._kit = kit
        self._buttons = {name: kit.button(partial(on_button, name)) for name in step_labels(rules)}
        self._slider = kit.field(
            IntSlider, lambda: on_slide(self._slider.value), _("Move"), readout=False
        )
        self._speed = kit.field(Dropdown, lambda: None, _("Speed"), options=speeds(), value=1.0)
        self._view = kit.field(
            Dropdown,
            lambda: on_view(None if self._view.value == _ALL else self._view.value),
            _("Show"),
        )
        self._view.add_class("cardlab-seen-by")
        self._round = kit.field(Dropdown, lambda: on_round(self._round.value), _("Round"))
        self.box = kit.make(Box, "cardlab-transport")

    def list_rounds(self, rounds: list[Record]) -> None:
        numbered = [(title, index) for index, title in enumerate(round_names(rounds))]
        self._kit.offer(self._round, numbered, 0)
        fields = self._slider, self._speed, self._view, *[self._round] * (len(rounds) > 1)
        self.box.children = *self._buttons.values(), *fields

    @property
    def speed(self) -> float:
        return float(self._speed.value)

    def show_round(self, index: int, names: Names, viewer: int | None) -> None:
        short = (short_name(tuple(names), seat, *_NAME_ROOM) for seat in range(len(names)))
        seats = [(_as_seen_by(name), seat) for seat, name in enumerate(short)]
        options = [(_("All hands"), _ALL), *seats, (_("No hands"), ONLOOKER)]
        self._kit.offer(self._view, options, _ALL if viewer is None else viewer)
        with self._kit.filling():
            self._round.value = index

    def show(self, rules: Rules, move: int, moves: int, is_playing: bool) -> None:
        with self._kit.filling(), self._slider.hold_sync():
            self._slider.max, self._slider.value = moves, move
        labels = step_labels(rules) | ({"play": _("Pause")} if is_playing else {})
        for name, label in labels.items():
            button, is_back = self._buttons[name], name in STEPS_BACK
            is_idle = move == (0 if is_back else moves)
            with button.hold_sync():
                button.description = button.tooltip = label
                icon = "pause" if name == "play" and is_playing else name
                # Not `disabled`, which would drop the keyboard's focus at either end.
                set_classes(
                    button,
                    "cardlab-button",
                    "cardlab-step",
                    f"cardlab-{icon}",
                    is_idle and "cardlab-idle",
                )


def _as_seen_by(name: str) -> str:
    return _("As you see it") if name == _("You") else say(N_("As {name} sees it"), name=name)
