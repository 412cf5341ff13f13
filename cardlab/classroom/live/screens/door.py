"""The screen on which a learner says who they are."""

from functools import partial

from cardlab.classroom.live.member import Member
from cardlab.classroom.live.room import LOCKED, Room
from cardlab.classroom.live.way import page, words
from cardlab.language import N_, _, current, say
from cardlab.table.controls import Action, Button, Input, Part, group
from cardlab.table.notes import Line, Title, lines
from cardlab.table.screen import Screen

MOST_TO_PICK_FROM = 60  # with a longer class list, names are typed


class Door:
    def __init__(self, room: Room, browser: str) -> None:
        self._room, self._browser = room, browser
        self._problem = ""
        self._namesake: Member | None = None

    def screen(self, tools: Part | None) -> Screen:
        if claimed := self._room.members.claims.get(self._browser):
            text = N_("Ask for {name} to be let back in, on the computer that runs the class.")
            title = Title(_("One moment"), say(text, name=claimed.name))
            return page("door", words("slide", title), Action("cancel", _("Cancel"), self._cancel))
        if self._namesake and self._namesake.kept.is_in:
            return self._question(self._namesake)
        return self._form(tools)

    def _form(self, tools: Part | None) -> Screen:
        room, last = self._room, self._room.members.last_at(self._browser)
        was_removed = bool(last and last.kept.was_removed)
        problem = self._problem or (_("You were removed from the room.") if was_removed else "")
        if room.kept.is_locked:
            problem = " ".join(dict.fromkeys([problem, _(LOCKED)])).strip()
        name = last.name if last and not was_removed else ""
        typing = group(
            "typing",
            Input("name", _("Your name"), "text", name, self._enter, styles=("field", "first")),
            Button("join", _("Join in"), is_main=True, styles=("button", "submit")),
        )
        joining = [words("problem", *lines("alert", problem)), typing]
        return page(
            "door",
            words("slide", Line(room.together.material.title, "heading")),
            *([tools] if room.is_for_real_cards else [*joining, tools, *self._class_list()]),
            words("small-print", Line(_("Others on this network can read what you send."))),
        )

    def _class_list(self) -> list[Part | None]:
        members = self._room.members
        if self._room.kept.is_locked or len(members.class_list) > MOST_TO_PICK_FROM:
            return []
        names = dict.fromkeys(members.free_names())
        buttons = [Action(f"pick {name}", name, partial(self._enter, name)) for name in names]
        return [words("or", Line(_("Or pick it:"))), group("names", *buttons)] if buttons else []

    def _question(self, namesake: Member) -> Screen:
        name = namesake.name
        title = Title(say(N_("{name} has joined already"), name=name), _("Was that you?"))
        another = say(N_("No, I am another {name}"), name=name)
        return page(
            "door",
            words("slide", title),
            Action("claim", _("Yes, that was me"), partial(self._claim, namesake), is_main=True),
            Action("another", another, partial(self._admit, name)),
            Action("cancel", _("Cancel"), self._cancel),
        )

    def _enter(self, name: str) -> None:
        self._namesake = self._room.members.away_under(name)
        if not self._namesake:
            self._admit(name)

    def _admit(self, name: str) -> None:
        self._namesake, self._problem = None, ""
        try:
            self._room.admit(self._browser, name, current())
        except ValueError as error:
            self._problem = str(error)

    def _claim(self, member: Member) -> None:
        """Only the teacher can grant it, or anyone could look at a sleeping phone's cards."""
        self._room.members.claims[self._browser], self._namesake = member, None

    def _cancel(self) -> None:
        self._room.members.claims.pop(self._browser, None)
        self._namesake = None
