"""The button that leads from one task of a lesson to the following one."""

from dataclasses import replace

from cardlab.language import _
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Status


def next_task(display: Display) -> Action:
    """Return the button. The page's script takes its click, so only a page without one runs it."""

    def point_the_way() -> None:
        if activity := display.activity:
            status = Status(_("Scroll down to go on."))
            display.show(activity, replace(activity.screen(), status=status))

    return Action("next-task", _("Next"), point_the_way, is_main=True, styles=("button", "next"))
