"""The referee: it rules on real cards, which somebody taps."""

from cardlab.draw.scene import Scene
from cardlab.game import Rules
from cardlab.language import _
from cardlab.table.activity import Activity
from cardlab.table.controls import Action, group, heading
from cardlab.table.display import Display
from cardlab.table.screen import Screen


class Referee(Activity):
    def __init__(self, display: Display, rules: Rules | None, leave: Action | None) -> None:
        self.display, self._rules, self._leave = display, rules, leave

    def screen(self) -> Screen:
        return Screen(Scene(()), form=group("referee", heading("title", _("Referee")), self._leave))


def open_referee(
    display: Display, rules: Rules | None = None, leave: Action | None = None
) -> Referee:
    """Show the referee, beginning with `rules`. `leave` is offered as the way out."""
    referee = Referee(display, rules, leave)
    display.show(referee)
    return referee
