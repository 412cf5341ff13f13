"""These are the parts of a trick game's scene, and a whole scene for a plain one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from typing import Generic, TypeVar

from cardlab.cards import Cards, labels
from cardlab.draw import hands, picture, seating
from cardlab.draw.lettering import Lettering, lettering
from cardlab.draw.scene import Beat, Look, Piece, Point, Scene, Spot
from cardlab.draw.tags import mat
from cardlab.draw.tally import Pile
from cardlab.game import View, replaced, seats_from
from cardlab.game.tricks import TrickView
from cardlab.game.unknown import Gap
from cardlab.language import N_, _, remembered, say

V = TypeVar("V", bound=TrickView)


def plates(view: View, look: Look, scores: Sequence[str]) -> list[Piece]:
    """Return each seat's name plate, with its score."""
    places, names, letters = seating.places(len(view.hands), look), (*look.names,), lettering(look)
    return [
        _plate(
            letters,
            names,
            seat,
            places[seat].plate,
            hands.size_of(view, seat),
            score,
            seat == view.turn,
        )
        for seat, score in enumerate(scores)
    ]


@remembered(4096)
def _plate(
    letters: Lettering,
    names: tuple[str, ...],
    seat: int,
    at: Point,
    held: int | None,
    score: str,
    to_move: bool,
) -> Piece:
    plate = letters.plate(seat, names, at, to_move=to_move, score=score)
    return plate.saying(names[seat], *hands.about_seat(held, score, to_move))


def dealer_tag(view: View, look: Look) -> list[Piece]:
    """Return the tag on the dealer's plate, if roles are shown."""
    if not look.roles or Gap.DEALER in view.gaps:
        return []
    at = seating.places(len(view.hands), look)[view.dealer].plate
    tag = lettering(look).role("dealer", _("dealer"), at, -1)
    return [tag.saying(look.names[view.dealer], _("dealer"))]


def describe(view: View, look: Look, trick: Cards, leader: int) -> str:
    """Say which cards lie face up."""
    lines = hands.describe_hands(view, look)
    if trick:
        text = N_("Trick, led by {name}: {cards}.") if look.terms else N_("Table: {cards}.")
        lines.append(say(text, name=look.names[leader], cards=labels(trick)))
    return " ".join(lines)


class TrickScenes(Generic[V]):
    """These `Scenes` show the hands, the trick, and on each plate how many tricks it has won."""

    picture = staticmethod(picture)

    def scene(self, view: TrickView, look: Look) -> Scene:
        players = len(view.hands)
        if look.trick == "last" and view.last_leader is not None:
            view = replace(view, leader=view.last_leader, trick=view.taken[view.leader][-players:])
        plan, places = seating.seating(players, look), seating.places(players, look)
        pieces = [mat(*plan.area)]
        spots: list[Spot] = []
        for seat, hand in enumerate(view.hands):
            if seat == look.seat:
                held, spots = hands.own_hand(hand, look, plan.centre)
            else:
                place = places[seat]
                held = hands.other_hand(hand, seat, place.plate, look, plan.centre, place.room)
            pieces += held
        for seat, card in zip(cycle(seats_from(view.leader, players)), view.trick):
            key, place = f"trick-{seat}-{card}", places[seat]
            chosen = key in look.chosen
            piece = hands.card_piece(key, card, place.card, plan.scale, look, chosen=chosen)
            played = look.names[seat], say(N_("played {card}"), card=card.label)
            pieces.append(replace(piece, source=place.plate, facts=(*piece.facts, played)))
            spots.append(hands.spot_on(piece, card, "table"))
        won = [str(len(pile) // players) if pile and look.aids else "" for pile in view.taken]
        pieces += [*plates(view, look, won), *dealer_tag(view, look)]
        words, winner = describe(view, look, view.trick, view.leader), places[view.leader].plate
        return Scene(tuple(pieces), tuple(spots), words, None if view.trick else winner, look.size)

    def storyboard(self, before: TrickView, after: TrickView, look: Look) -> list[Beat]:
        """Show a trick's last card on the table, before the trick goes to its winner."""
        last, winner = Beat(self.scene(after, look)), after.leader
        won = after.taken[winner][len(before.taken[winner]) :]
        if not won:
            return [last]
        held = replaced(before.hands, before.mover, after.hands[before.mover])
        full = replace(before, hands=held, trick=won)
        return [Beat(self.scene(full, look), resting=0.6, events=1), last]

    def undealt(self, view: V) -> V:
        return view

    def piles(self, view: TrickView) -> list[Pile]:
        sides = view.rules.sides(len(view.hands))
        return [Pile(sum(view.taken[side::sides], ())) for side in range(sides)]
