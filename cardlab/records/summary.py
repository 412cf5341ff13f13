"""This says in a few words what rounds are called, and how their matches stand."""

from collections.abc import Iterable, Iterator, Sequence

from cardlab.game import GAMES, Names, Points, State, side_names
from cardlab.game.ending import ends_for_want_of_points, winners_after
from cardlab.language import N_, _, number, say, say_count
from cardlab.records.names import shown_names
from cardlab.records.opening import follows
from cardlab.records.record import Record
from cardlab.records.totals import with_totals


def title_of(record: Record) -> str:
    untitled = N_("{game} for {players} players")
    game, players = record.start.rules.title, len(record.start.hands)
    return _(record.title) or say(untitled, game=game, players=players)


def matches(records: Sequence[Record]) -> list[list[Record]]:
    found: list[list[Record]] = []
    for record in records:
        if found and follows(record, found[-1][-1]):
            found[-1].append(record)
        else:
            found.append([record])
    return found


def linked(records: Iterable[Record]) -> list[Record]:
    """Return rounds that were read one by one, each with the totals of those before it."""
    found: list[Record] = []
    for record in records:
        lacks_totals = found and follows(record, found[-1]) and not record.start.totals
        found.append(with_totals(record, found[-1].end) if lacks_totals else record)
    return found


def totals(rounds: Sequence[Record]) -> list[Points]:
    """Return each side's points over the finished rounds."""
    return [sum(side) for side in zip(*filter(None, (r.end.points for r in rounds)), strict=True)]


def summaries(records: Sequence[Record]) -> Iterator[str]:
    """Yield a sentence or three for each match."""
    for rounds in matches(records):
        first, count = rounds[0], len(rounds)
        names = shown_names(first.names, len(first.start.hands))
        moves = sum(len(record.moves) for record in rounds)
        size = (
            say_count("{count} round", "{count} rounds", count),
            say_count("{count} move", "{count} moves", moves),
        )
        words = [f"{title_of(first)}, {', '.join(size)}."]
        if points := totals(rounds):
            words.append(say(N_("Score: {scores}."), scores=_scores(points, names)))
        if not (end := rounds[-1].end).is_over:
            words.append(_("Play stops in mid-round."))
        elif sides := _winners(first, end, points):
            won = [side_names(names, len(points))[side] for side in sides]
            words += [why_it_ended(end), say(N_("{names} won the game!"), names=won)]
        yield " ".join(filter(None, words))


def why_it_ended(end: State) -> str:
    """Return a sentence if a round ends its game by being scoreless, as no total shows that."""
    if end.totals and end.points and ends_for_want_of_points(end.totals, end.points, end.rules):
        return _("Nobody scored in this round, so the game is over.")
    return ""


def _winners(first: Record, end: State, scored: Sequence[Points]) -> list[int]:
    """Return none unless the score is that of the whole game."""
    if first.round != 1 or any(first.start.totals):
        return []
    if end.totals:
        return winners_after(end.totals, end.points or (), end.rules)
    sides: list[int] = GAMES[end.game].winners(scored, end.rules)
    return sides


def _scores(points: Sequence[Points], names: Names) -> str:
    sides = zip(side_names(names, len(points)), points, strict=True)
    return ", ".join(f"{name} {number(total)}" for name, total in sides)
