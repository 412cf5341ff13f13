"""Which questions of a game are still to be asked."""

from collections import Counter

from cardlab.records.record import Question
from cardlab.records.tree import Moment


class Guessing:
    def __init__(self, is_on: bool = False) -> None:
        self.is_on = is_on
        self._asked: Counter[Moment] = Counter()

    def first_unanswered(self, target: Moment) -> Moment | None:
        """Where the way from the start to `target` must stop."""
        way = target.past() if self.is_on else []
        return next((each for each in way if self._asked[each] < len(each.note.questions)), None)

    def take(self, moment: Moment) -> Question:
        questions = moment.note.questions
        self._asked[moment] += 1
        return questions[(self._asked[moment] - 1) % len(questions)]
