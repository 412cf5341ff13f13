"""The room of a live class: what the teacher can do with it, and how it outlasts its host."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path

from cardlab.classroom.live.assignments import assignment
from cardlab.classroom.live.hand_ins import HandIns
from cardlab.classroom.live.kept import DAMAGED, ROOM, KeptRoom, WayName, new_code, now, open_class
from cardlab.classroom.live.material import REAL_CARDS, Material, assignment_of
from cardlab.classroom.live.member import Member
from cardlab.classroom.live.members import Members
from cardlab.classroom.live.own_pace import AtOwnPace
from cardlab.classroom.live.tables import Tables
from cardlab.classroom.live.together import Together
from cardlab.classroom.live.visitors import Visitors
from cardlab.classroom.live.way import Way
from cardlab.classroom.people.decisions import DecisionsFile
from cardlab.course.plans import AtTables, OwnPace
from cardlab.language import N_, _, cause_of, languages, say, speaking
from cardlab.table.controls import Value
from cardlab.table.scheduler import Scheduler
from cardlab.table.screen import Step

LOCKED = N_("The room is locked, so nobody new can join.")
STALE_AFTER = timedelta(hours=3)  # of quiet, after which a new start is a new class


class Room:
    def __init__(self, folder: Path, asked: str, bots: Scheduler) -> None:
        """Go on with the class whose hand-ins go to `folder`, or begin one on the material `asked`.

        Raises `OSError` or `ValueError`.
        """
        self.folder, self._scheduler = folder, bots
        self.on_change: Callable[[Sequence[Step]], None] = lambda _steps: None  # for the teacher
        self.seconds = 0.0  # of work at the learners' own pace
        self._saving_problem = ""
        wanted = Material(asked)
        class_list = DecisionsFile(folder).read().class_list
        self._rows, stored = open_class(folder)
        self.kept, self._hand_ins = stored.room or KeptRoom(), HandIns(folder)
        self.members = Members(stored.members, self._rows)
        self.members.class_list = class_list
        self.visitors = Visitors(stored.visitors, self._rows)
        self.own_pace = AtOwnPace(self.kept, self.members, lambda: self.seconds)
        try:
            self.tables = Tables(self.kept, stored.tables, self.members, self._rows, bots)
        except (ValueError, KeyError):
            self._rows.close()
            raise ValueError(say(DAMAGED, path=self._rows.path)) from None
        self.is_resumed = self._take_up(wanted)
        self._rows.commit()

    def _take_up(self, wanted: Material) -> bool:
        kept = self.kept
        is_same = wanted.name in ("", kept.asked) and bool(kept.assignment)
        try:
            material = Material(kept.material) if is_same else wanted
        except (OSError, ValueError):  # its file has gone
            material, is_same = wanted, False
        self.together = Together(kept, self.members, material) if is_same else self._walk(material)
        kept.asked = wanted.name or kept.asked
        is_unfinished_game = is_same and not material.has_steps and self.tables.are_in_play
        keeps_its_code = is_unfinished_game or (is_same and material.name == REAL_CARDS)
        if now() - kept.last_used > STALE_AFTER and not keeps_its_code:
            self.begin_anew(wanted)
        try:
            assignment(kept.assignment, kept.seed)
        except (OSError, ValueError):
            kept.assignment = self.together.material.assignment()
        self.switch(kept.way)
        return is_same and bool(len(self.members))

    @property
    def way(self) -> Way:
        ways = {"together": self.together, "own-pace": self.own_pace, "tables": self.tables}
        return ways[self.kept.way]

    @property
    def way_of_the_step(self) -> WayName:
        step = self.together.step
        if isinstance(step, OwnPace):
            return "own-pace"
        return "tables" if isinstance(step, AtTables) else "together"

    @property
    def is_for_real_cards(self) -> bool:
        """Nobody needs to give a name here."""
        return self.together.material.name == REAL_CARDS and self.kept.way == "together"

    @property
    def problems(self) -> list[str]:
        tables = (table.problem for table in self.tables.all.values())
        return [
            *filter(None, dict.fromkeys([self._saving_problem, self._hand_ins.problem, *tables]))
        ]

    # What the teacher does.

    def switch(self, way: WayName) -> None:
        self.kept.way = way
        if way == "tables":
            self.tables.seat_latecomers()
        elif way == "own-pace":
            self._prepare(self.kept.assignment)
        self.tables.pause(self.kept.is_paused or way != "tables")
        self.changed()

    def steer(self, control: str, value: Value | None) -> None:
        """Press a control of the walkthrough. A new step brings its own way of working."""
        before = self.kept.step
        self.on_change(self.together.press(control, value))
        if self.kept.step != before:
            if isinstance(step := self.together.step, OwnPace):
                self.kept.assignment = assignment_of(step)
            self.switch(self.way_of_the_step)
        self.keep()

    def present(self, name: str) -> None:
        """Take up other material. Raises `OSError` or `ValueError`."""
        material = Material(name)
        self.together.leave()
        self.together = self._walk(material)
        self.switch("together")

    def assign(self, name: str) -> None:
        """Raises `OSError` or `ValueError`."""
        assignment(name, self.kept.seed)
        self.kept.assignment = name
        self.switch("own-pace")

    def seat_the_class(self) -> None:
        self.tables.seat_the_class()
        self.switch("tables")

    def pause(self, is_paused: bool) -> None:
        self.kept.is_paused = is_paused
        self.switch(self.kept.way)

    def lock(self, is_locked: bool) -> None:
        self.kept.is_locked = is_locked
        self.keep()

    def rename(self, member: Member, name: str) -> None:
        self.members.rename(member, name)
        if table := self.tables.table_of(member):
            table.rename()
        member.changed()

    def remove(self, member: Member) -> None:
        self.tables.unseat(member)
        self.members.remove(member)
        member.changed()
        self.together.recount()
        self.changed()

    def begin_anew(self, material: Material | None = None) -> None:
        """Let the class go, and open the room for another, under a new code."""
        self.write_hand_ins()
        self.tables.clear()
        self.members.dismiss()
        old = self.kept
        fresh = KeptRoom(token=old.token, port=old.port, address=old.address, asked=old.asked)
        while fresh.code == old.code:
            fresh.code = new_code()
        vars(old).update(vars(fresh))  # in place, as the ways hold it too
        self.together = self._walk(material or self.together.material)
        self.switch("together")

    # What a learner does.

    def admit(self, browser: str, name: str, language: str) -> None:
        """Raises `ValueError` with the reason, if they cannot come in."""
        if self.kept.is_locked:
            raise ValueError(_(LOCKED))
        member = self.members.admit(browser, name, language)
        if member.kept.votes or len(self.members) == 1:  # from before a removal, or the first voter
            self.together.recount()
        if self.kept.way == "tables":
            self.tables.seat_latecomers()

    # Keeping it.

    def changed(self) -> None:
        self.keep()
        for member in self.members:
            member.changed()
        self.on_change(())

    def keep(self) -> None:
        self._rows.put("room", lambda: ROOM.stamped(self.kept))

    def note_use(self) -> None:
        if now() - self.kept.last_used > timedelta(minutes=1):
            self.kept.last_used = now()
            self.keep()

    def save(self) -> None:
        """Store all that has changed. No screen may be sent before this."""
        try:
            self._rows.commit()
            self._saving_problem = ""
        except OSError as error:
            problem = N_("The class is not being saved in {path}: {cause}.")
            with speaking(self.kept.language):
                self._saving_problem = say(problem, path=self._rows.path, cause=cause_of(error))

    def tick(self, seconds: float) -> None:
        """Let some time pass."""
        for member in self.members:
            member.seconds_away = 0 if member.is_here else member.seconds_away + seconds
        if not self.kept.is_paused and self.kept.way == "own-pace":
            self.seconds += seconds
        self.save()
        self._hand_ins.write_some(self.members.on_file.values(), self._is_a_class)

    def read_class_list(self) -> None:
        with suppress(OSError, ValueError):  # the one that was read at the start stays
            self.members.class_list = DecisionsFile(self.folder).read().class_list

    def write_hand_ins(self) -> None:
        self._hand_ins.write_all(self.members.on_file.values(), self._is_a_class)

    def close(self) -> None:
        self.tables.pause(True)
        self.save()
        self.write_hand_ins()
        self._hand_ins.close()
        self._rows.close()

    @property
    def _is_a_class(self) -> bool:
        return self.together.material.has_steps

    def _walk(self, material: Material) -> Together:
        kept, choices = self.kept, material.table_choices()
        if choices.rules != kept.choices.rules:
            self.tables.clear()
        kept.material, kept.step, kept.trail, kept.way = material.name, 0, [], "together"
        kept.assignment, kept.choices = material.assignment(), choices
        return Together(kept, self.members, material)

    def _prepare(self, name: str) -> None:
        """Make the tasks one by one between presses, so that no learner waits for a puzzle."""

        def make(language: str, index: int) -> None:
            with speaking(language):
                assignment(name, self.kept.seed).tasks[index]()

        for index in range(len(assignment(name, self.kept.seed).tasks)):
            for language in languages():
                self._scheduler.call_later(0, partial(make, language, index))
