"""All the screens of one room."""

from collections.abc import Sequence

from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens.desk import Desk
from cardlab.classroom.live.screens.invitation import Invitation
from cardlab.classroom.live.screens.phone import Phone
from cardlab.classroom.live.screens.projector import Projector
from cardlab.table.scheduler import Scheduler
from cardlab.table.screen import Step


class Stations:
    def __init__(self, room: Room, coach: Scheduler) -> None:
        """Reviews are worked out by `coach`, so that no bot waits behind them."""
        self.room, self._coach = room, coach
        self.invitation = Invitation(room)
        self.projector = Projector(room, self.invitation, coach)
        self.desk = Desk(room, self.invitation, self.projector.stage)
        self._phones: dict[str, Phone] = {}
        room.on_change = self._show_the_teacher

    def phone(self, browser: str, language: str) -> Phone:
        if browser not in self._phones:
            self._phones[browser] = Phone(self.room, browser, language, self._coach)
        return self._phones[browser]

    def hang_up(self, browser: str) -> None:
        """Note that a browser's last connection has gone."""
        if phone := self._phones.get(browser):
            phone.set_here(False)
            if not phone.member:
                self.room.members.claims.pop(browser, None)
            if phone.can_be_forgotten:
                self._phones.pop(browser).close()

    def tick(self, seconds: float) -> None:
        """Let some time pass, and bring the screens that follow the whole room up to date."""
        self.room.tick(seconds)
        self.invitation.seconds += seconds
        self._show_the_teacher(())
        for browser, phone in [*self._phones.items()]:
            if phone.can_be_forgotten:
                self._phones.pop(browser).close()
            elif phone.is_at_the_door:
                phone.changed()

    def _show_the_teacher(self, steps: Sequence[Step]) -> None:
        self.projector.changed(steps)
        self.desk.changed()
