"""The table as the list of a learner's own games: drafts, saved games and finished games."""

import os
from pathlib import Path

from ipywidgets import Select

from cardlab.course.annotated.commentary import Commentary
from cardlab.draw.scene import Scene
from cardlab.game import ONLOOKER
from cardlab.language import N_, _, say
from cardlab.learner.drafts import Draft, DraftKeeper
from cardlab.records.saved_games import TO_OPEN, Study, games_in, saved_folders
from cardlab.records.summary import summaries
from cardlab.storage.folders import home
from cardlab.table.screen import Action, Screen, Status
from cardlab.widgets.study.drafting import ask_to_drop
from cardlab.widgets.study.editor import Editor
from cardlab.widgets.study.replay import Replay
from cardlab.widgets.table import Table


class OwnGames:
    def __init__(self, table: Table) -> None:
        self.table, self._learner, self._kit = table, table.learner, table.new_kit()
        self._list = self._kit.field(Select, self._show, _("Saved games"))
        self._given = Path(name) if (name := os.environ.get(TO_OPEN)) else None
        self._way_back = Action(_("My games"), self._list_games)
        self._editor: Editor | None = None
        self._list_games()
        if self._given:
            self._open()

    def _games(self) -> list[Path | Draft]:
        given = [self._given] if self._given else []
        files = games_in(self._learner.finished.folder, *saved_folders())
        return [*given, *self._learner.drafts.all(), *(each for each in files if each not in given)]

    def _list_games(self, keeps_choice: bool = False) -> None:
        chosen, self._listed = self._list.value, self._games()
        at = self._listed.index(chosen) if keeps_choice and chosen in self._listed else 0
        with self._kit.filling():
            self._list.options = [(self._label(each), each) for each in self._listed]
            self._list.index = at if self._listed else None
        self._show()

    def _label(self, game: Path | Draft) -> str:
        if isinstance(game, Draft):
            return say(N_("Not saved yet: {title}"), title=game.title())
        if game.parent == self._learner.finished.folder:
            return say(N_("Finished: {title}"), title=game.stem)
        return str(game.relative_to(home()) if game.is_relative_to(home()) else game)

    def _watch(self) -> None:
        if {*self._games()} != {*self._listed}:
            self._list_games(keeps_choice=True)

    def _show(self) -> None:
        advice = _(
            "Each game that you finish comes here, and each that you save. "
            "Or set up a position of your own."
        )
        scene, status = Scene(()), Status(advice, heading=_("You have no saved games yet"))
        actions = [Action(_("Set up a position"), self._edit, not self._list.value)]
        if chosen := self._list.value:
            try:
                study = self._read(chosen).study
            except ValueError as error:
                status = Status(str(error), "wrong", _("This file cannot be opened"))
            else:
                scene = _first_scene(study)
                status = Status(next(summaries(study.rounds)))
                actions.insert(0, Action(_("Open"), self._open, True))
        if isinstance(chosen, Draft):
            actions.append(ask_to_drop(self.table, chosen, self._list_games))
        screen = Screen(
            scene=scene,
            prompt=_("Your own games"),
            status=status,
            actions=actions,
            tools=[],
            aside=self._list if chosen else None,
            is_unsaved=False,
            watch=self._watch,
        )
        self.table.show(screen)

    def _read(self, game: Path | Draft) -> DraftKeeper:
        if isinstance(game, Draft):
            return game.reopen()
        return self._learner.drafts.keeper(Study.open(game))

    def _open(self) -> None:
        try:
            keeper = self._read(self._list.value)
        except ValueError:
            self._show()  # which says why
        else:
            replay = Replay(self.table, keeper.study, self._way_back, keeper=keeper)
            if keeper.study.is_changed:
                replay.go_on_annotating()

    def _edit(self) -> None:
        self._editor = self._editor or Editor(self.table, self._way_back)  # it keeps its cards
        self._editor.show()


def _first_scene(study: Study) -> Scene:
    viewer = None if study.seen_from is None else ONLOOKER
    return Commentary(study.rounds[0], viewer).beats(study.root(0))[-1].scene
