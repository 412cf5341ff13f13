"""A round of Hearts, from the pass to the score."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from typing import TYPE_CHECKING, ClassVar, Self

from cardlab import game
from cardlab.cards import Card, Cards, in_order, without
from cardlab.game import IllegalMove, RoundEnded, replaced, require_held
from cardlab.hearts import events, scoring, tricks
from cardlab.hearts.moves import PASS_SIZE, Discard, Moon, Move, Pass, read_move, selections
from cardlab.hearts.rules import Rules
from cardlab.language import N_

if TYPE_CHECKING:
    from cardlab.hearts.view import View


class Phase(Enum):
    """The kind of move that is due. Each value answers a move of another kind."""

    PASS = N_("First choose three cards to pass.")
    PLAY = N_("It is your turn to play one card.")
    DISCARD = N_("You took the kitty, so first discard as many cards.")
    MOON = N_("You shot the moon, so choose how to score it.")


@dataclass(frozen=True, kw_only=True, repr=False)
class State(game.State):
    game: ClassVar[str] = "hearts"

    rules: Rules
    phase: Phase = Phase.PLAY
    leader: int
    trick: Cards = ()  # in the order played, the layers of a dead trick included
    first_trick: bool
    hearts_broken: bool = False
    kitty: Cards = ()
    pass_offset: int = 0  # how many seats to the left the cards go
    passes: tuple[Cards, ...] = ()  # chosen so far, from the dealer's left; still in the hands
    kitty_winner: int | None = None
    buried: Cards = ()  # the part of the kitty winner's pile that went in face down
    discards_due: int = 0
    moon_on_others: bool = False

    @property
    def layer(self) -> Cards:
        """The cards of the trick that can decide it."""
        return self.trick[len(self.trick) - len(self.trick) % len(self.hands) :]

    @property
    def points(self) -> tuple[Fraction, ...] | None:
        if self.is_over:
            return scoring.round_points(self.taken, self.rules, self.moon_on_others)
        return None

    def legal_moves(self) -> Iterable[Move]:
        if self.turn is None:
            return ()
        hand = self.hands[self.turn]
        match self.phase:
            case Phase.PLAY:
                return tuple(dict.fromkeys(self._limit(hand).cards))
            case Phase.PASS:
                return map(Pass, selections(hand, PASS_SIZE))
            case Phase.DISCARD:
                return map(Discard, selections(hand, self.discards_due))
            case Phase.MOON:
                return Moon(on_others=False), Moon(on_others=True)

    def view(self, seat: int | None = None) -> "View":
        from cardlab.hearts.view import view_of  # a view makes states in its turn

        return view_of(self, seat)

    def _limit(self, hand: Cards) -> tricks.Limit:
        if layer := self.layer:
            return tricks.limit_on_follow(hand, layer[0].suit, first_trick=self.first_trick)
        club_opens = self.rules.club_opens and self.first_trick and not self.trick
        return tricks.limit_on_lead(hand, club_opens=club_opens, hearts_broken=self.hearts_broken)

    def _after(self, move: object, seat: int) -> Self:
        if not isinstance(move, Card):
            move = read_move(str(move))
        state = self._with(previous=self, move=move, events=())
        match move, self.phase:
            case Card() as card, Phase.PLAY:
                return state._play_card(seat, card)
            case Pass(cards), Phase.PASS:
                return state._choose_pass(seat, cards)
            case Discard(cards), Phase.DISCARD:
                return state._discard(seat, cards)
            case Moon(on_others), Phase.MOON:
                return state._with(moon_on_others=on_others)._end()
        raise IllegalMove("turn", self.phase.value)

    def _choose_pass(self, seat: int, cards: Cards) -> Self:
        if len(cards) != PASS_SIZE:
            reason = N_("You must pass exactly three cards, not {count}.")
            raise IllegalMove("passing", reason, count=len(cards))
        require_held(cards, self.hands[seat])
        state = self._with(events.PassChosen(seat, cards), passes=(*self.passes, cards))
        if seat == self.dealer:
            return state._exchange()
        return state._with(turn=(seat + 1) % len(self.hands))

    def _exchange(self) -> Self:
        players = len(self.hands)
        given = dict(zip(game.seats_from(self.dealer + 1, players), self.passes, strict=True))
        givers = game.seats_from(-self.pass_offset, players)
        gifts = [events.Received(seat, giver, given[giver]) for seat, giver in enumerate(givers)]
        hands = tuple(
            in_order(without(hand, given[gift.seat]) + gift.cards)
            for hand, gift in zip(self.hands, gifts, strict=True)
        )
        return self._with(*gifts, hands=hands, passes=())._open()

    def _open(self) -> Self:
        leader = (self.dealer + 1) % len(self.hands)
        if self.rules.club_opens:
            leader = tricks.opening_leader(self.hands, leader)
        return self._with(phase=Phase.PLAY, leader=leader, turn=leader)

    def _play_card(self, seat: int, card: Card) -> Self:
        hand, layer = self.hands[seat], self.layer
        limit = self._limit(hand)
        if card not in limit.cards:
            require_held([card], hand)
            raise limit.refusal(card, layer)
        breaks_hearts = not self.hearts_broken and card in scoring.PENALTY_CARDS
        state = self._with(
            events.Played(seat, card, not layer, breaks_hearts, self.first_trick),
            *([events.Cancelled(card)] if card in layer else []),
            hands=replaced(self.hands, seat, without(hand, [card])),
            trick=(*self.trick, card),
            hearts_broken=self.hearts_broken or breaks_hearts,
            turn=(seat + 1) % len(self.hands),
        )
        return state._judge((*layer, card)) if state.turn == self.leader else state

    def _judge(self, layer: Cards) -> Self:
        if card := tricks.best_card(layer):
            return self._award((self.leader + layer.index(card)) % len(self.hands), card)
        state = self._with(events.TrickDied())
        # The leader is always the last player who won a trick, or else the opening leader.
        return state if any(self.hands) else state._award(self.leader, None)

    def _award(self, winner: int, card: Card | None) -> Self:
        cost = scoring.cost(self.trick, self.rules)
        state = self._with(
            events.TrickWon(winner, card, self.leader, self.trick, cost),
            taken=replaced(self.taken, winner, self.taken[winner] + self.trick),
            trick=(),
            first_trick=False,
            leader=winner,
            turn=winner,
        )
        if not self.kitty:
            return state._go_on()
        state = state._with(kitty=(), kitty_winner=winner)
        if card and self.rules.kitty_exchange:
            return state._take_up(winner, self.kitty)
        return state._with(events.KittyWon(winner))._bury(winner, self.kitty)

    def _take_up(self, seat: int, kitty: Cards) -> Self:
        return self._with(
            events.KittyTaken(seat, kitty),
            hands=replaced(self.hands, seat, in_order(self.hands[seat] + kitty)),
            phase=Phase.DISCARD,
            discards_due=len(kitty),
        )

    def _discard(self, seat: int, cards: Cards) -> Self:
        if len(cards) != self.discards_due:
            reason = N_("Discard as many cards as the kitty had: {due}, not {count}.")
            raise IllegalMove("kitty", reason, due=self.discards_due, count=len(cards))
        require_held(cards, self.hands[seat])
        return self._with(
            events.Discarded(seat, cards),
            hands=replaced(self.hands, seat, without(self.hands[seat], cards)),
            phase=Phase.PLAY,
            discards_due=0,
        )._bury(seat, cards)

    def _bury(self, seat: int, cards: Cards) -> Self:
        taken = replaced(self.taken, seat, self.taken[seat] + cards)
        return self._with(taken=taken, buried=cards)._go_on()

    def _go_on(self) -> Self:
        if any(self.hands):
            return self
        shooter = scoring.moon_shooter(self.taken, self.rules)
        if shooter is None:
            return self._end()
        return self._with(events.MoonShot(shooter), phase=Phase.MOON, turn=shooter)

    def _end(self) -> Self:
        points = scoring.round_points(self.taken, self.rules, self.moon_on_others)
        return self._with(RoundEnded(points), turn=None)
