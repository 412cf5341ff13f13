"""Tables: the class plays, each learner with their own hand on their own phone."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice

from cardlab.classroom.live import seating
from cardlab.classroom.live.class_table import ClassTable
from cardlab.classroom.live.kept import KeptRoom, KeptTable
from cardlab.classroom.live.member import Member
from cardlab.classroom.live.members import Members
from cardlab.classroom.live.way import Way
from cardlab.game import Rules
from cardlab.language import N_, _, say
from cardlab.pages.live.art import laid_out
from cardlab.storage.rows import Rows
from cardlab.table.controls import Words
from cardlab.table.display import Display
from cardlab.table.live.seat import SeatController
from cardlab.table.notes import Line
from cardlab.table.rounds.unfinished import stored_rules
from cardlab.table.scheduler import Scheduler
from cardlab.table.screen import Screen


def table_name(table: ClassTable) -> str:
    return say(N_("Table {number}"), number=table.number)


class Tables(Way):
    def __init__(
        self,
        kept: KeptRoom,
        stored: Mapping[int, KeptTable],
        members: Members,
        rows: Rows,
        bots: Scheduler,
    ) -> None:
        self._kept, self._members, self._rows, self._bots = kept, members, rows, bots
        self.all: dict[int, ClassTable] = {}
        self._seated: dict[Member, ClassTable] = {}
        self._is_paused = True
        for number, table in stored.items():
            self._add(number, table)

    def table_of(self, member: Member) -> ClassTable | None:
        return self._seated.get(member)

    @property
    def are_in_play(self) -> bool:
        """Whether clearing them would cut a game short."""
        return any(table.is_in_play for table in self.all.values())

    def behind(self, table: ClassTable) -> list[ClassTable]:
        """Return the tables that have yet to finish the deal of this one's last round."""
        return [each for each in self.all.values() if each.has_yet_to_play(table.last_deal)]

    def seat_the_class(self) -> None:
        self.clear()
        choices, people = self._kept.choices, [x for x in self._members if not x.has_left]
        rules, waiting, seed = seating.rules_of(choices), iter(people), _new_seed()
        wanted = seating.seats_wanted(choices, len(people), rules.player_counts)
        sizes = seating.shared_out(len(people), wanted, rules.player_counts, choices.has_same_deal)
        for count, seats in sizes:
            own_seed = seed if choices.has_same_deal else _new_seed()
            self._open(rules, own_seed, [*islice(waiting, count)], seats)

    def seat_latecomers(self) -> None:
        """Each takes a bot's seat, or else opens a table with bots."""
        if not self.all:
            self.seat_the_class()
        for member in self._members:
            if member in self._seated or member.has_left:
                continue
            if free := [table for table in self.all.values() if table.has_room]:
                self._seated[member] = table = min(free, key=lambda each: len(each.people))
                table.replace(None, member)
            else:
                host = next(iter(self.all.values())).host
                seats = min(len(each.host.seats.levels) for each in self.all.values())
                is_alike = self._kept.choices.has_same_deal
                seed = host.match.seed if is_alike and host.match.seed else _new_seed()
                self._open(host.match.rules, seed, [member], seats)

    def unseat(self, member: Member) -> None:
        if not (table := self._seated.pop(member, None)):
            return
        if len(table.people) > 1:
            table.replace(member, None)
        else:
            self.all.pop(table.number).close()

    def clear(self) -> None:
        for table in self.all.values():
            table.close()
        self.all, self._seated, self._kept.projected_table = {}, {}, 0

    def pause(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        for table in self.all.values():
            table.host.pause(is_paused)

    def _open(self, rules: Rules, seed: int, people: list[Member], seats: int) -> None:
        numbers = [each.number for each in people] + [0] * (seats - len(people))
        kept = KeptTable(stored_rules(rules), seed, self._kept.choices.bots, numbers)
        self._add(max(self.all, default=0) + 1, kept)

    def _add(self, number: int, kept: KeptTable) -> None:
        table = ClassTable(number, kept, self._members.on_file, self._rows, self._bots)
        table.host.pause(self._is_paused)
        self.all[number] = table
        self._seated |= dict.fromkeys(table.people.values(), table)

    # A learner's phone.

    def activity_of(self, member: Member) -> str:
        if member not in self._seated:  # they had left, and are back
            member.seconds_away = 0
            self.seat_latecomers()
        table = self._seated[member]
        return f"seat {table.seat_of(member)} at {table.identity}"

    def moment_of(self, member: Member) -> str:
        """Only the cards that are chosen for a move are worth keeping."""
        table = self._seated[member]
        host = table.host
        if not host.may_move(table.seat_of(member)):
            return ""
        return f"move {table.moves_made} of {len(host.match.rounds)} in {host.match.seed}"

    def open(self, member: Member, display: Display) -> Callable[[], None] | None:
        table = self._seated[member]
        return SeatController(display, table.host, table.seat_of(member), laid_out).leave

    def on_phone(self, member: Member, display: Display | None) -> Screen:
        assert display
        display.watch()
        screen, name = display.screen, table_name(self._seated[member])
        if not isinstance(display.activity, SeatController) or screen.form:
            return replace(screen, frame=self._call_back(member))
        prompt = screen.prompt if display.activity.state.is_over else ""  # the cards need the room
        return replace(
            screen, prompt=prompt, frame=[Words("place", (Line(name, "bare"),), ("place",))]
        )

    def _call_back(self, member: Member) -> list[Words]:
        table = self._seated[member]
        if not (table.host.ready and table.seat_of(member) in table.host.due):
            return []
        return [Words("call", (Line(_("Your table is waiting for you."), "alert"),))]

    def about(self, member: Member) -> str:
        if not (table := self._seated.get(member)):
            return ""
        is_replaced = table.seat_of(member) in table.host.stand_ins
        return " · ".join([table_name(table), *([_("a bot is playing")] if is_replaced else [])])


def _new_seed() -> int:
    return secrets.randbits(53)
