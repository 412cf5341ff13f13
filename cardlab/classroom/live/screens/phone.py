"""A learner's phone: the door, and then whatever the room is doing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from cardlab.classroom.live.kept import LONGEST_TRAIL
from cardlab.classroom.live.member import Member
from cardlab.classroom.live.relay import Relay
from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens.door import Door
from cardlab.classroom.live.screens.station import Station
from cardlab.classroom.live.screens.tools import Tools
from cardlab.classroom.live.way import page, words
from cardlab.language import _, language_name, languages
from cardlab.table.controls import Action, Value, Words, group
from cardlab.table.display import Display
from cardlab.table.exercises.controller import ExerciseController
from cardlab.table.notes import Line, Title
from cardlab.table.scheduler import Scheduler
from cardlab.table.screen import Screen, Step

_FRESH_STARTS = "restart", "try-yourself"


class Phone(Station):
    def __init__(self, room: Room, browser: str, language: str, coach: Scheduler) -> None:
        """`language` is the browser's, and holds until the learner has one of their own."""
        super().__init__(room)
        self._browser, self._language, self._coach = browser, language, coach
        self._door = Door(room, browser)
        self._tools = Tools(room, browser, self.changed)
        if (visitor := self._tools.visitor) and visitor.kept.language in _language_names():
            self._language = visitor.kept.language
        self._is_here, self.is_at_the_door = False, True
        self._opened: tuple[object, ...] = ()
        self._relay: Relay | None = None
        self._on_close: Callable[[], None] | None = None

    @property
    def member(self) -> Member | None:
        return self.room.members.at(self._browser)

    @property
    def language(self) -> str:
        return self.member.language if self.member else self._language

    @property
    def can_be_forgotten(self) -> bool:
        """Half a list of names in the scorekeeper is stored nowhere else."""
        return not (self._is_here or self.member or self._tools.in_use)

    def set_here(self, is_here: bool) -> None:
        self._is_here = is_here
        if self.member:
            self.member.is_here = is_here
        self.changed()

    def close(self) -> None:
        if self._relay:
            self._relay.display.close()
        if self._on_close:
            self._on_close()
        self._opened, self._relay, self._on_close = (), None, None

    def subject(self) -> object:
        if self._tools.in_use:
            return self._tools.in_use
        member = self.member
        return (self._opened, self.room.way.moment_of(member)) if member else None

    def animation(self) -> tuple[Sequence[Step], str]:
        mirrored = super().animation()
        own = self._relay.take() if self._relay else mirrored
        return ((), "") if self.room.kept.is_paused else own

    def compose(self) -> Screen:
        self.is_at_the_door = not self.member
        member, tools = self.member, self._tools
        if not member:
            self.close()
            return self._tool() if tools.in_use else self._framed(self._door.screen(tools.offer()))
        member.is_here, member.on_change, self._language = (
            self._is_here,
            self.changed,
            member.language,
        )
        display = self._display_for(member)
        if tools.in_use:
            return self._tool()
        if self.room.kept.is_paused:
            screen = _paused()
        elif self.room.is_for_real_cards:
            screen = self._door.screen(tools.offer())
        else:
            screen = self.room.way.on_phone(member, display)
            if screen.form and (offer := tools.offer()):
                screen = replace(
                    screen, form=replace(screen.form, parts=(*screen.form.parts, offer))
                )
        return self._framed(screen, member.name)

    def pass_on(self, control: str, value: Value | None) -> None:
        if self._tools.in_use:
            self._tools.press(control, value)
            return
        if not (self._relay and (member := self.member)):
            return
        way, kept, display = self.room.way, member.kept, self._relay.display
        moment = way.moment_of(member)
        display.press(control, value)
        way.note_press(member, display)
        if not moment or (way.moment_of(member) != moment and not kept.trail):
            return
        if kept.moment != moment or control in _FRESH_STARTS:
            kept.moment, kept.trail = moment, []
        if way.moment_of(member) != moment:
            kept.trail = []
        elif len(kept.trail) < LONGEST_TRAIL:
            kept.trail.append(control)
        member.keep()

    def _display_for(self, member: Member) -> Display | None:
        way = self.room.way
        wanted = member, way, way.activity_of(member), member.language
        if wanted != self._opened:
            self.close()
            if way.activity_of(member):
                display = Display(None, self._coach, is_compact=True)
                self._on_close = way.open(member, display)
                self._repeat_presses(member, display)
                self._relay = Relay(display, self.changed)
            self._opened = wanted
        return self._relay.display if self._relay else None

    def _repeat_presses(self, member: Member, display: Display) -> None:
        """Bring a new display to where the learner was, as after a restart."""
        way, kept, activity = self.room.way, member.kept, display.activity
        if not kept.trail or kept.moment != way.moment_of(member):
            return
        exercise = activity if isinstance(activity, ExerciseController) else None
        with member.repeating(exercise.exercise.id if exercise else ""):
            if exercise:
                exercise.restart()
            for control in kept.trail:
                if not display.press(control):
                    break
                way.note_press(member, display)

    def _tool(self) -> Screen:
        if self.room.kept.is_paused:
            return self._framed(_paused())
        return self._framed(self._tools.screen(), switches=self._tools.switches())

    def _framed(self, screen: Screen, name: str = "", switches: Sequence[Action] = ()) -> Screen:
        others = (
            Action(
                f"language {code}", title, partial(self._speak, code), styles=("button", "language")
            )
            for code, title in _language_names().items()
            if code != self.language
        )
        place = [part for part in screen.frame if part.id == "place"]
        tag = Words("name-tag", (Line(name, "bare"),), ("name-tag",))
        top = group("top", *switches, tag, *place, *others)
        return replace(screen, frame=[top, *(part for part in screen.frame if part.id != "place")])

    def _speak(self, language: str) -> None:
        self._language = language
        self._tools.note_language(language)
        if member := self.member:
            member.kept.language = language
            member.keep()


def _paused() -> Screen:
    return page("notice", words("slide", Title(_("Paused"), _("It goes on soon."))))


@cache
def _language_names() -> dict[str, str]:
    return {code: language_name(code) for code in languages()}
