"""Every bot plays every deal once from each of two seats, and meets all the others equally often.

The bots stand in a ring. On the first deal each sits down with its neighbour, on the next with the
one after that, and so on. The work thus grows with the number of bots, and not with its square.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from math import sqrt
from statistics import fmean, stdev
from types import ModuleType

from cardlab.bots import LEVELS
from cardlab.bots.simulation import Row, with_bar
from cardlab.bots.tournament.entrants import Entrant, Forfeit, Guest
from cardlab.game import Rules, State, game_named
from cardlab.game.checks import check_number

SECONDS = 2  # for all of a bot's moves in one round
MOST_BOTS = 100  # each of which has a process
_MOST_DEALS, _MOST_SECONDS = 10_000, 3_600


def play_tournament(
    game: ModuleType | str,
    bots: Mapping[str, str],
    deals: int,
    *,
    seed: int = 0,
    rules: Rules | str = "standard",
    seconds: float = SECONDS,
    progress: bool = False,
) -> list[Row]:
    """Return a row for each seat of each round. A bot is a level, or the text of its code."""
    module = game_named(game)
    chosen: Rules = module.Rules.of(rules)
    _check(chosen, bots, deals, seconds)
    others = len(bots) - 1
    count = others * max(1, round(deals / others))  # so that the ring goes round whole times
    with ExitStack() as stack:
        ring = [
            (str(name), stack.enter_context(closing(_entrant(chosen, bot, seconds))))
            for name, bot in bots.items()
        ]
        for _name, entrant in ring:
            entrant.prepare()

        def rounds() -> Iterator[list[Row]]:
            for deal in range(count):
                start = module.deal(2, seed=f"{seed}, deal {deal}", rules=chosen)
                luck = int(random.Random(f"{seed}, bots {deal}").random() * 2**30)
                for place, first in enumerate(ring):
                    second = ring[(place + 1 + deal % others) % len(ring)]
                    yield _round(start, dict([first, second]), deal, luck)

        results = with_bar(rounds(), count * len(ring)) if progress else rounds()
        return [row for rows in results for row in rows]


def standings(rows: Sequence[Row]) -> list[Row]:
    """Return a row for each bot, the best first. A margin is two standard errors over the deals."""
    by_player: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        by_player[row["player"]].append(row)
    found = []
    for player, own in by_player.items():
        (won, margin), (lead, lead_margin) = _estimate(own, "won"), _estimate(own, "lead")
        problems = [row["problem"] for row in own if row["problem"]]
        found.append(
            {"player": player, "won": won, "margin": margin}
            | {"lead": lead, "lead_margin": lead_margin, "rounds": len(own)}
            | {"forfeits": len(problems), "problem": max(problems, key=problems.count, default="")}
        )
    return sorted(found, key=lambda row: -row["won"])


def _estimate(rows: Sequence[Row], key: str) -> tuple[float, float] | tuple[None, None]:
    """The two rounds of a deal share its luck, so they count as one observation."""
    by_deal: dict[int, list[float | None]] = defaultdict(list)
    for row in rows:
        by_deal[row["deal"]].append(row[key])
    means = [fmean(each or 0 for each in pair) for pair in by_deal.values() if None not in pair]
    return (fmean(means), 2 * stdev(means) / sqrt(len(means))) if means[1:] else (None, None)


def _round(state: State, seated: dict[str, Entrant], deal: int, luck: int) -> list[Row]:
    """After a forfeit the round goes on, as the other bot must still finish in order to win."""
    names, entrants = [*seated], [*seated.values()]
    problems = [each.is_out for each in entrants]
    for seat, entrant in enumerate(entrants):
        entrant.begin_round(luck + 1000 * seat)
    while not (all(problems) or state.is_over):
        try:
            if problems[state.mover]:
                state = state.play(next(iter(state.legal_moves())))
            else:
                state = entrants[state.mover].move(state)
        except Forfeit as forfeit:
            problems[state.mover] = str(forfeit)
    rows = []
    for seat, other in ((0, 1), (1, 0)):
        lead, won = None, 0.0 if problems[seat] else 1.0
        if not any(problems) and (points := state.points):
            ahead, behind = (other, seat) if state.rules.fewer_is_better else (seat, other)
            lead = float(points[ahead] - points[behind])
            won = 0.5 if lead == 0 else float(lead > 0)
        rows.append(
            {"deal": deal, "seat": seat, "player": names[seat], "opponent": names[other]}
            | {"won": won, "lead": lead, "problem": problems[seat]}
        )
    return rows


def _entrant(rules: Rules, bot: str, seconds: float) -> Entrant:
    return Entrant(bot) if bot in LEVELS else Guest(rules.game, bot, seconds)


def _check(rules: Rules, bots: object, deals: object, seconds: object) -> None:
    if 2 not in rules.player_counts:
        raise ValueError(f"A tournament has tables of two, which {rules.title} does not allow.")
    if not isinstance(bots, Mapping):
        raise ValueError('bots must be a dict, like {"Ana": code, "House": "club"}.')
    if not 2 <= len({*map(str, bots)}) == len(bots) <= MOST_BOTS:
        problem = f"A tournament needs 2 to {MOST_BOTS} bots with different names"
        raise ValueError(f"{problem}, and there are {len(bots)}.")
    for name, bot in bots.items():
        if not isinstance(bot, str) or (bot.isidentifier() and bot not in LEVELS):
            kinds = f"a level ({', '.join(LEVELS)}) or the text of its code"
            raise ValueError(f"The bot of {name!r} must be {kinds}, not {bot!r}.")
    check_number("deals", deals, 2, _MOST_DEALS)
    if not (isinstance(seconds, int | float) and 0 < seconds <= _MOST_SECONDS):
        raise ValueError(f"seconds must be above 0 and at most {_MOST_SECONDS}, not {seconds!r}.")
