"""The totals of a game before a round are stated, or else the rounds before it give them."""

from dataclasses import replace

from cardlab.game import Points, State
from cardlab.game.ending import added
from cardlab.language import N_, number, say
from cardlab.records.header import Header
from cardlab.records.lines import Line
from cardlab.records.numbers import read_signed, split_numbers
from cardlab.records.record import Record

Totals = tuple[Points, ...]  # empty where they are not known
_KEY = "Totals before"


def totals_in(text: str, sides: int) -> Totals:
    totals = tuple(map(read_signed, split_numbers(text)))
    if len(totals) != sides:
        raise ValueError(say(N_("Give {count} totals, with commas between them."), count=sides))
    return totals


def read_totals(header: Header, sides: int) -> Totals:
    return header.take(_KEY.lower(), lambda text: totals_in(text, sides), ())


def write_totals(record: Record, last_end: State | None) -> Line:
    """Return a line with no text where a reader would find the same totals anyway."""
    totals = record.start.totals
    is_implied = totals == _implied(record, last_end)
    return Line(_KEY, "" if is_implied else "; ".join(map(number, totals)))


def with_totals(record: Record, last_end: State | None) -> Record:
    """Fill in totals that are not stated. `last_end` is of the round before, in the same match."""
    if record.start.totals:
        return record
    return replace(record, start=record.start.changed(totals=_implied(record, last_end)))


def _implied(record: Record, last_end: State | None) -> Totals:
    """A game starts from nothing, but a position with part of the pack is of no game."""
    start = record.start
    if last_end:
        points = last_end.points
        return added(last_end.totals, points) if last_end.totals and points else ()
    if record.round == 1 and start.card_count == len(start.rules.pack):
        return (0,) * start.rules.sides(len(start.hands))
    return ()
