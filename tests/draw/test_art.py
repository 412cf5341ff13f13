"""The pack's drawings: what is on each card, and where."""

import math
import re
from collections.abc import Iterator
from itertools import combinations

import pytest

from cardlab.cards import PACK, Card, Rank, Suit
from cardlab.draw.art import BACK, CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT, INDEX_WIDTH, face, pip
from cardlab.draw.art.paper import PAPER
from cardlab.draw.art.suits import OUTLINES
from cardlab.draw.shapes import Glow, Group, Path, Shape, Stamp, Text

STAMPS = [*map(face, PACK), BACK]
NUMBER_CARDS = [card for card in PACK if card.rank <= Rank.TEN]
POINT = r"(?: -?\d+(?:\.\d+)?){2}"
GRAMMAR = re.compile(rf"M{POINT}(?: [ML]{POINT}| Q(?:{POINT}){{2}}| C(?:{POINT}){{3}}| Z)+")


def along(edge: str) -> Iterator[complex]:
    """Points along an outline, as x + yj."""
    pen = 0j
    for command, text in re.findall("([MLQC])([^A-Z]+)", edge):
        numbers = list(map(float, text.split()))
        handles = list(map(complex, numbers[::2], numbers[1::2]))
        curve = handles if command == "M" else [pen, *handles]
        degree = len(curve) - 1
        for t in (step / 8 for step in range(9)):
            yield sum(
                point * math.comb(degree, i) * t**i * (1 - t) ** (degree - i)
                for i, point in enumerate(curve)
            )
        pen = curve[-1]


def placed(shape: Shape) -> Iterator[tuple[Path | Text, list[complex]]]:
    """Each path and text in a shape, with where its points land."""
    match shape:
        case Path():
            yield shape, list(along(shape.outline))
        case Text():
            yield shape, [complex(shape.x, shape.y)]
        case Stamp():
            for part in shape.shapes:
                yield from placed(part)
        case Group():
            turn = shape.scale * 1j ** (shape.angle / 90)
            origin = complex(shape.x, shape.y)
            for part in shape.shapes:
                for leaf, points in placed(part):
                    stretched = (complex(p.real * shape.stretch, p.imag) for p in points)
                    yield leaf, [origin + turn * point for point in stretched]


def in_index(point: complex) -> bool:
    return point.real < INDEX_WIDTH - CARD_WIDTH / 2 and point.imag < INDEX_HEIGHT - CARD_HEIGHT / 2


def pips(card: Card) -> list[list[complex]]:
    return [
        points
        for leaf, points in placed(face(card))
        if isinstance(leaf, Path) and leaf.outline == OUTLINES[card.suit]
    ]


@pytest.mark.parametrize("card", NUMBER_CARDS, ids=str)
def test_number_card_has_as_many_pips_as_its_rank(card: Card) -> None:
    counted = [edge for edge in pips(card) if not (in_index(edge[0]) or in_index(-edge[0]))]
    assert len(counted) == card.rank


@pytest.mark.parametrize("card", NUMBER_CARDS, ids=str)
def test_pips_keep_apart(card: Card) -> None:
    for one, other in combinations(pips(card), 2):
        assert min(abs(a - b) for a in one[::2] for b in other[::2]) > 1


@pytest.mark.parametrize("card", PACK, ids=str)
def test_corner_holds_the_index_and_nothing_else(card: Card) -> None:
    corner = [
        (leaf, points)
        for leaf, points in placed(face(card))
        if leaf is not PAPER and any(map(in_index, points))
    ]
    assert "".join(leaf.text for leaf, _ in corner if isinstance(leaf, Text)) == card.rank.symbol
    assert [leaf.outline for leaf, _ in corner if isinstance(leaf, Path)] == [OUTLINES[card.suit]]
    assert all(in_index(point) for _, points in corner for point in points)


@pytest.mark.parametrize("stamp", STAMPS, ids=lambda stamp: stamp.name)
def test_outlines_use_only_what_every_painter_knows(stamp: Stamp) -> None:
    for leaf, _ in placed(stamp):
        if isinstance(leaf, Path):
            assert GRAMMAR.fullmatch(leaf.outline)
            assert not isinstance(leaf.fill, Glow)


@pytest.mark.parametrize("stamp", STAMPS, ids=lambda stamp: stamp.name)
def test_art_stays_inside_the_card(stamp: Stamp) -> None:
    points = [point for leaf, points in placed(stamp) if leaf is not PAPER for point in points]
    assert max(abs(point.real) for point in points) < CARD_WIDTH / 2 - 2
    assert max(abs(point.imag) for point in points) < CARD_HEIGHT / 2 - 2


@pytest.mark.parametrize("suit", Suit)
def test_pip_has_the_place_size_and_colour_asked_for(suit: Suit) -> None:
    [(leaf, points)] = placed(pip(suit, 30, 50, 20, "gold"))
    xs, ys = [point.real for point in points], [point.imag for point in points]
    assert (min(ys), max(ys), (min(xs) + max(xs)) / 2) == pytest.approx((40, 60, 30))
    assert leaf.fill == "gold"


def test_face_is_drawn_once_and_named_after_its_card() -> None:
    assert all(face(card) is face(card) and face(card).name == str(card) for card in PACK)
