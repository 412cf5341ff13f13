"""Keeping the game at a table for its learner: under a bookmark, and at its end as a record."""

from collections.abc import Mapping, Sequence
from html import escape

from cardlab.game import Names, State
from cardlab.language import N_, _, cause_of, say
from cardlab.learner.learners import Learner, hub_user
from cardlab.records.record import Record
from cardlab.storage.typed import folded
from cardlab.table.screen import problem_note


class GameKeeper:
    def __init__(self, learner: Learner, name: str | None) -> None:
        """A game with no `name` cannot be taken up again, and is kept only once it is over."""
        self._learner, self._whose = learner, learner.progress.peek().name
        self.bookmark = learner.bookmark(name) if name else None
        self._problem = ""
        self._remark: tuple[State | None, str] = None, ""

    def keep(self, game: Mapping[str, object]) -> None:
        """Raises `ChangedElsewhere`."""
        self._problem = ""
        if self.bookmark:
            self.bookmark.keep(game)

    def finish(self, rounds: Sequence[Record], end: State) -> None:
        """Raises `ChangedElsewhere`. The bookmark goes last, so that a kill loses no game."""
        try:
            self._learner.finished.add(rounds)
        except (OSError, ValueError) as error:
            cause = cause_of(error) if isinstance(error, OSError) else str(error).rstrip(".")
            self._problem = say(N_("This game could not be kept: {cause}."), cause=cause)
            return
        self.remark(end, _("This game is kept on the page “Your own games”."))
        if self.bookmark:
            self.bookmark.drop()

    def remark(self, state: State, text: str) -> None:
        self._remark = state, text

    def note(self, state: State) -> str:
        """Return the HTML that tells the learner how their game is kept."""
        if problem := self._problem or (self.bookmark and self.bookmark.problem):
            return problem_note(problem)
        about, text = self._remark
        return f'<p class="cardlab-hint">{escape(text)}</p>' if about is state else ""

    @property
    def learners_name(self) -> str:
        return hub_user() or self._whose

    def has_new_name(self) -> bool:
        """A newcomer's table is opened before they have typed their name."""
        before, self._whose = self._whose, self._learner.progress.peek().name
        return self._whose != before

    def signature(self) -> str:
        """At a shared computer, the game may be someone else's."""
        whose = escape(say(N_("Learner: {name}"), name=self._whose))
        return f'<small class="cardlab-whose">{whose}</small>' if self._whose else ""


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
