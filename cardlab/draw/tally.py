"""The felt cleared for counting: each side's won cards face up, or its total."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from cardlab.cards import Cards, in_order, labels
from cardlab.draw.art import CARD_HEIGHT, CARD_WIDTH
from cardlab.draw.hands import card_piece
from cardlab.draw.scene import HEIGHT, MIDDLE, Look, Piece, Scene
from cardlab.draw.tags import GOLD, INK, LIGHT, mat, pill, plate
from cardlab.game import Points, side_names
from cardlab.language import N_, _, listed, ngettext, number, say

_TOP = 52
_LEFT, _ROOM = 190, 640  # of the cards
_MOST_IN_A_LINE = 26


@dataclass(frozen=True)
class Pile:
    cards: Cards
    tags: Sequence[str] = ()  # what else counts, such as sweeps


def piles(won: Sequence[Pile], look: Look) -> Scene:
    names, lines = side_names(look.names, len(won)), []
    height = min(190, (HEIGHT - _TOP - 14) / len(won))
    pieces = [_title(_("Cards won"))]
    for side, pile in enumerate(won):
        y, cards = _TOP + height * (side + 0.5), in_order(pile.cards)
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
        words = listed([labels(cards) or _("no cards"), *pile.tags])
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


def _fan(side: int, cards: Cards, y: float, height: float, look: Look) -> list[Piece]:
    lines = ceil(len(cards) / _MOST_IN_A_LINE) or 1
    per_line = ceil(len(cards) / lines)
    drop = 0.5 * CARD_HEIGHT  # a lower line leaves the corners of the one above in sight
    scale = min(1, (height - 14) / (CARD_HEIGHT + drop * (lines - 1)))
    width = CARD_WIDTH * scale
    step = min(width + 6, (_ROOM - width) / max(per_line - 1, 1))
    return [
        card_piece(
            f"won-{side}-{index}",
            card,
            (
                _LEFT + width / 2 + step * (index % per_line),
                y + drop * scale * (index // per_line - (lines - 1) / 2),
            ),
            scale,
            look,
        )
        for index, card in enumerate(cards)
    ]
