"""A simulation plays many rounds among bots, and gives plain rows."""

import os
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, TypeAlias

from cardlab import bots
from cardlab.game import IllegalMove, Rules, State, game_named
from cardlab.game.checks import check_number

Row: TypeAlias = dict[str, Any]
Entrant: TypeAlias = str | bots.Player  # a level, or a bot of the user's
Measure: TypeAlias = Callable[[Any, int], Mapping[str, Any]]  # of a round's last state and a seat

MOST_ROWS = 10_000_000  # which take about 3 GB
MOST_WORKERS = 1_024
_MOST_PROCESSES = 61  # that Windows can wait for
_IS_IN_A_BROWSER = sys.platform == "emscripten"  # which has no processes and no threads


def simulate(
    game: ModuleType | str,
    players: Sequence[Entrant] | Mapping[str, Entrant],
    rounds: int,
    *,
    seed: int = 0,
    rules: Rules | str = "standard",
    rotate: bool = False,
    measure: Measure | None = None,
    workers: int = 1,
    progress: bool = False,
) -> list[Row]:
    """Deal `rounds` times, and give a row for each seat. The deals depend on the seed alone.

    With `rotate`, each deal is played once for each way to move the players round the table.
    The result may have up to ten million rows.

    >>> simulate("casino", ["beginner", "random"], 1)[0]
    {'deal': 0, 'rotation': 0, 'seat': 0, 'player': 'beginner', 'points': 8.0}
    """
    module, entrants = game_named(game), _named(players)
    rules = module.Rules.of(rules)
    assert isinstance(rules, Rules)
    rules.check_players(len(entrants))
    rotations = len(entrants) if rotate else 1
    check_number("rounds", rounds, 0, MOST_ROWS // (rotations * len(entrants)))
    check_number("workers", workers, 1, MOST_WORKERS)
    if not (measure is None or callable(measure)):
        raise ValueError(f"measure must be a function of a state and a seat, not {measure!r}.")
    contest = _Contest(rules, entrants, rotations, seed, measure)
    tasks = range(rounds * rotations)
    is_alone = workers == 1 or _IS_IN_A_BROWSER
    results = map(contest.play, tasks) if is_alone else _in_processes(contest, tasks, workers)
    shown = with_bar(results, len(tasks)) if progress else results
    return [row for rows in shown for row in rows]


@dataclass(frozen=True)
class _Contest:
    rules: Rules
    entrants: list[tuple[str, Entrant]]
    rotations: int
    seed: int
    measure: Measure | None

    def play(self, task: int) -> list[Row]:
        deal, rotation = divmod(task, self.rotations)
        seated = self.entrants[-rotation:] + self.entrants[:-rotation]
        state = self._deal(deal)
        rng = random.Random(f"{self.seed}, bots {deal}")
        seeds = [int(rng.random() * 2**32) for _seat in seated]
        players = [
            bots.named(entrant, seed) if isinstance(entrant, str) else entrant
            for (_name, entrant), seed in zip(seated, seeds, strict=True)
        ]
        while (seat := state.turn) is not None:
            move = players[seat].choose(state.view(seat))
            try:
                state = state.play(move)
            except IllegalMove as refusal:
                place = f"In deal {deal}, {seated[seat][0]} in seat {seat} chose {move!r}."
                raise ValueError(f"{place} {refusal.reason}") from None
        points = state.points or ()
        return [
            {"deal": deal, "rotation": rotation, "seat": seat, "player": name}
            | {"points": float(points[seat % len(points)])}
            | self._measured(state, seat)
            for seat, (name, _entrant) in enumerate(seated)
        ]

    def _deal(self, number: int) -> State:
        state: State = game_named(self.rules.game).deal(
            len(self.entrants),
            seed=f"{self.seed}, deal {number}",
            rules=self.rules,
            **self.rules.for_round(number + 1),
        )
        return state

    def _measured(self, state: State, seat: int) -> Row:
        found = self.measure(state, seat) if self.measure else {}
        if not isinstance(found, Mapping):
            raise ValueError(f'measure must return a dict, like {{"queens": 1}}, not {found!r}.')
        return dict(found)


def _named(players: Sequence[Entrant] | Mapping[str, Entrant]) -> list[tuple[str, Entrant]]:
    if isinstance(players, Mapping):
        named = [(str(name), each) for name, each in players.items()]
    elif isinstance(players, list | tuple):
        named = [(each if isinstance(each, str) else bots.name_of(each), each) for each in players]
    else:
        example = '["club", "random"]'
        raise ValueError(f"players must list one for each seat, like {example}, not {players!r}.")
    for _name, each in named:
        bots.check_player(each)
    return named


def _in_processes(contest: _Contest, tasks: range, workers: int) -> Iterator[list[Row]]:
    import pickle
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    cure = "Define bots and measure at the top of a .py file, or leave out workers."
    try:
        pickle.dumps(contest)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise ValueError(f"This cannot be sent to other processes: {error}. {cure}") from None
    with ProcessPoolExecutor(min(workers, os.cpu_count() or 1, _MOST_PROCESSES)) as pool:
        try:
            yield from pool.map(contest.play, tasks, chunksize=1 + len(tasks) // 500)
        except BrokenProcessPool:
            raise ValueError(f"A worker could not start, or was stopped. {cure}") from None


def with_bar(results: Iterable[list[Row]], total: int) -> Iterable[list[Row]]:
    from tqdm.auto import tqdm  # the engine needs the standard library alone

    if _IS_IN_A_BROWSER:
        tqdm.monitor_interval = 0  # or it warns that it cannot start its thread
    return tqdm(results, total=total, unit="round", leave=False)
