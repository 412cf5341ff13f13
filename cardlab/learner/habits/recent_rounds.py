"""The last few rounds of each game lie in one file, so that none need be reviewed twice."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from cardlab.coach.habits.habit import NotedMistake
from cardlab.game import GAMES
from cardlab.language import N_, say
from cardlab.learner.learners import HABITS, Learner
from cardlab.records.reading import loads
from cardlab.records.record import Record
from cardlab.records.writing import dumps
from cardlab.storage.shared import ChangedElsewhere, SharedFile
from cardlab.storage.versioned import Format, NewerFormat, cause_of_failure

MOST_ROUNDS = 10  # of each game


@dataclass(frozen=True)
class KeptRound:
    game: str
    deal: str  # a digest of the first position and the learner's seat
    seat: int
    names: tuple[str, ...]
    text: str  # the deal and the moves, in the notation
    mistakes: tuple[NotedMistake, ...] | None = None  # None until it is reviewed

    @staticmethod
    def of(record: Record) -> "KeptRound":
        """Return the round of the record's own seat, without what anyone wrote about it."""
        start, seat = record.start, record.seat
        deal = hashlib.sha256(f"{seat} {dumps(Record(start, []))}".encode()).hexdigest()[:16]
        return KeptRound(
            start.game, deal, seat, (*record.names,), dumps(Record(start, record.moves))
        )

    def record(self) -> Record | None:
        """Return the round, or None if it has been damaged."""
        with suppress(ValueError):
            (record,) = loads(self.text)
            players = len(record.start.hands)
            has_seats = self.seat in range(players) and len(self.names) in (0, players)
            if has_seats and record.start.game == self.game:
                return replace(record, seat=self.seat, names=self.names)
        return None


@dataclass(frozen=True)
class _Stored:
    rounds: tuple[KeptRound, ...] = ()  # the newest first
    has_earlier_games: bool = False  # whether those in finished/ have been taken in


FORMAT = Format({1: _Stored})


class RecentRounds:
    """Where the file cannot be written, a change lasts as long as this object does."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self._file = SharedFile(learner.folder / HABITS / "rounds.json", FORMAT)
        self._stored: _Stored | None = None
        self._is_foreign = False
        self.problem = ""  # what the learner must be told about the file

    @property
    def rounds(self) -> tuple[KeptRound, ...]:
        """These are the rounds of the games that have a coach here, the newest first."""
        return tuple(each for each in self._load().rounds if _has_coach(each.game))

    @property
    def has_earlier_games(self) -> bool:
        return self._load().has_earlier_games

    def find(self, wanted: KeptRound) -> KeptRound | None:
        """Return the kept round with the same deal, seat and moves."""
        same = (
            each for each in self.rounds if (each.deal, each.text) == (wanted.deal, wanted.text)
        )
        return next(same, None)

    def add(self, record: Record) -> None:
        """Keep a round. If its deal was played before, as after an undo, the first try stands."""
        if _has_coach(record.start.game):
            new = KeptRound.of(record)
            self._change(
                lambda stored: (
                    stored
                    if any(each.deal == new.deal for each in stored.rounds)
                    else replace(stored, rounds=_latest([new, *stored.rounds]))
                )
            )

    def add_earlier(self, rounds: list[KeptRound]) -> None:
        """Fill up with rounds from before this file was begun. With none at all, begin no file."""
        if rounds or self._load().rounds:
            self._change(lambda stored: _Stored(_latest([*stored.rounds, *rounds]), True))

    def note_mistakes(self, kept: KeptRound, mistakes: tuple[NotedMistake, ...]) -> None:
        """Note a review, unless another page was quicker."""
        self._change_mistakes(kept, lambda before: mistakes if before is None else before)

    def note_solved(self, kept: KeptRound, moves_before: int) -> None:
        def solved(each: NotedMistake) -> NotedMistake:
            return replace(each, is_solved=True) if each.moves_before == moves_before else each

        self._change_mistakes(kept, lambda before: before and tuple(map(solved, before)))

    def withdraw(self, kept: KeptRound, mistake: NotedMistake) -> None:
        self._change_mistakes(
            kept, lambda before: before and tuple(each for each in before if each != mistake)
        )

    def forget(self, kept: KeptRound) -> None:
        self._change_rounds(lambda rounds: (each for each in rounds if each.deal != kept.deal))

    def _change_mistakes(
        self,
        kept: KeptRound,
        change: Callable[[tuple[NotedMistake, ...] | None], tuple[NotedMistake, ...] | None],
    ) -> None:
        def changed(each: KeptRound) -> KeptRound:
            return replace(each, mistakes=change(each.mistakes)) if each.deal == kept.deal else each

        self._change_rounds(lambda rounds: map(changed, rounds))

    def _change_rounds(self, change: Callable[[Iterable[KeptRound]], Iterable[KeptRound]]) -> None:
        self._change(lambda stored: replace(stored, rounds=(*change(stored.rounds),)))

    def _change(self, change: Callable[[_Stored], _Stored]) -> None:
        before = self._load()
        self._stored = change(before)
        try:
            if self._stored != before and not self._is_foreign:
                self._file.write(self._stored)
        except ChangedElsewhere:
            self._change(change)
        except OSError as error:
            self._not_kept(error)

    def _load(self) -> _Stored:
        if self._stored is None or self._file.has_changed:
            self._stored = self._read() or _Stored()
        return self._stored

    def _read(self) -> _Stored | None:
        self._is_foreign = False
        try:
            try:
                return self._file.read()
            except ValueError:
                problem = N_("The coach's notes could not be read. Their file is now {file}.")
                self.problem = say(problem, file=f"{HABITS}/{self._file.set_aside().name}")
        except ChangedElsewhere:
            return self._read()
        except (OSError, NewerFormat) as error:
            self._is_foreign = True
            self._not_kept(error)
        return None

    def _not_kept(self, error: OSError | NewerFormat) -> None:
        problem = N_("The coach's notes on your rounds are not kept: {cause}.")
        self.problem = say(problem, cause=cause_of_failure(error))


def _has_coach(game: str) -> bool:
    return game in list(GAMES) and GAMES[game].coaching is not None


def _latest(rounds: Iterable[KeptRound]) -> tuple[KeptRound, ...]:
    """Return the first few rounds of each game, and each deal once."""
    kept: dict[str, KeptRound] = {}
    counts: Counter[str] = Counter()
    for each in rounds:
        if each.deal not in kept and counts[each.game] < MOST_ROUNDS:
            kept[each.deal] = each
            counts[each.game] += 1
    return (*kept.values(),)
