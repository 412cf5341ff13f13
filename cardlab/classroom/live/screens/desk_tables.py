"""The tables on the teacher's own screen, and the choices for seating the class."""

from collections.abc import Callable
from functools import partial

from cardlab import bots
from cardlab.classroom.live import seating
from cardlab.classroom.live.class_table import ClassTable
from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens.stage import Stage, standing
from cardlab.classroom.live.screens.stand_ins import for_the_absent
from cardlab.classroom.live.screens.twice import AskingTwice
from cardlab.classroom.live.tables import table_name
from cardlab.classroom.live.way import words
from cardlab.game import game_of
from cardlab.language import N_, _, say
from cardlab.table.controls import Action, Group, Input, Part, choice, group, heading
from cardlab.table.notes import lines


class TablesSection:
    def __init__(self, room: Room, stage: Stage, twice: AskingTwice) -> None:
        self._room, self._stage, self._twice = room, stage, twice

    def parts(self) -> Group:
        tables = self._room.tables.all.values()
        return group(
            "tables-section",
            heading("tables-heading", _("Tables")),
            group("overview", *map(self._card, tables)) if tables else None,
            self._choices(),
            self._seat_button(),
            styles=["section"],
        )

    def _card(self, table: ClassTable) -> Group:
        key, host, names = table.number, table.host, table.host.seats.names()
        due = [names[seat] for seat in host.due]
        is_waiting = due and not (host.is_game_over and not host.ready)
        waiting = say(N_("Waiting for {names}…"), names=due) if is_waiting else ""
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
            words(f"points {key}", *standing(table), *lines("hint", waiting), styles=("standing",)),
            *for_the_absent(table),
            group(f"buttons {key}", *buttons, styles=["row"]),
            styles=["table-card"],
        )

    def _choices(self) -> Group:
        choices = self._room.kept.choices
        rules = seating.rules_of(choices)
        counts, setting = rules.player_counts, self._setting
        offered = [(title, name) for name, (title, _rules) in seating.rules_on_offer().items()]
        levels = [(title, level) for level, title in bots.levels_of(game_of(rules)).items()]
        lengths = [(_("One round"), False), (_("A whole game"), True)]
        return group(
            "choices",
            choice("rules", _("Rules"), offered, choices.rules, setting("rules")),
            choice(
                "seats",
                _("Seats at a table"),
                [(str(x), x) for x in counts],
                seating.seats_wanted(choices, counts),
                setting("seats"),
            ),
            choice("length", _("Length"), lengths, choices.is_match, setting("is_match")),
            choice("bots", _("In empty seats"), levels, choices.bots, setting("bots")),
            Input(
                "same-deal",
                _("The same deal at every table"),
                "tick",
                choices.has_same_deal,
                setting("has_same_deal"),
            ),
        )

    def _setting(self, name: str) -> Callable[[object], None]:
        def set_to(value: object) -> None:
            setattr(self._room.kept.choices, name, value)
            self._room.keep()

        return set_to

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
