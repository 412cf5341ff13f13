"""Rounds in a few words: what they are called, and how their matches stand."""

from collections.abc import Iterator, Sequence

from cardlab.game import GAMES, Names, Points, side_names
from cardlab.language import N_, _, ngettext, number, say
from cardlab.records.names import shown_names
from cardlab.records.opening import follows
from cardlab.records.record import Record


def title_of(record: Record) -> str:
    untitled = N_("{game} for {players} players")
    game, players = record.start.rules._title, len(record.start.hands)
    return _(record.title) or say(untitled, game=game, players=players)


def matches(records: Sequence[Record]) -> list[list[Record]]:
    found: list[list[Record]] = []
    for record in records:
        if found and follows(record, found[-1][-1]):
            found[-1].append(record)
        else:
            found.append([record])
    return found


def totals(rounds: Sequence[Record]) -> list[Points]:
    """Over the finished ones."""
    return [sum(side) for side in zip(*filter(None, (r.end.points for r in rounds)), strict=True)]


def summaries(records: Sequence[Record]) -> Iterator[str]:
    """A sentence or three for each match."""
    for rounds in matches(records):
        first, count = rounds[0], len(rounds)
        names, rules = shown_names(first.names, len(first.start.hands)), first.start.rules
        moves = sum(len(record.moves) for record in rounds)
        size = (
            ngettext("{count} round", "{count} rounds", count).format(count=count),
            ngettext("{count} move", "{count} moves", moves).format(count=moves),
        )
        words = [f"{title_of(first)}, {', '.join(size)}."]
        if points := totals(rounds):
            words.append(say(N_("Score: {scores}."), scores=_scores(points, names)))
        if not rounds[-1].end.is_over:
            words.append(_("Play stops in mid-round."))
        elif first.round == 1 and (sides := GAMES[rules.game].winners(points, rules)):
            won = [side_names(names, len(points))[side] for side in sides]
            words.append(say(N_("{names} won the game!"), names=won))
        yield " ".join(words)


def _scores(points: Sequence[Points], names: Names) -> str:
    sides = zip(side_names(names, len(points)), points, strict=True)
    return ", ".join(f"{name} {number(total)}" for name, total in sides)
