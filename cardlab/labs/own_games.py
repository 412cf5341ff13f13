"""This gathers the rounds that a learner has played, or examples if there are none."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from types import ModuleType

from cardlab import bots, records
from cardlab.game import GAMES, default_names, game_named
from cardlab.game.game import AnyGame
from cardlab.labs.showing import remark
from cardlab.language import N_, say, say_count, speaking
from cardlab.learner.habits.recent_rounds import KeptRound, RecentRounds
from cardlab.learner.learners import hub_user
from cardlab.learner.roster import Roster
from cardlab.records.files import read_file
from cardlab.records.record import Record
from cardlab.records.saved_games import games_in, saved_files
from cardlab.storage.typed import folded

MOST_ROUNDS = 200
EXAMPLES = 12


def own_rounds(
    game: ModuleType | str | None = None, *, language: str | None = None
) -> list[Record]:
    """Return the learner's finished rounds of a game, by default of the one that they play most.

    The oldest comes first, and `seat` is the learner's. With none, a bot plays some examples.
    """
    with speaking(language):
        wanted = None if game is None else game_named(game).name
        rounds = _newest_first(Roster(), wanted)
        counts = Counter(each.start.game for each in rounds)
        chosen = GAMES[wanted or max(GAMES, key=counts.__getitem__)]
        if own := [each for each in reversed(rounds) if each.start.game == chosen.name]:
            text = say_count(
                "You have played {count} round of {game}.",
                "These are your last {count} rounds of {game}.",
                len(own),
                game=chosen.title,
            )
        else:
            text = N_(
                "You have not finished a round of {game} yet, so the beginner bot has played "
                "{count} in your seat. Play a round, and run this cell again to get your own."
            )
            text, own = say(text, game=chosen.title, count=EXAMPLES), examples(chosen, EXAMPLES)
        remark("", text).show()
        return own


def examples(game: AnyGame, count: int) -> list[Record]:
    """Return rounds among beginners, which are the same every time."""
    rules, found = game.Rules(), []
    players = rules.player_counts[0]
    for number in range(1, count + 1):
        state = game.deal(players, seed=f"example {number}", **rules.for_round(number))
        bot = bots.named("beginner", seed=number)
        while not state.is_over:
            state = state.play(bot.choose(state.view(state.turn)))
        (record,) = records.of(state, ["You", *default_names(players)[1:]])
        found.append(replace(record, round=number))
    return found


def _newest_first(roster: Roster, game: str | None) -> list[Record]:
    """A long game is seldom finished, so the last rounds, which the coach keeps, count too.

    Saved games are everyone's, so only those with the learner's name at their own seat count.
    """
    learner = roster.current()
    is_alone = not any(each.is_listed for each in roster.everyone() if each != learner)
    names = {folded(hub_user() or learner.progress.peek().name), "you" if is_alone else ""} - {""}
    recent = filter(None, (each.record() for each in RecentRounds(learner).rounds))
    saved = (r for r in _read(saved_files) if r.names and folded(r.names[r.seat]) in names)
    found: dict[str, Record] = {}
    for record in chain(recent, _read(partial(games_in, learner.finished.folder)), saved):
        if game in (None, record.start.game) and record.end.points is not None:
            # A file's copy replaces the coach's, which lacks the number of the round.
            found[KeptRound.of(record).deal] = record
        if len(found) == MOST_ROUNDS:
            break
    return [*found.values()]


def _read(files: Callable[[], list[Path]]) -> Iterator[Record]:
    with suppress(OSError):
        for path in files():
            with suppress(OSError):
                yield from reversed(read_file(path).records)
