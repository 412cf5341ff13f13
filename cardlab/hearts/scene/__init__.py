"""This is the scene of a Hearts view, and the steps by which a move is shown."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardlab.cards import Cards, Suit, face_up, labels
from cardlab.draw import hands, picture, seating, tricks
from cardlab.draw.art import pip
from cardlab.draw.lettering import lettering
from cardlab.draw.scene import COMPACT, WIDE, Beat, Look, Piece, Point, Scene
from cardlab.draw.tags import GOLD, INK, LIGHT, mat
from cardlab.draw.tally import Pile
from cardlab.game import first_of, seats_from
from cardlab.game.unknown import Gap
from cardlab.hearts.engine.events import (
    Cancelled,
    Discarded,
    KittyTaken,
    Played,
    Received,
    TrickWon,
)
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.view import View
from cardlab.hearts.scene.trick import Trick
from cardlab.language import N_, _, number, say

__all__ = ["picture", "piles", "scene", "storyboard", "undealt"]


@dataclass(frozen=True)
class _Figures:
    kitty: Point
    kitty_scale: float
    kitty_label: Point
    broken: Point
    pass_scale: float
    pass_step: float
    gain_x: float  # from the middle of a plate


_FIGURES = {
    WIDE: _Figures((34, 32), 0.3, (106, 30), (768, 28), 0.6, 14, 28),
    COMPACT: _Figures((24, 578), 0.22, (92, 580), (388, 580), 0.48, 16.5, 20),
}


def scene(view: View, look: Look, trick: Trick | None = None) -> Scene:
    places, plan = seating.places(len(view.hands), look), seating.seating(len(view.hands), look)
    letters = lettering(look)
    won = _trick_on_show(view, look)
    trick = trick or Trick(
        *(won.cards, won.leader) if won else (view.trick, view.leader), places, view.rules, look
    )
    pieces, spots = trick.lay_out()
    pieces += _notices(view, look, places)
    behind = [mat(*plan.area)]  # a large hand that lies face up must not hide the trick
    if won and won.points and look.aids:
        # The points fly to the winner's total, and come to rest out of sight under the plate.
        (x, y), gain = places[won.seat].plate, letters.pill(f"+{number(won.points)}", 15, GOLD, INK)
        flying = Piece("gain", gain, x + _FIGURES[look.size].gain_x, y, source=plan.centre)
        words = say(N_("+{points} for this trick"), points=number(won.points))
        pieces.append(flying.saying(look.names[won.seat], words))
    scores = [number(points) if points and look.aids else "" for points in view.points]
    plates = tricks.plates(view, look, scores)
    for seat, hand in enumerate(view.hands):
        source = _source(view, seat, places, look)
        if seat == look.seat:
            new = () if look.marked else _new_cards(view, seat)  # both have a blue edge
            held, own_spots = hands.own_hand(hand, look, source, new)
            pieces, spots = pieces + held, own_spots + spots
        else:
            place = places[seat]
            behind += hands.other_hand(hand, seat, place.plate, look, source, place.room)
        pieces.append(plates[seat])
    pieces += tricks.dealer_tag(view, look)
    description = tricks.describe(view, look, trick.cards, trick.leader)
    sink = _sink(view, look, places)
    return Scene((*behind, *pieces), tuple(spots), description, sink, look.size)


def storyboard(before: View, after: View, look: Look) -> list[Beat]:
    """The card lands, twins meet, and only then does the verdict show."""
    played = first_of(Played, after.events)
    if played is None:
        return [Beat(scene(after, look), 0.5 if first_of(Received, after.events) else 0.15, 0)]
    beats = []
    if first_of(TrickWon, before.events):
        beats.append(Beat(scene(before, replace(look, trick="collected")), 0.4, 0, events=0))
    landing = replace(
        before, hands=hands.after_playing(before, played.seat, played.card), events=()
    )
    places = seating.places(len(before.hands), look)
    trick = Trick((*before.trick, played.card), before.leader, places, before.rules, look)
    cancelled, won = first_of(Cancelled, after.events), first_of(TrickWon, after.events)
    if cancelled or won:
        beats.append(Beat(scene(landing, look, replace(trick, judged=False)), 0.3, 0.2, events=1))
    if cancelled:
        meeting = replace(trick, judged=False, meeting=played.card)
        beats.append(Beat(scene(landing, look, meeting), 0.45, 0.55, events=2))
    return [*beats, Beat(scene(after, look), 0.6 if cancelled or won else 0.3, 0.12)]


def undealt(view: View) -> View:
    return replace(view, kitty=(), passes=(), phase=Phase.PLAY)


def piles(view: View) -> list[Pile]:
    return [Pile(pile) for pile in view.piles]


def _new_cards(view: View, seat: int) -> Cards:
    """Cards from the pass or the kitty stand out until their holder's next move."""
    own = (each for each in reversed(view.history) if getattr(each, "seat", None) == seat)
    latest = next(own, None)
    return face_up(latest.cards) if isinstance(latest, Received | KittyTaken) else ()


def _trick_on_show(view: View, look: Look) -> TrickWon | None:
    """A finished trick stays on the table until it is collected or the next move is made."""
    if look.trick == "last":
        return view.last_trick
    return first_of(TrickWon, view.events) if look.trick == "current" else None


def _source(view: View, seat: int, places: dict[int, seating.Place], look: Look) -> Point:
    if first_of(Received, view.events):
        return places[(seat - view.pass_offset) % len(places)].plate
    return _FIGURES[look.size].kitty


def _sink(view: View, look: Look, places: dict[int, seating.Place]) -> Point | None:
    if first_of(Received, view.events):
        return places[(look.seat + view.pass_offset) % len(places)].plate
    taker = first_of(TrickWon, view.events) or first_of(Discarded, view.events)
    return places[taker.seat].plate if taker else None


def _notices(view: View, look: Look, places: dict[int, seating.Place]) -> Iterator[Piece]:
    figures, letters = _FIGURES[look.size], lettering(look)
    for index in range(min(len(view.kitty), 6)):
        at = figures.kitty[0] + 3 * index, figures.kitty[1]
        yield hands.card_piece(f"kitty-{index}", None, at, figures.kitty_scale, look)
    if view.kitty:
        text = say(N_("Kitty: {count}"), count=len(view.kitty))
        yield letters.label("kitty", text, figures.kitty_label)
    if Gap.HAND_SIZES in view.gaps:
        yield letters.label("sizes", _("Cards in hand: ?"), figures.kitty_label)
    if view.hearts_broken and look.aids:
        icon = pip(Suit.HEARTS, 0, 0, 12, "#ff7b86")
        yield letters.label("broken", _("Hearts may be led"), figures.broken, 12, icon=icon)
    if view.phase is Phase.PASS:
        receiver, room = (look.seat + view.pass_offset) % len(places), 120 if look.compact else 230
        name = letters.name(look.names, receiver, 16, room)
        text = say(N_("Pass three cards to {name}"), name=name)
        if look.watching:
            text = _pass_direction(view)
        if look.aids and not look.curtain:
            yield letters.label(
                "pass", text, seating.seating(len(places), look).notice, 16, LIGHT, INK
            )
        choosers = seats_from(view.dealer + 1, len(places))
        for seat, cards in zip(choosers, view.passes, strict=False):
            x, y = places[seat].card
            for index, card in enumerate(cards):
                at = x + figures.pass_step * (index - 1), y
                piece = hands.card_piece(f"pass-{seat}-{index}", card, at, figures.pass_scale, look)
                words = say(N_("passing {cards}"), cards=labels(face_up(cards)) or len(cards))
                piece = piece if index else piece.saying(look.names[seat], words)
                yield replace(piece, source=places[seat].plate)


def _pass_direction(view: View) -> str:
    ways = {
        1: _("Everyone passes to the left"),
        len(view.hands) - 1: _("Everyone passes to the right"),
    }
    return ways.get(view.pass_offset, _("Everyone passes across"))
