"""Casino's moves by brute force, from the rulebook alone: it imports nothing from cardlab.

A card is text such as "TD". `Rules` has only the fields that bear on a move.
"""

from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

RANKS = "A23456789TJQK"
PACK = [rank + suit for suit in "CDHS" for rank in RANKS]
FACES_AT_ONCE = {"any": (1, 2, 3), "one": (1,), "one-or-three": (1, 3)}


class Rules(NamedTuple):
    building: bool = True
    face_values: bool = False
    face_capture: str = "any"
    high_aces: bool = False
    hand_values: bool = False
    five_of_spades: bool = False
    must_capture: bool = False
    owner_may_trail: bool = False


PRESETS = {
    "standard": Rules(),
    "classic": Rules(face_capture="one"),
    "royal": Rules(face_values=True, high_aces=True),
    "nordic": Rules(building=False, face_values=True, hand_values=True),
    "swedish": Rules(building=False, face_values=True, hand_values=True),
    "reverse": Rules(building=False, must_capture=True),
    "spade": Rules(),
}


class Build(NamedTuple):
    cards: frozenset
    value: int
    owner: int
    is_multiple: bool


class Position(NamedTuple):
    seat: int
    hand: frozenset
    loose: frozenset
    builds: frozenset


class Move(NamedTuple):
    card: str
    verb: str  # "trail", "takes" or "builds"
    loose: frozenset = frozenset()
    builds: frozenset = frozenset()
    value: int | None = None

    @property
    def named(self):
        return self.loose.union(*(build.cards for build in self.builds))


@cache
def table_values(card, rules):
    number = RANKS.index(card[0]) + 1
    if number == 1 and rules.high_aces:
        return (1, 14)
    return (number,) if number <= 10 or rules.face_values else ()


@cache
def capture_values(card, rules):
    if rules.hand_values and card[0] == "A" and not rules.high_aces:
        return (14,)
    if rules.hand_values and card in ("2S", "TD"):
        return (15,) if card == "2S" else (16,)
    return table_values(card, rules)


def subsets(items):
    return [frozenset(s) for size in range(len(items) + 1) for s in combinations(items, size)]


@cache
def fill(cards, value, room):
    """How many groups of `value` the cards make, tried in every order, or None if they do not.

    A card is here the tuple of its values, and `room` is what the open group still lacks.
    """
    if not cards:
        return 0 if room == value else None
    for place, values in enumerate(cards):
        for pips in values:
            if pips <= room:
                more = fill(cards[:place] + cards[place + 1 :], value, room - pips or value)
                if more is not None:
                    return more + (pips == room)
    return None


def groups(cards, value, rules):
    return fill(tuple(sorted(table_values(card, rules) for card in cards)), value, value)


def is_backed(hand, values, rules):
    """Whether each different value has a card of its own."""
    return any(
        all(value in capture_values(card, rules) for card, value in zip(cards, values, strict=True))
        for cards in permutations(hand, len(values))
    )


def captures_at(move, value, rules):
    builds_fit = all(build.value == value for build in move.builds)
    return builds_fit and groups(move.loose, value, rules) is not None


def is_capture(position, move, rules):
    takes_all = (move.loose, move.builds) == (position.loose, position.builds)
    if rules.five_of_spades and move.card == "5S" and takes_all:
        return True
    if values := capture_values(move.card, rules):
        return any(captures_at(move, value, rules) for value in values)
    ranks = {card[0] for card in move.named}
    return ranks == {move.card[0]} and len(move.loose) in FACES_AT_ONCE[rules.face_capture]


def groups_built(move, rules):
    """The groups in the new pile, counting an old build as one, or None if it is no build."""
    others = [build for build in move.builds if build.value != move.value]
    if not others:
        count = groups(move.loose | {move.card}, move.value, rules)
    elif len(others) == 1 and not others[0].is_multiple:
        raises = move.value - others[0].value in table_values(move.card, rules)
        count = groups(move.loose, move.value, rules) if raises else None
    else:
        count = None
    return None if count is None else count + len(move.builds)


def candidates(position, card, build_values=()):
    """Everything that could be tried with this card, legal or not."""
    yield Move(card, "trail")
    for builds in subsets(sorted(position.builds, key=lambda build: min(build.cards))):
        for loose in subsets(sorted(position.loose)):
            if loose or builds:
                yield Move(card, "takes", loose, builds)
                yield from (Move(card, "builds", loose, builds, value) for value in build_values)


def adds_up(position, move, rules):
    if move.verb == "takes":
        return is_capture(position, move, rules)
    return move.verb == "trail" or groups_built(move, rules) is not None


def after(position, move, rules):
    loose, builds = position.loose - move.loose, position.builds - move.builds
    if move.verb == "trail":
        loose |= {move.card}
    if move.verb == "builds":
        is_multiple = groups_built(move, rules) > 1
        builds |= {Build(move.named | {move.card}, move.value, position.seat, is_multiple)}
    return Position(position.seat, position.hand - {move.card}, loose, builds)


def owned_values(builds, seat):
    return {build.value for build in builds if build.owner == seat}


def can_capture(position, card, rules):
    moves = candidates(position, card)
    return any(move.verb == "takes" and is_capture(position, move, rules) for move in moves)


def broken_rules(position, move, rules):
    """The ids of the rules that a move breaks, of which "sum" stands for all about adding up."""
    if not adds_up(position, move, rules):
        return {"sum"}
    then = after(position, move, rules)
    left = position if move.verb == "trail" else then
    owns = owned_values(position.builds, position.seat)
    breaks = {
        "no-building": move.verb == "builds" and not rules.building,
        "no-trailing": move.verb == "trail" and owns and not rules.owner_may_trail,
        "hold-the-card": not is_backed(then.hand, owned_values(then.builds, then.seat), rules),
        "must-capture": rules.must_capture and can_capture(left, move.card, rules),
    }
    return {rule for rule, is_broken in breaks.items() if is_broken}
