"""The list of learners on the teacher's own screen."""

from functools import partial

from cardlab.classroom.live.member import Member
from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens.stand_ins import stand_in_button
from cardlab.classroom.live.screens.twice import AskingTwice
from cardlab.classroom.live.way import words
from cardlab.language import N_, _, say
from cardlab.storage.typed import folded
from cardlab.table.controls import Action, Button, Group, Input, group, heading
from cardlab.table.notes import lines


class LearnersSection:
    def __init__(self, room: Room, twice: AskingTwice) -> None:
        self._room, self._twice = room, twice
        self._chosen: Member | None = None
        self._problem = ""

    def parts(self) -> Group:
        members = self._room.members
        here = sum(each.is_here for each in members)
        title = say(N_("Learners: {here} here, {away} away"), here=here, away=len(members) - here)
        missing = members.free_names()
        absent = say(N_("Not joined yet: {names}"), names=missing) if missing else ""
        advice = _("Click a name to rename or remove that learner.") if len(members) else ""
        chosen = self._chosen if self._chosen and self._chosen.kept.is_in else None
        return group(
            "learners",
            heading("learners-heading", title),
            group("chips", *map(self._chip, sorted(members, key=lambda each: folded(each.name)))),
            self._editor(chosen) if chosen else None,
            words(
                "absent",
                *lines("paragraph", absent, "" if chosen else advice),
                styles=("small-print",),
            ),
            styles=["section"],
        )

    def _chip(self, member: Member) -> Action:
        facts = [self._room.way.about(member), "" if member.is_here else _("away")]
        label = "\n".join([member.name, " · ".join(filter(None, facts))])
        styles = ["button", "chip", *([] if member.is_here else ["is-away"])]
        styles += ["is-on"] if member is self._chosen else []
        return Action(
            f"learner {member.number}", label, partial(self._choose, member), styles=(*styles,)
        )

    def _editor(self, member: Member) -> Group:
        key, table = member.number, self._room.tables.table_of(member)
        name = Input(f"name {key}", _("Name"), "text", member.name, partial(self._rename, member))
        remove = Action(f"remove {key}", _("Remove"), partial(self._room.remove, member))
        question = say(N_("Remove {name} from the room?"), name=member.name)
        return group(
            f"editor {key}",
            group(
                f"typing {key}",
                name,
                Button("rename", _("Rename"), styles=("button", "submit")),
                styles=["typing"],
            ),
            words("renaming", *lines("alert", self._problem)),
            stand_in_button(table, member, "editor") if table else None,
            self._twice.button(remove, question),
            styles=["editor"],
        )

    def _choose(self, member: Member) -> None:
        self._chosen, self._problem = None if member is self._chosen else member, ""

    def _rename(self, member: Member, name: str) -> None:
        try:
            self._room.rename(member, name)
            self._chosen, self._problem = None, ""
        except ValueError as error:
            self._problem = str(error)
