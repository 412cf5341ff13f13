"""This plays a round of Hearts, from the pass to the score."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import ClassVar, Self

from cardlab import game
from cardlab.cards import Card, Cards, face_up, in_order, without
from cardlab.game import IllegalMove, Moves, RoundEnded, ScoreLine, replaced, require_held
from cardlab.game import Move as AnyMove
from cardlab.game.slotted import SlottedState
from cardlab.game.unknown import arranged
from cardlab.hearts.engine import events, scoring, tricks
from cardlab.hearts.engine.moves import PASS_SIZE, Discard, Moon, Move, Pass, read_move, selections
from cardlab.hearts.engine.rules import Rules
from cardlab.language import N_


class Phase(Enum):
    """A phase is the kind of move that is due. Each value answers a move of another kind."""

    PASS = N_("First choose three cards to pass.")
    PLAY = N_("It is your turn to play one card.")
    DISCARD = N_("You took the kitty, so first discard as many cards.")
    MOON = N_("You shot the moon, so choose how to score it.")


# Both are needed for every card. Looking up a member or making an event is slow by comparison.
_PLAY = Phase.PLAY
_played = cache(lambda *facts: (events.Played(*facts),))  # as the events of a move


@dataclass(frozen=True, kw_only=True, repr=False, slots=True)
class State(SlottedState):
    game: ClassVar[str] = "hearts"

    rules: Rules
    phase: Phase = Phase.PLAY
    leader: int
    dead: Cards = ()  # the earlier layers of the trick, which had no winner
    layer: Cards = ()  # the cards that can decide it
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
    def trick(self) -> Cards:
        """Return the cards on the table, in the order played."""
        return self.dead + self.layer

    @property
    def points(self) -> tuple[Fraction, ...] | None:
        if self.is_over:
            return scoring.round_points(self.taken, self.rules, self.moon_on_others)
        return None

    def legal_moves(self) -> Iterable[Move]:
        if (seat := self.turn) is None:
            return ()
        hand = self.hands[seat]
        if self.phase is _PLAY:
            cards, _rule = self.limit_on(hand)
            has_twins = self.rules.packs > 1 and len({*cards}) < len(cards)
            allowed = tuple(dict.fromkeys(cards) if has_twins else cards)
            _remember(self, allowed)  # for the move that follows
            return allowed
        if due := self.cards_due:
            return Moves(lambda: map(self.giving_up, selections(hand, due)))
        return Moves(lambda: (Moon(on_others=False), Moon(on_others=True)))

    def play(self, move: AnyMove | str) -> Self:
        if type(move) is Card and self.phase is _PLAY and (seat := self.turn) is not None:
            return self._play_card(seat, move)  # the short way for nearly every move
        return game.State.play(self, move)

    @property
    def card_count(self) -> int:
        return sum(map(len, (*self.hands, *self.taken, self.kitty, self.trick)))

    @property
    def cards_due(self) -> int:
        """Return how many cards the player to move must pass or discard."""
        return PASS_SIZE if self.phase is Phase.PASS else self.discards_due

    def choosing_seats(self) -> list[int]:
        if self.phase is Phase.PASS:
            return [*game.seats_from(self.dealer + 1, len(self.hands))][len(self.passes) :]
        return game.State.choosing_seats(self)

    def giving_up(self, cards: Iterable[Card]) -> Pass | Discard:
        return (Pass if self.phase is Phase.PASS else Discard)(in_order(cards))

    def score_lines(self) -> list[ScoreLine]:
        return scoring.score_lines(self.taken, self.rules, self.moon_on_others)

    def limit_on(self, hand: Cards) -> tricks.Limit:
        """Return the playable cards, and the rule that bars the others."""
        if layer := self.layer:
            return tricks.limit_on_follow(hand, layer[0].suit, self.first_trick)
        club_opens = self.first_trick and self.rules.club_opens and not self.dead
        return tricks.limit_on_lead(hand, club_opens, self.hearts_broken)

    def after_move(self, move: object, seat: int) -> Self:
        move = read_move(str(move))
        if isinstance(move, Card) and self.phase is Phase.PLAY:
            return self._play_card(seat, move)
        state = self.changed(previous=self, move=move, events=())
        match move, self.phase:
            case Pass(cards), Phase.PASS:
                return state._choose_pass(seat, cards)
            case Discard(cards), Phase.DISCARD:
                return state._discard(seat, cards)
            case Moon(on_others), Phase.MOON:
                return state.changed(moon_on_others=on_others).end_round()
        raise IllegalMove("turn", self.phase.value)

    def _choose_pass(self, seat: int, cards: Cards) -> Self:
        if len(cards) != PASS_SIZE:
            reason = N_("You must pass exactly three cards, not {count}.")
            raise IllegalMove("passing", reason, count=len(cards))
        require_held(face_up(cards), self.hands[seat])
        state = self.changed(events.PassChosen(seat, cards), passes=(*self.passes, cards))
        if seat == self.dealer:
            return state._exchange()
        return state.changed(turn=(seat + 1) % len(self.hands))

    def _exchange(self) -> Self:
        players = len(self.hands)
        given = dict(zip(game.seats_from(self.dealer + 1, players), self.passes, strict=True))
        givers = game.seats_from(-self.pass_offset, players)
        gifts = [events.Received(seat, giver, given[giver]) for seat, giver in enumerate(givers)]
        hands = tuple(
            arranged(without(hand, given[gift.seat]) + gift.cards)
            for hand, gift in zip(self.hands, gifts, strict=True)
        )
        return self.changed(*gifts, hands=hands, passes=()).open_play()

    def open_play(self) -> Self:
        leader = (self.dealer + 1) % len(self.hands)
        if self.rules.club_opens:
            leader = tricks.opening_leader(self.hands, leader)
        return self.changed(phase=Phase.PLAY, leader=leader, turn=leader)

    def _play_card(self, seat: int, card: Card) -> Self:
        hand, layer = self.hands[seat], self.layer
        if card not in (self._memo or self.limit_on(hand)[0]):
            require_held([card], hand)
            raise tricks.refusal(card, self.limit_on(face_up(hand)), layer)
        breaks_hearts = not self.hearts_broken and card in scoring.PENALTY_CARDS
        hands, rest = [*self.hands], [*hand]
        rest.remove(card)
        hands[seat] = tuple(rest)

        after = self._draft()
        after.previous, after.move = self, card
        after.events = _played(seat, card, not layer, breaks_hearts, self.first_trick)
        if self.rules.packs > 1 and card in {*layer}:
            after.events += (events.Cancelled(card),)
        after.hands = tuple(hands)
        after.layer += (card,)
        after.hearts_broken = self.hearts_broken or breaks_hearts
        after.turn = (seat + 1) % len(hands)
        state: Self = after.frozen()
        return state.judge_layer() if state.turn == self.leader else state

    def judge_layer(self) -> Self:
        layer = self.layer
        if card := tricks.best_card(layer):
            return self.award_trick((self.leader + layer.index(card)) % len(self.hands), card)
        state = self.changed(events.TrickDied(), dead=self.trick, layer=())
        # The leader is always the last player who won a trick, or else the opening leader.
        return state if any(self.hands) else state.award_trick(self.leader, None)

    def award_trick(self, winner: int, card: Card | None) -> Self:
        trick, after = self.trick, self._draft()
        after.events += (events.TrickWon(winner, card, self.leader, trick, self.rules),)
        after.taken = replaced(self.taken, winner, self.taken[winner] + trick)
        after.dead = after.layer = ()
        after.first_trick = False
        after.leader = after.turn = winner
        state: Self = after.frozen()
        if not self.kitty:
            return state.go_on()
        state = state.changed(kitty=(), kitty_winner=winner)
        if card and self.rules.kitty_exchange:
            return state.take_up_kitty(winner, self.kitty)
        return state.changed(events.KittyWon(winner))._bury(winner, self.kitty)

    def take_up_kitty(self, seat: int, kitty: Cards) -> Self:
        return self.changed(
            events.KittyTaken(seat, kitty),
            hands=replaced(self.hands, seat, arranged(self.hands[seat] + kitty)),
            phase=Phase.DISCARD,
            discards_due=len(kitty),
        )

    def _discard(self, seat: int, cards: Cards) -> Self:
        if len(cards) != self.discards_due:
            reason = N_("Discard as many cards as the kitty had: {due}, not {count}.")
            raise IllegalMove("kitty", reason, due=self.discards_due, count=len(cards))
        require_held(cards, self.hands[seat])
        return self.changed(
            events.Discarded(seat, cards),
            hands=replaced(self.hands, seat, without(self.hands[seat], cards)),
            phase=Phase.PLAY,
            discards_due=0,
        )._bury(seat, cards)

    def _bury(self, seat: int, cards: Cards) -> Self:
        taken = replaced(self.taken, seat, self.taken[seat] + cards)
        return self.changed(taken=taken, buried=cards).go_on()

    def go_on(self) -> Self:
        if any(self.hands):
            return self
        shooter = scoring.moon_shooter(self.taken, self.rules)
        if shooter is None:
            return self.end_round()
        return self.changed(events.MoonShot(shooter), phase=Phase.MOON, turn=shooter)

    def end_round(self) -> Self:
        points = scoring.round_points(self.taken, self.rules, self.moon_on_others)
        return self.changed(RoundEnded(points), turn=None)


_remember = vars(State)["_memo"].__set__  # the one field that may be set in a frozen state
