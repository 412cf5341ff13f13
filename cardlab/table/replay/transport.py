"""The controls under the felt of a replay: steps, a slider, the speed, and whose eyes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from cardlab.course.annotated.commentary import step_labels
from cardlab.draw.short_names import short_name
from cardlab.game import ONLOOKER, Names, Rules
from cardlab.language import N_, _, say
from cardlab.table.controls import Action, Input, choice

STEPS_BACK = "first", "stage-back", "back"
_NAME_ROOM = 14, 110  # the size of its letters and its width, in the list of seats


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
    short = (short_name(tuple(names), seat, *_NAME_ROOM) for seat in range(len(names)))
    seats = [(_as_seen_by(name), seat) for seat, name in enumerate(short)]
    options = [(_("All hands"), None), *seats, (_("No hands"), ONLOOKER)]
    field = choice("viewer", _("Show"), options, viewer, choose, key=_key_of)
    return replace(field, styles=("field", "seen-by"))


def _key_of(viewer: int | None) -> str:
    return {None: "all", ONLOOKER: "nobody"}.get(viewer, str(viewer))


def _as_seen_by(name: str) -> str:
    return _("As you see it") if name == _("You") else say(N_("As {name} sees it"), name=name)
