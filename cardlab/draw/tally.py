"""The felt cleared for counting: each side's won cards face up, or its total."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from math import ceil, fsum

from cardlab.cards import Cards, in_order, labels
from cardlab.draw.art import CARD_HEIGHT, CARD_WIDTH
from cardlab.draw.hands import card_piece
from cardlab.draw.scene import HEIGHT, MIDDLE, Look, Piece, Scene
from cardlab.draw.tags import GOLD, INK, LIGHT, mat, pill, plate
from cardlab.game import Points, side_names
from cardlab.language import N_, _, ngettext, number, say

_TOP = 52
_LEFT, _ROOM = 190, 640  # of the cards
_MOST_IN_A_LINE = 24
_DROP = 0.5  # of a card's height: a lower line leaves the corners of the one above in sight
_SUIT_GAP = 1  # in steps between cards, so that a suit is easy to count


@dataclass(frozen=True)
class Pile:
    cards: Cards
    tags: Sequence[str] = ()  # what else counts, such as sweeps


def piles(won: Sequence[Pile], look: Look) -> Scene:
    names, lines = side_names(look.names, len(won)), []
    weights = [1 + _DROP * (_lines(pile.cards) - 1) for pile in won]
    heights = [(HEIGHT - _TOP - 14) * weight / sum(weights) for weight in weights]
    pieces = [_title(_("Cards won"))]
    for side, pile in enumerate(won):
        height, cards = heights[side], in_order(pile.cards)
        y = _TOP + fsum(heights[:side]) + height / 2
        count = ngettext("{count} card", "{count} cards", len(cards)).format(count=len(cards))
        tags = [count, *pile.tags] if height > 60 else []
        seats = range(side, len(look.names), len(won))
        top = y - 11 * len(tags) + 14 * (len(seats) - 1)
        pieces.append(_row(side, y, height))
        pieces += [_plate(seat, 98, top - 28 * up, look) for up, seat in enumerate(seats[::-1])]
        for index, tag in enumerate(tags, 1):
            shapes = pill(tag, 12, GOLD if index > 1 else LIGHT, INK)
            pieces.append(Piece(f"tally-{side}-{index}", shapes, 98, top + 3 + 22 * index))
        pieces += _fan(side, cards, y, height, look)
        words = ". ".join([labels(cards) or _("no cards"), *pile.tags])
        lines.append(say(N_("{name}: {cards}."), name=names[side], cards=words))
    return Scene(tuple(pieces), description=" ".join([_("Cards won") + ".", *lines]))


def totals(scores: Sequence[Points], look: Look) -> Scene:
    names, lines = side_names(look.names, len(scores)), []
    height = min(76, (HEIGHT - _TOP - 14) / len(scores))
    top = (HEIGHT + _TOP - height * len(scores)) / 2 - 10
    pieces = [_title(_("Totals after this round"))]
    for side, score in enumerate(scores):
        y = top + height * (side + 0.5)
        seats = range(side, len(look.names), len(scores))
        left = MIDDLE - 70 - 95 * (len(seats) - 1)
        total = pill(number(score), 22, LIGHT, INK)
        pieces += [
            _row(side, y, height, 190 + 190 * len(seats)),
            *(_plate(seat, left + 190 * at, y, look, 1.3) for at, seat in enumerate(seats)),
            Piece(f"total-{side}", total, left + 190 * len(seats) - 10, y),
        ]
        lines.append(f"{names[side]}: {number(score)}.")
    return Scene(tuple(pieces), description=" ".join([_("Totals after this round") + ".", *lines]))


def _plate(seat: int, x: float, y: float, look: Look, scale: float = 1) -> Piece:
    return replace(plate(seat, look.names[seat], (x, y), to_move=False), scale=scale)


def _title(text: str) -> Piece:
    return Piece("tally", pill(text, 16, LIGHT, INK), MIDDLE, 30)


def _row(side: int, y: float, height: float, width: float = 826) -> Piece:
    return replace(mat(MIDDLE, y, width, height - 6, 12), key=f"row-{side}")


def _lines(cards: Cards) -> int:
    return ceil(len(cards) / _MOST_IN_A_LINE) or 1


def _fan(side: int, cards: Cards, y: float, height: float, look: Look) -> Iterator[Piece]:
    lines = _lines(cards)
    per_line = ceil(len(cards) / lines) or 1
    scale = min(0.95, (height - 14) / (CARD_HEIGHT * (1 + _DROP * (lines - 1))))
    width = CARD_WIDTH * scale
    for start in range(0, len(cards), per_line):
        line = cards[start : start + per_line]
        gaps = (1 + _SUIT_GAP * (one.suit is not other.suit) for one, other in pairwise(line))
        steps = [0, *accumulate(gaps)]
        step = min(0.6 * width, (_ROOM - width) / max(steps[-1], 1))
        down = y + _DROP * CARD_HEIGHT * scale * (start // per_line - (lines - 1) / 2)
        for index, (card, count) in enumerate(zip(line, steps, strict=True), start):
            at = _LEFT + width / 2 + step * count, down
            yield card_piece(f"won-{side}-{index}", card, at, scale, look)
