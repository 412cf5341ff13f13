"""How the game on a sheet stands. The engine deals each round, scores it, and ends the game."""

from dataclasses import dataclass
from functools import lru_cache

from cardlab.game import Points, Rules, State, game_of, next_dealer
from cardlab.game.ending import added, ends_for_want_of_points, winners_after
from cardlab.table.real.scores.protocol import Score
from cardlab.table.real.scores.sheet import MOST_ROUNDS, Sheet


@dataclass(frozen=True)
class Row:
    number: int
    dealer: int
    score: Score
    totals: tuple[Points, ...] | None  # none if a correction has ended the game before this round


class Standing:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.rules, self.sides = sheet, sheet.played_by, sheet.sides
        self.totals: tuple[Points, ...] = (0,) * len(self.sides)
        self.rows: list[Row] = []
        self.winners: list[int] = []
        self.is_ended_by_no_score = False
        dealer = sheet.first_dealer
        for number, answers in enumerate(sheet.rounds, 1):
            score, counts = sheet.counting(answers).score(), not self.winners
            if counts:
                self._add(score.points)
            self.rows.append(Row(number, dealer, score, self.totals if counts else None))
            dealer = next_dealer(_deal(self.rules, len(sheet.names), dealer, number))
        self._dealer = dealer

    @property
    def next_start(self) -> State:
        """Return a deal like the next round's, but for its cards."""
        return _deal(self.rules, len(self.sheet.names), self._dealer, len(self.rows) + 1)

    @property
    def is_full(self) -> bool:
        return len(self.rows) >= MOST_ROUNDS

    def _add(self, points: tuple[Points, ...]) -> None:
        self.winners = winners_after(self.totals, points, self.rules)
        self.is_ended_by_no_score = ends_for_want_of_points(self.totals, points, self.rules)
        self.totals = added(self.totals, points)


@lru_cache(maxsize=2 * MOST_ROUNDS)
def _deal(rules: Rules, players: int, dealer: int, number: int) -> State:
    options = rules.for_round(number)
    start: State = game_of(rules).deal(players, seed=0, rules=rules, dealer=dealer, **options)
    return start
