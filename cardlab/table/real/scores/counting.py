"""One round's answers: what follows from them, what is still to ask, and whether they add up."""

from dataclasses import dataclass

from cardlab.game import Names, Rules, game_of
from cardlab.language import N_, say
from cardlab.table.real.scores.protocol import Answers, Count, Pick, Score, Scorekeeping, slot


def scorekeeping_of(rules: Rules) -> Scorekeeping:
    if not (scorekeeping := game_of(rules).scorekeeping):
        raise ValueError(say(N_("{game} has no scorekeeper."), game=rules.title))
    return scorekeeping()


@dataclass(frozen=True)
class Blank:
    """The place for one answer."""

    key: str
    question: Count | Pick
    side: int = 0  # whose count it is

    @property
    def values(self) -> range:
        asked = self.question
        return range(asked.most + 1 if isinstance(asked, Count) else len(asked.options))


class Counting:
    def __init__(self, rules: Rules, sides: Names, given: Answers) -> None:
        """Answers that these rules do not ask for, or that are out of range, are left out."""
        self.sides, self.given = sides, given
        self._rules, self._game = rules, scorekeeping_of(rules)
        self.questions: dict[str, Count | Pick] = {}
        self.known: dict[str, int] = {}  # what was given, and what follows from it
        self.missing: list[Blank] = []
        self._miscount = ""
        while question := self._next_question():
            self.questions[question.key] = question
            blanks = self.blanks(question)
            self.known |= {x.key: given[x.key] for x in blanks if given.get(x.key) in x.values}
            if isinstance(question, Count):
                self._settle_count(question)
            else:
                self._settle_pick(question)
        self.problem = self._miscount or self._game.contradiction(rules, sides, self.known)

    @property
    def is_done(self) -> bool:
        return not (self.missing or self.problem)

    def score(self) -> Score:
        return self._game.score(self._rules, self.sides, self.known)

    def to_correct(self) -> dict[str, int]:
        """Return the answers, less the second of two sides' counts, which follows the first."""
        shared = (x for x in self.questions.values() if isinstance(x, Count) and x.miscount)
        following = {slot(each.key, 1) for each in shared if len(self.sides) == 2}
        return {key: each for key, each in self.given.items() if key not in following}

    def blanks(self, question: Count | Pick) -> list[Blank]:
        if isinstance(question, Pick):
            return [Blank(question.key, question)]
        return [Blank(slot(question.key, side), question, side) for side in range(len(self.sides))]

    def left_of(self, count: Count, but: Blank | None = None) -> int:
        """Return how many are in none of the known counts, `but` for one."""
        others = (each for each in self.blanks(count) if each != but)
        return count.most - sum(self.known.get(each.key, 0) for each in others)

    def _next_question(self) -> Count | Pick | None:
        asked = self._game.questions(self._rules, self.sides, self.known)
        return next((each for each in asked if each.key not in self.questions), None)

    def _settle_pick(self, pick: Pick) -> None:
        if pick.key in self.known:
            return
        possible = [each for each in range(len(pick.options)) if each not in pick.without]
        if pick.usual is not None or len(possible) == 1:
            self.known[pick.key] = possible[0] if pick.usual is None else pick.usual
        else:
            self.missing += self.blanks(pick)

    def _settle_count(self, count: Count) -> None:
        blanks = self.blanks(count)
        for side in count.without:
            self.known.setdefault(blanks[side].key, 0)
        empty, left = [each for each in blanks if each.key not in self.known], self.left_of(count)
        highest = max(self.known.get(each.key, 0) for each in blanks)
        if not count.miscount:
            self.missing += empty
        elif left < 0 or (left and not empty):
            self._miscount = self._miscount or count.miscount(count.most - left)
        elif left == 0 or len(empty) == 1:
            self.known |= {each.key: left for each in empty}
        elif not (count.is_for_the_most and highest > left):
            self.missing += empty
