"""A tally clears the felt for counting, and shows each side's won cards or its total."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from math import ceil, fsum

from cardlab.cards import Cards, in_order, labels
from cardlab.draw.art import BOLD_INDEX_WIDTH, CARD_HEIGHT, CARD_WIDTH
from cardlab.draw.hands import card_piece
from cardlab.draw.lettering import lettering
from cardlab.draw.scene import COMPACT, WIDE, Look, Piece, Scene
from cardlab.draw.tags import GOLD, INK, LIGHT, mat
from cardlab.game import Points, side_names
from cardlab.language import N_, _, number, say, say_count

_TOP = 52
_BOLD_SCALES = 0.76, 0.68, 0.6, 0.54, 0.5, 0.48


@dataclass(frozen=True)
class _Figures:
    names_x: float
    left: float  # of the cards
    room: float
    scale: float  # of the cards, at most
    most_in_a_line: int
    drop: float  # of a card's height: a lower line leaves the corners of the one above in sight
    suit_gap: float  # in steps between cards, so that a suit is easy to count
    padding: float  # above and below the cards of a row, together
    empty: float  # the height of a row without cards, against one with a line of them
    row_width: float
    pitch: float  # of partners' plates beside a total
    plate_scale: float
    total_inset: float


_FIGURES = {
    WIDE: _Figures(
        names_x=98,
        left=190,
        room=640,
        scale=0.95,
        most_in_a_line=24,
        drop=0.5,
        suit_gap=1,
        padding=14,
        empty=1,
        row_width=826,
        pitch=190,
        plate_scale=1.3,
        total_inset=10,
    ),
    COMPACT: _Figures(
        names_x=78,
        left=143,
        room=319,
        scale=0.5,
        most_in_a_line=16,
        drop=0.64,
        suit_gap=0.4,
        padding=8,
        empty=0.55,
        row_width=456,
        pitch=156,
        plate_scale=1.25,
        total_inset=30,
    ),
}


@dataclass(frozen=True)
class Pile:
    cards: Cards
    tags: Sequence[str] = ()  # what else counts, such as sweeps


def piles(won: Sequence[Pile], look: Look) -> Scene:
    names, lines = side_names(look.names, len(won)), []
    figures, letters = _fitted(won, look), lettering(look)
    heights = _heights(won, figures, look)
    pieces, x = [_title(_("Cards won"), look)], figures.names_x
    for side, pile in enumerate(won):
        height, cards = heights[side], in_order(pile.cards)
        y = _TOP + fsum(heights[:side]) + height / 2
        count = say_count("{count} card", "{count} cards", len(cards))
        tags = [count, *pile.tags] if height > 60 else []
        seats = range(side, len(look.names), len(won))
        top = y - 11 * len(tags) + 14 * (len(seats) - 1)
        pieces.append(_row(side, y, height, figures.row_width, look))
        pieces += [_plate(seat, x, top - 28 * up, look) for up, seat in enumerate(seats[::-1])]
        for index, tag in enumerate(tags, 1):
            shapes = letters.pill(tag, 12, GOLD if index > 1 else LIGHT, INK)
            pieces.append(Piece(f"tally-{side}-{index}", shapes, x, top + 3 + 22 * index))
        pieces += _fan(side, cards, y, height, figures, look)
        words = ". ".join([f"{labels(cards)} ({count})" if cards else _("no cards"), *pile.tags])
        lines.append(say(N_("{name}: {cards}."), name=names[side], cards=words))
    return Scene(
        tuple(pieces), description=" ".join([_("Cards won") + ".", *lines]), size=look.size
    )


def totals(scores: Sequence[Points], look: Look) -> Scene:
    names, lines = side_names(look.names, len(scores)), []
    figures, bottom = _FIGURES[look.size], look.size[1]
    pitch, scale = figures.pitch, figures.plate_scale
    height = min(76, (bottom - _TOP - 14) / len(scores))
    top = (bottom + _TOP - height * len(scores)) / 2 - 10
    pieces = [_title(_("Totals after this round"), look)]
    for side, score in enumerate(scores):
        y = top + height * (side + 0.5)
        seats = range(side, len(look.names), len(scores))
        left = look.middle - (pitch / 2 - 25) - pitch / 2 * (len(seats) - 1)
        total = lettering(look).pill(number(score), 22, LIGHT, INK)
        pieces += [
            _row(side, y, height, min(pitch + pitch * len(seats), figures.row_width), look),
            *(_plate(seat, left + pitch * at, y, look, scale) for at, seat in enumerate(seats)),
            Piece(f"total-{side}", total, left + pitch * len(seats) - figures.total_inset, y),
        ]
        lines.append(f"{names[side]}: {number(score)}.")
    return Scene(
        tuple(pieces),
        description=" ".join([_("Totals after this round") + ".", *lines]),
        size=look.size,
    )


def _fitted(won: Sequence[Pile], look: Look) -> _Figures:
    """A compact tally has the largest cards with which every pile fits and every index shows."""
    figures = _FIGURES[look.size]
    if not look.compact:
        return figures
    if any(pile.tags for pile in won):  # "Latest capture" is wider than a plate
        figures = replace(figures, names_x=98, left=182, room=280, empty=1)
    for scale in _BOLD_SCALES:
        steps = (figures.room / scale - CARD_WIDTH) / BOLD_INDEX_WIDTH - 3 * figures.suit_gap
        figures = replace(figures, scale=scale, most_in_a_line=int(steps) + 1)
        rows = zip(won, _heights(won, figures, look), strict=True)
        if all(_scale(pile.cards, height, figures) == scale for pile, height in rows if pile.cards):
            break
    return figures


def _heights(won: Sequence[Pile], figures: _Figures, look: Look) -> list[float]:
    weights = [_depth(pile.cards, figures) if pile.cards else figures.empty for pile in won]
    return [(look.size[1] - _TOP - 14) * weight / sum(weights) for weight in weights]


def _depth(cards: Cards, figures: _Figures) -> float:
    """Return the height of all the lines, in cards."""
    return 1 + figures.drop * (_lines(cards, figures) - 1)


def _scale(cards: Cards, height: float, figures: _Figures) -> float:
    return min(figures.scale, (height - figures.padding) / (CARD_HEIGHT * _depth(cards, figures)))


def _plate(seat: int, x: float, y: float, look: Look, scale: float = 1) -> Piece:
    return replace(lettering(look).plate(seat, look.names, (x, y), to_move=False), scale=scale)


def _title(text: str, look: Look) -> Piece:
    return lettering(look).label("tally", text, (look.middle, 30), 16, LIGHT, INK).saying("")


def _row(side: int, y: float, height: float, width: float, look: Look) -> Piece:
    return replace(mat(look.middle, y, width, height - 6, 12), key=f"row-{side}")


def _lines(cards: Cards, figures: _Figures) -> int:
    return ceil(len(cards) / figures.most_in_a_line) or 1


def _fan(
    side: int, cards: Cards, y: float, height: float, figures: _Figures, look: Look
) -> Iterator[Piece]:
    lines, drop = _lines(cards, figures), figures.drop
    per_line = ceil(len(cards) / lines) or 1
    scale = _scale(cards, height, figures)
    width = CARD_WIDTH * scale
    for start in range(0, len(cards), per_line):
        line = cards[start : start + per_line]
        gaps = (
            1 if one.suit is other.suit else 1 + figures.suit_gap for one, other in pairwise(line)
        )
        steps = [0, *accumulate(gaps)]
        step = min(0.6 * width, (figures.room - width) / max(steps[-1], 1))
        down = y + drop * CARD_HEIGHT * scale * (start // per_line - (lines - 1) / 2)
        for index, (card, count) in enumerate(zip(line, steps, strict=True), start):
            at = figures.left + width / 2 + step * count, down
            yield card_piece(f"won-{side}-{index}", card, at, scale, look)
