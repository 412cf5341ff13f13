"""A score sheet as it is stored. It holds what was counted, and never a point."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from cardlab.cards import quoted
from cardlab.game import Names, Rules, side_names
from cardlab.language import N_, _, say
from cardlab.storage.typed import folded, tidy
from cardlab.storage.versioned import Format
from cardlab.table.real.scores.counting import Counting, scorekeeping_of
from cardlab.table.real.scores.protocol import Answers
from cardlab.table.rounds.unfinished import read_rules

LONGEST_NAME = 20
MOST_ROUNDS = 200


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Draft:
    """A round that is being counted or corrected."""

    round: int  # from 1
    answers: dict[str, int]


@dataclass(frozen=True)
class Sheet:
    game: str
    rules: dict[str, Any]  # the options that are not standard
    names: list[str]  # clockwise
    first_dealer: int
    begun: datetime = field(default_factory=now)
    used: datetime = field(default_factory=now)
    rounds: list[dict[str, int]] = field(default_factory=list)
    draft: Draft | None = None

    @property
    def played_by(self) -> Rules:
        return read_rules(vars(self))

    @property
    def sides(self) -> Names:
        return side_names(self.names, self.played_by.sides(len(self.names)))

    def counting(self, answers: Answers) -> Counting:
        return Counting(self.played_by, self.sides, answers)

    def check(self) -> None:
        """Raise a `ValueError` that says why, unless every round can be scored."""
        rules = self.played_by
        scorekeeping_of(rules)
        rules.check_players(len(self.names))
        check_names(self.names)
        is_draft_in_place = not self.draft or 1 <= self.draft.round <= len(self.rounds) + 1
        if self.first_dealer not in range(len(self.names)) or not is_draft_in_place:
            raise ValueError(_("It names a dealer or a round that is not there."))
        for number, answers in enumerate(self.rounds, 1):
            counting = self.counting(answers)
            is_misread = any(answers.get(key, each) != each for key, each in counting.known.items())
            if is_misread or not counting.is_done:
                problem = N_("The counts of round {number} do not fit these rules.")
                raise ValueError(say(problem, number=number))

    def check_seats(self, names: Names) -> None:
        """Refuse names that move a player, once there are answers, which are kept by seat."""
        if not (self.rounds or (self.draft and self.draft.answers)):
            return
        seats = {folded(name): seat for seat, name in enumerate(self.names)}
        for seat, name in enumerate(names):
            if seats.get(folded(name), seat) != seat:
                problem = N_(
                    "{name} cannot change seats, because the points stay with the seats. "
                    "Keep the order {names}, or start a new game."
                )
                raise ValueError(say(problem, name=name, names=", ".join(self.names)))


FORMAT = Format({1: Sheet})


def check_names(names: Names) -> None:
    seen = set()
    for name in names:
        if not 0 < len(name) <= LONGEST_NAME:
            problem = N_("{name} will not do as a name. Use 1 to {most} letters.")
            raise ValueError(say(problem, name=quoted(tidy(name)), most=LONGEST_NAME))
        if folded(name) in seen:
            problem = N_("Two players are called {name}. Add a letter to tell them apart.")
            raise ValueError(say(problem, name=quoted(name)))
        seen.add(folded(name))
