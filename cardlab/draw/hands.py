"""This lays out cards as pieces of a scene, and the hands that hold them."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from math import ceil

from cardlab.cards import Card, Cards, Seen, Suit, face_up, labels, without
from cardlab.draw.art import (
    BACK,
    BOLD_INDEX_WIDTH,
    CARD_HEIGHT,
    CARD_RADIUS,
    CARD_WIDTH,
    INDEX_WIDTH,
    bold_face,
    face,
)
from cardlab.draw.diagram import diagram
from cardlab.draw.lettering import lettering
from cardlab.draw.scene import CARD_OUTLINE, COMPACT, WIDE, Look, Piece, Point, Scene, Spot, Zone
from cardlab.draw.shapes import Group, Path, Shape, box, circle
from cardlab.draw.tags import BLUE, GOLD, INK
from cardlab.game import View, replaced
from cardlab.game.unknown import Gap
from cardlab.language import N_, _, remembered, say, say_count

LEGIBLE = 0.78  # the least scale at which a compact table shows a card's usual face
TOUCH = 44  # the least width and height of a spot for a finger
_SECOND_ROW = 29  # how far the first row of a hand moves up to make room for it
_SUIT_ORDER = Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS  # black and red in turn
_SHADOW = Path(box(-0.5, 1.5, CARD_WIDTH + 2, CARD_HEIGHT + 2, CARD_RADIUS + 1), "rgba(0,0,0,0.25)")
_RING = box(0, 0, CARD_WIDTH + 4, CARD_HEIGHT + 4, CARD_RADIUS + 2)
GOLD_RING = Path(_RING, stroke=GOLD, width=4.5)
TICK = Group(
    (Path(circle(0, 0, 10), GOLD, INK), Path("M -5 0 L -1.5 4 L 5 -4", stroke=INK, width=2.5)),
    x=-8,
    y=-CARD_HEIGHT / 2 - 1,
)
_BLUE_RING = Path(_RING, stroke=BLUE, width=6)
_BLUE_TINT = Path(CARD_OUTLINE, "rgba(79,210,255,0.2)")


@dataclass(frozen=True)
class Room:
    """This is what a compact table has for another player's hand."""

    width: float
    lines: int  # of a diagram
    scale: float = 0.5  # of cards


@dataclass(frozen=True)
class _Own:
    """This is where the hand at the bottom lies."""

    y: float
    plate_y: float
    width: float
    scale: float
    lift: float


_OWN = {WIDE: _Own(458, 518, 816, 1, 16), COMPACT: _Own(514, 579, 456, 0.92, 8)}


def own_plate(look: Look) -> Point:
    return look.middle, _OWN[look.size].plate_y


def is_bold(scale: float, look: Look) -> bool:
    return look.compact and scale < LEGIBLE


def index_width(scale: float, look: Look) -> float:
    """Return the width of a card's index, before scaling."""
    return BOLD_INDEX_WIDTH if is_bold(scale, look) else INDEX_WIDTH


def card_piece(
    key: str,
    card: Card | None,
    at: Point,
    scale: float,
    look: Look,
    *,
    chosen: bool = False,
    source: Point | None = None,
) -> Piece:
    return _card_piece(key, card, at, scale, look.compact, chosen, card in look.marked, source)


@remembered(8192)
def _card_piece(
    key: str,
    card: Card | None,
    at: Point,
    scale: float,
    compact: bool,
    chosen: bool,
    marked: bool,
    source: Point | None,
) -> Piece:
    look = Look((), 0, compact=compact)
    rings = (GOLD_RING, _tick(scale, look)) if chosen else _marks(look) if marked else ()
    front = BACK if card is None else bold_face(card) if is_bold(scale, look) else face(card)
    piece = Piece(key, (_SHADOW, front, *rings), *at, scale, card=card, source=source, is_card=True)
    if card and rings:
        return piece.saying(_("Chosen") if chosen else _("With a blue edge"), card.label)
    return piece


def _tick(scale: float, look: Look) -> Group:
    tick = replace(TICK, scale=0.9 / scale) if look.compact else TICK
    return replace(tick, x=18) if is_bold(scale, look) else tick


def _marks(look: Look) -> tuple[Shape, ...]:
    """Where cards overlap on two sides, an edge alone does not say which one is meant."""
    return (_BLUE_TINT, _BLUE_RING) if look.compact else (_BLUE_RING,)


def spot_on(piece: Piece, card: Card, zone: Zone, showing: float = CARD_WIDTH) -> Spot:
    """Return the clickable part of a card, of which the left `showing` units are uncovered."""
    width, height = CARD_WIDTH * piece.scale, CARD_HEIGHT * piece.scale
    left, top = piece.x - width / 2, piece.y - height / 2
    return _spot(piece.key, zone, card, left, top, min(width, showing), height)


@remembered(8192)
def _spot(key: str, zone: Zone, card: Card, *box: float) -> Spot:
    return Spot(key, zone, card.name, (card,), *box)


def spots_on_faces(scene: Scene) -> list[Spot]:
    """Return a spot for every card that lies face up. A later one covers part of an earlier."""
    faces = [(piece, piece.card) for piece in scene.pieces if piece.card]
    return [
        spot_on(piece, card, "table", after.x - piece.x if _covers(after, piece) else CARD_WIDTH)
        for (piece, card), (after, _card) in zip(faces, faces[1:] + faces[-1:], strict=True)
    ]


def _covers(later: Piece, piece: Piece) -> bool:
    return abs(later.y - piece.y) < 8 and later.x > piece.x


def row(count: int, centre: float, room: float, widest_step: float) -> tuple[list[float], float]:
    """Return `count` centres, the outer two at most `room` apart, and the step between them."""
    step = min(widest_step, room / max(count - 1, 1))
    return [centre + (index - (count - 1) / 2) * step for index in range(count)], step


def own_hand(
    hand: Seen, look: Look, source: Point, new: Cards = (), width: float | None = None
) -> tuple[list[Piece], list[Spot]]:
    """Lay out the hand at the bottom. The `new` cards are marked, but not their older twins."""
    if look.curtain:
        return [lettering(look).curtain(look.curtain)], []
    own = _OWN[look.size]
    width = width or own.width
    is_long = look.compact and CARD_WIDTH * own.scale + TOUCH * (len(hand) - 1) > width
    rows, scale = (2, LEGIBLE) if is_long else (1, own.scale)
    per_row, top = ceil(len(hand) / rows), own.y - _SECOND_ROW if is_long else own.y
    places, step = row(per_row, look.middle, width - CARD_WIDTH * scale, (CARD_WIDTH + 8) * scale)
    pieces, spots = [], []
    for index, (key, card) in enumerate(_keyed(hand, look.seat)):
        line, column = divmod(index, per_row)
        chosen = key in look.chosen
        at = places[column], top + TOUCH * line
        piece = card_piece(key, card, at, scale, look, chosen=chosen, source=source)
        if card and card in new:
            new = without(new, [card])
            if not chosen:
                piece = replace(piece, shapes=(*piece.shapes, *_marks(look)))
                piece = piece.saying(_("Just received"), card.label)
        if card:
            # The spot stays put as the card lifts, so a second click lands on the same card.
            is_last = column == per_row - 1 or index == len(hand) - 1
            spot = spot_on(piece, card, "hand", CARD_WIDTH if is_last else step)
            box = spot.left, spot.top, spot.width, TOUCH
            spots.append(_spot(key, "hand", card, *box) if line < rows - 1 else spot)
        pieces.append(piece.changed(y=piece.y - own.lift) if chosen else piece)
    return pieces, spots


def other_hand(
    hand: Seen, seat: int, plate: Point, look: Look, source: Point, room: Room | None = None
) -> list[Piece]:
    """Lay out a small hand under its plate.

    Face up, it takes as many rows as its indices need, or is a diagram if its `room` is too small.
    """
    if any(hand):
        return _laid_out(hand, seat, plate, look, source, room)
    return [*_backs(len(hand), seat, plate, look.compact, source, room)]


@lru_cache(maxsize=2048)
def _backs(
    count: int, seat: int, plate: Point, compact: bool, source: Point, room: Room | None
) -> tuple[Piece, ...]:
    """Most of a large table's pieces are backs, which lie alike on every screen."""
    return tuple(
        _laid_out((None,) * count, seat, plate, Look((), 0, compact=compact), source, room)
    )


def _laid_out(
    hand: Seen, seat: int, plate: Point, look: Look, source: Point, room: Room | None
) -> list[Piece]:
    cards = _keyed(hand, seat)
    if room is None:
        rows, width, top = ceil(len(hand) / 9) if any(hand) else 1, 146.0, plate[1] + 18
        scale = 0.5 if not any(hand) else 0.66 if len(hand) <= 5 else 0.56
    else:
        rows, width, top, scale = 1, room.width, plate[1] + 15, room.scale
        needed = (CARD_WIDTH + (len(hand) - 1) * (index_width(scale, look) + 3)) * scale
        if not all(hand):  # an unknown card needs no room for its index
            needed -= (hand.count(None) - 1) * index_width(scale, look) * scale
        if (any(hand) or not hand) and needed > width:
            shown = [(key, card) for key, card in cards if card]
            sheet, *ranks = diagram(
                f"sheet-{seat}", shown, (plate[0], top - 2), width, room.lines, look
            )
            backs = [] if all(hand) else [_some_backs(seat, plate, width, look)]
            return [sheet, *(replace(piece, source=source) for piece in ranks), *backs]
    per_row = ceil(len(cards) / rows)
    step = CARD_WIDTH * scale * (0.35 if not any(hand) else 1.06 if room else 0.62)
    places = row(per_row, plate[0], width - CARD_WIDTH * scale, step)[0]
    if room and any(hand) and not all(hand):
        places = _backs_close(hand, plate[0], width, scale, look)
    top += CARD_HEIGHT * scale / 2
    grid = ((x, top + 24 * line) for line in range(rows) for x in places)
    return [
        card_piece(key, card, at, scale, look, source=source)
        for (key, card), at in zip(cards, grid, strict=False)
    ]


def _backs_close(hand: Seen, centre: float, width: float, scale: float, look: Look) -> list[float]:
    """Return the centres of a row in which the backs lie closer than the faces, which come last."""
    face, backs = (index_width(scale, look) + 3) * scale, hand.count(None)
    faces = [face] * (len(hand) - backs - 1)
    back = min(face / 2, (width - CARD_WIDTH * scale - sum(faces)) / backs)
    steps = [back] * backs + faces
    return [*accumulate(steps, initial=centre - sum(steps) / 2)]


def _some_backs(seat: int, plate: Point, width: float, look: Look) -> Piece:
    """Return one small back for the unknown cards of a hand that is shown as a diagram."""
    return card_piece(f"hand-{seat}-back-0", None, (plate[0] + width / 2, plate[1] + 16), 0.2, look)


def pack(look: Look) -> list[Piece]:
    """Lay the pack face down in the middle, as before the deal."""
    x, y = look.middle, look.size[1] / 2 - 15
    cards = (card_piece(f"pack-{up}", None, (x - up, y - up), 1, look) for up in range(0, 8, 2))
    return [card.saying("", _("The pack lies face down")) for card in cards]


def describe_hands(view: View, look: Look) -> list[str]:
    return [
        say(N_("{name}: {cards}."), name=name, cards=labels(face_up(hand)))
        for name, hand in zip(look.names, view.hands, strict=True)
        if face_up(hand)
    ]


def size_of(view: View, seat: int) -> int | None:
    """Return how many cards a seat holds, if that is known."""
    hand = view.hands[seat]
    return None if hand and Gap.HAND_SIZES in view.gaps else len(hand)


def about_seat(held: int | None, score: str, to_move: bool) -> list[str]:
    """Return the words for a player's plate and the backs of their cards."""
    cards = _("an unknown number of cards in hand") if held is None else _("no cards")
    if held:
        cards = say_count("{count} card in hand", "{count} cards in hand", held)
    points = say(N_("score {points}"), points=score) if score else ""
    return [cards, points, _("to move") if to_move else ""]


@lru_cache(maxsize=1024)
def _keyed(hand: Seen, seat: int) -> tuple[tuple[str, Card | None], ...]:
    ordered = sorted(face_up(hand), key=lambda card: (_SUIT_ORDER.index(card.suit), card.rank))
    cards: Seen = (None,) * hand.count(None) + tuple(ordered)
    return tuple(
        (f"hand-{seat}-{card or 'back'}-{cards[:index].count(card)}", card)
        for index, card in enumerate(cards)
    )


def after_playing(view: View, seat: int, card: Card) -> tuple[Seen, ...]:
    """Return the hands once a seat has laid down the card, whether its hand is seen or not."""
    hand = view.hands[seat]
    return replaced(view.hands, seat, without(hand, [card if card in hand else None]))
