"""A whole game as its bookmark stores it: the rules, the seats, the seed and the moves."""

import hashlib
import json
from dataclasses import asdict
from typing import Any, NamedTuple

from cardlab.bots import check_player
from cardlab.game import Match, Rules, State, game_named
from cardlab.game.ending import ends_for_want_of_points
from cardlab.learner.bookmark import moves_to, played
from cardlab.table.rounds.seats import Guest, Seats


class Unfinished(NamedTuple):
    state: State
    seats: Seats
    match: Match | None = None  # as it stood at the last deal; a guided round has none


def to_stored(match: Match, seats: Seats, state: State) -> dict[str, object]:
    rounds = [moves_to(end) for end in (*match.rounds, state)]
    return {**_table(match.rules, seats, match.seed), "rounds": rounds}


def bookmark_name(rules: Rules, seats: Seats, seed: int | None) -> str | None:
    """Return a name for each way of calling `play`. A user's own bot cannot be stored."""
    if any(isinstance(level, Guest) for level in seats.levels):
        return None
    call = json.dumps(_table(rules, seats, seed), default=str, sort_keys=True)
    return f"{rules.game}-{hashlib.sha256(call.encode()).hexdigest()[:8]}"


def read(stored: dict[str, Any]) -> Unfinished:
    rules = read_rules(stored)
    match stored:
        case {
            "seed": int(seed) | str(seed),
            "names": [*names],
            "bots": [*levels],
            "rounds": [*earlier, moves],
        }:
            seats = _seats(names, levels)
        case _:
            raise ValueError
    match = Match(rules.game, len(levels), seed=seed, rules=rules)  # type: ignore[arg-type]
    for each in earlier:
        end = played(match.state, each)
        if not (points := end.points):
            raise ValueError
        if match.reach(end).winners:
            if not ends_for_want_of_points(end.totals, points, rules):
                raise ValueError
            match.deal_on()  # release 1.0.0 played on after such a round
    return Unfinished(played(match.state, moves), seats, match)


def _seats(names: list[Any], levels: list[Any]) -> Seats:
    if len(names) != len(levels) or not all(isinstance(name, str) for name in names):
        raise ValueError
    for level in levels:
        if level is not None:
            check_player(level)
    return Seats(tuple(names), tuple(levels))


def stored_rules(rules: Rules) -> dict[str, object]:
    """List only the options that are not standard, so that a new option changes no bookmark."""
    standard = asdict(rules.named("standard"))
    options = {name: value for name, value in asdict(rules).items() if value != standard[name]}
    return {"game": rules.game, "rules": options}


def read_rules(stored: dict[str, Any]) -> Rules:
    match stored:
        case {"game": str(game), "rules": dict(options)}:
            rules: Rules = game_named(game).Rules.named("standard", **options)
            return rules
    raise ValueError


def _table(rules: Rules, seats: Seats, seed: object) -> dict[str, object]:
    table = {**stored_rules(rules), "seed": seed}
    return {**table, "names": seats.given_names, "bots": seats.levels}
