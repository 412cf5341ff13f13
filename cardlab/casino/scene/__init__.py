"""This is the scene of a Casino view, and the steps by which a move is shown."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardlab.cards import Card, labels
from cardlab.casino.engine.events import Captured, Dealt, LeftoversTaken, Swept, Trailed
from cardlab.casino.engine.view import View
from cardlab.casino.scene import spread
from cardlab.draw import hands, picture
from cardlab.draw.lettering import lettering
from cardlab.draw.scene import COMPACT, WIDE, Beat, Look, Piece, Point, Scene
from cardlab.draw.tags import GOLD, GREEN, INK, LIGHT, RED, mat
from cardlab.draw.tally import Pile
from cardlab.game import RoundEnded, first_of, seats_from
from cardlab.game.unknown import Gap
from cardlab.language import N_, _, say, say_count

__all__ = ["picture", "piles", "scene", "spread", "storyboard", "undealt"]


@dataclass(frozen=True)
class _Seat:
    """This is where a player's things lie."""

    plate: Point
    pile: Point
    scale: float  # of the pile
    count: Point  # of the pile's label, under which the sweeps stand
    hand_shift: float = 0  # from the plate, to make way for the pile
    room: hands.Room | None = None


@dataclass(frozen=True)
class _Figures:
    own: _Seat
    across: dict[int, list[_Seat]]  # clockwise, by the number of players
    hand_width: float | None
    stock: Point
    stock_count: Point
    last_deal: Point
    caption: Point


def _wide(x: float) -> _Seat:
    return _Seat((x, 26), (x + 104, 58), 0.56, (x + 104, 58 + 53 * 0.56 + 2))


def _narrow(x: float) -> _Seat:
    return _Seat((x, 31), (x + 46, 73), 0.36, (x + 40, 112), -25, hands.Room(96, 2))


def _roomy(x: float, room: hands.Room, shift: float) -> _Seat:
    pile = x + shift + room.width / 2 + 38
    return _Seat((x + shift, 31), (pile, 68), 0.5, (pile, 108), room=room)


_FIGURES = {
    WIDE: _Figures(
        own=_Seat((430, 518), (756, 456), 0.8, (756, 456 + 53 * 0.8 + 2)),
        across={
            2: [_wide(430)],
            3: [_wide(210), _wide(590)],
            4: [_wide(100), _wide(390), _wide(680)],
        },
        hand_width=None,
        stock=(92, 456),
        stock_count=(92, 500),
        last_deal=(92, 456),
        caption=(430, 371),
    ),
    COMPACT: _Figures(
        own=_Seat((240, 579), (422, 510), 0.58, (432, 556)),
        across={
            2: [_roomy(240, hands.Room(260, 4, hands.LEGIBLE), 0)],
            3: [_roomy(x, hands.Room(140, 4, 0.6), -40) for x in (124, 354)],
            4: [_narrow(86), _narrow(240), _narrow(394)],
        },
        hand_width=298,
        stock=(50, 510),
        stock_count=(50, 556),
        last_deal=(50, 578),
        caption=(240, 434),
    ),
}


def scene(view: View, look: Look) -> Scene:
    figures, letters, seats = _FIGURES[look.size], lettering(look), _seats(view, look)
    plates = {seat: each.plate for seat, each in seats.items()}
    on_table, spots = spread.lay_out([*view.table, *view.builds], look)
    mover = plates[getattr(view.events[0], "seat", 0)] if view.events else None
    pieces = [mat(*spread.area(look)), *_stock(view, look)]
    ended = first_of(RoundEnded, view.events)
    for seat, hand in enumerate(view.hands):
        if seat == look.seat:
            held, own_spots = hands.own_hand(hand, look, figures.stock, width=figures.hand_width)
            spots = own_spots + spots
        else:
            at = plates[seat][0] + seats[seat].hand_shift, plates[seat][1]
            held = hands.other_hand(hand, seat, at, look, figures.stock, seats[seat].room)
        score = str(ended.points[seat % len(ended.points)]) if ended else ""
        name = letters.plate(
            seat,
            look.names,
            plates[seat],
            to_move=seat == view.turn,
            score=score,
            score_paper=RED if view.rules.lowest_wins else GREEN,
        )
        about = hands.about_seat(hands.size_of(view, seat), score, seat == view.turn)
        name = name.saying(look.names[seat], *about)
        pieces += [*_pile(view, seat, look), *held, name]
    if look.roles:
        pieces += _roles(view, look, plates)
    pieces += [piece.changed(source=mover) if piece.is_card else piece for piece in on_table]
    if look.caption:
        pieces.append(letters.caption(look.caption, figures.caption))
    taker = first_of(Captured, view.events) or first_of(LeftoversTaken, view.events)
    sink = seats[taker.seat].pile if taker else None
    return Scene(tuple(pieces), tuple(spots), _describe(view, look), sink, look.size)


def undealt(view: View) -> View:
    return replace(view, table=(), builds=(), stock=())


def piles(view: View) -> list[Pile]:
    """Partners' cards lie together, as they are counted."""
    sides = view.rules.sides(len(view.hands))

    def tags(side: int) -> Iterator[str]:
        if sweeps := sum(view.sweeps[side::sides]):
            yield _sweeps(sweeps)
        if view.last_capture in range(side, len(view.hands), sides):
            yield _("Last capture") if view.turn is None else _("Latest capture")

    return [Pile(pile, [*tags(side)]) for side, pile in enumerate(view.piles)]


def _sweeps(count: int) -> str:
    return say_count("{count} sweep", "{count} sweeps", count)


def storyboard(before: View, after: View, look: Look) -> list[Beat]:
    """A played card is seen on the table before it goes to a pile."""
    last = Beat(scene(after, look), 0.5, 0.3)
    event = first_of(Captured, after.events) or first_of(Trailed, after.events)
    if event is None or (isinstance(event, Trailed) and event.card in after.table):
        return [last]
    held = hands.after_playing(before, event.seat, event.card)
    played = replace(before, hands=held, events=(event,))
    if isinstance(event, Trailed):
        laid = replace(played, table=(*played.table, event.card))
        return [Beat(scene(laid, look), 0.4, 0.5, events=1), last]
    landing = scene(played, replace(look, marked=look.marked.union(event.prize.cards)))
    target = next(piece for piece in landing.pieces if piece.card in event.prize.cards)
    card = hands.card_piece(
        "played", event.card, (target.x + 20, target.y + 34), target.scale, look
    )
    card = replace(card, angle=8, source=_seats(before, look)[event.seat].plate)
    # A watcher did not choose the cards, and must find them.
    resting = 1.0 if look.watching else 0.55
    return [Beat(replace(landing, pieces=(*landing.pieces, card)), 0.4, resting, events=1), last]


def _roles(view: View, look: Look, plates: dict[int, Point]) -> Iterator[Piece]:
    role, sides = lettering(look).role, view.rules.sides(len(plates))
    partners = seats_from(look.seat, len(plates))[sides::sides]
    shared = look.compact and view.dealer in partners
    words, paper = (_("dealer: “last”"), GOLD) if _is_last_deal(view) else (_("dealer"), LIGHT)
    dealer = role("dealer", words, plates[view.dealer], -1, paper, shared=shared)
    if Gap.DEALER not in view.gaps:
        yield dealer.saying(look.names[view.dealer], words)
    for seat in partners:
        partner = role("partner", _("partner"), plates[seat], 1, "#a9e4ff", shared=shared)
        yield partner.saying(look.names[seat], _("partner"))


def _is_last_deal(view: View) -> bool:
    is_dealt_out = not view.stock and Gap.STOCK_SIZE not in view.gaps
    return is_dealt_out and first_of(Dealt, view.history) is not None


def _seats(view: View, look: Look) -> dict[int, _Seat]:
    players, figures = len(view.hands), _FIGURES[look.size]
    clockwise = [figures.own, *figures.across[players]]
    return dict(zip(seats_from(look.seat, players), clockwise, strict=True))


def _pile(view: View, seat: int, look: Look) -> Iterator[Piece]:
    """Won cards lie face down, with the card of each sweep sideways and face up."""
    count, sweeps = len(view.taken[seat]), view.sweeps[seat]
    if not (count := count + sum(view.taken_unknown[seat : seat + 1])):
        return
    place, label = _seats(view, look)[seat], lettering(look).label
    (x, y), scale = place.pile, place.scale
    known = [each.card for each in view.history if isinstance(each, Swept) and each.seat == seat]
    sideways: list[Card | None] = [*[None] * (sweeps - len(known)), *known]
    for index, (down, card) in enumerate(
        zip(hands.row(sweeps, y, 44 * scale, 22 * scale)[0], sideways, strict=True)
    ):
        piece = hands.card_piece(f"sweep-{seat}-{index}", card, (x + 26 * scale, down), scale, look)
        yield replace(piece, angle=90)
    for layer in range(min(3, count)):
        yield hands.card_piece(
            f"pile-{seat}-{layer}", None, (x - 2 * layer, y - layer), scale, look
        )
    text = say_count("{count} card", "{count} cards", count)
    name = look.names[seat]
    yield label(f"pile-{seat}", text, place.count, 12).saying(
        name, say(N_("{cards} won"), cards=text)
    )
    if sweeps:
        below = place.count[0], place.count[1] + 20
        words = f"{_sweeps(sweeps)} ({labels(known)})" if known else _sweeps(sweeps)
        yield label(f"sweeps-{seat}", _sweeps(sweeps), below, 12, GOLD, INK).saying(name, words)


def _stock(view: View, look: Look) -> Iterator[Piece]:
    figures, label = _FIGURES[look.size], lettering(look).label
    (x, y), scale = figures.stock, figures.own.scale
    for layer in range(min(3, len(view.stock))):
        yield hands.card_piece(f"stock-{layer}", None, (x - 2 * layer, y - layer), scale, look)
    if view.stock:
        text = say(N_("{count} to deal"), count=len(view.stock))
        if Gap.STOCK_SIZE in view.gaps:
            yield label("stock", "?", figures.stock_count, 12).saying("", _("The stock is unknown"))
        else:
            yield label("stock", text, figures.stock_count, 12)
    elif Gap.HAND_SIZES in view.gaps:
        x, y = figures.last_deal
        yield label("sizes", _("Cards in hand: ?"), (x + 30, y), 12)
    elif _is_last_deal(view):
        yield label("stock", _("Last deal"), figures.last_deal, 14, GOLD, INK)


def _describe(view: View, look: Look) -> str:
    lines = hands.describe_hands(view, look)
    if view.table:
        lines.append(say(N_("Table: {cards}."), cards=labels(view.table)))
    for build in view.builds:
        text = N_("Build of {build}, owned by {name}: {cards}.")
        lines.append(
            say(text, build=build, name=look.names[build.owner], cards=labels(build.cards))
        )
    return " ".join(lines)
