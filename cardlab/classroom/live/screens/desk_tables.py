"""The tables on the teacher's own screen, and the choices for seating the class."""

from functools import partial

from cardlab.classroom.live.class_table import ClassTable
from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens.stage import Stage
from cardlab.classroom.live.screens.stand_ins import for_the_absent
from cardlab.classroom.live.screens.standing import standing
from cardlab.classroom.live.screens.table_choices import table_choices
from cardlab.classroom.live.screens.twice import AskingTwice
from cardlab.classroom.live.tables import table_name
from cardlab.classroom.live.way import words
from cardlab.language import _
from cardlab.table.controls import Action, Group, Part, group, heading


class TablesSection:
    def __init__(self, room: Room, stage: Stage, twice: AskingTwice) -> None:
        self._room, self._stage, self._twice = room, stage, twice

    def parts(self) -> Group:
        tables = self._room.tables.all.values()
        return group(
            "tables-section",
            heading("tables-heading", _("Tables")),
            group("overview", *map(self._card, tables)) if tables else None,
            table_choices(self._room),
            self._seat_button(),
            styles=["section"],
        )

    def _card(self, table: ClassTable) -> Group:
        key = table.number
        is_projected = self._room.kept.projected_table == key
        project = partial(self._stage.project, None if is_projected else table)
        styles = ("button", "is-on") if is_projected else ("button",)
        buttons = (
            Action(f"project {key}", _("Project"), project, styles=styles),
            *self._stage.buttons(table),
        )
        return group(
            f"table {key}",
            heading(f"name of table {key}", table_name(table)),
            words(f"points {key}", *standing(table), styles=("standing",)),
            *for_the_absent(table),
            group(f"buttons {key}", *buttons, styles=["row"]),
            styles=["table-card"],
        )

    def _seat_button(self) -> Part:
        room = self._room
        label = _("Seat everyone anew") if room.tables.all else _("Seat everyone")
        seat = Action(
            "seat-anew",
            label,
            room.seat_the_class,
            is_main=not room.tables.all,
            is_disabled=not len(room.members),
        )
        question = _("This ends the games that are going on.")
        return self._twice.button(seat, question) if room.tables.are_in_play else seat
