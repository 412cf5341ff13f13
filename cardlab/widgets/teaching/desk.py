"""The teacher's page. Each button does what one of the commands does."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ipywidgets import Box, Dropdown, SelectMultiple, Widget

from cardlab.cards import quoted
from cardlab.classroom import materials
from cardlab.classroom.materials import TO_PRESENT, Material
from cardlab.course.plans import PLANS, read_plan
from cardlab.course.rulebook import all_topics
from cardlab.course.slides import steps_of
from cardlab.course.syllabus import read_course
from cardlab.language import N_, _, say
from cardlab.pages.notebooks import picture
from cardlab.pages.reference import sets_of_rules
from cardlab.pages.rendering import render
from cardlab.records.saved_games import saved_files
from cardlab.storage.works import Work
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.teaching.projector import Projector
from cardlab.widgets.teaching.puzzles import puzzle_tray
from cardlab.widgets.teaching.reporting import Reporting
from cardlab.widgets.teaching.servers import Server, can_start_servers
from cardlab.widgets.teaching.tray import Tray


class Desk(Board):
    def __init__(self) -> None:
        css = style_sheet("board", "desk")
        super().__init__("cardlab-board", css, picture.no_buttons())
        self._projector: Projector | None = None
        self._listed = materials.catalogue()
        self._reporting, self._live = Reporting(self._maker), Server(r"http://\S+/teacher/\S+")
        trays = (
            self._plans(),
            self._lessons(),
            self._paper(),
            puzzle_tray(self._maker),
            self._reporting.tray,
            self._school(),
        )
        self._trays = self._maker.make(Box, "cardlab-desk", children=[each.box for each in trays])
        self.hold(self._trays)
        if wanted := os.environ.get(TO_PRESENT):
            trays[0].run(partial(self._project, wanted))

    def close(self) -> None:
        self._leave_projector()
        super().close()

    def _plans(self) -> Tray:
        advice = _("New here? Read the guide first. Each plan is one class of 45 minutes.")
        tray = Tray(self._maker, _("Lesson plans"), advice)
        tray.row(tray.button(_("Teacher's guide"), materials.plan_for, "cardlab-main"))
        for plan in map(read_plan, PLANS):
            tray.row(
                tray.caption(plan.title),
                tray.button(_("Read the plan"), partial(materials.plan_for, plan.id)),
                *self._live_button(tray, partial(str, plan.id)),
                tray.button(_("Project"), partial(self._project, plan.id)),
                tray.button(_("Worksheet and key"), partial(materials.worksheets, [plan])),
                tray.button(_("Page for phones"), partial(materials.exported, plan)),
            )
        return tray

    def _lessons(self) -> Tray:
        advice = _("Show it on the projector, or make a page that plays on a phone, offline.")
        tray = Tray(self._maker, _("Any lesson or game"), advice)
        mine = _("My games")
        own = [(f"{mine}: {path.stem}", str(path.absolute())) for path in saved_files()]
        chosen = self._maker.field(
            Dropdown, lambda: None, _("Lesson or game"), options=[*self._options(), *own]
        )
        tray.row(
            chosen,
            *self._live_button(tray, lambda: chosen.value),
            tray.button(_("Project"), lambda: self._project(chosen.value)),
            tray.button(_("Page for phones"), lambda: _exported(chosen.value)),
        )
        tray.row(tray.button(_("The whole course for phones"), partial(_whole_course, tray)))
        return tray

    def _paper(self) -> Tray:
        advice = _("Hold Ctrl (⌘ on a Mac) to choose several. Open a page, then click “Print”.")
        tray, maker = Tray(self._maker, _("Paper"), advice), self._maker
        lessons = [each for each in self._options() if each[1] not in read_course().game_ids]
        rules = [(materials.rule_title(rule), rule) for rule in all_topics()]
        lists = [
            maker.field(SelectMultiple, lambda: None, label, options=options, rows=7)
            for label, options in ((_("Lessons"), lessons), (_("Rules"), rules))
        ]

        def worksheets() -> Work:
            if not (chosen := [*map(materials.find, lists[0].value), *lists[1].value]):
                raise ValueError(_("Choose a lesson or a rule in the lists first."))
            return materials.worksheets(chosen)

        def clear() -> None:
            for each in lists:
                each.value = ()

        tray.row(*lists)
        tray.row(tray.button(_("Worksheet and key"), worksheets), tray.button(_("Clear"), clear))
        sets = [(title, name) for name, (title, _rules) in sets_of_rules().items()]
        game = maker.field(Dropdown, lambda: None, _("Game"), options=sets)
        tray.row(
            game,
            tray.button(_("Reference card"), lambda: materials.cards_for([game.value])),
            tray.button(_("Score sheet"), lambda: materials.score_sheets_for([game.value])),
        )
        return tray

    def _school(self) -> Tray:
        advice = _("The guide says which way suits your school.")
        tray = Tray(self._maker, _("Learners at computers"), advice)
        plain = Server(r"http://\S+")

        def serve() -> None:
            address, label = plain.address_for("--app", "--port=0"), _("Open the plain pages")
            advice = _("They work for as long as this page stays open.")
            tray.remark = render("widgets/server", address=address, label=label, advice=advice)

        buttons = [tray.button(_("Configuration for JupyterHub"), materials.hub_config)]
        if can_start_servers():
            buttons.insert(0, tray.button(_("Plain pages, with no notebook"), serve))
        tray.row(*buttons)
        return tray

    def _live_button(self, tray: Tray, material: Callable[[], str]) -> list[Widget]:
        """The answers go to the folder that the report is made of."""

        def serve() -> None:
            folder = self._reporting.folder()
            address = self._live.address_for("live", material(), f"--class={folder}")
            text = N_("Keep this page open during the class. The answers go to the folder {name}.")
            label, advice = _("Open the projector"), say(text, name=quoted(folder.name))
            tray.remark = render("widgets/server", address=address, label=label, advice=advice)

        return [tray.button(_("Live class"), serve)] if can_start_servers() else []

    def _options(self) -> list[tuple[str, str]]:
        return [
            (f"{heading} › {title}", each)
            for heading, rows in self._listed.items()
            for each, title in rows
        ]

    def _project(self, name: str) -> None:
        steps = steps_of(_material(name))
        self._leave_projector()
        self._projector = Projector(steps, self._leave_projector)
        self.hold(self._trays, self._projector)

    def _leave_projector(self) -> None:
        if self._projector:
            self.hold(self._trays)
            self._projector.close()
            self._projector = None


def _material(name: str) -> Material:
    return materials.read(Path(name)) if Path(name).is_absolute() else materials.find(name)


def _exported(name: str) -> Work:
    return materials.exported(_material(name), Path(name) if Path(name).is_absolute() else None)


def _whole_course(tray: Tray) -> Work:
    tray.tell(_("Working… This takes about a minute."))
    return materials.archived(materials.exported_course())
