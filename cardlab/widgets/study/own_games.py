"""The table as the list of a learner's own games."""

import os
from pathlib import Path

from ipywidgets import Select

from cardlab.course.commentary import Commentary
from cardlab.draw.scene import Scene
from cardlab.language import _
from cardlab.records.saved_games import TO_OPEN, Study, saved_files
from cardlab.records.summary import summaries
from cardlab.storage.folders import home
from cardlab.table.screen import Action, Screen, Status
from cardlab.widgets.study.editor import Editor
from cardlab.widgets.study.replay import Replay
from cardlab.widgets.table import Table


class OwnGames:
    def __init__(self, table: Table) -> None:
        self.table, self._kit = table, table.new_kit()
        self._list = self._kit.field(Select, self._show, _("Saved games"))
        self._given = Path(name) if (name := os.environ.get(TO_OPEN)) else None
        self._way_back = Action(_("My games"), self._list_files)
        self._editor: Editor | None = None
        self._list_files()
        if self._given:
            self._open()

    def _list_files(self) -> None:
        paths = dict.fromkeys([*filter(None, [self._given]), *saved_files()])
        with self._kit.filling():
            self._list.options = [(_shown(path), path) for path in paths]
            self._list.index = 0 if paths else None
        self._show()

    def _show(self) -> None:
        advice = _("In any game or replay, click “Save…”. Or set up a position of your own.")
        scene, status = Scene(()), Status(advice, heading=_("You have no saved games yet"))
        actions = [Action(_("Set up a position"), self._edit, not self._list.value)]
        if self._list.value:
            try:
                study = Study.open(self._list.value)
            except ValueError as error:
                status = Status(str(error), "wrong", _("This file cannot be opened"))
            else:
                scene = Commentary(study.rounds[0]).beats(study.root(0))[-1].scene
                status = Status(next(summaries(study.rounds)))
                actions.insert(0, Action(_("Open"), self._open, True))
        screen = Screen(
            scene=scene,
            prompt=_("Your own games"),
            status=status,
            actions=actions,
            tools=[Action(_("Look for new files"), self._list_files)],
            aside=self._list if self._list.value else None,
            is_unsaved=False,
        )
        self.table.show(screen)

    def _open(self) -> None:
        try:
            study = Study.open(self._list.value)
        except ValueError:
            self._show()  # which says why
        else:
            Replay(self.table, study, self._way_back)

    def _edit(self) -> None:
        self._editor = self._editor or Editor(self.table, self._way_back)  # it keeps its cards
        self._editor.show()


def _shown(path: Path) -> str:
    return str(path.relative_to(home()) if path.is_relative_to(home()) else path)
