"""A long hand in little room is shown as its ranks by suit, as in a bridge diagram."""

from collections.abc import Sequence
from itertools import count, groupby
from math import fsum
from typing import TypeAlias

from cardlab.cards import Card, Rank
from cardlab.draw.art import pip, rank_of
from cardlab.draw.scene import Look, Piece, Point
from cardlab.draw.shapes import Group, Path, Shape, box
from cardlab.draw.tags import DARK, LIGHT
from cardlab.language import _

Entry: TypeAlias = tuple[str, Card]  # a piece's key, and its card
Run: TypeAlias = list[Entry]  # of one suit, behind its symbol
Line: TypeAlias = list[Run]

_SIZE, _LINE, _PADDING = 18, 19, 3
_SYMBOL, _RUN_GAP = 15, 4
_DIGIT = 14
_WIDTHS = {Rank.TEN: 20, Rank.QUEEN: 16.5, Rank.KING: 16.5, Rank.ACE: 16.5}
_MARK = "#a9e9ff", "#0a8fd0", 1.6  # paler than a card's ring, so that red ink shows on it
_SCALE = 0.5  # of a rank's piece: the size at which its card sets off for the trick


def diagram(
    key: str, hand: Sequence[Entry], top: Point, width: float, most_lines: int, look: Look
) -> list[Piece]:
    """Return the sheet, hanging from the point `top`, and a piece for each card."""
    room = width - 2 * _PADDING
    lines = _fit(hand, room, most_lines)
    longest = max(map(_length, lines))
    squeeze = min(1, room / longest)
    width = min(width, max(longest + 4 * _PADDING, 112))
    height = len(lines) * _LINE + _PADDING
    sheet: list[Shape] = [Path(box(0, height / 2, width, height, 6), LIGHT, DARK)]
    ranks = []
    for number, line in enumerate(lines):
        x, y = _PADDING - width / 2, _PADDING / 2 + (number + 0.5) * _LINE
        for run in line:
            sheet.append(pip(run[0][1].suit, x + _SYMBOL * squeeze / 2, y, 14))
            x += _SYMBOL * squeeze
            for entry in run:
                step = _width(entry[1]) * squeeze
                ranks.append(_rank(entry, (top[0] + x + step / 2, top[1] + y), squeeze, look))
                x += step
            x += _RUN_GAP * squeeze
    return [Piece(key, tuple(sheet), *top), *ranks]


def _rank(entry: Entry, at: Point, squeeze: float, look: Look) -> Piece:
    key, card = entry
    mark = [Path(box(0, 0, _width(card), _LINE - 1, 4), *_MARK)] if card in look.marked else []
    shape = Group((*mark, rank_of(card, 0, 0.36 * _SIZE, _SIZE)), scale=1 / _SCALE, stretch=squeeze)
    piece = Piece(key, (shape,), *at, _SCALE, card=card, is_card=True)
    return piece.saying(_("With a blue edge"), card.label) if mark else piece


def _fit(hand: Sequence[Entry], room: float, most_lines: int) -> list[Line]:
    """Give each suit a line if that fits. Otherwise suits share lines, or at last are broken."""
    suits = [list(run) for _suit, run in groupby(hand, lambda entry: entry[1].suit)]
    apart = [line for suit in suits for line in _flow([[each] for each in suit], room)]
    if len(apart) <= most_lines:
        return apart
    whole = _flow(suits, room)
    if len(whole) <= most_lines and max(map(_length, whole)) <= room * 1.1:
        return whole
    broken = (_flow([[each] for each in hand], room + more) for more in count(0, 4))
    return next(lines for lines in broken if len(lines) <= most_lines)


def _flow(runs: list[Run], room: float) -> list[Line]:
    lines: list[Line] = [[runs[0]]]
    for run in runs[1:]:
        *before, last = lines[-1]
        is_same_suit = last[0][1].suit is run[0][1].suit
        longer = [*before, last + run] if is_same_suit else [*before, last, run]
        if _length(longer) <= room:
            lines[-1] = longer
        else:
            lines.append([run])
    return lines


def _length(line: Line) -> float:
    ranks = fsum(_width(card) for run in line for _key, card in run)
    return ranks + len(line) * (_SYMBOL + _RUN_GAP) - _RUN_GAP


def _width(card: Card) -> float:
    return _WIDTHS.get(card.rank, _DIGIT)
