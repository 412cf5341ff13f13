"""The game can hang on the last deal of Casino, where the cards that are out can be counted."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations

from cardlab.bots.stakes import Stakes
from cardlab.casino.bots.endings import MOST_LOOSE, WORK_TO_SOLVE, Ending, TooLarge
from cardlab.casino.bots.simple import MOST_OF_A_KIND
from cardlab.casino.compact import BIT, CompactRound
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.moves import read_move
from cardlab.casino.engine.view import View
from cardlab.game import Move
from cardlab.game.ending import Fate, fate_of
from cardlab.game.thinking import Thinking, finished, in_turn


def stakes_of(view: View) -> Thinking[Stakes | None]:
    """Return None where the end cannot be worked out, or where a gamble might beat a sure thing."""
    is_last_play = sum(map(len, view.hands)) == 1
    if view.stock or not (is_last_play or len(view.table) <= MOST_LOOSE):
        return None
    if not (deals := [*_every_deal(view)]):
        return None
    turn = view.bare_state().turn_of(view.mover)
    side = turn.seat % turn.sides

    @cache
    def fate_at(points: Sequence[float]) -> Fate:
        return fate_of(side, view.totals, [*map(round, points)], view.rules)

    def fates(move: Move, ending: Ending) -> Thinking[list[Fate]]:
        step = ending.step(deals[0], read_move(str(move)))
        return in_turn(ending.assured(deal, step, side, fate_at) for deal in deals)

    ending, by_deal = Ending(view, WORK_TO_SOLVE), {}
    try:
        for move in legal_moves(turn, MOST_OF_A_KIND):
            by_deal[move] = yield from fates(move, ending)
    except TooLarge:
        return None
    best = max(map(min, by_deal.values()))
    if any(min(each) < best < max(each) for each in by_deal.values()):
        return None
    listed: dict[Move, Fate] = {move: min(each) for move, each in by_deal.items()}
    return Stakes(listed, lambda move: min(finished(fates(move, Ending(view)))))


def _every_deal(view: View) -> Iterator[CompactRound]:
    """Yield each way for the unseen cards to lie, if they are one hand, or one card to a hand."""
    hidden = [seat for seat, hand in enumerate(view.hands) if None in hand]
    slots = [(seat, slot) for seat in hidden for slot in view.slots(seat)]
    unseen = view.unseen() if hidden else ()
    if len(unseen) != len(slots) or 1 < len(hidden) < len(slots):
        return
    for cards in permutations(unseen) if hidden[1:] else [unseen]:
        if hidden[1:] and any(
            card not in slot for card, (_seat, slot) in zip(cards, slots, strict=True)
        ):
            continue  # a builder holds a card for the build
        deal = CompactRound(view)
        for card, (seat, _slot) in zip(cards, slots, strict=True):
            deal.hands[seat].append(BIT[card])
        yield deal
