"""The practice page shows a learner's habits above its puzzles, and leads to their own mistakes."""

from collections.abc import Callable
from dataclasses import replace

from cardlab.game import GAMES
from cardlab.language import _
from cardlab.learner.habits.recent_rounds import RecentRounds
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.review.habits import HabitFinder
from cardlab.table.review.own_mistakes import OwnMistakes
from cardlab.table.screen import Screen


class HabitBanner:
    """`open_practice` deals the usual puzzles on a display, and gives it their frame."""

    def __init__(self, display: Display, open_practice: Callable[[Display], None]) -> None:
        self._display, self._open_practice = display, open_practice
        self._recent = RecentRounds(display.learner)
        # Each card that is chosen drops what a display thinks about, so this has one of its own.
        self._unseen = Display(display.learner, display.scheduler)
        self._finder = HabitFinder(self._recent, self._unseen, self._show_news, list(GAMES))
        self._open()

    def watch(self) -> None:
        """Take in the rounds that other pages have finished or reviewed."""
        if self._is_on_show and self._recent.rounds != self._rounds:
            self._show_news()
            self._finder.go_on()

    def close(self) -> None:
        self._unseen.close()

    def _open(self) -> None:
        self._open_practice(self._display)
        self._frame_practice, self._display.dress = self._display.dress, self._framed
        self._is_on_show = True
        self._show_news()
        self._finder.go_on()

    def _show_news(self) -> None:
        self._rounds, self._banner = self._recent.rounds, self._finder.parts(self._practise)
        self._display.update_controls()

    def _framed(self, screen: Screen) -> Screen:
        framed = self._frame_practice(screen)
        return replace(framed, frame=[self._banner, *framed.frame]) if self._banner else framed

    def _practise(self, game: str) -> None:
        """The puzzles have the page to themselves, and the processor too."""
        self._is_on_show, self._display.dress = False, lambda screen: screen
        self._unseen.stop_thinking()
        back = Action("leave", _("Back to practice"), self._open)
        OwnMistakes(self._display, self._recent, game, back).deal()
