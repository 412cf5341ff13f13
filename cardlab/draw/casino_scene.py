"""The scene of a Casino view, and the steps by which a move is shown."""

from collections.abc import Iterator
from dataclasses import replace

from cardlab.cards import Card, labels, without
from cardlab.casino.events import Captured, Dealt, LeftoversTaken, Swept, Trailed
from cardlab.casino.view import View
from cardlab.draw import hands, spread
from cardlab.draw.scene import MIDDLE, Beat, Look, Piece, Point, Scene
from cardlab.draw.tags import GOLD, GREEN, INK, LIGHT, RED, mat, pill, plate, role
from cardlab.draw.tally import Pile
from cardlab.game import RoundEnded, first_of, replaced, seats_from
from cardlab.language import N_, _, ngettext, say

_STOCK = 92, 456
_OWN_PILE = 756, 456
_ACROSS: dict[int, list[float]] = {2: [MIDDLE], 3: [210, 590], 4: [100, 390, 680]}


def scene(view: View, look: Look) -> Scene:
    plates = _plates(view, look)
    on_table, spots = spread.lay_out([*view.table, *view.builds], look)
    mover = plates[getattr(view.events[0], "seat", 0)] if view.events else None
    pieces = [mat(*spread.AREA), *_stock(view, look)]
    ended = first_of(RoundEnded, view.events)
    for seat, hand in enumerate(view.hands):
        if seat == look.seat:
            held, own_spots = hands.own_hand(hand, look, _STOCK)
            spots = own_spots + spots
        else:
            held = hands.other_hand(hand, seat, plates[seat], look, _STOCK)
        score = str(ended.points[seat % len(ended.points)]) if ended else ""
        name = plate(
            seat,
            look.names[seat],
            plates[seat],
            to_move=seat == view.turn,
            score=score,
            score_paper=RED if view.rules.lowest_wins else GREEN,
        )
        pieces += [*_pile(view, seat, look), *held, name]
    if look.roles:
        pieces += _roles(view, look, plates)
    pieces += [replace(piece, source=mover) if piece.is_card else piece for piece in on_table]
    if look.caption:
        pieces.append(Piece("caption", pill(look.caption, 14, LIGHT, INK), MIDDLE, 371))
    taker = first_of(Captured, view.events) or first_of(LeftoversTaken, view.events)
    sink = _pile_place(view, taker.seat, look) if taker else None
    return Scene(tuple(pieces), tuple(spots), _describe(view, look), sink)


def storyboard(before: View, after: View, look: Look) -> list[Beat]:
    """A played card is seen on the table before it goes to a pile."""
    beats = _beats(before, after, look)
    if look.watching and _lingers(after):
        beats = beats[:1]
    if look.watching and _lingers(before):
        beats.insert(0, Beat(scene(before, replace(look, marked=frozenset())), 0.35, 0))
    return beats


def undealt(view: View) -> View:
    return replace(view, table=(), builds=(), stock=())


def piles(view: View) -> list[Pile]:
    """Partners' cards lie together, as they are counted."""
    sides = view.rules._sides(len(view.hands))

    def tags(side: int) -> Iterator[str]:
        if sweeps := sum(view.sweeps[side::sides]):
            yield _sweeps(sweeps)
        if view.last_capture in range(side, len(view.hands), sides):
            yield _("Last capture") if view.turn is None else _("Latest capture")

    return [Pile(sum(view.taken[side::sides], ()), [*tags(side)]) for side in range(sides)]


def _sweeps(count: int) -> str:
    return ngettext("{count} sweep", "{count} sweeps", count).format(count=count)


def _lingers(view: View) -> bool:
    """A new deal and the round's end are more than a capture, and have to be shown."""
    moves_on = first_of(Dealt, view.events) or first_of(RoundEnded, view.events)
    return bool(first_of(Captured, view.events)) and not moves_on


def _beats(before: View, after: View, look: Look) -> list[Beat]:
    last = Beat(scene(after, look), 0.5, 0.3)
    event = first_of(Captured, after.events) or first_of(Trailed, after.events)
    if event is None or (isinstance(event, Trailed) and event.card in after.table):
        return [last]
    hand = before.hands[event.seat]
    rest = without(hand, [event.card if all(hand) else None])
    played = replace(before, hands=replaced(before.hands, event.seat, rest), events=(event,))
    if isinstance(event, Trailed):
        return [
            Beat(
                scene(replace(played, table=(*played.table, event.card)), look), 0.4, 0.5, events=1
            ),
            last,
        ]
    landing = scene(played, replace(look, marked=look.marked.union(event.prize.cards)))
    target = next(piece for piece in landing.pieces if piece.card in event.prize.cards)
    card = hands.card_piece(
        "played", event.card, (target.x + 20, target.y + 34), target.scale, look
    )
    card = replace(card, angle=8, source=_plates(before, look)[event.seat])
    return [Beat(replace(landing, pieces=(*landing.pieces, card)), 0.4, 0.55, events=1), last]


def _roles(view: View, look: Look, plates: dict[int, Point]) -> Iterator[Piece]:
    if first_of(Dealt, view.history) and not view.stock:
        yield role("dealer", _("dealer: “last”"), plates[view.dealer], -1, GOLD)
    else:
        yield role("dealer", _("dealer"), plates[view.dealer], -1)
    sides = view.rules._sides(len(plates))
    for seat in seats_from(look.seat, len(plates))[sides::sides]:
        yield role("partner", _("partner"), plates[seat], 1, "#a9e4ff")


def _plates(view: View, look: Look) -> dict[int, Point]:
    players = len(view.hands)
    clockwise = [hands.OWN_PLATE, *((x, 26) for x in _ACROSS[players])]
    return dict(zip(seats_from(look.seat, players), clockwise, strict=True))


def _pile_place(view: View, seat: int, look: Look) -> Point:
    return _OWN_PILE if seat == look.seat else (_plates(view, look)[seat][0] + 104, 58)


def _pile(view: View, seat: int, look: Look) -> Iterator[Piece]:
    """Won cards lie face down, with the card of each sweep sideways and face up."""
    count, sweeps = len(view.taken[seat]), view.sweeps[seat]
    if not count:
        return
    (x, y), scale = _pile_place(view, seat, look), 0.8 if seat == look.seat else 0.56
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
    text = ngettext("{count} card", "{count} cards", count).format(count=count)
    yield Piece(f"pile-{seat}", pill(text, 12), x, y + 53 * scale + 2)
    if sweeps:
        yield Piece(f"sweeps-{seat}", pill(_sweeps(sweeps), 12, GOLD, INK), x, y + 53 * scale + 22)


def _stock(view: View, look: Look) -> Iterator[Piece]:
    x, y = _STOCK
    for layer in range(min(3, len(view.stock))):
        yield hands.card_piece(f"stock-{layer}", None, (x - 2 * layer, y - layer), 0.8, look)
    if view.stock:
        yield Piece("stock", pill(say(N_("{count} to deal"), count=len(view.stock)), 12), x, y + 44)
    elif first_of(Dealt, view.history):
        yield Piece("stock", pill(_("Last deal"), 14, GOLD, INK), x, y)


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
