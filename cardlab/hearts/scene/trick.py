"""A trick of Hearts is laid in front of its players."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import fsum

from cardlab.cards import Card, Cards
from cardlab.draw.art import CARD_HEIGHT, pip
from cardlab.draw.hands import GOLD_RING, card_piece, is_bold, spot_on
from cardlab.draw.lettering import Lettering, lettering
from cardlab.draw.scene import COMPACT, WIDE, Look, Piece, Point, Spot
from cardlab.draw.seating import Place, Seating, seating
from cardlab.draw.shapes import Group, Path, Shape
from cardlab.draw.tags import CROWN, GOLD, INK, LIGHT, RED
from cardlab.game import Points
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import PENALTY_CARDS, cost
from cardlab.hearts.engine.tricks import best_card
from cardlab.language import N_, _, number, say


@dataclass(frozen=True)
class _Figures:
    points_size: float
    points_at: Point  # on a card
    dead_points_at: Point
    dead_angle: float
    name_room: float
    name_drop: float  # below a card's edge
    summary_size: float
    twins_apart: float  # from the middle, where they meet


_FIGURES = {
    WIDE: _Figures(17, (30, -48), (-28, 36), -5, 66, 2, 13, 42),
    COMPACT: _Figures(16, (24, -42), (-30, 36), 0, 65, 5, 17, 35),
}
_OVER_ONE, _OVER_MORE = 0.58, 0.5  # the scale of a compact trick, by its dead layers


@lru_cache(maxsize=2048)
def _tag(letters: Lettering, seat: int, name: str, at: Point) -> Piece:
    return letters.label(f"tag-{seat}", name, at, 11).saying("")


@dataclass(frozen=True)
class Trick:
    cards: Cards
    leader: int
    places: dict[int, Place]
    rules: Rules
    look: Look
    judged: bool = True  # False while the last card has only just landed
    meeting: Card | None = None  # twins that have slid together

    @cached_property
    def layer(self) -> Cards:
        """Return the top layer."""
        players = len(self.places)
        return self.cards[(len(self.cards) - 1) // players * players :]

    @cached_property
    def _seating(self) -> Seating:
        return seating(len(self.places), self.look)

    @cached_property
    def _dead_layers(self) -> int:
        return (len(self.cards) - 1) // len(self.places)

    @cached_property
    def _scale(self) -> float:
        if self.look.compact and self._dead_layers:
            return _OVER_ONE if self._dead_layers == 1 else _OVER_MORE
        return self._seating.scale

    def _place(self, seat: int, depth: int = 0) -> Point:
        """Return the place of a seat's card, `depth` layers under the top one."""
        x, y = self.places[seat].card
        if not (self.look.compact and self._dead_layers):
            return x - 24 * depth**0.5, y
        # The whole stack keeps to its column.
        spread = 20 if self._dead_layers == 1 else 33
        return x + spread * (0.5 - depth / self._dead_layers), y

    def seat_of(self, index: int) -> int:
        return (self.leader + index) % len(self.places)

    def lay_out(self) -> tuple[list[Piece], list[Spot]]:
        if not self.cards:
            return [], []
        cards = [self._card(index) for index in range(len(self.cards))]
        top = cards[-len(self.layer) :]
        spots = [
            replace(spot_on(piece, card, "table"), name=self._name(index, card))
            for index, (piece, card) in enumerate(zip(top, self.layer, strict=True))
        ]
        tags = [self._name_tag(self.seat_of(index)) for index in range(len(self.places))]
        twins = [piece for piece in top if piece.card is self.meeting]
        return [
            *(self._summary() if self.look.terms and not twins else ()),
            *cards[: -len(top)],
            *self._marker(),
            *(piece for piece in top if piece not in twins),
            *tags[: len(self.cards)],
            *twins,
        ], spots

    def _name(self, index: int, card: Card) -> str:
        name = self.look.names[self.seat_of(index)]
        return say(N_("{card}, played by {name}"), card=card.name, name=name)

    @cached_property
    def _counted(self) -> Cards:
        return self.layer if self.judged else self.layer[:-1]

    def _card(self, index: int) -> Piece:
        card, players = self.cards[index], len(self.places)
        key, place = f"trick-{index}-{card}", self.places[self.seat_of(index)]
        depth = self._dead_layers - index // players
        has_twin = card is self.meeting or self._counted.count(card) == 2
        cancelled = depth == 0 and has_twin and self.look.aids
        at = self._place(self.seat_of(index), depth)
        if depth == 0 and card is self.meeting:
            at = self._meeting_point(index % players, card)
        chosen, name = key in self.look.chosen, self.look.names[self.seat_of(index)]
        piece = card_piece(key, card, at, self._scale, self.look, chosen=chosen)
        return piece.changed(
            grey=bool(cancelled or depth),
            angle=_FIGURES[self.look.size].dead_angle if depth else 0,
            badges=tuple(self._badges(card, depth, cancelled)),
            source=place.plate,
            facts=(*piece.facts, (name, self._words(card, depth, cancelled))),
        )

    def _words(self, card: Card, depth: int, cancelled: bool) -> str:
        points = self._cost(card)
        notes = [
            _("cancelled") if cancelled else "",
            _("dead") if depth else "",
            say(N_("costs {points}"), points=number(points)) if points else "",
        ]
        played = say(N_("played {card}"), card=card.label)
        return f"{played} ({', '.join(filter(None, notes))})" if any(notes) else played

    def _cost(self, card: Card) -> Points:
        """Return what the card is shown to cost."""
        return cost([card], self.rules) if self.look.aids and card in PENALTY_CARDS else 0

    def _badges(self, card: Card, depth: int, cancelled: bool) -> Iterator[Shape]:
        figures, letters = _FIGURES[self.look.size], lettering(self.look)
        scale = 1 / self._scale if self.look.compact else 1  # words do not shrink with their card
        if cancelled:
            shapes = letters.pill(_("cancelled"), 13, INK)
            if self.look.compact:  # below the index, and no wider than its column
                squeeze = min(1, 68 / letters.width(_("cancelled"), 13))
                yield Group(
                    shapes, 0, 29 if is_bold(self._scale, self.look) else 16, scale, -6, squeeze
                )
            else:
                yield Group(shapes, 0, 8, angle=-24)
        # On a narrow stack of several dead cards, badges would hide the indices.
        has_room = not (self.look.compact and depth and self._dead_layers > 1)
        if has_room and (points := self._cost(card)):
            at = figures.dead_points_at if depth else figures.points_at
            yield Group(letters.pill(number(points), figures.points_size, RED), *at, scale)

    def _meeting_point(self, index: int, card: Card) -> Point:
        other = next(i for i, each in enumerate(self.layer) if each is card and i != index)
        own, twin = ((self.places[self.seat_of(i)].card[0], i) for i in (index, other))
        (x, y), apart = self._seating.centre, _FIGURES[self.look.size].twins_apart
        return x + (-apart if own < twin else apart), y

    def _winner(self) -> int | None:
        card = best_card(self._counted)
        return self.seat_of(self.layer.index(card)) if card else None

    def _marker(self) -> Iterator[Piece]:
        if self.look.aids and self.look.terms and (seat := self._winner()) is not None:
            crown = Group((Path(CROWN, GOLD, INK, 1),), 0, -CARD_HEIGHT / 2 - 9, 1.3)
            if self.look.compact and len(self.places) == 10:  # a name lies right above the card
                crown = replace(crown, x=-51, y=-42, scale=1.7, angle=-60)
            yield Piece("winner", (GOLD_RING, crown), *self._place(seat), self._scale)

    def _name_tag(self, seat: int) -> Piece:
        letters, (x, y) = lettering(self.look), self.places[seat].card
        figures = _FIGURES[self.look.size]
        name = letters.name(self.look.names, seat, 11, figures.name_room)
        below = y + CARD_HEIGHT * self._scale / 2 + figures.name_drop
        return _tag(letters, seat, name, (x, below))

    def _summary(self) -> Iterator[Piece]:
        led = self.layer[0].suit
        texts: list[tuple[str, Shape | None, str]] = [
            (say(N_("Led: {suit}"), suit=led), pip(led, 0, 0, 14), LIGHT)
        ]
        if self.look.aids and self._counted:
            crown = None if self._winner() is None else Group((Path(CROWN, INK),), scale=0.7)
            texts.append((self._verdict(), crown, GOLD if crown else LIGHT))
        letters, size = lettering(self.look), _FIGURES[self.look.size].summary_size
        widths = [letters.width(text, size, bool(icon)) + 8 for text, icon, _paper in texts]
        middle, y = self._seating.notice
        left = middle - fsum(widths) / 2
        for index, (text, icon, paper) in enumerate(texts):
            x = left + fsum(widths[:index]) + widths[index] / 2
            yield letters.label(f"summary-{index}", text, (x, y), size, paper, INK, icon)

    def _verdict(self) -> str:
        seat, is_full = self._winner(), len(self._counted) == len(self.places)
        if seat is None:
            return _("Dead trick") if is_full else _("Nobody is winning")
        text = N_("Winner: {name}") if is_full else N_("Winning: {name}")
        return say(text, name=lettering(self.look).name(self.look.names, seat, 13, 80))
