"""This finds whose a hand-in is on this device, and adds it to their progress."""

import json
from dataclasses import dataclass, replace

from cardlab.language import _
from cardlab.learner.carrying.reading import MOST_BYTES
from cardlab.learner.hand_in import HandIn
from cardlab.learner.learners import Learner, hub_user
from cardlab.learner.merging import merged, sources_of
from cardlab.learner.progress_format import FORMAT, Progress, to_stored
from cardlab.learner.roster import Roster
from cardlab.storage.typed import folded


@dataclass(frozen=True)
class Arrival:
    roster: Roster
    work: HandIn

    def owner(self) -> Learner | None:
        """Return the learner whose work it is beyond doubt."""
        if hub_user():
            learner = self.roster.current()
            is_own = folded(self.work.name) == folded(hub_user()) or self._is_related(learner)
            return learner if is_own else None
        for learner in filter(self._is_related, (self.roster.current(), *self.roster.everyone())):
            name = learner.progress.peek().name
            if not (name and self.work.name) or folded(name) == folded(self.work.name):
                return learner
        return None

    def possible_owners(self) -> list[Learner]:
        """Return the namesakes, and those who share some of its work under another name."""
        if hub_user():
            return [self.roster.current()]
        namesakes = self.roster.called(self.work.name) if self.work.name else []
        return [x for x in self.roster.everyone() if x in namesakes or self._is_related(x)]

    def give_to_a_newcomer(self) -> bool:
        """That is the learner at work if they have no name, or else a new one."""
        learner = self.roster.current()
        if learner.progress.peek().name or learner.is_removed:
            self._added_to(Progress())  # so that nobody is added for a file that is refused
            learner = self.roster.begin_afresh()
        return self.give_to(learner)

    def give_to(self, learner: Learner) -> bool:
        """Make it their turn, and return whether the file had news. Raises `ValueError`."""
        before = learner.progress.peek()
        after = learner.progress.rewrite(self._added_to)
        if self.work.source not in sources_of(after):
            raise ValueError(after.problem)
        if learner != self.roster.current():
            self.roster.choose(learner)
        return _work_in(before) != _work_in(after)

    def _is_related(self, learner: Learner) -> bool:
        return not sources_of(learner.progress.peek()).isdisjoint(sources_of(self.work))

    def _added_to(self, own: Progress) -> Progress:
        both = merged([own, self.work])
        if _work_in(both) != _work_in(own):
            both.last = self._place() or own.last
        if len(json.dumps(to_stored(both), indent=FORMAT.indent)) > 0.8 * MOST_BYTES:
            raise ValueError(_("This file holds more than a learner's progress can keep."))
        return replace(both, name=own.name or ("" if hub_user() else self.work.name))

    def _place(self) -> str:
        """Earlier hand-ins and those of exported pages name none, so the last answer tells it."""
        entries = self.work.exercises
        latest = max(reversed(entries), key=lambda each: entries[each].first.time, default="")
        return self.work.last or latest


def _work_in(done: Progress) -> object:
    return done.exercises, done.practice, done.puzzles, done.labs
