"""Cards as pieces of a scene, and the hands that hold them."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from cardlab.cards import Card, Cards, Seen, Suit, face_up, labels, without
from cardlab.draw.art import BACK, CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, face
from cardlab.draw.scene import MIDDLE, Look, Piece, Point, Scene, Spot, Zone
from cardlab.draw.shapes import Group, Path, Shape, box, circle
from cardlab.draw.tags import GOLD, INK, curtain
from cardlab.game import View
from cardlab.language import N_, say

OWN_HAND = MIDDLE, 458
OWN_PLATE = MIDDLE, 518
LIFT = 16
_SUIT_ORDER = Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS  # black and red in turn
_SHADOW = Path(box(-0.5, 1.5, CARD_WIDTH + 2, CARD_HEIGHT + 2, CARD_RADIUS + 1), "rgba(0,0,0,0.25)")
_RING = box(0, 0, CARD_WIDTH + 4, CARD_HEIGHT + 4, CARD_RADIUS + 2)
GOLD_RING = Path(_RING, stroke=GOLD, width=4.5)
TICK = Group(
    (Path(circle(0, 0, 10), GOLD, INK), Path("M -5 0 L -1.5 4 L 5 -4", stroke=INK, width=2.5)),
    x=-8,
    y=-CARD_HEIGHT / 2 - 1,
)
_BLUE_RING = Path(_RING, stroke="#4fd2ff", width=6)


def card_piece(
    key: str, card: Card | None, at: Point, scale: float, look: Look, *, chosen: bool = False
) -> Piece:
    rings: list[Shape] = (
        [GOLD_RING, TICK] if chosen else [_BLUE_RING] if card in look.marked else []
    )
    shapes = (_SHADOW, face(card) if card else BACK, *rings)
    return Piece(key, shapes, *at, scale, card=card, is_card=True)


def spot_on(piece: Piece, card: Card, zone: Zone, showing: float = CARD_WIDTH) -> Spot:
    """The clickable part of a card, of which the left `showing` units are uncovered."""
    width, height = CARD_WIDTH * piece.scale, CARD_HEIGHT * piece.scale
    left, top = piece.x - width / 2, piece.y - height / 2
    return Spot(piece.key, zone, card.name, (card,), left, top, min(width, showing), height)


def spots_on_faces(scene: Scene) -> list[Spot]:
    """Every card that lies face up, wherever it is. A later one covers part of an earlier one."""
    faces = [(piece, piece.card) for piece in scene.pieces if piece.card]
    return [
        spot_on(piece, card, "table", after.x - piece.x if _covers(after, piece) else CARD_WIDTH)
        for (piece, card), (after, _card) in zip(faces, faces[1:] + faces[-1:], strict=True)
    ]


def _covers(later: Piece, piece: Piece) -> bool:
    return abs(later.y - piece.y) < 8 and later.x > piece.x


def row(count: int, centre: float, room: float, widest_step: float) -> tuple[list[float], float]:
    """Where `count` centres go if the outer two may be `room` apart, and the step between them."""
    step = min(widest_step, room / max(count - 1, 1))
    return [centre + (index - (count - 1) / 2) * step for index in range(count)], step


def own_hand(
    hand: Seen, look: Look, source: Point, new: Cards = ()
) -> tuple[list[Piece], list[Spot]]:
    """The `new` cards are marked, but not a twin that was there before."""
    if look.curtain:
        return [curtain(look.curtain)], []
    pieces, spots = [], []
    places, step = row(len(hand), MIDDLE, 740, CARD_WIDTH + 8)
    for x, (key, card) in zip(places, _keyed(hand, look.seat), strict=True):
        chosen = key in look.chosen
        piece = card_piece(key, card, (x, OWN_HAND[1]), 1, look, chosen=chosen)
        if card and card in new:
            new = without(new, [card])
            piece = piece if chosen else replace(piece, shapes=(*piece.shapes, _BLUE_RING))
        if card:
            # The spot stays put as the card lifts, so a second click lands on the same card.
            spots.append(spot_on(piece, card, "hand", CARD_WIDTH if x == places[-1] else step))
        pieces.append(replace(piece, y=piece.y - LIFT * chosen, source=source))
    return pieces, spots


def other_hand(hand: Seen, seat: int, plate: Point, look: Look, source: Point) -> list[Piece]:
    """A small hand under its plate. Face up, it takes as many rows as its indices need."""
    rows = ceil(len(face_up(hand)) / 9) or 1
    scale = 0.5 if not all(hand) else 0.66 if len(hand) <= 5 else 0.56
    cards = list(_keyed(hand, seat))
    per_row = ceil(len(cards) / rows)
    step = CARD_WIDTH * scale * (0.62 if all(hand) else 0.35)
    places = row(per_row, plate[0], 146 - CARD_WIDTH * scale, step)[0]
    top = plate[1] + 18 + CARD_HEIGHT * scale / 2
    return [
        replace(
            card_piece(key, card, (places[i % per_row], top + 24 * (i // per_row)), scale, look),
            source=source,
        )
        for i, (key, card) in enumerate(cards)
    ]


def pack(look: Look) -> list[Piece]:
    """Face down in the middle, before the deal."""
    return [
        card_piece(f"pack-{up}", None, (MIDDLE - up, 255 - up), 1, look) for up in range(0, 8, 2)
    ]


def describe_hands(view: View, look: Look) -> list[str]:
    return [
        say(N_("{name}: {cards}."), name=name, cards=labels(face_up(hand)))
        for name, hand in zip(look.names, view.hands, strict=True)
        if face_up(hand)
    ]


def _keyed(hand: Seen, seat: int) -> Iterator[tuple[str, Card | None]]:
    ordered = sorted(face_up(hand), key=lambda card: (_SUIT_ORDER.index(card.suit), card.rank))
    cards: Seen = tuple(ordered) or hand
    for index, card in enumerate(cards):
        yield f"hand-{seat}-{card or 'back'}-{cards[:index].count(card)}", card
