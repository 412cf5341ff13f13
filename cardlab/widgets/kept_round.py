"""The table as a learner's own game, which outlasts its kernel and may go on in another page."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardlab.game import Move, Names, State
from cardlab.language import _
from cardlab.records.record import Record
from cardlab.storage.shared import ChangedElsewhere
from cardlab.table.screen import Screen, Status
from cardlab.widgets.coaching.coached_round import CoachedRound
from cardlab.widgets.game_keeper import GameKeeper, records_of
from cardlab.widgets.opponents import Opponents
from cardlab.widgets.seats import Seats
from cardlab.widgets.table import Table
from cardlab.widgets.unfinished import Unfinished


class KeptRound(CoachedRound):
    def __init__(
        self, start: State, seats: Seats, seed: int | None, table: Table, keeper: GameKeeper | None
    ) -> None:
        """With no `keeper`, as on the projector, the game is nobody's."""
        self._keeper, self._bookmark = keeper, keeper.bookmark if keeper else None
        self._is_begun = False  # the bots' first moves must not replace a stored game
        found = self._bookmark.find(self.read) if self._bookmark else None
        super().__init__(start, seats, seed, table)
        if found:
            self._take_up(found, _("Here is your unfinished game, as you left it."))

    def stored(self, state: State) -> Mapping[str, object]:
        """Return what the bookmark holds for the game at `state`."""
        return {}

    def read(self, stored: dict[str, Any]) -> Unfinished:
        """The reverse of `stored`. Raises `ValueError`."""
        raise NotImplementedError

    def deal_again(self, game: Unfinished | None) -> None:
        """Go to the start of the round of `game`, or with None, of a new game."""
        self.begin(self.start, self.seats)

    def ends_the_game(self, state: State) -> bool:
        return state.is_over

    def earlier_rounds(self) -> tuple[State, ...]:
        return ()

    @property
    def learners_name(self) -> str:
        return self._keeper.learners_name if self._keeper else ""

    def names(self) -> Names:
        return self.seats.names(self.learners_name)

    def records(self, state: State) -> list[Record]:
        spans = [(end.since()[0], end) for end in self.earlier_rounds()]
        return records_of([*spans, (self.start, state)], self.look.names, self.seats.people[0])

    def play(self, move: Move) -> bool:
        if self._bookmark and self._bookmark.has_changed:
            self._catch_up()  # the move was meant for a position that the game has left
            return True
        self._is_begun = True
        return super().play(move)

    def restart(self) -> None:
        super().restart()
        self.keep()

    def keep(self) -> None:
        if not (self._keeper and self._is_begun):
            return
        state = self.waiting or self.state
        try:
            if self.ends_the_game(state):
                self._keeper.finish(self.records(state), state)
            else:
                self._keeper.keep(self.stored(state))
        except ChangedElsewhere:
            self._catch_up()

    def keepers_note(self) -> str:
        return self._keeper.note(self.state) if self._keeper else ""

    def _screen(self) -> Screen:
        screen = super()._screen()
        signature = self._keeper.signature() if self._keeper else ""
        return replace(screen, note=screen.note + signature, watch=self._watch)

    def _watch(self) -> None:
        """While a bot thinks in the other page, its move is that page's to make."""
        if self._keeper and self._keeper.has_new_name():
            self._follow_the_name()
        if self._bookmark and self._bookmark.has_news():
            game = self._bookmark.peek(self.read)
            if not (game and Opponents(game.seats, 0).must_think(game.state)):
                self._catch_up()

    def _follow_the_name(self) -> None:
        """A bot of the learner's new name takes another, and what was said of it goes."""
        if self.names() != self.look.names:
            self.look, self.status = replace(self.look, names=self.names()), Status()
        self.refresh()

    def _catch_up(self) -> None:
        found = self._bookmark.find(self.read) if self._bookmark else None
        if found:
            self._take_up(found, _("This game has gone on in another page. Here it is now."))
        else:
            self._is_begun = False
            self.deal_again(None)
            ended = _("That game ended in another page, and is kept in “Your own games”.")
            self._remark(self.state, ended)
            self.refresh()

    def _take_up(self, game: Unfinished, remark: str) -> None:
        self._is_begun = False
        self.deal_again(game)
        self._is_begun = True
        self._remark(game.state, remark)
        self.go_on_from(game.state)
        if self.ends_the_game(game.state):  # release 1.0.0 left a scoreless game unfinished
            self.keep()
            self.refresh()

    def _remark(self, state: State, text: str) -> None:
        if self._keeper:
            self._keeper.remark(state, text)
