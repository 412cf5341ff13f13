"""The controls under the felt of a replay: steps, a slider, the speed, and whose eyes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from cardlab.course.annotated.commentary import seen_by_labels, step_labels
from cardlab.game import ONLOOKER, Names, Rules
from cardlab.language import _
from cardlab.table.controls import Action, Input, choice

STEPS_BACK = "first", "stage-back", "back"


def step_buttons(
    rules: Rules, move: int, moves: int, is_playing: bool, step: Callable[[str], None]
) -> Iterator[Action]:
    for name, label in step_labels(rules).items():
        icon, label = ("pause", _("Pause")) if name == "play" and is_playing else (name, label)
        styles: tuple[str, ...] = "button", "step", icon
        if move == (0 if name in STEPS_BACK else moves):
            styles += ("idle",)  # not disabled, which would drop the keyboard's focus
        yield Action(f"step {name}", label, partial(step, name), tooltip=label, styles=styles)


def viewer_choice(names: Names, viewer: int | None, choose: Callable[[int | None], None]) -> Input:
    labels = seen_by_labels(names) | {ONLOOKER: _("No hands")}
    options = [(label, seat) for seat, label in labels.items()]
    field = choice("viewer", _("Show"), options, viewer, choose, key=_key_of)
    return replace(field, styles=("field", "seen-by"))


def _key_of(viewer: int | None) -> str:
    return {None: "all", ONLOOKER: "nobody"}.get(viewer, str(viewer))
