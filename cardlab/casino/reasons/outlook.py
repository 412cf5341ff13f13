"""This is what the player to move in Casino can tell about each move, as the engine judges it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import islice

from cardlab.cards import Card, Cards, Rank, Suit, in_order, without
from cardlab.casino.engine.capturing import leaves_something
from cardlab.casino.engine.events import Built, Captured, Trailed
from cardlab.casino.engine.grouping import has_group
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.moves import Capture, Move
from cardlab.casino.engine.scoring import prize_points
from cardlab.casino.engine.table import Build, Spread
from cardlab.casino.engine.values import capture_values, table_values
from cardlab.casino.engine.view import View
from cardlab.casino.reasons.counting import spades_in

MOST_MOVES = 60  # beyond which no reason speaks of "every other move"
_MOST_OF_A_KIND = 4  # that are looked at then


class TableOutlook:
    """An outlook holds what is true of the position, whichever move is made."""

    def __init__(self, view: View) -> None:
        self.view, self.rules, self.out = view, view.rules, view.cards_out()
        self.turn = view.bare_state().turn_of(view.mover)
        moves = [*islice(legal_moves(self.turn), MOST_MOVES + 1)]
        self.knows_every_move = len(moves) <= MOST_MOVES
        if not self.knows_every_move:
            moves = [*legal_moves(self.turn, _MOST_OF_A_KIND)]
        self.plays = [TablePlay(self, move) for move in moves]

    def is_ours(self, seat: int) -> bool:
        return (seat - self.turn.seat) % self.turn.sides == 0

    def is_partners(self, build: Build) -> bool:
        return self.is_ours(build.owner) and build.owner != self.turn.seat

    def worth(self, cards: Iterable[Card]) -> int:
        return prize_points(cards, self.rules)

    def scoring(self, cards: Iterable[Card]) -> Cards:
        return in_order(card for card in cards if self.worth([card]))

    def is_plain(self, card: Card) -> bool:
        """Return whether it scores nothing, is no spade that counts, and is no prey for the 10♦."""
        is_spade = card.suit is Suit.SPADES and self.rules.most_spades
        is_ten = card.rank is Rank.TEN and not self.rules.hand_values
        return not (self.worth([card]) or is_spade or is_ten)

    def highest_value(self, card: Card) -> int:
        """Return the highest value that a card captures."""
        return max(capture_values(card, self.rules), default=0)

    def cards_to_take_all(self, table: Spread, among: Cards) -> Cards:
        """Return the cards that could capture all of `table`."""
        free = Spread(table.loose, tuple(replace(build, owner=-1) for build in table.builds))
        turn = replace(self.turn, hand=among, table=free)
        return tuple(card for card in among if table and turn.allows(Capture(card, table.cards)))

    def thieves(self, build: Build) -> Cards:
        return self.cards_to_take_all(Spread(builds=(build,)), self.out)  # a sweeping 5♠ too

    def captors(self, table: Spread, among: Cards) -> Cards:
        """Return the cards that could capture any of `table`."""
        values = {build.value for build in table.builds}
        return tuple(
            card
            for card in among
            if leaves_something(card, table.loose, self.rules)
            or values.intersection(capture_values(card, self.rules))
            or (values and self.cards_to_take_all(table, (card,)))
        )

    def is_open(self, cards: Cards, worth: int) -> bool:
        """Return whether winning the most of `cards` scores, and no side has more than half yet."""
        piles = self.view.piles
        return bool(worth) and all(2 * len({*pile} & {*cards}) <= len(cards) for pile in piles)

    @cached_property
    def pile(self) -> Cards:
        return self.view.piles[self.turn.seat % self.turn.sides]

    @cached_property
    def is_last_play(self) -> bool:
        return not self.view.stock and sum(map(len, self.view.hands)) == 1

    @cached_property
    def opponent_is_next(self) -> bool:
        view, seat = self.view, self.turn.seat
        is_new_deal = seat == view.dealer and view.stock and sum(map(len, view.hands)) == 1
        return bool(view.hands[(seat + 1) % len(view.hands)] or is_new_deal)


class TablePlay:
    """A play is one legal move, with what it wins and what it leaves on the table."""

    def __init__(self, outlook: TableOutlook, move: Move) -> None:
        self.outlook, self.move, self.card = outlook, move, move.card
        event, self.left = outlook.turn.judge(move)
        self.is_trail = isinstance(event, Trailed)
        self.prize = event.prize if isinstance(event, Captured) else Spread()
        self.built = event if isinstance(event, Built) else None
        self.won: Cards = in_order((self.card, *self.prize.cards)) if self.prize else ()
        self.points = outlook.worth(self.won)
        self.kept = without(outlook.view.hand, [self.card])

    @property
    def others(self) -> list["TablePlay"]:
        return [each for each in self.outlook.plays if each.move != self.move]

    @property
    def spades(self) -> Cards:
        return spades_in(self.won)

    @property
    def is_sweep(self) -> bool:
        return not self.left and bool(self.outlook.rules.sweep)

    @property
    def can_score(self) -> bool:
        """Return whether it is a capture that can count for anything, under these rules."""
        rules = self.outlook.rules
        for_spades = rules.most_spades and spades_in(self.won)
        counts = (
            self.points or self.is_sweep or for_spades or rules.most_cards or rules.last_capture
        )
        return bool(self.won and counts)

    @property
    def could_capture(self) -> bool:
        outlook = self.outlook
        return bool(outlook.captors(outlook.turn.table, (self.card,)))

    @property
    def stolen(self) -> list[Build]:
        return [build for build in self.prize.builds if not self.outlook.is_ours(build.owner)]

    @property
    def takes_partners_build(self) -> bool:
        return any(map(self.outlook.is_partners, self.prize.builds))

    @cached_property
    def sweepers(self) -> Cards:
        """Return the cards still out with which the next player would score a sweep."""
        outlook = self.outlook
        matters = outlook.rules.sweep and outlook.opponent_is_next
        return outlook.cards_to_take_all(self.left, outlook.out) if matters else ()

    @cached_property
    def captors(self) -> Cards:
        return self.outlook.captors(self.left, self.outlook.out)

    @cached_property
    def own_captors(self) -> Cards:
        return self.outlook.captors(self.left, self.kept)

    def takers_of_card(self, among: Cards) -> Cards:
        """Return the cards that could capture this one once it is trailed, alone or in a group."""
        outlook, rules, others = self.outlook, self.outlook.rules, self.outlook.view.table

        def takes(card: Card) -> bool:
            wanted = [
                value - own
                for value in capture_values(card, rules)
                for own in table_values(self.card.rank, rules)
                if value > own
            ]
            is_alone = outlook.cards_to_take_all(Spread((self.card,)), (card,))
            return bool(is_alone) or any(has_group(others, rest, rules) for rest in wanted)

        return tuple(filter(takes, among))

    @property
    def waiting_face(self) -> Card | None:
        """Return a face card, kept in the last deal, whose match only its own rank can take."""
        rules = self.outlook.rules
        faces = (card for card in self.own_captors if not capture_values(card, rules))
        return None if self.outlook.view.stock else next(faces, None)
