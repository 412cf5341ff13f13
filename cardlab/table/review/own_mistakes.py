"""A learner's unsolved mistakes are dealt as puzzles, with those of the costliest habit first."""

from dataclasses import replace
from functools import partial

from cardlab import draw
from cardlab.coach.habits.habit import NotedMistake, cost_of
from cardlab.coach.habits.noting import position_of
from cardlab.coach.reviews.mistakes import Mistake, confirmed
from cardlab.course.variants import variant
from cardlab.draw.scene import Look, Scene
from cardlab.game import Names, State
from cardlab.language import N_, _, say
from cardlab.learner.habits.recent_rounds import KeptRound, RecentRounds
from cardlab.records.names import shown_names
from cardlab.table.activity import Activity
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Status, lines
from cardlab.table.review.habits import habit_in
from cardlab.table.review.page import Outcome
from cardlab.table.review.retry import Retry
from cardlab.table.screen import Screen


class OwnMistakes(Activity):
    """It is on show itself only while the coach works a mistake out again."""

    def __init__(self, display: Display, recent: RecentRounds, game: str, leave: Action) -> None:
        self._display, self._recent = display, recent
        self._leave = replace(leave, run=partial(self._close, leave))
        self._puzzles = _unsolved(game, recent)
        self._scene = Scene(())

    def screen(self) -> Screen:
        status = Status(_("The coach is thinking…"))
        return Screen(self._scene, _("Your own mistakes"), status, tools=[self._leave])

    def deal(self, place: int = 0) -> None:
        if place == len(self._puzzles):
            self._leave.run()
            return
        kept, note = self._puzzles[place]
        record = kept.record()
        if not (record and (found := position_of(record, note))):
            self._withdraw(place)
            return
        start, played, better = found
        names, view = shown_names(record.names, len(start.hands)), start.view(kept.seat)
        look = Look(names, kept.seat, roles=True, compact=self._display.is_compact)
        self._scene = draw.scene_of(view, look)
        self._display.show(self)
        work = partial(confirmed, view, played, better, note.seed)
        self._display.think(work, partial(self._set, place, start, names))

    def _set(self, place: int, start: State, names: Names, mistake: Mistake | None) -> None:
        if not mistake:  # a newer coach may judge otherwise
            self._withdraw(place)
            return
        (kept, note), total = self._puzzles[place], len(self._puzzles)

        def keep(outcome: Outcome) -> None:
            if outcome == "solved":
                self._recent.note_solved(kept, note.moves_before)

        onward = replace(self._leave, is_main=True)
        if place + 1 < total:
            onward = Action(
                "onward", _("Next mistake"), partial(self.deal, place + 1), is_main=True
            )
        number = say(N_("Puzzle {number} of {total}"), number=place + 1, total=total)
        about = lines("hint", f"{number} · {variant(start.rules)}")
        Retry(self._display, start, names, mistake, keep, onward, self._leave, about)

    def _withdraw(self, place: int) -> None:
        """What cannot be shown to be a mistake counts towards no habit either."""
        self._recent.withdraw(*self._puzzles.pop(place))
        self.deal(place)

    def _close(self, leave: Action) -> None:
        self._display.stop_thinking()
        leave.run()


def _unsolved(game: str, recent: RecentRounds) -> list[tuple[KeptRound, NotedMistake]]:
    rounds = [each for each in recent.rounds if each.game == game]
    of_the_habit = habit.mistakes if (habit := habit_in(game, rounds)) else ()
    puzzles = [
        (each, note) for each in rounds for note in each.mistakes or () if not note.is_solved
    ]
    return sorted(puzzles, key=lambda it: (it[1] in of_the_habit, cost_of([it[1]])), reverse=True)
