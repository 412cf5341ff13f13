"""Keeping a host's game for its learner: under a bookmark, and at its end as a record."""

from collections.abc import Sequence
from typing import Any

from cardlab.game import Names, State
from cardlab.language import N_, _, cause_of, say
from cardlab.learner.bookmark import moves_to, played
from cardlab.learner.habits.recent_rounds import RecentRounds
from cardlab.learner.learners import Learner, hub_user
from cardlab.records.record import Record
from cardlab.storage.shared import ChangedElsewhere
from cardlab.storage.typed import folded
from cardlab.table.notes import Line, Note, whose_work
from cardlab.table.rounds import unfinished
from cardlab.table.rounds.host import Host
from cardlab.table.rounds.opponents import Opponents
from cardlab.table.rounds.unfinished import Unfinished


class GameKeeper:
    """With it, a game outlasts its kernel, and may go on in another page."""

    def __init__(self, host: Host, learner: Learner, name: str | None) -> None:
        """A game with no `name` cannot be taken up again, and is kept only once it is over."""
        self._host, self._learner, self._whose = host, learner, learner.progress.peek().name
        self._bookmark = learner.bookmark(name) if name else None
        self.is_begun = False  # the bots' first moves must not replace a stored game
        self._problem = ""
        self._remark: tuple[State | None, str] = None, ""
        host.on_change = self._keep

    @property
    def learners_name(self) -> str:
        return hub_user() or self._whose

    @property
    def is_behind(self) -> bool:
        """Whether another page has changed the stored game."""
        return bool(self._bookmark and self._bookmark.has_changed)

    def start(self) -> None:
        """Start the game, or take up the stored one."""
        found = self._find()
        self._host.restart()
        if found:
            self._take_up(found, _("Here is your unfinished game, as you left it."))

    def has_new_name(self) -> bool:
        """A newcomer's table is opened before they have typed their name."""
        before, self._whose = self._whose, self._learner.progress.peek().name
        return self._whose != before

    def has_news(self) -> bool:
        """While a bot thinks in the other page, its move is that page's to make."""
        if not (self._bookmark and self._bookmark.has_news()):
            return False
        game, can_think = self._bookmark.peek(self._read), self._host.deal.opponents.can_think
        return not (game and Opponents(game.seats, 0, can_think).must_think(game.state))

    def catch_up(self) -> None:
        host = self._host
        if found := self._find():
            self._take_up(found, _("This game has gone on in another page. Here it is now."))
            return
        self.is_begun = False
        match = host.deal.match
        host.begin(host.new_match(match.rules, host.seats) if match else host.start, host.seats)
        ended = _("That game ended in another page, and is kept in “Your own games”.")
        self._remark = None, ended
        host.show_again()

    def notes(self, shown: State) -> list[Note]:
        """Tell the learner how their game is kept."""
        if problem := self._problem or (self._bookmark and self._bookmark.problem):
            return [Line(problem, "problem")]
        about, text = self._remark
        if about is None and text:  # it is about the first state that is shown with it
            self._remark = about, text = shown, text
        return [Line(text, "hint")] if about is shown else []

    def signature(self) -> list[Note]:
        return whose_work(self._whose)

    def _find(self) -> Unfinished | None:
        return self._bookmark.find(self._read) if self._bookmark else None

    def _read(self, stored: dict[str, Any]) -> Unfinished:
        if self._host.deal.match:
            return unfinished.read(stored)
        return Unfinished(played(self._host.start, stored.get("moves")), self._host.seats)

    def _take_up(self, game: Unfinished, remark: str) -> None:
        host, self.is_begun = self._host, False
        host.begin(game.match or host.start, game.seats)
        self._remark = game.state, remark
        host.go_on_from(game.state)
        self.is_begun = True
        if host.state is not game.state:
            self._keep()
        elif host.is_game_over:  # release 1.0.0 left a scoreless game unfinished
            self._keep()
            host.show_again()

    def _keep(self) -> None:
        host = self._host
        if not self.is_begun:
            return
        self._problem = ""
        if host.state.is_over:
            self._keep_for_the_coach()
        try:
            if host.is_game_over:
                self._finish()
            elif self._bookmark and (match := host.deal.match):
                self._bookmark.keep(unfinished.to_stored(match, host.seats, host.state))
            elif self._bookmark:
                self._bookmark.keep({"moves": moves_to(host.state, host.start)})
        except ChangedElsewhere:
            self.catch_up()

    def _keep_for_the_coach(self) -> None:
        """Of several people at one screen, the learner is the one who sits under their name."""
        host, own_name = self._host, folded(self.learners_name)
        names, people = host.seats.names(self.learners_name), host.seats.people
        own = [seat for seat in people if len(people) == 1 or folded(names[seat]) == own_name]
        for seat in own:
            RecentRounds(self._learner).add(*records_of([(host.start, host.state)], names, seat))

    def _finish(self) -> None:
        """The bookmark goes last, so that a kill loses no game."""
        host = self._host
        rounds = rounds_of(host, host.state, host.seats.names(self.learners_name))
        try:
            self._learner.finished.add(rounds)
        except (OSError, ValueError) as error:
            cause = cause_of(error) if isinstance(error, OSError) else str(error).rstrip(".")
            self._problem = say(N_("This game could not be kept: {cause}."), cause=cause)
            return
        self._remark = host.state, _("This game is kept on the page “Your own games”.")
        if self._bookmark:
            self._bookmark.drop()


def rounds_of(host: Host, state: State, names: Names) -> list[Record]:
    """Return a record for each round of the host's game, as far as `state`."""
    earlier = host.deal.match.rounds if host.deal.match else ()
    spans = [*((end.since()[0], end) for end in earlier), (host.start, state)]
    return records_of(spans, names, host.seats.people[0])


def records_of(spans: Sequence[tuple[State, State]], names: Names, seat: int) -> list[Record]:
    """Return a record for each round, from its first state and its last."""
    is_taken = "you" in map(folded, names)  # or else it stands for the learner in any language
    stored_names = ["You" if name == _("You") and not is_taken else name for name in names]
    return [
        Record(
            start,
            [state.move for state in end.since(start) if state.move],
            round=number,
            names=stored_names,
            seat=seat,
            hidden=True,
        )
        for number, (start, end) in enumerate(spans, 1)
    ]
