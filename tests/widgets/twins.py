"""Twin games, which differ only in cards that some seats cannot see, and notes that betray them."""

import random
from dataclasses import dataclass, replace
from itertools import islice
from zlib import crc32

from cardlab.cards import PACK, cards_named_in, in_order, labels
from cardlab.game import IllegalMove
from cardlab.hearts.engine.moves import Discard, Pass
from cardlab.hearts.engine.state import Phase
from cardlab.records import Record
from cardlab.records.lines import Line
from cardlab.records.record import MARKS, Note, Question
from cardlab.records.tree import Moment

SWAPS = 60  # that are tried for each twin
FAIR = "Think."  # the text of a question that gives nothing away


@dataclass(frozen=True)
class Twins:
    records: tuple[Record, Record]
    seats: tuple[int, ...]  # to which the two look alike
    swapped: frozenset

    def telltale(self, start):
        """Name the swapped cards in the order in which one of the twins deals them."""
        cards = sum(start.hands, ()) + _undealt(start)
        return labels(card for card in cards if card in self.swapped)


def _undealt(state):
    return state.kitty if state.game == "hearts" else state.stock


def random_twins(game, rng, seats, is_whole=False):
    while not (twins := _twins_of(_random_round(game, rng, is_whole), seats, rng)).swapped:
        pass
    return twins


def _random_round(game, rng, is_whole):
    """A whole round of Hearts is played with short hands, so that its review is quick."""
    presets = ["plain"] if is_whole else [*game.Rules.presets]
    rules = game.Rules.named(rng.choice(presets))
    players = 4 if is_whole else rng.choice([each for each in rules.player_counts if each > 2][:2])
    start = state = game.deal(players, seed=rng.randrange(10**6), rules=rules)
    if is_whole:
        hands = tuple(in_order(rng.sample(hand, 4)) for hand in start.hands)
        start = state = replace(start, hands=hands, phase=Phase.PASS)
    for _move in range(99 if is_whole else rng.randrange(3, 16)):
        if not state.is_over:
            state = state.play(rng.choice([*islice(state.legal_moves(), 30)]))
    return Record(start, [each.move for each in state.since(start)], hidden=True)


def _twins_of(record, seats, rng):
    """Swap pairs of cards in the deal, as long as the moves stay legal and no seat can tell."""
    views, twin, swapped = [record.end.seen_by(seat) for seat in seats], record, set()
    state = record.start if record.end.is_over else record.end
    held = [card for seat, hand in enumerate(state.hands) if seat not in seats for card in hand]
    for _try in range(SWAPS if held else 0):
        one, other = rng.choice(held), rng.choice([*held, *_undealt(state)])
        if one == other or {one, other} & swapped:
            continue
        candidate = _with_swapped(twin, one, other)
        try:
            end = candidate.end
        except IllegalMove:
            continue
        if [end.seen_by(seat) for seat in seats] == views:
            twin, swapped = candidate, swapped | {one, other}
    return Twins((record, twin), tuple(seats), frozenset(swapped))


def _with_swapped(record, one, other):
    def swap(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    start = record.start
    changes = {"hands": tuple(in_order(swap(hand)) for hand in start.hands)}
    if start.game == "hearts":
        changes["kitty"] = in_order(swap(start.kitty))
    else:
        changes["stock"] = swap(start.stock)
    moves = [
        replace(move, cards=in_order(swap(move.cards)))
        if isinstance(move, Pass | Discard)
        else move
        for move in record.moves
    ]
    return replace(record, start=replace(start, **changes), moves=moves)


def move_of_both(position, swapped):
    """The first move of a state or a view that uses no swapped card, if there is one."""
    moves = [*islice(position.legal_moves(), 300)]
    return next((each for each in moves if not swapped & {*cards_named_in(str(each))}), moves[0])


def annotated(twins, seed, hidden):
    """Both twins have notes at the same moments, and what each says hangs on its hidden cards."""
    roots = [Moment.of(record) for record in twins.records]
    rng = random.Random(seed)
    for moments in zip(*([root, *root.onward()] for root in roots), strict=True):
        has_choice = all(len([*islice(each.state.legal_moves(), 2)]) > 1 for each in moments)
        kinds = {kind for kind in _WRITERS if rng.random() < 0.35}
        is_candid, is_own = rng.random() < 0.4, hidden and moments[0].state.turn in twins.seats
        if is_own:
            kinds.add("question")
        if not (has_choice and moments[0].children):
            kinds -= {"side line", "question"}
        for moment in moments:
            for kind in sorted(kinds):
                _WRITERS[kind](moment, _Secrets(moment, twins, is_candid, is_own))
    return [
        root.record(replace(record, hidden=hidden))
        for root, record in zip(roots, twins.records, strict=True)
    ]


class _Secrets:
    def __init__(self, moment, twins, is_candid, is_own):
        cards = twins.telltale(moment.past()[0].state)
        self.number = crc32(cards.encode())
        self.words = f"They hold {cards}." if is_candid else f"Hand number {self.number}."
        # A question that hides the other hands is written for its seat, unless it names cards.
        # In a whole round they all come up, and only who passed which stays hidden.
        is_fair = is_own and (not is_candid or moment.last.state.is_over)
        self.question = FAIR if is_fair else self.words


def _comment(moment, secrets):
    moment.note = replace(moment.note, comment=secrets.words)


def _mark(moment, secrets):
    if moment.parent and not moment.parent.note.questions:  # or it would choose the answer
        moment.note = replace(moment.note, mark=[*MARKS][secrets.number % len(MARKS)])


def _highlight(moment, secrets):
    moment.note = replace(moment.note, look=PACK[secrets.number % 2 :: 2])


def _side_line(moment, secrets):
    played = moment.children[0].state.move
    other = next(each for each in moment.state.legal_moves() if each != played)
    side = moment.add(other)
    side.note = Note(comment=secrets.words)
    for _move in range(2):
        if not side.state.is_over:
            side = side.add(next(iter(side.state.legal_moves())))


def _question(moment, secrets):
    lines = [Line(key, secrets.question) for key in ("hint", "else", "then")]
    moment.note = replace(moment.note, questions=(Question(Line("ask", "Now?"), tuple(lines)),))


_WRITERS = {
    "comment": _comment,
    "mark": _mark,
    "highlight": _highlight,
    "side line": _side_line,
    "question": _question,
}
