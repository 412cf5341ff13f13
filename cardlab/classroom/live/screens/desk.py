"""The teacher's own screen, which is not for the class to see."""

from collections.abc import Callable
from functools import partial

from cardlab.classroom import materials
from cardlab.classroom.live import assignments
from cardlab.classroom.live.material import REAL_CARDS
from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens import steering
from cardlab.classroom.live.screens.desk_learners import LearnersSection
from cardlab.classroom.live.screens.desk_tables import TablesSection
from cardlab.classroom.live.screens.invitation import Invitation
from cardlab.classroom.live.screens.stage import Stage
from cardlab.classroom.live.screens.station import Station
from cardlab.classroom.live.screens.twice import AskingTwice
from cardlab.classroom.live.way import page, words
from cardlab.course.plans import PLANS, read_plan
from cardlab.language import N_, _, say
from cardlab.storage.errors import cannot_read
from cardlab.table.controls import Action, Group, Input, Part, Value, choice, group, heading
from cardlab.table.notes import Line, Link, lines
from cardlab.table.screen import Screen

NOT_ENCRYPTED = N_(
    "The traffic is not encrypted, so others on the network can read it. "
    "It holds only names, cards and answers."
)


class Desk(Station):
    def __init__(self, room: Room, invitation: Invitation, stage: Stage) -> None:
        super().__init__(room)
        self._invitation, self._twice, self._problem = invitation, AskingTwice(), ""
        self._learners = LearnersSection(room, self._twice)
        self._tables = TablesSection(room, stage, self._twice)
        listed = materials.catalogue().items()
        self._materials = [
            *((read_plan(each).title, each) for each in PLANS),
            *((f"{name} › {title}", each) for name, rows in listed for each, title in rows),
            (_("Scorekeeper and referee"), REAL_CARDS),
        ]
        self._assignments = assignments.on_offer()

    @property
    def language(self) -> str:
        return self.room.kept.language

    def subject(self) -> object:
        kept = self.room.kept
        return kept.way, kept.material, kept.step, len(kept.trail)

    def pass_on(self, control: str, value: Value | None) -> None:
        self.room.steer(control, value)

    def press(self, ticket: str, control: str, value: Value | None = None) -> bool:
        self._problem = ""
        counted = super().press(ticket, control, value)
        if counted:
            self._twice.note_press(control)
            self.room.on_change(())
        return counted

    def compose(self) -> Screen:
        room = self.room
        sections = {
            "together": self._together,
            "own-pace": self._own_pace,
            "tables": self._tables.parts,
        }
        is_about_to_play = room.kept.way == "together" and room.together.material.rules
        present = sections.pop("tables" if is_about_to_play else room.kept.way)
        return page(
            "desk",
            group("top", steering.ways(room), steering.pause(room), steering.steps(room)),
            steering.alerts(room),
            words("problem", *lines("alert", self._problem)),
            present(),
            self._learners.parts(),
            *(section() for section in sections.values()),
            self._the_room(),
        )

    def _together(self) -> Group:
        room, name = self.room, self.room.together.material.name
        options = _with(
            self._materials, name, room.together.material.title if name else _("Choose…")
        )
        is_on = room.kept.way == "together"
        prompt = room.together.projected.prompt if is_on else ""
        return _section(
            "together-section",
            _("Together"),
            words(
                "question", *lines("paragraph", prompt, room.together.turnout() if is_on else "")
            ),
            choice(
                "material",
                _("Plan, lesson or game"),
                options,
                name,
                partial(self._try, room.present),
            ),
        )

    def _own_pace(self) -> Group:
        room, name = self.room, self.room.kept.assignment
        options = _with(self._assignments, name, room.own_pace.assignment.title)
        stuck = None
        if room.kept.way == "own-pace":
            text = N_("Stuck on “{rule}”: {names}")
            groups = room.own_pace.stuck().items()
            found = [say(text, rule=rule, names=[x.name for x in who]) for rule, who in groups]
            stuck = words("stuck", *(lines("alert", *found) or [Line(_("Nobody is stuck."))]))
        assign = choice(
            "assignment",
            _("Lesson, test or puzzles"),
            options,
            name,
            partial(self._try, room.assign),
        )
        return _section("pace-section", _("Own pace"), stuck, assign)

    def _the_room(self) -> Group:
        room, invitation, token = self.room, self._invitation, self.room.kept.token
        where = say(N_("The class joins at {address}"), address=invitation.address)
        answers = say(N_("The answers are kept in {folder}"), folder=room.folder.name)
        links = (
            words("report", Link(_("Open the report"), f"/teacher/{token}/report")),
            words("projector", Link(_("Open the projector"), f"/teacher/{token}")),
            words("join-here", Link(_("Join on this device"), f"/{room.kept.code}")),
        )
        question = _("Everyone leaves, and the room gets a new code. Their answers are kept.")
        return _section(
            "room-section",
            _("The room"),
            words("where", *lines("paragraph", where if invitation.address else "")),
            invitation.choice_of_host(),
            invitation.trouble(),
            Input("lock", _("Lock the room"), "tick", room.kept.is_locked, room.lock),
            group("links", *links, styles=["row"]),
            self._twice.button(Action("new-class", _("New class"), room.begin_anew), question),
            words("small-print", Line(answers), Line(_(NOT_ENCRYPTED))),
        )

    def _try(self, take_up: Callable[[str], None], name: str) -> None:
        try:
            take_up(name)
        except OSError as error:
            self._problem = cannot_read(error.filename, error)
        except ValueError as error:
            self._problem = str(error)


def _section(id: str, title: str, *parts: Part | None) -> Group:
    return group(id, heading(f"{id}-heading", title), *parts, styles=["section"])


def _with(options: list[tuple[str, str]], name: str, title: str) -> list[tuple[str, str]]:
    return options if any(name == each for _title, each in options) else [(title, name), *options]
