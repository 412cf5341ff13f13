"""One table of a live class: who sits where, its stored game, and the files of its rounds."""

import secrets
from collections.abc import Mapping
from datetime import date
from itertools import count
from textwrap import shorten

from cardlab.classroom.live.kept import TABLE, KeptTable
from cardlab.classroom.live.member import Member
from cardlab.game import Match, State
from cardlab.language import number
from cardlab.learner.bookmark import moves_to, played
from cardlab.records import dumps, loads, saved_games
from cardlab.records.files import SUFFIX, checked_text
from cardlab.records.record import Record
from cardlab.storage.atomic import write_bytes
from cardlab.storage.errors import cannot_write
from cardlab.storage.folders import numbered, place_for
from cardlab.storage.rows import Rows
from cardlab.storage.typed import folded
from cardlab.table.live.host import LiveHost
from cardlab.table.rounds.seats import LONGEST_NAME, Seats
from cardlab.table.rounds.unfinished import read_rules
from cardlab.table.scheduler import Scheduler

_MOST_GAMES = 1000


class ClassTable:
    def __init__(
        self,
        number: int,
        kept: KeptTable,
        members: Mapping[int, Member],
        rows: Rows,
        scheduler: Scheduler,
    ) -> None:
        """Take up the stored game. Raises `ValueError` if it cannot be played."""
        self.number, self._kept, self._members, self._rows = number, kept, members, rows
        self.identity = secrets.token_hex(4)  # a later table may have the same number
        self.problem = ""
        rules, (*earlier, moves) = read_rules(kept.rules), kept.rounds or [[]]
        match = Match(rules.game, len(kept.members), seed=kept.seed, rules=rules)
        for each in earlier:
            match.reach(played(match.state, each))
        self.host = host = LiveHost(match, self._seats(), scheduler)
        host.state = played(host.start, moves)
        for seat, move in kept.chosen:
            host.choose(seat, move)
        host.ready, host.stand_ins = {*kept.ready}, {*kept.stand_ins}
        self._kept_state: State | None = None
        host.on_change = self._keep
        host.go_on_from(host.state)

    @property
    def people(self) -> dict[int, Member]:
        """The learners by their seats."""
        return {seat: self._members[each] for seat, each in enumerate(self._kept.members) if each}

    @property
    def has_room(self) -> bool:
        return 0 in self._kept.members

    @property
    def moves_made(self) -> int:
        """The number of moves in this round."""
        return len(self._kept.rounds[-1])

    @property
    def points(self) -> list[list[str]]:
        """Each side's points in each finished round, of this game and of those before it."""
        return self._kept.points

    @property
    def last_deal(self) -> tuple[int, int]:
        return self._kept.last_deal

    @property
    def is_in_play(self) -> bool:
        host = self.host
        has_chosen = not self.people.keys().isdisjoint(host.chosen)
        is_begun = host.state is not host.start or host.match.rounds or has_chosen
        return bool(is_begun) and not host.is_game_over

    def has_yet_to_play(self, deal: tuple[int, int]) -> bool:
        """The seed of each game is one more than that of the game before it."""
        host, (seed, number) = self.host, deal
        done = host.match.seed or 0, len(host.match.rounds) + host.state.is_over
        return 0 <= seed - done[0] < _MOST_GAMES and done < (seed, number)

    def seat_of(self, member: Member) -> int:
        return self._kept.members.index(member.number)

    def replace(self, leaving: Member | None, coming: Member | None) -> None:
        """Change who has a seat. None is a bot."""
        members = self._kept.members
        members[members.index(leaving.number if leaving else 0)] = coming.number if coming else 0
        self.rename()

    def rename(self) -> None:
        self.host.reseat(self._seats())

    def last_round(self) -> list[Record]:
        """Return the latest round that was played to its end."""
        return loads(self._kept.last_round)

    def close(self) -> None:
        """End the game. A round that has begun is saved as far as it went."""
        host = self.host
        host.on_change = lambda: None
        host.pause(True)
        if host.state is not host.start and not self._kept.is_round_saved:
            self._save_round()
        self._rows.drop(f"table {self.number}")

    def _seats(self) -> Seats:
        taken: set[str] = set()

        def free(name: str) -> str:
            others = (f"{name[: LONGEST_NAME - 3].strip()} {each}" for each in count(2))
            name = shorten(name, LONGEST_NAME, placeholder="") or name[:LONGEST_NAME]
            while folded(name) in taken:
                name = next(others)
            taken.add(folded(name))
            return name

        names = {seat: free(member.name) for seat, member in self.people.items()}
        bots, seats = (f"Bot {each}" for each in count(1)), range(len(self._kept.members))
        return Seats(
            tuple(names.get(seat) or free(next(bots)) for seat in seats),
            tuple(None if seat in names else self._kept.bots for seat in seats),
        )

    def _keep(self) -> None:
        kept, host = self._kept, self.host
        if host.state is not self._kept_state:
            self._note_moves()
        if host.state.is_over and not kept.is_round_noted:
            record, kept.is_round_noted = self._record(), True
            kept.points.append([*map(number, host.state.points or ())])
            kept.last_round, kept.last_deal = dumps(record), (kept.seed, record.round)
        if host.state.is_over and not kept.is_round_saved:
            self._save_round()
        kept.chosen = [(seat, str(move)) for seat, move in host.chosen.items()]
        kept.ready, kept.stand_ins = sorted(host.ready), sorted(host.stand_ins)
        self._rows.put(f"table {self.number}", lambda: TABLE.stamped(kept))

    def _note_moves(self) -> None:
        kept, host = self._kept, self.host
        if self._kept_state and host.state.previous is self._kept_state:
            kept.rounds[-1].append(str(host.state.move))
        else:
            kept.seed = host.match.seed or 0
            kept.rounds = [moves_to(end) for end in (*host.match.rounds, host.state)]
        kept.is_round_saved &= host.state.is_over
        kept.is_round_noted &= host.state.is_over
        self._kept_state = host.state

    def _record(self) -> Record:
        states, count = self.host.state.since(), len(self.host.match.rounds) + 1
        moves = [state.move for state in states if state.move]
        return Record(states[0], moves, round=count, names=self.host.seats.names())

    def _save_round(self) -> None:
        record = self._record()
        data, folder = checked_text([record]).encode(), saved_games.folder()
        table = f"{record.start.game}-{date.today()}-table-{self.number}"
        name = f"{table}-round-{len(self.points) + (not record.end.is_over)}{SUFFIX}"
        try:
            folder.mkdir(exist_ok=True)
            write_bytes(place_for(data, numbered(folder / name)), data)
            self._kept.is_round_saved, self.problem = True, ""
        except OSError as error:
            self.problem = cannot_write(folder, error)
