"""The table as the list of a learner's own games: drafts, saved games and finished games."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardlab.course.annotated.commentary import Commentary
from cardlab.draw.scene import Scene
from cardlab.game import ONLOOKER
from cardlab.language import N_, _, say
from cardlab.learner.drafts import Draft, DraftKeeper
from cardlab.records.saved_games import TO_OPEN, Study, games_in, saved_folders
from cardlab.records.summary import summaries
from cardlab.storage.folders import home
from cardlab.table.activity import Activity
from cardlab.table.controls import Action, choice
from cardlab.table.display import Display
from cardlab.table.notes import Status
from cardlab.table.replay.drafting import ask_to_drop
from cardlab.table.replay.replay import Replay
from cardlab.table.screen import Screen
from cardlab.table.study.correction import draft_of, offer_correction
from cardlab.table.study.new_position import NewPosition


class OwnGames(Activity):
    def __init__(self, display: Display) -> None:
        self._display, self._learner = display, display.learner
        self._given = Path(name) if (name := os.environ.get(TO_OPEN)) else None
        self._way_back = Action("leave", _("My games"), self._list_games)
        self._editor: NewPosition | None = None
        self._chosen: Path | Draft | None = None
        self._list_games()
        if self._given:
            self._open(self._given)

    def screen(self) -> Screen:
        chosen = self._chosen
        actions = [Action("edit", _("Set up a position"), self._edit, is_main=not chosen)]
        screen = Screen(Scene(()), _("Your own games"), is_unsaved=False)
        if not chosen:
            advice = _(
                "Each game that you finish comes here, and each that you save. "
                "Or set up a position of your own."
            )
            status = Status(advice, heading=_("You have no saved games yet"))
            return replace(screen, status=status, actions=actions)
        try:
            study = self._read(chosen).study
        except ValueError as error:
            status = Status(str(error), "wrong", _("This file cannot be opened"))
        else:
            screen, status = (
                replace(screen, scene=_first_scene(study, self._display.is_compact)),
                Status(next(summaries(study.rounds))),
            )
            actions.insert(0, Action("open", _("Open"), partial(self._open, chosen), is_main=True))
            if not study.rounds[1:] and draft_of(study, 0):
                correct = partial(self._correct, chosen)
                actions.insert(1, Action("correct", _("Change the position"), correct))
        if isinstance(chosen, Draft):
            actions.append(ask_to_drop(self._display, chosen, self._list_games))
        games = choice(
            "game", _("Saved games"), self._listed, chosen, self._choose, key=_key_of, kind="list"
        )
        return replace(screen, status=status, actions=actions, aside=games)

    def watch(self) -> None:
        if {*self._games()} != {game for _label, game in self._listed}:
            self._list_games(keeps_choice=True)

    def _games(self) -> list[Path | Draft]:
        given = [self._given] if self._given else []
        files = games_in(self._learner.finished.folder, *saved_folders())
        return [*given, *self._learner.drafts.all(), *(each for each in files if each not in given)]

    def _list_games(self, keeps_choice: bool = False) -> None:
        games = self._games()
        self._listed = [(self._label(game), game) for game in games]
        is_kept = keeps_choice and self._chosen in games
        self._choose(self._chosen if is_kept else next(iter(games), None))

    def _choose(self, game: Path | Draft | None) -> None:
        self._chosen = game
        self._display.show(self)

    def _label(self, game: Path | Draft) -> str:
        if isinstance(game, Draft):
            return say(N_("Not saved yet: {title}"), title=game.title())
        if game.parent == self._learner.finished.folder:
            return say(N_("Finished: {title}"), title=game.stem)
        return str(game.relative_to(home()) if game.is_relative_to(home()) else game)

    def _read(self, game: Path | Draft) -> DraftKeeper:
        if isinstance(game, Draft):
            return game.reopen()
        return self._learner.drafts.keeper(Study.open(game))

    def _open(self, game: Path | Draft) -> Replay | None:
        try:
            keeper = self._read(game)
        except ValueError:
            self._display.show(self)  # which says why
            return None
        study, back = keeper.study, self._way_back
        replay = Replay(self._display, study, back, edit=offer_correction, keeper=keeper)
        if study.is_changed:
            replay.go_on_annotating()
        return replay

    def _correct(self, game: Path | Draft) -> None:
        if (replay := self._open(game)) and (correction := offer_correction(replay)):
            correction.run()

    def _edit(self) -> None:
        self._editor = self._editor or NewPosition(self._display, self._way_back)
        self._editor.show()


def _first_scene(study: Study, is_compact: bool) -> Scene:
    viewer = None if study.seen_from is None else ONLOOKER
    commentary = Commentary(study.rounds[0], viewer, is_compact=is_compact)
    return commentary.beats(study.root(0))[-1].scene


def _key_of(game: Path | Draft) -> str:
    return str(game.path if isinstance(game, Draft) else game)
