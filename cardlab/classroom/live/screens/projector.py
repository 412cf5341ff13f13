"""The projector. It never names who answered what, and never shows a hand at a table."""

from collections.abc import Sequence
from dataclasses import replace

from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens import steering
from cardlab.classroom.live.screens.invitation import Invitation
from cardlab.classroom.live.screens.stage import Stage
from cardlab.classroom.live.screens.station import Station
from cardlab.classroom.live.screens.table_choices import table_choices
from cardlab.classroom.live.way import page, words
from cardlab.language import _
from cardlab.table.controls import Action, Button, Group, Value, Words, group
from cardlab.table.notes import Line, Link, Title, lines
from cardlab.table.scheduler import Scheduler
from cardlab.table.screen import Screen, Step


class Projector(Station):
    def __init__(self, room: Room, invitation: Invitation, scheduler: Scheduler) -> None:
        super().__init__(room)
        self._invitation = invitation
        self.stage = Stage(room, scheduler, self.changed)
        self._invites_at: object = None  # where the room stood when the code was asked for

    @property
    def language(self) -> str:
        return self.room.kept.language

    def subject(self) -> object:
        return self._position, len(self.room.kept.trail)

    def animation(self) -> tuple[Sequence[Step], str]:
        return self.stage.animation() or super().animation()[0], ""

    def pass_on(self, control: str, value: Value | None) -> None:
        relay = self.stage.relay
        if not (relay and relay.display.press(control, value)):
            self.room.steer(control, value)

    def compose(self) -> Screen:
        room = self.room
        if room.kept.way != "tables":
            self.stage.close()
        screen = self._of_the_way()
        if self.stage.is_replaying:
            slide, steps, window = screen.frame
            screen = screen if screen.scene.pieces else page("slides", slide)
            return replace(screen, frame=[steering.alerts(room), group("bottom", steps, window)])
        if self._is_inviting:
            screen = self._lobby()
        bottom = group("bottom", steering.steps(room), self._room_bar())
        return replace(screen, frame=[steering.alerts(room), bottom])

    @property
    def _position(self) -> object:
        kept = self.room.kept
        return kept.way, kept.material, kept.step

    @property
    def _is_in_the_lobby(self) -> bool:
        return self.room.kept.way == "together" and self.room.kept.step == 0

    @property
    def _is_inviting(self) -> bool:
        return self._is_in_the_lobby or self._invites_at == self._position

    def _of_the_way(self) -> Screen:
        room = self.room
        if room.kept.way == "tables":
            return self.stage.screen()
        if room.kept.way == "own-pace":
            return room.own_pace.on_projector()
        screen = room.together.projected
        if not screen.scene.pieces:
            slide = screen.frame[0]
            has_words = isinstance(slide, Words) and slide.notes
            return page(
                "slides",
                slide if has_words else words("slide", Title(_("Look up, and listen."), "")),
            )
        return replace(screen, bar=words("turnout", *lines("bare", room.together.turnout())))

    def _lobby(self) -> Screen:
        room, material = self.room, self.room.together.material
        is_about_to_play = material.rules and self._is_in_the_lobby and not room.tables.all
        choices = table_choices(room, is_short=True) if is_about_to_play else None
        title = words("title", Line(material.title, "heading"))
        return page("lobby", title, self._invitation.parts(), choices)

    def _room_bar(self) -> Group:
        room = self.room
        label = self._invitation.address or room.kept.code
        code = Action(
            "invite", label, self._toggle_invitation, tooltip=_("Show or hide the code to join")
        )
        return group(
            "room",
            steering.ways(room),
            steering.pause(room),
            None if self._is_in_the_lobby else code,
            words("desk-link", Link(_("Your own screen"), f"/teacher/{room.kept.token}/desk")),
            Button("full-screen", _("Full screen"), styles=("button", "walk-full")),
        )

    def _toggle_invitation(self) -> None:
        self._invites_at = None if self._is_inviting else self._position
