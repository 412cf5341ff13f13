"""This says what a chosen card can do with a chosen part of the table."""

from dataclasses import dataclass
from itertools import product

from cardlab.cards import Card, Cards
from cardlab.casino.engine.events import Built, Captured, Trailed
from cardlab.casino.engine.grouping import Groups, split
from cardlab.casino.engine.moves import Capture, MakeBuild, Move, Trail
from cardlab.casino.engine.turn import Turn
from cardlab.casino.engine.values import build_values, table_values
from cardlab.game import IllegalMove


@dataclass(frozen=True)
class Options:
    allowed: dict[Move, Trailed | Captured | Built]
    refusal: IllegalMove | None  # when nothing is allowed: that of the move most likely meant
    value: int = 0  # at which the only allowed move, or else the capture, groups the cards
    groups: Groups = ()


def options(turn: Turn, card: Card, targets: Cards) -> Options:
    builds = [MakeBuild(card, value, targets) for value in build_values(turn.rules)]
    allowed: dict[Move, Trailed | Captured | Built] = {}
    refused: dict[Move, IllegalMove] = {}
    moves: list[Move] = [Capture(card, targets), *builds] if targets else [Trail(card)]
    for move in moves:
        try:
            allowed[move] = turn.judge(move)[0]
        except IllegalMove as refusal:
            refused[move] = refusal
    if allowed:
        return Options(allowed, None, *_grouping(turn, [*allowed.values()]))
    # A move that fails only for want of a card to keep is plainly the one that was meant.
    meant = [move for move in moves if refused[move].rule == "hold-the-card"]
    if turn.table.named_by(targets).builds:
        totals = map(sum, sums(turn, targets, (card,)))
        meant += [move for total in totals for move in builds if move.value == total]
    return Options({}, refused[(meant or moves)[0]])


def _grouping(turn: Turn, events: list[Trailed | Captured | Built]) -> tuple[int, Groups]:
    match events:
        case [Captured(prize=prize, value=int(value)), *_others]:
            built = sum((build.groups for build in prize.builds), ())
            return value, built + (split(prize.loose, value, turn.rules) or ())
        case [Built(build=build)]:
            return build.value, build.groups
    return 0, ()


def sums(turn: Turn, targets: Cards, held: Cards = ()) -> list[tuple[int, ...]]:
    """Return the values of chosen builds and cards, once for each total. A face card has none."""
    chosen = turn.table.named_by(targets)
    values = [table_values(card.rank, turn.rules) for card in (*chosen.loose, *held)]
    countings = product(*((build.value,) for build in chosen.builds), *values)
    return sorted({sum(terms): terms for terms in countings}.values(), key=sum)
