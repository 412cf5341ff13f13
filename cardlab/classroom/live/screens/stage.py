"""What the projector shows of the tables: all of them, one without its hands, or a replay."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardlab.classroom.live.class_table import ClassTable
from cardlab.classroom.live.relay import Relay
from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens.stand_ins import for_the_absent
from cardlab.classroom.live.screens.standing import standing
from cardlab.classroom.live.tables import table_name
from cardlab.classroom.live.way import page, words
from cardlab.course.slides import steps_of
from cardlab.game import ONLOOKER
from cardlab.language import N_, _, say
from cardlab.table.controls import Action, Group, Part, group
from cardlab.table.display import Display
from cardlab.table.live.seat import SeatController
from cardlab.table.notes import Title
from cardlab.table.scheduler import Scheduler
from cardlab.table.screen import Screen, Step
from cardlab.table.slides.walkthrough import Walkthrough


class Stage:
    def __init__(self, room: Room, scheduler: Scheduler, on_change: Callable[[], None]) -> None:
        self._room, self._scheduler, self._on_change = room, scheduler, on_change
        self.relay: Relay | None = None
        self._watching: tuple[ClassTable, SeatController] | None = None
        self.is_replaying = False
        self._doubted: ClassTable | None = None  # its replay would give another table's cards away

    def project(self, table: ClassTable | None) -> None:
        self.close()
        self._room.kept.projected_table = table.number if table else 0
        self._room.switch("tables")

    def replay(self, table: ClassTable, is_sure: bool = False) -> None:
        self.project(None)
        if self._room.tables.behind(table) and not is_sure:
            self._doubted = table
            return
        self.relay, self.is_replaying = Relay(Display(is_compact=True), self._on_change), True
        Walkthrough(self.relay.display, steps_of(table.last_round()), self.close)

    def close(self) -> None:
        if self._watching:
            self._watching[1].leave()
        if self.relay:
            self.relay.display.close()
        self.relay, self._watching, self.is_replaying = None, None, False
        self._doubted = None

    def animation(self) -> Sequence[Step]:
        return self.relay.take()[0] if self.relay else ()

    def screen(self) -> Screen:
        tables = self._room.tables.all
        if self.relay and self.is_replaying:
            return self.relay.display.screen
        if self._doubted:
            return self._doubt(self._doubted)
        only = next(iter(tables.values())) if len(tables) == 1 else None
        if table := tables.get(self._room.kept.projected_table, only):
            return self._without_hands(table, is_the_only_one=table is only)
        self.close()
        if not tables:
            return page("notice", words("slide", Title(_("Tables"), _("Nobody has joined yet."))))
        return page("overview", *map(self._card, tables.values()))

    def buttons(self, table: ClassTable) -> list[Part | None]:
        key, host = table.number, table.host
        replay = Action(f"replay {key}", _("Replay"), partial(self.replay, table))
        deal = Action(f"deal {key}", _("Deal again"), host.deal_on)
        return [replay if table.points else None, deal if host.state.is_over else None]

    def _doubt(self, table: ClassTable) -> Screen:
        text = N_("That gives away everyone's cards. This deal is not over yet at: {tables}.")
        behind = [*map(table_name, self._room.tables.behind(table))]
        title = Title(_("Show all hands?"), say(text, tables=behind) if behind else "")
        show = partial(self.replay, table, is_sure=True)
        buttons = group(
            "row",
            Action("cancel", _("Cancel"), self.close, is_main=True),
            Action("confirm", _("Yes, show them"), show, is_confirmation=True),
        )
        return page("notice", words("slide", title), buttons)

    def _without_hands(self, table: ClassTable, is_the_only_one: bool) -> Screen:
        if not (self.relay and self._watching and self._watching[0] is table):
            self.close()
            display = Display(None, self._scheduler, is_compact=True)
            self._watching = table, SeatController(display, table.host, ONLOOKER)
            self.relay = Relay(display, self._on_change)
        self.relay.display.watch()
        screen = self.relay.display.screen
        back = (
            None
            if is_the_only_one
            else Action("all-tables", _("All tables"), partial(self.project, None))
        )
        buttons = [each for each in (back, *self.buttons(table)) if isinstance(each, Action)]
        prompt = f"{table_name(table)} · {screen.prompt}"
        return replace(
            screen, prompt=prompt, tools=[*for_the_absent(table), *screen.tools, *buttons]
        )

    def _card(self, table: ClassTable) -> Group:
        key = table.number
        watch = Action(f"watch {key}", table_name(table), partial(self.project, table))
        buttons = group(f"buttons {key}", watch, self.buttons(table)[0], styles=["row"])
        return group(
            f"table {key}",
            buttons,
            words(f"points {key}", *standing(table), styles=("standing",)),
            *for_the_absent(table, are_awaited=True),
            styles=["table-card"],
        )
