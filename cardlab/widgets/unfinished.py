"""A whole game as its bookmark stores it: the rules, the seats, the seed and the moves."""

import hashlib
import json
from dataclasses import asdict
from typing import Any, NamedTuple

from cardlab.bots import check_player
from cardlab.game import Match, Rules, State, game_named
from cardlab.learner.bookmark import Bookmark, moves_to, played
from cardlab.widgets.seats import Guest, Seats


class Unfinished(NamedTuple):
    match: Match  # as it stood at the last deal
    seats: Seats
    state: State

    def stored(self) -> dict[str, object]:
        rounds = [moves_to(end) for end in (*self.match.rounds, self.state)]
        return {**_table(self.match.rules, self.seats, self.match._seed), "rounds": rounds}


def bookmark_for(rules: Rules, seats: Seats, seed: int | None) -> Bookmark | None:
    """One for each way of calling `play`. A user's own bot cannot be stored."""
    if any(isinstance(level, Guest) for level in seats.levels):
        return None
    call = json.dumps(_table(rules, seats, seed), default=str, sort_keys=True)
    return Bookmark(f"{rules.game}-{hashlib.sha256(call.encode()).hexdigest()[:8]}")


def read(stored: dict[str, Any]) -> Unfinished:
    match stored:
        case {"game": str(game), "rules": dict(options), "seed": int(seed) | str(seed)}:
            rules = game_named(game).Rules.named("standard", **options)
        case _:
            raise ValueError
    match stored:
        case {"names": [*names], "bots": [*levels], "rounds": [*earlier, moves]}:
            seats = _seats(names, levels)
        case _:
            raise ValueError
    match = Match(game, len(levels), seed=seed, rules=rules)  # type: ignore[arg-type]
    for each in earlier:
        end = played(match.state, each)
        if not end.is_over or match._reach(end).winners:
            raise ValueError
    return Unfinished(match, seats, played(match.state, moves))


def _seats(names: list[Any], levels: list[Any]) -> Seats:
    if len(names) != len(levels) or not all(isinstance(name, str) for name in names):
        raise ValueError
    for level in levels:
        if level is not None:
            check_player(level)
    return Seats(tuple(names), tuple(levels))


def _table(rules: Rules, seats: Seats, seed: object) -> dict[str, object]:
    """Only the options that are not standard, so that a new option changes no bookmark."""
    standard = asdict(rules.named("standard"))
    options = {name: value for name, value in asdict(rules).items() if value != standard[name]}
    table = {"game": rules.game, "rules": options, "seed": seed}
    return {**table, "names": seats.given_names, "bots": seats.levels}
