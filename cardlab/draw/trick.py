"""A Hearts trick, laid in front of its players."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import fsum

from cardlab.cards import Card, Cards
from cardlab.draw.art import CARD_HEIGHT, pip
from cardlab.draw.hands import GOLD_RING, card_piece, spot_on
from cardlab.draw.scene import Look, Piece, Point, Spot
from cardlab.draw.seating import CENTRE, Place, trick_scale
from cardlab.draw.shapes import Group, Path, Shape
from cardlab.draw.tags import CROWN, GOLD, INK, LIGHT, RED, pill, pill_width, shortened
from cardlab.hearts.rules import Rules
from cardlab.hearts.scoring import cost
from cardlab.hearts.tricks import best_card
from cardlab.language import N_, _, number, say


@dataclass(frozen=True)
class Trick:
    cards: Cards
    leader: int
    places: dict[int, Place]
    rules: Rules
    look: Look
    judged: bool = True  # False while the last card has only just landed
    meeting: Card | None = None  # twins that have slid together

    @property
    def layer(self) -> Cards:
        """The top layer."""
        players = len(self.places)
        return self.cards[(len(self.cards) - 1) // players * players :]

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

    @property
    def _counted(self) -> Cards:
        return self.layer if self.judged else self.layer[:-1]

    def _card(self, index: int) -> Piece:
        card, players = self.cards[index], len(self.places)
        key, place = f"trick-{index}-{card}", self.places[self.seat_of(index)]
        depth = (len(self.cards) - 1) // players - index // players
        has_twin = card is self.meeting or self._counted.count(card) == 2
        cancelled = depth == 0 and has_twin and self.look.aids
        at = place.card[0] - 24 * depth**0.5, place.card[1]
        if depth == 0 and card is self.meeting:
            at = self._meeting_point(index % players, card)
        chosen = key in self.look.chosen
        piece = card_piece(key, card, at, trick_scale(players), self.look, chosen=chosen)
        badges = [Group(pill(_("cancelled"), 13, INK), 0, 8, angle=-24)] if cancelled else []
        if self.look.aids and (points := cost([card], self.rules)):
            badges.append(
                Group(pill(number(points), 17, RED), *((-28, 36) if depth else (30, -48)))
            )
        grey = bool(cancelled or depth)
        return replace(
            piece, grey=grey, angle=-5 * bool(depth), badges=tuple(badges), source=place.plate
        )

    def _meeting_point(self, index: int, card: Card) -> Point:
        other = next(i for i, each in enumerate(self.layer) if each is card and i != index)
        own, twin = ((self.places[self.seat_of(i)].card[0], i) for i in (index, other))
        return CENTRE[0] + (-42 if own < twin else 42), CENTRE[1]

    def _winner(self) -> int | None:
        card = best_card(self._counted)
        return self.seat_of(self.layer.index(card)) if card else None

    def _marker(self) -> Iterator[Piece]:
        if self.look.aids and self.look.terms and (seat := self._winner()) is not None:
            crown = Group((Path(CROWN, GOLD, INK, 1),), 0, -CARD_HEIGHT / 2 - 9, 1.3)
            scale = trick_scale(len(self.places))
            yield Piece("winner", (GOLD_RING, crown), *self.places[seat].card, scale)

    def _name_tag(self, seat: int) -> Piece:
        x, y = self.places[seat].card
        below = y + CARD_HEIGHT * trick_scale(len(self.places)) / 2 + 2
        return Piece(f"tag-{seat}", pill(shortened(self.look.names[seat], 11, 66), 11), x, below)

    def _summary(self) -> Iterator[Piece]:
        led = self.layer[0].suit
        texts: list[tuple[str, Shape | None, str]] = [
            (say(N_("Led: {suit}"), suit=led), pip(led, 0, 0, 14), LIGHT)
        ]
        if self.look.aids and self._counted:
            crown = None if self._winner() is None else Group((Path(CROWN, INK),), scale=0.7)
            texts.append((self._verdict(), crown, GOLD if crown else LIGHT))
        widths = [pill_width(text, 13, has_icon=bool(icon)) + 8 for text, icon, _paper in texts]
        left = CENTRE[0] - fsum(widths) / 2
        for index, (text, icon, paper) in enumerate(texts):
            x = left + fsum(widths[:index]) + widths[index] / 2
            yield Piece(f"summary-{index}", pill(text, 13, paper, INK, icon), x, CENTRE[1])

    def _verdict(self) -> str:
        seat, is_full = self._winner(), len(self._counted) == len(self.places)
        if seat is None:
            return _("Dead trick") if is_full else _("Nobody is winning")
        text = N_("Winner: {name}") if is_full else N_("Winning: {name}")
        return say(text, name=shortened(self.look.names[seat], 13, 80))
